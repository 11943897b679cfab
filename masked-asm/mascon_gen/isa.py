"""What the generator knows about each instruction set."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Isa:
    """`registers` lists the argument registers first, then the cheapest to use."""

    name: str
    registers: tuple[str, ...]
    scratch: int  # how many of them a function may leave changed
    barrel_shifter: bool = False
    rotates: bool = False
    and_not: bool = True
    two_address: bool = False
    riscv: bool = False

    @property
    def table_entry_bytes(self) -> int:
        # ARMv6-M has no signed byte load with an immediate offset.
        return 4 if self.two_address else 1

    @property
    def max_offset(self) -> int:
        return 124 if self.two_address else 2044

    def is_short_constant(self, value: int) -> bool:
        return self.riscv or 0 <= value < 256


def _numbered(prefix: str, first: int, last: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(first, last + 1))


_RV32_REGISTERS = (*_numbered("a", 0, 7), *_numbered("t", 0, 6), *_numbered("s", 0, 11), "ra")

ARM = Isa(
    "arm",
    (*_numbered("r", 0, 3), "r12", "lr", *_numbered("r", 4, 11)),
    scratch=6,  # lr too: a function returns by popping pc
    barrel_shifter=True,
    rotates=True,
)
THUMB1 = Isa("thumb1", _numbered("r", 0, 7), scratch=4, two_address=True)
RV32I = Isa("rv32i", _RV32_REGISTERS, scratch=15, and_not=False, riscv=True)
RV32ZBB = Isa("rv32zbb", _RV32_REGISTERS, scratch=15, rotates=True, riscv=True)

# ARM mode and Thumb-2 share one schedule.
ISAS = {"armv6": ARM, "armv7m": ARM, "armv6m": THUMB1, "rv32i": RV32I, "rv32zbb": RV32ZBB}
