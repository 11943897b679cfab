"""Text files as people save them."""

import codecs
from pathlib import Path

from mascon.errors import MasconError


def encoding_of(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return "utf-8"


def decode_text(content: bytes) -> str:
    """Lines end in \\n alone, and byte order marks and no-break spaces are gone."""
    try:
        text = content.decode(encoding_of(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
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
    return decode_text(content)
