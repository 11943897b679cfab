"""The running state of a test. `accumulator.py` holds the parts that the other modules define."""
