"""Prove machine code and netlists secure against probes, as `mascon verify` does.

Each function whose name starts with `verify_` returns a `Result`. Bad input raises
`mascon.errors.MasconError`.
"""

import lazy_loader

# Names load on use, so that `mascon --help` does not wait for the engine. __init__.pyi lists them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
