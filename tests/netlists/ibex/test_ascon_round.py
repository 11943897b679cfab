"""The Ascon round instructions: what they compute, how long they take, and that one is masked."""

import random
from dataclasses import replace

import pytest

from mascon import model
from mascon.config import BuildConfig
from mascon.emulator.ascon_round import round_results
from mascon.errors import MasconError
from mascon.isa.ascon_instruction import CYCLES
from mascon.isa.rv32_operations import Form, decode_word
from mascon.kat.files import read_vectors
from mascon.kat.run import Tester
from mascon_verify import Library, Settings, verify_permutation
from support.ibex_bench import NetlistTester
from support.ibex_programs import (
    IbexConfig,
    assemble,
    bits,
    boot,
    end_of,
    history,
    number,
    random_program,
)

BOTH = IbexConfig(ascon_shares=2)
UNMASKED = pytest.param(IbexConfig(ascon_shares=1), id="unmasked", marks=pytest.mark.slow)
WYCHEPROOF = "wycheproof/ascon_sp800_232_aead128_test.json"
BUILDS = [BuildConfig("rv32ascon", *shares) for shares in ((1, 1), (2, 1), (2, 2))]


def instruction(masked, constant):
    return constant << 20 | masked << 12 | 0x0B


def run(config, source, registers=()):
    image = assemble(f"{source}; j .")
    machine = boot(config, image)
    for index, value in enumerate(registers):
        machine.set_register(index, bits(value))
    return machine, machine.run({end_of(image)}, 1000)


@pytest.mark.parametrize("config", [pytest.param(BOTH, id="both"), UNMASKED])
def test_the_netlist_changes_the_registers_as_the_emulator_does(config):
    pick = random.Random(0)
    for _ in range(8):
        expected = [0, *(pick.getrandbits(32) for _ in range(31))]
        words = [
            instruction(pick.randrange(config.ascon_shares), pick.randrange(256)) for _ in "abc"
        ]
        # The round that is jumped over is fetched, and must do nothing.
        source = f"j 1f; .word {words[0]}; 1: .word {words[1]}, {words[2]}; xor x5, x12, x31"
        machine, _ = run(config, source, expected)
        cycles = 3
        for found in map(decode_word, words[1:]):
            for index, value in round_results(found, expected.__getitem__).items():
                expected[index] = value
            cycles += CYCLES[found.name]
        expected[5] = expected[12] ^ expected[31]
        assert [number(machine.register(index)) for index in range(32)] == expected
        assert machine.cycles == cycles


@pytest.mark.parametrize("bit", [7, 11, 13, 14, 15, 19, 28, 31])
def test_an_encoding_beside_them_is_still_illegal(bit):
    word = instruction(0, 0xF0) ^ 1 << bit
    found = decode_word(word)
    assert found is None or found.form is not Form.ASCON
    assert "traps" in run(BOTH, f".word {word}")[1].detail


@pytest.mark.parametrize("before", ["ecall", ".word 0", "beqz zero, 1f"])
@pytest.mark.parametrize("masked", [0, 1])
def test_a_round_that_is_fetched_but_never_reached_changes_nothing(before, masked):
    source = f"lla t0, 1f; csrw mtvec, t0; {before}; .word {instruction(masked, 0xF0)}"
    image = assemble(f"{source}; .org 0x80; 1: .rept 16; nop; .endr; j .", "rv32i_zicsr")
    machine = boot(BOTH, image, follow_traps=True)
    assert machine.run({end_of(image)}, 1000).reason == "stop"
    assert not any(number(machine.register(index)) for index in range(6, 32))


def test_no_other_core_runs_them():
    assert "traps" in run(IbexConfig(), f".word {instruction(0, 0xF0)}")[1].detail
    for core in ("ibex-stock", "rv32"):
        with pytest.raises(MasconError, match="does not run"):
            verify_permutation(Library(BUILDS[2]), 1, Settings(core=core))


def test_the_other_instructions_do_what_they_did_in_every_cycle():
    for seed in range(2):
        image = assemble(random_program(seed, ["i", "system"]), f"rv32i{'c' * seed}_zicsr_zifencei")
        data = random.Random(seed).randbytes(1024)
        assert history(BOTH, image, data) == history(IbexConfig(), image, data)


def test_the_emulator_s_unmasked_round_is_ascon_s():
    state = [random.Random(word).getrandbits(64) for word in range(5)]
    places = (12, 14, 16, 28, 30)
    halves = {
        at + i: x >> 32 * i & 0xFFFFFFFF
        for at, x in zip(places, state, strict=True)
        for i in (0, 1)
    }
    after = round_results(decode_word(instruction(0, 0x4B)), halves.__getitem__)
    assert [after[at] | after[at + 1] << 32 for at in places] == list(model.permute(state, 1))


@pytest.mark.parametrize(
    ("gap", "leakage", "verdict"),
    [
        (2, "glitch", "secure"),
        (0, "glitch-only", "leak"),
        pytest.param(1, "value", "secure", marks=pytest.mark.slow),
        pytest.param(1, "glitch", "leak", marks=pytest.mark.slow),
    ],
)
def test_the_halves_of_a_product_need_a_register_and_a_pause_between_them(
    gap, leakage, verdict, monkeypatch
):
    replace(BOTH, weakened=(("AsconGap", gap),) if gap != 2 else ()).stand_in(monkeypatch)
    result = verify_permutation(Library(BUILDS[2]), 2, Settings(leakage=leakage, max_leaks=1))
    assert result.verdict == verdict
    assert all("ascon.round2" in leak.probes[-1].site.instruction for leak in result.leaks)


@pytest.mark.parametrize("build", BUILDS, ids=lambda build: build.name)
def test_vectors_in_the_emulator(build, test_data):
    (file,) = read_vectors([test_data / "vectors" / WYCHEPROOF], [])
    report = Tester(build).run_file(replace(file, vectors=file.vectors[::8]))
    assert report.passed and not report.failed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "vectors"), [*zip(BUILDS, (WYCHEPROOF, WYCHEPROOF, ""), strict=True)]
)
def test_vectors_on_the_netlist_in_verilator(build, vectors, test_data):
    """The fully masked build runs every vector, and its hashes use the unmasked round."""
    tester = NetlistTester(build)
    for file in read_vectors([test_data / "vectors" / vectors], []):
        report = tester.run_file(file)
        assert (report.failures, report.passed) == ([], len(file.vectors)), file.name
