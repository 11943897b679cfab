"""What an RV32I, M or Zbb instruction does to the datapath."""

import re
from collections.abc import Sequence

from mascon.isa.disassembly import RV32_REGISTERS, Instruction
from mascon.isa.zbb import ZbbInstruction
from mascon_tvla.simulate.datapath import Datapath, Kind, NotReplayableError
from mascon_tvla.simulate.graph import WORD, Node, Op

_LOAD, _OP_IMM, _AUIPC, _STORE, _OP = 0x03, 0x13, 0x17, 0x23, 0x33
_LUI, _BRANCH, _JALR, _JAL = 0x37, 0x63, 0x67, 0x6F
_BASE_NAMES = ("add", "sll", "slt", "sltu", "xor", "srl", "or", "and")
_SHIFTS = ("sll", "srl", "sra", "ror", "rori", "rol")
_DIRECT = {
    **{"add": Op.ADD, "sub": Op.SUB, "xor": Op.XOR, "or": Op.OR, "and": Op.AND, "mul": Op.MUL},
    **{"sll": Op.SHL, "srl": Op.SHR, "sra": Op.SAR, "ror": Op.ROR, "rori": Op.ROR},
}
_INVERTING = {"andn": Op.AND, "orn": Op.OR, "xnor": Op.XOR}
_EXTENDING = {"sext.b": (8, True), "sext.h": (16, True), "zext.h": (16, False)}
# A compressed instruction's opcode, funct3 and funct7, and where its operands go in the long one:
# rd, rs1, then rs2 or the immediate. 0 to 2 are operands as they are written; a name is itself.
_COMPRESSED: dict[str, tuple[int, int, int, int | str, int | str, int | str]] = {
    "nop": (_OP_IMM, 0, 0, "zero", "zero", "0"),
    "li": (_OP_IMM, 0, 0, 0, "zero", 1),
    "lui": (_LUI, 0, 0, 0, "zero", "0"),
    "mv": (_OP, 0, 0, 0, "zero", 1),
    "addi4spn": (_OP_IMM, 0, 0, 0, 1, 2),
    **dict.fromkeys(("addi", "addi16sp"), (_OP_IMM, 0, 0, 0, 0, 1)),
    **{name: (_OP_IMM, f3, 0, 0, 0, 1) for name, f3 in (("slli", 1), ("srli", 5), ("andi", 7))},
    **{name: (_OP, _BASE_NAMES.index(name), 0, 0, 0, 1) for name in ("add", "xor", "or", "and")},
    "srai": (_OP_IMM, 5, 0x20, 0, 0, 1),
    "sub": (_OP, 0, 0x20, 0, 0, 1),
    **dict.fromkeys(("lw", "lwsp"), (_LOAD, 2, 0, 0, 2, 1)),
    **dict.fromkeys(("sw", "swsp"), (_STORE, 2, 0, 0, 2, 1)),
    **dict.fromkeys(("beqz", "bnez"), (_BRANCH, 0, 0, "zero", 0, "zero")),
    "j": (_JAL, 0, 0, "zero", "zero", "0"),
    "jal": (_JAL, 0, 0, "ra", "zero", "0"),
    "jr": (_JALR, 0, 0, "zero", 0, "0"),
    "jalr": (_JALR, 0, 0, "ra", 0, "0"),
}


def _signed12(value: int) -> int:
    return (value ^ 0x800) - 0x800


def _long_form(instruction: Instruction) -> int:
    """The 32-bit encoding, without a branch's target or `lui`'s value, which the run supplies."""
    if instruction.size == 4:
        return int.from_bytes(instruction.code, "little")
    if (name := instruction.mnemonic.removeprefix("c.")) not in _COMPRESSED:
        raise NotReplayableError("this instruction is not modelled")
    opcode, funct3, funct7, *places = _COMPRESSED[name]
    written = re.findall(r"[-\w]+", instruction.operands)
    texts = (written[place] if isinstance(place, int) else place for place in places)
    rd, rs1, last = (RV32_REGISTERS.index(t) if t in RV32_REGISTERS else int(t, 0) for t in texts)
    if opcode == _STORE:
        rd, last = last & 31, last & ~31 | rd
    return funct7 << 25 | (last & 0xFFF) << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode


class Rv32:
    observed = RV32_REGISTERS

    def __init__(self, path: Datapath) -> None:
        self._path = path
        self._graph = path.graph

    def state(self) -> tuple[Node, ...]:
        return tuple(self._path.registers)

    @staticmethod
    def emulated_state(observed: Sequence[int]) -> tuple[int, ...]:
        return tuple(observed)

    def lift(self, instruction: Instruction, _before: Sequence[int], after: Sequence[int]) -> None:
        path, graph = self._path, self._graph
        word = _long_form(instruction)
        opcode, rd, funct3 = word & 0x7F, word >> 7 & 31, word >> 12 & 7
        first, second = path.registers[word >> 15 & 31], path.registers[word >> 20 & 31]
        immediate = _signed12(word >> 20)
        result = graph.constant(after[rd])
        if opcode in (_OP, _OP_IMM):
            name, second = self._name_and_operand(instruction, word, second)
            result = self._compute(name, first, second, result)
            path.drive("bus-a", first)
            path.drive("bus-b", second)
            if name in _SHIFTS:
                path.drive("shifter", result)
            path.drive("alu", result)
            is_unary = name in (*_SHIFTS, *_EXTENDING, "rev8")
            path.classify(Kind.BINARY if opcode == _OP and not is_unary else Kind.IMMEDIATE)
        elif opcode == _LOAD:
            path.classify(Kind.TRANSFER)
            address = path.public(first, "an address") + immediate & WORD
            offset = graph.constant(immediate)
            result = path.load(first, offset, address, 1 << (funct3 & 3), signed=funct3 < 4)
        elif opcode == _STORE:
            path.classify(Kind.TRANSFER)
            address = path.public(first, "an address") + _signed12(word >> 25 << 5 | rd) & WORD
            path.store(first, second, address, 1 << funct3)
        elif opcode in (_LUI, _AUIPC):
            path.classify(Kind.IMMEDIATE)
            path.drive("bus-b", result if opcode == _LUI else graph.constant(word & ~0xFFF))
            path.drive("alu", result)
        elif opcode in (_BRANCH, _JALR):
            sources = {"bus-a": first, "bus-b": second} if opcode == _BRANCH else {"bus-a": first}
            for bus, source in sources.items():
                path.public(source, "a branch")
                path.drive(bus, source)
        elif opcode != _JAL:
            raise NotReplayableError("this instruction is not modelled")
        if rd and opcode not in (_STORE, _BRANCH):
            path.write_register(rd, result)
        elif opcode not in (_STORE, _BRANCH):
            path.steps[-1].destinations.append(0)  # x0 discards it only after the write-back bus

    def _name_and_operand(self, instruction: Instruction, word: int, rs2: Node) -> tuple[str, Node]:
        zbb, funct3, funct7 = instruction.detail, word >> 12 & 7, word >> 25
        if isinstance(zbb, ZbbInstruction):
            return zbb.mnemonic, self._graph.constant(zbb.amount) if zbb.rs2 is None else rs2
        name = "sra" if (funct3, funct7) == (5, 0x20) else _BASE_NAMES[funct3]
        if word & 0x7F == _OP_IMM:
            immediate = word >> 20 & 31 if name in _SHIFTS else _signed12(word >> 20)
            return name, self._graph.constant(immediate)
        if funct7 == 1:
            return instruction.mnemonic, rs2
        return "sub" if (funct3, funct7) == (0, 0x20) else name, rs2

    def _compute(self, name: str, a: Node, b: Node, recorded: Node) -> Node:
        graph = self._graph
        if name in _DIRECT:
            return graph.apply(_DIRECT[name], a, b)
        if name in _INVERTING:
            return graph.apply(_INVERTING[name], a, graph.invert(b))
        if name in _EXTENDING:
            return graph.field(a, 0, *_EXTENDING[name])
        if name == "rol":
            return graph.apply(Op.ROR, a, graph.apply(Op.SUB, graph.zero, b))
        if name == "rev8":
            return graph.reverse_bytes(a)
        if name in ("slt", "sltu"):
            if name == "slt":
                a, b = graph.by(Op.XOR, a, 1 << 31), graph.by(Op.XOR, b, 1 << 31)
            return graph.by(Op.XOR, graph.carry(a, graph.invert(b), graph.apply(Op.SUB, a, b)), 1)
        if graph.varies(a, b):
            raise NotReplayableError("this instruction is not modelled on data")
        return recorded
