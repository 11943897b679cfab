"""What an RV32I, M or Zbb instruction does to the datapath."""

from collections.abc import Sequence

from mascon.disassembly import RV32_REGISTERS, Instruction
from mascon.zbb import ZbbInstruction
from mascon_tvla.simulate.datapath import Datapath, NotReplayableError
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


def _signed12(value: int) -> int:
    return (value ^ 0x800) - 0x800


class Rv32:
    observed = RV32_REGISTERS

    def __init__(self, path: Datapath) -> None:
        self._path = path
        self._graph = path.graph

    def lift(self, instruction: Instruction, _before: Sequence[int], after: Sequence[int]) -> None:
        if instruction.size != 4:
            raise NotReplayableError("compressed instructions are not modelled; build without C")
        path, graph = self._path, self._graph
        word = int.from_bytes(instruction.code, "little")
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
        elif opcode == _LOAD:
            address = path.public(first, "an address") + immediate & WORD
            offset = graph.constant(immediate)
            result = path.load(first, offset, address, 1 << (funct3 & 3), signed=funct3 < 4)
        elif opcode == _STORE:
            address = path.public(first, "an address") + _signed12(word >> 25 << 5 | rd) & WORD
            path.store(first, second, address, 1 << funct3)
        elif opcode in (_LUI, _AUIPC):
            path.drive("bus-b", graph.constant(word & ~0xFFF))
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
