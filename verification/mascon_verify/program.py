"""Verifying a user's function, as its labels describe it."""

from dataclasses import replace
from functools import partial

from mascon.elf import Elf
from mascon.errors import MasconError
from mascon_verify.inputs import rotate_words
from mascon_verify.labels import Generator, Labels, Release, Sharing
from mascon_verify.places import MAX_PLACE_BYTES, Memory, Place, Places, Register, convention_of
from mascon_verify.result import Result
from mascon_verify.run import Run
from mascon_verify.settings import NETLIST_CORES, Settings

MAX_LABELLED_BYTES = 1 << 17
# A netlist needs more cycles than the model, but not this many times more.
_NETLIST_SLOWDOWN = 40


def _unset(register: Register) -> int:
    raise MasconError("mapped memory needs a fixed address")


class _Labeller:
    def __init__(self, elf: Elf, entry: str, labels: Labels, settings: Settings) -> None:
        static = Places(elf, {}, _unset)
        mapped = [place for place in map(static.place, labels.mapped) if isinstance(place, Memory)]
        if len(mapped) != len(labels.mapped):
            raise MasconError("mapped memory is written address:size")
        for name, size in labels.buffers.items():
            if name in elf.symbols or convention_of(elf).find(name) is not None:
                raise MasconError(f"the buffer {name} has the name of a symbol or a register")
            if not 1 <= size <= MAX_PLACE_BYTES:
                raise MasconError(f"the buffer {name} must have 1 to {MAX_PLACE_BYTES} bytes")
        skipped = [static.address(generator.at) & ~1 for generator in labels.generators]
        self.run = run = Run(elf, entry, settings, labels.buffers, mapped, skipped)
        self._places = Places(elf, run.image.buffers, run.pointer)
        self._owners: dict[Register | int, str] = {}
        self._names: set[str] = set()
        # Registers first: other places may lie behind them.
        for text in sorted(labels.values, key=lambda text: text.lstrip().startswith("*")):
            self._fix(text, labels.values[text])
        for sharing in labels.secrets:
            self._share(sharing)
        for texts, make in (
            (labels.randoms, run.inputs.random),
            (labels.publics, run.inputs.public),
        ):
            for text in texts:
                place = self._claim(text)
                run.put(place, make(text, 8 * place.size))
        self._add_hooks(labels)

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

    @staticmethod
    def _width(sharing: Sharing, places: list[Place]) -> int:
        if len({place.size for place in places}) > 1:
            sizes = (f"{text} has {p.size}" for text, p in zip(sharing.shares, places, strict=True))
            raise MasconError(f"the shares of a secret need equal sizes: {', '.join(sizes)} bytes")
        return 8 * places[0].size

    def _share(self, sharing: Sharing) -> None:
        places = [self._claim(text) for text in sharing.shares]
        width = self._width(sharing, places)
        name = "_".join(sharing.name.split()) or f"({'^'.join(sharing.shares)})".replace(" ", "")
        if name in self._names:
            raise MasconError(f"two secrets are named {name}")
        self._names.add(name)
        shares = self.run.inputs.secret(name, width, len(places))
        for index, (text, place) in enumerate(zip(sharing.shares, places, strict=True)):
            order = rotate_words(range(width), index * sharing.rotation, sharing.word_bits)
            self.run.put(place, [shares[index][bit] for bit in order])
            for stored, bit in enumerate(order):
                self.run.share_names[f"{name}[{bit}] share {index}"] = f"{text}[{stored}]"

    def _release(self, release: Release) -> None:
        sharing = release.sharing
        places = [self._places.place(text) for text in sharing.shares]
        self._width(sharing, places)
        shares = [
            rotate_words(self.run.get(place), -index * sharing.rotation, sharing.word_bits)
            for index, place in enumerate(places)
        ]
        self.run.release(sharing.name or "^".join(sharing.shares), shares)

    def _generate(self, generator: Generator) -> None:
        buffer, size = map(self._places.place, (generator.buffer, generator.size))
        if not isinstance(buffer, Register) or not isinstance(size, Register):
            raise MasconError("a generator's buffer and size are the registers that pass them")
        self.run.fill_random(buffer, size)

    def _add_hooks(self, labels: Labels) -> None:
        actions = [(g.at, partial(self._generate, g)) for g in labels.generators]
        actions += [(r.at, partial(self._release, r)) for r in labels.releases]
        by_address: dict[int, list[partial[None]]] = {}
        for at, action in actions:
            by_address.setdefault(self._places.address(at) & ~1, []).append(action)

        def perform(address: int) -> None:
            for action in by_address[address]:
                action()

        self.run.hooks.update({address: partial(perform, address) for address in by_address})


def label_program(elf: Elf, labels: Labels, settings: Settings) -> Run:
    """A run that is ready to execute."""
    if labels.entry is None:
        raise MasconError("name the function to verify with --entry")
    elf.symbol(labels.entry)
    if not labels.secrets:
        raise MasconError("nothing is secret; name the shares of a secret, as in --secret a0,a1")
    return _Labeller(elf, labels.entry, labels, settings).run


def verify_program(elf: Elf, labels: Labels, settings: Settings | None = None) -> Result:
    """Verify `labels.entry` until it returns."""
    settings = (settings or Settings()).for_target(elf.target)
    subject = f"{labels.entry} in {elf.path.name}"
    if settings.core in NETLIST_CORES:
        # The model finds a program that is broken or endless far sooner than a netlist would.
        trial = label_program(elf, labels, replace(settings, core="rv32", leakage="value", order=1))
        trial.execute()
        if not trial.returned and trial.conclude(subject).leaks:
            settings = replace(settings, max_cycles=min(trial.machine.cycles + 50, 1000) * 4)
        elif trial.returned:
            settings = replace(settings, max_cycles=(trial.machine.cycles + 9) * _NETLIST_SLOWDOWN)
    run = label_program(elf, labels, settings)
    run.execute()
    return run.conclude(subject)
