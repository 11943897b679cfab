"""Skips that change an address or a branch. A skip has no free value, so the faulty call is just
one more run, which can be followed as long as constants steer it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from mascon_verify.labelling.places import Register
from mascon_verify.programs.patches import instruction_size
from mascon_verify.sifa.call import SifaUndecidedError, SteppedCall
from mascon_verify.sifa.faults import Fault
from mascon_verify.sifa.injection import FaultyRecording
from mascon_verify.sifa.proof import FaultTally
from mascon_verify.sifa.steps import ExecutedStep

# A faulty call is followed for this many times the length of the true one.
_PATIENCE = 4


def _addresses(call: SteppedCall) -> Iterator[int]:
    """Runs the call, and yields each instruction's address just before it."""
    while not call.returned:
        call.call_hook()
        yield call.address
        call.execute_instruction()


def _returns_without(call: SteppedCall, skipped: int, length: int) -> bool:
    """Run a call of `length` instructions without the one of this number. False says nothing: what
    a device does after a wild access, or with a stale pointer, is not in the model."""
    processor = call.machine.processor
    for _ in range(skipped):
        call.call_hook()
        call.execute_instruction()
    if processor.state != 0:  # inside an IT block
        return False
    call.call_hook()
    processor.jump(processor.counter + instruction_size(call.run.elf, call.address))
    try:
        if any(count > _PATIENCE * length for count, _ in enumerate(_addresses(call))):
            return False
    except SifaUndecidedError:
        return False
    return not call.run.engine.decisions_beyond([])


def decide_by_results(
    tally: FaultTally,
    prepare: Callable[[], SteppedCall],
    steps: Sequence[ExecutedStep],
    skipped: int,
) -> None:
    """Run the call twice on the same inputs, the second time with the skip. The difference of the
    results is then the error of a fault that strikes the results themselves."""
    # What follows the last instruction is not the function's. What a hook writes is not restored.
    if skipped == len(steps) - 2 or (call := prepare()).run.hooks:
        tally.steering += 1
        return
    engine, entry = call.run.engine, call.machine.processor.counter
    initial = {word: call.get(word) for step in steps for word in step.sources}
    length = sum(1 for _ in _addresses(call))
    results = call.results()
    for word, bits in initial.items():
        call.put(word, bits)
    call.machine.processor.jump(entry)
    if not _returns_without(call, skipped, length):
        if call.returned and (sites := engine.decisions_beyond([])):
            tally.doubts.append(
                f"after a skip of {call.run.where(steps[skipped].address)}, "
                f"{call.run.where(sites[0].address)} is steered by a value that is not fixed; if "
                "that is a public input, give it a value with --set or --constant"
            )
        tally.steering += 1
        return
    differences = [bit for bit in map(engine.bit_xor, results, call.results()) if bit != 0]
    start = engine.public_bit("start", False)
    errors = [engine.public_bit("error", False) for _ in differences]
    fault = Fault(steps[skipped], None, errors=errors, values=differences)
    tally.decide(FaultyRecording(call.run, (), errors, errors, start), [fault])


def decide_branches_by_receipt(
    tally: FaultTally, permutation: Callable[[], SteppedCall]
) -> set[int]:
    """The permutation returns a receipt for the rounds that ran, which its caller checks. So a
    skipped branch that gives another fixed receipt is detected, whatever the secrets are.
    Returns the addresses of the branches that are taken."""
    true = permutation()
    addresses = list(_addresses(true))
    register = Register(true.run.convention.arguments[0])
    taken = {
        number: address
        for number, (address, following) in enumerate(pairwise(addresses))
        if following != address + instruction_size(true.run.elf, address)
    }
    for number in taken:
        faulty = permutation()
        has_returned = _returns_without(faulty, number, len(addresses))
        right, wrong = true.get(register), faulty.get(register)
        if has_returned and max(*right, *wrong) <= 1 and wrong != right:
            tally.decided += 1
        else:
            tally.steering += 1
    return set(taken.values())
