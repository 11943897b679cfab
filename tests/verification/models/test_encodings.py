"""Machine code, an instruction at a time: a model refuses it, or does what QEMU's core does."""

import re
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from mascon.isa.armv81m_text import MVE
from mascon.isa.attributes import Attributes
from mascon.isa.bit_patterns import pattern
from mascon.isa.disassembly import Instruction, decode
from mascon.targets import get_target
from mascon_verify._engine import Engine
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.interface import Launch, Region
from mascon_verify.cores.models.arm_encodings import ARM, THUMB
from mascon_verify.cores.models.micro import FLAG_N, FPU
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.labelling.inputs import Inputs, constant_bits
from support.stepped_qemu import stepped

DATA_BYTES, MARGIN, STRIDE = 0x2400, 0x1000, 10
CORNERS = (0, 1, 2, 31, 32, 33, 64, 224, 255, 256, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)
USER_MODE = 0x10
EXCEPTION_RETURNS = 0xFE00_0000
# A control register is arbitrary in a model, and QEMU does not step over a wait.
NOT_COMPARED = re.compile(r"mrs|msr|cps|wf[ie]|yield|csr|rd(cycle|time|instret)")
STORES = re.compile(r"v?(st|push)|(c\.)?s[bhw]")
# Every class of 32-bit encoding, whatever the models accept of it.
THUMB_CLASSES = [f"111{top:06b} xxxxxxx xxxxxxxxxxxxxxxx" for top in range(16, 64)]
ARM_CLASSES = [f"xxxx {top:04b} xxxxxxxx xxxxxxxxxxxxxxxx" for top in range(16)]
V81_CLASSES = ["11101010 0101 xxxx 10xxxxxxxxxxxxxx", "11110000 0xx0 xxxx 1100xxxxxxxxxxx1"]
V81_CLASSES += ["11110000 0100 xxxx 1110000000000001", "11110000 00x0 1111 1100xxxxxxxxxxx1"]
RV32_CLASSES = [f"xxxxxxxxxxxxxxxxxxxxxxxxx {opcode:05b} 11" for opcode in range(32)]
RV32_CLASSES += [
    f"{high:07b} xxxxxxxxxxxxxxxxxx 0x10011" for high in (0, 1, 4, 5, 16, 20, 32, 36, 48, 52)
] * 4
RV32_CLASSES += [
    f"{high:012b} xxxxx x0x xxxxx 0x10011"
    for high in (0x080, 0x08F, 0x287, 0x600, 0x601, 0x602, 0x604, 0x605, 0x687, 0x698)
]


@dataclass(frozen=True)
class Architecture:
    """`kinds` is how many mnemonics the quick sample compares, at least."""

    target: str
    base: str
    extensions: str
    kinds: int
    state: str | None = None

    @property
    def isa(self):
        kind = self.state or get_target(self.target).architecture
        return "rv32" if kind == "riscv" else kind

    @property
    def cpu(self):
        if self.isa != "rv32":
            return None
        names = ("m", "a", "f", "d", "c", "h", "zba", "zbb", "zbc", "zbs", "zbkb")
        switches = [f"{name}={str(name in self.extensions.split()).lower()}" for name in names]
        return ",".join(["rv32", *switches, *["i=false,e=true"] * (self.base == "rv32e")])


ARCHITECTURES = {
    "armv6": Architecture("armv6", "armv6kz", "fp", 200),
    "armv6-thumb": Architecture("armv6", "armv6kz", "", 28, "thumb"),
    "armv6-m": Architecture("cortex-m0", "armv6-m", "", 28),
    "armv8-m.base": Architecture("cortex-m23", "armv8-m.base", "", 38),
    "armv7e-m": Architecture("cortex-m4", "armv7e-m", "dsp fp fpv4", 120),
    "armv7e-m+fpv5": Architecture("cortex-m7", "armv7e-m", "dsp fp fpv4 fpv5", 120),
    "armv8-m.main": Architecture("cortex-m33", "armv8-m.main", "dsp fp fpv4 fpv5", 110),
    "armv8.1-m.main": Architecture("cortex-m55", "armv8.1-m.main", "dsp fp fpv4 fpv5 mve", 135),
    "rv32i": Architecture("rv32i", "rv32i", "", 32),
    "rv32ec": Architecture("rv32e", "rv32e", "c", 38),
    "rv32i_zbkb": Architecture("rv32i", "rv32i", "zbkb", 40),
    "rv32imc_zba_zbb_zbs": Architecture("rv32i", "rv32i", "m c zba zbb zbs", 75),
}


def halfwords(isa):
    if isa == "rv32":
        return [half.to_bytes(2, "little") for half in range(1 << 16) if half & 3 != 3]
    return [half.to_bytes(2, "little") for half in range(0xE800 if isa == "thumb" else 0)]


def draw_word(random, isa):
    """Of any class, or of a pattern that a model accepts, or one bit away from such a pattern."""
    table = [text for texts in (ARM if isa == "arm" else THUMB).values() for text in texts]
    known = [text for text in table if pattern(text).width == 32]
    choices = {
        "rv32": [RV32_CLASSES],
        "arm": [ARM_CLASSES, known, known],
        "thumb": [THUMB_CLASSES, known, known, known, [*MVE, *V81_CLASSES]],
    }
    chosen = pattern(random.choice(random.choice(choices[isa])))
    free = random.getrandbits(32) & random.choice([~0, ~0, random.getrandbits(32)])
    if isa == "arm" and random.random() < 0.7:
        free = free & 0x0FFF_FFFF | 0xE000_0000
    word = chosen.value | free & ~chosen.mask
    word ^= (random.random() < 0.2) << random.randrange(32)
    if isa == "thumb":
        word = word >> 16 | (word & 0xFFFF) << 16
    return word.to_bytes(4, "little")


class Pair:
    """A model and QEMU, with the same memory."""

    def __init__(self, architecture, qemu, codes):
        self.architecture, self.isa, self.qemu = architecture, architecture.isa, qemu
        self.random = Random(architecture.base)
        self.stride = STRIDE if self.isa == "thumb" or "c" in architecture.extensions.split() else 8
        margin = self.random.randbytes(MARGIN)
        code = margin + b"".join(code.ljust(self.stride, b"\0") for code in codes) + margin
        self.data = Region(qemu.ram + 0x1000, self.random.randbytes(DATA_BYTES), True)
        self.code = Region(qemu.ram + 0x10000, code, False)
        for region in (self.data, self.code):
            qemu.write(region.address, region.data)
        if self.isa == "thumb" and "fp" in architecture.extensions:
            qemu.write(qemu.ram, bytes.fromhex("0160"))  # str r1, [r0], which switches the FPU on
            qemu.step([0xE000ED88, 0xF << 20, *[0] * 13, qemu.ram, 1 << 24])

    def draw_registers(self, pointers):
        def draw():
            pointer = self.data.address + DATA_BYTES // 2 + self.random.randrange(64) * 4
            if self.random.random() < pointers:
                return self.random.choice([pointer] * 5 + [pointer + 1, pointer + 2, 4])
            return self.random.choice([self.random.getrandbits(32), self.random.choice(CORNERS)])

        if self.isa == "rv32":
            return [0, *(draw() for _ in range(31))]
        return [*(draw() for _ in range(13)), self.data.address + DATA_BYTES // 2, draw()]

    def run_model(self, address, steps, registers, flags, singles):
        engine, arch = Engine(), self.architecture
        inputs = Inputs(engine)
        launch = Launch((self.code, self.data), address | (self.isa == "thumb"), 0)
        core = get_core("rv32" if self.isa == "rv32" else get_target(arch.target).core)
        attributes = Attributes(arch.base, frozenset(arch.extensions.split()))
        machine = ModelMachine(core, attributes, launch, engine, "pipeline", "bit")
        states = flags & 1 << 31, ~flags >> 30 & 1, flags >> 29 & 1, flags << 3, flags & 0xF0000
        symbolic = self.random.random() < 0.05
        for first, values in ((0, registers), (FPU, singles), (FLAG_N, states)):
            for index, value in enumerate(values, first):
                is_input = symbolic and first != FLAG_N
                bits = inputs.public("r", 32, value) if is_input else constant_bits(value, 32)
                machine.set_register(index, bits)
        for _ in range(steps):
            if (stop := machine.run((), machine.cycles + 1)).reason != "limit":
                break
        return stop.reason, machine, inputs.value

    def compare(self, index, found, steps):
        """False if the model refuses the instruction, or every address that was tried."""
        address, random = self.code.address + MARGIN + index * self.stride, self.random
        has_lanes = self.isa == "arm" or "dsp" in self.architecture.extensions
        compared_flags = 0xF00F0000 if has_lanes else 0xF0000000
        flags = random.getrandbits(32) & compared_flags
        singles = [random.getrandbits(32) for _ in range(32 * (found.mnemonic[0] == "v"))]
        for pointers in (0.2, 0.8, 1):
            registers = self.draw_registers(pointers)
            reason, machine, value = self.run_model(address, steps, registers, flags, singles)
            if reason != "fault":
                break
        counter = machine.processor.counter
        if reason != "limit" or counter >= EXCEPTION_RETURNS:
            return False
        if self.isa == "rv32" and counter % 4 and "c" not in self.architecture.extensions.split():
            return False  # The core traps on the jump, and the model on arriving.
        thumb_bit, mode = (24, 0) if get_target(self.architecture.target).board else (5, USER_MODE)
        status = [] if self.isa == "rv32" else [flags | mode | (self.isa == "thumb") << thumb_bit]
        what = f"{found.text} ({found.code.hex()})"
        after = self.qemu.step([*registers, address, *status], singles, steps)
        assert after, f"{what} traps"
        theirs, their_singles = after
        ours = [value(machine.register(index)) for index in range(len(registers))]
        if self.isa == "rv32":
            assert [*ours, counter] == theirs, what
        else:
            n, z, c, v, ge = (value(machine.register(FLAG_N + index)) for index in range(5))
            flags = n & 1 << 31 | (z == 0) << 30 | (c & 1) << 29 | v >> 31 << 28 | ge
            *theirs, pc, status = theirs
            pc = pc & ~1 | status >> thumb_bit & 1
            assert (ours, counter, flags) == (theirs, pc, status & compared_flags), what
        assert [value(machine.register(FPU + n)) for n in range(len(singles))] == their_singles, (
            what
        )
        if STORES.match(found.mnemonic):
            self.compare_memory(lambda at, size: value(machine.read(at, size)), what)
        return True

    def compare_memory(self, read, what):
        start, before = self.data.address, self.data.data
        after = self.qemu.read(start, DATA_BYTES)
        rows = range(0, DATA_BYTES, 64)
        for at in (at for at in rows if before[at : at + 64] != after[at : at + 64]):
            assert read(start + at, 64).to_bytes(64, "little") == after[at : at + 64], what
            self.qemu.write(start + at, before[at : at + 64])


def sweep(name, folder, narrow, wide):
    """The mnemonics that were compared, with their counts. `narrow` is None for all 16-bit ones."""
    architecture, random = ARCHITECTURES[name], Random(name)
    isa = architecture.isa
    codes = halfwords(isa)
    codes = codes if narrow is None else random.sample(codes, min(narrow, len(codes)))
    codes += [draw_word(random, isa) for _ in range(wide)]
    cases = [(b"", code) for code in codes]
    if "dsp" in architecture.extensions:
        inside = random.sample(codes, (wide if narrow is None else len(codes)) // 5)
        cases += [(bytes([random.randrange(14) << 4 | 8, 0xBF]), code) for code in inside]
    compared = Counter()
    with stepped(architecture.target, folder, architecture.cpu) as qemu:
        pair = Pair(architecture, qemu, [block + code for block, code in cases])
        for index, (block, code) in enumerate(cases):
            found = decode(isa, code.ljust(4, b"\0"), 0) or Instruction(
                0, code, "unnamed", "", None
            )
            if not NOT_COMPARED.match(found.mnemonic):
                compared[found.mnemonic] += pair.compare(index, found, 2 if block else 1)
    return +compared


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_a_sample_of_encodings(name, tmp_path):
    assert len(sweep(name, tmp_path, 150, 700)) >= ARCHITECTURES[name].kinds


@pytest.mark.slow
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_every_16_bit_encoding_and_every_32_bit_class(name, tmp_path):
    # FPv5, Armv8.1-M and Zbkb add no 16-bit encoding to those that are swept without them.
    narrow = 1000 if name in ("armv7e-m+fpv5", "armv8.1-m.main", "rv32i_zbkb") else None
    assert len(sweep(name, tmp_path, narrow, 10_000)) >= ARCHITECTURES[name].kinds
