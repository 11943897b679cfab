"""A linked 32-bit ARM or RISC-V program: its memory image, symbols and source lines."""

import difflib
import hashlib
import io
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

from mascon.binary.source_lines import Row, SourceLine, read_lines
from mascon.errors import MasconError
from mascon.isa.attributes import Attributes, read_attributes
from mascon.isa.disassembly import Instruction, Isa, decode
from mascon.targets import get_target, target_of

MAX_IMAGE_BYTES = 256 << 20
_EXECUTE, _WRITE = 1, 2
_SECTION_WRITE, _SECTION_ALLOCATED, _SECTION_THREAD_LOCAL = 0x1, 0x2, 0x400
# Only a dynamic linker writes these, and a fixed-address program has none.
_RELOCATED_ONLY = re.compile(r"\.(got|data\.rel\.ro)(\..*)?")
_NO_PROFILE = ("armv4t", "armv5t", "armv6", "armv6t2", "armv7")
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


class Symbols(Mapping[str, Symbol]):
    """Symbols by name. Several files may each have a local symbol of one name: that name is `in`
    the table, but asking for it is an error, and iteration leaves it out."""

    def __init__(self, program: str, symbols: Iterable[Symbol]) -> None:
        self._program = program
        self._named: dict[str, dict[int, Symbol]] = {}
        for symbol in sorted(symbols, key=lambda symbol: symbol.size):
            self._named.setdefault(symbol.name, {})[symbol.address] = symbol

    def __getitem__(self, name: str) -> Symbol:
        first, *others = self._named[name].values()
        if others:
            places = ", ".join(f"{address:#x}" for address in sorted(self._named[name]))
            raise MasconError(
                f"{self._program} has {1 + len(others)} symbols named {name}, at {places}; "
                "give the address, or rename one"
            )
        return first

    def __contains__(self, name: object) -> bool:
        return name in self._named

    def __iter__(self) -> Iterator[str]:
        return (name for name, found in self._named.items() if len(found) == 1)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Elf:
    """`attributes` say what the code was built for, and `target` is the target that they match.
    `isa` is that of the entry point. `all_symbols` is sorted by address.

    A `target` that is given must agree with the attributes. It settles what they leave open, as
    between a Cortex-M4 and a Cortex-M7, and stands in for them where they match no target.
    """

    def __init__(self, path: str | Path, target: str | None = None) -> None:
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
            spans = sorted((segment.address, segment.end) for segment in self.segments)
            if any(second[0] < first[1] for first, second in pairwise(spans)):
                raise MasconError(f"{self.path} has overlays: segments that share addresses")
            self._read_symbols()
            self._read_target(target)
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
        return sorted({symbol.address for symbol in self.all_symbols if symbol.name == name})

    def symbol_at(self, address: int) -> Symbol | None:
        """The function or object that holds `address`, else the nearest label before it."""
        index = bisect_right(self.all_symbols, address, key=lambda symbol: symbol.address)
        for earlier in reversed(range(index)):
            symbol = self.all_symbols[earlier]
            if address < symbol.address + symbol.size:
                return symbol
        nearest = self.all_symbols[index - 1] if index else None
        return nearest if nearest and not nearest.size and self._segment_at(address) else None

    def describe(self, address: int) -> str:
        """For example `permute+0x1c (permute.S:40)`."""
        symbol, line = self.symbol_at(address), self.line_at(address)
        place = f"{symbol.name}+{address - symbol.address:#x}" if symbol else f"{address:#010x}"
        return f"{place} ({line})" if line else place

    def read(self, address: int, size: int) -> bytes:
        segment = self._segment_at(address)
        if segment is None or address + size > segment.end:
            raise MasconError(f"{self.path.name} holds no {size} bytes at {address:#x}")
        offset = address - segment.address
        return segment.data[offset : offset + size]

    def isa_at(self, address: int) -> Isa:
        if self.attributes.base.startswith("rv32"):
            return "rv32"
        index = bisect_right(self._modes, address, key=lambda mode: mode[0])
        if self.attributes.profile == "M":
            return "thumb"
        if index:
            return self._modes[index - 1][1]
        return "thumb" if self._file["e_entry"] & 1 else "arm"

    def is_data(self, address: int) -> bool:
        """Whether a `$d` mapping symbol marks this address, as in a literal pool."""
        index = bisect_right(self._data_marks, address, key=lambda mark: mark[0])
        return index > 0 and self._data_marks[index - 1][1]

    def instruction_at(self, address: int) -> Instruction:
        if address not in self._instructions:
            segment = self._segment_at(address)
            offset = address - segment.address if segment else 0
            code = segment.data[offset : offset + 4] if segment else b""
            found = decode(self.isa_at(address), code, address, self.extensions)
            if found is None:
                raise MasconError(f"no valid instruction at {self.describe(address)}")
            self._instructions[address] = found
        return self._instructions[address]

    def line_at(self, address: int) -> SourceLine | None:
        """None for code that was built without `-g`."""
        index = bisect_right(self._lines, address, key=lambda row: row[0])
        return self._lines[index - 1][1] if index else None

    @property
    def extensions(self) -> frozenset[str]:
        """The extensions that the code was built for, such as `m` and `zbb`."""
        return self.attributes.extensions

    @cached_property
    def variables(self) -> tuple[range, ...]:
        """The addresses whose content the file does not fix: all that is writable or not loaded,
        but for the functions there."""
        found = []
        for _, area in self._writable:
            start = area.start
            for function in self._functions_in(area):
                found.append(range(start, function.address))
                start = max(start, function.address + function.size)
            found.append(range(start, area.stop))
        # A variable may lie within the size of a function that was written in assembly.
        found += [
            range(symbol.address, symbol.address + symbol.size)
            for symbol in self.all_symbols
            if not symbol.is_function
            and any(symbol.address in area for _, area in self._writable)
            and not any(symbol.address in area for area in found)
        ]
        return tuple(sorted(filter(None, found), key=lambda area: area.start))

    @cached_property
    def assumptions(self) -> tuple[str, ...]:
        """What `variables` and `attributes` take on trust in this file, for a report."""
        return (
            *self._assumed,
            *(
                f"the functions in the writable section {name} are not rewritten"
                for name, area in self._writable
                if self._functions_in(area)
            ),
            *(
                f"{section.name} keeps the values that it was linked with"
                for section in self._file.iter_sections()
                if _RELOCATED_ONLY.fullmatch(section.name) and section["sh_size"]
            ),
        )

    def section(self, name: str) -> bytes | None:
        """The content of a section, loaded or not."""
        found = self._file.get_section_by_name(name)
        return None if found is None else bytes(found.data())

    @cached_property
    def _writable(self) -> list[tuple[str, range]]:
        found = []
        for section in self._file.iter_sections():
            flags, start = section["sh_flags"], section["sh_addr"]
            is_empty = section["sh_type"] == "SHT_NOBITS"
            if (
                flags & _SECTION_ALLOCATED
                and (flags & _SECTION_WRITE or is_empty)
                and not (flags & _SECTION_THREAD_LOCAL and is_empty)  # It takes no addresses.
                and not _RELOCATED_ONLY.fullmatch(section.name)
            ):
                stop = start + section["sh_size"]
                parts = (range(max(start, s.address), min(stop, s.end)) for s in self.segments)
                found += [(section.name, part) for part in parts if part]
        return found

    def _functions_in(self, area: range) -> list[Symbol]:
        return [s for s in self.all_symbols if s.is_function and s.size and s.address in area]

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
        named: list[Symbol] = []
        found: list[Symbol] = []
        modes: dict[int, Isa] = {}
        is_data: dict[int, bool] = {}
        for table in self._file.iter_sections("SHT_SYMTAB"):
            for entry in table.iter_symbols():
                name, kind, value = entry.name, entry["st_info"]["type"], entry["st_value"]
                if not name or kind == "STT_FILE" or entry["st_shndx"] == "SHN_UNDEF":
                    continue
                if name.partition(".")[0] in ("$a", "$t"):
                    modes[value] = "arm" if name[1] == "a" else "thumb"
                if name.startswith("$"):
                    if name[1:2] in ("a", "t", "x", "d"):
                        is_data[value] = name[1] == "d" and is_data.get(value, True)
                    continue
                is_function = kind == "STT_FUNC"
                address = value & ~1 if is_function else value
                named.append(Symbol(name, address, entry["st_size"], is_function))
                if entry["st_shndx"] != "SHN_ABS" and not name.startswith(".L"):
                    found.append(named[-1])
        self.symbols = Symbols(self.path.name, named)
        self.all_symbols = sorted(found, key=lambda symbol: symbol.address)
        # Not every assembler marks where RISC-V code starts again.
        is_data |= {symbol.address: False for symbol in found if symbol.is_function}
        self._data_marks = sorted(is_data.items())
        self._modes = sorted(modes.items())

    def _read_target(self, given: str | None) -> None:
        try:
            attributes = read_attributes(self._file)
        except MasconError as error:
            raise MasconError(f"{self.path}: {error}") from error
        found = target_of(attributes) if attributes else None
        target = get_target(given) if given else found
        if target is None:
            if attributes and attributes.base not in _NO_PROFILE:
                raise MasconError(f"{self.path} is built for {attributes}, which is no target")
            raise MasconError(f"{self.path} does not say which core it is for; give --target")
        self._assumed: list[str] = []
        # An assembler that was told of no core names the oldest base that has the instructions.
        if attributes is None or (target != found and attributes.base in _NO_PROFILE):
            if not target.bases or target.is_riscv != (self._file["e_machine"] == "EM_RISCV"):
                raise MasconError(f"{self.path.name} is not built for {target.name}")
            attributes = Attributes(target.bases[0], target.extensions)
            self._assumed.append(f"the code is for {target.name}: the file does not say")
        elif found is None or attributes.base not in target.bases or target.isa != found.isa:
            built_for = found.name if found else attributes
            raise MasconError(f"{self.path.name} is built for {built_for}, not for {target.name}")
        self.attributes, self.target = attributes, target.name

    @cached_property
    def _lines(self) -> list[Row]:
        return read_lines(self._file, self._is_live_code)

    def _is_live_code(self, address: int) -> bool:
        segment = self._segment_at(address)
        return segment is not None and segment.executable
