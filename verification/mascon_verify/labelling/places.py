"""Where a labelled value lies: a register, or bytes of memory."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from mascon.binary.elf import Elf, Symbol
from mascon.errors import MasconError
from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS

MAX_PLACE_BYTES = 1 << 16

_NUMBER = r"0[xX][0-9a-fA-F]{1,8}|[0-9]{1,10}"
_PLACE = re.compile(
    rf"(?P<star>\*)?(?P<mark>[%@])?(?P<base>[A-Za-z_.$][\w.$]*|{_NUMBER})"
    rf"(?:\+(?P<offset>{_NUMBER}))?(?::(?P<size>{_NUMBER}))?"
)


@dataclass(frozen=True)
class Register:
    index: int
    size = 4


@dataclass(frozen=True)
class Memory:
    address: int
    size: int


Place = Register | Memory


@dataclass(frozen=True)
class Convention:
    """An instruction set's registers, and the part that its calling convention gives them."""

    names: tuple[str, ...]
    aliases: Mapping[str, int]
    general: range
    stack: int
    link: int
    arguments: range
    pairs_from: int | None
    """The first word of the arguments from which on a 64-bit one starts at an even word."""

    def slots(self, sizes: Iterable[int]) -> list[int]:
        """The word at which each argument starts, in registers and then on the stack."""
        found, at = [], 0
        for size in sizes:
            if size > Register.size and self.pairs_from is not None and at >= self.pairs_from:
                at += at % 2
            found.append(at)
            at += size // Register.size
        return found

    def find(self, name: str) -> int | None:
        name = name.lower()
        return self.names.index(name) if name in self.names else self.aliases.get(name)


ARM = Convention(
    ARM_REGISTERS,
    {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "r13": 13, "r14": 14, "r15": 15},
    general=range(15),
    stack=13,
    link=14,
    arguments=range(4),
    pairs_from=0,
)
RV32 = Convention(
    RV32_REGISTERS,
    {"fp": 8} | {f"x{index}": index for index in range(32)},
    general=range(1, 32),
    stack=2,
    link=1,
    arguments=range(10, 18),
    pairs_from=8,
)
RV32E = replace(RV32, general=range(1, 16), arguments=range(10, 16), pairs_from=None)


def convention_of(elf: Elf) -> Convention:
    return {"rv32i": RV32, "rv32e": RV32E}.get(elf.attributes.base, ARM)


def _number(text: str) -> int:
    return int(text, 16 if text[:2].lower() == "0x" else 10)


class Places:
    """Reads `a0`, `symbol`, `symbol+8:4`, `0x20000000:4` and `*r0+8:4`.

    Where a register and a symbol have one name, `%a0` is the register and `@a0` the symbol.
    `pointer` gives the present value of a register.
    """

    def __init__(
        self, elf: Elf, buffers: Mapping[str, Memory], pointer: Callable[[Register], int]
    ) -> None:
        self._elf = elf
        self._convention = convention_of(elf)
        self._buffers = buffers
        self._pointer = pointer

    def address(self, text: str) -> int:
        """As a pointer would hold it: a Thumb function's is odd."""
        match = self._match(text)
        base = self._symbol(match["base"])
        thumb = base.is_function and self._elf.isa_at(base.address) == "thumb"
        return base.address + _number(match["offset"] or "0") | thumb

    def place(self, text: str) -> Place:
        match = self._match(text)
        index = self._register(match)
        offset = _number(match["offset"] or "0")
        if index is not None and not match["star"]:
            if match["offset"] or match["size"]:
                raise MasconError(f"{text}: for the memory behind a register, write *{text}")
            if index not in self._convention.general:
                raise MasconError(
                    f"{text} cannot be labelled: it holds no data on {self._elf.target}"
                )
            return Register(index)
        if not match["star"]:
            base = self._symbol(match["base"])
        elif index is None:
            raise MasconError(f"{text}: a register must follow the *")
        else:
            base = Symbol(match["base"], self._pointer(Register(index)), 0, False)
        if base.is_function:
            raise MasconError(f"{base.name} is a function; a place is a register or data")
        size = _number(match["size"]) if match["size"] else base.size - offset
        if not match["size"] and not base.size:
            raise MasconError(
                f"{text} has no size: give it in bytes, as in {text}:4, or add a .size directive"
            )
        if base.size and not offset < offset + size <= base.size:
            raise MasconError(f"{text} lies outside {base.name}, which has {base.size} bytes")
        if not 1 <= size <= MAX_PLACE_BYTES:
            raise MasconError(f"{text} must have 1 to {MAX_PLACE_BYTES} bytes, not {size}")
        return Memory(base.address + offset, size)

    def _register(self, match: re.Match[str]) -> int | None:
        """A wrong guess between register and symbol would leave the real share unlabelled."""
        name, mark = match["base"], match["mark"]
        index = None if mark == "@" else self._convention.find(name)
        if mark == "%" and index is None:
            raise MasconError(f"{name} is not a register of {self._elf.target}")
        if index is not None and not mark and not match["star"] and name in self._elf.symbols:
            if index not in self._convention.general:
                return None
            raise MasconError(
                f"{name} is both a register and a symbol; write %{name} for the register, or "
                f"@{name} for the symbol"
            )
        return index

    def _match(self, text: str) -> re.Match[str]:
        match = _PLACE.fullmatch(text.replace(" ", ""))
        if match is None:
            raise MasconError(
                f"{text!r} is not a place; write a register, a symbol, or symbol+offset:size"
            )
        return match

    def _symbol(self, name: str) -> Symbol:
        if name in self._buffers:
            return Symbol(name, self._buffers[name].address, self._buffers[name].size, False)
        if name[0].isdigit():
            return Symbol(name, _number(name), 0, False)
        other = RV32 if self._convention is ARM else ARM
        if name not in self._elf.symbols and other.find(name) is not None:
            raise MasconError(f"{name} is not a register of {self._elf.target}, nor a symbol")
        if len(addresses := self._elf.addresses_of(name)) > 1:
            raise MasconError(
                f"{len(addresses)} symbols are named {name}; give the address of the one that you "
                f"mean, as in {addresses[0]:#x}:4"
            )
        return self._elf.symbol(name)
