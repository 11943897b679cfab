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
from mascon_verify.cores.models import arm, handlers, rv32
from mascon_verify.cores.models.arm_encodings import features_of
from mascon_verify.cores.models.interrupts import Covered, Interrupts, share_a_mask
from mascon_verify.cores.models.micro import Code, MicroOp, UnmodelledError
from mascon_verify.cores.models.ports import PortSelection, arm_selection, rv32_selection
from mascon_verify.cores.models.wires import wire_name
from mascon_verify.cores.record import Core
from mascon_verify.judging.sites import SiteKind
from mascon_verify.settings import Resolved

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
_ARRIVE_ADJACENT = (
    "the caller has put shares of one secret into {}, which are adjacent and so meet on some "
    "chips; that is not counted against this code"
)
_ADJACENT_ON_ARM = [(index, index + 1) for index in range(0, 12, 2)]


class Decoded(NamedTuple):
    """An instruction as the processor takes it. Its size is 0 if it is refused."""

    size: int
    row: int
    next_state: int
    operations: list[MicroOp]
    refusal: str
    selection: PortSelection


@lru_cache(maxsize=1 << 15)
def _decode(
    attributes: Attributes, shifts_operands: bool, counter: int, fetched: int, state: int
) -> Decoded:
    is_riscv = attributes.base.startswith("rv32")
    code, refusal = Code(0), ""
    try:
        if is_riscv:
            code = rv32.decode(rv32_features(attributes), counter, fetched)
        else:
            code = arm.decode(features_of(attributes), shifts_operands, counter, fetched, state)
    except UnmodelledError as error:
        refusal = str(error)
    if is_riscv:
        selection = rv32_selection(rv32_features(attributes), fetched)
    else:
        selection = arm_selection(code.size, fetched, code.operations)
    return Decoded(code.size, int(code.row), code.state, code.operations, refusal, selection)


def _handlers(core: Core, attributes: Attributes) -> handlers.Handlers:
    if attributes.base.startswith("rv32"):
        return handlers.RV32E if attributes.base == "rv32e" else handlers.RV32
    if "m" not in features_of(attributes):
        return handlers.CLASSIC_ARM
    return handlers.BASELINE if core.copies_high_registers else handlers.MAINLINE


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
        self._handlers = _handlers(core, attributes)
        self._adjacent = _ADJACENT_ON_ARM if core.lingers and leakage == "pipeline" else []
        self._interrupts: Interrupts | None = None
        self._related: set[tuple[int, int]] | None = None
        seen = (leakage != "value", leakage == "pipeline", core.lingers, probe == "word")
        self.processor = _engine.Processor(
            engine, self._decode, launch.entry, (*seen, launch.observes_addresses, self._adjacent)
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
        for first, second in sorted((self._related or set()).intersection(self._adjacent)):
            names = f"{self._registers[first]} and {self._registers[second]}"
            met[_ARRIVE_ADJACENT.format(names)] = True
        return [text for text, applies in met.items() if applies]

    def take_interrupts(self, settings: Resolved) -> None:
        """Before any input is placed."""
        self._interrupts = Interrupts(self.processor, self._handlers, settings)

    def interrupts(self) -> Covered:
        return self._interrupts.covered() if self._interrupts else Covered()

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

    def _related_registers(self) -> set[tuple[int, int]]:
        """The neighbours in a frame that hold parts of one sharing."""
        words = map(self.register, range(len(self._registers)))
        shares = {at: it for at, it in enumerate(words) if any(map(self._engine.is_labelled, it))}
        pairs = (pair for pair in self._handlers.neighbours if shares.keys() >= set(pair))
        return {(a, b) for a, b in pairs if share_a_mask(self._engine, shares[a], shares[b])}

    def run(self, stops: Collection[int], max_cycles: int) -> Stop:
        if self._related is None:
            self._related = self._related_registers()
            if self._interrupts:
                self._interrupts.start(self._related)
        return Stop(*self.processor.run(set(stops), max_cycles))

    def locate(self, site: _engine.Site, bits: Sequence[int]) -> Location:
        if site.kind in _STEERED:
            return Location(_STEERED[SiteKind(site.kind)])
        wire, writer = self.processor.place_of(site)
        return Location(
            wire_name(wire, self._registers),
            None if writer == _NOWHERE or len(bits) < 2 else writer,
        )

    def inputs_read(self) -> tuple[set[int], set[int]]:
        """The registers, and the words of memory, that were read before they were written."""
        places = self.processor.inputs_read
        return {p // 4 for p in places if not p & 1}, {p - 1 for p in places if p & 1}
