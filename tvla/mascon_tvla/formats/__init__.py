"""Readers of trace files and their labels. `catalogue.py` lists the formats."""
