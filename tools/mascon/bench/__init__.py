"""Cycles, flash and stack of a build."""
