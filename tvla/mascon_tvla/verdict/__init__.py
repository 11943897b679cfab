"""From sums and findings to a verdict."""
