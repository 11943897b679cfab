"""The proof that whether a fault is detected depends on no secret. See docs/sifa.md."""
