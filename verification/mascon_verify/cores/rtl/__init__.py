"""Programs on the gates of a RISC-V CPU, which a description says how to connect."""
