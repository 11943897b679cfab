"""Gates and flip-flops by net number, on their way to becoming a `Netlist`."""

from collections.abc import Iterable
from itertools import count

from mascon.errors import MasconError

MAX_LOGIC_DEPTH = 10_000

Driver = tuple[str, tuple[int, ...]]
"""A kind of gate and its inputs. Besides the gates of a `Netlist` there is `wire`, a plain copy."""


def _tied_off(kind: str, nets: tuple[int, ...]) -> Driver:
    """What is left of a gate with a constant input.

    No probe sees any less for it: a constant shuts the gate for good or leaves it open for good,
    and the simulator would find the same in every cycle.
    """
    if kind == "mux":
        return ("wire", (nets[nets[2]],)) if nets[2] in (0, 1) else (kind, nets)
    if kind == "not":
        return ("wire", (1 - nets[0],)) if nets[0] in (0, 1) else (kind, nets)
    if kind == "wire":
        return kind, nets
    passing = 1 if kind == "and" else 0
    for constant, other in (nets, nets[::-1]):
        if constant == passing:
            return "wire", (other,)
        if constant in (0, 1):
            return _tied_off("not", (other,)) if kind == "xor" else ("wire", (constant,))
    return kind, nets


def _a_loop(gates: dict[int, Driver]) -> set[int]:
    """Each of these gates has an input among them, so walking back must come round."""
    net, path = next(iter(gates)), dict[int, int]()
    while net not in path:
        path[net] = len(path)
        net = next(other for other in gates[net][1] if other in gates)
    return {other for other, position in path.items() if position >= path[net]}


class Wiring:
    """Nets 0 and 1 are the constants, those of Yosys follow, and new ones are negative."""

    def __init__(self) -> None:
        self.gates: dict[int, Driver] = {}
        self.flop_inputs: dict[int, int] = {}
        self._copies: dict[int, int] = {}
        self._new_nets = count(-1, -1)

    def new_net(self) -> int:
        return next(self._new_nets)

    def origin(self, net: int) -> int:
        """After `settle`, the net of which this one is a copy."""
        return self._copies.get(net, net)

    def add(self, kind: str, *inputs: int) -> int:
        """After `settle`: the output of one more gate, unless constants leave nothing of it."""
        kind, inputs = _tied_off(kind, inputs)
        if kind == "wire":
            return inputs[0]
        output = self.new_net()
        self.gates[output] = kind, inputs
        return output

    def _settle_outside_loops(self, pending: dict[int, Driver], depths: dict[int, int]) -> None:
        """Take from `pending` each net that no loop reaches."""
        entered: set[int] = set()
        stack = list(pending)
        while stack:
            net = stack.pop()
            if net not in pending:
                continue
            kind, inputs = pending[net]
            if waiting := [other for other in inputs if other in pending]:
                if net not in entered:
                    entered.add(net)
                    stack += [net, *(other for other in waiting if other not in entered)]
                continue
            del pending[net]
            kind, inputs = _tied_off(kind, tuple(map(self.origin, inputs)))
            if kind == "wire":
                self._copies[net] = inputs[0]
            else:
                self.gates[net] = kind, inputs
                depths[net] = 1 + max(depths.get(other, 0) for other in inputs)

    def settle(self) -> None:
        """Resolve copies and constants, and sort the gates by depth, which keeps a gate far from
        those that it waits for."""
        pending, self.gates = self.gates, {}
        depths: dict[int, int] = {}
        self._settle_outside_loops(pending, depths)
        while pending:
            # A loop through a gate that a constant shuts is none.
            opened = {
                net: _tied_off(kind, tuple(map(self.origin, inputs)))
                for net, (kind, inputs) in pending.items()
            }
            if opened == pending:
                raise CombinationalLoopError(_a_loop(pending))
            pending = opened
            self._settle_outside_loops(pending, depths)
        if max(depths.values(), default=0) > MAX_LOGIC_DEPTH:
            raise MasconError(f"the design's logic is more than {MAX_LOGIC_DEPTH} gates deep")
        self.gates = {net: self.gates[net] for net in sorted(depths, key=depths.__getitem__)}
        self.flop_inputs = {flop: self.origin(net) for flop, net in self.flop_inputs.items()}

    def prune(self, kept: Iterable[int]) -> None:
        """Drop the gates and flip-flops that reach none of these nets."""
        needed: set[int] = set()
        stack = list(kept)
        while stack:
            if (net := stack.pop()) not in needed:
                needed.add(net)
                if net in self.gates:
                    stack += self.gates[net][1]
                elif net in self.flop_inputs:
                    stack.append(self.flop_inputs[net])
        self.gates = {net: gate for net, gate in self.gates.items() if net in needed}
        self.flop_inputs = {flop: net for flop, net in self.flop_inputs.items() if flop in needed}

    @property
    def read(self) -> list[int]:
        """The nets that a gate or a flip-flop reads."""
        return [
            *(net for _, nets in self.gates.values() for net in nets),
            *self.flop_inputs.values(),
        ]


class CombinationalLoopError(MasconError):
    """`nets` lie on the loop."""

    def __init__(self, nets: set[int]) -> None:
        super().__init__("the design has a combinational loop")
        self.nets = nets
