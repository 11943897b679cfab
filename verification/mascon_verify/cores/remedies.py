"""How to keep two values apart on each wire of a core. A test applies every one of these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LeakRemedy:
    """`code` goes between the two instructions, at the `{}` of `advice`."""

    advice: str
    code: str = ""

    def __str__(self) -> str:
        return self.advice.replace("{}", f"`{self.code}`")


# With three registers, it would make the decoder read the next opcode as a register's number.
_ARM_ALU = "eors r7, r7"
_ARM_FLAGS = "cmp r7, r7"
# In any format the first of these names only r7, and after the second the decoder reads nothing.
_ARM_MOVE = "movs r7, #255"
_ARM_IDLE = "sub sp, #0"
ARM_CLEAR_ALL = (
    f"{_ARM_MOVE}; push {{r7}}; pop {{r7}}; lsls r7, r7, #1; {_ARM_FLAGS}; {_ARM_ALU}; {_ARM_IDLE}"
)


def _arm(advice: str, code: str) -> LeakRemedy:
    return LeakRemedy(
        f"{advice} Here r7 stands for any spare register with a public value. A value may be in "
        f"several latches at once: `{ARM_CLEAR_ALL}` clears them all.",
        code,
    )


_ARM_MEMORY = _arm(
    "Move a public word through memory in between, as in {}: no ALU operation clears this.",
    f"push {{r7}}; pop {{r7}}; {_ARM_ALU}",
)
_OVERWRITE = (
    "Write to a register that holds nothing related, or first wipe the destination, rD, with {}: "
    "the wipe itself brings the old value into the pipeline."
)
_OVERWRITE_MEMORY = (
    "Store to a word that holds nothing related, or first store a public word to the same place, "
    "PLACE, with {}."
)
_MASK = (
    "Disable interrupts (`cpsid i` on ARM, `csrci mstatus, 8` on RV32) while any register or flag "
    "holds a share, and clear them all before you enable interrupts again: "
    "a later interrupt saves its registers over those of an earlier one."
)
_WITHOUT_INTERRUPTS = " If no interrupt can come here, say so with --interrupts none."
_INTERRUPTS = {
    wire: LeakRemedy(advice + _WITHOUT_INTERRUPTS)
    for wire, advice in {
        "saved next to": (
            "A handler saves these two registers one after the other. Keep the two values in "
            "registers that are not neighbours in a frame, or clear the first once it is dead."
        ),
        "first word saved": (
            "A handler's first store follows this code's last word on the bus. Keep the share out "
            "of the register that is saved first: r0 on ARM, and ra, t0 or t6 on RV32."
        ),
        "last word restored": (
            "This code's next word follows a handler's last load on the bus. Keep the share out of "
            "the register that is restored last: lr on ARM, and ra, t0 or t6 on RV32."
        ),
        "frame on the stack": (
            "A handler saves registers below the stack pointer. Store a public value in a new word "
            "of the stack before any share, and again before you give the word up."
        ),
        "frame over an earlier one": _MASK,
    }.items()
}
ARM = {
    **_INTERRUPTS,
    "adjacent": LeakRemedy(
        "These registers lie side by side, and meet for as long as they hold these values. Put one "
        "value in another pair (r0 and r1, r2 and r3, and so on), or clear a dead one first."
    ),
    "decoder glitch": _arm(
        "The decoder first reads an instruction in the format of the 16-bit one before it, and so "
        "reads a register that it does not name. Choose another register, offset or immediate, or "
        "put {} between the two.",
        f"{_ARM_MOVE}; {_ARM_IDLE}",
    ),
    "shadow of a branch": _arm(
        "The instruction behind a taken branch reads its registers, although it does not run. Put "
        "{} right behind the branch.",
        _ARM_ALU,
    ),
    "register": _arm(_OVERWRITE, f"{_ARM_ALU}; movs rD, #0; {_ARM_ALU}"),
    "memory at": _arm(_OVERWRITE_MEMORY, f"str r7, PLACE; {_ARM_ALU}"),
    **dict.fromkeys(("load bus", "store bus", "memory data bus"), _ARM_MEMORY),
    **dict.fromkeys(("last load", "last store"), _ARM_MEMORY),
    "last move": _arm("Move a constant in between, as in {}.", f"{_ARM_MOVE}; {_ARM_ALU}"),
    "shifter": _arm("Shift a public value in between, as in {}.", f"lsls r7, r7, #1; {_ARM_ALU}"),
    "flag": _arm(
        "Set the flags from public values in between, with {}, or do not set them at all.",
        _ARM_FLAGS,
    ),
    "": _arm(
        "Put an ALU operation on two public registers in between, such as {}. A nop, a branch, a "
        "move or an immediate operand does not clear it.",
        _ARM_ALU,
    ),
}

_RV32_ALU = "xor t6, zero, zero"


def _rv32(advice: str, code: str) -> LeakRemedy:
    return LeakRemedy(f"{advice} Here t6 stands for any spare register with a public value.", code)


RV32 = {
    **_INTERRUPTS,
    "read port": _rv32(
        "Bits 19:15 and 24:20 of any instruction read a register, even as part of an immediate, "
        "and may find what it held two instructions ago; a load adds the two. Swap the operands, "
        "keep shares out of the register that an immediate names, or put {} in between.",
        f"{_RV32_ALU}; {_RV32_ALU}",
    ),
    "register": _rv32(_OVERWRITE, f"{_RV32_ALU}; xor rD, zero, zero; {_RV32_ALU}"),
    "memory at": _rv32(_OVERWRITE_MEMORY, "sw zero, PLACE"),
    **dict.fromkeys(
        ("load bus", "store bus", "memory data bus"),
        _rv32(
            "Move a public word through the stack in between, as in {}.",
            "addi sp, sp, -32; sw zero, 0(sp); lw t6, 0(sp); addi sp, sp, 32",
        ),
    ),
    "shifter": _rv32("Shift a public value in between, as in {}.", f"slli t6, t6, 1; {_RV32_ALU}"),
    "": _rv32(
        "Put an ALU operation on two public registers in between, such as {}. A nop is an addi, "
        "and its immediate operand may leave the latches as they were.",
        _RV32_ALU,
    ),
}

_IBEX_ALU = "xor zero, zero, zero"
IBEX = {
    "register ": LeakRemedy(_OVERWRITE, f"{_IBEX_ALU}; xor rD, zero, zero; {_IBEX_ALU}"),
    "memory": LeakRemedy(
        "Store a public word in between, to the same place, PLACE, as in {}.",
        f"sw zero, PLACE; {_IBEX_ALU}",
    ),
    "": LeakRemedy(
        "Keep the shares of a secret out of neighbouring instructions: move independent work "
        "between them, or {}. Do not use a nop: it is an addi, and switches the adder, whose "
        "carries join all bits of the operands before and after it. The old value of a destination "
        "counts as an operand of its instruction and of the next, so write to a register that "
        "holds nothing related.",
        _IBEX_ALU,
    ),
}
# Three, because a read port may show a register as it was two instructions earlier.
_CPU_FLUSH = "; ".join([_IBEX_ALU] * 3)
_IN_GATES = (
    " Shares that meet in the gates of a register file or of an idle unit may be out of software's "
    "reach: --wires flip-flops proves what does not depend on a chip's synthesis."
)
ANY_CPU = {
    "register ": LeakRemedy(_OVERWRITE, f"{_CPU_FLUSH}; xor rD, zero, zero; {_CPU_FLUSH}"),
    "memory": LeakRemedy(
        "Move a public word through the same place, PLACE, in between, as in {}.",
        f"{_CPU_FLUSH}; sw zero, PLACE; lw zero, PLACE; {_CPU_FLUSH}",
    ),
    "": LeakRemedy(
        "Keep the shares of a secret apart in the pipeline: put independent work between the two "
        "instructions, or {}. Between two loads or two stores, load or store a public word. An "
        "instruction may also read the registers that bits 19:15 and 24:20 of its immediate name, "
        f"so keep shares out of those.{_IN_GATES}",
        _CPU_FLUSH,
    ),
}
