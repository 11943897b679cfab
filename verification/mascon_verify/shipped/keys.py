"""The calls that bring a key in, change it, store it and wipe it. None may release anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from mascon import model
from mascon_verify.shipped.arguments import (
    RANDOM,
    WORD_BYTES,
    Argument,
    Buffer,
    Data,
    Gap,
    Number,
    Piece,
    given,
    shares_of,
    words_of,
)
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario
from mascon_verify.shipped.sponges import TAG_BITS

MAC_KEY_BYTES = 16


def sample(name: str, size: int) -> bytes:
    """The bytes of the concrete run."""
    return Random(name).randbytes(size)


def key_bytes(library: Library, name: str = "key") -> bytes:
    return sample(name, model.AEADS[library.config.variant].key_bytes)


def key_words(library: Library, key: bytes, name: str) -> list[Data]:
    """A key that ends within a word is held at two alignments."""
    order, spare = model.AEADS[library.config.variant].order, -len(key) % WORD_BYTES
    values = (words_of(bytes(spare) + key, order) if spare else []) + words_of(key, order)
    return library.words(name, values)


def aead_key(
    library: Library,
    name: str = "key",
    tag_bits: int = TAG_BITS,
    masks_nonce: bool = False,
    *,
    data: bytes = b"",
) -> Buffer:
    """A `mascon_key` that holds `data`, by default `key_bytes(library, name)`."""
    second = replace(aead_key(library, "nonce_key"), is_trusted=True) if masks_nonce else Number(0)
    words = key_words(library, data or key_bytes(library, name), name)
    return Buffer(name, [*words, second, Number(tag_bits, f"{name}.tag_bits")])


def mac_key(library: Library, name: str = "key", *, data: bytes = b"") -> Buffer:
    """A `mascon_mac_key` that holds `data`, by default `sample(name, MAC_KEY_BYTES)`."""
    words = library.words(name, words_of(data or sample(name, MAC_KEY_BYTES), "big"))
    return Buffer(name, [*words, Number(1, f"{name}.valid"), Gap(4)])


def wiped(buffer: Buffer) -> Buffer:
    shares = sum(piece.size for piece in buffer.before if isinstance(piece, Data))
    return replace(buffer, after=[Number(0, size=shares)])


def _lifetime(prefix: str, old: Buffer, key: Buffer, data: bytes, count: int) -> Iterator[Scenario]:
    """What both kinds of key can do. A new one replaces the `old`."""
    made = replace(old, name=key.name, after=key.before)
    stored: Sequence[Piece] = shares_of("stored", data, count)
    calls: dict[str, list[Argument]] = {
        "import": [made, Buffer("stored", stored), RANDOM],
        "from_bytes": [made, given("bytes", data), RANDOM],
        "refresh": [replace(key, after=key.before), RANDOM],
        "export": [Buffer("stored", after=stored), key, RANDOM],
    }
    for name, arguments in calls.items():
        yield Scenario(prefix + name, "", arguments, is_basic=name != "from_bytes")
    yield Scenario(prefix + "wipe", "", [wiped(key)], status=None)


def key_scenarios(library: Library) -> Iterator[Scenario]:
    key = aead_key(library)
    old = aead_key(library, "old")
    yield from _lifetime("key_", old, key, key_bytes(library), library.config.shares)
    has_bits = library.config.variant == "aead128"
    for bits in (64, 37, 8, 200):
        is_misuse = bits in (8, 200) or (bits % 8 != 0 and not has_bits)
        changed = replace(key, after=aead_key(library, tag_bits=bits).before)
        yield Scenario(
            "key_set_tag_bits", f"{bits} bits", [changed, Number(bits)], is_misuse=is_misuse
        )
    if has_bits:
        kept = replace(key, after=key.before[:-2])
        yield Scenario("key_mask_nonces", "", [kept, aead_key(library, "nonce_key")])
        yield Scenario("key_mask_nonces", "the key itself", [key, key], is_misuse=True)


def mac_key_scenarios(library: Library) -> Iterator[Scenario]:
    old, key = mac_key(library, "old"), mac_key(library)
    return _lifetime("mac_key_", old, key, sample("key", MAC_KEY_BYTES), library.config.shares)
