"""One scenario under one choice of secrets: the run without a fault, and then each with one."""

from dataclasses import dataclass
from functools import cached_property

from mascon.faults.device import BUFFERS, OBJECTS, Device, End, Snapshot
from mascon.faults.fault import Corruption, Fault
from mascon.faults.library import LinkedLibrary
from mascon.faults.scenarios import FaultScenario
from mascon.faults.stage import Output, PlannedCall, Secrets, Stage
from mascon.harness import Status

# No call without a fault takes this many instructions.
LONGEST_CALL = 1_000_000
# For each share and track. The calls after a fault are short.
_LONGEST_LATER_CALL = 40_000
# Fewer instructions than any round takes.
_LESS_THAN_A_ROUND = 40


class NotUnderstoodError(Exception):
    """Without any fault, the program does not behave as the library does."""


@dataclass(frozen=True)
class TracedStep:
    """`resume` is the last step up to this one that is not inside an IT block."""

    address: int
    size: int
    resume: int


@dataclass(frozen=True)
class Observation:
    """`status` is the first that is not OK, of the faulted call and those after it, and `outputs`
    are from the calls before that. `left` is what a call that must erase its output left there."""

    status: int
    outputs: tuple[bytes, ...]
    left: bytes = b""
    ended_early: bool = False


def run_call(
    device: Device, library: LinkedLibrary, call: PlannedCall, limit: int = LONGEST_CALL
) -> End:
    return device.run(device.enter(library.address_of(call.function), call.arguments), limit)


def run_as_planned(device: Device, library: LinkedLibrary, calls: list[PlannedCall]) -> None:
    for call in calls:
        if run_call(device, library, call) is not End.RETURNED:
            raise NotUnderstoodError(f"{call.function} does not return on the emulator")
        if device.status != call.status:
            raise NotUnderstoodError(
                f"without a fault, {call.function} gives {device.status} and not {call.status:d}"
            )


class Trial:
    """Faults are cheapest in the order of their steps, since each starts from the last one's."""

    def __init__(
        self,
        device: Device,
        library: LinkedLibrary,
        scenario: FaultScenario,
        secrets: Secrets,
        stale: Snapshot,
    ) -> None:
        self.device, self._library = device, library
        device.restore(stale)
        stage = Stage(device, library, secrets)
        scenario.lay_out(stage)
        index = max(i for i, call in enumerate(stage.calls) if call.function == scenario.function)
        self.call, *self._later = stage.calls[index:]
        run_as_planned(device, library, stage.calls[:index])
        device.enter(library.address_of(scenario.function), self.call.arguments)
        self.entry = device.save()
        self._cursor = 0, self.entry
        self.steps: list[TracedStep] = []
        self._limit = LONGEST_CALL
        run_as_planned(device, library, [self.call])
        self._right_memory = self._memory()
        self.right = self._observe(ended_early=False)
        self._limit = _LONGEST_LATER_CALL * library.config.shares * library.config.redundancy
        if self.right.status != stage.calls[-1].status:
            raise NotUnderstoodError(f"without a fault, the calls after {scenario.function} fail")

    @cached_property
    def outputs(self) -> list[Output]:
        return [output for call in (self.call, *self._later) for output in call.outputs]

    @property
    def is_forged(self) -> bool:
        return self.right.status != Status.OK

    def before(self, step: int) -> Snapshot:
        """The machine just before a step that is not inside an IT block."""
        at, snapshot = self._cursor if self._cursor[0] <= step else (0, self.entry)
        if at < step:
            self.device.restore(snapshot)
            self.device.run(snapshot.pc, step - at)
            snapshot = self.device.save()
            if snapshot.pc != self.steps[step].address:
                raise NotUnderstoodError(
                    f"the path through {self.call.function} depends on secrets"
                )
        self._cursor = step, snapshot
        return snapshot

    def inject(self, fault: Fault) -> int | None:
        """Put the device just past the fault, and give where it goes on, or None after a crash."""
        device, step = self.device, self.steps[fault.step]
        snapshot = self.before(step.resume)
        device.restore(snapshot)
        if isinstance(fault, Corruption):
            _corrupt(device, fault)
            return snapshot.pc
        if step.resume == fault.step:
            return step.address + step.size
        if device.run_it_block_without(snapshot.pc, step.address, step.size) is End.CRASHED:
            return None
        return device.register("pc")

    def run(self, fault: Fault, tag: bytes | None = None) -> Observation | None:
        """What the caller gets, or None after a crash. `tag` replaces the one that is offered."""
        device = self.device
        if (address := self.inject(fault)) is None:
            return None
        if tag is not None and self.call.tag is not None:
            device.write(self.call.tag, tag)
        nearly_all = len(self.steps) - fault.step - _LESS_THAN_A_ROUND
        end = device.run(address, max(nearly_all, 1))
        ended_early = end is End.RETURNED and nearly_all > 0
        if end is End.RUNNING:
            end = device.go_on(len(self.steps) + 1000)
        if end is not End.RETURNED:
            return None
        if self._later and self._memory() == self._right_memory:
            return self.right
        return self._observe(ended_early)

    def run_from(self, entry: Snapshot) -> Observation | None:
        """The same without a fault, from another state at the call's entry."""
        self.device.restore(entry)
        is_over = self.device.run(entry.pc, LONGEST_CALL) is End.RETURNED
        return self._observe(ended_early=False) if is_over else None

    def written_buffers(self) -> list[range]:
        """Of the outputs that are no keys."""
        places = ((place, output.size) for output in self.outputs for place in output.places)
        return [range(place, place + size) for place, size in places if place in BUFFERS]

    def _memory(self) -> tuple[int, bytes, bytes]:
        read = self.device.read
        objects, buffers = (read(area.start, len(area)) for area in (OBJECTS, BUFFERS))
        return self.device.status, objects, buffers

    def _observe(self, ended_early: bool) -> Observation:
        device = self.device
        outputs: list[bytes] = []
        for call in (self.call, *self._later):
            if (
                call is not self.call
                and run_call(device, self._library, call, self._limit) is not End.RETURNED
            ):
                # A context that makes a later call crash has given nothing more away.
                return Observation(Status.STATE, tuple(outputs), b"", ended_early)
            if (status := device.status) != Status.OK:
                left = call.outputs[0].read(device) if call.erases else b""
                return Observation(status, tuple(outputs), left, ended_early)
            outputs += [output.read(device) for output in call.outputs]
        return Observation(Status.OK, tuple(outputs), b"", ended_early)


def _corrupt(device: Device, fault: Corruption) -> None:
    if isinstance(fault.place, str):
        device.set_register(fault.place, device.register(fault.place) ^ fault.flipped)
    else:
        word = int.from_bytes(device.read(fault.place, 4), "little") ^ fault.flipped
        device.write(fault.place, word.to_bytes(4, "little"))
