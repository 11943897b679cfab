"""Command-line options and output that every subcommand shares."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from mascon import config
from mascon.output import strict_json

Command = TypeVar("Command", bound=Callable[..., Any])

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as one JSON object."
)

_BUILD_OPTIONS = (
    click.option(
        "--shares",
        type=int,
        help="The number of shares that the key is split into, from 1 (unmasked) to 4.  [default: "
        "2]",
    ),
    click.option(
        "--profile",
        type=click.Choice(("full", "leveled")),
        help="full masks the data with as many shares as the key. leveled uses fewer for the data, "
        "which is faster and protects only the key.  [default: full]",
    ),
    click.option(
        "--data-shares",
        type=int,
        help="The number of shares for the associated data and the text in a leveled build.  "
        "[default: 1]",
    ),
    click.option(
        "--refresh",
        type=click.Choice(config.REFRESHES),
        help="round gives the state fresh masks between its rounds, which proofs of whole calls "
        "above order 1 need.  [default: round above 2 shares, but none for simulate and "
        "capture]",
    ),
    click.option(
        "--mask-interrupts",
        is_flag=True,
        default=None,
        help="Make RV32 code block interrupts while registers hold shares, as ARM code always "
        "does. The code must then run in machine mode.",
    ),
    click.option(
        "--redundancy",
        type=int,
        help="2 computes everything twice and compares the results, against fault attacks.  "
        "[default: 1]",
    ),
    click.option(
        "--backend",
        type=click.Choice(config.BACKENDS),
        help="Whether the masked operations are assembly or portable C.  [default: asm, if the "
        "target has it]",
    ),
    click.option(
        "--variant",
        type=click.Choice(config.VARIANTS),
        help="The cipher: Ascon-AEAD128 of NIST SP 800-232, or one of the three of Ascon v1.2.  "
        "[default: aead128]",
    ),
    click.option(
        "--rotation",
        type=int,
        help="How far each share is stored rotated against the one before, so that their bits do "
        "not line up on a bus. 0 stores them aligned.  [default: 5]",
    ),
    click.option(
        "--compiler", type=click.Choice(config.COMPILERS), help="The C compiler.  [default: gcc]"
    ),
    click.option(
        "--optimise",
        type=click.Choice(config.OPTIMISATIONS),
        help="The compiler's -O level.  [default: 2]",
    ),
)
_UNMASKED_OPTIONS = (
    click.option(
        "--plain",
        type=click.Choice(config.PLAIN_BACKENDS),
        help="The C code to use for the unmasked permutation.  [default: the fastest code for the "
        "build]",
    ),
    click.option(
        "--interleaved-data",
        is_flag=True,
        default=None,
        help="Take and give whole blocks of data bit-interleaved, which saves converting them. "
        "This is not standard Ascon: see mascon/interleaved.h.",
    ),
)


def _add_options(
    command: Command, targets: Sequence[str], options: Sequence[Callable[[Command], Command]]
) -> Command:
    target = click.option(
        "--target",
        type=click.Choice(targets),
        help="The processor to build for.  [default: host for kat, rv32i or that of --core for "
        "verify, and cortex-m4 otherwise]",
    )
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
