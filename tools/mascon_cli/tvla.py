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
@click.option("--labels", multiple=True, type=_PATH, help="Each trace's group: 0 fixed, 1 random.")
@click.option("--group-by", metavar="FIELD", help="The field that is a label, or that repeats.")
@click.option("--field", "fields", multiple=True, metavar="NAME=FILE", help="A field's own file.")
@click.option(
    "--control",
    multiple=True,
    metavar="FIELD|TRACES",
    help="A public field that must show throughout, or a campaign that must leak.",
)
@click.option("--specific", metavar="VALUE:BIT", help="Group by a bit: key:3, sbox1.x0:5.")
@click.option("--variant", type=click.Choice(VARIANTS), help="For intermediate values.")
@click.option("--order", default=1, show_default=True, help="Test orders 1 to this, at most 4.")
@click.option("--bivariate", is_flag=True, help="Also test all pairs of different samples.")
@click.option("--chi-squared", is_flag=True, help="Also compare each sample's histograms.")
@click.option("--snr", metavar="VALUE:BYTE", help="Also plot the SNR of a byte: key:0.")
@window_option
@click.option("--alpha", default=1e-5, show_default=True, help="False alarms, in all tests.")
@click.option("--effect", type=float, metavar="D", help="A pass must rule out D deviations.")
@click.option("--two-set", is_flag=True, help="A leak must pass 4.5 in two independent sets.")
@click.option("--drop-invalid", is_flag=True, help="Leave out traces with NaN or infinity.")
@click.option("--drop-blank", is_flag=True, help="Leave out traces with one value throughout.")
@click.option("--drop-repeats", is_flag=True, help="Leave out copies of earlier traces.")
@click.option("--band-pass", type=Frequencies(), help="In Hz or, up to 0.5, in cycles a sample.")
@click.option("--align", type=Range(), help="Shift each trace to match the pattern at A:B.")
@click.option("--max-shift", default=20, show_default=True, help="For --align and --resample.")
@click.option("--resample", is_flag=True, help="Resample each trace to the device's clock.")
@click.option("--elastic", is_flag=True, help="Take random delays out of each trace.")
@click.option("--match-kinds", is_flag=True, help="Give two kinds of trace one mean.")
@click.option("--outliers", type=float, metavar="SIGMA", help="Leave out traces this far out.")
@click.option("--level-runs", is_flag=True, help="Bring the runs to one offset and gain.")
@click.option("--run-length", type=int, metavar="N", help="Cut files into runs of N traces.")
@click.option("--dataset", help="The array or column that holds the traces.")
@click.option("--layout", type=click.Choice(["rows", "columns"]), help="A table's traces.")
@click.option("--transpose", is_flag=True, help="The same as --layout columns.")
@click.option("--threads", type=int, help="[default: all cores]")
@click.option("--cluster", metavar="ADDRESS", help="A Dask scheduler, or `local`.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="For the report.")
@click.option("--device", help="What was measured, for the report.")
@click.option("--operator", help="Who measured it, for the report.")
@click.option("--sample-rate", type=float, metavar="HZ", help="If the files do not say.")
@click.option("--save-accumulator", is_flag=True, help="Also write accumulator.npz to --out.")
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
