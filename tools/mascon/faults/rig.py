"""The emulators of one campaign: a fast one, and two that watch what runs."""

from mascon.faults.device import Device
from mascon.faults.fault import Fault
from mascon.faults.library import LinkedLibrary
from mascon.faults.trial import LONGEST_CALL, TracedStep, Trial
from mascon.model import Layout
from mascon.model.state import ByteOrder

_ALL_CODE = range(1 << 32)
_IT_OPCODE = 0xBF
# Less than the code of any round.
_ROUND_BYTES = 100


class Rig:
    def __init__(self, library: LinkedLibrary) -> None:
        self.library = library
        self.device = Device(library.elf)
        self._tracer = Device(library.elf)
        self._traced: list[tuple[int, int]] = []
        self._tracer.watch_instructions(lambda *step: self._traced.append(step), _ALL_CODE)
        self._meter = Device(library.elf)
        self._permuted_bytes = 0
        for code in library.permutations:
            self._meter.watch_blocks(self._count_block, code)
        self._compared: bytes | None = None
        if library.has("compare_tag"):
            entry = library.address_of("compare_tag")
            self.device.watch_instructions(self._note_comparison, range(entry, entry + 1))

    def trace(self, trial: Trial) -> list[TracedStep]:
        """The instructions of the trial's call, without a fault."""
        self._traced.clear()
        self.device.restore(trial.entry)
        self._tracer.take_over(self.device)
        self._tracer.run(trial.entry.pc, LONGEST_CALL)
        steps, block, resume = [], range(0), 0
        for index, (address, size) in enumerate(self._traced):
            if address not in block:
                block, resume = self._it_block_after(address, size), index
            steps.append(TracedStep(address, size, resume))
        return steps

    def _it_block_after(self, address: int, size: int) -> range:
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

    def _permuted_from(self, address: int | None) -> int:
        self._permuted_bytes = 0
        if address is not None:
            self._meter.take_over(self.device)
            self._meter.run(address, LONGEST_CALL)
        return self._permuted_bytes

    def loses_rounds(self, trial: Trial, fault: Fault) -> bool:
        """Whether less of the permutations' code runs after the fault than without it."""
        snapshot = trial.before(trial.steps[fault.step].resume)
        self.device.restore(snapshot)
        right = self._permuted_from(snapshot.pc)
        return self._permuted_from(trial.inject(fault)) + _ROUND_BYTES < right

    def _note_comparison(self, _address: int, _size: int) -> None:
        if self._compared is None:
            words = self.device.register(self.device.argument_registers[0])
            self._compared = self.device.read_if_mapped(words, 16 * self.library.config.shares)

    def forget_comparison(self) -> None:
        self._compared = None

    def expected_tag(self, order: ByteOrder) -> bytes | None:
        """The tag that the first comparison since `forget_comparison` took for the right one."""
        if self._compared is None:
            return None
        words = Layout.of(self.library.config).unpack(self._compared)
        return b"".join(word.to_bytes(8, order) for word in words)
