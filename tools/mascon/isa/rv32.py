"""The decoder of RV32I and RV32E, with M, Zba, Zbb, Zbs, Zbkb, Zca, Zcb, Zcmp and the Ascon rounds.

The emulator, the simulator, the verifier's model and the benchmarks all ask it what an instruction
says. Each has its own account of what the instruction then does.
"""

from dataclasses import dataclass
from functools import lru_cache

from mascon.isa.attributes import Attributes
from mascon.isa.rv32_compressed import expand
from mascon.isa.rv32_operations import ENCODINGS, Rv32Operation, decode_word

_EMBEDDED_REGISTERS = 16
_INCLUDED = {
    "b": ("zba", "zbb", "zbs"),
    "c": ("zca",),
    "zcb": ("zca",),
    "zce": ("zca", "zcb", "zcmp"),
    "zcmp": ("zca",),
}
_ATOMIC_OPCODE = 0x2F
_FLOATING_OPCODES = (0x07, 0x27, 0x43, 0x47, 0x4B, 0x4F, 0x53)


@dataclass(frozen=True)
class Rv32Instruction:
    """`word` is its own 16 or 32 bits. It stands for one operation, or in Zcmp for several in a
    row. `compression` is the extension that its 16-bit encoding belongs to."""

    word: int
    mnemonic: str
    operations: tuple[Rv32Operation, ...]
    compression: str | None = None

    @property
    def size(self) -> int:
        return rv32_size(self.word)

    def lacking(self, features: frozenset[str]) -> str | None:
        """What a core with these `features` would need to run it, or None if it runs it."""
        if self.compression and self.compression not in features:
            return _extension_name(self.compression)
        for operation in self.operations:
            extensions = ENCODINGS[operation.name].extensions
            if extensions and features.isdisjoint(extensions):
                return _extension_name(extensions[0])
            if "rv32e" in features and max(operation.registers, default=0) >= _EMBEDDED_REGISTERS:
                return "more than RV32E's 16 registers"
        return None


def _extension_name(extension: str) -> str:
    return "the C extension" if extension == "zca" else f"the {extension.capitalize()} extension"


def rv32_size(word: int) -> int:
    """Of the instruction that starts with these bits, whether or not it is a known one."""
    return 4 if word & 3 == 3 else 2


def rv32_features(attributes: Attributes) -> frozenset[str]:
    """The base and the extensions, with those that they include."""
    included = (_INCLUDED.get(name, ()) for name in attributes.extensions)
    return attributes.extensions.union([attributes.base], *included)


def undecoded_extension(word: int) -> str | None:
    """`a` or `f`, if `word` starts with an atomic or a floating-point instruction."""
    if rv32_size(word) == 2:
        # In quadrants 0 and 2, each odd funct3 is a floating-point load or store.
        return "f" if word & 0x2001 == 0x2000 else None
    if word & 0x7F == _ATOMIC_OPCODE:
        return "a"
    return "f" if word & 0x7F in _FLOATING_OPCODES else None


@lru_cache(maxsize=1 << 16)
def decode_rv32(word: int, features: frozenset[str] = frozenset()) -> Rv32Instruction | None:
    """The instruction that `word` starts with, whether or not the core has it: see `lacking`.

    `features` settle the one overlap: Zcmp reuses the encodings of D's `c.fsdsp`.
    """
    if rv32_size(word) == 4:
        operation = decode_word(word)
        return Rv32Instruction(word, operation.name, (operation,)) if operation else None
    half = word & 0xFFFF
    found = expand(half)
    if found is None or (found.extension == "zcmp" and "d" in features and "zcmp" not in features):
        return None
    return Rv32Instruction(half, found.mnemonic, found.operations, found.extension)
