"""`mascon bench`."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from mascon.bench import avr, cycles, generator, host, library, table, traced
from mascon.bench.figures import REFRESHED, Figures, measure_elf
from mascon.config import BuildConfig, build_config
from mascon.errors import MasconError
from mascon.targets import DEFAULT_TARGET, get_target
from mascon_cli.options import json_option, library_options, print_json

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_SHOWN = {
    "cycle_model": "cycles by",
    "cycle_note": "but",
    "round_instructions": "a round, instructions",
    "round_cycles": "a round, cycles",
    "round_total_cycles": "  with its masks",
    "cycles_per_byte": "a byte, cycles",
    "encrypt16_cycles": "encrypting 16 bytes",
    "encrypt16_total_cycles": "  with its masks",
    "decrypt16_cycles": "decrypting 16 bytes",
    "decrypt16_total_cycles": "  with its masks",
    "flash_bytes": "flash, bytes",
    "stack_bytes": "stack, bytes",
    "random_bytes": "random bytes to encrypt",
    "decrypt_random_bytes": "random bytes to decrypt",
    "generator_start_cycles": "starting the generator",
    "generator_cycles_per_byte": "a byte of masks, cycles",
}


def _print(found: Mapping[str, Any], functions: bool) -> None:
    click.echo(found["build"])
    rows = [(title, found[key]) for key, title in _SHOWN.items() if found.get(key) is not None]
    rows += [(f"{name}, ns a byte", time) for name, time in found.get("ns_per_byte", {}).items()]
    if functions:
        for call in ("encrypt", "decrypt"):
            profile = found.get(f"{call}16_profile") or {}
            rows += [(f"  {call}ing, in {name}", spent) for name, spent in profile.items()]
    width = max(32, *(len(title) for title, _ in rows))
    for title, value in rows:
        click.echo(
            f"  {title:{width}} {value if isinstance(value, str) else f'{round(value, 2):,}'}"
        )


def _with_netlist_round(figures: Figures, program: Path) -> Figures:
    """On RV32, the round's cycles as the hardened Ibex takes them, if it can be synthesised."""
    if get_target(figures.target).cycle_model != "ibex" or not find_spec("pyosys"):
        return figures
    if figures.permutation is None or figures.permutation in REFRESHED:
        return figures
    from mascon_verify.programs.timing import round_cycles

    return replace(
        figures,
        round_cycles=round_cycles(program, figures.permutation),
        cycle_model=f"{figures.cycle_model}; the round on the netlist",
    )


def _print_table(as_json: bool) -> None:
    if not as_json:
        click.echo(table.line(*table.COLUMNS) + "\n|---" + "|--:" * (len(table.COLUMNS) - 1) + "|")
    rows = []
    for config in table.builds():
        figures = _with_netlist_round(library.measure(config), library.benchmark_program(config))
        costs = generator.complete_costs(figures, config)
        rows.append({"build": table.label(config), **asdict(figures), **costs})
        if not as_json:
            click.echo(table.row(config, figures, costs))
    if as_json:
        print_json({"builds": rows})


def _measure(elf: Path | None, peers: tuple[Path, ...], build: dict[str, Any]) -> dict[str, Any]:
    config = build_config(build, DEFAULT_TARGET)
    target = get_target(config.target)
    if peers and not target.is_host:
        raise MasconError("--peer times shared objects on the host; for a firmware, use --elf")
    if elf and not target.unicorn:
        raise MasconError("--elf measures ARM and RV32 programs")
    name = str(elf or table.label(config))
    if target.is_host:
        libraries = {"mascon": host.host_library(config), **{str(peer): peer for peer in peers}}
        return {"build": name, "ns_per_byte": host.nanoseconds_a_byte(libraries)}
    if target.is_avr:
        return {"build": name, "cycle_model": "simavr", **avr.measure_avr(config)}
    if not target.unicorn:
        model = "one an instruction, in qemu's trace"
        return {"build": name, "cycle_model": model, **traced.measure_traced(config)}
    program = elf or library.benchmark_program(config)
    found = measure_elf(program, build["target"] if elf else config.target)
    found = _with_netlist_round(found, program)
    costs = generator.complete_costs(found, BuildConfig(found.target) if elf else config)
    return {"build": name, **asdict(found), **costs}


def _measure_generator(build: dict[str, Any]) -> dict[str, Any]:
    config = build_config(build, DEFAULT_TARGET)
    target = get_target(config.target)
    if not target.unicorn:
        raise MasconError("--generator measures ARM and RV32 builds")
    return {
        "build": table.label(config),
        "cycle_model": cycles.CYCLE_MODELS[str(target.cycle_model)].name,
        "cycle_note": target.cycle_note,
        **generator.measure_generator(config),
    }


@click.command()
@library_options
@click.option(
    "--elf",
    type=_FILE,
    help="Measure this ARM or RV32 program instead of the library. It must define "
    "crypto_aead_encrypt and crypto_aead_decrypt, as in eBACS.",
)
@click.option(
    "--peer",
    "peers",
    type=_FILE,
    multiple=True,
    help="With --target host, also time this shared object, which has the same two functions.",
)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Print a table of all the usual builds. This takes minutes.",
)
@click.option(
    "--functions",
    is_flag=True,
    help="Also list the cycles that each function takes for a message of 16 bytes.",
)
@click.option(
    "--generator",
    "of_generator",
    is_flag=True,
    help="Measure the build's mask generator instead of the cipher.",
)
@json_option
def bench(
    elf: Path | None,
    peers: tuple[Path, ...],
    everything: bool,
    functions: bool,
    of_generator: bool,
    as_json: bool,
    **build: Any,
) -> None:
    """Count a build's modelled cycles, flash and stack, or time it on the host."""
    given = [name for name, value in build.items() if value is not None]
    if everything and (given or elf or peers):
        raise MasconError("--all chooses the builds itself; drop the other options")
    if elf and set(given) - {"target"}:
        raise MasconError("--elf is measured as it is; of the build options only --target applies")
    if of_generator and (everything or elf or peers):
        raise MasconError("--generator takes only build options")
    if everything:
        _print_table(as_json)
        return
    found = _measure_generator(build) if of_generator else _measure(elf, peers, build)
    if as_json:
        print_json(found)
    else:
        _print(found, functions)
