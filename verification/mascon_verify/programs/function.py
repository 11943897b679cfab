"""Verifying a user's function, as its labels describe it."""

from dataclasses import replace

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.cores.resolving import rehearsing, resolve
from mascon_verify.judging.checking import Clock
from mascon_verify.labelling.labels import Labels
from mascon_verify.programs.labeller import Labeller
from mascon_verify.programs.run import Run
from mascon_verify.result import LeakKind, Result, Verdict
from mascon_verify.settings import Settings

# A netlist needs more cycles than the model, but not this many times more.
_NETLIST_SLOWDOWN = 40


def label_program(elf: Elf, labels: Labels, settings: Settings) -> Run:
    """A run that is ready to execute."""
    return Labeller(elf, labels, resolve(settings, elf.target)).run


def verify_program(elf: Elf, labels: Labels, settings: Settings | None = None) -> Result:
    """Verify one function of a program, from its entry until it returns.

    Args:
        elf: The program, as `load` gives it.
        labels: The entry, and where its shares, masks and fixed values lie.
        settings: The core, the leakage model, the order and the limits.
    """
    settings = resolve(settings or Settings(), elf.target)
    if labels.outputs and not settings.property:
        raise MasconError("outputs are labelled, but no --property asks about them")
    if settings.property and not labels.outputs:
        raise MasconError("--property needs the gadget's outputs, as in --output a0,a1")
    subject = f"{labels.entry} in {elf.path.name}"
    clock = Clock(subject, settings)
    on_model = rehearsing(settings, elf.target)
    on_netlist = on_model.core != settings.core
    # The model finds a program that is broken or endless far sooner than a netlist would.
    modelled = Labeller(elf, labels, on_model if on_netlist else settings)
    modelled.execute()
    run = modelled.run
    if on_netlist:
        limit = settings.max_cycles
        if run.returned:
            limit = limit or (run.machine.cycles + 9) * _NETLIST_SLOWDOWN
        elif run.conclude(subject).leaks:
            limit = min(run.machine.cycles + 50, 1000) * 4
        labeller = Labeller(elf, labels, replace(clock.remaining(), max_cycles=limit))
        labeller.execute()
        run = labeller.run
    result = run.conclude(subject)
    is_steered = on_netlist and any(leak.kind == LeakKind.ADDRESS for leak in result.leaks)
    if is_steered and not modelled.run.conclude(subject).leaks:
        reason = (
            f"an address depends on a share, which {settings.core} cannot follow; with --core "
            f"{on_model.core} it is one more observation"
        )
        result = replace(result, verdict=Verdict.INCONCLUSIVE, leaks=(), reason=reason)
    return modelled.qualify(result)
