"""Verilator runs the Verilog that Yosys wrote, and the engine runs its own reading of the JSON."""

from random import Random

import numpy as np
import pytest

from mascon import model
from mascon.paths import source_root
from mascon_verify._engine import Engine
from mascon_verify.cores.interface import Region
from mascon_verify.labelling.inputs import Inputs
from support.ibex_programs import (
    DATA,
    IbexConfig,
    assemble,
    bits,
    boot,
    end_of,
    number,
    random_program,
)
from support.ibex_verilator import run_verilator

LAYOUT = model.Layout()
STATE_WORDS = 24
CONSTANTS = 0x4000
CONSTANT_BYTES = 128
# Verilator has no paging, so each word of data needs a place of its own in the netlist.
WORDS = 96
CONFIGS = [
    pytest.param(IbexConfig(memory_words=WORDS), id="hardened"),
    pytest.param(
        IbexConfig(hardened=False, memory_words=WORDS), id="stock", marks=pytest.mark.slow
    ),
]


def masked_round(setup=""):
    source = f".option norelax\n{setup}\nli a0, {DATA}; li a1, 1; addi sp, a0, 256"
    source += "; call mascon_permute_2; j ."
    root = source_root()
    options = f"-I{root}/include", f"-Wl,--section-start=.rodata={CONSTANTS:#x}"
    return assemble(source, "rv32i", *options, root / "masked-asm/rv32i/shares2.S")


def stores(address, content):
    words = np.frombuffer(content, "<u4").tolist()
    return f"li a0, {address}\n" + "".join(
        f"li t0, {word}; sw t0, {4 * index}(a0)\n" for index, word in enumerate(words)
    )


def both_traces(config, image, tmp_path, **options):
    """Every flip-flop in every cycle, by the engine and by Verilator."""
    ours = []

    def watch(machine):
        ours.append(np.frombuffer(machine.simulator.levels(), np.uint8))

    machine = boot(config, image, watch=watch, data=bytes(256), **options)
    assert machine.run({end_of(image)}, 10_000).reason == "stop"
    wires, theirs = run_verilator(machine.netlist, np.array(ours), tmp_path)
    # In Verilator an asynchronous reset that is there from the start waits for the first edge.
    return machine, wires, np.array(ours)[1:, wires], theirs[1:]


@pytest.mark.parametrize("config", CONFIGS)
def test_verilator_computes_the_masked_round_as_the_engine_does(config, tmp_path):
    random = Random(0)
    state = [random.getrandbits(64) for _ in range(5)]
    constants = masked_round()[CONSTANTS:].ljust(CONSTANT_BYTES, b"\0")
    setup = stores(DATA, LAYOUT.pack([*state, 0], random)) + stores(CONSTANTS, constants)
    table = Region(CONSTANTS, bytes(CONSTANT_BYTES), writable=True)

    machine, wires, ours, theirs = both_traces(config, masked_round(setup), tmp_path, more=[table])

    last = dict(zip(wires, theirs[-1].tolist(), strict=True))
    words = range(DATA, DATA + 4 * STATE_WORDS, 4)
    memory = [last[flop] for word in words for flop in machine.memory.flops_of(word)]
    result = LAYOUT.unpack(number(memory).to_bytes(4 * STATE_WORDS, "little"))
    assert result[:5] == list(model.permute(state, 1))
    assert len(wires) == len(machine.netlist.flops)
    assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize("seed", range(2))
def test_they_agree_on_every_instruction(config, seed, tmp_path):
    program = random_program(seed, ["i", "system"], data_bytes=256)
    image = assemble(program, f"rv32i{'c' * seed}_zicsr_zifencei")
    _, _, ours, theirs = both_traces(config, image, tmp_path, follow_traps=True)
    assert np.array_equal(ours, theirs)


def test_a_symbolic_run_has_the_levels_of_the_concrete_one():
    """The proof runs on symbols, and Verilator on numbers."""
    image, state = masked_round(), Random(1).getrandbits(32 * STATE_WORDS)

    def trace(engine, leakage, content):
        levels = []
        machine = boot(
            IbexConfig(),
            image,
            engine,
            leakage,
            watch=lambda m: levels.append(m.simulator.levels()),
        )
        machine.write(DATA, content)
        assert machine.run({end_of(image)}, 10_000).reason == "stop"
        return levels

    engine = Engine()
    symbols = Inputs(engine).public("state", 32 * STATE_WORDS, state)
    assert trace(engine, "glitch", symbols) == trace(Engine(), None, bits(state, 32 * STATE_WORDS))
