"""What the emulator needs to know of each target: its CPU and calling convention."""

from dataclasses import dataclass

import unicorn
from unicorn import arm_const, riscv_const

from mascon.disassembly import ARM_REGISTERS, RV32_REGISTERS


@dataclass(frozen=True)
class Core:
    arch: int
    mode: int
    model: int
    registers: dict[str, int]
    arguments: tuple[str, ...]
    link: str
    pairs_are_aligned: bool


def _arm(mode: int, model: int) -> Core:
    names = (*ARM_REGISTERS, "apsr", "cpsr")
    registers = {name: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in names}
    return Core(unicorn.UC_ARCH_ARM, mode, model, registers, ARM_REGISTERS[:4], "lr", True)


_RV32 = Core(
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

CORES = {
    "armv6": _arm(unicorn.UC_MODE_ARM, arm_const.UC_CPU_ARM_1176),
    "cortex-m0": _arm(unicorn.UC_MODE_THUMB, arm_const.UC_CPU_ARM_CORTEX_M0),
    "cortex-m4": _arm(unicorn.UC_MODE_THUMB, arm_const.UC_CPU_ARM_CORTEX_M4),
    "armv7a": _arm(unicorn.UC_MODE_ARM, arm_const.UC_CPU_ARM_CORTEX_A8),
    "rv32i": _RV32,
    "rv32zbb": _RV32,
}
