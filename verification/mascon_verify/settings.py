"""What to prove, and on which core."""

from collections.abc import Callable
from dataclasses import dataclass

from mascon.errors import MasconError

LEAKAGES = ("value", "transition", "pipeline", "glitch-only", "glitch")
PROBES = ("bit", "word")
PROPERTIES = ("ni", "sni", "pini", "uniform", "sifa")
WIRES = ("all", "flip-flops")
INTERRUPTS = ("any", "separate", "none")
MAX_ORDER = 8

Progress = Callable[[str, float | None], None]


@dataclass(frozen=True)
class Settings:
    """None stands for the default that `mascon verify` documents.

    `this_path` accepts a proof of just the path that the run took through branches and addresses
    that depend on public or released values. `progress` gets a stage and the fraction done.
    With a `property`, the verdict says whether a gadget has it, in place of probing security.
    `core` is a name, or the path of a CPU's description. `wires` are those of a netlist to probe.
    `interrupts` are those that the verdict must cover.
    """

    core: str | None = None
    order: int | None = None
    leakage: str | None = None
    probe: str = "bit"
    timeout: float | None = None
    max_cycles: int | None = None
    max_leaks: int = 16
    this_path: bool = False
    progress: Progress | None = None
    property: str | None = None
    wires: str = "all"
    interrupts: str | None = None

    def __post_init__(self) -> None:
        named = {
            "leakage": LEAKAGES,
            "probe": PROBES,
            "wires": WIRES,
            "property": PROPERTIES,
            "interrupts": INTERRUPTS,
        }
        for name, choices in named.items():
            if (value := getattr(self, name)) is not None and value not in choices:
                raise MasconError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
        if self.order is not None and not 1 <= self.order <= MAX_ORDER:
            raise MasconError(f"the order must be 1 to {MAX_ORDER}, not {self.order}")
        if self.timeout is not None and not self.timeout > 0:
            raise MasconError(f"the timeout must be positive, not {self.timeout}")
        for name in ("max_cycles", "max_leaks"):
            if (value := getattr(self, name)) is not None and not 1 <= value < 2**31:
                raise MasconError(f"{name.replace('_', ' ')} must be 1 to 2^31 - 1, not {value}")
        if self.wires == "flip-flops" and self.leakage in ("glitch-only", "glitch"):
            raise MasconError(
                "glitches arise in gates, which --wires flip-flops does not probe; choose the "
                "leakage value or transition"
            )
        if self.wires == "flip-flops" and self.property:
            raise MasconError("--property is about all wires of a gadget; drop --wires")

    def leakage_or(self, strongest: str) -> str:
        """The leakage model, where that of all wires is `strongest` by default."""
        return self.leakage or ("transition" if self.wires == "flip-flops" else strongest)


@dataclass(frozen=True)
class Resolved(Settings):
    """Settings whose defaults are filled in, and that fit the code: see `cores/resolving.py`."""

    core: str
    order: int
    leakage: str
