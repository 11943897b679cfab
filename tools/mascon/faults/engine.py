"""One instance of Unicorn, which works on the state of a device."""

import ctypes
from collections.abc import Callable
from random import Random
from typing import Any

import unicorn
from unicorn import arm_const, riscv_const
from unicorn.unicorn_py3.unicorn import uclib

from mascon.binary.elf import Elf
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.faults._runner import Runner
from mascon.faults.memory import (
    BUFFERS,
    IN_BUFFERS,
    IN_STACK,
    MASK_SOURCE,
    MASKS,
    RV32_FILL,
    STACK,
    THUMB_FILL,
)
from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.targets import get_target

_NATIVE_EXTENSIONS = {"i", "e", "m", "a", "c", "zmmul", "zicsr", "zifencei"}


def is_native(elf: Elf) -> bool:
    """Whether the machine need not look for extensions that Unicorn lacks."""
    return elf.isa != "rv32" or elf.extensions <= _NATIVE_EXTENSIONS


def kept_registers(elf: Elf) -> dict[str, int]:
    """Unicorn's numbers for the registers that a call may keep a value in, in an order in which
    they can be written. Compilers also park integers in floating-point registers."""
    if elf.isa == "rv32":
        floats = [f"f{number}" for number in range(32) if "f" in elf.extensions]
        names = ["pc", "mstatus", *RV32_REGISTERS[1:], *floats]
        return {name: getattr(riscv_const, f"UC_RISCV_REG_{name.upper()}") for name in names}
    is_cortex_m = get_target(elf.target).is_cortex_m
    special = ["apsr", "primask"] if is_cortex_m else ["cpsr"]
    floats = [f"d{number}" for number in range(16 if is_cortex_m else 32)]
    names = ["pc", *special, *ARM_REGISTERS[:15], *floats]
    return {name: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in names}


def _unicorn_function(name: str) -> int | None:
    return ctypes.cast(getattr(uclib, name), ctypes.c_void_p).value


class Engine:
    """Whatever watches or counts instructions is compiled into the code that an instance runs, so
    each kind of run has its own."""

    def __init__(self, elf: Elf, state: bytearray) -> None:
        self.machine = Machine(elf, heap_bytes=1, stack_bytes=1)
        cpu = self.machine.cpu
        # The hook by which the machine inspects code would slow down each store.
        if is_native(elf):
            self.machine.remove_hook(self.machine.bad_access_hook)
        for first, last, allowed in list(cpu.mem_regions()):
            if any(first < each.end and each.address <= last for each in elf.segments):
                allowed &= ~unicorn.UC_PROT_WRITE
                allowed |= unicorn.UC_PROT_EXEC if is_native(elf) else 0
                cpu.mem_protect(first, last + 1 - first, allowed)
        base = ctypes.addressof(ctypes.c_char.from_buffer(state))
        try:
            for area, place in ((STACK, IN_STACK), (BUFFERS, IN_BUFFERS)):
                allowed = unicorn.UC_PROT_ALL ^ unicorn.UC_PROT_EXEC
                cpu.mem_map_ptr(area.start, len(area), allowed, base + place.start)
            allowed = unicorn.UC_PROT_ALL ^ unicorn.UC_PROT_WRITE
            cpu.mem_map(MASK_SOURCE.start, len(MASK_SOURCE), allowed)
        except unicorn.UcError:
            raise MasconError(f"{elf.path.name} lies where the campaign keeps its data") from None
        cpu.mem_write(MASK_SOURCE.start, RV32_FILL if elf.isa == "rv32" else THUMB_FILL)
        cpu.mem_write(MASKS.start, Random(0).randbytes(len(MASKS)))
        cpu.ctl_set_tlb_mode(unicorn.UC_TLB_VIRTUAL)
        # The runner holds only the addresses of these.
        self._state, self._reset = state, cpu.context_save()
        self.runner = Runner(
            _unicorn_function,
            cpu._uch.value,
            self._reset.context.value,
            list(kept_registers(elf).values()),
            base + IN_BUFFERS.stop,
            self.machine.return_address,
            STACK,
        )

    def watch_instructions(self, callback: Callable[[int, int], object], code: range) -> None:
        """Call `callback(address, size)` before each instruction in `code` that is a step."""
        self._watch(unicorn.UC_HOOK_CODE, callback, code)

    def watch_blocks(self, callback: Callable[[int, int], object], code: range) -> None:
        """The same, before each stretch of instructions without a branch."""
        self._watch(unicorn.UC_HOOK_BLOCK, callback, code)

    def _watch(self, kind: int, callback: Callable[[int, int], object], code: range) -> None:
        def hook(_cpu: Any, address: int, size: int, _data: None) -> None:
            callback(address, size)

        self.machine.cpu.hook_add(kind, hook, None, code.start, code.stop - 1)

    def patch(self, address: int, code: bytes) -> None:
        self.machine.write(address, code)
        self.machine.cpu.ctl_remove_cache(address, address + len(code))
