"""Probing-security proofs of machine code and netlists."""
