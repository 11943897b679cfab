"""`mascon export`."""

from pathlib import Path
from typing import Any

import click

from mascon.errors import MasconError
from mascon.export.files import FORMATS, export_files
from mascon.options import build_config, json_option, library_options, print_json
from mascon.targets import DEFAULT_TARGET

_OWN_MARK = "Written by `mascon export`"


def _is_own(path: Path) -> bool:
    with path.open("rb") as file:
        return _OWN_MARK.encode() in file.readline(500)


@click.command()
@library_options
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--format", "kind", type=click.Choice(FORMATS), default="library", show_default=True)
@click.option("--prefix", default="mascon_", show_default=True, help="Of every symbol.")
@json_option
def export(out: Path, kind: str, prefix: str, as_json: bool, **build: Any) -> None:
    """Write one configuration as a few files, for a vendor's IDE, SUPERCOP or GMU's harness."""
    config = build_config(build, DEFAULT_TARGET)
    files = export_files(config, kind, prefix)
    if foreign := [name for name in files if (out / name).exists() and not _is_own(out / name)]:
        raise MasconError(f"{out / foreign[0]} exists and is no export; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    # What is left of another configuration would be compiled along with this one.
    for path in out.iterdir():
        if path.suffix in (".c", ".h", ".S") and path.is_file() and _is_own(path):
            path.unlink()
    for name, text in files.items():
        (out / name).write_text(text, "utf-8", newline="\n")
    if as_json:
        print_json({"build": config.name, "out": str(out), "files": list(files)})
    else:
        click.echo(f"{config.name} in {out}: {', '.join(files)}\nCompile every .c and .S file.")
