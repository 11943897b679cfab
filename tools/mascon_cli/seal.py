"""`mascon seal` and `mascon open`: the chunked stream, on the host."""

import os
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mascon.config import VARIANTS
from mascon.errors import Exit, MasconError
from mascon.output import replacing
from mascon.sealing import NotAuthenticError, StreamSummary, open_file, seal_file
from mascon_cli.keyfile import read_key
from mascon_cli.options import json_option, print_json


def _file_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = (
        click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
        click.option(
            "--key",
            "key_file",
            required=True,
            metavar="KEYFILE",
            help="The file that holds the key, raw or in hexadecimal. Give - to read it from the "
            "standard input.",
        ),
        click.option(
            "--out",
            required=True,
            type=click.Path(dir_okay=False, path_type=Path),
            help="The file to write.",
        ),
        click.option("--force", is_flag=True, help="Replace that file if it exists."),
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _check_target(out: Path, force: bool, *inputs: Path) -> None:
    if not out.parent.is_dir():
        raise MasconError(f"there is no folder {out.parent}")
    if not os.path.lexists(out):
        return
    if out.is_symlink() or not out.is_file():
        raise MasconError(f"{out} is no ordinary file, so it cannot be replaced whole")
    if any(path.exists() and path.samefile(out) for path in inputs):
        raise MasconError(f"{out} is an input of this command; choose another --out")
    if not force:
        raise MasconError(f"{out} exists; choose another --out, or give --force to replace it")


def _report(verb: str, summary: StreamSummary, out: Path, as_json: bool, **more: bool) -> None:
    if as_json:
        print_json({**more, **asdict(summary), "out": str(out)})
    else:
        size = f"{summary.plaintext_bytes:,} bytes, in chunks of {summary.chunk_bytes:,}"
        click.echo(f"{verb} {size}: {out}")


@click.command()
@_file_options
@click.option(
    "--chunk-bytes",
    default=1024,
    show_default=True,
    help="The bytes of plaintext in each chunk. The device needs a buffer for one chunk.",
)
@click.option(
    "--variant",
    type=click.Choice(VARIANTS),
    default="aead128",
    show_default=True,
    help="The cipher of the device's build.",
)
def seal(
    file: Path, key_file: str, out: Path, force: bool, as_json: bool, chunk_bytes: int, variant: str
) -> None:
    """Encrypt FILE in chunks, which `mascon open` or a device's mascon_stream_open reads."""
    _check_target(out, force, file, Path(key_file))
    key = read_key(key_file)
    with file.open("rb") as source, replacing(out) as target:
        summary = seal_file(source, target, key, chunk_bytes, variant)
    _report("sealed", summary, out, as_json)


@click.command("open")
@_file_options
def open_sealed(file: Path, key_file: str, out: Path, force: bool, as_json: bool) -> Exit:
    """Check and decrypt a FILE that `mascon seal` or a device has sealed.

    If any part of it is not authentic, nothing is written, and the exit status is 1.
    """
    _check_target(out, force, file, Path(key_file))
    key = read_key(key_file)
    try:
        with file.open("rb") as source, replacing(out, private=True) as target:
            summary = open_file(source, target, key, str(file))
    except NotAuthenticError as error:
        if as_json:
            print_json({"authentic": False, "reason": str(error)})
        else:
            click.echo(f"NOT AUTHENTIC: {error}. Nothing was written.")
        return Exit.FAILED
    _report("opened", summary, out, as_json, authentic=True)
    return Exit.PASSED
