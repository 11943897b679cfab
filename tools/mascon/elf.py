"""A linked 32-bit ARM or RISC-V program: its memory image, symbols and source lines."""

import difflib
import hashlib
import io
import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

from mascon.disassembly import Instruction, Isa, decode
from mascon.errors import MasconError

MAX_IMAGE_BYTES = 256 << 20
_EXECUTE, _WRITE = 1, 2
# Of a section's flags: writable, allocated, executable and thread-local.
_SECTION_KIND, _WRITABLE_DATA = 0x407, 0x003
_Reader: Any = ELFFile


@dataclass(frozen=True)
class Segment:
    """`data` includes the zeroed tail. `load_address` is where its first `stored` bytes are kept
    until start-up code copies them."""

    address: int
    data: bytes
    writable: bool
    executable: bool
    load_address: int
    stored: int

    @property
    def end(self) -> int:
        return self.address + len(self.data)


@dataclass(frozen=True)
class Symbol:
    """`address` never has the Thumb bit."""

    name: str
    address: int
    size: int
    is_function: bool


@dataclass(frozen=True)
class SourceLine:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{posixpath.basename(self.file)}:{self.line}"


class Elf:
    """`isa` is that of the entry point; `target` is the nearest of the library's targets."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        if not self.path.is_file():
            raise MasconError(f"{self.path}: no such file")
        if self.path.stat().st_size > MAX_IMAGE_BYTES:
            raise MasconError(f"{self.path} is larger than {MAX_IMAGE_BYTES >> 20} MB")
        content = self.path.read_bytes()
        if not content.startswith(b"\x7fELF"):
            raise MasconError(f"{self.path} is not an ELF file")
        self.sha256 = hashlib.sha256(content).hexdigest()
        try:
            self._file = _Reader(io.BytesIO(content))
            self._check_kind()
            self.segments = tuple(self._read_segments())
            self._read_symbols()
            self.target = self._read_target()
        except MasconError:
            raise
        except Exception as error:  # pyelftools has no one error type for damaged input.
            raise MasconError(f"{self.path} is a damaged ELF file: {error}") from error
        self.entry: int = self._file["e_entry"] & ~1
        self.isa = self.isa_at(self.entry)
        self._instructions: dict[int, Instruction] = {}

    def symbol(self, name: str) -> Symbol:
        if name not in self.symbols:
            near = difflib.get_close_matches(name, self.symbols, 1)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise MasconError(f"{self.path.name} has no symbol {name!r}{hint}")
        return self.symbols[name]

    def addresses_of(self, name: str) -> list[int]:
        """More than one if several files have a local symbol of this name."""
        return sorted({symbol.address for symbol in self._by_address if symbol.name == name})

    def symbol_at(self, address: int) -> Symbol | None:
        """The function or object that holds `address`, else the nearest label before it."""
        index = bisect_right(self._by_address, address, key=lambda symbol: symbol.address)
        before = self._by_address[:index][::-1]
        for symbol in before:
            if address < symbol.address + symbol.size:
                return symbol
        return before[0] if before and not before[0].size and self._segment_at(address) else None

    def describe(self, address: int) -> str:
        """For example `permute+0x1c (permute.S:40)`."""
        symbol, line = self.symbol_at(address), self.line_at(address)
        place = f"{symbol.name}+{address - symbol.address:#x}" if symbol else f"{address:#010x}"
        return f"{place} ({line})" if line else place

    def read(self, address: int, size: int) -> bytes:
        segment = self._segment_at(address)
        if segment is None or address + size > segment.end:
            raise MasconError(f"{self.path.name} holds no {size} bytes at {address:#x}")
        return segment.data[address - segment.address :][:size]

    def isa_at(self, address: int) -> Isa:
        if self.target.startswith("rv32"):
            return "rv32"
        index = bisect_right(self._modes, address, key=lambda mode: mode[0])
        if index:
            return self._modes[index - 1][1]
        return "arm" if self.target == "armv6" else "thumb"

    def instruction_at(self, address: int) -> Instruction:
        if address not in self._instructions:
            segment = self._segment_at(address)
            offset = address - segment.address if segment else 0
            code = segment.data[offset : offset + 4] if segment else b""
            found = decode(self.isa_at(address), code, address) if code else None
            if found is None:
                raise MasconError(f"no valid instruction at {self.describe(address)}")
            self._instructions[address] = found
        return self._instructions[address]

    def line_at(self, address: int) -> SourceLine | None:
        """None for code that was built without `-g`."""
        index = bisect_right(self._lines, address, key=lambda row: row[0])
        return self._lines[index - 1][1] if index else None

    @cached_property
    def extensions(self) -> frozenset[str]:
        """The RISC-V extensions that the code was built for, such as `m` and `zbb`."""
        section = self._file.get_section_by_name(".riscv.attributes")
        found = re.findall(rb"_([a-z]+)\d+p\d+", section.data() if section else b"")
        return frozenset(name.decode() for name in found)

    @cached_property
    def variables(self) -> tuple[range, ...]:
        """The addresses of the data that a program may have changed since it was loaded."""
        return tuple(
            range(section["sh_addr"], section["sh_addr"] + section["sh_size"])
            for section in self._file.iter_sections()
            if section["sh_flags"] & _SECTION_KIND == _WRITABLE_DATA
            and not section.name.startswith((".got", ".data.rel.ro"))
            and section["sh_size"]
            and self._segment_at(section["sh_addr"])
        )

    def _segment_at(self, address: int) -> Segment | None:
        return next((s for s in self.segments if s.address <= address < s.end), None)

    def _check_kind(self) -> None:
        machine = self._file["e_machine"]
        if machine not in ("EM_ARM", "EM_RISCV") or self._file.elfclass != 32:
            kind = f"{self._file.elfclass}-bit {self._file.get_machine_arch()}"
            raise MasconError(f"{self.path} is for {kind}; only 32-bit ARM and RISC-V are read")
        if not self._file.little_endian:
            raise MasconError(f"{self.path} is big-endian; only little-endian code is read")
        if self._file["e_type"] != "ET_EXEC":
            raise MasconError(f"{self.path} is not a linked, fixed-address program; link it first")

    def _read_segments(self) -> Iterator[Segment]:
        total = 0
        for segment in self._file.iter_segments("PT_LOAD"):
            size, stored, flags = segment["p_memsz"], segment["p_filesz"], segment["p_flags"]
            total += size
            if total > MAX_IMAGE_BYTES or segment["p_vaddr"] + size > 1 << 32:
                raise MasconError(f"{self.path} needs over {MAX_IMAGE_BYTES >> 20} MB of memory")
            if stored > size or len(data := segment.data()) != stored:
                raise MasconError(f"{self.path} is truncated")
            if size:
                yield Segment(
                    segment["p_vaddr"],
                    data.ljust(size, b"\0"),
                    bool(flags & _WRITE),
                    bool(flags & _EXECUTE),
                    segment["p_paddr"],
                    stored,
                )
        if not total:
            raise MasconError(f"{self.path} holds no code or data")

    def _read_symbols(self) -> None:
        self.symbols: dict[str, Symbol] = {}
        found: list[Symbol] = []
        modes: dict[int, Isa] = {}
        # Local symbols come first in the table, so a global of the same name wins.
        for table in self._file.iter_sections("SHT_SYMTAB"):
            for entry in table.iter_symbols():
                name, kind, value = entry.name, entry["st_info"]["type"], entry["st_value"]
                if not name or kind == "STT_FILE" or entry["st_shndx"] == "SHN_UNDEF":
                    continue
                if name[:2] in ("$a", "$t"):
                    modes[value] = "arm" if name[1] == "a" else "thumb"
                if name.startswith("$"):
                    continue
                is_function = kind == "STT_FUNC"
                address = value & ~1 if is_function else value
                self.symbols[name] = Symbol(name, address, entry["st_size"], is_function)
                if entry["st_shndx"] != "SHN_ABS" and not name.startswith(".L"):
                    found.append(self.symbols[name])
        self._by_address = sorted(found, key=lambda symbol: symbol.address)
        self._modes = sorted(modes.items())

    def _read_target(self) -> str:
        if self._file["e_machine"] == "EM_RISCV":
            section = self._file.get_section_by_name(".riscv.attributes")
            return "rv32zbb" if section and b"_zbb" in section.data() else "rv32i"
        tags = {
            attribute.tag: attribute.value
            for section in self._file.iter_sections("SHT_ARM_ATTRIBUTES")
            for vendor in section.iter_subsections("aeabi")
            for scope in vendor.iter_subsubsections()
            for attribute in scope.iter_attributes()
        }
        if tags.get("TAG_CPU_ARCH") in (11, 12):  # v6-M and v6S-M
            return "cortex-m0"
        if tags.get("TAG_CPU_ARCH_PROFILE") == ord("M"):
            return "cortex-m4"
        modes = {mode for _, mode in self._modes}
        return "cortex-m4" if modes == {"thumb"} or self._file["e_entry"] & 1 else "armv6"

    @cached_property
    def _lines(self) -> list[tuple[int, SourceLine | None]]:
        try:
            rows = list(self._read_lines())
        except Exception:  # Lines only annotate reports, so odd debug data is not fatal.
            return []
        return sorted(rows, key=lambda row: (row[0], row[1] is not None))

    def _read_lines(self) -> Iterator[tuple[int, SourceLine | None]]:
        dwarf = self._file.get_dwarf_info(follow_links=False)
        for unit in dwarf.iter_CUs():
            program = dwarf.line_program_for_CU(unit)
            if program is None:
                continue
            states = [entry.state for entry in program.get_entries() if entry.state]
            files = _source_files(program)
            sequence: list[Any] = []
            for state in states:
                if not state.end_sequence:
                    sequence.append(state)
                    continue
                # The linker moves the rows of discarded code to address 0.
                if sequence and self._is_live_code(sequence[0].address):
                    for row in sequence:
                        if row.address < state.address:
                            yield row.address, SourceLine(files[row.file], row.line)
                    yield state.address, None
                sequence = []

    def _is_live_code(self, address: int) -> bool:
        segment = self._segment_at(address)
        return segment is not None and segment.executable


def _source_files(program: Any) -> dict[int, str]:
    first = 0 if program["version"] >= 5 else 1
    folders = dict(enumerate(program["include_directory"], first))
    return {
        index: posixpath.join(folders.get(entry.dir_index, b""), entry.name).decode(
            errors="replace"
        )
        for index, entry in enumerate(program["file_entry"], first)
    }
