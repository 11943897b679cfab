"""The assembly gives the interrupt mask back as it found it, and as soon as the manual says."""

import re
from itertools import groupby, pairwise
from pathlib import Path

import pytest
from unicorn import arm_const, riscv_const

from mascon.bench.cycles import CYCLE_MODELS, CostKind, kind_of
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.paths import source_root
from mascon.targets import get_target
from support.library_tasks import System

KEY_BYTES = 512
_MIE = 8


class MaskedTask:
    """A task whose interrupt mask is the emulator's own register."""

    def __init__(self, target, shares):
        self.is_riscv = get_target(target).is_riscv
        config = BuildConfig(target, shares, mask_interrupts=self.is_riscv)
        names = ("key_from_bytes", "key_export", "aead_encrypt", "aead_decrypt")
        sources, keep = (
            [Path(__file__).with_name("xorshift.c")],
            [f"mascon_{each}" for each in names],
        )
        self.elf = Elf(link_program(config, sources, entry="xorshift_fill", keep=keep), target)
        self._system = System(self.elf, tasks=1)
        self.task = self._system.tasks[0]
        self._cpu = self.task.machine.cpu

    @property
    def is_masked(self):
        if self.is_riscv:
            return not self._cpu.reg_read(riscv_const.UC_RISCV_REG_MSTATUS) & _MIE
        return self._cpu.reg_read(arm_const.UC_ARM_REG_PRIMASK) == 1

    def mask(self, masked):
        if self.is_riscv:
            others = self._cpu.reg_read(riscv_const.UC_RISCV_REG_MSTATUS) & ~_MIE
            self._cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, others | _MIE * (not masked))
        else:
            self._cpu.reg_write(arm_const.UC_ARM_REG_PRIMASK, int(masked))

    def trace(self):
        """Each instruction of a key's life, and whether interrupts are masked before it."""
        task, steps = self.task, []
        task.machine.on_instruction(lambda address, _: steps.append((address, self.is_masked)))
        key, masks = task.put(KEY_BYTES), task.own_masks()
        text, tag, nonce = task.put(64), task.put(16), task.put(16)
        rest = 0, 0, nonce, key, masks
        assert task.call("key_from_bytes", key, nonce, masks) == 0
        assert task.call("aead_encrypt", text, tag, text, 5, *rest) == 0
        assert task.call("aead_decrypt", text, tag, text, 5, *rest) == 0
        assert task.call("key_export", text, key, masks) == 0
        return steps


def longest_masked(elf, steps):
    """In modelled cycles."""
    cost = CYCLE_MODELS[get_target(elf.target).cycle_model].cost
    instructions = {address: elf.instruction_at(address) for address in {at for at, _ in steps}}
    kinds = {address: kind_of(it, elf.target) for address, it in instructions.items()}
    cycles, after_load = [], False
    for (address, masked), (following, _) in pairwise(steps):
        instruction = instructions[address]
        taken = following != address + instruction.size
        cycles.append((masked, cost(instruction, kinds[address], after_load, taken)))
        after_load = kinds[address] is CostKind.LOAD
    runs = groupby(cycles, lambda step: step[0])
    return max(sum(each for _, each in run) for masked, run in runs if masked)


def stated_latency(target, shares):
    manual = (source_root() / "docs/interrupts.md").read_text()
    row = re.search(rf"^\| `{target}`.*?\|(.*)\|$", manual, re.MULTILINE)[1]
    return int(row.split("|")[shares - 2].replace(",", ""))


TARGETS = ("cortex-m0", "cortex-m4", "rv32imc")


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "shares", [2, *(pytest.param(each, marks=pytest.mark.slow) for each in (3, 4))]
)
def test_interrupts_wait_as_long_as_the_manual_says(target, shares):
    task = MaskedTask(target, shares)
    task.mask(False)
    steps = task.trace()
    assert not task.is_masked
    stated = stated_latency(target, shares)
    assert 0.85 * stated <= longest_masked(task.elf, steps) <= stated


@pytest.mark.parametrize("target", TARGETS)
def test_interrupts_that_the_caller_has_masked_stay_masked(target):
    task = MaskedTask(target, 2)
    task.mask(True)
    assert all(masked for _, masked in task.trace())
