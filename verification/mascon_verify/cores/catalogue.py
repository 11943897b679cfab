"""One record for each core, be it an instruction-level model or a netlist."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mascon.errors import MasconError
from mascon_verify.cores import remedies
from mascon_verify.cores.record import Core

if TYPE_CHECKING:
    from mascon.isa.attributes import Attributes
    from mascon_verify._engine import Engine
    from mascon_verify.cores.interface import Launch, Machine


# These import on use, so that a run on a model does not wait for the netlist tools to load.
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
