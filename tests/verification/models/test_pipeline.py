"""Each rule of docs/models.md has code that leaks through it, and a remedy that mends that."""

import re

import pytest

from mascon.config import BuildConfig
from mascon_verify import Labels, Settings, Sharing, as_json, load, verify_program
from mascon_verify.cores.catalogue import CORES
from mascon_verify.cores.remedies import ARM_CLEAR_ALL
from support.gadgets import verify_gadget

SHARES = Labels([Sharing(["r0", "r1"])], randoms=["r2", "r3"], entry="f")
CLEAR = "eors r7, r7"
# Two instructions that leave the latches clean, so that a twin shows one rule alone.
GAP = "adds r5, #63; adds r5, #63"

# The wire, the code up to the share that stays, what follows, and the instruction that leaks.
# r0 and r1 are the shares, r2 and r3 masks. [sp] holds r0 and [sp, #4] holds r1.
RULES = {
    "operands of neighbours": ("neighbouring instructions", "eors r2, r0", "", "eors r1, r3"),
    "a branch separates nothing": (
        "neighbouring",
        "eors r2, r0",
        f"b 1f; {CLEAR}; 1:",
        "eors r1, r3",
    ),
    "old destination, then operand": ("old destination", "adds r0, r4, r5", "", "tst r4, r1"),
    "operand, then old destination": ("old destination", "tst r4, r0", "", "adds r1, r4, r5"),
    "two old destinations": ("old destination", "adds r0, r4, r5", "", "adds r1, r4, r5"),
    "latch A across a move": ("operand latch A", "tst r0, r4", GAP, "tst r1, r4"),
    "latch B across a move": ("operand latch B", "eors r2, r0", "movs r4, #0", "eors r3, r1"),
    "latch B across sp": ("operand latch B", "eors r2, r0", "add sp, #0", "eors r3, r1"),
    "old destination in latch A": ("operand latch A", "movs r0, #0", GAP, "tst r1, r4"),
    "old destination in latch B": ("operand latch B", "ldr r0, [sp, #8]", GAP, "tst r4, r1"),
    "shifted value in latch B": (
        "operand latch B",
        "lsls r5, r0, #1; movs r5, #63",
        GAP,
        "tst r4, r1",
    ),
    "old word in latch A": ("operand latch A", "str r4, [sp]", GAP, "tst r1, r4"),
    "latch A across a push": (
        "operand latch A",
        "eors r0, r2",
        "push {r4}; pop {r4}",
        "eors r1, r3",
    ),
    "memory data bus": ("memory data bus", "ldr r4, [sp]", CLEAR, "str r1, [sp, #8]"),
    "write-back bus": ("write-back bus", "ldr r4, [sp]", "tst r5, r5", "adds r6, r1, r6"),
    "read port": ("read port", "adds r0, r4, r5", "tst r0, r0", "tst r4, r1"),
    "read port, as a destination": (
        "read port",
        "adds r0, r4, r5",
        "adds r0, r4, r5",
        "tst r4, r1",
    ),
    "read port, after a load": (
        "read port",
        "ldr r0, [sp, #8]",
        f"{CLEAR}; tst r0, r0",
        "tst r4, r1",
    ),
    "last load": ("last load", "ldr r4, [sp]", CLEAR, "eors r3, r1"),
    "last move": ("last move", "movs r4, r0", CLEAR, "eors r3, r1"),
    "last move, without flags": ("last move", "movs r4, r0", f"mov r8, r5; {CLEAR}", "eors r3, r1"),
    "last operand": ("last ALU operand", "eors r2, r0", "str r4, [sp, #8]", "eors r3, r1"),
    "last operand's register": (
        "last ALU operand",
        "tst r5, r4; ldr r4, [sp]",
        "ldr r5, [sp, #8]; str r5, [sp, #8]",
        "eors r3, r1",
    ),
    "last store": ("last store", "str r0, [sp, #8]", CLEAR, "eors r3, r1"),
    "last stored register": (
        "last store",
        "str r4, [sp, #8]; adds r4, r6, r0; movs r7, #255",
        CLEAR,
        "eors r3, r1",
    ),
    "a push stays everywhere": (
        "last load",
        "push {r0}; add sp, #4",
        f"str r4, [sp, #8]; {CLEAR}",
        "eors r3, r1",
    ),
}
# What `transition` sees as well.
TRANSITIONS = {
    "register": ("register r4", "adds r4, r0, r6", CLEAR, "adds r4, r1, r6"),
    "memory": ("memory at stack-16", "nop", "", "str r1, [sp]"),
    "operand bus": ("operand bus B", "eors r2, r0", "", "eors r3, r1"),
    "ALU output": ("ALU output", "adds r4, r0, r6", "", "adds r6, r6, r1"),
    "shifter": ("shifter output", "lsls r4, r0, #1", "cmp r5, #0", "lsls r6, r1, #1"),
    "load bus": ("load bus", "ldr r4, [sp]", CLEAR, "ldr r6, [sp, #4]"),
    "store bus": ("store bus", "str r0, [sp, #8]", CLEAR, "str r1, [sp, #12]"),
}


def verify_arm(folder, *lines, target="cortex-m0", labels=SHARES, flags=(), **settings):
    """Line i + 1 is lines[i]. r6 is 0, and the shares are also on the stack."""
    start = f"movs r6, #0; sub sp, #16; str r0, [sp]; {ARM_CLEAR_ALL}; str r1, [sp, #4]"
    mode = ".arm" if target == "armv6" else ".thumb"
    head = f".syntax unified; {mode}; .type f, %function; f: {start}; {ARM_CLEAR_ALL}"
    path = folder / "twin.S"
    path.write_text(
        "; ".join([*flags, head, "\n".join([*lines, "movs r7, #255; add sp, #16; bx lr\n"])])
    )
    return verify_program(load(path, BuildConfig(target)), labels, Settings(**settings))


def found(result):
    """The wire, the line of the earlier instruction, and the line that leaks."""
    probes = [leak.probes[-1] for leak in result.leaks]
    return [
        (probe.location, probe.earlier and probe.earlier.line, probe.site.line) for probe in probes
    ]


def remedy_of(result):
    """The code that the report gives, for this leak's register and word of memory."""
    leak = as_json(result)["leaks"][0]
    operands = leak["instruction"].partition(" ")[2]
    destination, _, place = operands.partition(", ")
    code = re.search("`(.*?)`", leak["remedy"])[1]
    return code.replace("rD", destination).replace("PLACE", place)


@pytest.mark.parametrize("name", RULES)
def test_a_rule_of_the_pipeline(name, tmp_path):
    wire, first, between, last = RULES[name]
    result = verify_arm(tmp_path, first, between, last)
    location, earlier, line = found(result)[0]
    assert (location[: len(wire)], earlier, line) == (wire, 1, 3)
    assert verify_arm(tmp_path, first, between, last, leakage="transition").verdict == "secure"
    mended = verify_arm(tmp_path, first, between, remedy_of(result), last)
    assert wire not in str(found(mended))
    assert not found(verify_arm(tmp_path, first, between, ARM_CLEAR_ALL, last))


@pytest.mark.parametrize("name", TRANSITIONS)
def test_a_transition_and_its_remedy(name, tmp_path):
    wire, *lines = TRANSITIONS[name]
    result = verify_arm(tmp_path, *lines, leakage="transition")
    assert found(result)[0][::2] == (wire, 3)
    lines.insert(2, remedy_of(result))
    assert verify_arm(tmp_path, *lines, leakage="transition").verdict == "secure"
    lines.insert(3, ARM_CLEAR_ALL)
    assert verify_arm(tmp_path, *lines).verdict == "secure"


@pytest.mark.parametrize(
    "core", [core for core in CORES.values() if core.lingers], ids=lambda c: c.name
)
def test_every_arm_core_has_the_pipeline_by_default(core, tmp_path):
    _, *lines = RULES["latch B across a move"]
    result = verify_arm(tmp_path, *lines, target=core.targets[0])
    assert (result.core, result.leakage, result.verdict) == (core.name, "pipeline", "leak")
    lines.insert(2, remedy_of(result))
    mended = verify_arm(tmp_path, *lines, target=core.targets[0])
    assert mended.verdict == "secure"
    assert set(core.caveats) <= set(mended.assumed)
    assert ("two instructions at once" in str(mended.assumed)) == (
        core.name in ("cortex-m7", "cortex-m33", "cortex-m55")
    )


@pytest.mark.parametrize(
    ("leaky", "mended"),
    [
        pytest.param(
            "tst r0, r4; eor r5, r4, r1, ror #0", f"tst r0, r4; {CLEAR}; eor r5, r4, r1", id="wide"
        ),
        pytest.param(
            f"ror r4, r0, #9; {CLEAR}; tst r4, r5; eor r3, r3, r1, ror #9",
            f"ror r4, r0, #9; {CLEAR}; tst r4, r5; eor r3, r3, r1, ror #8",
            id="the shifted operand",
        ),
        pytest.param(
            f"{CLEAR}; tst r0, r4; cmp r6, r6; itt ne; eorne r2, r0; eorne r3, r1",
            f"{CLEAR}; tst r0, r4; cmp r6, r6; itt ne; eorne r2, r0; eorne r3, r4",
            id="skipped instructions read",
        ),
        pytest.param(
            f"{CLEAR}; eor r2, r0; it ne; eorne.w r4, r5; eor r3, r1",
            f"{CLEAR}; eor r2, r0; it eq; eoreq.w r4, r5; eor r3, r1",
            id="a skipped instruction clears nothing",
        ),
        pytest.param("ldrd r4, r5, [sp]", "ldrd r4, r5, [sp, #4]", id="each word is a step"),
        pytest.param("ldm sp, {r4, r5}", "ldmdb sp, {r4, r5}", id="each word of a list"),
        pytest.param(
            "ldrb r4, [sp, #3]; eor r3, r1", "ldrb r4, [sp, #11]; eor r3, r1", id="a whole word"
        ),
        pytest.param(
            f"ubfx r4, r0, #8, #8; {ARM_CLEAR_ALL}; strb r4, [sp, #8]; eor r3, r1",
            f"ubfx r4, r0, #9, #7; {ARM_CLEAR_ALL}; strb r4, [sp, #8]; eor r3, r1",
            id="a stored byte is on every lane",
        ),
        pytest.param(
            f"vmov s3, r0; {ARM_CLEAR_ALL}; vmov s3, r1",
            f"vmov s3, r0; {ARM_CLEAR_ALL}; vmov s4, r1",
            id="a register of the FPU",
        ),
        pytest.param("vldr d1, [sp]", "vldr d1, [sp, #4]", id="a double"),
        pytest.param(
            f"vmov r4, s9; and r4, r0; {CLEAR}; eor r4, r1",
            f"vmov s9, r6; vmov r4, s9; and r4, r0; {CLEAR}; eor r4, r1",
            id="the FPU starts arbitrary",
        ),
    ],
)
def test_what_counts_as_a_step(leaky, mended, tmp_path):
    for code, verdict in ((leaky, "leak"), (mended, "secure")):
        wide = re.sub(r"\b(tst|eors|cmp)\b", r"\1.w", code)  # These make no glitch.
        result = verify_arm(tmp_path, wide, target="cortex-m4", flags=[".fpu fpv4-sp-d16"])
        assert result.verdict == verdict, found(result)


@pytest.mark.parametrize(
    ("wire", "leaky", "mended"),
    [
        # Bits 2:0 of the offset, in words, name the register on the first port.
        ("decoder glitch", "tst r0, r4; ldr r5, [sp, #228]", "tst r0, r4; ldr r5, [sp, #232]"),
        # Bits 8:6 of `eors` are 001, which a sum of three registers takes for r1.
        ("decoder glitch", "adds r4, r5, r6; eors r2, r0", "adds r4, #63; eors r2, r0"),
        # After an immediate of 8 bits, bits 10:8 do: those of `lsls` here are 001.
        ("decoder glitch", "cmp r0, #63; lsls r4, r4, #4", "cmp r0, #63; lsls r4, r4, #8"),
        (
            "adjacent r4 and r5",
            f"movs r4, r0; {ARM_CLEAR_ALL}; movs r5, r1",
            f"movs r4, r0; {ARM_CLEAR_ALL}; movs r6, r1",
        ),
        (
            "shadow of a branch",
            "b 1f; tst r4, r1; 1: tst r4, r0",
            f"b 1f; {CLEAR}; tst r4, r1; 1: tst r4, r0",
        ),
    ],
)
def test_a_register_that_no_running_instruction_names(wire, leaky, mended, tmp_path):
    def verify(code, **settings):
        lines = "sub sp, #256; movs r7, #255; push {r7}; pop {r7}", code
        return verify_arm(tmp_path, *lines, f"{ARM_CLEAR_ALL}; add sp, #256", **settings)

    assert [probe[0] for probe in found(verify(leaky))] == [wire]
    assert verify(leaky, leakage="transition").verdict == "secure"
    assert not found(verify(mended))


def test_the_remedy_for_a_glitch(tmp_path):
    lines = ["cmp r0, #63", "lsls r4, r4, #4"]
    lines.insert(1, remedy_of(verify_arm(tmp_path, *lines)))
    assert verify_arm(tmp_path, *lines).verdict == "secure"


def test_the_report_says_that_the_caller_put_shares_side_by_side(tmp_path):
    assert "into r0 and r1, which are adjacent" in str(verify_arm(tmp_path, CLEAR).assumed)


QUIET = "eor r12, r12, r12"


@pytest.mark.parametrize(
    ("flag", "first", "last"),
    [
        ("N", "eors r4, r0, r6", "eors r5, r1, r6"),
        ("C", "lsrs r4, r0, #1", "lsrs r5, r1, #1"),
        (
            "V",
            f"and r4, r0, #1; lsl r4, #30; {QUIET}; and r5, r1, #1; lsl r5, #30; {QUIET}; "
            "ldr r8, =0x40000000; cmn r4, r8; movs r6, #0",
            "cmn r5, r8",
        ),
    ],
)
def test_a_flag(flag, first, last, tmp_path):
    def verify(between, leakage="transition"):
        lines = first, between, last
        return verify_arm(tmp_path, *lines, target="cortex-m4", leakage=leakage)

    result = verify(QUIET)
    assert found(result)[0] == (f"flag {flag}", 1, 3)
    assert verify(remedy_of(result)).verdict == "secure"
    assert verify(QUIET, "value").verdict == "secure"


RV32_RULES = {
    "operand bus A": ("xor t0, a0, t2", "", "xor t1, a1, t2"),
    "neighbouring instructions": ("xor t0, a0, a2", "", "xor t1, a3, a1"),
    "old destination": ("xor t0, a0, a2", "", "xor a1, t3, t2"),
    "operand latch B": ("xor t0, a2, a0", "nop; nop", "xor t1, a3, a1"),
    "memory data bus": (
        "sw a0, -4(sp); sw t3, -8(sp); lw t0, -4(sp)",
        "xor t3, t3, t3",
        "sw a1, -12(sp)",
    ),
    "store bus": ("sw a0, -4(sp)", "xor t3, t3, t3", "sw a1, -8(sp)"),
    "memory at stack-4": ("sw a0, -4(sp)", "sw t3, -8(sp); xor t3, t3, t3", "sw a1, -4(sp)"),
    "register t0": ("xor t0, a0, zero", "xor t3, t3, t3", "xor t0, a1, zero"),
    "shifter output": ("slli t0, a0, 1", "xor t3, t3, t3", "slli t1, a1, 1"),
}
RV32_SHARES = Labels([Sharing(["a0", "a1"])], randoms=["a2", "a3"], entry="f")


@pytest.mark.parametrize("wire", RV32_RULES)
def test_a_rule_on_rv32_and_its_remedy(wire, tmp_path):
    lines = list(RV32_RULES[wire])
    result = verify_gadget(tmp_path, lines, RV32_SHARES, core="rv32")
    assert found(result)[0] == (wire, 1, 3)
    lines.insert(2, remedy_of(result))
    mended = verify_gadget(tmp_path, lines, RV32_SHARES, core="rv32")
    assert mended.verdict == "secure", found(mended)


IDLE = "xor zero, zero, zero"
# a0 and a1 are x10 and x11. The wire, the two instructions that leak, and a twin of one of them.
RV32_PORTS = {
    "the value before the last but one": (
        "first read port",
        (f"mv a0, a2; {IDLE}; xor t1, a0, a3", "xor t2, a1, a3"),
        f"mv a0, a2; {IDLE}; xor t1, a3, a0",
    ),
    "a shift amount": ("second read port", ("slli t1, t2, 10", "xor t2, a3, a1"), "slli t1, t2, 9"),
    "an upper immediate": ("first read port", ("lui t1, 0x50", "xor t2, a1, a3"), "lui t1, 0x48"),
    "the destination of c.li": (
        "first read port",
        (f"c.mv a4, a0; {IDLE}; {IDLE}; c.li a4, 0; c.nop; c.li a4, 0", "xor t2, a1, a3"),
        f"c.mv a4, a0; {IDLE}; {IDLE}; c.li a4, 0; c.nop; c.nop; c.li a4, 0",
    ),
    "the immediate of c.addi, on Hazard3": (
        "second read port",
        ("c.addi t1, 2", "xor t2, a3, a1"),
        "c.addi t1, 1",
    ),
    "the immediate of c.slli": (
        "second read port",
        ("c.slli t1, 10", "xor t2, a3, a1"),
        "c.slli t1, 9",
    ),
    "the second instruction behind a jump": (
        "second read port",
        (f"j 1f; {IDLE}; xor t1, a3, a0; 1:", "xor t2, a3, a1"),
        f"j 1f; {IDLE}; {IDLE}; xor t1, a3, a0; 1:",
    ),
}


@pytest.mark.parametrize("name", RV32_PORTS)
def test_a_read_port_on_rv32_and_its_remedy(name, tmp_path):
    wire, (first, last), twin = RV32_PORTS[name]

    def verify(*lines):
        return verify_gadget(tmp_path, [*lines, IDLE], RV32_SHARES, "rv32imc", core="rv32")

    result = verify(first, last)
    assert found(result)[0] == (wire, 1, 2)
    assert not found(verify(twin, last))
    assert not found(verify(first, remedy_of(result), last))


@pytest.mark.parametrize(
    ("wire", "leaky", "mended"),
    [
        ("both read ports", "slli t1, a0, 11", "slli t1, a0, 12"),
        ("sum of the read ports", "lw t1, 12(sp); xori t2, a0, 0", "lw t1, 8(sp); xori t2, a0, 0"),
    ],
)
def test_rotation_does_not_help_where_ports_are_added_or_multiplied(wire, leaky, mended, tmp_path):
    partner = "a1" if wire == "both read ports" else "a2"
    labels = Labels([Sharing(["a0", partner], rotation=5)], entry="f")

    def verify(code):
        lines = ["addi sp, sp, -32", code, IDLE, "addi sp, sp, 32"]
        return verify_gadget(tmp_path, lines, labels, core="rv32", interrupts="none")

    assert found(verify(leaky))[0][0] == wire
    assert verify(mended).verdict == "secure"


def test_nothing_stays_around_on_rv32(tmp_path):
    lines = ["sw a0, -4(sp)", "xor zero, zero, zero", "xor t1, a3, a1"]
    assert verify_gadget(tmp_path, lines, RV32_SHARES, core="rv32").verdict == "secure"


@pytest.mark.parametrize("name", ["operand bus A", "register t0", "memory at stack-4"])
def test_the_remedies_on_ibex(name, tmp_path):
    lines = list(RV32_RULES[name])
    result = verify_gadget(tmp_path, lines, RV32_SHARES)
    lines.insert(2, remedy_of(result))
    mended = verify_gadget(tmp_path, lines, RV32_SHARES)
    assert mended.verdict == "secure", found(mended)


def test_a_nop_is_no_clear_on_ibex(tmp_path):
    """With rotated shares the bitwise unit is safe, until a nop switches the adder on."""
    labels = Labels([Sharing(["a0", "a1"], rotation=5)], entry="f")
    result = verify_gadget(tmp_path, ["xor zero, zero, zero", "xor t0, a0, a1", "nop"], labels)
    assert "a nop: it is an addi" in result.leaks[0].remedy
    lines = ["xor zero, zero, zero", "xor t0, a0, a1", remedy_of(result), "nop"]
    assert verify_gadget(tmp_path, lines, labels).verdict == "secure"
