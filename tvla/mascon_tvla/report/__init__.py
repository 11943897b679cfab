"""The result of a t-test as text, data, plots and one page."""
