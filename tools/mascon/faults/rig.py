"""The device of one campaign, and what watches it run."""

from functools import cache

from mascon.faults.device import Device
from mascon.faults.engine import is_native
from mascon.faults.fault import Fault
from mascon.faults.library import LinkedLibrary
from mascon.faults.stage import unshared
from mascon.faults.trial import TracedStep, Trial
from mascon.model import Layout
from mascon.model.state import ByteOrder

_ALL_CODE = range(1 << 32)
_ALL_STEPS = 1 << 31
_IT_OPCODE = 0xBF
# Less than the code of any round.
_ROUND_BYTES = 100


class Rig:
    def __init__(self, library: LinkedLibrary) -> None:
        self.library = library
        self.device = Device(library.elf)
        self._tracer = self.device.new_engine()
        self._traced: list[tuple[int, int]] = []
        self._tracer.watch_instructions(lambda *step: self._traced.append(step), _ALL_CODE)
        self._meter = self.device.new_engine()
        self._permuted_bytes = 0
        for code in library.permutations:
            self._meter.watch_blocks(self._count_block, code)
        self._it_block_after = cache(self._find_it_block)
        self._layout = Layout.of(library.config)
        self._compared: bytes | None = None
        if library.has("compare_tag"):
            entry = library.address_of("compare_tag")
            self.device.engine.watch_instructions(self._note_comparison, range(entry, entry + 1))

    def trace(self, trial: Trial) -> list[TracedStep]:
        """The instructions of the trial's call, without a fault."""
        if not is_native(self.library.elf):
            # An engine replaces some instructions of RV32's extensions by several others when it
            # first meets them. Both that count steps must have done so already.
            self._follow(trial)
            self.device.restore(trial.entry)
            self.device.step(trial.entry.pc, _ALL_STEPS)
        self._follow(trial)
        steps, block, resume, done = [], range(0), 0, 0
        for index, (address, size) in enumerate(self._traced):
            if address not in block:
                block, resume = self._it_block_after(address, size), index
            done += size
            steps.append(TracedStep(address, size, resume, done))
        return steps

    def _follow(self, trial: Trial) -> None:
        self._traced.clear()
        self.device.restore(trial.entry)
        trial.run_watched(self._tracer, trial.entry.pc)

    def _find_it_block(self, address: int, size: int) -> range:
        """The instructions that the one at `address` makes conditional."""
        if size != 2 or not self.device.is_arm:
            return range(0)
        mask, opcode = self.device.read(address, 2)
        if opcode != _IT_OPCODE or not mask & 0xF:
            return range(0)
        end = address + 2
        for _ in range(5 - (mask & -mask).bit_length()):
            end += 4 if self.device.read(end + 1, 1)[0] >= 0xE8 else 2
        return range(address + 2, end)

    def _count_block(self, _address: int, size: int) -> None:
        self._permuted_bytes += size

    def _permuted_from(self, trial: Trial, address: int | None) -> int:
        self._permuted_bytes = 0
        if address is not None:
            trial.run_watched(self._meter, address)
        return self._permuted_bytes

    def loses_rounds(self, trial: Trial, fault: Fault) -> bool:
        """Whether less of the permutations' code runs after the fault than without it."""
        snapshot = trial.before(trial.steps[fault.step].resume)
        self.device.restore(snapshot)
        right = self._permuted_from(trial, snapshot.pc)
        return self._permuted_from(trial, trial.inject(fault)) + _ROUND_BYTES < right

    def _note_comparison(self, _address: int, _size: int) -> None:
        if self._compared is None:
            words = self.device.engine.machine.register(self.device.argument_registers[0])
            self._compared = self.device.read_if_mapped(words, 16 * self.library.config.shares)

    def forget_comparison(self) -> None:
        self._compared = None

    def expected_tag(self, order: ByteOrder) -> bytes | None:
        """The tag that the first comparison since `forget_comparison` took for the right one."""
        if self._compared is None:
            return None
        return unshared(self._layout, self._compared, order)
