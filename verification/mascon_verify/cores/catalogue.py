"""One record for each core, be it an instruction-level model or a netlist."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from mascon.errors import MasconError
from mascon_verify.cores import remedies
from mascon_verify.cores.remedies import Remedy

if TYPE_CHECKING:
    from mascon.isa.attributes import Attributes
    from mascon_verify._engine import Engine
    from mascon_verify.cores.interface import Launch, Machine

Maker = Callable[["Core", "Attributes", "Launch", "Engine", str, str], "Machine"]


@dataclass(frozen=True)
class Core:
    name: str
    kind: Literal["model", "netlist"]
    targets: tuple[str, ...]
    """Those whose code it runs. The first is built for it by default."""
    leakages: tuple[str, ...]
    """The last is the strongest, and the default."""
    make: Maker
    """Takes this record, the code's attributes, the launch, the engine, the leakage, the probe."""
    remedies: Mapping[str, Remedy]
    """By a part of a wire's name; the first that fits counts."""
    caveats: tuple[str, ...] = ()
    """Where the model is known not to fit the core. Every report prints them."""
    shifts_operands: bool = False
    """In a model: every second operand passes through the shifter."""
    lingers: bool = False
    """In a model: `pipeline` includes the rules that were measured on ARM alone."""
    rehearsal: str | None = None
    """For a netlist: the model that runs the same code, and finds a broken program sooner."""

    def remedy_for(self, wire: str) -> Remedy | None:
        return next((it for part, it in self.remedies.items() if part in wire), None)


# These import on use, so that `mascon --help` does not wait for the engine.
def _model(
    core: Core, code: "Attributes", launch: "Launch", engine: "Engine", leakage: str, probe: str
) -> "Machine":
    from mascon_verify.cores.models.model_machine import ModelMachine

    return ModelMachine(core, code, launch, engine, leakage, probe)


def _ibex(
    core: Core, code: "Attributes", launch: "Launch", engine: "Engine", leakage: str, probe: str
) -> "Machine":
    from mascon_verify.cores import ibex

    return ibex.make_machine(core.name, code.extensions, launch, engine, leakage, probe)


_MODEL_LEAKAGES = ("value", "transition", "pipeline")
_NETLIST_LEAKAGES = ("value", "transition", "glitch-only", "glitch")
_RV32 = ("rv32i", "rv32zbb", "rv32imc", "rv32e")
_UNMEASURED = "the rules of this model were measured on Cortex-M0 and M3 chips, not on the {}"
_DUAL_ISSUE = (
    "the {} can issue two instructions at once, which the model does not do: values that lie "
    "further apart than it allows for may meet on the chip"
)


def _arm(name: str, *targets: str, caveats: tuple[str, ...] = (), shifts: bool = True) -> Core:
    return Core(
        name, "model", targets, _MODEL_LEAKAGES, _model, remedies.ARM, caveats, shifts, lingers=True
    )


def _later(name: str, *targets: str, dual_issue: bool = True, shifts: bool = True) -> Core:
    caveats = (_UNMEASURED, _DUAL_ISSUE) if dual_issue else (_UNMEASURED,)
    named = tuple(text.format(name.title()) for text in caveats)
    return _arm(name, name, *targets, caveats=named, shifts=shifts)


_HARDENED = Core(
    "ibex-hardened", "netlist", _RV32, _NETLIST_LEAKAGES, _ibex, remedies.IBEX, rehearsal="rv32"
)
CORES = {
    core.name: core
    for core in (
        replace(_HARDENED, targets=(*_RV32, "rv32ascon")),
        replace(_HARDENED, name="ibex-stock", remedies=remedies.STOCK_IBEX),
        _arm("cortex-m0", "cortex-m0", shifts=False),
        _later("cortex-m23", "cortex-m0", dual_issue=False, shifts=False),
        _arm("cortex-m4", "cortex-m4", "cortex-m0"),
        _later("cortex-m7", "cortex-m4", "cortex-m0"),
        _later("cortex-m33", "cortex-m4", "cortex-m23", "cortex-m0"),
        _later("cortex-m55", "cortex-m33", "cortex-m7", "cortex-m4", "cortex-m23", "cortex-m0"),
        _arm("arm1176", "armv6", caveats=(_UNMEASURED.format("ARM1176"),)),
        Core("rv32", "model", _RV32, _MODEL_LEAKAGES, _model, remedies.RV32),
    )
}


def get_core(name: str) -> Core:
    if name not in CORES:
        raise MasconError(f"unknown core {name!r}; choose from {', '.join(CORES)}")
    return CORES[name]
