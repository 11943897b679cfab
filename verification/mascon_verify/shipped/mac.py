"""Calls of Mac, Prf and PrfShort, one-shot and incremental. Each function's first is typical."""

from collections.abc import Iterator
from dataclasses import replace

from mascon_verify.shipped.arguments import (
    RANDOM,
    Argument,
    Buffer,
    Gap,
    Length,
    Number,
    Piece,
    TallyField,
    given,
    left_in,
    on_tracks,
    written,
)
from mascon_verify.shipped.keys import MAC_KEY_BYTES, mac_key, sample, wiped
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario, status_for
from mascon_verify.shipped.sponges import STATE_BITS, TAG_BITS, KeyedSponge, MacPhase, prf_short

_KEY = sample("key", MAC_KEY_BYTES)
SHORT_BYTES = 16
_WRONG_BITS = (None, 0, TAG_BITS - 1)
# The function, the bytes of its message and of its output, and the wrong bit of its tag.
_BASIC = (
    ("mac", 43, 16, None),
    ("mac_verify", 0, 16, None),
    ("mac_verify", 3, 16, 0),
    ("prf", 3, 27, None),
    ("prf_short", 11, 11, None),
    ("prf_short_verify", 16, 16, None),
    ("prf_short_verify", 0, 16, 0),
)
_ONE_SHOT = (
    *(("mac", length, 16, None) for length in (3, 0, 11)),
    *(("mac_verify", length, 16, bit) for length in (3, 43) for bit in _WRONG_BITS),
    *(("prf", *sizes, None) for sizes in ((3, 11), (43, 0), (0, 16))),
    *(
        ("prf_short", *sizes, None)
        for sizes in ((11, 11), (0, 16), (16, 0), (3, 3), (17, 3), (3, 17))
    ),
    *(("prf_short_verify", length, 16, bit) for length in (11, 17) for bit in _WRONG_BITS),
    *_BASIC,
)


def _outcome(function: str, size: int, wrong_bit: int | None) -> str:
    if not function.endswith("verify"):
        return f"{size} of output"
    return "accepted" if wrong_bit is None else "rejected"


def one_shot(
    library: Library, function: str, length: int, size: int, wrong_bit: int | None
) -> Scenario:
    message, is_short = sample("message", length), "short" in function
    tracks = library.config.redundancy
    if is_short:
        start, sponge = STATE_BITS - TAG_BITS, prf_short(_KEY, message[:SHORT_BYTES], tracks)
    else:
        phase = MacPhase.PRF if function == "prf" else MacPhase.MAC
        start, sponge = 0, KeyedSponge(phase, _KEY, tracks)
        sponge.absorb(message)
        sponge.finalise()
    if function.endswith("verify"):
        output = given("output", sponge.check(start, TAG_BITS, wrong_bit))
    elif isinstance(sponge, KeyedSponge):
        output = written("output", sponge.squeeze(size))
    else:
        output = written("output", sponge.release("output", start, 8 * size).ljust(size))
    sizes = [Length(size)] if function in ("prf", "prf_short") else []
    is_misuse = is_short and max(length, size) > SHORT_BYTES
    return Scenario(
        function,
        f"{length} bytes of message, {_outcome(function, size, wrong_bit)}",
        [output, *sizes, given("message", message), Length(length), mac_key(library), RANDOM],
        () if is_misuse else sponge.permits,
        status_for(wrong_bit),
        is_basic=(function, length, size, wrong_bit) in _BASIC,
        is_misuse=is_misuse,
    )


def _members(library: Library, sponge: KeyedSponge) -> list[Piece]:
    """Of a `mascon_mac_context`."""
    state = library.state(sponge.words, library.config.shares)
    phase, position = Number(sponge.phase, "context.phase"), Number(sponge.position // 8)
    return on_tracks([*state, RANDOM, phase, position, TallyField(0)], sponge.tracks)


def step(
    library: Library,
    function: str,
    phase: MacPhase,
    done: int,
    size: int,
    wrong_bit: int | None = None,
) -> Scenario:
    """A call on a context that has taken, or given, `done` bytes in this phase."""
    sponge = KeyedSponge(min(phase, MacPhase.PRF), _KEY, library.config.redundancy)
    if phase == MacPhase.SQUEEZING:
        sponge.squeeze(done)
    else:
        sponge.absorb(sample("earlier", done))
    sponge.permits.clear()
    context = Buffer("context", _members(library, sponge))
    arguments: list[Argument]
    if function == "mac_update":
        is_misuse, message = phase == MacPhase.SQUEEZING, sample("message", size)
        sponge.absorb(message)
        arguments = [given("message", message), Length(size)]
    elif function == "prf_squeeze":
        is_misuse = phase == MacPhase.MAC
        arguments = [written("output", sponge.squeeze(size)), Length(size)]
    elif function == "mac_finish":
        is_misuse, arguments = phase != MacPhase.MAC, [written("tag", sponge.squeeze(size))]
    else:
        sponge.finalise()
        is_misuse = phase != MacPhase.MAC
        arguments = [given("tag", sponge.check(0, TAG_BITS, wrong_bit))]
    after = left_in(_members(library, sponge))
    outcome = _outcome(function, size, wrong_bit) if "finish" in function else f"{size} bytes"
    return Scenario(
        function,
        f"after {done} bytes of {phase.name.lower()}, {outcome}",
        [wiped(context) if "finish" in function else replace(context, after=after), *arguments],
        () if is_misuse else sponge.permits,
        status_for(wrong_bit),
        is_basic=done == 3 and size > 3 and not is_misuse and not wrong_bit,
        is_misuse=is_misuse,
    )


def one_shot_scenarios(library: Library) -> Iterator[Scenario]:
    return (one_shot(library, *case) for case in dict.fromkeys(_ONE_SHOT))


def incremental_scenarios(library: Library) -> Iterator[Scenario]:
    for phase in (MacPhase.MAC, MacPhase.PRF):
        tracks = library.config.redundancy
        members = _members(library, KeyedSponge(phase, _KEY, tracks))
        used = on_tracks([*library.state(range(5), library.config.shares), Gap(16)], tracks)
        context = Buffer("context", used, left_in(members))
        arguments = [context, mac_key(library), RANDOM]
        yield Scenario(f"{phase.name.lower()}_start", "", arguments, is_basic=True)
    yield Scenario("mac_wipe", "", [wiped(Buffer("context", members))], status=None)
    for phase in MacPhase:
        for done, size in ((3, 3), (3, 43), (0, 0), (0, 19)):
            yield step(library, "mac_update", phase, done, size)
        yield step(library, "mac_finish", phase, 3, 16)
        for bit in _WRONG_BITS if phase == MacPhase.MAC else [None]:
            yield step(library, "mac_finish_verify", phase, 3, 16, bit)
    for phase in reversed(MacPhase):
        for done, size in ((3, 3), (3, 19), (0, 0), (0, 16)):
            yield step(library, "prf_squeeze", phase, done, size)
    for function in ("mac_finish", "mac_finish_verify"):
        yield step(library, function, MacPhase.MAC, 13, 16)
