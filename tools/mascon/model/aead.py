"""Ascon-AEAD128 of SP 800-232, and the three authenticated ciphers of Ascon v1.2."""

from dataclasses import dataclass

from mascon.model.state import ByteOrder, State, blocks, to_bits, to_bytes


@dataclass(frozen=True)
class Aead:
    iv: bytes
    key_bytes: int
    rate_bytes: int
    rounds: int
    order: ByteOrder


AEADS = {
    "aead128": Aead((0x00001000808C0001).to_bytes(8, "little"), 16, 16, 8, "little"),
    "128": Aead(bytes.fromhex("80400c0600000000"), 16, 8, 6, "big"),
    "128a": Aead(bytes.fromhex("80800c0800000000"), 16, 16, 8, "big"),
    "80pq": Aead(bytes.fromhex("a0400c06"), 20, 8, 6, "big"),
}


def _duplex(
    cipher: Aead, key: bytes, nonce: bytes, ad: str, text: str, decrypting: bool
) -> tuple[str, str]:
    if (len(key), len(nonce)) != (cipher.key_bytes, 16):
        raise ValueError(f"the key must have {cipher.key_bytes} bytes and the nonce 16")
    rate, key_bits = 8 * cipher.rate_bytes, to_bits(key, cipher.order)
    state = State(to_bits(cipher.iv + key + nonce, cipher.order), cipher.order)
    state.permute(12)
    state.add(key_bits, -len(key_bits))
    if ad:
        state.absorb(ad, rate, cipher.rounds)
        state.permute(cipher.rounds)
    state.add("1", -1)
    output = []
    for block in blocks(text, rate):
        pairs = zip(block, state.bits, strict=False)
        output.append("".join("0" if a == b else "1" for a, b in pairs))
        state.add(output[-1] if decrypting else block)
        if len(block) == rate:
            state.permute(cipher.rounds)
        else:
            state.add("1", len(block))
    state.add(key_bits, rate)
    state.permute(12)
    state.add(key_bits[-128:], -128)
    return "".join(output), state.bits[-128:]


def _masked(nonce: bytes, nonce_key: bytes | None) -> bytes:
    return bytes(a ^ b for a, b in zip(nonce, nonce_key, strict=True)) if nonce_key else nonce


def encrypt(
    key: bytes,
    nonce: bytes,
    ad: bytes,
    plaintext: bytes,
    variant: str = "aead128",
    *,
    tag_bits: int = 128,
    ad_bits: int | None = None,
    text_bits: int | None = None,
    nonce_key: bytes | None = None,
) -> tuple[bytes, bytes]:
    """Return the ciphertext and the tag.

    Args:
        key: 16 bytes, or 20 for Ascon-80pq.
        nonce: 16 bytes.
        ad: The associated data, which is authenticated but not encrypted.
        plaintext: The message.
        variant: "aead128", or "128", "128a" or "80pq" of Ascon v1.2.
        tag_bits: The length that the tag is cut to.
        ad_bits: The length of `ad` in bits, if its last byte is partial.
        text_bits: The same for the message.
        nonce_key: The second key of SP 800-232's nonce masking, which is XORed into the nonce.
    """
    cipher = AEADS[variant]
    inputs = to_bits(ad, cipher.order, ad_bits), to_bits(plaintext, cipher.order, text_bits)
    text, tag = _duplex(cipher, key, _masked(nonce, nonce_key), *inputs, decrypting=False)
    return to_bytes(text, cipher.order), to_bytes(tag[:tag_bits], cipher.order)


def decrypt(
    key: bytes,
    nonce: bytes,
    ad: bytes,
    ciphertext: bytes,
    tag: bytes,
    variant: str = "aead128",
    *,
    tag_bits: int = 128,
    ad_bits: int | None = None,
    text_bits: int | None = None,
    nonce_key: bytes | None = None,
) -> bytes | None:
    """Return the plaintext, or None if the tag is wrong. The arguments are as for `encrypt`."""
    cipher = AEADS[variant]
    inputs = to_bits(ad, cipher.order, ad_bits), to_bits(ciphertext, cipher.order, text_bits)
    text, expected = _duplex(cipher, key, _masked(nonce, nonce_key), *inputs, decrypting=True)
    accepted = expected[:tag_bits] == to_bits(tag, cipher.order, tag_bits)
    return to_bytes(text, cipher.order) if accepted else None
