"""Capturing fixed-vs-random traces from a microcontroller with a ChipWhisperer."""
