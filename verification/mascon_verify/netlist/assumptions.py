"""What a verdict on a netlist takes for granted, in the words of the report."""

from collections.abc import Iterable

from mascon_verify.netlist.circuit import Netlist

_NAMES_SHOWN = 6
FLIP_FLOPS_ONLY = (
    "only flip-flops are probed; the gates between them depend on a chip's synthesis, and may leak"
)


def listed(names: Iterable[str]) -> str:
    distinct = [*dict.fromkeys(names)]
    more = len(distinct) - _NAMES_SHOWN
    shown = ", ".join(distinct[:_NAMES_SHOWN])
    return f"{shown} and {more} more" if more > 0 else shown


def assumptions_of(netlist: Netlist) -> tuple[str, ...]:
    """Those of any run on this netlist."""
    assumed = [
        "each library cell glitches as the gates of its Liberty function do"
        if netlist.mapped
        else "the circuit is built gate for gate as it is written, with Yosys's gates for `if`, "
        "`case` and arithmetic; a synthesis tool may build another, so verify its netlist too",
        "delays are ignored, and a two-state variable that nothing drives is 0",
        "inputs change only at clock edges and were 0 before the first cycle, and no glitch "
        "trips an asynchronous reset",
    ]
    if netlist.falling_flops:
        assumed.append(
            "inputs change at the rising edge, and wires settle in each half of a cycle: a "
            "transition is from one half to the next"
        )
    if netlist.undefined:
        places = listed(map(netlist.describe_place, netlist.undefined))
        assumed.append(f"undefined and undriven values are arbitrary, but public: {places}")
    flops = range(netlist.first_flop, netlist.first_gate)
    if started := sorted(set(flops).difference(netlist.uninitialised)):
        places = listed(map(netlist.describe_place, started))
        assumed.append(f"these flip-flops power up with the RTL's initial values: {places}")
    return tuple(assumed)
