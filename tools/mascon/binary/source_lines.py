"""Which line of source each address of a program comes from, by its DWARF data."""

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class SourceLine:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{posixpath.basename(self.file)}:{self.line}"


Row = tuple[int, SourceLine | None]


def read_lines(file: Any, is_code: Callable[[int], bool]) -> list[Row]:
    """Rows by ascending address; each holds until the next."""
    try:
        rows = list(_rows(file.get_dwarf_info(follow_links=False), is_code))
    except Exception:  # Lines only annotate reports, so odd debug data is not fatal.
        return []
    return sorted(rows, key=lambda row: (row[0], row[1] is not None))


def _rows(dwarf: Any, is_code: Callable[[int], bool]) -> Iterator[Row]:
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
            if sequence and is_code(sequence[0].address):
                for row in sequence:
                    if row.address < state.address:
                        yield row.address, SourceLine(files[row.file], row.line)
                yield state.address, None
            sequence = []


def _source_files(program: Any) -> dict[int, str]:
    first = 0 if program["version"] >= 5 else 1
    folders = dict(enumerate(program["include_directory"], first))
    return {
        index: posixpath.join(folders.get(entry.dir_index, b""), entry.name).decode(
            errors="replace"
        )
        for index, entry in enumerate(program["file_entry"], first)
    }
