"""The RV32 decoder beside binutils and LLVM."""

import hashlib
import re
from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.emulator import EmulationError, Machine
from mascon.isa.disassembly import decode
from mascon.isa.rv32 import decode_rv32
from mascon.isa.rv32_operations import ENCODINGS, Form, decode_word
from mascon.programs import run_program
from support.rv32_programs import link_rv32

HALVES = [half for half in range(1 << 16) if half & 3 != 3]


def listing(lines, link, march="rv32imc_zicsr_zifencei_zba_zbb_zbs_zbkb"):
    """For each line, binutils' name of it and the numbers among its operands."""
    path = link(f"riscv -march={march}", "\n".join(lines))
    text = run_program(["riscv64-unknown-elf-objdump", "-dz", "-Mnumeric,no-aliases", path])
    for address, name, operands in re.findall(r"^ +(\w+):\t\w+ +\t(\S+)\t?([^<#\n]*)", text, re.M):
        yield int(address, 16), name, re.findall(r"[-\w]+", operands)


def operands_of(operation, address):
    """In the order in which binutils writes them."""
    rd, rs1, rs2 = (f"x{number}" for number in (operation.rd, operation.rs1, operation.rs2))
    number, target = str(operation.immediate), f"{address + operation.immediate & 0xFFFFFFFF:x}"
    return {
        Form.REGISTERS: [rd, rs1, rs2],
        Form.IMMEDIATE: [rd, rs1, number],
        Form.AMOUNT: [rd, rs1, hex(operation.immediate)],
        Form.UNARY: [rd, rs1],
        Form.UPPER: [rd, hex(operation.immediate >> 12)],
        Form.LOAD: [rd, number, rs1],
        Form.STORE: [rs2, number, rs1],
        Form.BRANCH: [rs1, rs2, target],
        Form.JUMP: [rd, target],
        Form.JUMP_REGISTER: [rd, number, rs1],
    }.get(operation.form)


def test_32_bit_encodings_are_read_as_binutils_reads_them(link):
    seeded = Random(0)
    near = [
        encoding.fixed ^ seeded.getrandbits(32) & noise
        for encoding in ENCODINGS.values()
        for noise in (0, *(0x000F8F80, 0x01FF8F80, 0xFFFF8F80, 0x01FFFF80) * 8)
    ]
    seen = set()
    rows = listing([f".insn {word:#x}" for word in near], link)
    for word, (address, name, operands) in zip(near, rows, strict=True):
        if operation := decode_word(word):
            assert operation.word == word
            if wanted := operands_of(operation, address):
                assert (name, operands) == (operation.name, wanted), hex(word)
            seen.add(operation.name)
        elif name in ENCODINGS and not name.startswith("fence"):
            assert int(operands[-1], 0) >= 32, hex(word)  # binutils also reads RV64's shifts.
    assert seen == set(ENCODINGS)


def test_a_compressed_instruction_is_what_binutils_compresses_its_operation_to(link):
    sample = [found for half in Random(0).sample(HALVES, 4000) if (found := decode_rv32(half))]
    sample = [found for found in sample if found.compression == "zca"]
    rows = listing([f".insn {found.word:#x}" for found in sample], link)
    for found, (address, name, operands) in zip(sample, rows, strict=True):
        (operation,) = found.operations
        if name == "c.lui":
            assert int(operands[-1], 0) == operation.immediate >> 12
        assert name.removesuffix("64") == found.mnemonic, hex(found.word)
        # The short form leaves out the operands that it implies or repeats.
        assert set(operands) <= set(operands_of(operation, address)), hex(found.word)


def test_zcb_and_zcmp_are_read_as_llvm_reads_them():
    """The digest is that of the same lines from `llvm-mc --disassemble -triple=riscv32
    -mattr=+m,+zbb,+zcb,+zcmp -M no-aliases` of LLVM 22, for the encodings that need Zcb or Zcmp.
    LLVM also lists eight `cm.mvsa01` of one register twice, which the specification reserves."""
    lines = [
        f"{half:04x} {decode('rv32', half.to_bytes(2, 'little'), 0).text}"
        for half in HALVES
        if (found := decode_rv32(half)) and found.compression != "zca"
    ]
    assert {"b8fe cm.push {ra, s0-s11}, -112", "9d75 c.not a0", "8560 c.lh s0, 2(a0)"} < set(lines)
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == "4d0de1ae58674fce"


def test_zcmp_gives_way_to_d():
    assert decode("rv32", b"\x42\xb8", 0, frozenset("cfd")).mnemonic == "c.fsdsp"


def test_a_push_lays_the_frame_out_as_the_specification_says(tmp_path):
    # cm.push {ra, s0-s1}, -32; then cm.mvsa01 s0, s1; cm.popretz {ra, s0-s1}, 32
    body = "li s0, 5; li s1, 6; .insn 0xb866; mv t0, sp; .insn 0xac26; mv t1, s1; .insn 0xbc66"
    machine = Machine(Elf(link_rv32(tmp_path, body)))
    accesses = []
    machine.on_access(lambda *access: accesses.append(access))
    assert machine.call("f", 8, 9) == 0
    top, link = machine.stack.stop, machine.return_address
    assert machine.register_reader(["sp", "t0", "t1", "s0", "s1"])() == (top, top - 32, 9, 5, 6)
    frame = [(top - 12, 4, link), (top - 8, 4, 5), (top - 4, 4, 6)]
    assert accesses == [(is_write, *slot) for is_write in (True, False) for slot in frame]


@pytest.mark.parametrize(
    ("body", "extensions", "message"),
    [
        (".insn 0xb842", "c2p0_zbb1p0", "needs the Zcmp extension"),
        (".insn 0x9d75", "c2p0", "needs the Zcb extension"),
        (".insn 0x9d65", "c2p0_zcb1p0", "needs the Zbb extension"),  # c.sext.b
        (".insn 0x9c01", "c2p0", "invalid instruction"),  # RV64's c.subw
        ("li sp, 64; .insn 0xb842", "zcmp1p0", "write to unmapped"),
        ("la a0, f; .insn 0x8900", "zcb1p0", "read-only"),  # c.sb
    ],
)
def test_the_emulator_refuses(body, extensions, message, tmp_path):
    machine = Machine(Elf(link_rv32(tmp_path, f"{body}; ret", extensions)))
    with pytest.raises(EmulationError, match=message):
        machine.call("f")
