"""Reading a key, which no command takes from its command line."""

import os
import re
import sys

import click

from mascon.errors import MasconError
from mascon.model import AEADS
from mascon.text import decode_text

_SIZES = sorted({cipher.key_bytes for cipher in AEADS.values()})
_LONGEST_FILE = 4096
_EXPECTED = "a key is 16 bytes (20 for Ascon-80pq), raw or in hexadecimal"


def check_size(key: bytes) -> bytes:
    if len(key) not in _SIZES:
        raise MasconError(f"{_EXPECTED}; this one has {len(key)}")
    return key


def _parse(content: bytes, name: str) -> bytes:
    """No message quotes the content."""
    if len(content) > _LONGEST_FILE:
        raise MasconError(f"{name} is far too long: {_EXPECTED}")
    if len(content) in _SIZES:
        if re.fullmatch(rb"[0-9a-fA-Fx\s]+|[ -~]+\r?\n", content):
            raise MasconError(f"{name} looks like text that is too short: {_EXPECTED}")
        return content
    try:
        text = decode_text(content, name=name).lstrip("\ufeff")
        return bytes.fromhex(re.sub(r"\b0[xX]|[\s,:]", "", text))
    except (MasconError, ValueError):
        raise MasconError(f"{name} has {len(content)} bytes and is no key: {_EXPECTED}") from None


def read_key(file: str) -> bytes:
    """From a file, or for "-" from the standard input."""
    if file == "-" and sys.stdin.isatty():
        typed: str = click.prompt("The key, in hexadecimal", hide_input=True, err=True)
        return _parse(typed.encode(), "what was typed")
    if file == "-":
        return _parse(sys.stdin.buffer.read(_LONGEST_FILE + 1), "the standard input")
    if not os.path.exists(file):
        # The name is not repeated, in case it is the key.
        raise MasconError(
            "there is no such file. A key is never taken from the command line, which other "
            "programs can read: give it in a file or on standard input"
        )
    with open(file, "rb") as stream:
        return _parse(stream.read(_LONGEST_FILE + 1), file)
