"""The chunked stream of mascon/stream.h, whose format is in docs/stream.md."""

import secrets
import struct

from mascon.model.aead import AEADS, decrypt, encrypt

MAGIC = b"MSC\x01"
HEADER = struct.Struct("<4sBI11s")
"""The magic with the version, the cipher's number, the bytes of a chunk and the nonces' start."""
VARIANT_NUMBERS = {variant: number for number, variant in enumerate(AEADS, 1)}
PREFIX_BYTES = 11
TAG_BYTES = 16
MAX_CHUNK_BYTES = 1 << 20


def chunk_nonce(header: bytes, number: int, is_last: bool) -> bytes:
    return header[-PREFIX_BYTES:] + struct.pack(">I?", number, is_last)


def chunk_ad(header: bytes, nonce: bytes) -> bytes:
    return header + nonce[PREFIX_BYTES:]


def seal_stream(
    key: bytes,
    plaintext: bytes,
    chunk_bytes: int = 1024,
    variant: str = "aead128",
    prefix: bytes | None = None,
) -> bytes:
    """The header and the chunks. Only a test should choose the `prefix` of the nonces."""
    if not 1 <= chunk_bytes <= MAX_CHUNK_BYTES:
        raise ValueError(f"a chunk holds 1 to {MAX_CHUNK_BYTES} bytes")
    prefix = prefix or secrets.token_bytes(PREFIX_BYTES)
    header = HEADER.pack(MAGIC, VARIANT_NUMBERS[variant], chunk_bytes, prefix)
    parts = [header]
    for number, start in enumerate(range(0, len(plaintext) + 1, chunk_bytes)):
        text = plaintext[start : start + chunk_bytes]
        nonce = chunk_nonce(header, number, len(text) < chunk_bytes)
        parts += encrypt(key, nonce, chunk_ad(header, nonce), text, variant)
    return b"".join(parts)


def open_stream(key: bytes, sealed: bytes, variant: str = "aead128") -> bytes | None:
    """The plaintext, or None unless `sealed` is a whole and authentic stream."""
    header, chunks = sealed[: HEADER.size], sealed[HEADER.size :]
    if len(header) < HEADER.size:
        return None
    magic, cipher, chunk_bytes, _ = HEADER.unpack(header)
    if (magic, cipher) != (MAGIC, VARIANT_NUMBERS[variant]):
        return None
    if not 1 <= chunk_bytes <= MAX_CHUNK_BYTES:
        return None
    step, parts = chunk_bytes + TAG_BYTES, []
    for number, start in enumerate(range(0, len(chunks) + 1, step)):
        chunk = chunks[start : start + step]
        if len(chunk) < TAG_BYTES:
            return None
        nonce = chunk_nonce(header, number, len(chunk) < step)
        ad = chunk_ad(header, nonce)
        text = decrypt(key, nonce, ad, chunk[:-TAG_BYTES], chunk[-TAG_BYTES:], variant)
        if text is None:
            return None
        parts.append(text)
    return b"".join(parts)
