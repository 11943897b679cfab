"""`mascon kat`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mascon.config import build_config
from mascon.errors import Exit, MasconError
from mascon.harness import EMULATORS
from mascon.kat import suite
from mascon.kat.files import read_vectors
from mascon.kat.run import Report, Tester
from mascon.kat.vectors import ALGORITHMS, VectorFile
from mascon.targets import HOST
from mascon_cli.options import json_option, library_options, print_json

_COUNTS = ("passed", "failed", "skipped")


def _print_report(report: Report) -> None:
    counts = (f"{getattr(report, name):,} {name}" for name in _COUNTS if getattr(report, name))
    click.echo(f"{report.algorithm or '-':9} {', '.join(counts) or 'empty':14} {report.name}")
    for line in (*report.failures, *(f"skipped: {reason}" for reason in report.skip_reasons)):
        click.echo(f"    {line}")


def _reports(
    tester: Tester, files: Sequence[VectorFile], builtin: Sequence[str]
) -> Iterator[Report]:
    yield from map(tester.run_file, files)
    yield from map(tester.run_builtin, builtin)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="PATH...")
@library_options
@click.option(
    "--builtin",
    is_flag=True,
    help="Run the Ascon team's vectors without their files: the build computes each file again, "
    "and its SHA-256 digest is compared. --variant and --algorithm choose among them.",
)
@click.option(
    "--algorithm",
    "algorithms",
    type=click.Choice((*ALGORITHMS, *suite.ALGORITHMS)),
    multiple=True,
    help="The algorithm that a file in the LWC format tests, if its name does not say.",
)
@click.option(
    "--emulator",
    type=click.Choice(EMULATORS),
    help="The emulator to run the build on.  [default: the one that is closest to the target]",
)
@json_option
def kat(
    paths: tuple[Path, ...],
    builtin: bool,
    algorithms: tuple[str, ...],
    emulator: str | None,
    as_json: bool,
    **build: Any,
) -> Exit:
    """Run known-answer vectors on a build of the library, on an emulator if it needs one.

    Each PATH is a file or a folder of vectors, in the format of NIST's LWC competition, ACVP,
    Wycheproof or ascon-suite. A file may have up to 64 MB, and one of its fields up to 512 kB.
    """
    config = build_config(build, HOST)
    if not paths and not builtin:
        raise MasconError("no vectors to run: name files or folders, or pass --builtin")
    named = list(dict.fromkeys(filter(None, (build["variant"], *algorithms))))
    if builtin and (unknown := [name for name in named if name not in ALGORITHMS]):
        raise MasconError(f"--builtin has no digest of {unknown[0]}: name ascon-suite's file")
    tester, reports = Tester(config, emulator), []
    regenerated = (named or ALGORITHMS) if builtin else ()
    for report in _reports(tester, read_vectors(paths, named), regenerated):
        reports.append(report)
        if not as_json:
            _print_report(report)
    totals = {name: sum(getattr(report, name) for report in reports) for name in _COUNTS}
    if not totals["passed"] + totals["failed"]:
        reasons = [reason for report in reports for reason in report.skip_reasons]
        raise MasconError(f"no vector was run: {reasons[0] if reasons else 'the files are empty'}")
    place = tester.runner(next(r.algorithm for r in reports if r.algorithm)).place
    if as_json:
        files = [asdict(report) for report in reports]
        print_json({**totals, "build": config.name, "ran_on": place, "files": files})
    else:
        summary = ", ".join(f"{count:,} {name}" for name, count in totals.items())
        click.echo(f"{config.name}, on {place}: {summary}")
    return Exit.FAILED if totals["failed"] else Exit.PASSED
