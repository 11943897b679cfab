"""`mascon simulate`."""

import shlex
import time
from pathlib import Path
from typing import Any

import click

from mascon.binary.elf import Elf
from mascon.config import build_config
from mascon.errors import Exit, MasconError
from mascon.targets import DEFAULT_TARGET
from mascon_cli.options import build_options, json_option, print_json
from mascon_cli.trace_options import acquisition_options, progress_display, take_options
from mascon_tvla.simulate.recording import LOCATIONS, MEASURES, LeakageModel
from mascon_tvla.simulate.simulator import Simulator

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(","))


@click.command()
@build_options
@acquisition_options
@click.option(
    "--noise",
    default=0.0,
    metavar="SIGMA",
    help="The standard deviation of the Gaussian noise to add, where one bit contributes 1.  "
    "[default: 0]",
)
@click.option(
    "--zero-share",
    type=int,
    metavar="I",
    help="Hold share I at zero. The masking then has one share fewer, and must leak at a lower "
    "order.",
)
@click.option("--elf", type=_FILE, help="Simulate this program in place of the library.")
@click.option(
    "--assembly", type=_FILE, help="Assemble this file, and simulate it in place of the library."
)
@click.option(
    "--entry",
    help="The function to simulate, which is called as f(state, rounds).  [default: "
    "mascon_permute_N, for N shares]",
)
@click.option(
    "--locations",
    default=", ".join(LOCATIONS),
    show_default=True,
    help="The parts of the core that leak, separated by commas.",
)
@click.option(
    "--measures",
    default=", ".join(MEASURES),
    show_default=True,
    help="What they leak: the Hamming weight of a value, its Hamming distance from the value "
    "before, or both.",
)
@click.option(
    "--split",
    is_flag=True,
    help="Give each location and measure a sample of its own, instead of adding them up.",
)
@click.option("--replace", is_flag=True, help="Overwrite the traces that --out already holds.")
@json_option
def simulate(
    out: Path,
    traces: int,
    noise: float,
    zero_share: int | None,
    elf: Path | None,
    assembly: Path | None,
    entry: str | None,
    locations: str,
    measures: str,
    split: bool,
    replace: bool,
    as_json: bool,
    **options: Any,
) -> Exit:
    """Write simulated fixed-vs-random traces of the compiled permutation."""
    if elf and assembly:
        raise MasconError("choose either --elf or --assembly")
    stimulus, storage = take_options(options)
    options["refresh"] = options["refresh"] or "none"
    config = build_config(options, Elf(elf).target if elf else DEFAULT_TARGET)
    simulator = Simulator(
        config,
        stimulus,
        noise=noise,
        zero_share=zero_share,
        leakage=LeakageModel(_names(locations), _names(measures), split),
        program=elf or assembly,
        entry=entry,
    )
    if not simulator.computes_ascon:
        click.echo(
            f"warning: {simulator.settings['function']} does not compute Ascon's permutation on "
            "these shares; check --shares and --rotation",
            err=True,
        )
    started = time.perf_counter()
    with progress_display(traces, log=False) as show:
        groups = simulator.write(out, traces, storage, replace=replace, on_progress=show)
    seconds = time.perf_counter() - started
    if as_json:
        sizes = {"traces": traces, "samples": simulator.samples, "groups": groups}
        speed = {"seconds": seconds, "traces_per_second": traces / seconds}
        print_json({"out": str(out), "simulated": True, **sizes, **speed, **simulator.settings})
    else:
        click.echo(
            f"{traces:,} simulated traces of {simulator.samples:,} samples in {seconds:.1f} s: "
            f"{config.name}, {stimulus.rounds} round(s), fixed against random {stimulus.vary}\n"
            f"Test them with: mascon tvla {shlex.quote(str(out))}"
        )
    return Exit.PASSED
