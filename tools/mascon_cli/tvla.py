"""`mascon tvla`."""

import shlex
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from mascon.config import VARIANTS
from mascon.errors import Exit, MasconError
from mascon_cli.options import json_option, print_json
from mascon_cli.trace_options import Frequencies, Range, progress_display, window_option
from mascon_tvla.acquisition import OnProgress
from mascon_tvla.analysis import analyse
from mascon_tvla.report.text import as_data, as_text

_EXITS = {"no-leak-detected": Exit.PASSED, "leak": Exit.FAILED, "inconclusive": Exit.INCONCLUSIVE}
_PATH = click.Path(path_type=Path)


def _command_line(context: click.Context) -> str:
    """What was typed, in a form that a shell takes back."""
    words = context.command_path.split()
    for parameter in context.command.params:
        name = parameter.name or ""
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            flag = parameter.opts[:1] if isinstance(parameter, click.Option) else []
            given = context.params[name]
            for value in given if parameter.multiple or parameter.nargs < 0 else [given]:
                text = "{}:{}".format(*value) if isinstance(value, tuple) else str(value)
                words += flag if value is True else [*flag, text]
    return shlex.join(words)


def _named_files(fields: tuple[str, ...]) -> dict[str, Path]:
    """NAME=FILE, or a FILE that is named after its field."""
    named = {}
    for given in fields:
        name, equals, file = given.partition("=")
        if not equals or Path(given).exists():
            name, file = Path(given).stem, given
        if name in named:
            raise MasconError(f"the field {name} is given twice")
        named[name] = Path(file)
    return named


@click.command()
@click.argument("traces", nargs=-1, required=True, type=_PATH)
@click.option(
    "--labels",
    multiple=True,
    type=_PATH,
    help="A file with the group of each trace: 0 for fixed and 1 for random. Give one for all "
    "inputs, or one for each.",
)
@click.option(
    "--group-by",
    metavar="FIELD",
    help="Take the groups from this field, which is stored with the traces. It holds either "
    "labels, or an input whose fixed value repeats.",
)
@click.option(
    "--field",
    "fields",
    multiple=True,
    metavar="NAME=FILE",
    help="Read a field, such as the nonces, from a file of its own, with a row for each trace.",
)
@click.option(
    "--control",
    multiple=True,
    metavar="FIELD|TRACES",
    help="Something that must show a leak, as evidence that the measurement works: a stored public "
    "field, or a campaign such as one with zero masks.",
)
@click.option(
    "--specific",
    metavar="VALUE:BIT",
    help="Group the random traces by one bit of a stored field or of Ascon's state, such as key:3 "
    "or sbox1.x0:5.",
)
@click.option(
    "--variant",
    type=click.Choice(VARIANTS),
    help="The cipher whose state --specific and --snr compute, if the traces do not name it.",
)
@click.option(
    "--order",
    default=1,
    show_default=True,
    help="Run the tests of order 1 up to this one, which is at most 4.",
)
@click.option("--bivariate", is_flag=True, help="Also test all pairs of different samples.")
@click.option("--chi-squared", is_flag=True, help="Also compare each sample's histograms.")
@click.option(
    "--snr",
    metavar="VALUE:BYTE",
    help="Also plot the signal-to-noise ratio of one byte, such as key:0.",
)
@window_option
@click.option(
    "--alpha",
    default=1e-5,
    show_default=True,
    help="The accepted chance of a false alarm, in all tests together. It sets the threshold for "
    "t.",
)
@click.option(
    "--effect",
    type=float,
    metavar="D",
    help="Pass only if there are enough traces to show a difference of D standard deviations nine "
    "times in ten.",
)
@click.option(
    "--two-set",
    is_flag=True,
    help="Count a leak only if t passes 4.5 at the same point in two inputs, or in both halves of "
    "one.",
)
@click.option("--drop-invalid", is_flag=True, help="Leave out traces that contain NaN or infinity.")
@click.option("--drop-blank", is_flag=True, help="Leave out traces that have one value throughout.")
@click.option(
    "--drop-repeats", is_flag=True, help="Leave out traces that are copies of earlier ones."
)
@click.option(
    "--band-pass",
    type=Frequencies(),
    help="Keep only these frequencies. They are in hertz or, if HIGH is at most 0.5, in cycles a "
    "sample.",
)
@click.option(
    "--align",
    type=Range(),
    help="Shift each trace to match the pattern in the samples from A to B-1.",
)
@click.option(
    "--max-shift",
    default=20,
    show_default=True,
    help="How many samples --align and --resample may shift a trace.",
)
@click.option(
    "--resample",
    is_flag=True,
    help="Stretch each trace to the device's clock, if that runs fast or slow.",
)
@click.option(
    "--elastic", is_flag=True, help="Take random delays out of each trace, by dynamic time warping."
)
@click.option(
    "--match-kinds",
    is_flag=True,
    help="If the traces are of two kinds, as from two ranges or boards, give both kinds the same "
    "mean.",
)
@click.option(
    "--outliers",
    type=float,
    metavar="SIGMA",
    help="Leave out traces that lie more than SIGMA deviations from the others.",
)
@click.option(
    "--level-runs",
    is_flag=True,
    help="Bring all runs to the same offset and gain before they are pooled.",
)
@click.option(
    "--run-length",
    type=int,
    metavar="N",
    help="Treat each N traces of a file as a run of their own.",
)
@click.option(
    "--dataset", help="The array, column or channel that holds the traces, if a file has several."
)
@click.option(
    "--layout",
    type=click.Choice(["rows", "columns"]),
    help="Whether each row or each column of a table is a trace.",
)
@click.option("--transpose", is_flag=True, help="This means the same as --layout columns.")
@click.option("--threads", type=int, help="The number of threads.  [default: one for each core]")
@click.option(
    "--cluster",
    metavar="ADDRESS",
    help="Spread the files over the workers of this Dask scheduler, or of a `local` one.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write report.html, with its plots and data, to this folder.",
)
@click.option("--device", help="A description of what was measured, for the report.")
@click.option("--operator", help="The name of whoever measured it, for the report.")
@click.option(
    "--sample-rate",
    type=float,
    metavar="HZ",
    help="The samples taken in a second, in place of what the files say.",
)
@click.option(
    "--save-accumulator",
    is_flag=True,
    help="Also write the sums to accumulator.npz in --out, so that a later run can merge them with "
    "more traces.",
)
@json_option
def tvla(
    traces: tuple[Path, ...],
    labels: tuple[Path, ...],
    fields: tuple[str, ...],
    layout: str | None,
    transpose: bool,
    out: Path | None,
    save_accumulator: bool,
    as_json: bool,
    **options: Any,
) -> Exit:
    """Run fixed-vs-random t-tests on power traces.

    TRACES are files or folders of traces, or saved accumulators to merge. Two files without
    labels are the fixed and the random group.
    """
    if transpose and layout == "rows":
        raise MasconError("--transpose means --layout columns; give one of them")
    if save_accumulator and not out:
        raise MasconError("--save-accumulator needs --out")
    if out:
        from mascon_tvla.report.files import check_report_folder  # Matplotlib loads slowly.

        check_report_folder(out, traces, save_accumulator)
    with ExitStack() as stack:
        displays: list[OnProgress] = []

        def progress(done: int, total: int) -> None:
            if not displays:
                displays.append(stack.enter_context(progress_display(total, log=False)))
            displays[0](done, "")

        result = analyse(
            *traces,
            labels=labels or None,
            fields=_named_files(fields),
            layout="columns" if transpose else layout,
            command=_command_line(click.get_current_context()),
            progress=progress,
            **options,
        )
    # The verdict comes first, so that a full disk does not cost it.
    if as_json:
        print_json(as_data(result))
    else:
        click.echo(as_text(result))
    if out:
        page = result.save(out, with_sums=save_accumulator)
        if not as_json:
            click.echo(f"  report: {page}")
    return _EXITS[result.verdict]
