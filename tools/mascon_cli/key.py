"""`mascon key`: keys for provisioning."""

import os
import re
import secrets
import sys
from functools import reduce
from operator import xor
from pathlib import Path

import click

from mascon.config import MAX_SHARES
from mascon.errors import MasconError
from mascon.model import AEADS
from mascon.options import json_option, print_json
from mascon.output import OutputFolder
from mascon.text import decode_text

_SIZES = sorted({cipher.key_bytes for cipher in AEADS.values()})
_LONGEST_FILE = 4096
_EXPECTED = "a key is 16 bytes (20 for Ascon-80pq), raw or in hexadecimal"


def split_key(key: bytes, shares: int = 2) -> bytes:
    """The stored form that `mascon_key_import` and `mascon_mac_key_import` take.

    `key` has 16 bytes, or 20 for Ascon-80pq. The result is `shares` strings as long, one after the
    other, whose XOR is `key`. Their masks come from the operating system.
    """
    if len(key) not in _SIZES:
        raise MasconError(f"{_EXPECTED}; this one has {len(key)}")
    if not 1 <= shares <= MAX_SHARES:
        raise MasconError(f"shares must be 1 to {MAX_SHARES}, not {shares}")
    masks = [secrets.token_bytes(len(key)) for _ in range(shares - 1)]
    return bytes(reduce(xor, column) for column in zip(key, *masks, strict=True)) + b"".join(masks)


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


def _read(file: str) -> bytes:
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


def _write(folder: Path, stored: bytes) -> list[Path]:
    initialiser = ", ".join(f"0x{byte:02x}" for byte in stored) + "\n"
    files = {"key.bin": stored, "key.inc": initialiser.encode()}
    for name in files:
        if os.path.lexists(folder / name):
            raise MasconError(f"{folder / name} exists and may hold a key; choose another --out")
    # With no record, no digest of a key is kept, and no later run counts these files as its own.
    with OutputFolder(folder, "key", keeps_record=False) as out:
        for name, content in files.items():
            out.write(name, content, private=True)
    return [folder / name for name in files]


@click.group()
def key() -> None:
    """Prepare keys for provisioning."""


@key.command()
@click.argument("file", default="-")
@click.option("--shares", type=int, default=2, show_default=True, help="The build's, 1 to 4.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write key.bin, and key.inc for a C array, and print no share.",
)
@json_option
def split(file: str, shares: int, out: Path | None, as_json: bool) -> None:
    """Split the key in FILE, or on standard input, into the shares that a device stores.

    The key is 16 bytes (20 for Ascon-80pq), raw or in hexadecimal. The shares together are as
    secret as the key.
    """
    whole = _read(file)
    stored = split_key(whole, shares)
    result: dict[str, object] = {"shares": shares, "key_bytes": len(whole)}
    if out:
        result["files"] = names = [str(path) for path in _write(out, stored)]
        summary = f"a key of {len(whole)} bytes in {shares} shares: {', '.join(names)}"
    else:
        result["stored"] = summary = stored.hex()
    if as_json:
        print_json(result)
    else:
        click.echo(summary)
