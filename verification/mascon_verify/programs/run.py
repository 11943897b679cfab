"""One symbolic call of a function on a core, from its labelled inputs to a verdict."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify import _engine
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.interface import Stop
from mascon_verify.cores.models.interrupts import Covered
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.judging.checking import (
    Clock,
    OutputShare,
    notes_of,
    statistics_of,
    undecided,
    undecided_reason,
)
from mascon_verify.judging.findings import leaks_of
from mascon_verify.judging.sites import SiteKind, site_bit, site_kind
from mascon_verify.labelling.inputs import Bits, Constants, Inputs, constant_bits
from mascon_verify.labelling.places import Memory, Place, Register, convention_of
from mascon_verify.programs.image import lay_out
from mascon_verify.programs.listing import Listing
from mascon_verify.programs.patches import Patch
from mascon_verify.result import Leak, LeakKind, Probe, Released, Result, Verdict
from mascon_verify.settings import Resolved

DEFAULT_MAX_CYCLES = 250_000
MAX_RANDOM_BYTES = 1 << 16
# Between two looks at the clock.
_SLICE_CYCLES = 500
_MEMORY_ASSUMED = (
    "read-only memory is as linked, and nothing but this code changes memory while it runs"
)
_NOT_CLEAN = (
    "it was not shown to leave uniform, independent sharings, and no share in a register, in a "
    "buffer, in a variable or on the stack; the proof of the next call needs that"
)
# In the place of an instruction's address, which is never odd.
_AFTER_RETURN, _OUTPUT = 1, 3
_MEMORY = re.compile(r"(?<=memory at )0x[0-9a-f]+")


def entry_address(elf: Elf, entry: str) -> int:
    """`entry` is a symbol, or an address in hexadecimal where no name is unique."""
    if re.fullmatch("0x[0-9a-fA-F]{1,8}", entry):
        return int(entry, 16) & ~1
    return elf.symbol(entry).address


def _is_after_return(finding: _engine.Finding) -> bool:
    return bool(finding.probes) and finding.probes[-1].address == _AFTER_RETURN


class Run:
    """Label the inputs, add hooks, `execute`, then `conclude`.

    Registers start with arbitrary public values, but for the stack, link and global pointers.
    """

    def __init__(
        self,
        elf: Elf,
        entry: str,
        settings: Resolved,
        buffers: Mapping[str, int],
        mapped: Iterable[Memory] = (),
        patches: Iterable[Patch] = (),
        fresh: Iterable[Memory] = (),
        observes_addresses: bool = False,
    ) -> None:
        self.elf = elf
        self.entry = entry
        self.settings = settings
        self.convention = convention_of(elf)
        address = entry_address(elf, entry)
        if not any(s.executable and s.address <= address < s.end for s in elf.segments):
            raise MasconError(f"the entry {entry} is data, not code")
        self.image = lay_out(elf, address, buffers, mapped, patches, fresh, observes_addresses)
        self.engine = _engine.Engine()
        self.inputs = Inputs(self.engine)
        self.core = get_core(self.settings.core)
        self.machine = self.core.make(
            self.core, elf.attributes, self.image.launch, self.engine, self.settings
        )
        if isinstance(self.machine, ModelMachine):
            self.machine.take_interrupts(self.settings)
        self.hooks: dict[int, Callable[[], None]] = {}
        self._listing = Listing(elf, address)
        self._releases: list[Released] = []
        self._outputs: list[list[OutputShare]] = []
        self._output_names: list[str] = []
        self._stop = Stop("limit", address)
        self._draws = 0
        self._is_ended = False
        self._clock = Clock(entry, self.settings)
        self._set_registers()

    def _set_registers(self) -> None:
        for index in self.convention.general:
            self.put(Register(index), self.inputs.public(self.convention.names[index], 32))
        self.fix(Register(self.convention.stack), self.image.stack_pointer)
        self.fix(Register(self.convention.link), self.image.launch.exit)
        pointer = self.elf.symbols.get("__global_pointer$")
        if pointer and "gp" in self.convention.names:
            self.fix(Register(self.convention.names.index("gp")), pointer.address)

    def follow_unknown_code(self) -> None:
        """Other calls came before this one, and interrupts may have left their frames behind."""
        if isinstance(self.machine, ModelMachine):
            self.machine.processor.forget([], 0, 0)

    def is_mapped(self, address: int) -> bool:
        return any(region.address <= address < region.end for region in self.image.launch.regions)

    def _check_mapped(self, place: Memory) -> None:
        end = place.address + place.size
        if not any(r.address <= place.address and end <= r.end for r in self.image.launch.regions):
            raise MasconError(
                f"no {place.size} bytes of memory are mapped at {place.address:#x}; point to a "
                "variable, or add memory with `buffers` or `mapped` in a label file"
            )

    def get(self, place: Place) -> Bits:
        if isinstance(place, Register):
            return self.machine.register(place.index)
        self._check_mapped(place)
        return self.machine.read(place.address, place.size)

    def put(self, place: Place, bits: Sequence[int]) -> None:
        if isinstance(place, Register):
            self.machine.set_register(place.index, bits)
        else:
            self._check_mapped(place)
            self.machine.write(place.address, bits)

    def fix(self, place: Place, value: int) -> None:
        self.put(place, constant_bits(value, 8 * place.size))

    def value(self, place: Place) -> int:
        """In the concrete run."""
        return self.inputs.value(self.get(place))

    def pointer(self, register: Register) -> int:
        """The value of a register that must not be symbolic."""
        if max(self.get(register)) > 1:
            name = self.convention.names[register.index]
            raise MasconError(f"{name} is used as a pointer or a length, but has no fixed value")
        return self.value(register)

    def argument(self, index: int) -> Place:
        """Where a function finds its argument `index`, if each is one word."""
        registers = self.convention.arguments
        if index < len(registers):
            return Register(registers[index])
        return Memory(self.image.stack_pointer + 4 * (index - len(registers)), 4)

    def fill_random(self, buffer: Register, size: Register) -> None:
        """Do the work of a random generator whose body is skipped."""
        place = Memory(self.pointer(buffer), self.pointer(size))
        if place.size > MAX_RANDOM_BYTES:
            raise MasconError(f"the generator is asked for more than {MAX_RANDOM_BYTES} bytes")
        self._draws += 1
        if place.size:
            self._check_mapped(place)
            masks = self.inputs.random(f"random{self._draws}", 8 * place.size)
            self.machine.overwrite(place.address, masks)

    def return_random(self, words: int) -> None:
        """The same, for one that returns its masks."""
        for index in self.convention.arguments[:words]:
            self._draws += 1
            self.machine.overwrite_register(index, self.inputs.random(f"random{self._draws}", 32))

    def release(self, name: str, shares: Sequence[Bits]) -> None:
        """From this point on, the XOR of these aligned shares is public."""
        address, cycle = self._stop.address, self.machine.cycles
        for column in zip(*shares, strict=True):
            self.engine.release(column, _engine.Site(cycle, address))
        self._releases.append(Released(name, cycle, len(shares[0]), self._listing.site(address)))

    def output(self, names: Sequence[str], shares: Sequence[Bits]) -> None:
        """After the return: these aligned shares are an output, for the settings' property."""
        for index, column in enumerate(zip(*shares, strict=True)):
            places = enumerate(column, len(self._output_names))
            sites = ((bit, _engine.Site(self.machine.cycles, _OUTPUT, at)) for at, bit in places)
            self._outputs.append([OutputShare(*each) for each in sites])
            self._output_names += (f"output {name}[{index}]" for name in names)

    def demand_uniform(
        self, masks: Sequence[int], leftovers: Sequence[int], sharings: Iterable[Sequence[int]]
    ) -> None:
        """At order 1, after the return: given the secrets, `masks` must be uniform, `leftovers`
        independent of them and of the secrets, and the sum of each of the `sharings` free of masks.

        Each mask is made to hide a new secret bit. One probe on all of those sums and the
        leftovers then learns nothing exactly if the first two hold. The third is what the checker
        asks of a release; no probe comes after these.
        """
        site = _engine.Site(self.machine.cycles, _AFTER_RETURN)
        hidden = (self.engine.shared_bit(f"test[{i}]", [False])[0] for i in range(len(masks)))
        sums = map(self.engine.bit_xor, masks, hidden)
        self.engine.observe([*sums, *leftovers], site)
        for shares in sharings:
            self.engine.release(shares, site)

    @property
    def is_rehearsal(self) -> bool:
        return isinstance(self.inputs, Constants)

    @property
    def returned(self) -> bool:
        return self._stop.reason == "stop" and self._stop.address == self.image.launch.exit & ~1

    def end(self) -> None:
        """From a hook: the run is meant to go no further."""
        self._is_ended = True

    @property
    def is_over(self) -> bool:
        return self.returned or self._is_ended

    def execute(self) -> None:
        limit = self.settings.max_cycles or DEFAULT_MAX_CYCLES
        while not self.is_over and not self._clock.expired:
            stops = {self.image.launch.exit & ~1, *self.hooks}
            self._stop = self.machine.run(stops, min(limit, self.machine.cycles + _SLICE_CYCLES))
            self._clock.report(f"cycle {self.machine.cycles:,}")
            if self._stop.reason == "stop":
                if not self.returned:
                    self.hooks[self._stop.address]()
            elif self._stop.reason != "limit" or self.machine.cycles >= limit:
                return

    def _probe(self, site: _engine.Site, bits: Sequence[int] = ()) -> Probe:
        if site.address == _OUTPUT:
            return Probe(self._output_names[site.place], site.cycle)
        location, here = self.machine.locate(site, bits), self._listing.site(site.address)
        # What only this instruction's own registers brought together needs no other to explain it.
        named = {f"register {word}" for word in re.findall(r"\w+", here.instruction)}
        alone = location.earlier is None or (location.sources and named >= set(location.sources))
        wire, *sources = (
            _MEMORY.sub(lambda match: self.name_memory(int(match[0], 16)), text)
            for text in (location.wire, *location.sources)
        )
        earlier = None if alone else self._listing.site(location.earlier or 0)
        is_address = site_kind(site) == SiteKind.ADDRESS
        return Probe(wire, site.cycle, here, earlier, site_bit(site), tuple(sources), is_address)

    def _advise(self, leak: Leak) -> Leak:
        """Where two values meet on one wire, the core knows how to keep them apart."""
        if len(leak.probes) > 1 or leak.kind not in (LeakKind.TRANSITION, LeakKind.GLITCH):
            return leak
        return replace(leak, remedy=str(self.core.remedy_for(leak.probes[0].location) or ""))

    def name_memory(self, address: int) -> str:
        for name, buffer in self.image.buffers.items():
            if buffer.address <= address < buffer.address + buffer.size:
                return f"{name}+{address - buffer.address}"
        if symbol := self.elf.symbol_at(address):
            return f"{symbol.name}+{address - symbol.address}"
        offset = address - self.image.stack_pointer
        return f"stack{offset:+}" if abs(offset) < 1 << 16 else f"{address:#x}"

    def where(self, address: int) -> str:
        if address in (_AFTER_RETURN, _OUTPUT):
            return "what the call leaves"
        return f"`{self._listing.site(address).instruction}` at {self.elf.describe(address)}"

    def unfinished(self) -> str:
        """Why the run proves nothing although no leak was found; a broken program raises."""
        stop = self._stop
        if stop.reason == "fault":
            raise MasconError(f"{self.where(stop.address)} faults: {stop.detail}")
        if stop.reason == "unset":
            register = self.convention.names[self.convention.arguments[0]]
            raise MasconError(
                f"{self.where(stop.address)} faults: {stop.detail}; give the pointer one with "
                f"--set, as in --set {register}=symbol"
            )
        if stop.reason in ("unsupported", "steered"):
            return f"{self.where(stop.address)}: {stop.detail or 'a share steers the core'}"
        if self._clock.expired:
            return f"the timeout ran out after {self.machine.cycles:,} cycles"
        raise MasconError(
            f"{self.entry} did not return within {self.machine.cycles:,} cycles, and was at "
            f"{self.where(stop.address)}; if it does return, raise --max-cycles"
        )

    def conclude(
        self, subject: str, doubt: str = "", answers: _engine.Answers | None = None
    ) -> Result:
        """Check the run. With a `doubt`, the verdict is a leak or inconclusive for that reason."""
        settings = self.settings
        if settings.property and not self.returned:
            return undecided(subject, settings, self.unfinished(), self._clock.seconds)
        found = self._clock.check(self.engine, self._outputs, answers)
        # A finding on what the call leaves is no leak of this call: see `demand_uniform`.
        findings = [leak for leak in found.leaks if not _is_after_return(leak)]
        if not doubt and any(map(_is_after_return, (*found.leaks, *found.undecided))):
            doubt = _NOT_CLEAN
        covered = self.machine.interrupts() if isinstance(self.machine, ModelMachine) else Covered()
        if not doubt and covered.doubt:
            doubt = f"{self.where(covered.address)} {covered.doubt}"
        leaks = leaks_of(findings, self._probe, self.inputs.rename, settings.property)
        result = Result(
            Verdict(found.verdict) if findings or not doubt else Verdict.INCONCLUSIVE,
            subject,
            settings.core,
            settings.order,
            settings.leakage,
            settings.probe,
            self.machine.cycles,
            self._clock.seconds,
            tuple(map(self._advise, leaks)),
            property=settings.property,
            wires=settings.wires if self.core.kind == "netlist" else None,
            interrupts=covered.cover,
            releases=tuple(self._releases),
            path_choices=tuple(
                self._probe(site) for site in {s.address: s for s in found.assumptions}.values()
            ),
            statistics=statistics_of(found),
            evidence={
                "binary_sha256": self.elf.sha256,
                **self.machine.evidence,
                "mascon": version("mascon"),
            },
            notes=notes_of(found, self.is_over) if findings else (),
            assumed=(
                *self.core.caveats,
                *self.machine.assumed,
                *covered.assumed,
                *self.elf.assumptions,
                _MEMORY_ASSUMED,
            ),
        )
        probes = [probe for leak in result.leaks for probe in leak.probes]
        if result.verdict != Verdict.LEAK and (reason := doubt or self._doubt(found, result)):
            result = replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
        sites = [site for probe in probes for site in (probe.site, probe.earlier) if site]
        shown = [site.address for site in sites] or [self.image.launch.entry & ~1]
        return replace(result, listing=self._listing.around(shown))

    def _doubt(self, found: _engine.Result, result: Result) -> str:
        if not self.is_over:
            return self.unfinished()
        if found.verdict == "inconclusive":
            places = [
                f"{self._probe(site).location} in {self.where(site.address)}"
                for finding in found.undecided[:1]
                for site in finding.probes
            ]
            return undecided_reason(found, places)
        if result.path_choices and not self.settings.this_path:
            return (
                f"no leak on the path taken, but {self.where(found.assumptions[0].address)} is "
                "steered by a public value that could be another; fix that input with --set or "
                "--constant, or accept this one path with --this-path"
            )
        return ""
