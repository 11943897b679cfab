"""Follows the shares through a circuit. Where they never came, "secure" would say nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from mascon_verify.netlist.design import Design

_Flags = NDArray[np.bool_]


@dataclass
class _Share:
    """`holders` flags the inputs and flip-flops that it has a part in now. `entries` has, for
    each wire on which it entered, the cycle in which it last did."""

    holders: _Flags
    entries: dict[int, int] = field(default_factory=dict)
    arrived: bool = False
    moving: bool = False


class Passage:
    """Clocks the design, and notes which shares have reached an output."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._netlist = netlist = design.netlist
        self._outputs = np.array([*chain(*netlist.outputs.values())], np.intp)
        self._flop_inputs = np.array(netlist.flop_inputs, np.intp)
        falling = self._flags(netlist.falling_flops)[netlist.first_flop :]
        # For each edge of the clock that is used, the flip-flops that take their values at it.
        self._clocked = [falling, ~falling] if netlist.falling_flops else [~falling]
        self._secrets: dict[str, Sequence[str]] = {}
        self._shares: dict[int | str, _Share] = {}

    def _flags(self, sources: Iterable[int]) -> _Flags:
        flags = np.zeros(self._netlist.first_gate, np.bool_)
        flags[[*sources]] = True
        return flags

    def _spread(self, sources: _Flags, through_shut_gates: bool) -> _Flags:
        wires = self._design.simulator.spread(sources.tobytes(), through_shut_gates)
        return np.frombuffer(wires, np.bool_)

    def expect(self, secret: str, shares: Iterable[str]) -> None:
        self._secrets[secret] = names = [*dict.fromkeys(shares)]
        self._shares.update({name: _Share(self._flags(())) for name in names})

    def put(self, wires: Sequence[int], value: int | str) -> None:
        """From this cycle on these sources have a value of the stimulus, which may be a share."""
        if share := self._shares.get(value):
            entering = (wire for wire in wires if not share.holders[wire])
            share.entries.update(dict.fromkeys(entering, self._design.cycles))
        for each in self._shares.values():
            each.holders[wires] = each is share

    def step(self, probed: bool, is_last: bool) -> None:
        first = self._netlist.first_flop
        under_way = [share for share in self._shares.values() if not share.arrived]

        def follow(edge: int) -> None:
            clocked = self._clocked[edge]
            for share in under_way:
                reached = self._spread(share.holders, False)
                share.arrived |= bool(reached[self._outputs].any())
                share.holders[first:][clocked] = reached[self._flop_inputs][clocked]

        flops = range(first, self._netlist.first_gate if is_last else first)
        before = self._design.simulator.read(flops)
        self._design.step(probed, follow)
        if is_last:
            changed = np.not_equal(before, self._design.simulator.read(flops))
            for share in under_way:
                share.moving = bool((share.holders[first:] & changed).any())

    def _stages(self, sources: Iterable[int]) -> list[list[int]]:
        """The sources, then the flip-flops that are one clock edge away at best, and so on."""
        stages, first = [[*sources]], self._netlist.first_flop
        seen = self._flags(stages[0])
        while (new := self._spread(seen, True)[self._flop_inputs] & ~seen[first:]).any():
            stages.append((first + np.flatnonzero(new)).tolist())
            seen[first:] |= new
        return stages

    def _too_short(self, name: str) -> str:
        entries = self._shares[name].entries
        if not entries or max(entries.values()) == self._design.cycles:
            return f"the shares in {name} never enter the circuit: no cycle runs after `labels`"
        for cycle in sorted(set(entries.values()), reverse=True):
            if self._design.cycles - cycle > len(self._flop_inputs):
                break
            stages = self._stages(wire for wire in entries if entries[wire] == cycle)
            if (missing := cycle + len(stages) - self._design.cycles) > 0:
                return (
                    f"the stimulus ends before {name} can reach "
                    f"{self._netlist.name_of(stages[-1][0])}; run it for at least {missing} more "
                    f"{'cycle' if missing == 1 else 'cycles'}"
                )
        return ""

    def _held_up(self, secret: str) -> str:
        shares = [self._shares[name] for name in self._secrets[secret]]
        if any(share.arrived or share.moving for share in shares):
            return ""
        stages = self._stages(wire for share in shares for wire in share.entries)
        reachable = self._spread(self._flags(chain(*stages)), True)
        if reachable[self._outputs].any():
            return (
                f"no share of {secret} reaches an output, and none is on its way there when the "
                "stimulus ends; look at the reset and the enables, or run more cycles"
            )
        if reachable[self._netlist.first_flop :].any():
            return ""
        return f"the shares of {secret} never enter the circuit: nothing reads their inputs"

    def doubt(self) -> str:
        """After the last cycle: why the run has not put the circuit to the test, if it has not."""
        shares = chain(*self._secrets.values())
        doubts = chain(map(self._too_short, shares), map(self._held_up, self._secrets))
        return next(filter(None, doubts), "")

    @property
    def absent(self) -> list[str]:
        """The shares that have reached no output."""
        return [str(name) for name, share in self._shares.items() if not share.arrived]
