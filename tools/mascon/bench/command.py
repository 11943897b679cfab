"""`mascon bench`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mascon.bench.figures import measure_elf
from mascon.bench.library import measure
from mascon.options import build_config, build_options, json_option, print_json


@click.command()
@build_options
@click.option("--elf", type=click.Path(path_type=Path))
@click.option("--functions", is_flag=True)
@json_option
def bench(elf: Path | None, functions: bool, as_json: bool, **build: Any) -> None:
    """Count cycles, flash and stack."""
    figures = (
        measure_elf(elf, build["target"]) if elf else measure(build_config(build, "cortex-m4"))
    )
    print_json(asdict(figures))
