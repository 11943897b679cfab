"""Command-line options and output that every subcommand shares."""

import json
import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from mascon import config
from mascon.errors import MasconError

Command = TypeVar("Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

_BUILD_OPTIONS = (
    click.option("--target", type=click.Choice(config.TARGETS), help="The core to build for."),
    click.option("--shares", type=int, help="Shares of the key, 1 to 4.  [default: 2]"),
    click.option(
        "--profile",
        type=click.Choice(("full", "leveled")),
        help="leveled uses fewer shares for the data.  [default: full]",
    ),
    click.option("--data-shares", type=int, help="Shares of a leveled data phase.  [default: 1]"),
    click.option("--backend", type=click.Choice(config.BACKENDS), help="[default: asm, if any]"),
    click.option("--variant", type=click.Choice(config.VARIANTS), help="[default: aead128]"),
    click.option("--rotation", type=int, help="Offset between shares; 0 aligns.  [default: 5]"),
    click.option("--compiler", type=click.Choice(config.COMPILERS), help="[default: gcc]"),
    click.option("--optimise", type=click.Choice(config.OPTIMISATIONS), help="[default: 2]"),
)


def build_options(command: Command) -> Command:
    """Add the build options. Take them as `**build`, and pass that to `build_config`."""
    for option in reversed(_BUILD_OPTIONS):
        command = option(command)
    return command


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
