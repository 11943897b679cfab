"""mascon generate."""

from pathlib import Path

import click

from mascon.config import DEFAULT_ROTATION
from mascon.errors import Exit, MasconError
from mascon.output import OutputFolder, has_mark
from mascon_cli.options import json_option, print_json
from mascon_gen.backends import BACKENDS


@click.command()
@click.option(
    "--isa",
    type=click.Choice((*BACKENDS, "c")),
    help="The instruction set to write code for. c writes the S-boxes of the portable C.  "
    "[default: all of the assembly, in a folder for each]",
)
@click.option(
    "--rotation",
    type=click.IntRange(0, 31),
    help="How far each share is stored rotated against the one before. It needs --isa.  [default: "
    "5]",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write the files to.",
)
@json_option
def generate(isa: str | None, rotation: int | None, out: Path, as_json: bool) -> Exit:
    """Write the masked assembly, for any rotation of the shares."""
    from mascon_gen import portable
    from mascon_gen.files import COMMITTED, files

    if isa is None and rotation is not None:
        raise MasconError("--rotation needs --isa")
    chosen = {"": (isa, DEFAULT_ROTATION if rotation is None else rotation)} if isa else COMMITTED
    written = []
    # These files go under version control, which changes them behind any record's back.
    is_generated = has_mark("Written by `mascon generate`")
    with OutputFolder(out, "generate", is_marked=is_generated, keeps_record=False) as folder:
        for subfolder, (name, offset) in chosen.items():
            texts = portable.files() if name == "c" else files(name, offset)
            for file_name, text in texts.items():
                folder.write(str(Path(subfolder, file_name)), text)
                written.append(str(out / subfolder / file_name))
    if as_json:
        print_json({"files": written})
    else:
        click.echo(f"Wrote {len(written)} files under {out}")
    return Exit.PASSED
