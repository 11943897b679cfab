"""Judges the measurement: could a leak have shown in these traces? See `checks.py`."""
