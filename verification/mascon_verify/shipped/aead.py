"""Calls of the authenticated cipher, one-shot and incremental. Each function's first is typical."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from mascon import model
from mascon_verify.shipped.arguments import (
    RANDOM,
    Argument,
    Buffer,
    Data,
    Gap,
    Length,
    Number,
    Piece,
    TallyField,
    given,
    left_in,
    on_tracks,
    share_of,
    shares_of,
    written,
)
from mascon_verify.shipped.keys import aead_key, key_bytes, message_key, sample, wiped
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario, status_for
from mascon_verify.shipped.sponges import TAG_BITS, Duplex, Phase

NONCE = sample("nonce", 16)
# After a whole block, these bytes fill a word and start another.
TAIL = 11
# Enough for each exit of a loop that a compiler has unrolled, over bytes or over blocks.
LENGTHS = (*range(10), 16, 32, 48, 64, 80)
# Several fillings of the scratch buffer into which a mere check decrypts.
_LONG_CHECK = 280
_BUS_BYTES = 4
# Of a context, before its state.
_MEMBERS_BYTES = 24
_VERBS = {Phase.ENCRYPTING: "encrypt", Phase.DECRYPTING: "decrypt"}


@dataclass(frozen=True)
class Message:
    """`ad` and `text` are bytes, and `tag` bits. The output starts `overlap` bytes into the input.
    With a `wrong_bit`, that bit of the tag is flipped. One that `only_checks` has no output.
    A shared plaintext that is `packed` has its shares end to end, from that offset in a word on."""

    phase: Phase
    ad: int = 0
    text: int = 3
    tag: int = TAG_BITS
    wrong_bit: int | None = None
    masks_nonce: bool = False
    is_shared: bool = False
    overlap: int | None = None
    only_checks: bool = False
    packed: int | None = None

    @property
    def verb(self) -> str:
        return "verify" if self.only_checks else _VERBS[self.phase]

    @property
    def joins_key_stream(self) -> bool:
        return not (self.is_shared or self.only_checks)

    @property
    def status(self) -> int:
        return status_for(self.wrong_bit)

    @property
    def particulars(self) -> list[str]:
        """Its description, apart from the lengths of its data."""
        details = []
        if self.tag != TAG_BITS:
            details.append(f"{self.tag} bits of tag")
        if self.masks_nonce:
            details.append("masked nonce")
        if self.overlap is not None:
            details.append(f"output at input + {self.overlap}")
        if self.phase == Phase.DECRYPTING:
            details.append("accepted" if self.wrong_bit is None else "rejected")
        return details

    def __str__(self) -> str:
        lengths = f"{self.ad} bytes of associated data, {self.text} of text"
        return ", ".join([lengths, *self.particulars])


def sharing_choices(library: Library) -> list[bool]:
    """The values of `Message.is_shared`: only a masked data phase takes a plaintext in shares."""
    return [False, True] if library.config.data_shares > 1 else [False]


def started(library: Library, masks_nonce: bool = False, nonce: bytes = NONCE) -> Duplex:
    mask = key_bytes(library, "nonce_key") if masks_nonce else bytes(len(nonce))
    masked = bytes(a ^ b for a, b in zip(nonce, mask, strict=True))
    return Duplex(library.config, library.is_hardened, key_bytes(library), masked)


def _share_pointers(shares: list[Data], message: Message) -> list[Buffer]:
    def holding(name: str, pieces: list[Piece], offset: int = 0) -> Buffer:
        if message.phase == Phase.DECRYPTING:
            return Buffer(name, after=pieces, offset=offset)
        return Buffer(name, before=pieces, offset=offset)

    if message.packed is None:
        return [holding(f"share{index}", [share]) for index, share in enumerate(shares)]
    first = holding("shares", [Gap(message.packed), *shares], message.packed)
    starts = (message.packed + index * message.text for index in range(1, len(shares)))
    return [first, *(Buffer("shares", offset=start) for start in starts)]


def _texts(library: Library, message: Message, source: bytes, result: bytes) -> list[Buffer]:
    """The output, if there is one, and the input."""
    if message.only_checks or message.phase == Phase.ABSORBING:
        return [given("input", source)]
    if message.is_shared:
        count = library.config.data_shares
        if message.phase == Phase.DECRYPTING:
            pointers = _share_pointers(shares_of("plaintext", result, count), message)
            return [Buffer("plaintext", pointers), given("input", source)]
        pointers = _share_pointers(shares_of("plaintext", source, count), message)
        return [written("output", result), Buffer("plaintext", pointers)]
    if message.overlap is None:
        return [written("output", result), given("input", source)]
    after: list[Piece] = [Gap(message.overlap), share_of("output", result)]
    return [Buffer("input", (), after, message.overlap), given("input", source)]


def tag_of(duplex: Duplex, message: Message) -> Buffer:
    """Finish the message."""
    start = duplex.finalise(message.phase)
    if message.phase == Phase.ENCRYPTING:
        return written("tag", duplex.release("tag", start, message.tag))
    return given("tag", duplex.check(start, message.tag, message.wrong_bit))


def one_shot(library: Library, message: Message, is_basic: bool = False) -> Scenario:
    duplex = started(library, message.masks_nonce)
    ad, source = sample("ad", message.ad), sample("text", message.text)
    duplex.take(Phase.ABSORBING, ad)
    result = duplex.take(message.phase, source, None, message.is_shared, message.only_checks)
    *output, text = _texts(
        library, message, source, bytes(len(result)) if message.status else result
    )
    key = aead_key(library, "key", message.tag, message.masks_nonce)
    arguments: list[Argument] = [*output, tag_of(duplex, message), text, Length(message.text)]
    arguments += [given("ad", ad), Length(message.ad), given("nonce", NONCE), key, RANDOM]
    function = f"aead_{message.verb}_shared" if message.is_shared else f"aead_{message.verb}"
    return Scenario(
        function,
        str(message),
        arguments,
        duplex.permits,
        message.status,
        is_basic=is_basic,
        is_varied=message.masks_nonce,
    )


def endings(library: Library, message: Message) -> Iterator[Message]:
    """`message` with tags that are wrong at either end, and that are truncated."""
    if message.phase == Phase.DECRYPTING:
        # One in each half of each word, which is how the comparison takes them.
        yield from (replace(message, wrong_bit=bit) for bit in (0, 1, TAG_BITS - 2, TAG_BITS - 1))
    has_bits = library.config.variant == "aead128"
    yield from (replace(message, tag=bits) for bits in (88, 64, 37 if has_bits else 32))


def one_shot_scenarios(library: Library) -> Iterator[Scenario]:
    config = library.config
    long = model.AEADS[config.variant].rate_bytes + TAIL
    masks_nonce = config.variant == "aead128"
    kinds = product(_VERBS, sharing_choices(library))
    shorts = [Message(phase, 1, is_shared=is_shared) for phase, is_shared in kinds]
    for short in (*shorts, Message(Phase.DECRYPTING, 1, only_checks=True)):
        phase, is_plain = short.phase, short.joins_key_stream
        whole = replace(short, ad=long if is_plain else 0, text=long)
        yield one_shot(library, short)
        yield one_shot(library, whole, is_basic=True)
        if phase == Phase.DECRYPTING:
            forged = replace(short, ad=0, tag=8 * TAIL if is_plain else TAG_BITS, wrong_bit=0)
            yield one_shot(library, forged, is_basic=not short.only_checks)
        bare = replace(short, ad=0, text=0, tag=8 * TAIL, masks_nonce=masks_nonce)
        yield one_shot(library, bare, is_basic=phase == Phase.ENCRYPTING and is_plain)
        others = [*endings(library, short), replace(short, ad=max(LENGTHS), text=max(LENGTHS))]
        if phase == Phase.DECRYPTING:
            others += [replace(short, text=size, wrong_bit=0) for size in (0, long)]
        if short.only_checks:
            others.append(replace(short, text=_LONG_CHECK))
        if is_plain:
            others += [replace(short, text=size, overlap=1) for size in (1, 2, 3, 4, 16, long)]
            others += [replace(short, ad=size, text=size) for size in (8, 16)]
        yield from (one_shot(library, message) for message in others)


def _members(
    library: Library, duplex: Duplex, key: Argument, random: Argument, tag: int = TAG_BITS
) -> list[Piece]:
    """Of a `mascon_aead_context`."""
    state = library.state(duplex.words, library.config.data_shares)
    rest = [key, random, Number(duplex.phase, "context.phase"), Number(duplex.position)]
    if library.has_key_copies:
        track = [*rest, Number(tag), TallyField(0), *state, *message_key(library)]
        return on_tracks(track, library.config.redundancy)
    return [*state, *rest]


def _used_context(library: Library) -> list[Piece]:
    """One that still holds the state of another message."""
    state = library.state(range(5), library.config.shares)
    if not library.has_key_copies:
        return state
    key_size = sum(word.size for word in message_key(library))
    return on_tracks([Gap(_MEMBERS_BYTES), *state, Gap(key_size)], library.config.redundancy)


def _midway(
    library: Library, phase: Phase, bits: int, tag: int = TAG_BITS
) -> tuple[Duplex, Buffer]:
    """A message of which `bits` bits have been taken in this phase, and its context."""
    duplex = started(library)
    if phase != Phase.STARTED:
        duplex.take(phase, sample("earlier", bits // 8 + 1), bits)
    duplex.permits.clear()
    key = replace(aead_key(library, "key", tag), is_trusted=True)
    return duplex, Buffer("context", _members(library, duplex, key, RANDOM, tag))


def _history(phase: Phase, bits: int) -> str:
    return (
        "just started" if phase == Phase.STARTED else f"after {bits} bits of {phase.name.lower()}"
    )


def update(
    library: Library, message: Message, phase: Phase, done: int, bits: int | None = None
) -> Scenario:
    """`bits` is the length for a function that takes it in bits."""
    duplex, context = _midway(library, phase, done)
    source = sample("text", message.text)
    unit = 8 * model.AEADS[library.config.variant].rate_bytes
    is_ended = duplex.position % (unit if library.config.interleaved_data else 8) != 0
    if phase == message.phase:
        # After a partial unit, a phase takes no more data.
        is_misuse = is_ended and len(source) > 0
    else:
        # No other phase may follow a text.
        is_misuse = phase >= Phase.ENCRYPTING
    result = source
    if not is_misuse:
        result = duplex.take(message.phase, source, bits, message.is_shared, message.only_checks)
    context = replace(context, after=left_in(_members(library, duplex, context, context)))
    texts = _texts(library, message, source, result)
    name = "absorb" if message.phase == Phase.ABSORBING else f"{message.verb}_update"
    size = f"{message.text} bytes" if bits is None else f"{bits} bits"
    if message.is_shared:
        name += "_shared"
    if bits is not None:
        name += "_bits"
    details = f"{size}, {_history(phase, done)}"
    if message.overlap is not None:
        details += ", overlapping"
    return Scenario(
        f"aead_{name}",
        details,
        [context, *texts, Length(bits or message.text)],
        duplex.permits,
        is_basic=(message.text, phase, message.overlap) == (TAIL, Phase.STARTED, None),
        is_misuse=is_misuse,
    )


def _packed_updates(library: Library, message: Message) -> Iterator[Scenario]:
    """Shares that meet inside a word. Those that start less than a word apart are refused."""
    for size, offset in ((2, 0), (3, 1), (4, 1), (4, 2), (4, 3), (5, 0), (6, 0), (7, 0)):
        found = update(library, replace(message, text=size, packed=offset), Phase.STARTED, 0)
        is_refused = size < _BUS_BYTES and library.has_key_copies
        details = f"{found.details}, shares end to end from offset {offset}"
        yield replace(found, details=details, is_packed=True, is_misuse=is_refused)


def _updates(library: Library, message: Message) -> Iterator[Scenario]:
    has_bits = library.config.variant == "aead128"
    here = message.phase
    pasts = [(Phase.STARTED, 0), (Phase.ABSORBING, 24), (here, 24), (here, 64), (here, 128)]
    pasts += [(phase, 24) for phase in _VERBS if phase != here]
    if has_bits:
        pasts.append((here, 5))
    cases = [(replace(message, text=size), *past) for past in pasts for size in (TAIL, 0, 45)]
    cases += [(replace(message, text=size), Phase.STARTED, 0) for size in LENGTHS]
    if here != Phase.ABSORBING and message.joins_key_stream:
        for size in (*range(1, 9), 16 + TAIL):
            cases.append((replace(message, text=size, overlap=1), Phase.STARTED, 0))
    if message.only_checks:
        cases.append((replace(message, text=_LONG_CHECK), Phase.STARTED, 0))
    for case in dict.fromkeys(cases):
        yield update(library, *case)
    if message.is_shared:
        yield from _packed_updates(library, message)
    if has_bits and message.joins_key_stream:
        for past, bits in product(pasts, (8 * TAIL - 3, 0)):
            yield update(library, replace(message, text=(bits + 7) // 8), *past, bits)
        for bits in (3, 8, 8 * 16 + 3):
            yield update(library, replace(message, text=(bits + 7) // 8), Phase.STARTED, 0, bits)


def finish(library: Library, message: Message, phase: Phase, done: int) -> Scenario:
    duplex, context = _midway(library, phase, done, message.tag)
    details = [_history(phase, done), *message.particulars]
    return Scenario(
        f"aead_{_VERBS[message.phase]}_finish",
        ", ".join(details),
        [wiped(context), tag_of(duplex, message)],
        duplex.permits,
        message.status,
        is_basic=(phase, message.tag) == (message.phase, TAG_BITS) and not message.wrong_bit,
        is_misuse=phase >= Phase.ENCRYPTING and phase != message.phase,
    )


def incremental_scenarios(library: Library) -> Iterator[Scenario]:
    _, old = _midway(library, Phase.ENCRYPTING, 24)
    for masks_nonce in (False, True):
        if masks_nonce and library.config.variant != "aead128":
            continue
        duplex, key = started(library, masks_nonce), aead_key(library, masks_nonce=masks_nonce)
        after = left_in(_members(library, duplex, key, RANDOM))
        context = Buffer("context", _used_context(library), after)
        arguments = [context, given("nonce", NONCE), key, RANDOM]
        details = "masked nonce" if masks_nonce else ""
        yield Scenario(
            "aead_start",
            details,
            arguments,
            duplex.permits,
            is_basic=not masks_nonce,
            is_varied=True,
        )
    yield Scenario("aead_wipe", "", [wiped(old)], status=None)
    yield from _updates(library, Message(Phase.ABSORBING))
    yield from _updates(library, Message(Phase.DECRYPTING, only_checks=True))
    for phase in _VERBS:
        for is_shared in sharing_choices(library):
            yield from _updates(library, Message(phase, is_shared=is_shared))
        for message in (Message(phase), *endings(library, Message(phase))):
            yield finish(library, message, phase, 24)
        for other in Phase:
            if other != phase:
                yield finish(library, Message(phase), other, 8 * TAIL)
