"""The benchmark, and the upper limits in tests/limits/, which `make figures` writes."""

import struct
import subprocess
from random import Random

import pytest

from manual.costs import limited_figures, measured, read_limits
from mascon.bench import library, table
from mascon.bench.meter import Meter
from mascon.bench.traced import measure_traced
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.programs import program_version
from mascon.targets import get_target

BUILDS = list(table.builds())
LIMITS = read_limits()


def quick_or_slow(config):
    """Every build of the Cortex-M4 and RV32I, and the usual ones of the other cores."""
    is_usual = config.shares == 1 or (config.shares, config.data_shares) == (2, 1)
    is_quick = config.rotation and (is_usual or config.target in ("cortex-m4", "rv32i"))
    return pytest.param(config, marks=() if is_quick else pytest.mark.slow, id=table.label(config))


@pytest.mark.parametrize(
    "config", [quick_or_slow(c) for c in BUILDS if c.backend == "asm" and not c.plain]
)
def test_no_round_in_assembly_has_grown(config):
    limit = LIMITS[table.label(config)]["round_instructions"]
    assert limited_figures(config)["round_instructions"] <= limit


@pytest.mark.parametrize("config", [quick_or_slow(config) for config in BUILDS])
def test_no_compiled_code_has_grown(config):
    version = program_version(get_target(config.target).tool("gcc"))
    if " 12.2." not in version:
        pytest.skip(f"the limits are for GCC 12.2, not {version}")
    assert measured(config).variant == (None if config.interleaved_data else "aead128")
    for name, figure in limited_figures(config).items():
        assert figure <= LIMITS[table.label(config)][name], name


def test_decryption_is_given_beside_encryption(mascon):
    masked, unmasked = (mascon("bench", "--shares", n, "--json").json for n in (2, 1))
    assert masked["decrypt16_cycles"] == sum(masked["decrypt16_profile"].values())
    assert masked["decrypt16_cycles"] > 32 * masked["round_cycles"]
    assert (masked["decrypt_random_bytes"] > 0, unmasked["decrypt_random_bytes"]) == (True, 0)


def test_a_refreshed_call_on_three_shares_takes_under_900_bytes_of_stack():
    """For that it draws masks for two rounds at a time. The limits bound what this costs."""
    plain, refreshed = (measured(BuildConfig(shares=3, refresh=kind)) for kind in ("none", "round"))
    assert refreshed.stack_bytes < 900
    assert plain.round_cycles < refreshed.round_cycles
    assert refreshed.random_bytes > plain.random_bytes


def test_a_mask_takes_at_most_10_modelled_cycles_a_byte(mascon):
    found = mascon("bench", "--generator", "--profile", "leveled", "--json").json
    assert 4 * 256 / 240 < found["generator_cycles_per_byte"] <= 10


@pytest.mark.parametrize("shares", [2, 3])
def test_the_complete_cost_is_that_of_messages_that_use_the_generator(shares, mascon):
    """After 15 messages the generator's pool is as full as it was."""
    names = ["generator_start", "generator_fill", "key_import", "aead_encrypt"]
    names = [f"mascon_{name}" for name in names]
    elf = Elf(link_program(BuildConfig("cortex-m4", shares, 1), [], entry=names[0], keep=names))
    meter, noise = Meter(elf), Random(0)
    machine, put = meter.machine, meter.machine.allocate
    source = machine.host_function(lambda _, to, size: machine.write(to, noise.randbytes(size)), 3)
    generator, key, text = put(512), put(512), put(64)
    masks = put(struct.pack("<II", elf.symbol(names[1]).address | 1, generator))
    assert machine.call(names[0], generator, put(struct.pack("<II", source, 0)), 4) == 0
    assert machine.call(names[2], key, text, masks) == 0
    arguments = text, put(16), text, 16, 0, 0, put(16), key, masks
    statuses, counts = zip(*(meter.call(names[3], *arguments) for _ in range(15)), strict=True)
    found = mascon("bench", "--shares", shares, "--profile", "leveled", "--json").json
    average = sum(count.cycles for count in counts) / len(counts)
    assert not any(statuses)
    assert 0.85 < average / found["encrypt16_total_cycles"] < 1.015, average
    assert (found["round_total_cycles"] > found["round_cycles"]) == (shares > 2)


def test_a_borrowed_cycle_model_is_named(mascon):
    assert "two instructions a cycle" in mascon("bench", "--target", "cortex-m7").stdout
    assert mascon("bench", "--json").json["cycle_note"] is None


@pytest.mark.parametrize("shares", [1, 2])
def test_qemu_counts_a_round_as_unicorn_does(shares):
    config = BuildConfig("rv32i", shares)
    assert measure_traced(config)["round_instructions"] == measured(config).round_instructions


def test_an_elf_is_measured_like_a_build(mascon):
    build = mascon("bench", "--json").json
    elf = mascon("bench", "--elf", library.benchmark_program(BuildConfig()), "--json").json
    assert build | {"build": ""} == elf | {"build": ""}


@pytest.mark.parametrize("target", ["rv32i", "rv32zbb"])
def test_the_ibex_model_is_within_a_cycle_of_the_netlist(target, mascon):
    on_netlist = mascon("bench", "--target", target, "--json").json
    assert "netlist" in on_netlist["cycle_model"]
    modelled = library.measure(BuildConfig(target), [16])
    assert abs(on_netlist["round_cycles"] - modelled.round_cycles) <= 1


def test_unused_code_costs_no_flash():
    symbols = subprocess.check_output(["nm", library.benchmark_program(BuildConfig())], text=True)
    assert "mascon_aead_encrypt" in symbols
    assert not any(word in symbols for word in ("hash", "mac_", "_shared\n", "import"))
