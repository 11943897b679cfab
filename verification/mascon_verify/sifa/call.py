"""A call that is run one instruction at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory, Place
from mascon_verify.programs.run import Run


class SifaUndecidedError(Exception):
    """The call is beyond this proof, for the reason in the message."""


@dataclass(frozen=True)
class SteppedCall:
    """A labelled run that has not started. After its return, the shares of its results lie in
    the `outputs`, and `results` gives their unshared bits."""

    run: Run
    outputs: Sequence[Place]
    results: Callable[[], Bits]

    @property
    def machine(self) -> ModelMachine:
        assert isinstance(self.run.machine, ModelMachine)
        return self.run.machine

    @property
    def address(self) -> int:
        """Of the next instruction."""
        return self.machine.processor.counter & ~1

    @property
    def returned(self) -> bool:
        return self.address == self.run.image.launch.exit & ~1

    def get(self, word: Place) -> Bits:
        if isinstance(word, Memory):
            return self.machine.read(word.address, word.size)
        return self.machine.register(word.index)

    def put(self, word: Place, bits: Bits) -> None:
        if isinstance(word, Memory):
            self.machine.write(word.address, bits)
        else:
            self.machine.set_register(word.index, bits)

    def call_hook(self) -> None:
        """Do what the labels ask for before the next instruction, such as drawing masks."""
        if self.address in self.run.hooks:
            self.run.hooks[self.address]()

    def execute_instruction(self) -> None:
        stop = self.machine.run((), self.machine.cycles + 1)
        if stop.reason != "limit":
            raise SifaUndecidedError(f"{self.run.where(stop.address)}: {stop.detail}")
