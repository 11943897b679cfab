"""The `mascon` command, and the table of its subcommands."""

import io
import os
import pkgutil
import sys
import traceback
from pathlib import Path
from typing import NamedTuple, cast

import click

from mascon.errors import Exit, MasconError
from mascon.generated import use_generator
from mascon.processes import end_children_on_signals

_INTERRUPTED = 130


class Subcommand(NamedTuple):
    """Named by text, so that a subcommand loads on use and listing them loads none."""

    function: str
    summary: str


SUBCOMMANDS = {
    "bench": Subcommand(
        "mascon_cli.bench:bench",
        "Count a build's cycles, flash and stack.",
    ),
    "capture": Subcommand(
        "mascon_cli.capture:capture",
        "Capture traces with a ChipWhisperer.",
    ),
    "cores": Subcommand(
        "mascon_cli.cores:cores",
        "Synthesise, measure and verify the hardware cores.",
    ),
    "doctor": Subcommand(
        "mascon_cli.doctor:doctor",
        "Say which tools are missing for which job.",
    ),
    "export": Subcommand(
        "mascon_cli.export:export",
        "Write one configuration of the library as a few files.",
    ),
    "faults": Subcommand(
        "mascon_cli.faults:faults",
        "Simulate skipped instructions and corrupted values.",
    ),
    "generate": Subcommand(
        "mascon_cli.generate:generate",
        "Write the masked assembly.",
    ),
    "kat": Subcommand(
        "mascon_cli.kat:kat",
        "Run known-answer vectors on a build.",
    ),
    "key": Subcommand(
        "mascon_cli.key:key",
        "Split a key into the shares that a device stores, or wrap one.",
    ),
    "open": Subcommand(
        "mascon_cli.seal:open_sealed",
        "Check and decrypt a sealed file.",
    ),
    "seal": Subcommand(
        "mascon_cli.seal:seal",
        "Encrypt a file in chunks, such as a firmware update.",
    ),
    "simulate": Subcommand(
        "mascon_cli.simulate:simulate",
        "Write simulated traces of the compiled permutation.",
    ),
    "tvla": Subcommand(
        "mascon_cli.tvla:tvla",
        "Run fixed-vs-random t-tests on traces.",
    ),
    "verify": Subcommand(
        "mascon_cli.verify:verify",
        "Prove masked code secure, or show where it leaks.",
    ),
}


def _generate_assembly(isa: str, rotation: int) -> Path:
    from mascon_gen.cached import cached_assembly

    return cached_assembly(isa, rotation)


# On import, so that it holds too in a process that multiprocessing starts afresh.
use_generator(_generate_assembly)


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        return cast(click.Command, pkgutil.resolve_name(SUBCOMMANDS[cmd_name].function))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [(name, SUBCOMMANDS[name].summary) for name in self.list_commands(ctx)]
        with formatter.section("Commands"):
            formatter.write_dl(rows)


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mascon")
def mascon() -> None:
    """Masked Ascon for microcontrollers, with the evidence that the masking holds.

    Every command exits with 0 if it passed or the verdict is secure, 1 if it failed or found a
    leak, 2 for bad input or a missing tool, and 3 if it is inconclusive.
    """


def run(arguments: list[str] | None = None) -> int:
    """Run a command line and return its exit status, which is what the subcommand returns."""
    try:
        return int(mascon.main(arguments, "mascon", standalone_mode=False) or Exit.PASSED)
    except click.ClickException as error:
        error.show()
    except (MasconError, OSError) as error:
        click.echo(f"mascon: {error}", err=True)
    except click.Abort:
        return _INTERRUPTED
    except Exception:
        # Python's own status for a crash is 1, which a script would read as "leak found".
        traceback.print_exc()
        click.echo("mascon: internal error; there is no verdict", err=True)
        return Exit.INCONCLUSIVE
    return Exit.BAD_INPUT


def main() -> None:
    # A Python that is started with -c or -m, as by multiprocessing and Dask, would otherwise
    # import from the current folder first.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A file's name need not be valid text, nor the terminal able to show every character.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    end_children_on_signals()
    sys.exit(run())
