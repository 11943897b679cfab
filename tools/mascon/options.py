"""Command-line options and output that every subcommand shares."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from mascon import config
from mascon.errors import MasconError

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
        help="round gives fresh masks between the rounds.  [default: round above 2 shares]",
    ),
    click.option("--mask-interrupts", is_flag=True, default=None, help="For RV32 in machine mode."),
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


def build_config(options: Mapping[str, Any], default_target: str) -> config.BuildConfig:
    """The configuration that the build options name; an option that was not given is None."""
    given = {name: value for name, value in options.items() if value is not None}
    profile = given.pop("profile", None)
    if profile == "leveled":
        given.setdefault("data_shares", 1)
    chosen = config.BuildConfig(**{"target": default_target, **given})
    if profile == "full" and chosen.profile != "full":
        raise MasconError("--profile full masks the data like the key; drop --data-shares")
    return chosen


def strict_json(value: Any) -> Any:
    """`value` with each infinite float as "inf" or "-inf", and each NaN as null."""
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(float(value))
    if isinstance(value, Mapping):
        return {key: strict_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [strict_json(item) for item in value]
    return value


def print_json(result: Mapping[str, Any]) -> None:
    click.echo(json.dumps(strict_json(result), indent=2, allow_nan=False))
