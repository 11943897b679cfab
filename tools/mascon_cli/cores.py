"""`mascon cores`."""

from pathlib import Path

import click

from mascon.errors import Exit
from mascon_cli.options import json_option, print_json
from mascon_verify.coprocessors.catalogue import COPROCESSORS, find_core


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--rounds",
    default=2,
    show_default=True,
    help="The number of rounds of an encryption that each proof covers.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=120,
    show_default=True,
    help="The seconds after which a proof gives up, as inconclusive.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each core's netlist, and the stimulus of its proof, to this folder.",
)
@json_option
def cores(
    names: tuple[str, ...], rounds: int, timeout: float, out: Path | None, as_json: bool
) -> Exit:
    """Synthesise, measure and verify the Ascon hardware cores.

    NAMES are the cores to take, such as fast-ti-1; the default is all of them. The exit status is 1
    (leak) or 3 (inconclusive) if the proof fails for a core that is designed to be secure. Masked
    cores that compute several rounds in a cycle are known to leak, so they do not affect the
    status.
    """
    chosen = [find_core(name) for name in dict.fromkeys(names)] or COPROCESSORS

    from mascon_verify.coprocessors import report
    from mascon_verify.coprocessors.survey import survey_core

    surveys = []
    for number, core in enumerate(chosen, 1):
        click.echo(f"[{number}/{len(chosen)}] {core.name}", err=True)
        surveys.append(survey_core(core, rounds, timeout, out))
    if as_json:
        print_json(report.as_json(surveys, rounds))
    else:
        click.echo(report.as_text(surveys, rounds))
    exits = {s.results[s.core.leakage].verdict.exit for s in surveys if s.core.claims_proof}
    return Exit.FAILED if Exit.FAILED in exits else max(exits, default=Exit.PASSED)
