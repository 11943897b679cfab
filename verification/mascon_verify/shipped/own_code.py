"""Where the program's own code touches a key, a context or stored shares, as far as the ELF shows.

An object is known by its address being passed to the library. Only addresses that the code itself
fixes are seen: those of variables and of the stack, but none that a pointer in memory holds.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from mascon.binary.elf import Symbol
from mascon_verify.programs.flow import (
    ANY_ARGUMENTS,
    Address,
    Arguments,
    Flow,
    Flows,
    InFrame,
    KnownAccess,
)
from mascon_verify.shipped.arguments import Buffer, is_sharing
from mascon_verify.shipped.coverage import LinkedCode
from mascon_verify.shipped.keys import STORED
from mascon_verify.shipped.scenario import Scenario

# A load adds at most this to its base register, and compilers address neighbours from one base.
_REACH_OF_A_BASE = 4096
# Thumb's movt, which builds an address without a literal.
_MOVT = re.compile(rb"[\xc0-\xcf][\xf2\xf6]")


@dataclass(frozen=True)
class _Holder:
    """`size` bytes of shares from `start` on, in an argument of the library's function `user`."""

    start: Address
    size: int
    is_stored_form: bool
    user: str

    def overlaps(self, address: Address | None, size: int) -> bool:
        if isinstance(address, int) and isinstance(self.start, int):
            return -size < address - self.start < self.size
        if isinstance(address, InFrame) and isinstance(self.start, InFrame):
            distance = address.offset - self.start.offset
            return address.function == self.start.function and -size < distance < self.size
        return False


@dataclass(frozen=True)
class Touch:
    """One that `is_forbidden` certainly breaks the proof's assumption: it is in a variable that is
    a key or a context. A place on the stack may hold other things at other times, and the stored
    shares have to come from somewhere."""

    function: Symbol
    instruction: int
    deed: str
    is_forbidden: bool


def _share_bytes(buffer: Buffer) -> int:
    """How far the shares extend from its start."""
    extent = 0
    for pieces in (buffer.before, buffer.after):
        at = 0
        for piece in pieces:
            at += piece.size
            if is_sharing(piece):
                extent = max(extent, at)
    return extent


class _OwnCodeSearch:
    def __init__(
        self, code: LinkedCode, own: Iterable[Symbol], typical: Mapping[Symbol, Scenario]
    ) -> None:
        self._code, self._flows, self._typical = code, Flows(code.elf), typical
        self._own = [function for function in own if function.size]
        self._holders: set[_Holder] = set()
        self._followed: set[tuple[Symbol, Arguments]] = set()
        # Only code that calls the library, perhaps through other code, can show what a key is.
        self._callers: set[Symbol] = set()
        targets = {function.address for function in typical}
        while targets:
            callers = {each for each in self._own if targets & code.destinations(each)}
            targets = {caller.address for caller in callers - self._callers}
            self._callers |= callers
        for caller in self._callers:
            self._find_holders(caller, ANY_ARGUMENTS)

    def _find_holders(self, function: Symbol, arguments: Arguments) -> None:
        if (function, arguments) in self._followed:
            return
        self._followed.add((function, arguments))
        for call, callee in self._flows.callees(self._flows.of(function, arguments)):
            if callee in self._typical:
                self._note_holders(callee, call.arguments)
            elif callee in self._callers and callee != function:
                self._find_holders(callee, tuple(map(self._if_pointer, call.arguments)))

    def _if_pointer(self, value: Address | None) -> Address | None:
        """Other numbers would only multiply the cases."""
        if isinstance(value, int):
            segments = self._code.elf.segments
            return value if any(each.address <= value < each.end for each in segments) else None
        return value

    def _note_holders(self, user: Symbol, addresses: Arguments) -> None:
        for argument, address in zip(self._typical[user].arguments, addresses, strict=False):
            if address and isinstance(argument, Buffer) and (size := _share_bytes(argument)):
                self._holders.add(_Holder(address, size, argument.name == STORED, user.name))

    def _may_name_a_variable(self, function: Symbol) -> bool:
        """A quick look, so that most of a large ARM program need not be followed."""
        variables = [holder.start for holder in self._holders if isinstance(holder.start, int)]
        elf = self._code.elf
        if not variables or elf.isa_at(function.address) == "rv32":
            return bool(variables)
        code = elf.read(function.address, function.size)
        starts = range(-function.address % 4, len(code), 4)
        literals = {int.from_bytes(code[at : at + 4], "little") for at in starts}
        is_near = any(abs(word - at) < _REACH_OF_A_BASE for word in literals for at in variables)
        return is_near or _MOVT.search(code) is not None

    def _accesses(self, flow: Flow, inside: Sequence[Symbol]) -> Iterator[KnownAccess]:
        """Those of a callee that is handed some shares, such as memcpy, count as its call's."""
        yield from flow.accesses
        for call, callee in self._flows.callees(flow):
            if callee in inside or callee in self._typical:
                continue
            handed = tuple(
                address if any(holder.overlaps(address, 1) for holder in self._holders) else None
                for address in call.arguments
            )
            if handed != ANY_ARGUMENTS:
                by_itself = self._flows.of(callee).accesses
                for access in self._accesses(self._flows.of(callee, handed), [*inside, callee]):
                    if access not in by_itself:
                        yield access._replace(instruction=call.instruction)

    def _name(self, holder: _Holder) -> str:
        what = "the stored shares" if holder.is_stored_form else "the key or context"
        if isinstance(holder.start, int):
            symbol = self._code.elf.symbol_at(holder.start)
            return f"{what} in {symbol.name}" if symbol else f"{what} at {holder.start:#x}"
        return f"{what} on the stack, an argument of {holder.user}"

    def touches(self) -> Iterator[Touch]:
        """For each function, the first load and the first copy of each object."""
        holders = sorted(self._holders, key=lambda holder: (holder.user, str(holder.start)))
        for function in self._own:
            if function not in self._callers and not self._may_name_a_variable(function):
                continue
            accesses = self._accesses(self._flows.of(function), [function])
            told: set[tuple[Address, bool]] = set()
            for access in sorted(accesses, key=lambda access: (access.instruction, access.is_copy)):
                for holder in holders:
                    is_new = (holder.start, access.is_copy) not in told
                    if is_new and holder.overlaps(access.address, access.size):
                        told.add((holder.start, access.is_copy))
                        deed = (
                            f"{'copies into' if access.is_copy else 'loads'} {self._name(holder)}"
                        )
                        is_forbidden = isinstance(holder.start, int) and not holder.is_stored_form
                        yield Touch(function, access.instruction, deed, is_forbidden)


def touches_in(
    code: LinkedCode, own: Iterable[Symbol], typical: Mapping[Symbol, Scenario]
) -> list[Touch]:
    """`typical` has a call of each linked function of the interface, to show its arguments."""
    return list(_OwnCodeSearch(code, own, typical).touches())
