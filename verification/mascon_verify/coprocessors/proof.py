"""The proof of a threshold core, from reset into the first rounds of an encryption."""

from dataclasses import replace

from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import Coprocessor
from mascon_verify.coprocessors.scenario import core_netlist, record_scenario
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.stimulus import parse_stimulus
from mascon_verify.netlist.verifying import verify_design
from mascon_verify.result import Result
from mascon_verify.settings import Settings

DEFAULT_ROUNDS = 2


def verify_core(
    core: Coprocessor,
    rounds: int = DEFAULT_ROUNDS,
    settings: Settings | None = None,
    netlist: Netlist | None = None,
) -> Result:
    """By default in the leakage model that the core is designed for, and on its own netlist."""
    if not core.masked:
        raise MasconError(f"the {core.name} core has a single share, so there is nothing to prove")
    settings = settings or Settings()
    netlist = netlist or core_netlist(core)
    stimulus = parse_stimulus(record_scenario(netlist, core.shares).stimulus(rounds))
    result = verify_design(
        netlist, stimulus, replace(settings, leakage=settings.leakage_or(core.leakage))
    )
    extent = "1 round" if rounds == 1 else f"{rounds} rounds"
    subject = f"key loading and {extent} of {core.name}"
    return replace(result, subject=subject, core=core.name)
