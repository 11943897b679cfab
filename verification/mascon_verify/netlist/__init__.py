"""Gate-level netlists: synthesis, simulation, and the files of Verilator and CocoAlma."""
