"""What writes the manual's tables and references. It is not installed with mascon."""
