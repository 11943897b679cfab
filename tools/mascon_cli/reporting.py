"""A verdict on the terminal, and as three files under --out."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from mascon.output import OutputFolder
from mascon_cli.options import print_json

REPORT_FILES = ("report.html", "report.json", "report.txt")


def give_report(
    command: str,
    text: str,
    data: dict[str, Any],
    page: Callable[[], str],
    out: Path | None,
    as_json: bool,
) -> None:
    """The verdict comes first, so that a full disk does not cost it."""
    if as_json:
        print_json(data)
    else:
        click.echo(text)
    if out:
        contents = (page(), json.dumps(data, indent=2) + "\n", text + "\n")
        with OutputFolder(out, command) as folder:
            for name, content in zip(REPORT_FILES, contents, strict=True):
                folder.write(name, content)
        if not as_json:
            click.echo(f"\nThe report is in {out / 'report.html'}")
