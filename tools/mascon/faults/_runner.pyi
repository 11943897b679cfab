from collections.abc import Callable, Sequence

class Runner:
    """Each run starts from the context at the address `reset`, and takes the `registers` from the
    64-bit words at the address `values`. It stores them there again at its end."""

    def __init__(
        self,
        address_of: Callable[[str], int | None],
        engine: int,
        reset: int,
        registers: Sequence[int],
        values: int,
        return_address: int,
        stack: range,
    ) -> None: ...
    def store(self) -> None: ...
    def run(self, address: int, most_bytes: int) -> int | None: ...
    def step(self, address: int, instructions: int) -> bool: ...
