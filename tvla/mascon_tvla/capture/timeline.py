"""What the firmware executes while the trigger is high, and so what lies behind each sample."""

import itertools
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mascon.bench.cycles import CYCLE_MODELS, CostKind, kind_of
from mascon.binary.elf import Elf
from mascon.emulator import Machine
from mascon_tvla.capture.boards import BOARDS, CORE
from mascon_tvla.capture.firmware import Firmware
from mascon_tvla.capture.peripherals import PAGE
from mascon_tvla.simulate.recording import ReadyCall, Recording

# The library's checks against faults compute on the inputs, with one outcome while nothing fails.
_STEADY_RESULTS, _STEADY_ARGUMENTS = ["mascon_keyed_compare"], ["mascon_settle"]
_TOLERANCE = 0.05  # between the modelled and the measured length of the trigger


class Timeline(NamedTuple):
    """Of the firmware's `measure`, with the steps during which the trigger is high."""

    recording: Recording
    triggered: range


@lru_cache(maxsize=2)
def timeline(firmware: Firmware, phase_and_rounds: bytes) -> Timeline:
    """The masks and the inputs are what varies in the recording."""
    elf, triggers = Elf(firmware.elf), BOARDS[firmware.board].trigger_registers

    def prepare() -> ReadyCall:
        machine = Machine(elf, CORE, heap_bytes=PAGE)
        machine.cpu.mem_map(triggers[0] & -PAGE, PAGE)
        machine.write(elf.symbol("plan").address, phase_and_rounds)
        secrets = elf.symbol("secrets")
        inputs = range(secrets.address, secrets.address + secrets.size)
        results = tuple(name for name in _STEADY_RESULTS if name in elf.symbols)
        arguments = tuple(name for name in _STEADY_ARGUMENTS if name in elf.symbols)
        return ReadyCall(machine, "measure", (), inputs, results, arguments)

    recording = Recording(prepare)
    rise, fall = (at for at, step in enumerate(recording.steps) if step.stored in triggers)
    return Timeline(recording, range(rise + 1, fall))


def names_by_cycle(firmware: Firmware, phase_and_rounds: bytes) -> list[str]:
    """The instruction of each cycle in the trigger, by the Cortex-M4's cycle model."""
    recording, triggered = timeline(firmware, phase_and_rounds)
    elf, cost = Elf(firmware.elf), CYCLE_MODELS[CORE].cost
    steps = recording.steps[triggered.start : triggered.stop + 1]
    addresses = [address for address, _ in itertools.groupby(step.address for step in steps)]
    names, kind = [], CostKind.ALU
    for address, following in itertools.pairwise(addresses):
        instruction, after_load = elf.instruction_at(address), kind is CostKind.LOAD
        kind, is_taken = kind_of(instruction, CORE), following != address + instruction.size
        names += [recording.name_at(address)] * cost(instruction, kind, after_load, is_taken)
    return names


def names_by_sample(
    cycles: list[str], samples_a_cycle: float, duration: int, samples: range
) -> list[str] | None:
    """For a scope that shares the device's clock, and saw the trigger last `duration` samples.

    None if the model gives another length, since each name could then be far out.
    """
    if abs(len(cycles) * samples_a_cycle - duration) > _TOLERANCE * duration:
        return None
    return [f"near {cycles[at]}" for at in np.array(samples) * len(cycles) // duration]
