"""The proof of the lemma that lemma.py uses, on a model or on a netlist."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from mascon import model
from mascon_verify.cores.models.micro import INTERRUPT_MASK
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.cores.rtl.machine import CpuSnapshot, RtlMachine
from mascon_verify.cores.rtl.shortcut import Shortcut, generalise, returns_in
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory, Register
from mascon_verify.programs.image import STACK_BYTES
from mascon_verify.programs.run import Run
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Resolved
from mascon_verify.shipped.arguments import WORD_BYTES
from mascon_verify.shipped.library import Library, SharedWords
from mascon_verify.shipped.shared_state import WORDS, SharedState

_SLOTS = range(INTERRUPT_MASK + 1)


@dataclass(frozen=True)
class Lemma(ABC):
    """The permutation uses `frame` bytes of the stack."""

    result: Result
    outcomes: Mapping[int, int]
    frame: int

    @abstractmethod
    def covers(self, run: Run) -> bool:
        """Whether it holds for the state of the core in a run that stands at the entry."""

    @abstractmethod
    def leave(self, run: Run) -> None:
        """Do to such a run's core and stack what the permutation would have done."""


@dataclass(frozen=True)
class ModelLemma(Lemma):
    """It changes these `slots` of the core."""

    slots: Sequence[int]
    gives_receipt: bool  # it returns its two arguments' sum, which release 0.1.0 did not

    def covers(self, run: Run) -> bool:
        return True

    def leave(self, run: Run) -> None:
        assert isinstance(run.machine, ModelMachine)
        registers = (*run.convention.arguments[:2], run.convention.stack, run.convention.link)
        address, rounds, top, back = (run.value(Register(index)) for index in registers)
        run.machine.processor.forget(self.slots, top - self.frame, top)
        if self.gives_receipt:
            run.fix(run.argument(0), address + rounds)
        run.machine.processor.jump(back)


@dataclass(frozen=True)
class NetlistLemma(Lemma):
    """It holds for any public values on the `free` wires at its entry."""

    shortcut: Shortcut
    free: frozenset[int]

    def covers(self, run: Run) -> bool:
        assert isinstance(run.machine, RtlMachine)
        return self.shortcut.covers(run.machine.snapshot())

    def leave(self, run: Run) -> None:
        assert isinstance(run.machine, RtlMachine)
        self.shortcut.take(run.machine, run.engine, run.value(Register(run.convention.stack)))


class _Proof:
    """One call of the permutation, on a uniform sharing of any state."""

    def __init__(self, library: Library, count: int, rounds: int, settings: Resolved) -> None:
        assert library.elf
        self._subject = f"permute_{count}: {rounds} rounds, as a lemma"
        self.symbol = library.elf.symbol(library.symbol(f"permute_{count}"))
        buffers = {"state": (WORDS + 1) * WORD_BYTES * count}
        settings = replace(settings, this_path=True, max_leaks=1)
        self.run = run = Run(library.elf, self.symbol.name, settings, buffers)
        words = SharedWords(run, count, library.config.rotation)
        self.state = state = SharedState(run, words, run.image.buffers["state"].address)
        state.renew("x", [None] * WORDS)
        self.top = run.image.stack_pointer
        # Each call has other addresses, so they may choose the words to access, and nothing else.
        self._pointers = [
            *self.make_any(run.convention.arguments[0], state.area.start, aligned=2),
            *self.make_any(run.convention.stack, self.top, aligned=2),
        ]
        run.fix(run.argument(1), rounds)
        self._unused = run.get(state.unused)
        self._expected = model.permute(state.values(), rounds)

    def make_any(self, register: int, address: int, aligned: int) -> Bits:
        """Give a register any address whose low `aligned` bits are zero."""
        bits = self.run.inputs.public("address", 32 - aligned, address >> aligned)
        self.run.put(Register(register), [0] * aligned + bits)
        return bits

    def stack_words(self, touched: Mapping[int, bool]) -> list[int] | None:
        """The words of the stack that the run used, or None if it left more than its result.

        `touched` says of each word that was accessed whether a labelled bit is left in it.
        """
        run, state = self.run, self.state
        if run.value(Register(run.convention.stack)) != self.top:
            return None
        if state.values() != self._expected or run.get(state.unused) != self._unused:
            return None
        others = [at for at in touched if at not in state.area]
        if any(touched[at] for at in others):
            return None
        # A variable could hold something else in a real call, so only the stack may be used.
        stack = range(self.top - STACK_BYTES, self.top)
        writable = [region for region in run.image.launch.regions if region.writable]
        outside = [at for at in others if at not in stack]
        if any(region.address <= at < region.end for at in outside for region in writable):
            return None
        return [at for at in others if at in stack]

    def frame(self, stack_words: Sequence[int]) -> int:
        return self.top - min(stack_words, default=self.top)

    def conclude(self) -> Result | None:
        # Any other value that chooses a word could choose another in a real call.
        if self.run.engine.decisions_beyond(self._pointers):
            return None
        self.run.demand_uniform(self.state.masks(), [], self.state.sharings())
        result = self.run.conclude(self._subject)
        return result if result.verdict == Verdict.SECURE else None


def prove_on_model(library: Library, count: int, rounds: int, settings: Resolved) -> Lemma | None:
    proof = _Proof(library, count, rounds, settings)
    run = proof.run
    assert isinstance(run.machine, ModelMachine)
    core = run.machine.processor
    run.follow_unknown_code()
    before = list(map(core.slot, _SLOTS))
    run.execute()
    if not run.returned or core.residue():
        return None
    stack_words = proof.stack_words(core.touched(run.engine))
    if stack_words is None:
        return None
    result = proof.conclude()
    if result is None or not all(choice.is_address for choice in result.path_choices):
        return None
    # The arguments and the return address count as changed, since a real call has other ones.
    changed = {slot for slot in _SLOTS if core.slot(slot) != before[slot]}
    changed |= {*run.convention.arguments[:2], run.convention.link}
    changed.discard(run.convention.stack)
    return ModelLemma(
        replace(result, path_choices=()),
        run.machine.outcomes(),
        proof.frame(stack_words),
        sorted(changed),
        gives_receipt=run.value(run.argument(0)) == proof.state.area.start + rounds,
    )


def prove_on_netlist(
    library: Library,
    count: int,
    rounds: int,
    settings: Resolved,
    call: CpuSnapshot,
    free: Collection[int],
) -> Lemma | None:
    """For the state in which a `call` finds the CPU, and any values on the `free` wires too.

    It ends where the return starts. That instruction steers by the caller's address, and so each
    call runs it for itself.
    """
    proof = _Proof(library, count, rounds, settings)
    run, symbol = proof.run, proof.symbol
    machine = run.machine
    assert isinstance(machine, RtlMachine)
    proof.make_any(run.convention.link, run.image.launch.exit, aligned=1)
    freed = generalise(machine, run.engine, call, free)
    entry = machine.snapshot()
    code = range(symbol.address, symbol.address + symbol.size)
    run.hooks.update(dict.fromkeys(returns_in(machine, code), run.end))
    try:
        run.execute()
    except ValueError:  # One of the symbols steers the CPU, so no one run covers all calls.
        return None
    run.hooks.clear()
    end = machine.snapshot()
    leaves_shares = any(map(run.engine.is_labelled, end.old + end.now))
    if not (run.is_over and machine.is_quiet) or leaves_shares:
        return None
    stack_words = proof.stack_words(machine.touched())
    if stack_words is None:
        return None
    frame = {at - proof.top: run.get(Memory(at, 4)) for at in stack_words}
    result = proof.conclude()
    if result is None:
        return None
    return NetlistLemma(
        replace(result, path_choices=()),
        machine.outcomes(),
        proof.frame(stack_words),
        Shortcut(run.engine, entry, end, machine.address, frame),
        freed,
    )
