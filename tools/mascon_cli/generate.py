"""mascon generate."""

from pathlib import Path

import click

from mascon.config import DEFAULT_ROTATION
from mascon.errors import Exit, MasconError
from mascon.options import json_option, print_json
from mascon_gen.backends import BACKENDS


@click.command()
@click.option(
    "--isa",
    type=click.Choice((*BACKENDS, "c")),
    help="`c` is the portable S-boxes.  [default: all assembly, a folder each]",
)
@click.option("--rotation", type=click.IntRange(0, 31), help="Offset between shares.  [default: 5]")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True)
@json_option
def generate(isa: str | None, rotation: int | None, out: Path, as_json: bool) -> Exit:
    """Write the masked assembly, for any rotation of the shares."""
    from mascon_gen import portable
    from mascon_gen.files import COMMITTED, files

    if isa is None and rotation is not None:
        raise MasconError("--rotation needs --isa")
    chosen = {"": (isa, DEFAULT_ROTATION if rotation is None else rotation)} if isa else COMMITTED
    written = []
    for folder, (name, offset) in chosen.items():
        (out / folder).mkdir(parents=True, exist_ok=True)
        for file_name, text in (portable.files() if name == "c" else files(name, offset)).items():
            (path := out / folder / file_name).write_text(text, encoding="ascii")
            written.append(str(path))
    if as_json:
        print_json({"files": written})
    else:
        click.echo(f"Wrote {len(written)} files under {out}")
    return Exit.PASSED
