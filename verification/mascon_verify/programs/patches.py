"""Changes to single instructions. A patch is never longer than the instruction it replaces."""

from dataclasses import dataclass

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon.isa.arm_conditions import it_conditions
from mascon.isa.disassembly import size_of

# By instruction set and size: ret, c.jr ra, and bx lr.
_RETURNS = {("rv32", 4): "67800000", ("rv32", 2): "8280", ("arm", 4): "1eff2fe1"}
_THUMB_RETURN = "7047"
# By instruction set and size: the mask and the pattern of a condition, and the bit that negates it.
_CONDITIONS = {
    ("rv32", 4): [(0x7F, 0x63, 1 << 12)],
    ("rv32", 2): [(0xC003, 0xC001, 1 << 13)],
    ("arm", 4): [(0, 0, 1 << 28)],
    ("thumb", 4): [(0xD000F800, 0x8000F000, 1 << 6)],
    ("thumb", 2): [(0xF000, 0xD000, 1 << 8), (0xF500, 0xB100, 1 << 11)],
}


@dataclass(frozen=True)
class Patch:
    address: int
    code: bytes


def instruction_size(elf: Elf, address: int) -> int:
    """Whether or not any decoder knows the instruction."""
    return size_of(elf.isa_at(address), int.from_bytes(elf.read(address, 2), "little"))


def return_code(isa: str, size: int = 4) -> bytes:
    return bytes.fromhex(_RETURNS.get((isa, size), _THUMB_RETURN))


def returning(elf: Elf, address: int) -> Patch:
    """Make the function at `address` return at once."""
    if not any(s.executable and s.address <= address < s.end for s in elf.segments):
        raise MasconError(f"the generator at {elf.describe(address)} is data, not code")
    return Patch(address, return_code(elf.isa_at(address), instruction_size(elf, address)))


def inverted(elf: Elf, address: int) -> Patch:
    """Negate the condition of a branch, of an ARM instruction, or of a whole IT block."""
    size = instruction_size(elf, address)
    kind, word = (elf.isa_at(address), size), int.from_bytes(elf.read(address, size), "little")
    flips = [bit for mask, pattern, bit in _CONDITIONS[kind] if word & mask == pattern]
    if kind == ("thumb", 2) and it_conditions(word):
        # The lowest set bit ends the block; each bit above it is the low bit of a condition.
        flips = [0x1F & -2 * (word & -word)]
    if not flips:
        raise MasconError(f"{elf.describe(address)} has no condition")
    return Patch(address, (word ^ flips[0]).to_bytes(size, "little"))
