"""Linked programs: their memory image, symbols and source lines."""
