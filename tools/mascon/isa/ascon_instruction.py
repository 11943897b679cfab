"""The two round instructions of netlists/ibex: the name of their extension, and their cycles."""

EXTENSION = "xascon"
CYCLES = {"ascon.round": 1, "ascon.round2": 15}
