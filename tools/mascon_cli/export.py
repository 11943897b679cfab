"""`mascon export`."""

from pathlib import Path
from typing import Any

import click

from mascon.config import BuildConfig, build_config
from mascon.errors import MasconError
from mascon.export.arduino import arduino_name
from mascon.export.files import FORMATS, export_files
from mascon.export.library import MARK, NO_PROOF
from mascon.output import OutputFolder, has_mark
from mascon.targets import DEFAULT_TARGET, get_target
from mascon_cli.options import json_option, library_options, print_json


def _notice(config: BuildConfig, kind: str) -> str | None:
    if config.shares == 1:
        return None
    if kind == "arduino":
        return "on boards other than ARM and RISC-V the masking is portable C, and has no proof"
    if config.backend == "asm":
        return None
    if get_target(config.target).core:
        return "this masking is portable C: prove what your compiler makes of it with mascon verify"
    return NO_PROOF


@click.command()
@library_options
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write the files to.",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(FORMATS),
    default="library",
    show_default=True,
    help="library is plain sources for any build system. The others are an Arduino library, and "
    "the layouts of SUPERCOP and of GMU's side-channel harness.",
)
@click.option(
    "--prefix",
    default="mascon_",
    show_default=True,
    help="What every symbol starts with. Give each configuration its own prefix to link several "
    "into one program.",
)
@json_option
def export(out: Path, kind: str, prefix: str, as_json: bool, **build: Any) -> None:
    """Write one configuration of the library as a few source files, to add to your project."""
    if kind == "arduino" and build["backend"]:
        raise MasconError("an Arduino library chooses its back end by the board; drop --backend")
    config = build_config(build, DEFAULT_TARGET)
    files = export_files(config, kind, prefix)
    with OutputFolder(out, "export", is_marked=has_mark(MARK)) as folder:
        # What is left of another configuration would be compiled along with this one.
        for path in out.glob("*.[chS]"):
            folder.remove(path.name)
        for name, text in files.items():
            folder.write(name, text)
    name = arduino_name(config) if kind == "arduino" else config.name
    notice = _notice(config, kind)
    if as_json:
        print_json({"build": name, "out": str(out), "files": list(files), "notice": notice})
        return
    click.echo(f"{name} in {out}: {', '.join(files)}")
    if kind == "arduino":
        click.echo("Put the folder in your sketchbook's libraries/, or in PlatformIO's lib/.")
    else:
        click.echo("Compile every .c and .S file.")
    if notice:
        click.echo(f"Note: {notice}.")
