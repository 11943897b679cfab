"""Code that the analysis calls unreachable is left unproven, so no real run may reach it."""

from itertools import product
from random import Random

import pytest
import unicorn
from unicorn import arm_const

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon_verify.programs.flow import Flows

REGISTERS = (arm_const.UC_ARM_REG_R0, arm_const.UC_ARM_REG_R1, arm_const.UC_ARM_REG_R2)
STACK, RETURN = 0x7000_0800, 0x7000_0000


def assembled(folder, bodies):
    """Gives the program, and a function for each body."""
    names = [f"function_{index}" for index in range(len(bodies))]
    source = folder / "flow.S"
    source.write_text(
        ".syntax unified\n.thumb\n"
        + "".join(
            f".global {name}\n.type {name}, %function\n{name}:\n{body}\n.size {name}, . - {name}\n"
            for name, body in zip(names, bodies, strict=True)
        )
    )
    elf = Elf(link_program(BuildConfig("cortex-m4"), [source], entry=names[0], keep=names))
    return elf, [elf.symbols[name] for name in names]


@pytest.mark.parametrize(
    ("before", "is_reached"),
    [
        ("cbnz r0, 9f", False),
        ("cbz r0, 1f; b 9f; 1:", False),
        ("cbz r0, 9f", True),
        ("cbnz r0, 1f; b 9f; 1:", True),
        ("cbnz r1, 9f", True),
        ("cbz r0, 1f; nop; 1:", True),
        ("cbnz r0, 9f; ldr r0, [r1]", True),
    ],
    ids=[
        "zero after cbnz",
        "zero at the target of cbz",
        "not zero after cbz",
        "not zero at the target of cbnz",
        "another register is zero",
        "both paths join",
        "loaded again",
    ],
)
def test_a_register_is_zero_only_on_the_path_that_says_so(before, is_reached, tmp_path):
    body = f"{before}; cbz r0, 9f; .global guarded; guarded: nop; 9: bx lr"
    elf, (function,) = assembled(tmp_path, [body])
    flow = Flows(elf).of(function)
    assert flow.is_complete
    assert (elf.symbols["guarded"].address in flow.reached) == is_reached


def random_body(random, length=14):
    lines = []
    for line in range(length):
        one, other = (f"r{random.randrange(len(REGISTERS))}" for _ in range(2))
        later, slot = f"{random.randint(line + 1, length)}f", 4 * random.randrange(2)
        choices = [
            f"cbz {one}, {later}; nop",
            f"cbnz {one}, {later}; nop",
            f"cmp {one}, #1; beq {later}",
            f"cmp {one}, #0; it ne; movne {other}, #0",
            f"mov {one}, {other}",
            f"subs {one}, {other}, #1",
            f"str {one}, [sp, #{slot}]",
            f"ldr {one}, [sp, #{slot}]",
        ]
        lines.append(f"{line}: {random.choices(choices, [3, 3, 1, 1, 1, 1, 1, 1])[0]}")
    return "\n".join(["push {r0, r1}", *lines, f"{length}: add sp, #8; bx lr"])


def executed_by_unicorn(elf, function):
    """With each of the arguments 0, 1 and 2 in each register."""
    core = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
    core.mem_map(function.address & ~0xFFF, 0x2000)
    core.mem_write(function.address, elf.read(function.address, function.size))
    core.mem_map(RETURN, 0x1000)
    executed = set()
    core.hook_add(unicorn.UC_HOOK_CODE, lambda _core, at, _size, _data: executed.add(at))
    for arguments in product(range(3), repeat=len(REGISTERS)):
        for register, value in zip(REGISTERS, arguments, strict=True):
            core.reg_write(register, value)
        core.reg_write(arm_const.UC_ARM_REG_SP, STACK)
        core.reg_write(arm_const.UC_ARM_REG_LR, RETURN | 1)
        core.emu_start(function.address | 1, RETURN)
    return executed


def test_no_run_of_a_random_function_leaves_what_the_analysis_reached(tmp_path):
    random = Random(0)
    elf, functions = assembled(tmp_path, [random_body(random) for _ in range(100)])
    flows, with_dead_code = Flows(elf), 0
    for function in functions:
        flow = flows.of(function)
        assert flow.is_complete
        assert executed_by_unicorn(elf, function) <= flow.reached, function.name
        reached_bytes = sum(flows.code_at(address, 0).size for address in flow.reached)
        with_dead_code += reached_bytes < function.size
    assert with_dead_code > 10
