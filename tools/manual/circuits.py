"""The areas and verdicts of the hardware."""

from fractions import Fraction

from manual.marks import table
from mascon.isa.ascon_instruction import EXTENSION as ASCON
from mascon.paths import source_root
from mascon_verify.coprocessors.catalogue import COPROCESSORS
from mascon_verify.coprocessors.cost import whole_cost
from mascon_verify.coprocessors.survey import survey_core
from mascon_verify.cores.rtl.cpu import build_cpu
from mascon_verify.cores.rtl.description_file import read_description

_IBEX_BUILDS = "None", "`ascon.round`", "`ascon.round` and `ascon.round2`"


def coprocessors() -> str:
    rows: list[list[str | float]] = []
    for core in COPROCESSORS:
        survey = survey_core(core)
        rows.append(
            [
                f"`{core.name}`",
                str(Fraction(survey.cycles_per_round).limit_denominator(12)),
                survey.whole.gate_equivalents,
                survey.datapath.gate_equivalents,
                core.published.gate_equivalents if core.published else "",
                str(survey.results["glitch"].verdict) if core.masked else "unmasked",
            ]
        )
    head = ["Core", "Cycles a round", "Area", "Datapath's area", "Published area", "Verdict"]
    return table(head, rows)


def ibex_with_rounds() -> str:
    ibex = read_description(source_root() / "netlists/cpus/ibex-hardened.toml")
    rows: list[list[str | float]] = []
    for shares, instructions in enumerate(_IBEX_BUILDS):
        extensions = frozenset({ASCON} if shares else ())
        netlist = build_cpu(
            ibex.fitted(extensions).with_parameters({"AsconShares": shares})
        ).netlist
        cost = whole_cost(netlist)
        rows.append(
            [shares, instructions, cost.gate_equivalents, len(netlist.flops), cost.logic_depth]
        )
    return table(["`AsconShares`", "Instructions added", "Area", "Flip-flops", "Logic depth"], rows)
