"""An emulated core that can be put back to any instruction of a call, and faulted there."""

import re
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any

import unicorn

from mascon.binary.elf import Elf
from mascon.emulator import EmulationError, Machine
from mascon.emulator.cores import CORES
from mascon.errors import MasconError
from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.targets import get_target

# The areas' addresses differ in many bits, so that a flipped bit in a pointer to one does not
# reach another. The caller keeps its keys and contexts at the top of the stack.
STACK = range(0x6A5A_0000, 0x6A5A_3000)
OBJECTS = range(STACK.stop - 0x1000, STACK.stop)
# Below the caller's own frame, which starts with the arguments that are not in registers.
ENTRY_SP = OBJECTS.start - 0x400
STACKED_ARGUMENTS = range(ENTRY_SP, ENTRY_SP + 32)
BUFFERS = range(0x75A5_8000, 0x75A5_9000)
_MASK_SOURCE = range(0x6CC3_0000, 0x6CC5_0000)
MASKS = range(_MASK_SOURCE.start + 0x1000, _MASK_SOURCE.stop)

# A mascon_random's `fill`, whose context is a pointer into MASKS: it copies words and moves that.
_THUMB_FILL = struct.pack(
    "<10H",
    0xB410,  # push {r4}
    0x6803,  # ldr r3, [r0]
    0xCB10,  # 1: ldmia r3!, {r4}
    0xC110,  # stmia r1!, {r4}
    0x3A04,  # subs r2, #4
    0xDCFB,  # bgt 1b
    0x6003,  # str r3, [r0]
    0xBC10,  # pop {r4}
    0x2000,  # movs r0, #0
    0x4770,  # bx lr
)
_RV32_FILL = struct.pack(
    "<10I",
    0x00052683,  # lw a3, 0(a0)
    0x0006A703,  # 1: lw a4, 0(a3)
    0x00E5A023,  # sw a4, 0(a1)
    0x00468693,  # addi a3, a3, 4
    0x00458593,  # addi a1, a1, 4
    0xFFC60613,  # addi a2, a2, -4
    0xFEC046E3,  # bgtz a2, 1b
    0x00D52023,  # sw a3, 0(a0)
    0x00000513,  # li a0, 0
    0x00008067,  # ret
)
_NATIVE_EXTENSIONS = {"i", "e", "m", "a", "c", "zmmul", "zicsr", "zifencei"}
_THUMB_STATE = 0x20
_THUMB_NOPS = {2: b"\x00\xbf", 4: b"\xaf\xf3\x00\x80"}


class End(Enum):
    """How a stretch of execution ended."""

    RETURNED = auto()
    RUNNING = auto()
    CRASHED = auto()


@dataclass(frozen=True)
class Snapshot:
    registers: Any
    pc: int
    sp: int
    stack: bytes
    buffers: bytes


class Device:
    """All that a call can change is in the registers, STACK and BUFFERS. The library has no
    global state, so the program's own memory is read-only, and a stray write there crashes."""

    def __init__(self, elf: Elf) -> None:
        self.elf = elf
        self._machine = Machine(elf, heap_bytes=1, stack_bytes=1)
        self._cpu = self._machine.cpu
        self._core = CORES[self._machine.target]
        self.is_arm = elf.isa != "rv32"
        self._is_cortex_m = get_target(self._machine.target).is_cortex_m
        for first, last, allowed in list(self._cpu.mem_regions()):
            if any(first < each.end and each.address <= last for each in elf.segments):
                allowed &= ~unicorn.UC_PROT_WRITE
                # Otherwise the machine inspects each instruction whenever it is translated, and
                # each skip starts a new translation. Only extensions of RV32 need that.
                if self.is_arm or elf.extensions <= _NATIVE_EXTENSIONS:
                    allowed |= unicorn.UC_PROT_EXEC
                self._cpu.mem_protect(first, last + 1 - first, allowed)
        try:
            for area in (STACK, BUFFERS):
                self._cpu.mem_map(area.start, len(area), unicorn.UC_PROT_ALL ^ unicorn.UC_PROT_EXEC)
            allowed = unicorn.UC_PROT_ALL ^ unicorn.UC_PROT_WRITE
            self._cpu.mem_map(_MASK_SOURCE.start, len(_MASK_SOURCE), allowed)
        except unicorn.UcError:
            raise MasconError(f"{elf.path.name} lies where the campaign keeps its data") from None
        self.write(_MASK_SOURCE.start, _THUMB_FILL if self.is_arm else _RV32_FILL)
        self.write(MASKS.start, Random(0).randbytes(len(MASKS)))
        self.fill_function = _MASK_SOURCE.start | self.is_arm
        self.argument_registers = self._core.arguments
        if self.is_arm:
            self.general_registers, self.saved_registers = ARM_REGISTERS[:15], ARM_REGISTERS[4:12]
        else:
            count = 16 if get_target(self._machine.target).is_embedded else 32
            self.general_registers = RV32_REGISTERS[1:count]
            self.saved_registers = tuple(filter(re.compile(r"s\d").match, self.general_registers))
        self.blank = self.save()

    def read(self, address: int, size: int) -> bytes:
        return self._machine.read(address, size)

    def read_if_mapped(self, address: int, size: int) -> bytes | None:
        try:
            return self.read(address, size)
        except EmulationError:
            return None

    def write(self, address: int, data: bytes) -> None:
        self._cpu.mem_write(address, data)

    def register(self, name: str) -> int:
        return self._machine.register(name)

    def set_register(self, name: str, value: int) -> None:
        self._machine.set_register(name, value)

    @property
    def status(self) -> int:
        return (self.register(self.argument_registers[0]) ^ 1 << 31) - (1 << 31)

    def save(self) -> Snapshot:
        stack, buffers = (self.read(area.start, len(area)) for area in (STACK, BUFFERS))
        pc, sp = self.register("pc"), self.register("sp")
        return Snapshot(self._cpu.context_save(), pc, sp, stack, buffers)

    def restore(self, snapshot: Snapshot) -> None:
        self._cpu.context_restore(snapshot.registers)
        self.write(STACK.start, snapshot.stack)
        self.write(BUFFERS.start, snapshot.buffers)

    def take_over(self, other: "Device") -> None:
        """Become like another device. A snapshot fits only the one that it was taken of."""
        flags = ["apsr" if self._is_cortex_m else "cpsr"] if self.is_arm else []
        for name in (*flags, *self.general_registers):
            self.set_register(name, other.register(name))
        for area in (STACK, BUFFERS):
            self.write(area.start, other.read(area.start, len(area)))

    def enter(self, function: int, arguments: Sequence[int]) -> int:
        """Set a call up, and give the address to run from."""
        for name, value in zip(self.argument_registers, arguments, strict=False):
            self.set_register(name, value)
        stacked = arguments[len(self.argument_registers) :]
        self.write(ENTRY_SP, struct.pack(f"<{len(stacked)}I", *stacked))
        self.set_register("sp", ENTRY_SP)
        is_thumb = self.elf.isa_at(function) == "thumb"
        self.set_register(self._core.link, self._machine.return_address | is_thumb)
        self.set_register("pc", function | is_thumb)
        return function

    def run(self, address: int, limit: int) -> End:
        """At most `limit` instructions, or up to the end of an IT block that has begun."""
        if address == self._machine.return_address:
            return End.RETURNED
        # Machine.run would describe each crash, and then translate all the code again.
        in_thumb = self._is_cortex_m or (self.is_arm and bool(self.register("cpsr") & _THUMB_STATE))
        try:
            self._cpu.emu_start(address | in_thumb, self._machine.return_address, 0, limit)
        except unicorn.UcError:
            return End.CRASHED
        return End.RETURNED if self.register("pc") == self._machine.return_address else End.RUNNING

    def go_on(self, limit: int) -> End:
        return self.run(self.register("pc"), limit)

    def watch_instructions(self, callback: Callable[[int, int], object], code: range) -> None:
        """Call `callback(address, size)` before each instruction in `code` that a limit counts."""
        self._watch(unicorn.UC_HOOK_CODE, callback, code)

    def watch_blocks(self, callback: Callable[[int, int], object], code: range) -> None:
        """The same, before each stretch of instructions without a branch."""
        self._watch(unicorn.UC_HOOK_BLOCK, callback, code)

    def _watch(self, kind: int, callback: Callable[[int, int], object], code: range) -> None:
        def hook(_cpu: Any, address: int, size: int, _data: None) -> None:
            callback(address, size)

        self._cpu.hook_add(kind, hook, None, code.start, code.stop - 1)

    def run_it_block_without(self, block: int, address: int, size: int) -> End:
        """Unicorn cannot stop inside an IT block, so the instruction is replaced for a moment."""
        original = self.read(address, size)
        self._patch(address, _THUMB_NOPS[size])
        end = self.run(block, 2)
        self._patch(address, original)
        return end

    def _patch(self, address: int, code: bytes) -> None:
        self.write(address, code)
        self._cpu.ctl_remove_cache(address, address + len(code))
