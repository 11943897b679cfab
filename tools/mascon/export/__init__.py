"""One configuration of the C library as a few files."""
