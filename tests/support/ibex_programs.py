"""Small RV32 programs for the Ibex netlists: assembling, running, and making random ones."""

import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mascon.isa.ascon_instruction import EXTENSION as ASCON
from mascon.programs import run_program
from mascon_verify._engine import Engine
from mascon_verify.cores import catalogue
from mascon_verify.cores.interface import Launch, Region
from mascon_verify.cores.rtl.cpu import build_cpu
from mascon_verify.cores.rtl.description_file import read_description
from mascon_verify.cores.rtl.machine import RtlMachine
from mascon_verify.cores.rtl.memory import FEWEST_WORDS

RESET_ADDRESS = 0x80
DATA = 0x2000_0000
DATA_BYTES = 1024


@dataclass(frozen=True)
class IbexConfig:
    """A shipped description of Ibex, with some options. `weakened` are other parameters."""

    hardened: bool = True
    multiplier: bool = False
    bit_manipulation: bool = False
    ascon_shares: int = 0
    weakened: tuple[tuple[str, int], ...] = ()
    memory_words: int = FEWEST_WORDS

    def description(self):
        core = catalogue.get_core("ibex-hardened" if self.hardened else "ibex-stock")
        wanted = {"m": self.multiplier, "zbb": self.bit_manipulation, ASCON: self.ascon_shares}
        extensions = frozenset(name for name, is_wanted in wanted.items() if is_wanted)
        parameters = dict(self.weakened)
        if self.ascon_shares:
            parameters["AsconShares"] = self.ascon_shares
        return read_description(core.description).fitted(extensions).with_parameters(parameters)

    def cpu(self):
        return build_cpu(self.description(), self.memory_words)

    def stand_in(self, monkeypatch):
        """Make every proof on a netlist use this one."""
        description = self.description()
        monkeypatch.setattr(catalogue, "read_description", lambda _: description)


def assemble(source, isa="rv32i", *more_files):
    """The instruction memory from address 0, with `source` at the reset address."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "main.S").write_text(f".text\n.globl _start\n_start:\n{source}\n")
        options = [f"-march={isa}", "-mabi=ilp32", "-nostdlib", f"-Wl,-Ttext={RESET_ADDRESS:#x}"]
        run_program(["riscv64-unknown-elf-gcc", *options, "main.S", *more_files], cwd=folder)
        run_program(["riscv64-unknown-elf-objcopy", "-O", "binary", "a.out", "image"], cwd=folder)
        return bytes(RESET_ADDRESS) + (folder / "image").read_bytes()


def end_of(image):
    """The address of the last `j .`."""
    return image.rindex(b"\x6f\0\0\0")


def boot(config, image, engine=None, leakage=None, data=bytes(DATA_BYTES), more=(), **options):
    regions = (*more, Region(0, image, writable=False), Region(DATA, data, writable=True))
    launch = Launch(regions, RESET_ADDRESS, end_of(image))
    return RtlMachine(config.cpu(), launch, engine or Engine(), leakage, **options)


def history(config, image, data):
    """The program counter and all registers in every cycle, and the memory at the end."""
    states = []

    def watch(machine):
        states.append([machine.address, *(machine.register(index) for index in range(1, 32))])

    machine = boot(config, image, data=data, watch=watch, follow_traps=True)
    assert machine.run({end_of(image)}, 10_000).reason == "stop"
    return states, machine.read(DATA, DATA_BYTES)


def bits(number, width=32):
    return [number >> position & 1 for position in range(width)]


def number(bits):
    return sum(bit << position for position, bit in enumerate(bits))


# Each kind of instruction, with a letter for each operand; see _Writer.operand.
_FORMS = {
    "i": {
        "d,s,s": "add sub and or xor sll srl sra slt sltu",
        "d,s,i": "addi andi ori xori slti sltiu",
        "d,s,h": "slli srli srai",
        "d,u": "lui auipc",
        "d,m": "lw lh lhu lb lbu",
        "s,m": "sw sh sb",
        "s,s,t": "beq bne blt bge bltu bgeu",
        "d,t": "jal",
        "": "fence jalr",
    },
    "system": {
        "d,c,s": "csrrw csrrs csrrc",
        "d,c,h": "csrrwi csrrsi csrrci",
        "": "fence.i ecall ebreak unimp",
    },
    "m": {"d,s,s": "mul mulh mulhsu mulhu div divu rem remu"},
    "b": {
        "d,s,s": "andn orn xnor rol ror min minu max maxu sh1add sh2add sh3add bclr bset binv bext",
        "d,s,h": "rori bclri bseti binvi bexti",
        "d,s": "clz ctz cpop sext.b sext.h zext.h rev8 orc.b",
    },
    # Ibex also has these from the draft specification, which the assembler does not know.
    "draft": {
        "d,s,s,s": "cmix cmov fsl fsr",
        "d,s,s": "pack packu packh bfp",
    },
}
_DRAFT_ENCODINGS = {
    "cmix": "r4 0x33,1,3,",
    "cmov": "r4 0x33,5,3,",
    "fsl": "r4 0x33,1,2,",
    "fsr": "r4 0x33,5,2,",
    "pack": "r 0x33,4,4,",
    "packu": "r 0x33,4,0x24,",
    "packh": "r 0x33,7,4,",
    "bfp": "r 0x33,7,0x24,",
}
_CORNERS = (0, 1, 31, 32, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)
# Skips the instruction that trapped. The vector must be at a multiple of 256.
_TRAP_HANDLER = """
    .option norelax
    la x30, handler; csrw mtvec, x30; j 1f
    .org 0x80
handler: csrr x30, mepc; addi x30, x30, 4; csrw mepc, x30; mret
1:
"""


class _Writer:
    def __init__(self, seed, data_bytes):
        self.data_bytes = data_bytes
        self.random = random.Random(seed)

    def operand(self, letter):
        pick = self.random.randrange
        return {
            "d": f"x{pick(31)}",
            "s": f"x{pick(32)}",
            "i": pick(-2048, 2048),
            "h": pick(32),
            "u": pick(1 << 20),
            "m": f"{pick(self.data_bytes - 4)}(x31)",
            "t": "1f",
            "c": "mscratch",
        }[letter]

    def load_constant(self):
        value = self.random.choice([*_CORNERS, *(self.random.getrandbits(32) for _ in range(9))])
        return f"li {self.operand('d')}, {value}"

    def instruction(self, name, form):
        operands = ", ".join(str(self.operand(letter)) for letter in form.split(",") if letter)
        if name in _DRAFT_ENCODINGS:
            return f".insn {_DRAFT_ENCODINGS[name]}{operands}"
        if name == "jalr":
            return f"la x30, 1f; jalr {self.operand('d')}, x30; {self.load_constant()}; 1:"
        if name in ("ebreak", "unimp"):
            return f".option push; .option norvc; {name}; .option pop"
        return f"{name} {operands}" + (f"; {self.load_constant()}; 1:" if "t" in form else "")


def random_program(seed, groups, repeats=4, data_bytes=DATA_BYTES):
    """Every instruction of `groups`, `repeats` times in a random order. x31 points at the data."""
    writer = _Writer(seed, data_bytes)
    kinds = [
        (name, form)
        for group in groups
        for form, names in _FORMS[group].items()
        for name in names.split()
    ] * repeats
    writer.random.shuffle(kinds)
    lines = [_TRAP_HANDLER] if "system" in groups else []
    lines += [f"li x{index}, {writer.random.getrandbits(32)}" for index in range(1, 31)]
    lines.append(f"li x31, {DATA}")
    for name, form in kinds:
        if writer.random.random() < 0.3:
            lines.append(writer.load_constant())
        lines.append(writer.instruction(name, form))
    return "\n".join([*lines, ".option norvc", "j ."])
