"""One record for each kind of generated assembly."""

from typing import NamedTuple

from mascon.config import DEFAULT_ROTATION
from mascon_gen.emitters.arm import ArmEmitter, Thumb1Emitter, Thumb2Emitter
from mascon_gen.emitters.base import Emitter
from mascon_gen.emitters.riscv import RiscvEmitter
from mascon_gen.isa import ARM, RV32E, RV32I, RV32ZBB, THUMB1, Isa
from mascon_gen.pipelines.base import CoreRules
from mascon_gen.pipelines.cortex import Arm1176, CortexM0, CortexM4
from mascon_gen.pipelines.riscv import Rv32


class Backend(NamedTuple):
    isa: Isa
    core: type[CoreRules]
    emitter: type[Emitter]
    rotations: tuple[int, ...] = (DEFAULT_ROTATION,)  # those that are committed


BACKENDS = {
    "armv6": Backend(ARM, Arm1176, ArmEmitter),
    "armv7m": Backend(ARM, CortexM4, Thumb2Emitter),
    "armv6m": Backend(THUMB1, CortexM0, Thumb1Emitter),
    **{
        isa.name: Backend(isa, Rv32, RiscvEmitter, (DEFAULT_ROTATION, 0))
        for isa in (RV32I, RV32ZBB, RV32E)
    },
}
