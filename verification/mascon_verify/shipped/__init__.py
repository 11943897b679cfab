"""Proofs of the library itself, as mascon builds it or as it is linked into a user's firmware."""
