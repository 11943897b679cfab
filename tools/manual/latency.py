"""The longest time for which the assembly masks interrupts, in modelled cycles."""

import json
import math
import struct
from itertools import groupby, pairwise
from random import Random

from unicorn import arm_const, riscv_const

from manual.marks import table
from mascon.bench.cycles import CYCLE_MODELS, CostKind, kind_of
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.paths import source_root
from mascon.targets import get_target

TARGETS = "cortex-m0", "cortex-m4", "rv32imc"
SHARES = 2, 3, 4
_LIMITS = source_root() / "tests/limits/interrupt-latency.json"
_CALLS = [f"mascon_{c}" for c in ("key_from_bytes", "aead_encrypt", "aead_decrypt", "key_export")]
_KEY_BYTES = 512
_MIE = 8


def program(target: str, shares: int) -> Elf:
    config = BuildConfig(target, shares, mask_interrupts=get_target(target).is_riscv)
    return Elf(link_program(config, [], entry=_CALLS[0], keep=_CALLS), target)


def trace(elf: Elf, caller_masks: bool = False) -> list[tuple[int, bool]]:
    """Each instruction of a key's life, and whether interrupts are masked before it."""
    machine, noise = Machine(elf), Random(0)
    cpu, put, is_riscv = machine.cpu, machine.allocate, elf.isa == "rv32"

    def is_masked() -> bool:
        if is_riscv:
            return not cpu.reg_read(riscv_const.UC_RISCV_REG_MSTATUS) & _MIE
        return bool(cpu.reg_read(arm_const.UC_ARM_REG_PRIMASK))

    def fill(_context: int, buffer: int, length: int) -> int:
        if is_masked() and not caller_masks:
            raise MasconError("masks are drawn while interrupts are masked")
        machine.write(buffer, noise.randbytes(length))
        return 0

    if is_riscv:
        status = riscv_const.UC_RISCV_REG_MSTATUS
        cpu.reg_write(status, cpu.reg_read(status) & ~_MIE | (0 if caller_masks else _MIE))
    else:
        cpu.reg_write(arm_const.UC_ARM_REG_PRIMASK, int(caller_masks))
    steps: list[tuple[int, bool]] = []
    machine.on_instruction(lambda address, _: steps.append((address, is_masked())))
    masks = put(struct.pack("<II", machine.host_function(fill, 3), 0))
    key, text, tag, nonce = put(_KEY_BYTES), put(64), put(16), put(16)
    message = text, tag, text, 5, 0, 0, nonce, key, masks
    arguments = (key, nonce, masks), message, message, (text, key, masks)
    for function, given in zip(_CALLS, arguments, strict=True):
        if machine.call(function, *given) or is_masked() != caller_masks:
            raise MasconError(f"{function} failed, or changed the interrupt mask")
    return steps


def longest_wait(target: str, shares: int) -> int:
    elf = program(target, shares)
    steps = trace(elf)
    cost = CYCLE_MODELS[str(get_target(target).cycle_model)].cost
    instructions = {at: elf.instruction_at(at) for at in {at for at, masked in steps if masked}}
    waits = []
    for masked, run in groupby(pairwise(steps), lambda pair: pair[0][1]):
        if not masked:
            continue
        cycles, after_load = 0, False
        for (address, _), (following, _) in run:
            instruction = instructions[address]
            kind, taken = kind_of(instruction, target), following != address + instruction.size
            cycles += cost(instruction, kind, after_load, taken)
            after_load = kind is CostKind.LOAD
        waits.append(cycles)
    return max(waits)


def write_limits() -> dict[str, list[int]]:
    """For each target and each of `SHARES`, the wait rounded up to ten cycles."""
    limits = {
        target: [10 * math.ceil(longest_wait(target, shares) / 10) for shares in SHARES]
        for target in TARGETS
    }
    _LIMITS.write_text(json.dumps(limits) + "\n")
    return limits


def read_limits() -> dict[str, list[int]]:
    return dict(json.loads(_LIMITS.read_text()))


def as_markdown(limits: dict[str, list[int]]) -> str:
    def name(target: str) -> str:
        return f"`{target} --mask-interrupts`" if get_target(target).is_riscv else f"`{target}`"

    head = ["Target", *(f"{shares} shares" for shares in SHARES)]
    return table(head, [(name(target), *waits) for target, waits in limits.items()])
