"""Which release a call may make next."""

from collections.abc import Iterable

from mascon_verify.shipped.sponges import Permit


class DuePermits:
    """Releases must come in the model's order.

    Encryption reads its key stream twice, and decryption once, in code that they share. A call
    that `is_forced` down the other's branch may so repeat its last release, or leave out a
    repetition. Neither makes anything new public.
    """

    def __init__(self, permits: Iterable[Permit], is_forced: bool) -> None:
        self._due = list(permits)
        self._is_forced = is_forced
        self._made: list[Permit] = []

    def take(self, value: int) -> Permit | None:
        """The permit for releasing a word of this value now, if there is one."""
        if self._is_forced:
            while self._due and self._due[0].value != value and self._due[0] in self._made:
                del self._due[0]
        if self._due and self._due[0].value == value:
            permit = self._due.pop(0)
            if not permit.is_verdict:
                self._made.append(permit)
            return permit
        if self._is_forced and self._made and self._made[-1].value == value:
            return self._made[-1]
        return None
