"""Command-line options and output that every subcommand shares."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from mascon import config
from mascon.output import strict_json

Command = TypeVar("Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

_BUILD_OPTIONS = (
    click.option("--shares", type=int, help="Shares of the key, 1 to 4.  [default: 2]"),
    click.option(
        "--profile",
        type=click.Choice(("full", "leveled")),
        help="leveled uses fewer shares for the data.  [default: full]",
    ),
    click.option("--data-shares", type=int, help="Shares of a leveled data phase.  [default: 1]"),
    click.option(
        "--refresh",
        type=click.Choice(config.REFRESHES),
        help="round gives fresh masks between the rounds.  [default: round above 2 shares, but "
        "none for simulate and capture]",
    ),
    click.option("--mask-interrupts", is_flag=True, default=None, help="For RV32 in machine mode."),
    click.option("--redundancy", type=int, help="2 computes twice, against faults.  [default: 1]"),
    click.option("--backend", type=click.Choice(config.BACKENDS), help="[default: asm, if any]"),
    click.option("--variant", type=click.Choice(config.VARIANTS), help="[default: aead128]"),
    click.option("--rotation", type=int, help="Offset between shares; 0 aligns.  [default: 5]"),
    click.option("--compiler", type=click.Choice(config.COMPILERS), help="[default: gcc]"),
    click.option("--optimise", type=click.Choice(config.OPTIMISATIONS), help="[default: 2]"),
)
_UNMASKED_OPTIONS = (
    click.option(
        "--plain",
        type=click.Choice(config.PLAIN_BACKENDS),
        help="An unmasked permutation in C.  [default: the fastest for the build]",
    ),
    click.option(
        "--interleaved-data", is_flag=True, default=None, help="Keep whole blocks bit-interleaved."
    ),
)


def _add_options(
    command: Command, targets: Sequence[str], options: Sequence[Callable[[Command], Command]]
) -> Command:
    target = click.option("--target", type=click.Choice(targets), help="The core to build for.")
    for option in reversed([target, *options]):
        command = option(command)
    return command


def build_options(command: Command) -> Command:
    """Add the build options. Take them as `**build`, and pass that to `build_config`."""
    return _add_options(command, config.TARGETS, _BUILD_OPTIONS)


def library_options(command: Command) -> Command:
    """`build_options`, and the targets and options that have no bearing on leakage."""
    return _add_options(command, config.LIBRARY_TARGETS, (*_BUILD_OPTIONS, *_UNMASKED_OPTIONS))


def print_json(result: Mapping[str, Any]) -> None:
    click.echo(json.dumps(strict_json(result), indent=2, allow_nan=False))
