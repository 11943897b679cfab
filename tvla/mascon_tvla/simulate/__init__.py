"""Simulated power traces of the cross-compiled permutation."""
