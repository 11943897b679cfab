"""What the emulator needs to know of each target: its CPU and calling convention."""

from dataclasses import dataclass, replace

import unicorn
from unicorn import arm_const, riscv_const

from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.targets import TARGETS, Target


@dataclass(frozen=True)
class EmulatedCore:
    arch: int
    mode: int
    model: int
    registers: dict[str, int]
    arguments: tuple[str, ...]
    link: str
    pairs_are_aligned: bool
    stacked_pairs_are_aligned: bool = True


def _arm(mode: int, model: int) -> EmulatedCore:
    names = (*ARM_REGISTERS, "apsr", "cpsr")
    registers = {name: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in names}
    return EmulatedCore(unicorn.UC_ARCH_ARM, mode, model, registers, ARM_REGISTERS[:4], "lr", True)


_RV32 = EmulatedCore(
    unicorn.UC_ARCH_RISCV,
    unicorn.UC_MODE_RISCV32,
    riscv_const.UC_CPU_RISCV32_ANY,
    {
        name: getattr(riscv_const, f"UC_RISCV_REG_{name.upper()}")
        for name in (*RV32_REGISTERS, "pc")
    },
    RV32_REGISTERS[10:18],
    "ra",
    False,
)


def _core(target: Target, cpu: str) -> EmulatedCore:
    if target.is_embedded:
        return replace(_RV32, arguments=_RV32.arguments[:6], stacked_pairs_are_aligned=False)
    if target.is_riscv:
        return _RV32
    mode = unicorn.UC_MODE_THUMB if target.is_cortex_m else unicorn.UC_MODE_ARM
    return _arm(mode, getattr(arm_const, f"UC_CPU_ARM_{cpu.upper().replace('-', '_')}"))


CORES = {name: _core(target, target.unicorn) for name, target in TARGETS.items() if target.unicorn}
