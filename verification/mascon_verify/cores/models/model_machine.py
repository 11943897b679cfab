"""An instruction-level model as a machine for the verifier."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from importlib.metadata import version
from typing import NamedTuple

from mascon.isa.attributes import Attributes
from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.isa.rv32 import rv32_features
from mascon_verify import _engine
from mascon_verify.cores.interface import Launch, Location, Stop
from mascon_verify.cores.models import arm, rv32
from mascon_verify.cores.models.arm_encodings import features_of
from mascon_verify.cores.models.micro import (
    BUS_A,
    FPU,
    MicroOp,
    UnmodelledError,
)
from mascon_verify.cores.record import Core
from mascon_verify.judging.sites import SiteKind

_NOWHERE = 0xFFFFFFFF
_STEERED = {SiteKind.BRANCH: "program counter", SiteKind.ADDRESS: "address bus"}
_UNALIGNED = "the core carries out an unaligned access as two aligned ones, and does not trap"
_ZERO_FLAG = (
    "the Z flag tells nothing where its word is proven to hold 24 independent uniform bits, since "
    "it is then set with probability at most 2^-24; any other word behind Z is probed whole"
)
_MASKED_ADDRESS = (
    "an access at a masked address never faults, and one probe sees all of that address; there is "
    "no cache, which would remember it"
)
# In the order of engine/machine/slots.h, from BUS_A on.
_BUSES = (
    *("operand bus A", "operand bus B", "shifter output", "ALU output", "load bus", "store bus"),
    *("flag N", "flag Z", "flag C", "flag V"),
)
# In the order of engine/machine/pipeline.h.
_PIPELINE = (
    *("neighbouring instructions", "old destination", "operand latch A", "operand latch B"),
    *("ALU output", "memory data bus", "write-back bus", "read port"),
    *("last load", "last move", "last ALU operand", "last store"),
)


class Decoded(NamedTuple):
    """An instruction as the processor takes it. Its size is 0 if it is refused."""

    size: int
    row: int
    next_state: int
    operations: list[MicroOp]
    refusal: str


@lru_cache(maxsize=1 << 15)
def _decode(
    attributes: Attributes, shifts_operands: bool, counter: int, fetched: int, state: int
) -> Decoded:
    try:
        if attributes.base.startswith("rv32"):
            code = rv32.decode(rv32_features(attributes), counter, fetched)
        else:
            code = arm.decode(features_of(attributes), shifts_operands, counter, fetched, state)
    except UnmodelledError as refusal:
        return Decoded(0, 0, 0, [], str(refusal))
    return Decoded(code.size, int(code.row), code.state, code.operations, "")


class ModelMachine:
    """A `Machine`. A cycle is an instruction, or one word of a transfer of several."""

    def __init__(
        self,
        core: Core,
        attributes: Attributes,
        launch: Launch,
        engine: _engine.Engine,
        leakage: str,
        probe: str,
    ) -> None:
        is_riscv = attributes.base.startswith("rv32")
        self._engine = engine
        self._registers = RV32_REGISTERS if is_riscv else ARM_REGISTERS
        self._decode = partial(_decode, attributes, core.shifts_operands)
        self.processor = _engine.Processor(
            engine,
            self._decode,
            launch.entry,
            leakage != "value",
            leakage == "pipeline",
            core.lingers,
            probe == "word",
            launch.observes_addresses,
        )
        for region in launch.regions:
            self.processor.map(
                region.address, region.data, region.writable, region.arbitrary, region.fresh
            )

    @property
    def cycles(self) -> int:
        return self.processor.cycles

    @property
    def evidence(self) -> Mapping[str, str]:
        return {"capstone": version("capstone")}

    @property
    def assumed(self) -> Sequence[str]:
        met = {
            _ZERO_FLAG: self.processor.saw_zero_flag,
            _UNALIGNED: self.processor.was_unaligned,
            _MASKED_ADDRESS: self.processor.saw_masked_address,
        }
        return [text for text, applies in met.items() if applies]

    def outcomes(self) -> Mapping[int, int]:
        return self.processor.outcomes

    def next_code(self) -> Decoded:
        """The instruction that runs next."""
        core = self.processor
        return self._decode(core.counter, core.fetched(), core.state)

    def register(self, index: int) -> list[int]:
        return self.processor.slot(index)

    def set_register(self, index: int, bits: Sequence[int]) -> None:
        self.processor.set_slot(index, bits, False)

    def overwrite_register(self, index: int, bits: Sequence[int]) -> None:
        self.processor.set_slot(index, bits, True)

    def read(self, address: int, size: int) -> list[int]:
        return self.processor.read(address, size)

    def write(self, address: int, bits: Sequence[int]) -> None:
        self.processor.write(address, bits, False)

    def residue(self) -> list[int]:
        return self.processor.residue()

    def labelled_words(self) -> list[int]:
        return [at for at, labelled in self.processor.touched(self._engine).items() if labelled]

    def overwrite(self, address: int, bits: Sequence[int]) -> None:
        self.processor.write(address, bits, True)

    def run(self, stops: Collection[int], max_cycles: int) -> Stop:
        return Stop(*self.processor.run(set(stops), max_cycles))

    def locate(self, site: _engine.Site, bits: Sequence[int]) -> Location:
        if site.kind in _STEERED:
            return Location(_STEERED[SiteKind(site.kind)])
        wire, writer = self.processor.place_of(site)
        return Location(self._name(wire), None if writer == _NOWHERE or len(bits) < 2 else writer)

    def _name(self, wire: int) -> str:
        """engine/machine/probes.h numbers the wires."""
        index, kind = divmod(wire, 4)
        if kind:
            return f"memory at {4 * index:#x}" if kind == 1 else _PIPELINE[index]
        if index >= BUS_A:
            return _BUSES[index - BUS_A]
        return f"register {self._registers[index] if index < FPU else f's{index - FPU}'}"

    def inputs_read(self) -> tuple[set[int], set[int]]:
        """The registers, and the words of memory, that were read before they were written."""
        places = self.processor.inputs_read
        return {p // 4 for p in places if not p & 1}, {p - 1 for p in places if p & 1}
