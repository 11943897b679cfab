"""The single faults."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skip:
    """The instruction at this step of the call does not run."""

    step: int

    def __str__(self) -> str:
        return "skip"


@dataclass(frozen=True)
class Corruption:
    """Just before this step, `flipped` bits change in a register or in the word at an address."""

    step: int
    place: str | int
    flipped: int

    def __str__(self) -> str:
        place = self.place if isinstance(self.place, str) else f"[{self.place:#x}]"
        return f"{place} ^= {self.flipped:#x}"


Fault = Skip | Corruption
