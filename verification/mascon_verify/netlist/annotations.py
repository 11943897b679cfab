"""The stimulus that a design's ports imply, if they have attributes as SILVER reads them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mascon.errors import MasconError
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.stimulus import CircuitStimulus, parse_stimulus

# One evaluation has no before and after, and so no transitions. The last is the default.
LEAKAGES = ("value", "glitch-only")
ASSUMED = (
    "as the SILVER attributes mean it, each wire is probed with its value in one evaluation of the "
    "pipeline; what it holds before and after needs a stimulus"
)

_MAX_STAGES = 64
_NUMBERS = r"(?:([0-9]{1,4})|\[([0-9]{1,4}):([0-9]{1,4})\])"
_SHARES = re.compile(f"{_NUMBERS}_{_NUMBERS}")
_WHOLE_PORTS = {"refresh": "random", "control": "public", "clock": "public"}


def _numbers(single: str | None, left: str, right: str) -> range:
    first, last = int(single or left), int(single or right)
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _shares(netlist: Netlist, port: str) -> Iterator[tuple[str, int, int]]:
    """Each bit of a port, from the left, with the numbers of its variable and of its share."""
    text, width = netlist.annotations[port], len(netlist.inputs.get(port) or netlist.outputs[port])
    indices, pairs = netlist.indices(port)[::-1], list[tuple[int, int]]()
    for item in "".join(text.split()).split(","):
        if not (match := _SHARES.fullmatch(item)):
            raise MasconError(
                f"{item!r:.40}, on {port}, is none of refresh, control, clock and VARIABLE_SHARE"
            )
        variables, shares = _numbers(*match.group(1, 2, 3)), _numbers(*match.group(4, 5, 6))
        if len(pairs) + len(variables) * len(shares) > width:
            raise MasconError(f"the attribute of {port} names more than its {width} bits")
        pairs += ((variable, share) for variable in variables for share in shares)
    if not len(pairs) == len(indices) == width:
        raise MasconError(f"{port} must be one vector, and its attribute name all {width} bits")
    for index, pair in zip(indices, pairs, strict=True):
        yield f"{port}[{index}]", *pair


def _sharings(netlist: Netlist, ports: list[str]) -> dict[int, list[str]]:
    """The bits that hold each variable, in the order of its shares."""
    found: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for port in ports:
        if netlist.annotations[port].strip() not in _WHOLE_PORTS:
            for bit, variable, share in _shares(netlist, port):
                found[variable].append((share, bit))
    for variable, shares in found.items():
        if sorted(share for share, _ in shares) != [*range(max(2, len(shares)))]:
            raise MasconError(
                f"variable {variable}, as on {shares[0][1]}, needs shares 0, 1 and so on, each once"
            )
    return {variable: [bit for _, bit in sorted(found[variable])] for variable in sorted(found)}


def _latency(netlist: Netlist) -> int:
    """The most flip-flops on any path."""
    stages = [0] * netlist.wire_count
    for _ in range(min(len(netlist.flops), _MAX_STAGES) + 1):
        for gate in netlist.gates:
            stages[gate.output] = max(stages[wire] for wire in gate.inputs)
        later = [stages[wire] + 1 for wire in netlist.flop_inputs]
        if later == stages[netlist.first_flop : netlist.first_gate]:
            return max(later, default=0)
        stages[netlist.first_flop : netlist.first_gate] = later
    raise MasconError(
        f"{netlist.top} has feedback or more than {_MAX_STAGES} stages, so it needs a --stimulus"
    )


def annotated_stimulus(netlist: Netlist) -> CircuitStimulus:
    """One evaluation of a pipeline, with its inputs held. Variable 3 is the secret `v3`."""
    ports = (*netlist.inputs, *netlist.outputs)
    if bare := [port for port in ports if port not in netlist.annotations]:
        raise MasconError(
            f"a design needs a --stimulus, or a SILVER attribute on each port; {bare[0]} has none"
        )
    lines, drives = ["stimulus 1"], []
    for variable, bits in _sharings(netlist, [*netlist.inputs]).items():
        lines.append(f"secret v{variable} 1 shares {len(bits)}")
        drives += [f"{bit}=v{variable}.{share}" for share, bit in enumerate(bits)]
    for port, wires in netlist.inputs.items():
        if kind := _WHOLE_PORTS.get(netlist.annotations[port].strip()):
            lines.append(f"{kind} {port}_in {len(wires)}")
            drives.append(f"{port}={port}_in")
    latency = _latency(netlist)
    lines.append(f"{latency + 1}: {' '.join(drives)}")
    lines += [
        f"output {' '.join(bits)}" for bits in _sharings(netlist, [*netlist.outputs]).values()
    ]
    return replace(parse_stimulus("\n".join(lines)), settling=latency)
