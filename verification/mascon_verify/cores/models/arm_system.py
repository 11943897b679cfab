"""ARM's hints and barriers, and the registers that mask interrupts."""

from mascon_verify.cores.models.arm_state import ArmCode
from mascon_verify.cores.models.handlers import CPSR_I_BIT, PRIMASK_BIT
from mascon_verify.cores.models.micro import (
    FLAG_C,
    FLAG_GE,
    FLAG_N,
    FLAG_V,
    FLAG_Z,
    INTERRUPT_MASK,
    ONES,
    SYSTEM,
    ZERO,
    Micro,
)

_NO_EFFECT = {"nop", "yield", "sev", "wfe", "wfi", "dmb", "dsb", "isb"}
# These mask some interrupts, or all for a handler only. The model counts them as masking none.
_OTHER_MASKS = {"basepri", "basepri_max", "faultmask"}
_CONTROL_BYTE, _MODE_AND_STATE = 0xFF, 0x3F


def _public(code: ArmCode, *sources: int) -> int:
    """An arbitrary public value. The model refuses to go on if a source holds a share."""
    return code.do(Micro.OPAQUE, SYSTEM, *sources, function=lambda _: 0)


def _set_mask(code: ArmCode, value: int) -> None:
    bit = PRIMASK_BIT if code.is_m_profile else CPSR_I_BIT
    code.put(INTERRUPT_MASK, code.merge(INTERRUPT_MASK, value, 1 << bit))


def _read(code: ArmCode, source: str) -> int:
    if source == "primask":
        return code.mask(INTERRUPT_MASK, 1 << PRIMASK_BIT)
    if source in _OTHER_MASKS:
        return _public(code)
    flags = _public(code, FLAG_N, FLAG_Z, FLAG_C, FLAG_V, FLAG_GE)
    return code.merge(flags, INTERRUPT_MASK, _CONTROL_BYTE)


def _write(code: ArmCode, target: str, value: int) -> None:
    _public(code, value)
    if target == "cpsr_c":
        code.do(Micro.REFUSE, code.mask(code.do(Micro.XOR, value, INTERRUPT_MASK), _MODE_AND_STATE))
    if target not in _OTHER_MASKS:
        _set_mask(code, value)


def lift(code: ArmCode) -> bool:
    """False if the instruction is of another kind."""
    name, operands = code.instruction.name, code.instruction.operands
    status = () if code.is_m_profile else ("apsr", "cpsr")
    if name == "mrs" and operands[1] in ("primask", *_OTHER_MASKS, *status):
        code.write(operands[0], _read(code, operands[1]))
    elif name == "msr" and operands[0] in ("primask", *_OTHER_MASKS, "cpsr_c"):
        _write(code, operands[0], code.read(operands[1]))
    elif name in ("cpsid", "cpsie"):
        if "i" in operands[0]:
            _set_mask(code, ONES if name == "cpsid" else ZERO)
    else:
        return name in _NO_EFFECT
    return True
