"""The calls from which every length follows by induction: see docs/firmware.md.

A step is what a call does between two masked permutations, or between one and its entry or its
return. It depends on where in the block it starts and on how many bytes it takes, so there are
finitely many. These calls take each of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from mascon import model
from mascon.errors import MasconError
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.resolving import resolve
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped import adapters, aead, derived, mac
from mascon_verify.shipped.aead import Message
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario
from mascon_verify.shipped.sponges import MAC_RATE_IN, MAC_RATE_OUT, MacPhase, Phase

ASSUMED = (
    "a length decides only which of the proven steps run, and how often: no instruction is left "
    "for another length, but that is read from the library's source, not proven of the binary; "
    "addresses and the lengths of tags are those of the listed calls, and the data is any"
)
_TEXTS = (Phase.ENCRYPTING, Phase.DECRYPTING)


def settings_for(settings: Settings, libraries: Sequence[Library]) -> Resolved:
    """The default core is the target's model."""
    refreshes = any(library.config.refresh != "none" for library in libraries)
    is_undeclared = any(library.elf and not library.is_declared for library in libraries)
    if refreshes or is_undeclared:
        raise MasconError(
            "every length is proven of a build that states its options, and has --refresh none"
        )
    target = libraries[0].config.target
    core = get_core(resolve(settings, target).core)
    if (settings.order or 1) > 1 or (settings.core and core.rehearsal):
        raise MasconError("every length is proven at order 1, and on an instruction-level model")
    return resolve(replace(settings, core=core.rehearsal or core.name), target)


def _from_start(rate: int) -> list[int]:
    """Each remainder alone and after a block, and blocks after blocks."""
    return [*range(2 * rate + 1), 3 * rate, 4 * rate + 1]


def _from_anywhere(rate: int) -> list[tuple[int, int]]:
    """Bytes in the block already, and bytes to take: up to its end, and on into the next two."""
    inside = [(done, size) for done in range(rate) for size in range(rate - done + 1)]
    beyond = [(1, rate - 1 + size) for size in range(1, 2 * rate + 1)]
    return [*dict.fromkeys([*inside, *beyond, *((0, size) for size in _from_start(rate))])]


def _messages(library: Library) -> list[Message]:
    """One for each kind of text."""
    kinds = product(_TEXTS, aead.sharing_choices(library))
    texts = [Message(phase, is_shared=is_shared) for phase, is_shared in kinds]
    return [*texts, Message(Phase.DECRYPTING, only_checks=True)]


def _one_shot(library: Library, rate: int) -> Iterator[Scenario]:
    """Associated data ends with a permutation, so its length and the text's never share a step."""
    sizes = [(size, size) for size in _from_start(rate)] + [(0, n) for n in range(1, rate + 1)]
    for message in _messages(library):
        for ad, text in (*sizes, (1, 0)):
            yield aead.one_shot(library, replace(message, ad=ad, text=text))
        if message.is_shared and message.phase == Phase.DECRYPTING:  # Erases shares.
            for text in range(1, rate + 1):
                yield aead.one_shot(library, replace(message, text=text, wrong_bit=0))
    for size in _from_start(rate):
        for kind, length in derived.key_sizes(library).items():
            yield derived.unwrapping(library, kind, Message(Phase.DECRYPTING, size, length))
        for phase, is_gmu in product(_TEXTS, (False, True)):
            yield adapters.adapter_call(library, Message(phase, size, size), is_gmu)


def _incremental(library: Library, rate: int) -> Iterator[Scenario]:
    has_bits = library.config.variant == "aead128"
    ends = range(8 * rate) if has_bits else range(0, 8 * rate, 8)
    for message in (Message(Phase.ABSORBING), *_messages(library)):
        phase = message.phase
        for done, size in _from_anywhere(rate):
            yield aead.update(library, replace(message, text=size), phase, 8 * done)
        for size in range(rate + 1):
            yield aead.update(library, replace(message, text=size), Phase.STARTED, 0)
        if phase in _TEXTS:
            for end in ends:
                yield aead.update(library, message, Phase.ABSORBING, end)
        if has_bits and message.joins_key_stream:
            for end in ends:
                done, extra = end - end % 8, end % 8
                yield aead.update(library, replace(message, text=1), phase, done, extra or 8)
                yield aead.update(library, replace(message, text=end // 8 + 1), phase, 0, end + 1)
    for phase, end in product(_TEXTS, ends):
        for past in (phase, Phase.ABSORBING):
            yield aead.finish(library, Message(phase), past, end)


def _keyed_sponges(library: Library) -> Iterator[Scenario]:
    rate, out = MAC_RATE_IN // 8, MAC_RATE_OUT // 8
    for size in _from_start(rate):
        for function in ("mac", "mac_verify"):
            yield mac.one_shot(library, function, size, out, None)
        yield mac.one_shot(library, "prf", size, size, None)
        for kind, length in derived.key_sizes(library).items():
            yield derived.derivation(library, kind, length, size)
    for size in range(mac.SHORT_BYTES + 1):
        yield mac.one_shot(library, "prf_short", size, size, None)
        yield mac.one_shot(library, "prf_short_verify", size, out, None)
    for done, size in _from_anywhere(rate):
        yield mac.step(library, "mac_update", MacPhase.MAC, done, size)
    for done, size in (*_from_anywhere(out), *((out, size) for size in range(1, out + 1))):
        yield mac.step(library, "prf_squeeze", MacPhase.SQUEEZING, done, size)
    for done in range(rate):
        yield mac.step(library, "prf_squeeze", MacPhase.PRF, done, done)
        for function in ("mac_finish", "mac_finish_verify"):
            yield mac.step(library, function, MacPhase.MAC, done, out)


def scenarios(library: Library) -> Iterator[Scenario]:
    rate = model.AEADS[library.config.variant].rate_bytes
    calls = (*_one_shot(library, rate), *_incremental(library, rate), *_keyed_sponges(library))
    return (replace(call, is_inductive=True) for call in calls)
