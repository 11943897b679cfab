"""Code of earlier releases, in which simulators, emulators and the RTL of real cores show leaks."""

import subprocess

import pytest

from mascon.config import BuildConfig
from mascon.paths import source_root
from mascon_verify import Library, Settings, load, verify_permutation, verify_primitives

CONFIG = BuildConfig("cortex-m0")
TRANSITIONS = Settings(leakage="transition", interrupts="none")


def released(commit, isa, config, folder):
    command = ["git", "-C", source_root(), "show", f"{commit}:masked-asm/{isa}/shares2.S"]
    shown = subprocess.run(command, capture_output=True, text=True, check=False)
    if shown.returncode:
        pytest.skip("this checkout has no history")
    path = folder / "shares2.S"
    path.write_text(shown.stdout)
    return Library(config, load(path, config))


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return released("a364f99", "armv6m", CONFIG, tmp_path_factory.mktemp("released"))


def leaks_of(result):
    return {leak.probes[-1].site.line: leak.probes[-1] for leak in result.leaks}


def test_the_permutation_leaks_where_the_simulators_say(library):
    leaks = leaks_of(verify_permutation(library, 1, Settings(max_leaks=1000, interrupts="none")))
    assert all(leaks[line].location.startswith("operand latch") for line in (131, 182, 260))
    assert all(leaks[line].location == "last store" for line in (156, 285, 329))
    assert verify_permutation(library, 1, TRANSITIONS).verdict == "secure"


def test_the_tag_check_leaks_through_the_n_flag(library):
    leaks = leaks_of(verify_primitives(library, ("or",), TRANSITIONS))
    seen = {line: (probe.location, probe.earlier.line) for line, probe in leaks.items()}
    assert seen == {823: ("flag N", 820), 846: ("flag N", 843)}


@pytest.mark.parametrize(
    ("target", "core", "isa", "wires"),
    [
        ("cortex-m4", "cortex-m4", "armv7m", ["interrupt: r5 saved next to r6"]),
        ("cortex-m0", "cortex-m0", "armv6m", ["decoder glitch", "adjacent r4 and r5"]),
        ("rv32zbb", "rv32", "rv32zbb", ["second read port", "both read ports"]),
    ],
)
def test_the_second_release_leaks_where_outside_checks_say(target, core, isa, wires, tmp_path):
    library = released("1ffd098", isa, BuildConfig(target), tmp_path)
    leaks = verify_permutation(library, 1, Settings(core, max_leaks=200)).leaks
    assert {leak.probes[-1].location for leak in leaks if leak.witness} >= set(wires)
