"""The calls that make a key from another, straight into shares. They release only verdicts."""

from collections.abc import Iterator
from dataclasses import replace

from mascon import model
from mascon_verify.shipped.aead import NONCE, TAIL, Message, endings, started, tag_of
from mascon_verify.shipped.arguments import RANDOM, Argument, Buffer, Length, given
from mascon_verify.shipped.keys import (
    MAC_KEY_BYTES,
    aead_key,
    key_bytes,
    key_check,
    mac_key,
    sample,
    wiped,
)
from mascon_verify.shipped.library import Library
from mascon_verify.shipped.scenario import Scenario
from mascon_verify.shipped.sponges import TAG_BITS, Phase


def _new_key(library: Library, kind: str, data: bytes) -> Buffer:
    """It takes the place of an old key."""
    make = mac_key if kind == "mac_key" else aead_key
    return replace(make(library, "old"), name="new", after=make(library, "new", data=data).after)


def derivation(library: Library, kind: str, size: int, length: int) -> Scenario:
    label = sample("label", length)
    data = model.mac(sample("parent", MAC_KEY_BYTES), label, "prf", output_bytes=size)
    arguments: list[Argument] = [_new_key(library, kind, data), given("label", label)]
    arguments += [Length(length), mac_key(library, "parent"), RANDOM]
    details = f"{length} bytes of label"
    return Scenario(f"{kind}_derive", details, arguments, key_check(library), is_basic=length == 3)


def unwrapping(library: Library, kind: str, message: Message) -> Scenario:
    config = replace(
        library.config, data_shares=library.config.shares, interleaved_data=False, redundancy=1
    )
    duplex = started(replace(library, config=config, elf=None), message.masks_nonce)
    ad, wrapped = sample("ad", message.ad), sample("wrapped", message.text)
    duplex.take(Phase.ABSORBING, ad)
    key = _new_key(library, kind, duplex.take(Phase.DECRYPTING, wrapped, is_shared=True))
    if message.status:
        key = wiped(key)
    arguments: list[Argument] = [key, tag_of(duplex, message), given("wrapped", wrapped)]
    arguments += [given("ad", ad), Length(message.ad), given("nonce", NONCE)]
    arguments += [aead_key(library, "key", message.tag, message.masks_nonce), RANDOM]
    # A second track runs once the first has accepted.
    permits = list(duplex.permits)
    if not message.status:
        permits = [*permits * library.config.redundancy, *key_check(library)]
    return Scenario(
        f"{kind}_unwrap",
        str(message),
        arguments,
        permits,
        message.status,
        is_basic=message.ad == 0 and message.tag == TAG_BITS and not message.wrong_bit,
        is_varied=message.masks_nonce,
    )


def key_sizes(library: Library) -> dict[str, int]:
    return {"key": len(key_bytes(library)), "mac_key": MAC_KEY_BYTES}


def derivation_scenarios(library: Library) -> Iterator[Scenario]:
    for kind, size in key_sizes(library).items():
        yield from (derivation(library, kind, size, length) for length in (3, 0, 32 + TAIL))


def unwrapping_scenarios(library: Library) -> Iterator[Scenario]:
    for kind, size in key_sizes(library).items():
        typical = Message(Phase.DECRYPTING, text=size)
        masks_nonce = library.config.variant == "aead128"
        others = [*endings(library, typical), replace(typical, tag=88, masks_nonce=masks_nonce)]
        others += [replace(typical, ad=length) for length in (3, 16, 16 + TAIL)]
        yield from (unwrapping(library, kind, message) for message in (typical, *others))
