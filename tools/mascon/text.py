"""Text files as people save them."""

from pathlib import Path

import charset_normalizer

from mascon.errors import MasconError

# Among more code pages, the "µs" of a short header is taken for a Chinese character.
_NARROW_CODECS = ["utf_8", "cp1252", "latin_1"]
# A digit or a line end has a zero byte in these. Text without one could still be misread as them.
_WIDE_CODECS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ANY_MESS = 10.0


def encoding_of(content: bytes, name: object = "the file") -> str:
    """The codec of `content`. An error calls it `name`. All of it must decode, but only its start
    is judged as language: numbers and hexadecimal are none."""
    codecs = _NARROW_CODECS + _WIDE_CODECS if b"\0" in content else _NARROW_CODECS
    best = charset_normalizer.from_bytes(
        content, steps=1, chunk_size=16, threshold=_ANY_MESS, cp_isolation=codecs
    ).best()
    if best is None:
        raise MasconError(f"{name} is not text in any known encoding")
    return best.encoding


def decode_text(content: bytes, name: object = "the file") -> str:
    """Lines end in \\n alone, and byte order marks and no-break spaces are gone."""
    text = content.decode(encoding_of(content, name))
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise MasconError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > max_bytes:
        raise MasconError(f"{path} is larger than the limit of {max_bytes:,} bytes")
    return decode_text(content, path)
