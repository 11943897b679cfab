"""Where a build gets masked assembly that is not shipped.

The generator lies above this package, so a program that wants it hands it in, as the command line
does: `use_generator(mascon_gen.cached.cached_assembly)`.
"""

from collections.abc import Callable
from pathlib import Path

from mascon.errors import MasconError

AssemblySource = Callable[[str, int], Path]
"""From a back end and a rotation to the folder of its files."""

_generator: AssemblySource | None = None


def use_generator(generator: AssemblySource) -> None:
    global _generator
    _generator = generator


def generated_assembly(isa: str, rotation: int) -> Path:
    if _generator is None:
        raise MasconError(
            f"no {isa} assembly is shipped for rotation {rotation}; first call "
            "mascon.generated.use_generator(mascon_gen.cached.cached_assembly)"
        )
    return _generator(isa, rotation)
