"""A program's memory, paged through the few words of data memory in the netlist.

A word whose selects are low and steady reaches no other gate, so a probe sees one of its bits and
nothing else. Such a word can wait outside the netlist, once each of its bits has been probed. It
enters at the clock edge that raises its select, and every gate then sees what it would see in a
memory of full size.
"""

from collections.abc import Iterator, Sequence

from mascon.errors import MasconError
from mascon_verify._engine import Engine, NetlistSimulator
from mascon_verify.cores.interface import Region
from mascon_verify.labelling.inputs import constant_bits

# An access selects its word for a cycle, and the next cycle still shows the change. So the word
# that has waited longest among this many can leave, even if each cycle has an access.
FEWEST_WORDS = 4


def _spans(address: int, size: int) -> Iterator[tuple[int, int, int]]:
    """Each word that the bytes touch, with the range of its bits that they cover."""
    for word in range(address & ~3, address + size, 4):
        yield word, 8 * max(address - word, 0), 8 * min(address + size - word, 4)


class PagedMemory:
    """`slots` are the flip-flops of each word in the netlist. Without `symbolic`, bytes of
    unknown content have their concrete values."""

    def __init__(
        self,
        regions: Sequence[Region],
        slots: Sequence[Sequence[int]],
        simulator: NetlistSimulator,
        engine: Engine,
        symbolic: bool,
    ) -> None:
        self._regions = regions
        self.slots = slots
        self._simulator = simulator
        self._engine = engine
        self._symbolic = symbolic
        self._outside: dict[int, list[int]] = {}
        # The slot of each word in the netlist, from the least recently used on.
        self._residents: dict[int, int] = {}
        self._arrivals: list[list[tuple[int, int]]] = [[] for _ in slots]
        self._instructions: dict[int, int] = {}
        self._overwritten: set[int] = set()
        self.stored_words: set[int] = set()

    def _region_of(self, address: int) -> Region | None:
        for region in self._regions:
            if region.address <= address < region.end:
                return region
        return None

    def _image_byte(self, address: int) -> int | None:
        region = self._region_of(address)
        return None if region is None or region.arbitrary else region.data[address - region.address]

    def _initial_byte(self, address: int) -> list[int]:
        region = self._region_of(address)
        bits = constant_bits(region.data[address - region.address] if region else 0, 8)
        # A load puts a whole word on the bus, the unmapped bytes of it too.
        if not self._symbolic or (region and not region.arbitrary):
            return bits
        word, first = address & ~3, address % 4 * 8
        return [
            self._engine.public_bit(f"{word:#x}[{index}]", bool(bit))
            for index, bit in enumerate(bits, first)
        ]

    @property
    def known_words(self) -> list[int]:
        """The addresses of the words that have been labelled, read or written."""
        return sorted(self._outside)

    def resident(self, slot: int, step: int) -> int | None:
        """The address of the word that a slot held in a step of the simulator."""
        return next((word for since, word in self._arrivals[slot][::-1] if since <= step), None)

    def flops_of(self, word: int) -> Sequence[int]:
        """Those of a word that is in the netlist now."""
        return self.slots[self._residents[word]]

    def word(self, word: int) -> list[int]:
        if word in self._residents:
            return self._simulator.read(self.flops_of(word))
        if word not in self._outside:
            self._outside[word] = [b for i in range(4) for b in self._initial_byte(word + i)]
        return self._outside[word]

    def is_mapped(self, address: int, size: int) -> bool:
        return all(self._region_of(byte) for byte in range(address, address + size))

    def _check_mapped(self, address: int, size: int) -> None:
        for byte in range(address, address + size):
            if self._region_of(byte) is None:
                raise MasconError(f"the program has no memory at {byte:#x}")

    def read(self, address: int, size: int) -> list[int]:
        self._check_mapped(address, size)
        spans = _spans(address, size)
        return [bit for word, low, high in spans for bit in self.word(word)[low:high]]

    def write(self, address: int, bits: Sequence[int]) -> None:
        """Place bits in memory with no transition. The caller probes them."""
        self._check_mapped(address, len(bits) // 8)
        for word, low, high in _spans(address, len(bits) // 8):
            content, start = self.word(word), 8 * (word - address)
            content[low:high] = bits[start + low : start + high]
            self.set_word(word, content)

    def set_word(self, word: int, content: list[int]) -> None:
        self._outside[word] = content
        if word in self._residents:
            self._simulator.place(self.flops_of(word), content)
            self._simulator.probe_idle_wires()
        # A word that was fetched before may still lie in the core's prefetch buffer.
        number = sum(bit << i for i, bit in enumerate(content)) if max(content) <= 1 else None
        if number is None or self._instructions.setdefault(word, number) != number:
            self._overwritten.add(word)

    def fetch(self, word: int) -> int:
        """Instructions come from a memory of their own, which no store reaches. Unknown bytes are
        fetched ahead as 0, and the caller must not run them: see `holds_code`."""
        if word not in self._instructions:
            known = bytes(self._image_byte(word + i) or 0 for i in range(4))
            self._instructions[word] = int.from_bytes(known, "little")
        return self._instructions[word]

    def holds_code(self, address: int, size: int) -> bool:
        return all(self._image_byte(byte) is not None for byte in (address, address + size - 1))

    def is_overwritten(self, address: int, size: int) -> bool:
        return address & ~3 in self._overwritten or (address + size - 1) & ~3 in self._overwritten

    def refusal(self, word: int, lanes: int, writing: bool) -> str | None:
        """Why the program may not access these bytes of a word, if it may not. A bus that
        gives no `lanes` for a read reads some of the word."""
        if not lanes and not writing:
            mapped = (lane for lane in range(4) if self._region_of(word + lane))
            lanes = 1 << next(mapped, 0)
        for address in (word + lane for lane in range(4) if lanes >> lane & 1):
            region = self._region_of(address)
            if region is None:
                return f"it {'writes' if writing else 'reads'} unmapped memory at {address:#x}"
            if writing and not region.writable:
                return f"it writes read-only memory at {address:#x}"
        return None

    def page_in(self, word: int, writing: bool = False, step: int = 0) -> int:
        """Call this right after the clock edge that ends the request, and so starts `step`.
        Returns the slot that holds the word."""
        if writing:
            self._overwritten.add(word)
            self.stored_words.add(word)
        if word in self._residents:
            slot = self._residents.pop(word)
        else:
            if len(self._residents) < len(self.slots):
                slot = len(self._residents)
            else:
                oldest = next(iter(self._residents))
                self._outside[oldest] = self.word(oldest)
                slot = self._residents.pop(oldest)
            self._simulator.place(self.slots[slot], self.word(word))
            self._arrivals[slot].append((step, word))
        self._residents[word] = slot
        return slot
