"""One emulated core with a program in its memory."""

import struct
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import unicorn

from mascon.binary.elf import Elf
from mascon.emulator.armv81m_extensions import effect_of
from mascon.emulator.cores import CORES
from mascon.emulator.encodings import refusal_for
from mascon.emulator.rv32_extensions import (
    STUB_BYTES,
    Rv32Extensions,
    can_use_stubs,
    is_stepped_over,
)
from mascon.errors import MasconError
from mascon.isa.armv81m import decode_armv81m
from mascon.isa.attributes import Attributes
from mascon.isa.disassembly import ARM_REGISTERS, size_of
from mascon.isa.rv32 import rv32_features
from mascon.targets import get_target

DEFAULT_LIMIT = 500_000_000
_PAGE = 0x1000
_TRANSLATION_BYTES = 32 << 20  # Unicorn would reserve a gigabyte.
_WORD = 0xFFFFFFFF
_FREE_MEMORY = 0x6000_0000  # Executable on a Cortex-M, and clear of its flash, RAM and devices.
_RISCV_ILLEGAL_INSTRUCTION = 2
_ARM_DATA_ABORT = 4
_NEON_ON = 1 << 30
_BAD_ACCESS = {
    unicorn.UC_MEM_READ_UNMAPPED: "read of unmapped memory",
    unicorn.UC_MEM_WRITE_UNMAPPED: "write to unmapped memory",
    unicorn.UC_MEM_FETCH_UNMAPPED: "jump to unmapped memory",
    unicorn.UC_MEM_WRITE_PROT: "write to read-only memory",
}

AccessCallback = Callable[[bool, int, int, int], object]


class EmulationError(MasconError):
    """The program faulted, or did not return."""


class U64(int):
    """An argument that is passed as a 64-bit integer."""


def _round_up(value: int, unit: int) -> int:
    return -(-value // unit) * unit


class _CheckedBus:
    """The loads and stores of instructions that run outside Unicorn, with its checks and hooks."""

    def __init__(self, cpu: Any) -> None:
        self._cpu = cpu
        self.watchers: dict[int, tuple[AccessCallback, range | None]] = {}

    def load(self, address: int, size: int) -> int:
        self._check(address, size, unicorn.UC_PROT_READ, "read of unmapped memory")
        value = int.from_bytes(self._cpu.mem_read(address, size), "little")
        self._report(False, address, size, value)
        return value

    def store(self, address: int, size: int, value: int) -> None:
        self._check(address, size, unicorn.UC_PROT_WRITE, "write to unmapped or read-only memory")
        value &= (1 << 8 * size) - 1
        self._report(True, address, size, value)
        self._cpu.mem_write(address, value.to_bytes(size, "little"))

    def _check(self, address: int, size: int, right: int, fault: str) -> None:
        for first, last, rights in self._cpu.mem_regions():
            if first <= address and address + size - 1 <= last and rights & right:
                return
        raise EmulationError(f"{fault} at {address:#x}")

    def _report(self, is_write: bool, address: int, size: int, value: int) -> None:
        for callback, within in list(self.watchers.values()):
            if within is None or address in within:
                callback(is_write, address, size, value)


class Machine:
    """An instruction that the target lacks is a fault. So is an unaligned access, where the target
    has none or with `strict_alignment`, which costs some speed.
    """

    def __init__(
        self,
        elf: Elf,
        target: str | None = None,
        *,
        heap_bytes: int = 4 << 20,
        stack_bytes: int = 64 << 10,
        strict_alignment: bool = False,
    ) -> None:
        self.elf = elf
        self.target = target or elf.target
        if self.target not in CORES:
            raise MasconError(f"cannot emulate {self.target}; choose from {', '.join(CORES)}")
        self._core = CORES[self.target]
        if self._core.arch != CORES[elf.target].arch:
            raise MasconError(f"{elf.path.name} is built for {elf.target}, not {self.target}")
        self.cpu: Any = unicorn.Uc(self._core.arch, self._core.mode)
        self.cpu.ctl_set_cpu_model(self._core.model)
        self.cpu.ctl_set_tcg_buffer_size(_TRANSLATION_BYTES)
        self._target = get_target(self.target)
        extensions = self._target.extensions
        if self.target == elf.target:
            extensions |= elf.extensions
        features = self._features = rv32_features(Attributes(self._target.bases[0], extensions))
        self._refusal = refusal_for(self._target, features)
        self._second_half: int | None = None
        if "neon" in self._target.extensions:
            self.cpu.reg_write(unicorn.arm_const.UC_ARM_REG_FPEXC, _NEON_ON)
        self._fault: str | None = None
        self._stopped = False
        self._load_program()
        self._stubs = range(0)
        if can_use_stubs(features):
            code_end = max((s.end for s in elf.segments if s.executable), default=0)
            self._stubs = self._map_free(STUB_BYTES, code_end)
        self._extension_hooks: dict[int, int] = {}
        self._bus = _CheckedBus(self.cpu)
        self._extensions = Rv32Extensions(self.cpu, self._bus, features, self._stubs)
        self.return_address = self._map_free(_PAGE).start
        self.stack = self._map_free(stack_bytes)
        self.heap = self._map_free(heap_bytes)
        self.free_all()
        self.bad_access_hook = self.cpu.hook_add(unicorn.UC_HOOK_MEM_INVALID, self._on_bad_access)
        if self._target.has_loops:
            self.cpu.hook_add(unicorn.UC_HOOK_INSN_INVALID, self._run_armv81m)
        self.cpu.hook_add(unicorn.UC_HOOK_INTR, self._on_exception)
        if strict_alignment or (self._target.is_baseline and self._target.unicorn != self.target):
            self.on_access(self._check_alignment)

    def allocate(self, content: bytes | int, *, misalign: int = 0) -> int:
        """The address of a copy of `content`, or of that many zeros: `misalign` past a multiple
        of 8."""
        data = bytes(content)
        address = _round_up(self._allocated, 8) + misalign
        if address + len(data) > self.heap.stop:
            raise MasconError(f"the emulator's {len(self.heap)} bytes of buffers are used up")
        self._allocated: int = address + max(len(data), 1)
        self.write(address, data)
        return address

    def free_all(self) -> None:
        self._allocated = self.heap.start

    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(self.cpu.mem_read(address, size)) if size else b""
        except unicorn.UcError as error:
            raise EmulationError(f"no {size} bytes of memory at {address:#x}") from error

    def write(self, address: int, data: bytes) -> None:
        try:
            self.cpu.mem_write(address, bytes(data))
        except unicorn.UcError as error:
            raise EmulationError(f"no {len(data)} bytes of memory at {address:#x}") from error

    def register(self, name: str) -> int:
        return int(self.cpu.reg_read(self._register_id(name)))

    def register_reader(self, names: Sequence[str]) -> Callable[[], Sequence[int]]:
        """A quicker way to read the same registers many times."""
        return partial(self.cpu.reg_read_batch, [self._register_id(name) for name in names])

    def set_register(self, name: str, value: int) -> None:
        self.cpu.reg_write(self._register_id(name), value & _WORD)

    def call(self, function: str | int, *arguments: int, limit: int = DEFAULT_LIMIT) -> int:
        """Call a symbol or address by the C calling convention, for an unsigned 32-bit result."""
        address = self.elf.symbol(function).address if isinstance(function, str) else function
        self._pass_arguments(arguments)
        self.set_register(self._core.link, self.return_address | self._thumb_bit(address))
        if not self.run(address, limit=limit) and not self._stopped:
            raise EmulationError(
                f"{self.elf.describe(address & ~1)} did not return within {limit:,} instructions"
            )
        return self.register(self._core.arguments[0])

    def call_signed(self, function: str | int, *arguments: int, limit: int = DEFAULT_LIMIT) -> int:
        word = self.call(function, *arguments, limit=limit)
        return int.from_bytes(word.to_bytes(4), signed=True)

    def call64(self, function: str | int, *arguments: int, limit: int = DEFAULT_LIMIT) -> int:
        low = self.call(function, *arguments, limit=limit)
        return low | self.register(self._core.arguments[1]) << 32

    def run(self, address: int, *, limit: int = DEFAULT_LIMIT) -> bool:
        """Run with the registers as they are. False if `stop` or the limit (0 for none, which is
        faster) came before `return_address`."""
        self._fault, self._stopped = None, False
        try:
            self.cpu.emu_start(address | self._thumb_bit(address), self.return_address, 0, limit)
        except unicorn.UcError as error:
            invalid = error.errno == unicorn.UC_ERR_INSN_INVALID
            self._fault = self._fault or ("invalid instruction" if invalid else str(error))
        here = self.register("pc")
        if self._fault:
            self._forget_translations()  # A refused instruction must be refused again.
            raise EmulationError(f"{self.target}: {self._fault}, near {self.elf.describe(here)}")
        return here == self.return_address

    def stop(self) -> None:
        """End the run, from inside a hook."""
        self._stopped = True
        self.cpu.emu_stop()

    def on_instruction(
        self, callback: Callable[[int, int], object], within: range | None = None
    ) -> int:
        """Call `callback(address, size)` before each instruction. Returns a handle."""
        hidden = self._stubs

        def hook(_cpu: Any, address: int, size: int, _data: None) -> None:
            if address not in hidden:
                callback(address, size)

        return self._add_hook(unicorn.UC_HOOK_CODE, hook, within)

    def on_access(self, callback: AccessCallback, within: range | None = None) -> int:
        """Call `callback(is_write, address, size, value)` before each load and store."""

        def hook(cpu: Any, kind: int, address: int, size: int, value: int, _data: None) -> None:
            is_write = kind == unicorn.UC_MEM_WRITE
            if not is_write:
                try:
                    value = int.from_bytes(cpu.mem_read(address, size), "little")
                except unicorn.UcError:
                    return  # The access itself faults next.
            callback(is_write, address, size, value & ((1 << 8 * size) - 1))

        handle = self._add_hook(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, hook, within)
        self._bus.watchers[handle] = callback, within
        return handle

    def remove_hook(self, handle: int) -> None:
        self.cpu.hook_del(handle)
        self._bus.watchers.pop(handle, None)
        self._forget_translations()

    def host_function(self, function: Callable[..., int | None], arguments: int) -> int:
        """A C function pointer that calls `function` with that many word arguments."""
        names = self._core.arguments[:arguments]
        address = self._map_free(_PAGE).start
        if self._target.is_cortex_m:
            plain_return, pointer = 0x4770, address | 1  # bx lr
        elif self._target.is_riscv:
            plain_return, pointer = 0x8067, address  # ret
        else:
            plain_return, pointer = 0xE12FFF1E, address  # bx lr
        self.write(address, struct.pack("<I", plain_return))

        def hook(_address: int, _size: int) -> None:
            result = function(*map(self.register, names))
            self.set_register(self._core.arguments[0], result or 0)

        self.on_instruction(hook, range(address, address + 1))
        return pointer

    def _add_hook(self, kind: int, hook: Callable[..., None], within: range | None) -> int:
        # Hooks run in the order of their adding, and the caller's must see an instruction before
        # it is carried out. These are added again when their code is translated again.
        while self._extension_hooks:
            self.cpu.hook_del(self._extension_hooks.popitem()[1])
        begin, end = (1, 0) if within is None else (within.start, within.stop - 1)
        handle = self.cpu.hook_add(kind, hook, None, begin, end)
        self._forget_translations()
        return int(handle)

    def _forget_translations(self) -> None:
        # Hooks are compiled into translated code. A full flush would touch the whole code buffer.
        for segment in self.elf.segments:
            if segment.executable:
                self.cpu.ctl_remove_cache(segment.address, segment.end)

    def _register_id(self, name: str) -> int:
        if name not in self._core.registers:
            raise MasconError(f"{self.target} has no register {name!r}")
        return self._core.registers[name]

    def _thumb_bit(self, address: int) -> int:
        is_thumb = self._target.is_cortex_m or self.elf.isa_at(address) == "thumb"
        return 1 if is_thumb else 0

    def _pass_arguments(self, arguments: Sequence[int]) -> None:
        names = self._core.arguments
        words: list[int] = []
        for argument in arguments:
            if isinstance(argument, U64):
                if len(words) < len(names):
                    aligned = self._core.pairs_are_aligned
                else:
                    aligned = self._core.stacked_pairs_are_aligned
                if len(words) % 2 and aligned:
                    words.append(0)
                words += [argument & _WORD, argument >> 32 & _WORD]
            elif -(1 << 31) <= argument <= _WORD:
                words.append(argument & _WORD)
            else:
                raise MasconError(f"the argument {argument:#x} needs 64 bits; pass it as U64")
        for name, word in zip(names, words, strict=False):
            self.set_register(name, word)
        spilled = words[len(names) :]
        stack_pointer = self.stack.stop - _round_up(4 * len(spilled), 16)
        self.write(stack_pointer, struct.pack(f"<{len(spilled)}I", *spilled))
        self.set_register("sp", stack_pointer)

    def _load_program(self) -> None:
        spans: list[list[int]] = []
        for segment in sorted(self.elf.segments, key=lambda segment: segment.address):
            start, end = segment.address & -_PAGE, _round_up(segment.end, _PAGE)
            if spans and start < spans[-1][1]:
                spans[-1][1:] = max(end, spans[-1][1]), segment.writable or spans[-1][2]
            else:
                spans.append([start, end, segment.writable])
        # Code that is not executable is shown to `_on_fetch`, once, as it is translated.
        allowed = unicorn.UC_PROT_READ | (0 if self._refusal else unicorn.UC_PROT_EXEC)
        for start, end, writable in spans:
            rights = allowed | unicorn.UC_PROT_WRITE if writable else allowed
            self.cpu.mem_map(start, end - start, rights)
        for segment in self.elf.segments:
            self.write(segment.address, segment.data)
        if pointer := self.elf.symbols.get("__global_pointer$"):
            self.set_register("gp", pointer.address)

    def _map_free(self, size: int, after: int = _FREE_MEMORY) -> range:
        """Map fresh memory between unmapped pages, so that running off either end faults."""
        size = _round_up(size, _PAGE)
        address = _round_up(after, _PAGE) + _PAGE
        for first, last, _ in sorted(self.cpu.mem_regions()):
            if first < address + size + _PAGE and address - _PAGE <= last:
                address = last + 1 + _PAGE
        self.cpu.mem_map(address, size)
        return range(address, address + size)

    def _fail(self, reason: str) -> None:
        self._fault = self._fault or reason
        self.cpu.emu_stop()

    def _check_alignment(self, is_write: bool, address: int, size: int, _value: int) -> None:
        if address % min(size, 4):
            self._fail(f"unaligned {size}-byte {'write' if is_write else 'read'} at {address:#x}")

    def _on_bad_access(self, _cpu: Any, kind: int, address: int, *_: object) -> bool:
        if kind == unicorn.UC_MEM_FETCH_PROT:
            self._on_fetch(address)
            return True
        overflow = self.stack.start - _PAGE <= address < self.stack.start
        what = "stack overflow" if overflow else _BAD_ACCESS.get(kind, "forbidden access")
        self._fault = self._fault or f"{what} at {address:#x}"
        return False

    def _on_fetch(self, address: int) -> None:
        if self._refusal is None or address == self._second_half:
            self._second_half = None
            return
        word, size = self._fetch(address)
        if size == 4:
            self._second_half = address + 2
        if reason := self._refusal(address, word):
            self._fail(f"{reason} at {address:#x}")
        elif self._target.is_riscv and is_stepped_over(word, self._features):
            self._intercept(address)

    def _intercept(self, address: int) -> None:
        def hook(_cpu: Any, at: int, _size: int, _data: None) -> None:
            self._run_rv32_extension(at)

        if address not in self._extension_hooks:
            handle = self.cpu.hook_add(unicorn.UC_HOOK_CODE, hook, None, address, address)
            self._extension_hooks[address] = handle

    def _fetch(self, address: int) -> tuple[int, int]:
        """The RV32 or Thumb instruction there, as a little-endian word, and its size."""
        first = int.from_bytes(self.read(address, 2), "little")
        size = size_of("rv32" if self._target.is_riscv else "thumb", first)
        return int.from_bytes(self.read(address, size), "little"), size

    def _run_armv81m(self, _cpu: Any, _data: None) -> bool:
        address = self.register("pc")
        if (found := decode_armv81m(self.read(address, 4))) is None:
            return False
        value, distance = effect_of(
            found, lambda number: self.register(ARM_REGISTERS[number]), self.register("apsr")
        )
        if found.rd is not None and value is not None:
            self.set_register(ARM_REGISTERS[found.rd], value)
        self.set_register("pc", address + 4 + distance | 1)
        return True

    def _on_exception(self, _cpu: Any, number: int, _data: None) -> None:
        if self._core.arch == unicorn.UC_ARCH_ARM:
            self._fail("unaligned access" if number == _ARM_DATA_ABORT else f"exception {number}")
        elif number != _RISCV_ILLEGAL_INSTRUCTION:
            self._fail(f"exception {number}")
        else:
            self._run_rv32_extension(self.register("pc") - 4)

    def _run_rv32_extension(self, address: int) -> None:
        try:
            if not self._extensions.execute(address, self._fetch(address)[0]):
                self._fail("invalid instruction")
        except EmulationError as error:
            self._fail(str(error))
