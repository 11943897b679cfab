"""The figures of docs/performance.md are upper limits."""

import subprocess

import pytest

from mascon.bench import library, table
from mascon.config import BuildConfig
from mascon.paths import source_root
from mascon.programs import program_version
from mascon.targets import get_target


def documented(config):
    for line in (source_root() / "docs/performance.md").read_text().splitlines():
        name, *cells = (cell.strip() for cell in line.strip("|").split("|"))
        if name == table.label(config) and len(cells) == len(table.COLUMNS) - 1:
            return {
                key: float(cell.replace(",", ""))
                for key, cell in zip(table.COLUMNS[1:], cells, strict=True)
            }
    pytest.fail(f"docs/performance.md has no row for {table.label(config)}")


@pytest.mark.parametrize("config", list(table.builds()), ids=table.label)
def test_nothing_has_grown(config):
    found, limits = library.measure(config, lengths=[16]), documented(config)
    assert found.variant == (None if config.interleaved_data else "aead128")
    if config.backend == "asm" and not config.plain:
        assert round(found.round_instructions) <= limits["Round instr."]
    # The rest is partly compiled code, and the table is for one compiler.
    if " 12.2." in program_version(get_target(config.target).tool("gcc")):
        assert round(found.round_instructions) <= limits["Round instr."]
        assert found.encrypt16_cycles <= limits["16 B"]
        assert found.flash_bytes <= limits["Flash"]
        assert found.stack_bytes <= limits["Stack"]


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
    assert not any(word in symbols for word in ("hash", "mac_", "_shared", "import"))
