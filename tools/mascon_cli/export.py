"""`mascon export`."""

from pathlib import Path
from typing import Any

import click

from mascon.export.files import FORMATS, export_files
from mascon.options import build_config, json_option, library_options, print_json
from mascon.output import OutputFolder, has_mark
from mascon.targets import DEFAULT_TARGET

_is_export = has_mark("Written by `mascon export`")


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
    with OutputFolder(out, "export", is_marked=_is_export) as folder:
        # What is left of another configuration would be compiled along with this one.
        for path in out.glob("*.[chS]"):
            folder.remove(path.name)
        for name, text in files.items():
            folder.write(name, text)
    if as_json:
        print_json({"build": config.name, "out": str(out), "files": list(files)})
    else:
        click.echo(f"{config.name} in {out}: {', '.join(files)}\nCompile every .c and .S file.")
