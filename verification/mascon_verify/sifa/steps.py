"""Runs a call one instruction at a time, and notes where each word that it writes comes from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from mascon_verify.cores.models.micro import BUS_A, DISCARDED, FLAG_N, ONES, Micro, MicroOp
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory, Place, Register
from mascon_verify.programs.run import Run
from mascon_verify.sifa.call import SteppedCall

# A register, a flag, or an aligned word of memory.
Word = Place
_WORD_BYTES = 4


@dataclass
class ExecutedStep:
    """One executed instruction.

    `sources` gives, for each word that it writes, the words that the value is computed from.
    `controls` are the words that decide its addresses, its condition or its target. It `redirects`
    if the next instruction would be another one, or would run otherwise, without it.
    """

    address: int
    cycle: int
    sources: dict[Word, frozenset[Word]] = field(default_factory=dict)
    controls: frozenset[Word] = frozenset()
    redirects: bool = False

    @property
    def reads(self) -> list[Word]:
        return sorted(self.controls.union(*self.sources.values()), key=repr)


def words_of(run: Run, place: Place) -> list[Word]:
    """The words that a place touches. One at the edge of the memory has only its mapped bytes."""
    if isinstance(place, Register):
        return [place]
    words: list[Word] = []
    first = place.address - place.address % _WORD_BYTES
    for address in range(first, place.address + place.size, _WORD_BYTES):
        mapped = list(filter(run.is_mapped, range(address, address + _WORD_BYTES)))
        words.append(Memory(mapped[0], len(mapped)))
    return words


def _holds_state(slot: int) -> bool:
    """The other slots are buses and temporaries, which no later instruction reads."""
    return slot < BUS_A or FLAG_N <= slot < DISCARDED


def _origins(operand: int, written: Mapping[int, frozenset[Word]]) -> frozenset[Word]:
    is_constant = operand < 0
    if is_constant:
        return frozenset()
    if operand in written:
        return written[operand]
    return frozenset({Register(operand)})


def _condition(machine: ModelMachine, operand: int, flags: Mapping[int, Bits]) -> bool:
    """After the instruction. Only a flag, whose earlier value is in `flags`, can have changed."""
    if operand < 0:
        return ~operand & 1 == 1
    bits = flags[operand] if operand in flags else machine.register(operand)
    return bits[0] == 1


def _cancelling(operations: Sequence[MicroOp]) -> set[int]:
    """The numbers of the operations that compute x ^ x or x - x, and so do not depend on x."""
    copies: dict[int, tuple[int, bool]] = {}  # by slot: the operand that it copies, and if inverted
    numbers = set()
    for number, (micro, target, operands, _) in enumerate(operations):
        values = [copies.get(operand, (operand, False)) for operand in operands]
        is_one_word = len(values) > 1 and values[0][0] == values[1][0]
        # A subtraction adds the complement.
        is_subtraction = micro in (Micro.ADD, Micro.CARRY) and values[0][1] != values[1][1]
        if is_one_word and (micro == Micro.XOR or is_subtraction):
            numbers.add(number)
        if _holds_state(target):
            # The copies that were noted may be of this slot's old value.
            break
        copies.pop(target, None)
        if micro == Micro.MOVE:
            copies[target] = values[0]
        elif micro == Micro.XOR and operands[1] == ONES:
            copies[target] = (values[0][0], not values[0][1])
    return numbers


def take_step(call: SteppedCall) -> ExecutedStep:
    """Execute the next instruction."""
    run, machine = call.run, call.machine
    step = ExecutedStep(call.address, machine.cycles)
    code = machine.next_code()
    opens_it_block = machine.processor.state == 0 and code.next_state != 0
    flags = {
        operands[0]: machine.register(operands[0])
        for micro, _, operands, _ in code.operations
        if micro == Micro.REQUIRE and operands[0] >= 0 and _holds_state(operands[0])
    }
    call.execute_instruction()

    step.redirects = opens_it_block
    accesses: Iterator[tuple[int, int, bool]] = iter(machine.processor.accesses())
    written: dict[int, frozenset[Word]] = {}
    cancelling = _cancelling(code.operations)
    for number, (micro, target, operands, _) in enumerate(code.operations):
        origins = [_origins(operand, written) for operand in operands]
        if number in cancelling:
            origins = origins[2:]
        if micro in (Micro.REQUIRE, Micro.JUMP, Micro.LOAD, Micro.STORE):
            step.controls |= origins[0]
        if micro == Micro.REQUIRE:
            if not _condition(machine, operands[0], flags):
                break
        elif micro == Micro.JUMP:
            step.redirects = True
        elif micro == Micro.LOAD:
            address, size, _ = next(accesses)
            written[target] = frozenset(words_of(run, Memory(address, size)))
        elif micro == Micro.STORE:
            address, size, _ = next(accesses)
            for word in words_of(run, Memory(address, size)):
                step.sources[word] = origins[3]
                if word != Memory(address, size):
                    # The rest of the word stays as it was.
                    step.sources[word] |= {word}
        else:
            written[target] = frozenset().union(*origins)
    for slot, words in written.items():
        if _holds_state(slot):
            step.sources[Register(slot)] = words
    return step
