"""One record for each core, be it an instruction-level model or a netlist."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mascon.errors import MasconError
from mascon.paths import source_root
from mascon_verify.cores import remedies
from mascon_verify.cores.record import Core
from mascon_verify.cores.remedies import LeakRemedy
from mascon_verify.cores.rtl.description_file import read_description
from mascon_verify.settings import Resolved

if TYPE_CHECKING:
    from mascon.isa.attributes import Attributes
    from mascon_verify._engine import Engine
    from mascon_verify.cores.interface import Launch, ProbedMachine


# These import on use, so that a run on a model does not wait for the netlist tools to load.
def _model(
    core: Core, code: "Attributes", launch: "Launch", engine: "Engine", settings: Resolved
) -> "ProbedMachine":
    from mascon_verify.cores.models.model_machine import ModelMachine

    return ModelMachine(core, code, launch, engine, settings.leakage, settings.probe)


def _rtl(
    core: Core, code: "Attributes", launch: "Launch", engine: "Engine", settings: Resolved
) -> "ProbedMachine":
    from mascon_verify.cores.rtl.cpu import build_cpu
    from mascon_verify.cores.rtl.machine import RtlMachine

    assert core.description
    cpu = build_cpu(read_description(core.description).fitted(code.extensions))
    return RtlMachine(cpu, launch, engine, settings.leakage, settings.wires)


_MODEL_LEAKAGES = ("value", "transition", "pipeline")
_NETLIST_LEAKAGES = ("value", "transition", "glitch-only", "glitch")
_RV32 = ("rv32i", "rv32zbb", "rv32imc", "rv32e")
_UNMEASURED = "the rules of this model were measured on Cortex-M0 and M3 chips, not on the {}"
_DUAL_ISSUE = (
    "the {} can issue two instructions at once, which the model does not do: values that lie "
    "further apart than it allows for may meet on the chip"
)


def _arm(name: str, *targets: str, caveats: tuple[str, ...] = (), baseline: bool = False) -> Core:
    core = Core(name, "model", targets, _MODEL_LEAKAGES, _model, remedies.ARM, caveats)
    return replace(core, shifts_operands=not baseline, lingers=True, copies_high_registers=baseline)


def _later(name: str, *targets: str, dual_issue: bool = True, baseline: bool = False) -> Core:
    caveats = (_UNMEASURED, _DUAL_ISSUE) if dual_issue else (_UNMEASURED,)
    named = tuple(text.format(name.title()) for text in caveats)
    return _arm(name, name, *targets, caveats=named, baseline=baseline)


def _described(path: Path, name: str, advice: Mapping[str, LeakRemedy] = remedies.ANY_CPU) -> Core:
    return Core(
        name, "netlist", _RV32, _NETLIST_LEAKAGES, _rtl, advice, rehearsal="rv32", description=path
    )


def _shipped(name: str, advice: Mapping[str, LeakRemedy] = remedies.ANY_CPU) -> Core:
    return _described(source_root() / "netlists" / "cpus" / f"{name}.toml", name, advice)


CORES = {
    core.name: core
    for core in (
        replace(_shipped("ibex-hardened", remedies.IBEX), targets=(*_RV32, "rv32ascon")),
        _shipped("ibex-stock"),
        _shipped("cv32e40p"),
        _shipped("picorv32"),
        _arm("cortex-m0", "cortex-m0", baseline=True),
        _later("cortex-m23", "cortex-m0", dual_issue=False, baseline=True),
        _arm("cortex-m4", "cortex-m4", "cortex-m0"),
        _later("cortex-m7", "cortex-m4", "cortex-m0"),
        _later("cortex-m33", "cortex-m4", "cortex-m23", "cortex-m0"),
        _later("cortex-m55", "cortex-m33", "cortex-m7", "cortex-m4", "cortex-m23", "cortex-m0"),
        _arm("arm1176", "armv6", caveats=(_UNMEASURED.format("ARM1176"),)),
        Core("rv32", "model", _RV32, _MODEL_LEAKAGES, _model, remedies.RV32),
    )
}


def get_core(name: str) -> Core:
    """By its name, or by the path of a CPU's description."""
    if name.lower().endswith(".toml"):
        return _described(Path(name), name)
    if name not in CORES:
        raise MasconError(
            f"unknown core {name!r}; choose from {', '.join(CORES)}, or give a FILE.toml"
        )
    return CORES[name]
