"""For each keyed function, the calls that lead up to it and those that show what it did."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from mascon import model
from mascon.faults.stage import BufferRole, NotLinkedError, Output, PlannedCall, Stage

_NONCE, _AD, _MESSAGE = (Random(seed).randbytes(size) for seed, size in enumerate((16, 19, 35)))
_TAG_BYTES = 16
# A whole block and part of one; and a piece that starts and ends inside a block.
_SHORT, _HEAD, _PIECE = 19, 3, 32


@dataclass(frozen=True)
class FaultScenario:
    """The last call of `function` that `lay_out` makes is faulted, unless it marks another.

    What a skip does depends on the stale values that it lets through. Those are pointers and what
    earlier calls left, or zeros in a `blank` scenario. The text is kept the same in all runs
    unless it is `secret_text`. A scenario that is `only_with` another function cannot happen in a
    program that lacks it. Without `skips_rounds`, no instruction of a permutation is skipped.
    """

    function: str
    case: str
    lay_out: Callable[[Stage], object]
    secret_text: bool = True
    blank: bool = False
    only_with: str | None = None
    skips_rounds: bool = True


def _sealed(address: int, size: int, role: BufferRole = BufferRole.SEALED) -> tuple[Output]:
    return (Output(role, (address,), size),)


def _kind(for_mac: bool) -> str:
    return "mac_key" if for_mac else "key"


def _key_bytes(stage: Stage, for_mac: bool) -> int:
    return 16 if for_mac else stage.library.key_bytes


def make_key(stage: Stage, for_mac: bool = False, way: str = "", secret: bytes = b"") -> int:
    kind, key = _kind(for_mac), stage.key_object()
    secret = (secret or stage.secrets.key)[: _key_bytes(stage, for_mac)]
    way = way or ("from_bytes" if stage.has(f"{kind}_from_bytes") else "import")
    if way == "import":
        secret = b"".join(stage.split(secret, stage.config.shares))
    made = (stage.key_output(key, BufferRole.KEY, for_mac),)
    stage.call(f"{kind}_{way}", key, stage.buffer(secret), stage.random, outputs=made)
    return key


def _as_passed(stage: Stage, data: bytes) -> bytes:
    """Standard data as the build's interface has it."""
    if not stage.config.interleaved_data:
        return data
    cipher = model.AEADS[stage.config.variant]
    whole = len(data) - len(data) % cipher.rate_bytes
    words = (int.from_bytes(data[at : at + 8], cipher.order) for at in range(0, whole, 8))
    return b"".join(model.interleave(word).to_bytes(8, "little") for word in words) + data[whole:]


def _model_encrypt(stage: Stage, ad: bytes, length: int) -> tuple[bytes, bytes]:
    key, text = stage.secrets.key[: stage.library.key_bytes], stage.secrets.text[:length]
    return model.encrypt(key, _NONCE, ad, text, stage.config.variant)


def _ending(stage: Stage, ad: bytes, key: int) -> tuple[int, ...]:
    """The last arguments of a one-shot call."""
    return stage.buffer(ad) if ad else 0, len(ad), stage.buffer(_NONCE), key, stage.random


def _plaintext_in(stage: Stage, text: bytes, shared: bool) -> int:
    if not shared:
        return stage.buffer(text)
    return stage.pointers(*map(stage.buffer, stage.split(text, stage.config.data_shares)))


def _plaintext_out(stage: Stage, length: int, shared: bool) -> tuple[int, Output]:
    places = [stage.empty(length) for _ in range(stage.config.data_shares if shared else 1)]
    argument = stage.pointers(*places) if shared else places[0]
    return argument, Output(BufferRole.PLAINTEXT, tuple(places), length)


def encrypt(
    stage: Stage, length: int, ad: bytes, form: str = "", in_place: bool = False, key: int = 0
) -> None:
    key = key or make_key(stage)
    text = _plaintext_in(stage, stage.secrets.text[:length], form == "_shared")
    out, tag = text if in_place else stage.empty(length), stage.empty(_TAG_BYTES)
    outputs = (*_sealed(out, length), *_sealed(tag, _TAG_BYTES))
    arguments = out, tag, text, length, *_ending(stage, ad, key)
    stage.call(f"aead_encrypt{form}", *arguments, outputs=outputs)


def _decrypt(stage: Stage, function: str, forged: bool, length: int = _SHORT) -> None:
    key, ad = make_key(stage), _AD[:_HEAD]
    ciphertext, right = _model_encrypt(stage, ad, length)
    tag, status = stage.offer(right, forged)
    arguments = tag, stage.buffer(_as_passed(stage, ciphertext)), length, *_ending(stage, ad, key)
    if function == "aead_verify":
        stage.add(PlannedCall(function, arguments, (), status, tag=tag))
        return
    out, output = _plaintext_out(stage, length, function.endswith("shared"))
    plaintext = _as_passed(stage, stage.secrets.text[:length])
    stage.add(PlannedCall(function, (out, *arguments), (output,), status, plaintext, tag))


def start_message(stage: Stage, key: int) -> int:
    context = stage.context()
    stage.call("aead_start", context, stage.buffer(_NONCE), key, stage.random)
    return context


def take_piece(stage: Stage, function: str, context: int, data: bytes, bits: int) -> None:
    length = bits if function.endswith("bits") else len(data)
    shared = function.endswith("shared")
    if "encrypt" in function:
        out = stage.empty(len(data)) if shared else stage.buffer(data)
        text = _plaintext_in(stage, data, shared) if shared else out
        stage.call(function, context, out, text, length, outputs=_sealed(out, len(data)))
    elif "decrypt" in function:
        out, output = _plaintext_out(stage, len(data), shared)
        stage.call(function, context, out, stage.buffer(data), length, outputs=(output,))
    else:
        stage.call(function, context, stage.buffer(data), length)


_UPDATES = (
    *(
        f"aead_{direction}_update{form}"
        for direction in ("encrypt", "decrypt")
        for form in ("", "_bits", "_shared")
    ),
    "aead_verify_update",
)


def _pieces(
    stage: Stage,
    update: str = "",
    absorb: str = "",
    finish: str = "",
    forged: bool = False,
) -> None:
    """An incremental message. Only the step under test is more than one word long."""
    context = start_message(stage, make_key(stage))
    head = 0 if stage.config.interleaved_data or not update else _HEAD
    length = head + _PIECE if update else 8
    ad = _AD if absorb else b""
    if not finish and not update:
        finish = "encrypt" if stage.has("aead_encrypt_finish") else "decrypt"
    finish = finish or ("encrypt" if "encrypt" in update else "decrypt")
    if not update:
        suited = (name for name in _UPDATES if ("encrypt" in name) == (finish == "encrypt"))
        update = next(filter(stage.has, suited), "")
        length = length if update else 0
    # A partial byte ends the text, or the associated data.
    spare_bits = 3 if "bits" in update and finish == "encrypt" else 0
    ciphertext, right = _model_encrypt(stage, ad, length)
    data = _as_passed(stage, stage.secrets.text[:length] if finish == "encrypt" else ciphertext)
    if absorb:
        take_piece(stage, absorb, context, _as_passed(stage, ad), 8 * len(ad))
    if head:
        take_piece(stage, update, context, data[:head], 8 * head)
    if length:
        take_piece(stage, update, context, data[head:], 8 * (length - head) - spare_bits)
    if finish == "encrypt":
        tag = stage.empty(_TAG_BYTES)
        stage.call("aead_encrypt_finish", context, tag, outputs=_sealed(tag, _TAG_BYTES))
    else:
        tag, status = stage.offer(right, forged)
        stage.add(PlannedCall("aead_decrypt_finish", (context, tag), (), status, tag=tag))


def _mac_ending(stage: Stage, length: int, key: int) -> tuple[int, ...]:
    return stage.buffer(_MESSAGE[:length]), length, key, stage.random


def _mac(stage: Stage) -> None:
    key, tag = make_key(stage, True), stage.empty(_TAG_BYTES)
    stage.call("mac", tag, *_mac_ending(stage, _HEAD, key), outputs=_sealed(tag, _TAG_BYTES))


def prf(stage: Stage, function: str, length: int) -> None:
    key, out = make_key(stage, True), stage.empty(length)
    outputs = _sealed(out, length, BufferRole.PRF)
    stage.call(function, out, length, *_mac_ending(stage, 16, key), outputs=outputs)


def _mac_verify(stage: Stage, function: str, algorithm: str) -> None:
    key = make_key(stage, True)
    tag, status = stage.offer(model.mac(stage.secrets.key[:16], _MESSAGE[:11], algorithm), True)
    stage.add(PlannedCall(function, (tag, *_mac_ending(stage, 11, key)), (), status, tag=tag))


def squeeze(stage: Stage, context: int, length: int) -> None:
    out = stage.empty(length)
    stage.call("prf_squeeze", context, out, length, outputs=_sealed(out, length, BufferRole.PRF))


def _mac_pieces(stage: Stage, finish: str = "", length: int = 0, output: int = 16) -> None:
    endings = ("mac_finish", "prf_squeeze", "mac_finish_verify")
    finish = finish or next(filter(stage.has, endings), endings[0])
    key, context = make_key(stage, True), stage.context()
    stage.call("prf_start" if finish == "prf_squeeze" else "mac_start", context, key, stage.random)
    if length:
        stage.call("mac_update", context, stage.buffer(_MESSAGE[:length]), length)
    if finish == "prf_squeeze":
        squeeze(stage, context, output)
    elif finish == "mac_finish":
        out = stage.empty(output)
        stage.call(finish, context, out, outputs=_sealed(out, output))
    else:
        tag, status = stage.offer(model.mac(stage.secrets.key[:16], _MESSAGE[:length]), True)
        stage.add(PlannedCall(finish, (context, tag), (), status, tag=tag))


def _mac_start(stage: Stage) -> None:
    _mac_pieces(stage, "mac_finish" if stage.has("mac_finish") else "mac_finish_verify")


def _derive(stage: Stage, for_mac: bool) -> None:
    parent, key = make_key(stage, True), stage.key_object()
    made = (stage.key_output(key, BufferRole.DERIVED_KEY, for_mac),)
    stage.call(f"{_kind(for_mac)}_derive", key, *_mac_ending(stage, _HEAD, parent), outputs=made)


def _unwrap(stage: Stage, for_mac: bool, forged: bool) -> None:
    wrapping, key, ad = make_key(stage), stage.key_object(), _AD[:_HEAD]
    wrapped, right = _model_encrypt(stage, ad, _key_bytes(stage, for_mac))
    tag, status = stage.offer(right, forged)
    arguments = key, tag, stage.buffer(wrapped), *_ending(stage, ad, wrapping)
    made = (stage.key_output(key, BufferRole.KEY, for_mac),)
    stage.add(PlannedCall(f"{_kind(for_mac)}_unwrap", arguments, made, status, tag=tag))


def _export(stage: Stage, for_mac: bool) -> None:
    key, size = make_key(stage, for_mac), _key_bytes(stage, for_mac)
    out = stage.empty(size * stage.config.shares)
    places = tuple(out + size * share for share in range(stage.config.shares))
    outputs = (Output(BufferRole.KEY, places, size),)
    stage.call(f"{_kind(for_mac)}_export", out, key, stage.random, outputs=outputs)


def _change_key(stage: Stage, for_mac: bool, change: str) -> None:
    key = make_key(stage, for_mac)
    if change == "mask_nonces":
        arguments = [make_key(stage, secret=stage.secrets.key[::-1])]
    else:
        arguments = {"refresh": [stage.random], "set_tag_bits": [96], "make_read_only": []}[change]
    kept = (stage.key_output(key, BufferRole.KEY, for_mac),)
    stage.call(f"{_kind(for_mac)}_{change}", key, *arguments, outputs=kept)
    if change in ("set_tag_bits", "mask_nonces") and stage.has("aead_encrypt"):
        encrypt(stage, 0, b"", key=key)


def _cipher_scenarios() -> list[FaultScenario]:
    found = [
        FaultScenario("aead_encrypt", "19 bytes", partial(encrypt, length=_SHORT, ad=_AD)),
        FaultScenario(
            "aead_encrypt",
            "32 bytes in place",
            partial(encrypt, length=_PIECE, ad=b"", in_place=True),
            blank=True,
        ),
        FaultScenario(
            "aead_encrypt_shared", "", partial(encrypt, length=_SHORT, ad=b"", form="_shared")
        ),
        FaultScenario(
            "aead_verify", "forged", partial(_decrypt, function="aead_verify", forged=True)
        ),
        FaultScenario(
            "aead_decrypt",
            "32 bytes",
            partial(_decrypt, function="aead_decrypt", forged=False, length=_PIECE),
            secret_text=False,
        ),
        FaultScenario("aead_start", "", _pieces),
        FaultScenario("aead_encrypt_finish", "", partial(_pieces, finish="encrypt")),
        FaultScenario(
            "aead_decrypt_finish", "forged", partial(_pieces, finish="decrypt", forged=True)
        ),
    ]
    for name in ("aead_decrypt", "aead_decrypt_shared"):
        found += [
            FaultScenario(name, "authentic", partial(_decrypt, function=name, forged=False), False),
            FaultScenario(name, "forged", partial(_decrypt, function=name, forged=True)),
        ]
    for name in ("aead_absorb", "aead_absorb_bits"):
        found.append(FaultScenario(name, "", partial(_pieces, absorb=name)))
    for name in _UPDATES:
        lay_out = partial(_pieces, update=name, forged=name == "aead_verify_update")
        found.append(FaultScenario(name, "", lay_out, secret_text="encrypt" in name))
    return found


def _sponge_scenarios() -> list[FaultScenario]:
    return [
        FaultScenario("mac", "", _mac),
        FaultScenario("prf", "", partial(prf, function="prf", length=24)),
        FaultScenario("prf_short", "", partial(prf, function="prf_short", length=16)),
        FaultScenario(
            "mac_verify", "forged", partial(_mac_verify, function="mac_verify", algorithm="mac")
        ),
        FaultScenario(
            "prf_short_verify",
            "forged",
            partial(_mac_verify, function="prf_short_verify", algorithm="prfshort"),
        ),
        FaultScenario("mac_start", "", _mac_start),
        FaultScenario("prf_start", "", partial(_mac_pieces, finish="prf_squeeze")),
        FaultScenario("mac_update", "", partial(_mac_pieces, length=len(_MESSAGE))),
        FaultScenario("mac_finish", "", partial(_mac_pieces, finish="mac_finish")),
        FaultScenario(
            "mac_finish_verify", "forged", partial(_mac_pieces, finish="mac_finish_verify")
        ),
        FaultScenario("prf_squeeze", "", partial(_mac_pieces, finish="prf_squeeze", output=24)),
    ]


def _key_scenarios(for_mac: bool) -> list[FaultScenario]:
    kind = _kind(for_mac)
    changes = ["refresh", "make_read_only", *([] if for_mac else ["set_tag_bits", "mask_nonces"])]
    return [
        *(
            FaultScenario(f"{kind}_{way}", "", partial(make_key, for_mac=for_mac, way=way))
            for way in ("import", "from_bytes")
        ),
        *(
            FaultScenario(
                f"{kind}_{change}", "", partial(_change_key, for_mac=for_mac, change=change)
            )
            for change in changes
        ),
        FaultScenario(f"{kind}_export", "", partial(_export, for_mac=for_mac)),
        FaultScenario(f"{kind}_derive", "", partial(_derive, for_mac=for_mac)),
        FaultScenario(
            f"{kind}_unwrap", "authentic", partial(_unwrap, for_mac=for_mac, forged=False)
        ),
        FaultScenario(f"{kind}_unwrap", "forged", partial(_unwrap, for_mac=for_mac, forged=True)),
    ]


def earlier_encryption(stage: Stage) -> None:
    """A call that succeeds, for what it leaves on the stack."""
    with suppress(NotLinkedError):
        encrypt(stage, _SHORT, b"")


SCENARIOS = (
    *_cipher_scenarios(),
    *_sponge_scenarios(),
    *_key_scenarios(for_mac=False),
    *_key_scenarios(for_mac=True),
)
