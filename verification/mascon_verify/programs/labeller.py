"""Puts a user's labels on a run, and notes what suggests that they are wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from mascon.binary.builds import builds_in
from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.labelling.coco_places import in_program, ram_address
from mascon_verify.labelling.inputs import Bits, rotate_words
from mascon_verify.labelling.labels import BitLabel, Generator, Labels, Release, Sharing
from mascon_verify.labelling.places import (
    MAX_PLACE_BYTES,
    Memory,
    Place,
    Places,
    Register,
    convention_of,
)
from mascon_verify.programs.image import STACK_BYTES
from mascon_verify.programs.patches import returning
from mascon_verify.programs.run import Run, entry_address
from mascon_verify.result import Result, Verdict
from mascon_verify.settings import Resolved

MAX_LABELLED_BYTES = 1 << 17
_LISTED_PLACES = 12
_COCO_RAM_BYTES = 4096
_SIGNS = {"xor": "^", "sum": "+", "difference": "-"}
_TRIAL_DRAWS = bytes(range(32))


def _trials_in(elf: Elf) -> list[int]:
    """The function of leveled/trial.h, in each mascon library that the program holds."""
    symbols = (elf.symbols.get(f"{prefix}draw_trial") for prefix in builds_in(elf))
    return [symbol.address & ~1 for symbol in symbols if symbol]


def _unset(register: Register) -> int:
    raise MasconError("mapped memory needs a fixed address")


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(names[:_LISTED_PLACES])
    return f"{shown}, ..." if len(names) > _LISTED_PLACES else shown


class Labeller:
    def __init__(self, elf: Elf, labels: Labels, settings: Resolved) -> None:
        if labels.entry is None:
            raise MasconError("name the function to verify with --entry")
        entry = entry_address(elf, labels.entry)
        if not labels.secrets and all(label.secret is None for label in labels.bits):
            raise MasconError("nothing is secret; name a secret's shares, as in --secret a0,a1")
        static = Places(elf, {}, _unset)
        mapped = [place for place in map(static.place, labels.mapped) if isinstance(place, Memory)]
        if len(mapped) != len(labels.mapped):
            raise MasconError("mapped memory is written address:size")
        ram = {address for label in labels.bits if (address := ram_address(label)) is not None}
        if ram and not any(s.address <= min(ram) < s.end for s in elf.segments) and not mapped:
            mapped.append(Memory(0, max(_COCO_RAM_BYTES, min(max(ram) + 4, MAX_PLACE_BYTES))))
        for name, size in labels.buffers.items():
            if name in elf.symbols or convention_of(elf).find(name) is not None:
                raise MasconError(f"the buffer {name} has the name of a symbol or a register")
            if not 1 <= size <= MAX_PLACE_BYTES:
                raise MasconError(f"the buffer {name} must have 1 to {MAX_PLACE_BYTES} bytes")
        skipped = [static.address(generator.at) & ~1 for generator in labels.generators]
        if entry in skipped:
            raise MasconError(f"{labels.entry} is also a generator, whose body is not checked")
        if len(set(skipped)) < len(skipped):
            raise MasconError("two generators are at one address")
        self._trials = [address for address in _trials_in(elf) if address not in (entry, *skipped)]
        patches = [returning(elf, address) for address in (*skipped, *self._trials)]
        fresh = [place for place in map(static.place, labels.fresh) if isinstance(place, Memory)]
        if len(fresh) != len(labels.fresh):
            raise MasconError("what is fresh on each read lies in memory, as in 0x50060808:4")
        run = Run(
            elf,
            labels.entry,
            settings,
            labels.buffers,
            mapped,
            patches,
            fresh,
            observes_addresses=True,
        )
        if fresh and not isinstance(run.machine, ModelMachine):
            raise MasconError(
                f"{run.core.name} has no register that is fresh on each read; verify this with "
                f"--core {run.core.rehearsal}, or put the read in a generator"
            )
        self.run, self._labels = run, labels
        self._places = Places(elf, run.image.buffers, run.pointer)
        self._owners: dict[Register | int, str] = {}
        self._names: set[str] = set()
        self._shares: dict[str, Place] = {}
        self._reached: set[int] = set()
        # Registers first: other places may lie behind them.
        for text in sorted(labels.values, key=lambda text: text.lstrip().startswith("*")):
            self._fix(text, labels.values[text])
        for text in labels.constants:
            self._keep(text)
        for text in labels.fresh:
            self._claim(text)
        self._common: dict[Place, Bits] = {}
        for text in labels.common_masks:
            place = self._claim(text)
            self._common[place] = run.inputs.random(text, 8 * place.size)
            run.put(place, self._common[place])
        for sharing in labels.secrets:
            self._share(sharing)
        for sharing in labels.zeros:
            self._share(sharing, is_zero=True)
        self._label_bits([in_program(label) for label in labels.bits])
        for texts, make in (
            (labels.randoms, run.inputs.random),
            (labels.publics, run.inputs.public),
        ):
            for text in texts:
                place = self._claim(text)
                run.put(place, make(text, 8 * place.size))
        self._add_hooks(labels)
        self._has_tried = False
        run.hooks.update(dict.fromkeys(self._trials, self._pass_trial))
        # A pointer to an output need not survive the call.
        self._outputs = [
            (output, self._share_places(output, "an output")) for output in labels.outputs
        ]

    def execute(self) -> None:
        self.run.execute()
        for sharing, places in self._outputs:
            self.run.output(sharing.shares, self._aligned(sharing, places))

    @property
    def output_places(self) -> list[Place]:
        return [place for _, places in self._outputs for place in places]

    def output_shares(self) -> list[list[Bits]]:
        """After the return: the aligned shares of each output."""
        return [self._aligned(sharing, places) for sharing, places in self._outputs]

    def _claim(self, text: str) -> Place:
        """A second label would replace the first, and could hide a secret."""
        place = self._places.place(text)
        convention = self.run.convention
        if place in (Register(convention.stack), Register(convention.link)):
            raise MasconError(f"{text} cannot be labelled: the call needs it")
        cells: list[Register | int] = (
            [place]
            if isinstance(place, Register)
            else list(range(place.address, place.address + place.size))
        )
        for cell in cells:
            if cell in self._owners:
                raise MasconError(f"{text} is labelled twice: it overlaps {self._owners[cell]}")
            self._owners[cell] = text
        if len(self._owners) > MAX_LABELLED_BYTES:
            raise MasconError(f"at most {MAX_LABELLED_BYTES} bytes can be labelled")
        return place

    def _fix(self, text: str, value: int | str) -> None:
        place = self._claim(text)
        number = self._places.address(value) if isinstance(value, str) else value
        if not -(1 << 8 * place.size - 1) <= number < 1 << 8 * place.size:
            raise MasconError(f"{value} does not fit in {text}")
        self.run.fix(place, number)

    def _keep(self, text: str) -> None:
        place = self._claim(text)
        if isinstance(place, Register):
            raise MasconError(f"{text} is a register, and has no linked value; use --set")
        linked = self.run.elf.read(place.address, place.size)
        self.run.fix(place, int.from_bytes(linked, "little"))

    def _label_bits(self, labels: Sequence[BitLabel]) -> None:
        """The other bits of each place stay public."""
        signals = dict.fromkeys(label.signal for label in labels)
        places = {text: self._claim(text) for text in signals}
        contents = {text: self.run.get(place) for text, place in places.items()}
        if len({(label.signal, label.bit or 0) for label in labels}) < len(labels):
            raise MasconError("the label file labels one bit twice, under two names")
        for label, bit in zip(labels, self.run.inputs.labelled(labels), strict=True):
            contents[label.signal][label.position(len(contents[label.signal]))] = bit
            if label.secret is not None:
                self._shares[label.signal] = places[label.signal]
        for text, place in places.items():
            self.run.put(place, contents[text])

    @staticmethod
    def _width(sharing: Sharing, places: list[Place]) -> int:
        if len({place.size for place in places}) > 1:
            sizes = (f"{text} has {p.size}" for text, p in zip(sharing.shares, places, strict=True))
            raise MasconError(f"the shares of a secret need equal sizes: {', '.join(sizes)} bytes")
        width = 8 * places[0].size
        if sharing.rotation and width > sharing.word_bits and width % sharing.word_bits:
            raise MasconError(
                f"{sharing.shares[0]} is no whole number of {sharing.word_bits}-bit words, so "
                "its rotation is ambiguous"
            )
        return width

    def _make_shares(
        self, sharing: Sharing, name: str, places: list[Place], is_zero: bool
    ) -> list[Bits]:
        """Aligned. The first place that holds no common mask makes up the value."""
        inputs, width = self.run.inputs, self._width(sharing, places)
        shares = {
            index: rotate_words(self._common[place], -index * sharing.rotation, sharing.word_bits)
            for index, place in enumerate(places)
            if place in self._common
        }
        if sharing.scheme == "xor" and not shares:
            return (inputs.zero if is_zero else inputs.secret)(name, width, len(places))
        if len(shares) == len(places):
            raise MasconError(f"every share of {name} is a common mask; one must be its own")
        first, *own = (index for index in range(len(places)) if index not in shares)
        shares |= {index: inputs.random(sharing.shares[index], width) for index in own}
        value = [0] * width if is_zero else inputs.unshared(name, width)
        shares[first] = inputs.missing_share(sharing, value, shares)
        return [shares[index] for index in range(len(places))]

    def _share(self, sharing: Sharing, is_zero: bool = False) -> None:
        places = [self._places.place(text) for text in sharing.shares]
        for text, place in zip(sharing.shares, places, strict=True):
            if place not in self._common or places.count(place) > 1:
                self._claim(text)
        spelt = f"({_SIGNS[sharing.scheme].join(sharing.shares)})".replace(" ", "")
        name = "_".join(sharing.name.split()) or spelt
        if name in self._names:
            raise MasconError(f"two secrets are named {name}")
        self._names.add(name)
        if not is_zero:
            self._shares.update(zip(sharing.shares, places, strict=True))
        shares = self._make_shares(sharing, name, places, is_zero)
        for index, (text, place) in enumerate(zip(sharing.shares, places, strict=True)):
            order = rotate_words(range(8 * place.size), index * sharing.rotation, sharing.word_bits)
            self.run.put(place, [shares[index][bit] for bit in order])
            for stored, bit in enumerate(order):
                self.run.inputs.share_names[f"{name}[{bit}] share {index}"] = f"{text}[{stored}]"

    def _share_places(self, sharing: Sharing, what: str) -> list[Place]:
        places = [self._places.place(text) for text in sharing.shares]
        self._width(sharing, places)
        if len(set(places)) < len(places):
            raise MasconError(f"{what} names one place twice")
        if sharing.scheme != "xor":
            raise MasconError(f"{what} must be of shares that are joined by XOR")
        return places

    def _aligned(self, sharing: Sharing, places: Sequence[Place]) -> list[Bits]:
        return [
            rotate_words(self.run.get(place), -index * sharing.rotation, sharing.word_bits)
            for index, place in enumerate(places)
        ]

    def _release(self, release: Release) -> None:
        sharing = release.sharing
        shares = self._aligned(sharing, self._share_places(sharing, f"the release at {release.at}"))
        self.run.release(sharing.name or "^".join(sharing.shares), shares)

    def _generate(self, generator: Generator) -> None:
        if not generator.buffer:
            self.run.return_random(generator.words)
            return
        buffer, size = map(self._places.place, (generator.buffer, generator.size))
        if not isinstance(buffer, Register) or not isinstance(size, Register):
            raise MasconError("a generator's buffer and size are the registers that pass them")
        if buffer == size:
            raise MasconError("a generator's buffer and size need a register each")
        self.run.fill_random(buffer, size)
        self.run.fix(self.run.argument(0), 0)

    def _pass_trial(self) -> None:
        """The library branches on these draws, which is harmless: they mask nothing."""
        run, self._has_tried = self.run, True
        words = Memory(run.value(run.argument(0)), len(_TRIAL_DRAWS))
        run.fix(words, int.from_bytes(_TRIAL_DRAWS, "little"))
        run.fix(run.argument(0), 1)

    def _add_hooks(self, labels: Labels) -> None:
        actions = [(r.at, partial(self._release, r)) for r in labels.releases]
        actions += [(g.at, partial(self._generate, g)) for g in labels.generators]
        by_address: dict[int, list[partial[None]]] = {}
        for at, action in actions:
            by_address.setdefault(self._places.address(at) & ~1, []).append(action)

        def perform(address: int) -> None:
            self._reached.add(address)
            for action in by_address[address]:
                action()

        self.run.hooks.update({address: partial(perform, address) for address in by_address})

    def _inputs_read(self) -> tuple[list[str], list[str]]:
        """The unlabelled inputs that a model's run has read, and the shares that it has not."""
        run = self.run
        if not isinstance(run.machine, ModelMachine):
            return ["whatever has no label, which this core does not list"], []
        registers, words = run.machine.inputs_read()

        def is_read(place: Place) -> bool:
            if isinstance(place, Register):
                return place.index in registers
            return not words.isdisjoint(range(place.address & ~3, place.address + place.size, 4))

        public = [
            run.convention.names[index]
            for index in run.convention.arguments
            if index in registers and Register(index) not in self._owners
        ]
        areas = [region for region in run.image.launch.regions if region.arbitrary]
        frame = range(run.image.stack_pointer - STACK_BYTES, run.image.stack_pointer)
        public += dict.fromkeys(
            run.name_memory(word).partition("+")[0]
            for word in sorted(words)
            if any(area.address <= word < area.end for area in areas)
            and word not in frame
            and word not in self._owners
        )
        return public, [text for text, place in self._shares.items() if not is_read(place)]

    def _assumed(self) -> Iterator[str]:
        if self._has_tried:
            yield "the generator passes the trial that the library gives it before making a key"
        labels = self._labels
        yield "the labelled sharings and masks are uniform, and independent of each other"
        fixed = [f"{place}={value}" for place, value in labels.values.items()]
        if fixed := fixed + [f"{place} as linked" for place in labels.constants]:
            yield f"only these values: {_listed(fixed)}"
        if labels.fresh:
            yield f"each read gives new, uniform masks, however soon: {_listed(labels.fresh)}"
        if labels.buffers:
            yield "the buffers are aligned, and do not overlap"
        if skipped := _listed([generator.at for generator in labels.generators]):
            yield f"not checked, and taken to give fresh masks and move no share: {skipped}"

    def qualify(self, result: Result) -> Result:
        """Add what suggests a forgotten or a misplaced label, once a model has executed the run."""
        public, unread = self._inputs_read()
        remarks = {"read without a label, and so taken to be public": public}
        # A run that stopped early may simply not have got that far.
        if self.run.returned:
            hooks = [release.at for release in self._labels.releases]
            hooks += [generator.at for generator in self._labels.generators]
            remarks["labelled as a share, but never read"] = unread
            remarks["a release or a generator that was never reached"] = [
                at for at in hooks if self._places.address(at) & ~1 not in self._reached
            ]
        notes = [f"{text}: {_listed(names)}" for text, names in remarks.items() if names]
        result = replace(
            result, notes=(*result.notes, *notes), assumed=(*self._assumed(), *result.assumed)
        )
        # Shares in registers are probed as they lie, so only work on other inputs is suspect.
        is_suspect = public or all(isinstance(place, Memory) for place in self._shares.values())
        if result.verdict == Verdict.SECURE and len(unread) == len(self._shares) and is_suspect:
            reason = (
                "the code reads no share at all, so a proof would say nothing; check the labels"
            )
            return replace(result, verdict=Verdict.INCONCLUSIVE, reason=reason)
        return result
