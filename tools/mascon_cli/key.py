"""`mascon key`: keys for provisioning."""

import os
import secrets
from functools import reduce
from operator import xor
from pathlib import Path

import click

from mascon.config import MAX_SHARES, VARIANTS
from mascon.errors import MasconError
from mascon.model import AEADS, encrypt
from mascon.output import OutputFolder
from mascon_cli.keyfile import check_size, read_key
from mascon_cli.options import json_option, print_json


def split_key(key: bytes, shares: int = 2) -> bytes:
    """The stored form that `mascon_key_import` and `mascon_mac_key_import` take.

    `key` has 16 bytes, or 20 for Ascon-80pq. The result is `shares` strings as long, one after the
    other, whose XOR is `key`. Their masks come from the operating system.
    """
    check_size(key)
    if not 1 <= shares <= MAX_SHARES:
        raise MasconError(f"shares must be 1 to {MAX_SHARES}, not {shares}")
    masks = [secrets.token_bytes(len(key)) for _ in range(shares - 1)]
    return bytes(reduce(xor, column) for column in zip(key, *masks, strict=True)) + b"".join(masks)


def _write(folder: Path, stem: str, stored: bytes) -> list[Path]:
    initialiser = ", ".join(f"0x{byte:02x}" for byte in stored) + "\n"
    files = {f"{stem}.bin": stored, f"{stem}.inc": initialiser.encode()}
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
@click.option(
    "--shares",
    type=int,
    default=2,
    show_default=True,
    help="The number of shares, from 1 to 4. It must equal MASCON_SHARES of the device's build.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the shares to this folder instead of printing them: as bytes in key.bin, and as "
    "the initialiser of a C array in key.inc.",
)
@json_option
def split(file: str, shares: int, out: Path | None, as_json: bool) -> None:
    """Split the key in FILE, or on standard input, into the shares that a device stores.

    The key is 16 bytes (20 for Ascon-80pq), raw or in hexadecimal. The shares together are as
    secret as the key.
    """
    whole = read_key(file)
    stored = split_key(whole, shares)
    result: dict[str, object] = {"shares": shares, "key_bytes": len(whole)}
    if out:
        result["files"] = names = [str(path) for path in _write(out, "key", stored)]
        summary = f"a key of {len(whole)} bytes in {shares} shares: {', '.join(names)}"
    else:
        result["stored"] = summary = stored.hex()
    if as_json:
        print_json(result)
    else:
        click.echo(summary)


@key.command()
@click.argument("file", default="-")
@click.option(
    "--key",
    "key_file",
    required=True,
    metavar="KEYFILE",
    help="The file that holds the wrapping key, raw or in hexadecimal.",
)
@click.option(
    "--label",
    default="",
    help="Text to authenticate with the key. The device must pass the same text as associated "
    "data.",
)
@click.option(
    "--variant",
    type=click.Choice(VARIANTS),
    default="aead128",
    show_default=True,
    help="The cipher of the device's build.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the result to this folder instead of printing it: as bytes in wrapped.bin, and as "
    "the initialiser of a C array in wrapped.inc.",
)
@json_option
def wrap(
    file: str, key_file: str, label: str, variant: str, out: Path | None, as_json: bool
) -> None:
    """Encrypt the key in FILE, or on standard input, for a device's mascon_key_unwrap.

    The result is a random nonce of 16 bytes, the wrapped key, and a tag of 16 bytes.
    """
    if file == key_file == "-":
        raise MasconError("only one of the two keys can come from the standard input")
    whole, wrapping = check_size(read_key(file)), read_key(key_file)
    size = AEADS[variant].key_bytes
    if len(wrapping) != size:
        raise MasconError(f"a key of {variant} has {size} bytes, and --key has {len(wrapping)}")
    if len(whole) > size:
        raise MasconError(f"a build of {variant} cannot unwrap a key of {len(whole)} bytes")
    nonce = secrets.token_bytes(16)
    wrapped, tag = encrypt(wrapping, nonce, os.fsencode(label), whole, variant)
    result: dict[str, object] = {"nonce": nonce.hex(), "wrapped": wrapped.hex(), "tag": tag.hex()}
    stored = nonce + wrapped + tag
    summary = stored.hex()
    if out:
        result["files"] = names = [str(path) for path in _write(out, "wrapped", stored)]
        summary = f"a wrapped key of {len(whole)} bytes: {', '.join(names)}"
    if as_json:
        print_json(result)
    else:
        click.echo(summary)
