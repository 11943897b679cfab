"""What every ARM instruction is made of: registers, flags, conditions and the barrel shifter."""

from mascon.isa.arm_syntax import PC, SP
from mascon_verify.cores.models.arm_statements import ALWAYS, ParsedInstruction, number, register
from mascon_verify.cores.models.micro import (
    ALU,
    FLAG_C,
    FLAG_N,
    FLAG_V,
    FLAG_Z,
    ONE,
    SHIFTER,
    ZERO,
    Code,
    Micro,
    UnmodelledError,
    constant,
)

SHIFTS = {
    "lsl": Micro.SHIFT_LEFT,
    "lsr": Micro.SHIFT_RIGHT,
    "asr": Micro.SHIFT_SIGNED,
    "ror": Micro.ROTATE,
}


class ArmCode(Code):
    """`features` are those of arm_encodings.py."""

    def __init__(
        self, instruction: ParsedInstruction, features: frozenset[str], shifts_operands: bool
    ) -> None:
        super().__init__(len(instruction.code), instruction.block)
        self.instruction = instruction
        self.needs_alignment = not features & {"main", "arm"}
        self.is_m_profile = "m" in features
        self._shifts_operands = shifts_operands
        if instruction.condition < ALWAYS:
            self.do(Micro.REQUIRE, self.holds(instruction.condition))

    @property
    def counter(self) -> int:
        return self.instruction.address + (4 if self.instruction.thumb else 8)

    def read(self, text: str, aligned: bool = False) -> int:
        """An immediate or a register. Literal addresses count from the `aligned` counter."""
        if text.startswith("#"):
            return constant(number(text))
        if (index := register(text)) == PC:
            return constant(self.counter & ~3 if aligned else self.counter)
        return index

    def write(self, text: str, value: int, interworks: bool = False) -> None:
        if (index := register(text)) != PC:
            self.put(index, self.mask(value, ~3) if index == SP and self.is_m_profile else value)
        elif interworks:
            self.do(Micro.JUMP, value)
        elif self.instruction.thumb:
            self.do(Micro.JUMP, self.do(Micro.OR, value, ONE))
        else:
            self.do(Micro.JUMP, self.mask(value, ~3))

    def finish(self, text: str, result: int) -> None:
        """Send a result through the ALU's output to a register."""
        self.write(text, self.put(ALU, result))
        if self.instruction.sets_flags:
            if register(text) == PC:
                raise UnmodelledError
            self.set_sign_and_zero(ALU)

    def set_sign_and_zero(self, result: int) -> None:
        self.put(FLAG_N, result)
        self.put(FLAG_Z, result)

    def pass_shifter(self, value: int) -> int:
        return self.put(SHIFTER, value) if self._shifts_operands else value

    def shifted(self, value: int, shift: str, sets_carry: bool = False) -> int:
        """`value` after a shift such as `ror #5`, `lsl r2` or `rrx`."""
        kind, _, by = shift.partition(" ")
        if kind == "rrx":
            result = self.do(Micro.OR, self.right(value, 1), self.left(FLAG_C, 31))
            if sets_carry:
                self.put(FLAG_C, self.mask(value, 1))
            return result
        if kind not in SHIFTS:
            raise UnmodelledError
        amount = self.mask(self.read(by), 0xFF)
        result = self.do(SHIFTS[kind], value, amount)
        if sets_carry:
            all_but_one = self.do(SHIFTS[kind], value, self.subtract(amount, ONE))
            last_out = self.right(all_but_one, 31) if kind == "lsl" else self.mask(all_but_one, 1)
            moved = self.do(Micro.NONZERO, amount)
            kept = self.do(Micro.AND, FLAG_C, self.negate_flag(moved))
            self.put(FLAG_C, self.do(Micro.OR, kept, self.do(Micro.AND, last_out, moved)))
        return result

    def holds(self, condition: int) -> int:
        """Conditions come in pairs, the odd one being the opposite of the even one."""
        pair = condition >> 1
        nonzero = self.do(Micro.NONZERO, FLAG_Z) if pair in (0, 4, 6) else ZERO
        if pair == 0:
            holds = self.negate_flag(nonzero)
        elif pair in (1, 4):
            holds = FLAG_C
        elif pair in (2, 3):
            holds = self.right(FLAG_N if pair == 2 else FLAG_V, 31)
        else:
            holds = self.negate_flag(self.right(self.do(Micro.XOR, FLAG_N, FLAG_V), 31))
        if pair in (4, 6):
            holds = self.do(Micro.AND, holds, nonzero)
        return self.negate_flag(holds) if condition & 1 else holds
