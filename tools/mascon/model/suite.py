"""The modes of mascon/suite.h, on Ascon v1.2. None is part of SP 800-232."""

from collections.abc import Callable
from functools import partial

from mascon.model.aead import AEADS
from mascon.model.sponge import HASHES, digest
from mascon.model.state import State, to_bits, to_bytes

# By name: the cipher, the rounds after a nonce's bit and before key stream, the XOF, the hash.
SIVS = {"siv-128": "128", "siv-128a": "128a", "siv-80pq": "80pq"}
ISAPS = {"isap-a-128a": (1, 6), "isap-a-128": (12, 12)}
KMACS = {"kmac": "xof", "kmaca": "xofa"}
HMACS = {"hmac": "hash", "hmaca": "hasha"}
# The constants of the header.
NUMBERS = {
    name: number
    for number, name in enumerate((*SIVS, *ISAPS, *KMACS, *HMACS, "pbkdf2-xof"), start=16)
}
DIGEST_BYTES = 32
MAX_KEY_BYTES = HMAC_BLOCK_BYTES = 64
MAX_OUTPUT_BYTES = 255 * DIGEST_BYTES

_bits = partial(to_bits, order="big")
_bytes = partial(to_bytes, order="big")


def xor(first: bytes, second: bytes) -> bytes:
    """As long as the shorter."""
    return bytes(a ^ b for a, b in zip(first, second, strict=False))


def _state(start: bytes) -> State:
    state = State(_bits(start), "big")
    state.permute(12)
    return state


def _key_stream(state: State, length: int, rate: int, rounds: int) -> bytes:
    """Each block follows a permutation."""
    state.permute(rounds)
    return _bytes(state.squeeze(8 * length, rate, rounds))


def _siv_start(key: bytes, nonce: bytes, algorithm: str, domain: int) -> State:
    iv = AEADS[SIVS[algorithm]].iv
    state = _state(bytes([iv[0] + domain]) + iv[1:] + key + nonce)
    state.add(_bits(key), -8 * len(key))
    return state


def siv_key_stream(key: bytes, tag: bytes, length: int, algorithm: str) -> bytes:
    cipher = AEADS[SIVS[algorithm]]
    state = _siv_start(key, tag, algorithm, 2)
    return _key_stream(state, length, 8 * cipher.rate_bytes, cipher.rounds)


def siv_encrypt(
    key: bytes, nonce: bytes, ad: bytes, plaintext: bytes, algorithm: str
) -> tuple[bytes, bytes]:
    """The ciphertext and the tag."""
    cipher = AEADS[SIVS[algorithm]]
    rate, state = 8 * cipher.rate_bytes, _siv_start(key, nonce, algorithm, 1)
    if ad:
        state.absorb(_bits(ad), rate, cipher.rounds)
        state.permute(cipher.rounds)
    state.add("1", -1)
    state.absorb(_bits(plaintext), rate, cipher.rounds)
    state.add(_bits(key), rate)
    state.permute(12)
    tag = xor(_bytes(state.bits[-128:]), key[-16:])
    return xor(plaintext, siv_key_stream(key, tag, len(plaintext), algorithm)), tag


def isap_encrypt(
    key: bytes, nonce: bytes, ad: bytes, plaintext: bytes, algorithm: str
) -> tuple[bytes, bytes]:
    """The ciphertext and the tag."""
    bit_rounds, text_rounds = ISAPS[algorithm]
    parameters = bytes([128, 64, 1, 12, bit_rounds, text_rounds, 12])

    def session_key(domain: bytes, bits: str) -> str:
        state = _state(key + domain + parameters)
        for count, bit in enumerate(bits, 1):
            state.add(bit)
            state.permute(12 if count == len(bits) else bit_rounds)
        return state.bits

    state = State(session_key(b"\3", _bits(nonce))[:192] + _bits(nonce), "big")
    ciphertext = xor(plaintext, _key_stream(state, len(plaintext), 64, text_rounds))
    state = _state(nonce + b"\1" + parameters)
    state.absorb(_bits(ad), 64, 12)
    state.permute(12)
    state.add("1", -1)
    state.absorb(_bits(ciphertext), 64, 12)
    state.permute(12)
    state.bits = session_key(b"\2", state.bits[:128])[:128] + state.bits[128:]
    state.permute(12)
    return ciphertext, _bytes(state.bits[:128])


def _named_xof(name: bytes, customisation: bytes, message: bytes, size: int, xof: str) -> bytes:
    """What ascon-suite calls cXOF. It is not Ascon-CXOF128."""
    function = HASHES[xof]
    state = _state((function.iv | 8 * size).to_bytes(8, "big") + name)
    if customisation:
        state.absorb(_bits(customisation), 64, function.rounds)
        state.permute(function.rounds)
        state.add("1", -1)
    state.absorb(_bits(message), 64, function.rounds)
    state.permute(12)
    return _bytes(state.squeeze(8 * size, 64, function.rounds))


def kmac(
    key: bytes, message: bytes, customisation: bytes, size: int, algorithm: str = "kmac"
) -> bytes:
    return _named_xof(b"KMAC", customisation, key + message, size, KMACS[algorithm])


def hmac(key: bytes, message: bytes, algorithm: str = "hmac") -> bytes:
    """RFC 2104."""
    hashed = partial(digest, algorithm=HMACS[algorithm])
    block = (hashed(key) if len(key) > HMAC_BLOCK_BYTES else key).ljust(HMAC_BLOCK_BYTES, b"\0")
    inner = hashed(bytes(byte ^ 0x36 for byte in block) + message)
    return hashed(bytes(byte ^ 0x5C for byte in block) + inner)


def hkdf(key: bytes, salt: bytes, info: bytes, size: int, algorithm: str = "hmac") -> bytes:
    """RFC 5869."""
    extracted, output, block = hmac(salt, key, algorithm), b"", b""
    while len(output) < size:
        block = hmac(extracted, block + info + bytes([len(output) // DIGEST_BYTES + 1]), algorithm)
        output += block
    return output[:size]


def pbkdf2(password: bytes, salt: bytes, iterations: int, size: int, algorithm: str) -> bytes:
    """RFC 8018, with `hmac` or `pbkdf2-xof` as its pseudorandom function."""
    prf: Callable[[bytes], bytes] = partial(hmac, password)
    if algorithm == "pbkdf2-xof":
        prf = partial(_named_xof, b"PBKDF2", password, size=DIGEST_BYTES, xof="xof")
    output = b""
    while len(output) < size:
        link = total = prf(salt + (len(output) // DIGEST_BYTES + 1).to_bytes(4, "big"))
        for _ in range(iterations - 1):
            link = prf(link)
            total = xor(total, link)
        output += total
    return output[:size]
