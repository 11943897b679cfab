"""The simulator, the emulator and the verifier's model agree on every RV32 instruction."""

from dataclasses import replace
from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.emulator import Machine
from mascon.isa.rv32 import decode_rv32
from mascon.isa.rv32_operations import ENCODINGS, Form, Rv32Operation, decode_word
from mascon_tvla.simulate.recording import ReadyCall, Recording
from mascon_verify import Labels, Settings, Sharing, load, verify_program
from support.rv32_programs import link_rv32

A0, A1, A2, A3 = 10, 11, 12, 13
COMPUTING = (Form.REGISTERS, Form.IMMEDIATE, Form.AMOUNT, Form.UNARY)


def wide(name, seeded):
    """`name a3, a1, a2`, or with some immediate."""
    operation = replace(decode_word(ENCODINGS[name].fixed), rd=A3, rs1=A1)
    if ENCODINGS[name].form is Form.REGISTERS:
        return replace(operation, name=name, rs2=A2).word
    return replace(operation, immediate=seeded.randrange(-2048, 2048)).word


def recording(folder, body):
    """It refuses to exist unless its replay matches the emulator after every instruction."""
    elf = Elf(link_rv32(folder, f"lw a1, 0(a0); lw a2, 4(a0); {body}"))

    def prepare():
        machine = Machine(elf)
        address = machine.allocate(16)
        return ReadyCall(machine, "f", (address,), range(address, address + 16))

    return Recording(prepare)


def model_verdict(folder, body):
    program = load(link_rv32(folder, body))
    labels = Labels([Sharing(["a1", "a4"])], entry="f")
    return verify_program(program, labels, Settings("rv32", leakage="value")).verdict


def test_what_the_model_computes_on_shares_is_simulated(tmp_path):
    seeded = Random(0)
    words = {name: wide(name, seeded) for name, e in ENCODINGS.items() if e.form in COMPUTING}
    on_shares = [
        name
        for name, word in words.items()
        if model_verdict(tmp_path, f"li a2, 5; .insn {word:#x}; ret") != "inconclusive"
    ]
    assert {"sh1add", "pack", "zip", "bexti", "sltiu", "maxu"} < set(on_shares)
    body = [f".insn {wide(name, seeded):#x}; add a1, a1, a3" for name in on_shares * 4]
    assert len(recording(tmp_path, "; ".join([*body, "ret"])).steps) == 3 + 2 * len(body)


def is_zcb_on_the_inputs(found):
    """On a1 and a2, or through the pointer in a0."""
    operation = found.operations[0]
    base = A0 if operation.form in (Form.LOAD, Form.STORE) else A1
    data = {operation.rd, operation.rs2} - {None}
    return found.compression == "zcb" and operation.rs1 == base and data <= {A1, A2}


def test_zcb_zcmp_and_what_moves_no_data(tmp_path):
    zcb = [decode_rv32(half) for half in range(0x8000, 0xA000) if half & 3 < 2]
    narrow = [found.word for found in zcb if found and is_zcb_on_the_inputs(found)]
    assert len({decode_rv32(half).mnemonic for half in narrow}) == 11
    body = [f".insn {half:#x}; lw a3, 8(a0); add a1, a1, a3; xor a2, a2, a1" for half in narrow]
    body += ["mv s0, a2; fence; csrrci t0, mstatus, 8; csrs mstatus, t0"]
    # cm.push {ra, s0-s1}, -16; cm.mvsa01 s0, s1; cm.mva01s s0, s0; cm.popretz {ra, s0-s1}, 16
    body += [".insn 0xb862; .insn 0xac26; .insn 0xac62; .insn 0xbc62"]
    assert len(recording(tmp_path, "; ".join(body)).steps) == 2 + 4 * len(narrow) + 4 + 4 + 4 + 6


@pytest.mark.parametrize(
    ("between", "leakage", "verdict"),
    [
        ("mv s0, a1; mv s1, a2", "value", "secure"),
        ("mv s0, a1; nop; nop; mv s1, a4", "value", "secure"),
        ("mv s0, a1; nop; nop; mv s1, a4", "transition", "leak"),  # on the store bus
    ],
)
def test_the_model_follows_shares_through_a_push(between, leakage, verdict, tmp_path):
    program = load(link_rv32(tmp_path, f"{between}; .insn 0xb862; .insn 0xbe62"))
    labels = Labels([Sharing(["a1", "a4"])], entry="f")
    assert verify_program(program, labels, Settings("rv32", leakage=leakage)).verdict == verdict


@pytest.mark.parametrize(("other", "verdict"), [("a4", "leak"), ("zero", "secure")])
def test_the_model_restores_what_it_pushed(other, verdict, tmp_path):
    body = f"mv s1, a1; .insn 0xb862; li s1, 0; .insn 0xba62; xor t0, s1, {other}; ret"
    assert model_verdict(tmp_path, body) == verdict


@pytest.mark.parametrize(("other", "verdict"), [("a4", "leak"), ("a2", "secure")])
def test_the_model_sees_two_shares_meet_in_a_maximum(other, verdict, tmp_path):
    maximum = Rv32Operation("maxu", A3, A1, A2).word
    body = f"li a2, 1; mv a2, {other}; andi a1, a1, 1; andi a2, a2, 1; .insn {maximum:#x}; ret"
    assert model_verdict(tmp_path, body) == verdict
