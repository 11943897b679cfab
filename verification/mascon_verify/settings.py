"""What to prove, and on which core."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mascon.errors import MasconError

NETLIST_CORES = ("ibex-hardened", "ibex-stock")
# Each core, and the targets whose code it runs; the first is built for it by default.
CORES = {
    "ibex-hardened": ("rv32i", "rv32zbb"),
    "ibex-stock": ("rv32i", "rv32zbb"),
    "cortex-m4": ("cortex-m4", "cortex-m0"),
    "cortex-m0": ("cortex-m0",),
    "arm1176": ("armv6",),
    "rv32": ("rv32i", "rv32zbb"),
}
DEFAULT_CORES = {
    "rv32i": "ibex-hardened",
    "rv32zbb": "ibex-hardened",
    "cortex-m4": "cortex-m4",
    "cortex-m0": "cortex-m0",
    "armv6": "arm1176",
}
LEAKAGES = ("value", "transition", "glitch-only", "glitch")
PROBES = ("bit", "word")
MAX_ORDER = 8

Progress = Callable[[str, float | None], None]


@dataclass(frozen=True)
class Settings:
    """None stands for the default that `mascon verify` documents.

    `this_path` accepts a proof of just the path that the run took through branches and addresses
    that depend on public or released values. `progress` gets a stage and the fraction done.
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

    def __post_init__(self) -> None:
        for name, choices in (("core", CORES), ("leakage", LEAKAGES), ("probe", PROBES)):
            if (value := getattr(self, name)) is not None and value not in choices:
                raise MasconError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
        if self.order is not None and not 1 <= self.order <= MAX_ORDER:
            raise MasconError(f"the order must be 1 to {MAX_ORDER}, not {self.order}")
        if self.timeout is not None and not self.timeout > 0:
            raise MasconError(f"the timeout must be positive, not {self.timeout}")
        for name in ("max_cycles", "max_leaks"):
            if (value := getattr(self, name)) is not None and not 1 <= value < 2**31:
                raise MasconError(f"{name.replace('_', ' ')} must be 1 to 2^31 - 1, not {value}")

    def for_target(self, target: str) -> "Settings":
        """With the core and the leakage model filled in, and checked against the code."""
        if target not in DEFAULT_CORES:
            raise MasconError(
                f"there is no model of the {target}; choose a target from "
                f"{', '.join(DEFAULT_CORES)}"
            )
        core = self.core or DEFAULT_CORES[target]
        if target not in CORES[core]:
            raise MasconError(f"the code is for {target}, which the {core} core does not run")
        leakage = self.leakage or ("glitch" if core in NETLIST_CORES else "transition")
        if leakage.startswith("glitch") and core not in NETLIST_CORES:
            raise MasconError(
                f"glitches need a netlist, and {core} is an instruction-level model; "
                "choose the leakage value or transition"
            )
        return replace(self, core=core, leakage=leakage)
