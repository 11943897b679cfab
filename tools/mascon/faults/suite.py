"""The scenarios of mascon/suite.h. They run only if a firmware links them, or if they are named."""

from functools import partial
from random import Random

from mascon.faults.scenarios import FaultScenario, make_key
from mascon.faults.stage import BufferRole, Output, PlannedCall, Stage
from mascon.model import suite

# These are not masked and count none of their steps. A campaign that meets one is inconclusive.
UNTRIED_FUNCTIONS = ("isap_encrypt", "isap_decrypt", "pbkdf2")

_NONCE, _EXTRA, _MESSAGE = (Random(seed).randbytes(size) for seed, size in enumerate((16, 3, 11)))
_KEY_BYTES = _TAG_BYTES = 16
_TEXT_BYTES = 27
_SIV = "siv-128a"


def _string(stage: Stage, data: bytes) -> tuple[int, int]:
    return stage.buffer(data), len(data)


def _siv_ending(stage: Stage) -> tuple[int, ...]:
    key, nonce = make_key(stage, for_mac=True), stage.buffer(_NONCE)
    return _TEXT_BYTES, *_string(stage, _EXTRA), nonce, key, stage.random, suite.NUMBERS[_SIV]


def _siv_encrypt(stage: Stage, in_place: bool) -> None:
    text, tag = stage.buffer(stage.secrets.text[:_TEXT_BYTES]), stage.empty(_TAG_BYTES)
    out = text if in_place else stage.empty(_TEXT_BYTES)
    places = (out, _TEXT_BYTES), (tag, _TAG_BYTES)
    outputs = tuple(Output(BufferRole.SEALED, (at,), size) for at, size in places)
    stage.call("siv_encrypt", out, tag, text, *_siv_ending(stage), outputs=outputs)


def _siv_decrypt(stage: Stage, forged: bool) -> None:
    """A forgery has the key stream of the right tag, so that it would give the plaintext."""
    key, text = stage.secrets.key[:_KEY_BYTES], stage.secrets.text[:_TEXT_BYTES]
    tag, status = stage.offer(suite.siv_encrypt(key, _NONCE, _EXTRA, text, _SIV)[1], forged)
    stream = suite.siv_key_stream(key, stage.read(tag, _TAG_BYTES), _TEXT_BYTES, _SIV)
    out = stage.empty(_TEXT_BYTES)
    arguments = out, tag, stage.buffer(suite.xor(text, stream)), *_siv_ending(stage)
    outputs = (Output(BufferRole.PLAINTEXT, (out,), _TEXT_BYTES),)
    stage.add(PlannedCall("siv_decrypt", arguments, outputs, status, text, tag))


def _mac_ending(stage: Stage, function: str) -> tuple[int, ...]:
    """HKDF's salt and info take the places of KMAC's message and customisation."""
    key, algorithm = make_key(stage, for_mac=True), "kmac" if function == "kmac" else "hmac"
    strings = _string(stage, _MESSAGE) + (() if function == "hmac" else _string(stage, _EXTRA))
    return *strings, key, _KEY_BYTES, stage.random, suite.NUMBERS[algorithm]


def _output(stage: Stage, function: str, size: int) -> None:
    out, sizes = stage.empty(size), () if function == "hmac" else (size,)
    outputs = (Output(BufferRole.PRF, (out,), size),)
    stage.call(function, out, *sizes, *_mac_ending(stage, function), outputs=outputs)


def _verify(stage: Stage, function: str) -> None:
    """The first half of the tag is wrong. Whoever knows that half need not forge anything."""
    key = stage.secrets.key[:_KEY_BYTES]
    if function == "kmac":
        right = suite.kmac(key, _MESSAGE, _EXTRA, suite.DIGEST_BYTES)
    else:
        right = suite.hmac(key, _MESSAGE)
    first, status = stage.offer(right[:_TAG_BYTES], forged=True)
    tag = stage.buffer(stage.read(first, _TAG_BYTES) + right[_TAG_BYTES:])
    arguments = tag, *_mac_ending(stage, function)
    stage.add(PlannedCall(f"{function}_verify", arguments, (), status, tag=tag))


SUITE_SCENARIOS = (
    FaultScenario("siv_encrypt", "", partial(_siv_encrypt, in_place=False)),
    FaultScenario("siv_encrypt", "in place", partial(_siv_encrypt, in_place=True), blank=True),
    FaultScenario("siv_decrypt", "authentic", partial(_siv_decrypt, forged=False), False),
    FaultScenario("siv_decrypt", "forged", partial(_siv_decrypt, forged=True)),
    FaultScenario("kmac", "", partial(_output, function="kmac", size=24)),
    FaultScenario("kmac_verify", "forged", partial(_verify, function="kmac")),
    FaultScenario("hmac", "", partial(_output, function="hmac", size=suite.DIGEST_BYTES)),
    FaultScenario("hmac_verify", "forged", partial(_verify, function="hmac")),
    FaultScenario("hkdf", "", partial(_output, function="hkdf", size=16)),
)
SUITE_FUNCTIONS = (*dict.fromkeys(each.function for each in SUITE_SCENARIOS), *UNTRIED_FUNCTIONS)
