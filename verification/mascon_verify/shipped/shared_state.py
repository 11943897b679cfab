"""The permutation's state, as it lies in a run's memory."""

from collections.abc import Iterable

from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.run import Run
from mascon_verify.shipped.arguments import WORD_BYTES
from mascon_verify.shipped.library import SharedWords

WORDS = 5


class SharedState:
    """x0 to x4 and the guard, whose share 0 is not in use, in a run's memory."""

    def __init__(self, run: Run, words: SharedWords, address: int) -> None:
        self._run, self._words = run, words
        *self._addresses, guard = (address + index * words.size for index in range(WORDS + 1))
        self.area = range(address, guard + words.size)
        self.unused = Memory(guard, WORD_BYTES)
        self._guard = Memory(guard + WORD_BYTES, words.size - WORD_BYTES)

    def values(self) -> list[int]:
        return list(map(self._words.value, self._addresses))

    def sharings(self) -> list[tuple[int, ...]]:
        """The shares of each bit."""
        words = map(self._words.read, self._addresses)
        return [shares for word in words for shares in zip(*word, strict=True)]

    def masks(self) -> Bits:
        return [bit for shares in self.sharings() for bit in shares[1:]] + self._run.get(
            self._guard
        )

    def renew(self, name: str, values: Iterable[int | None]) -> None:
        for index, (address, value) in enumerate(zip(self._addresses, values, strict=True)):
            self._words.secret(address, f"{name}{index}", value)
        self._run.put(self._guard, self._run.inputs.random(f"{name}.guard", 8 * self._guard.size))
