"""Choosing the core and the leakage model for some code."""

from dataclasses import replace

from mascon.errors import MasconError
from mascon.targets import TARGETS, get_target
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.record import Core
from mascon_verify.settings import Resolved, Settings


def default_core(target: str) -> Core:
    name = get_target(target).core
    if name is None:
        modelled = ", ".join(name for name, each in TARGETS.items() if each.core)
        raise MasconError(f"there is no model of the {target}; choose a target from {modelled}")
    return get_core(name)


def resolve(settings: Settings, target: str) -> Resolved:
    """Fill in the defaults, and check that the core runs the code and has the leakage model."""
    core = default_core(target)
    if settings.core:
        core = get_core(settings.core)
    if target not in core.targets:
        raise MasconError(f"the code is for {target}, which the {core.name} core does not run")
    if core.kind == "netlist" and settings.probe != "bit":
        raise MasconError(
            f"a probe on a netlist is one wire; --probe {settings.probe} needs an "
            "instruction-level --core"
        )
    if core.kind == "model" and settings.wires != "all":
        raise MasconError(f"--wires needs a netlist, and {core.name} is an instruction-level model")
    leakage = settings.leakage_or(core.leakages[-1])
    if leakage not in core.leakages:
        if core.kind == "model":
            need = f"glitches need a netlist, and {core.name} is an instruction-level model"
        else:
            need = f"{leakage} needs an instruction-level model, and {core.name} is a netlist"
        raise MasconError(f"{need}; choose the leakage from {', '.join(core.leakages)}")
    if settings.interrupts in ("any", "separate") and (core.kind != "model" or settings.property):
        raise MasconError("interrupts need an instruction-level model, and no --property")
    if settings.interrupts == "separate" and (settings.order or 1) > 1:
        raise MasconError("frames of interrupts are decided at order 1 only; ask for any, or none")
    chosen = replace(settings, core=settings.core or core.name, leakage=leakage)
    return Resolved(**vars(replace(chosen, order=settings.order or 1)))


def rehearsing(settings: Resolved, target: str) -> Resolved:
    """The cheapest way to run the same code: without transitions, and on a model if one can."""
    core, model = settings.core, get_core(settings.core).rehearsal
    if model and target in get_core(model).targets:
        core = model
    return replace(
        settings,
        core=core,
        leakage="value",
        probe="bit",
        wires="all",
        order=1,
        property=None,
        interrupts=None,
    )
