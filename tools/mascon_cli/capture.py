"""`mascon capture`."""

import dataclasses
import shlex
from pathlib import Path
from typing import Any

import click

from mascon.config import build_config
from mascon.errors import Exit
from mascon.output import OutputFolder
from mascon_cli.options import build_options, json_option, print_json
from mascon_cli.trace_options import acquisition_options, progress_display, take_options
from mascon_tvla.acquisition import check_trace_count
from mascon_tvla.capture.bench import ScopeSettings, open_chipwhisperer, open_simulated
from mascon_tvla.capture.boards import BOARDS, CORE, DEFAULT_BOARD
from mascon_tvla.capture.campaign import DEFAULT_BATCH, CaptureSummary, run_capture
from mascon_tvla.capture.firmware import Firmware, build_firmware
from mascon_tvla.capture.requests import PHASES, choose_phase


@click.command()
@build_options
@acquisition_options
@click.option(
    "--board",
    type=click.Choice(list(BOARDS)),
    default=DEFAULT_BOARD,
    show_default=True,
    help="The microcontroller on the target board.",
)
@click.option(
    "--phase",
    type=click.Choice(PHASES),
    help="The part of an encryption to record: one of its permutations, or all of "
    "mascon_aead_start.  [default: data with --vary data, and initialisation otherwise]",
)
@click.option(
    "--samples",
    type=int,
    help="The number of samples in a trace.  [default: up to the end of the phase]",
)
@click.option(
    "--offset", default=0, help="The number of samples to skip at the start of the phase."
)
@click.option(
    "--gain", default=25.0, show_default=True, help="The gain of the scope's amplifier, in dB."
)
@click.option(
    "--batch",
    default=DEFAULT_BATCH,
    show_default=True,
    help="Save the traces each time that this many have been captured.",
)
@click.option("--serial-number", help="The ChipWhisperer to use, if several are connected.")
@click.option(
    "--no-program",
    is_flag=True,
    help="Do not program the board, because it already runs this build.",
)
@click.option(
    "--firmware-only",
    is_flag=True,
    help="Write the board's firmware to --out as ELF and HEX files, and capture nothing.",
)
@click.option(
    "--simulated", is_flag=True, help="Rehearse on an emulated board and scope, with no hardware."
)
@json_option
def capture(
    out: Path,
    traces: int,
    board: str,
    phase: str | None,
    samples: int | None,
    offset: int,
    gain: float,
    batch: int,
    serial_number: str | None,
    no_program: bool,
    firmware_only: bool,
    simulated: bool,
    as_json: bool,
    **options: Any,
) -> Exit:
    """Capture fixed-vs-random traces with a ChipWhisperer.

    The command builds the firmware, programs the board and records the traces. To resume a capture
    that was stopped, run the same command again.
    """
    stimulus, storage = take_options(options)
    options["refresh"] = options["refresh"] or "none"
    config, scope = build_config(options, CORE), ScopeSettings(samples, offset, gain)
    # Bad options are refused before a board is erased.
    check_trace_count(traces)
    stimulus.fixed(config.variant)
    phase = choose_phase(config, stimulus, phase)
    firmware = build_firmware(config, board)
    if firmware_only:
        _write_firmware(firmware, out, as_json)
        return Exit.PASSED
    opening = (
        open_simulated(firmware)
        if simulated
        else open_chipwhisperer(firmware, program=not no_program, serial_number=serial_number)
    )
    try:
        with opening as bench, progress_display(traces, log=True) as show:
            summary = run_capture(
                bench,
                out,
                traces,
                stimulus,
                phase=phase,
                scope=scope,
                storage=storage,
                batch=batch,
                on_progress=show,
            )
    except KeyboardInterrupt:
        click.echo("Stopped. Run the same command again to resume.", err=True)
        raise
    if as_json:
        print_json({"out": str(out), "simulated": simulated, **dataclasses.asdict(summary)})
    else:
        _print_summary(summary, out, simulated)
    return Exit.PASSED


def _write_firmware(firmware: Firmware, out: Path, as_json: bool) -> None:
    files = {}
    with OutputFolder(out, f"capture {firmware.board}") as folder:
        for kind, source in (("elf", firmware.elf), ("hex", firmware.hex)):
            name = f"firmware-{firmware.board}.{kind}"
            folder.write(name, source.read_bytes())
            files[kind] = str(out / name)
    if as_json:
        print_json({**files, "board": firmware.board, "build_id": firmware.build_id.hex()})
    else:
        click.echo("\n".join(files.values()))


def _print_summary(summary: CaptureSummary, out: Path, simulated: bool) -> None:
    kind = "simulated traces" if simulated else "traces"
    resumed = f", resumed at {summary.resumed_at:,}" if summary.resumed_at else ""
    counts = (f"{count:,} {name.replace('_', ' ')}" for name, count in summary.discarded.items())
    click.echo(f"{summary.traces:,} {kind} of {summary.samples:,} samples{resumed}")
    click.echo(f"Discarded: {', '.join(counts)}")
    for warning in summary.warnings:
        click.echo(f"warning: {warning}", err=True)
    click.echo(f"Test them with: mascon tvla {shlex.quote(str(out))}")
