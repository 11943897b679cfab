"""Instructions as a report shows them."""

from collections.abc import Iterable
from contextlib import suppress

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.result import InstructionSite

_CONTEXT_BYTES = 48


class Listing:
    def __init__(self, elf: Elf, entry: int) -> None:
        self._elf = elf
        self._entry = entry

    def site(self, address: int) -> InstructionSite:
        symbol, line = self._elf.symbol_at(address), self._elf.line_at(address)
        try:
            text = self._elf.instruction_at(address).text
        except MasconError:
            text = "(no instruction)"
        file, number = (line.file, line.line) if line else (None, None)
        return InstructionSite(
            address, address - self._entry, text, symbol.name if symbol else "", file, number
        )

    def around(self, addresses: Iterable[int]) -> tuple[InstructionSite, ...]:
        """These instructions and their neighbours, in the order of memory."""
        shown = set()
        for address in set(addresses):
            shown.add(address)
            # Only a walk from a known start finds the boundaries of instructions.
            symbol = self._elf.symbol_at(address)
            at = symbol.address if symbol else address
            end = address + _CONTEXT_BYTES
            if symbol and symbol.size:
                end = min(end, symbol.address + symbol.size)
            with suppress(MasconError):
                while at < end:
                    size = self._elf.instruction_at(at).size
                    if at >= address - _CONTEXT_BYTES:
                        shown.add(at)
                    at += size
        return tuple(map(self.site, sorted(shown)))
