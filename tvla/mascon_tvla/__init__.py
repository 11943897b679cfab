"""Fixed-vs-random leakage tests: simulate, capture and analyse power traces."""
