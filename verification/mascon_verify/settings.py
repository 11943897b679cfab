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
    """What to prove, and on which core. None stands for the default of `mascon verify`.

    Args:
        core: A core's name, or the path of a file that describes a CPU.
        order: The number of probes that the attacker has at once.
        leakage: What one probe sees: "value", "transition", "pipeline", "glitch-only" or "glitch".
        probe: Whether a probe sees one "bit" or a whole "word".
        timeout: The seconds after which the proof gives up, as inconclusive.
        max_cycles: The cycles after which code that has not returned is given up.
        max_leaks: The number of leaks after which the search stops.
        this_path: Where a branch or an address depends on a public or released value, accept a
            proof of only the path that the run takes.
        progress: A function that is called with the name of a stage and the fraction done.
        property: "ni", "sni", "pini", "uniform" or "sifa", to decide that instead of probing
            security.
        wires: Whether "all" wires of a netlist are probed, or only its "flip-flops".
        interrupts: The interrupts that the verdict must cover: "any", "separate" or "none".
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
