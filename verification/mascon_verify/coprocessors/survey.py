"""Synthesise a core, measure it, and verify it if it is masked."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mascon.output import OutputFolder
from mascon_verify.coprocessors.catalogue import LEAKAGES, Coprocessor
from mascon_verify.coprocessors.cost import Cost, instance_cost, whole_cost
from mascon_verify.coprocessors.proof import verify_core
from mascon_verify.coprocessors.scenario import core_netlist, record_scenario
from mascon_verify.result import Result
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class CoreSurvey:
    """`results` has one order-1 result for each leakage model, and none for an unmasked core."""

    core: Coprocessor
    netlist_sha256: str
    cycles_per_round: float
    whole: Cost
    datapath: Cost
    results: Mapping[str, Result]


def survey_core(
    core: Coprocessor, rounds: int = 2, timeout: float | None = None, out: Path | None = None
) -> CoreSurvey:
    """The proofs run from reset through `rounds` rounds; `timeout` is in seconds, for each.

    `out` gets the netlist, and for a masked core the stimulus that `mascon verify` reads.
    """
    netlist = core_netlist(core)
    scenario = record_scenario(netlist, core)
    stimulus = scenario.stimulus(rounds)
    if out is not None:
        with OutputFolder(out, f"cores {core.name}") as folder:
            folder.write(f"{core.name}.v", netlist.verilog_path.read_bytes())
            if core.masked:
                folder.write(f"{core.name}.stimulus", stimulus)
    results = {
        leakage: verify_core(core, rounds, Settings(leakage=leakage, timeout=timeout, max_leaks=1))
        for leakage in (LEAKAGES if core.masked else ())
    }
    costs = whole_cost(netlist), instance_cost(netlist, "u_datapath")
    return CoreSurvey(core, netlist.sha256, scenario.cycles_per_round, *costs, results)
