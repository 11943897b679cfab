"""Mergeable sums over traces, and the statistics that follow from them."""
