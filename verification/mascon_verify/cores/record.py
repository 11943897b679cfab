"""What the verifier knows of a core before it runs anything on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mascon_verify.cores.remedies import LeakRemedy
from mascon_verify.settings import Resolved

if TYPE_CHECKING:
    from mascon.isa.attributes import Attributes
    from mascon_verify._engine import Engine
    from mascon_verify.cores.interface import Launch, ProbedMachine

Maker = Callable[["Core", "Attributes", "Launch", "Engine", Resolved], "ProbedMachine"]


@dataclass(frozen=True)
class Core:
    name: str
    kind: Literal["model", "netlist"]
    targets: tuple[str, ...]
    """Those whose code it runs. The first is built for it by default."""
    leakages: tuple[str, ...]
    """The last is the strongest, and the default."""
    make: Maker
    """Takes this record, the code's attributes, the launch, the engine and the settings."""
    remedies: Mapping[str, LeakRemedy]
    """By a part of a wire's name; the first that fits counts."""
    caveats: tuple[str, ...] = ()
    """Where the model is known not to fit the core. Every report prints them."""
    shifts_operands: bool = False
    """In a model: every second operand passes through the shifter."""
    lingers: bool = False
    """In a model: `pipeline` includes the rules that were measured on ARM alone."""
    copies_high_registers: bool = False
    """In a model: a handler can save r8 to r11 only by way of the low registers."""
    rehearsal: str | None = None
    """For a netlist: the model that runs the same code, and finds a broken program sooner."""
    description: Path | None = None
    """For a netlist: the file that describes the CPU."""

    def remedy_for(self, wire: str) -> LeakRemedy | None:
        return next((remedy for part, remedy in self.remedies.items() if part in wire), None)
