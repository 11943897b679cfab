"""From bytes to an ARM instruction whose meaning the architecture defines, or a refusal."""

from dataclasses import dataclass

from mascon.isa import arm_syntax
from mascon.isa.arm_syntax import COMPARISONS, REGISTERS, Statement
from mascon.isa.armv81m_text import Armv81Instruction
from mascon.isa.bit_patterns import bits, thumb_word
from mascon.isa.disassembly import decode
from mascon_verify.cores.models.arm_encodings import is_accepted
from mascon_verify.cores.models.micro import UnmodelledError

ALWAYS = 14
OUTSIDE = "its encoding is unpredictable, outside the ELF's architecture, or not in the model"
_NEVER_IN_BLOCKS = (
    *("cbz", "cbnz", "cpsid", "cpsie", "dls", "wls", "le"),
    *("csel", "csinc", "csinv", "csneg"),
)


@dataclass(frozen=True)
class ParsedInstruction:
    """`word` is the encoding as the manuals write it. `block` is the IT state after it: the next
    condition, and below that the mask."""

    name: str
    operands: tuple[str, ...]
    sets_flags: bool
    condition: int
    address: int
    code: bytes
    word: int
    thumb: bool
    block: int


def register(text: str) -> int:
    if text not in REGISTERS:
        raise UnmodelledError
    return REGISTERS[text]


def number(text: str) -> int:
    try:
        return int(text.removeprefix("#"), 0)
    except ValueError:
        raise UnmodelledError from None


def _clashes(statement: Statement, word: int, wide_thumb: bool) -> bool:
    """Whether two fields are unpredictable together, which no pattern of bits can say."""
    name, texts = statement.name, statement.texts
    if name in ("rev", "rev16", "revsh", "rbit", "clz"):
        return wide_thumb and bits(word, 19, 16) != bits(word, 3, 0)
    if name in ("bfi", "bfc"):
        return bits(word, 4, 0) < bits(word, 14, 12) << 2 | bits(word, 7, 6)
    if name[:3] in ("ldr", "str"):
        used = [operand.register for operand in statement.operands]
        data, base = used[: statement.address_at], used[statement.address_at]
        if statement.writes_back and base in (*data, arm_syntax.PC):
            return True
        return name == "ldrd" and (data[0] == data[1] or used[3:] in ([data[0]], [data[1]]))
    if name[:3] in ("ldm", "stm") or name in ("push", "pop"):
        listed = arm_syntax.split(texts[-1].strip("{}"))
        base_text = texts[0] if len(texts) > 1 else "sp!"
        # Only a narrow Thumb store or an ARM one may list its own base, and only as the first.
        is_defined = name[:3] in ("stm", "pus") and not wide_thumb and listed[0] == base_text[:-1]
        too_few = wide_thumb and word >> 28 == 0xE and len(listed) < 2
        return too_few or (base_text[-1] == "!" and base_text[:-1] in listed and not is_defined)
    return False


def parse(counter: int, fetched: int, block: int, features: frozenset[str]) -> ParsedInstruction:
    """The instruction that `fetched` starts with, in the IT state `block`."""
    thumb, address = bool(counter & 1), counter & ~1
    if not thumb and ("arm" not in features or address % 4):
        raise UnmodelledError("a jump to here leaves Thumb state, or is not aligned")
    found = decode("thumb" if thumb else "arm", fetched.to_bytes(4, "little"), address)
    if found is None:
        raise UnmodelledError(OUTSIDE)
    word = thumb_word(found.code) if thumb else fetched
    statement = arm_syntax.parse(found)
    name, condition, sets_flags = statement.name, statement.condition, statement.sets_flags
    if isinstance(found.detail, Armv81Instruction):
        accepted = found.detail.needs in features
    else:
        accepted = is_accepted(word, found.size, thumb, features)
    if not accepted or _clashes(statement, word, thumb and found.size == 4):
        raise UnmodelledError(OUTSIDE)
    opens_block = thumb and word >> 8 == 0xBF and word & 15 != 0
    if block:
        is_vector = isinstance(found.detail, Armv81Instruction) and name[0] == "v"
        is_narrow_move = word >> 6 == 0
        if opens_block or condition is not None or name in _NEVER_IN_BLOCKS:
            raise UnmodelledError("it is unpredictable in an IT block")
        if is_vector or is_narrow_move:
            raise UnmodelledError("it is unpredictable in an IT block")
        condition = block >> 4
        sets_flags &= found.size == 4 or name in COMPARISONS
        block = block & 0xE0 | block << 1 & 0x1F if block & 7 else 0
    elif opens_block:
        if bits(word, 7, 4) == ALWAYS and (word & 15).bit_count() != 1:
            raise UnmodelledError(OUTSIDE)
        name, block = "nop", word & 0xFF
    condition = ALWAYS if condition is None else condition
    return ParsedInstruction(
        name, statement.texts, sets_flags, condition, address, found.code, word, thumb, block
    )
