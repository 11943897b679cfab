"""An emulator refuses what its target would trap on, and runs the twin that the target has."""

from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.config import BuildConfig
from mascon.emulator import EmulationError, Machine
from mascon.emulator.encodings import refusal_for
from mascon.errors import MasconError
from mascon.harness import Script, harness_program, make_runner, runners
from mascon.isa.rv32 import decode_rv32
from mascon.programs import pipe_program, run_program
from mascon.targets import get_target

UNALIGNED = "mov r1, sp; subs r1, #7; ldr r1, [r1]"
MISALIGNED = "j 1f; .2byte 0; 1: .4byte 0x0060006f; .2byte 0"
# The code, a target that traps on it, and one that runs it.
TWINS = [
    (UNALIGNED, "cortex-m0", "cortex-m4"),
    (UNALIGNED, "cortex-m23", "cortex-m33"),
    (".inst.n 0xb101; nop", "cortex-m0", "cortex-m23"),  # cbz
    (".inst.n 0xbf08; nop", "cortex-m23", "cortex-m33"),  # it
    (".inst.w 0xf2400100", "cortex-m0", "cortex-m23"),  # movw
    (".inst.w 0xea810100", "cortex-m23", "cortex-m33"),  # eor.w
    (".inst.w 0xea518102", "cortex-m33", "cortex-m55"),  # csel
    (".4byte 0x00010001", "rv32i", "rv32imc"),  # c.nop
    (".4byte 0x02b585b3", "rv32i", "rv32imc"),  # mul
    (".4byte 0x40b5f5b3", "rv32imc", "rv32zbb"),  # andn
    (MISALIGNED, "rv32i", "rv32imc"),
    (".4byte 0x00000813", "rv32e", "rv32i"),  # li a6, 0
]
# qemu has no Cortex-M23, runs cbz on a Cortex-M0, and lets RV32E use 32 registers.
RUN_BY_QEMU = {TWINS[index][:2] for index in (2, 3, 5, -1)}


def function(target, name, body):
    is_riscv = get_target(target).is_riscv
    start, end = ("", "ret") if is_riscv else (".syntax unified; .thumb", "bx lr")
    return f"{start}\n.balign 4; .global {name}; .type {name}, %function\n{name}: {body}\n{end}\n"


def machine_for(target, body, link):
    record = get_target(target)
    options = " ".join(["riscv" if record.is_riscv else "arm", *record.flags])
    return Machine(Elf(link(options, function(target, "f", body))))


@pytest.mark.parametrize(("body", "trapping", "running"), TWINS)
def test_unicorn(body, trapping, running, link):
    assert machine_for(running, body, link).call("f", 7, 7) == 7
    machine = machine_for(trapping, body, link)
    for _ in range(2):
        with pytest.raises(EmulationError, match=r"invalid instruction|aligned"):
            machine.call("f", 7, 7)


@pytest.fixture
def run_on_qemu(tmp_path, monkeypatch):
    """The first reply of a harness whose interpreter is this assembly."""

    def run(target, body):
        (source := tmp_path / "body.S").write_text(function(target, "__wrap_interpret", body))
        program = harness_program(BuildConfig(target, 1), [source], wrap=["interpret"])
        monkeypatch.setattr(runners, "harness_program", lambda *_, **__: program)
        monkeypatch.chdir(tmp_path)
        return list(make_runner(BuildConfig(target, 1), "qemu").run([Script()]))

    return run


@pytest.mark.parametrize(
    ("body", "trapping", "running"), [twin for twin in TWINS if twin[:2] not in RUN_BY_QEMU]
)
def test_qemu(body, trapping, running, run_on_qemu):
    assert len(run_on_qemu(running, body)) == 1
    with pytest.raises(MasconError, match=r"took a fault|signal|exception"):
        run_on_qemu(trapping, body)


def test_a_long_shift_is_not_taken_for_an_orrs(link):
    with pytest.raises(EmulationError, match="long shifts"):
        machine_for("cortex-m55", ".inst.w 0xea50015f", link).call("f")


@pytest.mark.parametrize(
    ("body", "meaning"),
    [
        ("cmp r0, r1; csel r0, r0, r1, hi", max),
        ("cmp r0, r1; cset r0, ge", lambda a, b: a >= b),
        ("cmp r0, r1; csinv r0, r0, r1, eq", lambda a, b: a if a == b else ~b),
        ("cmp r0, r1; csneg r0, r0, r1, le", lambda a, b: a if a <= b else -b),
        ("mov r3, lr; wls lr, r1, 2f; 1: adds r0, #3; le lr, 1b; 2: bx r3", lambda a, b: a + 3 * b),
        ("mov r3, lr; dls lr, r1; 1: adds r0, #1; le lr, 1b; bx r3", lambda a, b: a + max(b, 1)),
    ],
)
def test_the_scalar_instructions_of_a_cortex_m55(body, meaning, link):
    machine = machine_for("cortex-m55", body, link)
    for a, b in ((0, 0), (5, 0), (2, 9), (4, 4), (9, 1)):
        assert machine.call_signed("f", a, b) == meaning(a, b)


def test_bit_manipulation_is_as_in_qemu(link):
    names = ("sh1add", "sh2add", "sh3add", "bset", "bclr", "binv", "bext", "pack", "packh", "ror")
    operations = [f"{name} t0, a1, a2" for name in names]
    operations += [f"{name} t0, a1, {n}" for name in ("bseti", "bclri", "bexti") for n in (0, 31)]
    operations += [f"{name} t0, a1" for name in ("brev8", "zip", "unzip", "clz", "rev8")]
    seeded, size = Random(0), 4 * 4 * len(operations)
    steps = (
        f"li a1, {seeded.getrandbits(32)}; li a2, {seeded.getrandbits(32)}; {operation}\n"
        "sw t0, 0(a0); addi a0, a0, 4"
        for operation in operations * 4
    )
    start = f"""jal f; li a0, 1; la a1, out; li a2, {size}; li a7, 64; ecall
        li a0, 0; li a7, 93; ecall
        .data; out: .space {size}; .text; f: la a0, out\n"""
    path = link(
        "riscv -march=rv32i_zba_zbb_zbs_zbkb -mno-relax", start + "\n".join([*steps, "ret"])
    )
    machine = Machine(Elf(path))
    machine.call("f")
    wanted = pipe_program(["qemu-riscv32", "-cpu", "rv32,zbkb=true", path], b"").stdout
    assert machine.read(machine.elf.symbol("out").address, size) == wanted


def test_rv32ec_is_refused_where_binutils_names_a_high_register(tmp_path):
    seeded = Random(0)
    words = [w for w in range(1 << 16) if w & 3 != 3 and seeded.random() < 0.1]
    words += [
        seeded.getrandbits(25) << 7 | op for op in (3, 19, 23, 35, 51, 55, 99, 103, 111) * 200
    ]
    path = tmp_path / "code"
    path.write_bytes(b"".join(w.to_bytes(4 if w & 3 == 3 else 2, "little") for w in words))
    command = ["riscv64-unknown-elf-objdump", "-Dbbinary", "-mriscv:rv32", "-Mnumeric", path]
    lines = [line.split("\t")[2:] for line in run_program(command).splitlines() if ":\t" in line]
    refusal = refusal_for(get_target("rv32e"), frozenset({"rv32e", "zca", "m"}))
    high = {f"x{number}" for number in range(16, 32)}
    for word, (name, *operands) in zip(words, lines, strict=True):
        if name[0] != "." and decode_rv32(word) and not name.startswith(("f", "c.f")):
            named = "".join(operands).replace("(", ",").replace(")", ",").replace(" ", ",")
            assert bool(refusal(0, word)) == bool(high & set(named.split(","))), (name, operands)
