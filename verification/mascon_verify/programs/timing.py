"""A permutation's cycles on the hardened Ibex netlist, for `mascon bench`."""

from pathlib import Path

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify._engine import Engine
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.rtl.cpu import build_cpu
from mascon_verify.cores.rtl.description_file import read_description
from mascon_verify.cores.rtl.machine import RtlMachine
from mascon_verify.labelling.inputs import constant_bits
from mascon_verify.labelling.places import convention_of
from mascon_verify.programs.image import lay_out

_FEW, _MANY = 4, 8
_STATE_BYTES = 512
_MAX_CYCLES = 1_000_000


def _cycles(elf: Elf, function: str, rounds: int) -> int:
    image = lay_out(elf, elf.symbol(function).address, {"state": _STATE_BYTES})
    path = get_core("ibex-hardened").description
    assert path
    cpu = build_cpu(read_description(path).fitted(elf.extensions))
    machine = RtlMachine(cpu, image.launch, Engine(), None)
    convention = convention_of(elf)
    registers = (convention.stack, convention.link, *convention.arguments[:2])
    values = (image.stack_pointer, image.launch.exit, image.buffers["state"].address, rounds)
    for register, value in zip(registers, values, strict=True):
        machine.set_register(register, constant_bits(value, 32))
    if (stop := machine.run({image.launch.exit}, _MAX_CYCLES)).reason != "stop":
        raise MasconError(f"{function} does not return on Ibex: {stop.detail or stop.reason}")
    return machine.cycles


def round_cycles(program: Path, function: str) -> float:
    """The difference between two round counts of `function(state, rounds)`."""
    elf = Elf(program)
    return abs(_cycles(elf, function, _MANY) - _cycles(elf, function, _FEW)) / (_MANY - _FEW)
