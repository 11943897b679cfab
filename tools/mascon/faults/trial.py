"""One scenario under one choice of secrets: the run without a fault, and then each with one."""

from functools import cached_property
from typing import NamedTuple

from mascon.faults.device import Device, Snapshot
from mascon.faults.engine import Engine
from mascon.faults.fault import Corruption, Fault
from mascon.faults.library import LinkedLibrary
from mascon.faults.memory import BUFFERS
from mascon.faults.scenarios import FaultScenario
from mascon.faults.stage import BufferRole, Output, PlannedCall, Secrets, Stage
from mascon.harness import Status

# The length of a run is the bytes of code that it goes through. No call without a fault is as long
# as this.
_LONGEST_CALL = 100_000_000
# After a fault, a call hangs if it takes so many times as long as all the calls did without, and so
# much more.
_HANGS_FACTOR, _HANGS_BEYOND = 3, 100_000
_LESS_THAN_A_ROUND = 80


class NotUnderstoodError(Exception):
    """Without any fault, the program does not behave as the library does."""


class TracedStep(NamedTuple):
    """`resume` is the last step up to this one that is not inside an IT block. `done` is the bytes
    of code that the steps up to this one go through."""

    address: int
    size: int
    resume: int
    done: int


class Observation(NamedTuple):
    """`status` is the first that is not OK, of the faulted call and those after it, and `outputs`
    are from the calls before that. `left` is what a call that must erase its output left there."""

    status: int
    outputs: tuple[bytes, ...]
    left: bytes = b""
    ended_early: bool = False


def run_call(
    device: Device, library: LinkedLibrary, call: PlannedCall, limit: int = _LONGEST_CALL
) -> int | None:
    return device.run(device.enter(library.address_of(call.function), call.arguments), limit)


def run_as_planned(device: Device, library: LinkedLibrary, calls: list[PlannedCall]) -> int:
    """Gives their length."""
    total = 0
    for call in calls:
        if (length := run_call(device, library, call)) is None:
            raise NotUnderstoodError(f"{call.function} does not return on the emulator")
        if device.status != call.status:
            raise NotUnderstoodError(
                f"without a fault, {call.function} gives {device.status} and not {call.status:d}"
            )
        total += length
    return total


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
        last = max(i for i, call in enumerate(stage.calls) if call.function == scenario.function)
        index = last if stage.faulted is None else stage.faulted
        self.call, *self._later = stage.calls[index:]
        run_as_planned(device, library, stage.calls[:index])
        earlier = (output for call in stage.calls[:index] for output in call.outputs)
        self._earlier_chunks = [
            each.read(device) for each in earlier if each.role is BufferRole.CHUNK
        ]
        device.enter(library.address_of(scenario.function), self.call.arguments)
        self.entry = device.save()
        self._cursor = 0, self.entry
        self.steps: list[TracedStep] = []
        self._length = run_as_planned(device, library, [self.call])
        self._right_memory, returned = self._memory(), device.save()
        self.right_buffers = returned.buffers
        later_length = run_as_planned(device, library, self._later)
        self._limit = _HANGS_FACTOR * (self._length + later_length) + _HANGS_BEYOND
        device.restore(returned)
        self.right = self._observe(ended_early=False)

    @cached_property
    def outputs(self) -> list[Output]:
        return [output for call in (self.call, *self._later) for output in call.outputs]

    @cached_property
    def is_forged(self) -> bool:
        return self.right.status != Status.OK

    def chunks_of(self, seen: Observation) -> list[bytes]:
        """All that the stream has sealed, before the fault and after it."""
        pairs = zip(self.outputs, seen.outputs, strict=False)
        return self._earlier_chunks + [
            value for output, value in pairs if output.role is BufferRole.CHUNK
        ]

    def before(self, step: int) -> Snapshot:
        """The machine just before a step that is not inside an IT block."""
        at, snapshot = self._cursor if self._cursor[0] <= step else (0, self.entry)
        if at < step:
            self.device.restore(snapshot)
            self.device.step(snapshot.pc, step - at)
            snapshot = self.device.save()
            block = self.steps[step - 1].resume
            if snapshot.pc != self.steps[step].address and block < step - 1:
                self.device.restore(start := self.before(block))
                self.device.step_it_block_up_to(start.pc, self.steps[step].address)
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
        if not device.step_it_block_without(snapshot.pc, step.address, step.size):
            return None
        return device.register("pc")

    def run(self, fault: Fault, tag: bytes | None = None) -> Observation | None:
        """What the caller gets, or None after a crash. `tag` replaces the one that is offered."""
        device = self.device
        if (address := self.inject(fault)) is None:
            return None
        if tag is not None and self.call.tag is not None:
            device.write(self.call.tag, tag)
        if (length := device.run(address, self._limit)) is None:
            return None
        ended_early = self.steps[fault.step].done + length + _LESS_THAN_A_ROUND <= self._length
        if self._later and self._memory() == self._right_memory:
            return self.right
        return self._observe(ended_early)

    def run_alone(self, fault: Fault) -> None:
        """Leave the device as the faulted call does."""
        if (address := self.inject(fault)) is not None:
            self.device.run(address, self._limit)

    def run_watched(self, engine: Engine, address: int) -> None:
        self.device.run(address, self._limit, engine)

    def run_from(self, entry: Snapshot) -> Observation | None:
        """The same without a fault, from another state at the call's entry."""
        self.device.restore(entry)
        is_over = self.device.run(entry.pc, self._limit) is not None
        return self._observe(ended_early=False) if is_over else None

    def written_buffers(self) -> list[range]:
        """Of the faulted call's outputs that are no keys."""
        places = ((place, output.size) for output in self.call.outputs for place in output.places)
        return [range(place, place + size) for place, size in places if place in BUFFERS]

    def _memory(self) -> tuple[int, bytes]:
        return self.device.status, self.device.callers_memory

    def _observe(self, ended_early: bool) -> Observation:
        device = self.device
        outputs: list[bytes] = []
        for call in (self.call, *self._later):
            if call is not self.call and run_call(device, self._library, call, self._limit) is None:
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
