"""Command-line options and the progress display that the trace commands share."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from mascon_cli.options import Command
from mascon_tvla.acquisition import OnProgress, Storage
from mascon_tvla.stimulus import FIELDS, Stimulus


class Range(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A half-open range `A:B`."""

    name = "A:B"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        match = re.fullmatch(r"\s*(\d{0,18})\s*:\s*(\d{1,18})\s*", str(value))
        if not match or int(match[1] or 0) >= int(match[2]):
            self.fail(f"{value!r} is not a range A:B with 0 <= A < B, such as 100:400", param, ctx)
        return int(match[1] or 0), int(match[2])


window_option = click.option("--window", type=Range(), help="Test only the samples from A to B-1.")


class Frequencies(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "LOW:HIGH"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[float, float]:
        low, _, high = str(value).partition(":")
        try:
            return float(low or 0), float(high)
        except ValueError:
            self.fail(f"{value!r} is not a band LOW:HIGH, such as 1e5:2e7", param, ctx)


def _hex_bytes(_context: click.Context, _option: click.Parameter, text: str | None) -> bytes | None:
    try:
        return None if text is None else bytes.fromhex(text.strip().removeprefix("0x"))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a whole number of hexadecimal bytes") from None


_OPTIONS = (
    click.option(
        "--out",
        type=click.Path(path_type=Path),
        required=True,
        help="The folder to write the traces to.",
    ),
    click.option(
        "--traces",
        default=10_000,
        show_default=True,
        help="The number of traces, in both groups together.",
    ),
    click.option(
        "--vary",
        type=click.Choice(FIELDS),
        default="key",
        show_default=True,
        help="The input that is fixed in one group and random in the other.",
    ),
    click.option(
        "--rounds",
        default=2,
        show_default=True,
        help="The number of rounds that the permutation is cut to, from 1 to 12. Fewer give "
        "shorter traces.",
    ),
    click.option(
        "--seed",
        type=int,
        help="A seed that makes the groups, the inputs and the masks repeatable.  [default: a "
        "random one]",
    ),
    click.option(
        "--zero-masks",
        is_flag=True,
        help="Set every mask to zero. Such traces must leak, so they show that the measurement can "
        "find a leak.",
    ),
    *(
        click.option(
            f"--{name}",
            metavar="HEX",
            callback=_hex_bytes,
            help=f"The value of the {name} wherever it is fixed.",
        )
        for name in FIELDS
    ),
    click.option(
        "--accumulate",
        is_flag=True,
        help="Store no traces, but only the sums that the t-tests need. --order, --bivariate and "
        "--window choose those tests.",
    ),
    click.option(
        "--order", default=1, show_default=True, help="Prepare the tests of order 1 up to this one."
    ),
    click.option(
        "--bivariate", is_flag=True, help="Also prepare the test of every pair of samples."
    ),
    window_option,
)


def acquisition_options(command: Command) -> Command:
    """Adds `out` and `traces`, and the fields of `Stimulus` and `Storage`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def take_options(options: dict[str, Any]) -> tuple[Stimulus, Storage]:
    """Remove the fields of both from `options`."""

    def take(kind: Any) -> Mapping[str, Any]:
        return {field.name: options.pop(field.name) for field in dataclasses.fields(kind)}

    return Stimulus(**take(Stimulus)), Storage(**take(Storage))


@contextmanager
def progress_display(total: int, log: bool) -> Iterator[OnProgress]:
    """A bar on a terminal. Elsewhere, with `log`, a line for each update."""
    from rich import console, progress

    screen = console.Console(stderr=True)
    if not screen.is_terminal:

        def write_line(done: int, note: str) -> None:
            if log:
                click.echo(f"{done:,}/{total:,} traces  {note}", err=True)

        yield write_line
        return
    columns = (
        progress.BarColumn(20),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    with progress.Progress(*columns, console=screen, transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, note: bar.update(task, completed=done, description=note)
