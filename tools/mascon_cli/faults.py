"""`mascon faults`."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import click

from mascon.binary.elf import Elf
from mascon.config import build_config
from mascon.errors import Exit, MasconError
from mascon.faults import reports
from mascon.faults.campaign import (
    REDUNDANT_CORRUPTIONS,
    CampaignSettings,
    built_library,
    run_campaign,
)
from mascon.faults.library import LinkedLibrary, library_in
from mascon.output import check_folder
from mascon_cli.options import build_options, json_option
from mascon_cli.progress import shown_progress
from mascon_cli.reporting import REPORT_FILES, give_report

_DEFAULT_TARGET = "cortex-m4"
_MOST_CORRUPTIONS = 100_000_000
_EXAMPLES = """\b
Examples:
  mascon faults firmware.elf
  mascon faults --target rv32imc --profile leveled --call aead_encrypt
  mascon faults --target cortex-m4 --redundancy 2 --out out/faults
"""


def _library(
    file: Path | None, prefix: str | None, build: dict[str, Any], functions: tuple[str, ...]
) -> tuple[LinkedLibrary, str]:
    """With its name in the report."""
    if file is None:
        if prefix is not None:
            raise MasconError("--prefix chooses among the libraries in a FILE")
        config = build_config(build, _DEFAULT_TARGET)
        return built_library(
            config, named=functions
        ), f"{config.name}, by {config.compiler} -O{config.optimise}"
    given = [name for name, value in build.items() if value is not None and name != "target"]
    if given:
        option = given[0].replace("_", "-")
        raise MasconError(f"{file.name} states its own build options: leave --{option} out")
    library = library_in(Elf(file, build["target"]), prefix)
    return library, library.name


@click.command(epilog=_EXAMPLES)
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@build_options
@click.option(
    "--prefix",
    help="The MASCON_PREFIX of the library to try in FILE.  [default: read from the file]",
)
@click.option(
    "--call",
    "functions",
    multiple=True,
    metavar="FUNCTION",
    help="Try only this function, such as aead_encrypt.  [default: all that are linked]",
)
@click.option(
    "--corruptions",
    type=click.IntRange(0, _MOST_CORRUPTIONS),
    help="Also try this many sampled faults that change a value.  "
    f"[default: {REDUNDANT_CORRUPTIONS:,} with redundancy, else 0]",
)
@click.option(
    "--quick",
    is_flag=True,
    help="Skip each instruction only the first and the last time that a call runs it.",
)
@click.option(
    "--seed",
    type=int,
    default=0,
    help="A seed that chooses the secrets, the masks and the corruptions.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    help="The number of processes to use.  [default: one for each core]",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write report.html, report.json and report.txt to this folder.",
)
@json_option
def faults(
    file: Path | None,
    prefix: str | None,
    functions: tuple[str, ...],
    corruptions: int | None,
    quick: bool,
    seed: int,
    jobs: int | None,
    out: Path | None,
    as_json: bool,
    **build: Any,
) -> Exit:
    """Simulate single faults in the library's keyed calls, and show the harmful ones.

    FILE is your linked firmware. Without it, the library is built with the given options, by
    default for cortex-m4. Each instruction of each keyed call is skipped in turn, on an emulator.
    """
    library, subject = _library(file, prefix, build, functions)
    if out:
        check_folder(out, REPORT_FILES)
    with shown_progress() as progress:
        settings = CampaignSettings(
            functions, corruptions, quick, seed, jobs or os.cpu_count() or 1
        )
        result = run_campaign(library, settings, subject, progress)
    data, text = reports.as_json(result), reports.as_text(result)
    give_report("faults", text, data, partial(reports.as_html, result), out, as_json)
    return result.exit
