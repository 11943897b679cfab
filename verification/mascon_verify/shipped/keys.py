"""The calls that bring a key in, change it, store it and wipe it. None may release any of it."""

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
    on_tracks,
    shares_of,
    words_of,
)
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.other_task import CLAIM_BYTES, KEY_COPIES
from mascon_verify.shipped.scenario import Scenario
from mascon_verify.shipped.sponges import AGREEMENT, TAG_BITS, Permit

MAC_KEY_BYTES = 16
# The name of the argument that holds the stored form of a key.
STORED = "stored"
_IDENTITY = 0x1D


def sample(name: str, size: int) -> bytes:
    """The bytes of the concrete run."""
    return Random(name).randbytes(size)


def key_bytes(library: Library, name: str = "key") -> bytes:
    return sample(name, model.AEADS[library.config.variant].key_bytes)


def _key_values(library: Library, key: bytes) -> list[int]:
    """A key that ends within a word is held at two alignments."""
    order, spare = model.AEADS[library.config.variant].order, -len(key) % WORD_BYTES
    return (words_of(bytes(spare) + key, order) if spare else []) + words_of(key, order)


def _copies(library: Library, name: str, values: list[int]) -> list[Data]:
    """The copies count as secrets of their own, which covers their being equal."""
    return library.words(name, values * (KEY_COPIES if library.has_key_copies else 1))


def stored_words(library: Library, key: bytes, name: str) -> list[Data]:
    """The words of a `mascon_key`."""
    return _copies(library, name, _key_values(library, key))


def message_key(library: Library) -> list[Data]:
    """The copy of the key that a context holds."""
    return library.words("copy", _key_values(library, key_bytes(library)))


def _with_control(name: str, words: Sequence[Piece], settings: Sequence[Piece]) -> Buffer:
    """A key that no task has claimed. A call may change its version, and a new key's identity."""
    free = Number(0, size=CLAIM_BYTES)
    before = [*words, free, Number(0), Number(_IDENTITY, f"{name}.identity"), *settings]
    return Buffer(name, before, [*words, free, Gap(8), *settings])


def _claimed(key: Buffer, by_itself: bool) -> Buffer:
    """A key that another task is refreshing, or that is read-only and so holds its own claim."""
    words = [piece for piece in key.before if isinstance(piece, Data)]
    control = Buffer(key.name, offset=sum(word.size for word in words), is_trusted=True)
    claim = [control if by_itself else Number(4)] * (CLAIM_BYTES // control.size)
    return Buffer(key.name, [*words, *claim, *key.before[len(words) + 1 :]], words)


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
    words = stored_words(library, data or key_bytes(library, name), name)
    if library.has_key_copies:
        settings = on_tracks([second, Number(tag_bits)], library.config.redundancy)
        return _with_control(name, words, settings)
    members = [*words, second, Number(tag_bits, f"{name}.tag_bits")]
    return Buffer(name, members, [*members[:-1], Number(tag_bits)])


def mac_key(library: Library, name: str = "key", *, data: bytes = b"") -> Buffer:
    """A `mascon_mac_key` that holds `data`, by default `sample(name, MAC_KEY_BYTES)`."""
    words = _copies(library, name, words_of(data or sample(name, MAC_KEY_BYTES), "big"))
    if library.has_key_copies:
        return _with_control(name, words, [])
    return Buffer(name, [*words, Number(1, f"{name}.valid"), Gap(4)], words)


def wiped(buffer: Buffer) -> Buffer:
    after: list[Piece] = [
        Number(0, size=piece.size) if isinstance(piece, Data) else Gap(piece.size)
        for piece in buffer.before
    ]
    return replace(buffer, after=after)


def key_check(library: Library) -> list[Permit]:
    """A call that makes, refreshes or exports a key compares two copies of it."""
    return [AGREEMENT] if library.is_hardened else []


def _read_only(prefix: str, key: Buffer) -> Iterator[Scenario]:
    function, frozen = prefix + "make_read_only", _claimed(key, by_itself=True)
    yield Scenario(function, "", [replace(key, after=frozen.after)])
    yield Scenario(function, "again", [frozen])
    yield Scenario(function, "in use", [_claimed(key, by_itself=False)], is_misuse=True)
    yield Scenario(prefix + "refresh", "read-only", [frozen, RANDOM], is_misuse=True)


def _lifetime(
    library: Library, prefix: str, old: Buffer, key: Buffer, data: bytes
) -> Iterator[Scenario]:
    """What both kinds of key can do. A new one replaces the `old`."""
    made = replace(old, name=key.name, after=key.after)
    stored: Sequence[Piece] = shares_of("stored", data, library.config.shares)
    calls: dict[str, list[Argument]] = {
        "import": [made, Buffer(STORED, stored), RANDOM],
        "from_bytes": [made, given("bytes", data), RANDOM],
        "refresh": [key, RANDOM],
        "export": [Buffer(STORED, after=stored), key, RANDOM],
    }
    checked = key_check(library)
    for name, arguments in calls.items():
        yield Scenario(prefix + name, "", arguments, checked, is_basic=name != "from_bytes")
    for offset in (1, 2, 3):
        shifted, details = [Gap(offset), *stored], f"stored at offset {offset}"
        source, target = (
            Buffer(STORED, shifted, (), offset),
            Buffer(STORED, (), shifted, offset),
        )
        yield Scenario(prefix + "import", details, [made, source, RANDOM], checked, is_packed=True)
        yield Scenario(prefix + "export", details, [target, key, RANDOM], checked, is_packed=True)
    yield Scenario(prefix + "wipe", "", [wiped(key)], status=None)
    if library.has_key_copies:
        yield from _read_only(prefix, key)


def key_scenarios(library: Library) -> Iterator[Scenario]:
    key = aead_key(library)
    old = aead_key(library, "old")
    yield from _lifetime(library, "key_", old, key, key_bytes(library))
    has_bits = library.config.variant == "aead128"
    for bits in (64, 37, 8, 200):
        is_misuse = bits in (8, 200) or (bits % 8 != 0 and not has_bits)
        changed = replace(key, after=aead_key(library, tag_bits=bits).after)
        yield Scenario(
            "key_set_tag_bits", f"{bits} bits", [changed, Number(bits)], is_misuse=is_misuse
        )
    if has_bits:
        kept = replace(key, after=key.after[: -2 * library.config.redundancy])
        yield Scenario("key_mask_nonces", "", [kept, aead_key(library, "nonce_key")])
        yield Scenario("key_mask_nonces", "the key itself", [key, key], is_misuse=True)


def mac_key_scenarios(library: Library) -> Iterator[Scenario]:
    old, key = mac_key(library, "old"), mac_key(library)
    return _lifetime(library, "mac_key_", old, key, sample("key", MAC_KEY_BYTES))
