"""The job of proving the library: as mascon builds it, or as a program links it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from mascon.binary.builds import builds_in
from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.coco.export import export_run
from mascon_verify.jobs.building import BuildOptions, notes_on_idle_options, with_fitting_core
from mascon_verify.jobs.exchange import Exchange
from mascon_verify.result import Result
from mascon_verify.settings import Settings
from mascon_verify.shipped.families import verify_aead, verify_mac, with_skipped
from mascon_verify.shipped.firmware import verify_firmware
from mascon_verify.shipped.library import (
    DEFAULT_PREFIX,
    Library,
    libraries_in,
    shares_in,
)
from mascon_verify.shipped.permutation import MAX_ROUNDS, label_permutation, verify_permutation
from mascon_verify.shipped.primitives import verify_primitives
from mascon_verify.sifa.subjects import verify_rounds


class ProofExtent(Enum):
    """How much of the library is proven."""

    PERMUTATION = auto()
    PRIMITIVES = auto()
    AEAD = auto()
    MAC = auto()
    FIRMWARE = auto()
    EVERY_LENGTH = auto()
    ROUNDS_UNDER_FAULTS = auto()


@dataclass(frozen=True)
class LibraryJob:
    """Without a `path`, the library is built. `rounds` and `exchange` are for the permutation."""

    extent: ProofExtent
    build: BuildOptions
    path: Path | None = None
    prefix: str | None = None
    rounds: int | None = None
    exchange: Exchange | None = None

    @property
    def subject(self) -> str:
        return self.path.name if self.path else "the library"

    def verify(self, settings: Settings) -> Result:
        if self.path is None:
            return self._verify([Library(self.build.config(settings.core))], settings)
        elf = self.build.load(self.path, settings.core)
        idle = [name for name in ("compiler", "optimise") if getattr(self.build, name)]
        libraries = self._libraries_in(elf, settings.core)
        settings, core_notes = with_fitting_core(settings, elf)
        result = self._verify(libraries, settings)
        notes = (*result.notes, *notes_on_idle_options(self.path, idle), *core_notes)
        return replace(result, notes=notes)

    def _libraries_in(self, elf: Elf, core: str | None) -> list[Library]:
        """All that the program holds, unless an option describes one of them."""
        builds = builds_in(elf)
        is_whole = self.extent in (ProofExtent.FIRMWARE, ProofExtent.EVERY_LENGTH)
        if builds and is_whole and self.prefix is None and not self.build.given_besides_target():
            return libraries_in(elf)
        prefix = self.prefix
        if prefix is None:
            prefix = next(iter(builds)) if len(builds) == 1 else DEFAULT_PREFIX
        stated = builds.get(prefix) or {"shares": shares_in(elf, prefix), "refresh": "none"}
        if self.build.profile == "full":
            stated.pop("data_shares", None)
        config = self.build.config(core, target=elf.target, **stated)
        if self.build.profile == "leveled" and config.profile != "leveled":
            raise MasconError(f"the library in {elf.path.name} is fully masked, not leveled")
        return [Library(config, elf, prefix)]

    def _verify(self, libraries: list[Library], settings: Settings) -> Result:
        library = libraries[0]
        match self.extent:
            case ProofExtent.FIRMWARE:
                return verify_firmware(libraries, settings)
            case ProofExtent.EVERY_LENGTH:
                return verify_firmware(libraries, settings, every_length=True)
            case ProofExtent.AEAD:
                return verify_aead(library, settings)
            case ProofExtent.MAC:
                return verify_mac(library, settings)
            case ProofExtent.PRIMITIVES:
                return with_skipped(verify_primitives(library, settings=settings), library)
            case ProofExtent.ROUNDS_UNDER_FAULTS:
                return verify_rounds(library, settings)
            case ProofExtent.PERMUTATION:
                return self._verify_permutation(library, settings)

    def _verify_permutation(self, library: Library, settings: Settings) -> Result:
        rounds = MAX_ROUNDS if self.rounds is None else self.rounds
        result = with_skipped(verify_permutation(library, rounds, settings), library)
        if self.exchange is None:
            return result
        as_proven = replace(settings, order=result.order)

        def export(folder: Path) -> None:
            export_run(label_permutation(library, rounds, as_proven), folder)

        return self.exchange.hand_over(result, export, settings.timeout)
