"""The proof of a threshold core, from reset into its first rounds or through whole messages."""

from dataclasses import replace

from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import Coprocessor
from mascon_verify.coprocessors.message import Message, message_stimulus, messages_of
from mascon_verify.coprocessors.scenario import core_netlist, record_scenario
from mascon_verify.judging.checking import Clock
from mascon_verify.judging.parts import combined
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.stimulus import parse_stimulus
from mascon_verify.netlist.verifying import verify_design
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Settings

_ASSUMED = (
    "the rate is public while there is text, also where a last block does not use it",
    "a decryption makes public 128 bits of the permutation of the two tags' difference, from "
    "which that difference cannot be computed",
    "what the core releases is told by its value, which is the Python model's in one seeded "
    "message; that it is Ascon's for all other data too is tested, not proven",
)


def _check_masked(core: Coprocessor) -> None:
    if not core.masked:
        raise MasconError(f"the {core.name} core has a single share, so there is nothing to prove")


def verify_message(
    core: Coprocessor, message: Message, settings: Settings, netlist: Netlist
) -> Result:
    stimulus = parse_stimulus(message_stimulus(netlist, core, message))
    settings = replace(settings, leakage=settings.leakage_or(core.leakage))
    result = verify_design(netlist, stimulus, settings)
    assumed = (*_ASSUMED, *result.assumed)
    return replace(result, subject=str(message), core=core.name, assumed=assumed)


def verify_messages(
    core: Coprocessor, variant: str = "aead128", settings: Settings | None = None
) -> Result:
    """An encryption and a decryption, each from reset to the start of the next message."""
    _check_masked(core)
    messages, clock = messages_of(variant), Clock(core.name, settings or Settings())
    netlist = core_netlist(core)
    parts = []
    for message in messages:
        parts.append(verify_message(core, message, clock.remaining(), netlist))
        if parts[-1].verdict == Verdict.LEAK:
            break
    return combined(f"whole messages of {variant} on {core.name}", parts)


def verify_core(
    core: Coprocessor,
    rounds: int,
    settings: Settings | None = None,
    netlist: Netlist | None = None,
) -> Result:
    """By default in the leakage model that the core is designed for, and on its own netlist."""
    _check_masked(core)
    settings = settings or Settings()
    netlist = netlist or core_netlist(core)
    stimulus = parse_stimulus(record_scenario(netlist, core).stimulus(rounds))
    result = verify_design(
        netlist, stimulus, replace(settings, leakage=settings.leakage_or(core.leakage))
    )
    extent = "1 round" if rounds == 1 else f"{rounds} rounds"
    subject = f"key loading and {extent} of {core.name}"
    return replace(result, subject=subject, core=core.name)
