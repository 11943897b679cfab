"""What an RV32 instruction does to the datapath."""

from collections.abc import Sequence

from mascon.isa.disassembly import RV32_REGISTERS, Instruction
from mascon.isa.rv32_operations import Form, Rv32Operation
from mascon_tvla.simulate.datapath import Datapath, Kind, NotReplayableError
from mascon_tvla.simulate.graph import WORD, Node, Op

_DIRECT = {
    **{"add": Op.ADD, "sub": Op.SUB, "xor": Op.XOR, "or": Op.OR, "and": Op.AND, "mul": Op.MUL},
    **{"sll": Op.SHL, "srl": Op.SHR, "sra": Op.SAR, "ror": Op.ROR},
}
_INVERTING = {"andn": Op.AND, "orn": Op.OR, "xnor": Op.XOR}
_EXTENDING = {"sext.b": (8, True), "sext.h": (16, True), "zext.h": (16, False)}
_SCALES = {"sh1add": 1, "sh2add": 2, "sh3add": 3}
_SHIFTS = ("sll", "srl", "sra", "ror", "rol", "bext")
# Each stage of `zip` exchanges the bits under its mask with those this far above them.
_ZIP_STAGES = ((0x0000FF00, 8), (0x00F000F0, 4), (0x0C0C0C0C, 2), (0x22222222, 1))
_BREV8_STAGES = ((0x55555555, 1), (0x33333333, 2), (0x0F0F0F0F, 4))
_STAGES = {"zip": _ZIP_STAGES, "unzip": _ZIP_STAGES[::-1], "brev8": _BREV8_STAGES}


class Rv32Lifter:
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
        """Each operation that the instruction stands for is a step of its own."""
        if instruction.detail is None:
            raise NotReplayableError("this instruction is not modelled")
        for index, operation in enumerate(instruction.detail.operations):
            if index:
                self._path.begin_step(instruction.address)
            recorded = self._graph.constant(after[operation.rd or 0])
            result = self._execute(operation, recorded)
            if operation.rd == 0:
                self._path.steps[-1].destinations.append(0)  # x0 is after the write-back bus.
            elif operation.rd is not None:
                self._path.write_register(operation.rd, result)

    def _execute(self, operation: Rv32Operation, recorded: Node) -> Node:
        """The result. `recorded` is the emulator's, which serves if it depends on no input."""
        path, immediate = self._path, self._graph.constant(operation.immediate)
        first = path.registers[operation.rs1 or 0]
        second = immediate if operation.rs2 is None else path.registers[operation.rs2]
        match operation.form:
            case Form.REGISTERS | Form.IMMEDIATE | Form.AMOUNT | Form.UNARY:
                return self._arithmetic(operation, first, second, recorded)
            case Form.LOAD:
                address, size = self._address(operation, first), operation.access_bytes
                return path.load(first, immediate, address, size, operation.extends_sign)
            case Form.STORE:
                path.store(first, second, self._address(operation, first), operation.access_bytes)
            case Form.UPPER:
                path.classify(Kind.IMMEDIATE)
                path.drive("bus-b", immediate)
                path.drive("alu", immediate if operation.name == "lui" else recorded)
            case Form.BRANCH:
                self._steer("bus-a", first)
                self._steer("bus-b", second)
            case Form.JUMP_REGISTER:
                self._steer("bus-a", first)
            case Form.CONTROL:
                path.public(first, "a control register")
            case Form.ASCON:
                raise NotReplayableError("this instruction is not modelled")
        return recorded

    def _address(self, operation: Rv32Operation, base: Node) -> int:
        self._path.classify(Kind.TRANSFER)
        return self._path.public(base, "an address") + operation.immediate & WORD

    def _steer(self, bus: str, source: Node) -> None:
        self._path.public(source, "a branch")
        self._path.drive(bus, source)

    def _arithmetic(self, operation: Rv32Operation, a: Node, b: Node, recorded: Node) -> Node:
        path, name = self._path, operation.function
        result = self._compute(name, a, b)
        if result is None:
            if self._graph.varies(a, b):
                raise NotReplayableError("this instruction is not modelled on data")
            result = recorded
        path.drive("bus-a", a)
        path.drive("bus-b", b)
        if name in _SHIFTS:
            path.drive("shifter", result)
        elif name in _SCALES:
            path.drive("shifter", self._graph.by(Op.SHL, a, _SCALES[name]))
        path.drive("alu", result)
        is_binary = operation.form is Form.REGISTERS and name not in _SHIFTS
        path.classify(Kind.BINARY if is_binary else Kind.IMMEDIATE)
        return result

    def _compute(self, name: str, a: Node, b: Node) -> Node | None:
        graph = self._graph
        if name in _DIRECT:
            return graph.apply(_DIRECT[name], a, b)
        if name in _INVERTING:
            return graph.apply(_INVERTING[name], a, graph.invert(b))
        if name in _EXTENDING:
            return graph.field(a, 0, *_EXTENDING[name])
        if name in _SCALES:
            return graph.apply(Op.ADD, graph.by(Op.SHL, a, _SCALES[name]), b)
        if name in _STAGES:
            return self._exchanged(a, _STAGES[name])
        match name:
            case "rol":
                return graph.apply(Op.ROR, a, graph.apply(Op.SUB, graph.zero, b))
            case "rev8":
                return graph.reverse_bytes(a)
            case "slt" | "sltu":
                return self._below(a, b, is_signed=name == "slt")
            case "min" | "minu":
                return self._choice(self._below(a, b, is_signed=name == "min"), a, b)
            case "max" | "maxu":
                return self._choice(self._below(a, b, is_signed=name == "max"), b, a)
            case "bext":
                return graph.by(Op.AND, graph.apply(Op.SHR, a, b), 1)
            case "bset":
                return graph.apply(Op.OR, a, self._bit(b))
            case "bclr":
                return graph.apply(Op.AND, a, graph.invert(self._bit(b)))
            case "binv":
                return graph.apply(Op.XOR, a, self._bit(b))
            case "pack":
                return graph.select(0xFFFF, a, graph.by(Op.SHL, b, 16))
            case "packh":
                return graph.field(graph.select(0xFF, a, graph.by(Op.SHL, b, 8)), 0, 16)
        return None

    def _bit(self, number: Node) -> Node:
        return self._graph.apply(Op.SHL, self._graph.constant(1), number)

    def _choice(self, bit: Node, if_set: Node, if_clear: Node) -> Node:
        graph = self._graph
        change = graph.apply(Op.MUL, graph.apply(Op.XOR, if_set, if_clear), bit)
        return graph.apply(Op.XOR, if_clear, change)

    def _below(self, a: Node, b: Node, is_signed: bool) -> Node:
        graph = self._graph
        if is_signed:
            a, b = graph.by(Op.XOR, a, 1 << 31), graph.by(Op.XOR, b, 1 << 31)
        no_borrow = graph.carry(a, graph.invert(b), graph.apply(Op.SUB, a, b))
        return graph.by(Op.XOR, no_borrow, 1)

    def _exchanged(self, word: Node, stages: Sequence[tuple[int, int]]) -> Node:
        graph = self._graph
        for mask, distance in stages:
            down, up = graph.by(Op.SHR, word, distance), graph.by(Op.SHL, word, distance)
            word = graph.select(mask, down, graph.select(mask << distance, up, word))
        return word
