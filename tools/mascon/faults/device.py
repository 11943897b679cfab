"""An emulated core that can be put back to any instruction of a call, and faulted there."""

import re
import struct
from collections.abc import Sequence
from typing import NamedTuple

from mascon.binary.elf import Elf
from mascon.emulator import EmulationError
from mascon.emulator.cores import CORES
from mascon.faults.engine import Engine, kept_registers
from mascon.faults.memory import ENTRY_SP, IN_BUFFERS, IN_OBJECTS, MASK_SOURCE, place_of
from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.targets import get_target

_THUMB_STATE = 0x20
_THUMB_STAY = b"\xfe\xe7"
_THUMB_NOPS = {2: b"\x00\xbf", 4: b"\xaf\xf3\x00\x80"}


class Snapshot(NamedTuple):
    pc: int
    sp: int
    state: bytes

    @property
    def objects(self) -> bytes:
        return self.state[IN_OBJECTS]

    @property
    def buffers(self) -> bytes:
        return self.state[IN_BUFFERS]

    def with_buffers(self, buffers: bytes) -> "Snapshot":
        state = self.state[: IN_BUFFERS.start] + buffers + self.state[IN_BUFFERS.stop :]
        return self._replace(state=state)


class Device:
    """All that a call can change is in the registers, STACK and BUFFERS. The library has no
    global state, so the program's own memory is read-only, and a stray write there crashes."""

    def __init__(self, elf: Elf) -> None:
        self.elf = elf
        self._numbers = {name: number for number, name in enumerate(kept_registers(elf))}
        self._array = bytearray(IN_BUFFERS.stop + 8 * len(self._numbers))
        self._state = memoryview(self._array)
        self._registers = self._state[IN_BUFFERS.stop :].cast("Q")
        self.engine, self._stepper = self.new_engine(), self.new_engine()
        self.engine.runner.store()
        self._machine = self.engine.machine
        self._core, target = CORES[elf.target], get_target(elf.target)
        self.is_arm, self._is_cortex_m = elf.isa != "rv32", target.is_cortex_m
        self.fill_function = MASK_SOURCE.start | self.is_arm
        self.argument_registers = self._core.arguments
        if self.is_arm:
            self.general_registers, self.saved_registers = ARM_REGISTERS[:15], ARM_REGISTERS[4:12]
        else:
            self.general_registers = RV32_REGISTERS[1 : 16 if target.is_embedded else 32]
            self.saved_registers = tuple(filter(re.compile(r"s\d").match, self.general_registers))
        self.blank = self.save()

    def new_engine(self) -> Engine:
        return Engine(self.elf, self._array)

    def read(self, address: int, size: int) -> bytes:
        if (place := place_of(address, size)) is not None:
            return self._state[place].tobytes()
        return self._machine.read(address, size)

    def read_if_mapped(self, address: int, size: int) -> bytes | None:
        try:
            return self.read(address, size)
        except EmulationError:
            return None

    def write(self, address: int, data: bytes) -> None:
        place = place_of(address, len(data))
        assert place is not None, "only STACK and BUFFERS can be written"
        self._state[place] = data

    @property
    def callers_memory(self) -> bytes:
        """OBJECTS and BUFFERS."""
        return self._state[IN_OBJECTS.start : IN_BUFFERS.stop].tobytes()

    def register(self, name: str) -> int:
        return self._registers[self._numbers[name]]

    def set_register(self, name: str, value: int) -> None:
        self._registers[self._numbers[name]] = value

    @property
    def status(self) -> int:
        return (self.register(self.argument_registers[0]) ^ 1 << 31) - (1 << 31)

    def save(self) -> Snapshot:
        return Snapshot(self.register("pc"), self.register("sp"), self._state.tobytes())

    def restore(self, snapshot: Snapshot) -> None:
        self._state[:] = snapshot.state

    def enter(self, function: int, arguments: Sequence[int]) -> int:
        """Set a call up, and give the address to run from."""
        for name, value in zip(self.argument_registers, arguments, strict=False):
            self.set_register(name, value)
        if stacked := arguments[len(self.argument_registers) :]:
            self.write(ENTRY_SP, struct.pack(f"<{len(stacked)}I", *stacked))
        self.set_register("sp", ENTRY_SP)
        is_thumb = self._is_cortex_m
        if self.is_arm and not self._is_cortex_m:
            is_thumb = self.elf.isa_at(function) == "thumb"
            flags = self.register("cpsr") & ~_THUMB_STATE
            self.set_register("cpsr", flags | _THUMB_STATE if is_thumb else flags)
        self.set_register(self._core.link, self._machine.return_address | is_thumb)
        self.set_register("pc", function)
        return function

    def run(self, address: int, most_bytes: int, engine: Engine | None = None) -> int | None:
        """How many bytes of code run until the call returns. None after a crash, or too many."""
        return (engine or self.engine).runner.run(self._entry(address), most_bytes)

    def step(self, address: int, instructions: int) -> bool:
        """So many instructions, or up to the end of an IT block that has begun. False after a
        crash."""
        return self._stepper.runner.step(self._entry(address), instructions)

    def step_it_block_without(self, block: int, address: int, size: int) -> bool:
        """Unicorn cannot stop inside an IT block, so the instruction is replaced for a moment."""
        return self._step_it_block_with(block, address, _THUMB_NOPS[size])

    def step_it_block_up_to(self, block: int, target: int) -> bool:
        """Nor can it stop at the target of a jump out of one, unless that jumps to itself."""
        return self._step_it_block_with(block, target, _THUMB_STAY)

    def _step_it_block_with(self, block: int, address: int, code: bytes) -> bool:
        original = self.read(address, len(code))
        self._stepper.patch(address, code)
        is_sound = self.step(block, 2)
        self._stepper.patch(address, original)
        return is_sound

    def _entry(self, address: int) -> int:
        in_thumb = self._is_cortex_m or (self.is_arm and bool(self.register("cpsr") & _THUMB_STATE))
        return address | in_thumb
