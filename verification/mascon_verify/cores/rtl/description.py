"""What mascon must know of a CPU to run programs on its RTL. docs/cpus.md explains each part."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mascon.errors import MasconError
from mascon_verify.cores.rtl.buses import BusKind
from mascon_verify.netlist.sources import Sources

# A core without these traps when it meets them, which the run reports.
_UNCHECKED = frozenset({"zicsr", "zifencei", "zihintpause"})
_INCLUDED = {"c": ("zca",), "m": ("zmmul",), "zbs": ("b",)}


class Condition(NamedTuple):
    """It holds while a one-bit signal has this level."""

    signal: str
    level: int


@dataclass(frozen=True)
class Bus:
    """`ports` are by their roles. If instructions share the bus with data, `fetch` tells which."""

    table: str
    kind: BusKind
    ports: Mapping[str, str]
    fetch: Condition | None = None

    @property
    def carries_data(self) -> bool:
        return self.kind.write_data in self.ports


@dataclass(frozen=True)
class Option:
    """A part of the CPU that is built only for code that uses one of these `extensions`."""

    extensions: frozenset[str]
    parameters: Mapping[str, int | str]
    scripts: tuple[Path, ...]


def _with_included(extensions: frozenset[str]) -> frozenset[str]:
    return extensions.union(*(_INCLUDED.get(name, ()) for name in extensions))


@dataclass(frozen=True)
class Description:
    """`scripts` are Yosys scripts that rewire the flat design. The instruction at the address on
    `program_counter` executes while all of `valid` hold. Its work shows `delay` cycles later."""

    path: Path
    sources: Sources
    clocks: tuple[str, ...]
    reset: Condition
    registers: tuple[str, ...]
    program_counter: str
    valid: tuple[Condition, ...]
    delay: int
    instruction_bus: Bus
    data_bus: Bus
    inputs: Mapping[str, int] = field(default_factory=dict)
    extensions: frozenset[str] = frozenset()
    scripts: tuple[Path, ...] = ()
    options: tuple[Option, ...] = ()

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def register_count(self) -> int:
        return 16 if "e" in self.extensions else 32

    @property
    def isa(self) -> str:
        base = "e" if "e" in self.extensions else "i"
        letters = [letter for letter in "mafdc" if letter in self.extensions]
        others = sorted(self.extensions - {base, *letters})
        return "_".join([f"rv32{base}{''.join(letters)}", *others])

    def fault(self, text: str) -> MasconError:
        return MasconError(f"{self.path}: {text}")

    def lacking(self, extensions: frozenset[str]) -> list[str]:
        """Those of these that the CPU does not have, with any of its options."""
        offered = self.extensions.union(*(option.extensions for option in self.options))
        return sorted(extensions - _with_included(offered) - _UNCHECKED)

    def fitted(self, extensions: frozenset[str]) -> "Description":
        """With just the options that code with these extensions needs built in."""
        if lacking := self.lacking(extensions):
            raise MasconError(
                f"the code is built with {', '.join(lacking)}, which {self.name} does not have; "
                "build it without, or choose --core rv32"
            )
        fitted = replace(self, options=())
        for option in self.options:
            if extensions & _with_included(option.extensions):
                fitted = replace(
                    fitted.with_parameters(option.parameters),
                    extensions=fitted.extensions | option.extensions,
                    scripts=(*fitted.scripts, *option.scripts),
                )
        return fitted

    def with_parameters(self, parameters: Mapping[str, int | str]) -> "Description":
        merged = {**self.sources.parameters, **parameters}
        return replace(self, sources=replace(self.sources, parameters=merged))
