"""Test power traces for leaks with fixed-vs-random t-tests, as `mascon tvla` does.

`analyse` takes files or arrays, and returns a `Result`. To test traces while you measure them, add
each batch to an `Accumulator`, and pass that to `judge`.
"""

import lazy_loader

# The names in __init__.pyi load on use, so that `mascon --help` does not wait for numpy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
