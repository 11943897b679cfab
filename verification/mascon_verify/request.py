"""What the options of `mascon verify` ask for."""

import math
import re
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mascon.binary.elf import Elf
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.options import build_config
from mascon_verify.coco.export import check_leakage, export_playback, export_run
from mascon_verify.coco.launch import check_installation, run_coco
from mascon_verify.coprocessors import catalogue
from mascon_verify.coprocessors.proof import DEFAULT_ROUNDS, verify_core
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.ibex.cores import lacking_extensions
from mascon_verify.deadline import within
from mascon_verify.judging.checking import undecided
from mascon_verify.labelling.label_file import read_labels
from mascon_verify.labelling.labels import Generator, Labels, Sharing
from mascon_verify.netlist.annotations import annotated_stimulus
from mascon_verify.netlist.playback import Playback
from mascon_verify.netlist.sources import parse_defines
from mascon_verify.netlist.stimulus import read_stimulus
from mascon_verify.netlist.verifying import load_design, verify_design
from mascon_verify.programs.function import label_program, verify_program
from mascon_verify.programs.loading import DEFAULT_CORE, is_source, load
from mascon_verify.programs.run import Run
from mascon_verify.reports.progress import shown_progress
from mascon_verify.result import Result
from mascon_verify.settings import Settings
from mascon_verify.shipped.firmware import verify_aead, verify_firmware, verify_mac, with_skipped
from mascon_verify.shipped.library import (
    DEFAULT_PREFIX,
    Library,
    builds_in,
    libraries_in,
    shares_in,
)
from mascon_verify.shipped.permutation import MAX_ROUNDS, label_permutation, verify_permutation
from mascon_verify.shipped.primitives import verify_primitives

_BUILD = (
    *("target", "shares", "profile", "data_shares", "refresh", "backend"),
    *("variant", "rotation", "compiler", "optimise"),
)
_LABELS = (
    *("entry", "secret", "arithmetic", "zero", "common_mask", "generator", "fresh"),
    *("random", "public", "constant", "set", "output", "labels"),
)
_EXTENTS = ("rounds", "aead", "mac", "primitives", "every_length")
_DESIGN = ("top", "stimulus", "parameter", "include", "define", "liberty")
_EXCHANGE = ("export_coco", "coco")
_CIRCUIT_SETTINGS = ("order", "leakage", "timeout", "max_leaks")
_SETTINGS = (*_CIRCUIT_SETTINGS, "probe", "max_cycles", "this_path", "property")
_FAMILIES = {"--aead": verify_aead, "--mac": verify_mac}
# After the timeout, so much is left for the job to end by itself and say how far it got.
_GRACE_SECONDS = 1.0
_VERILOG = (".v", ".sv")


def _places(lists: Iterable[str]) -> list[str]:
    return [place.strip() for text in lists for place in text.split(",")]


def _assignments(option: str, texts: Iterable[str]) -> dict[str, int | str]:
    values: dict[str, int | str] = {}
    for text in texts:
        name, equals, value = map(str.strip, text.partition("="))
        if not (name and equals and value):
            raise MasconError(f"{option} {text}: write a name, = and a value, as in a1=16")
        if name in values:
            raise MasconError(f"{option} gives {name} two values")
        is_number = re.fullmatch(r"-?(0[xX][0-9a-fA-F]{1,1000}|[0-9]{1,1000})", value)
        values[name] = int(value, 16 if "x" in value.lower() else 10) if is_number else value
    return values


class Request:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self._files: tuple[Path, ...] = options["files"]
        self._notes: list[str] = []
        self._given = {
            name: value
            for name, value in options.items()
            if value is not None and value is not False and value != ()
        }

    def verify(self, started: float) -> Result:
        """The timeout counts from `started`, a time of `time.monotonic`."""
        settings = Settings(
            **{name: self._given[name] for name in _SETTINGS if name in self._given}
        )
        try:
            if settings.timeout is None or math.isinf(settings.timeout):
                return self._shown(settings)
            left = max(started + settings.timeout - time.monotonic(), 1e-3)
            job = partial(self._shown, replace(settings, timeout=left))
            if result := within(left + _GRACE_SECONDS, job):
                return result
            reason = "the timeout ran out"
        except MemoryError as error:
            reason = f"there is not enough memory: {str(error) or 'an allocation failed'}"
        subject = ", ".join(path.name for path in self._files) or "the library"
        result = undecided(subject, settings, reason, time.monotonic() - started)
        return replace(result, core=self._given.get("core", ""))

    def _shown(self, settings: Settings) -> Result:
        with shown_progress() as progress:
            return self._verify(replace(settings, progress=progress))

    def _verify(self, settings: Settings) -> Result:
        if self._flags(_EXCHANGE):
            check_leakage(settings.leakage)
            if settings.property:
                raise MasconError("CocoAlma decides probing security, and no --property")
        if "coco" in self._given:
            check_installation(self._given["coco"])
        core = self._given.get("core")
        if any(core == each.name for each in catalogue.COPROCESSORS):
            return self._hardware_core(settings)
        if self._flags(_DESIGN) or any(path.suffix in _VERILOG for path in self._files):
            return self._design(settings)
        if len(self._files) > 1:
            raise MasconError("give one program; link several files into an ELF first")
        settings = replace(settings, core=core)
        result = self._program(settings) if self._flags(_LABELS) else self._library(settings)
        return replace(result, notes=(*result.notes, *self._notes))

    def _flags(self, names: Iterable[str]) -> list[str]:
        return [f"--{name.replace('_', '-')}" for name in names if name in self._given]

    def _allow(self, subject: str, *names: str) -> None:
        """An option that is ignored would make the verdict seem to cover more than it does."""
        if extra := self._flags(name for name in self._given if name not in names):
            raise MasconError(
                f"{extra[0].replace('--files', 'a file')} does not apply to {subject}"
            )

    def _hardware_core(self, settings: Settings) -> Result:
        self._allow("a hardware core", "core", "rounds", *_CIRCUIT_SETTINGS)
        core = catalogue.find_core(self._given["core"])
        return verify_core(core, self._given.get("rounds", DEFAULT_ROUNDS), settings)

    def _design(self, settings: Settings) -> Result:
        given = self._given
        own = ("files", "labels", "property", *_DESIGN, *_EXCHANGE, *_CIRCUIT_SETTINGS)
        self._allow("a Verilog design", *own)
        if not (self._files and "top" in given):
            raise MasconError("a design needs its Verilog files, --top and --stimulus")
        stimulus = read_stimulus(given["stimulus"]) if "stimulus" in given else None
        labels = read_labels(given["labels"]).bits if "labels" in given else ()
        if "labels" in given and not labels:
            raise MasconError("for a design, --labels takes a CocoAlma file that labels something")
        parameters = _assignments("--parameter", given.get("parameter", ()))
        includes, liberty = given.get("include", ()), given.get("liberty", ())
        defines = parse_defines(given.get("define", ()))
        netlist = load_design(self._files, given["top"], parameters, includes, defines, liberty)
        result = verify_design(netlist, stimulus, settings, labels)

        def export(folder: Path) -> None:
            played = stimulus or annotated_stimulus(netlist)
            playback = Playback(netlist, played, result.leakage, labels)
            export_playback(playback, result.order, folder)

        return self._exchange(result, export)

    def _config(self, settings: Settings, **defaults: Any) -> BuildConfig:
        given = {name: self._given[name] for name in _BUILD if name in self._given}
        return build_config(defaults | given, get_core(settings.core or DEFAULT_CORE).targets[0])

    def _load(self, settings: Settings, for_sources: Iterable[str]) -> Elf:
        """The options `for_sources` have no bearing on a file that is linked already."""
        path = self._files[0]
        if not is_source(path) and (flags := self._flags(for_sources)):
            self._notes.append(f"{', '.join(flags)} had no effect: {path.name} is linked already")
        config = self._config(settings) if is_source(path) else None
        return load(path, config, self._given.get("target"))

    def _with_core(self, settings: Settings, elf: Elf) -> Settings:
        """Where the default netlist cannot run the code, its model is the default."""
        default = get_core(Settings().for_target(elf.target).core or "")
        lacking = default.rehearsal and lacking_extensions(elf.extensions)
        if settings.core or not lacking:
            return settings
        self._notes.append(f"{default.name} lacks {', '.join(lacking)}, so the core is a model")
        return replace(settings, core=default.rehearsal)

    def _labels(self) -> Labels:
        given = self._given

        def sharings(option: str, scheme: str = "xor") -> list[Sharing]:
            return [Sharing(_places([text]), scheme=scheme) for text in given.get(option, ())]

        labels = Labels(
            secrets=sharings("secret") + sharings("arithmetic", "sum"),
            zeros=sharings("zero"),
            outputs=sharings("output"),
            common_masks=_places(given.get("common_mask", ())),
            generators=list(map(Generator, _places(given.get("generator", ())))),
            fresh=_places(given.get("fresh", ())),
            randoms=_places(given.get("random", ())),
            publics=_places(given.get("public", ())),
            constants=_places(given.get("constant", ())),
            values=_assignments("--set", given.get("set", ())),
            entry=given.get("entry"),
        )
        return read_labels(given["labels"]) | labels if "labels" in given else labels

    def _program(self, settings: Settings) -> Result:
        if not self._files:
            raise MasconError(f"{self._flags(_LABELS)[0]} describes a program; name its file too")
        if extents := self._flags((*_EXTENTS, "prefix")):
            raise MasconError(f"{extents[0]} labels the library by itself; drop it or the labels")
        labels, elf = self._labels(), self._load(settings, _BUILD[1:])
        settings = self._with_core(settings, elf)
        result = verify_program(elf, labels, settings)
        return self._exchange_call(result, lambda: label_program(elf, labels, settings))

    def _find_libraries(self, settings: Settings) -> list[Library]:
        if not self._files:
            if "prefix" in self._given:
                raise MasconError("--prefix describes the library in a file; name the file too")
            return [Library(self._config(settings))]
        elf = self._load(settings, ("compiler", "optimise"))
        builds = builds_in(elf)
        if builds and not self._flags(("prefix", *_BUILD[1:], *_EXTENTS[:-1])):
            return libraries_in(elf)
        prefix = self._given.get(
            "prefix", next(iter(builds)) if len(builds) == 1 else DEFAULT_PREFIX
        )
        stated = builds.get(prefix) or {"shares": shares_in(elf, prefix)}
        if self._given.get("profile") == "full":
            stated = {name: value for name, value in stated.items() if name != "data_shares"}
        config = self._config(settings, target=elf.target, **stated)
        if self._given.get("profile") == "leveled" and config.profile != "leveled":
            raise MasconError(f"the library in {elf.path.name} is fully masked, not leveled")
        return [Library(config, elf, prefix)]

    def _library(self, settings: Settings) -> Result:
        if settings.property:
            raise MasconError("--property is for a gadget of your own, with labelled outputs")
        if len(extents := self._flags(_EXTENTS)) > 1:
            raise MasconError(f"choose one of {' and '.join(extents)}")
        libraries = self._find_libraries(settings)
        library = libraries[0]
        settings = self._with_core(settings, library.elf) if library.elf else settings
        extent = extents[0] if extents else "a whole firmware" if self._files else "--rounds"
        if extent != "--rounds" and (exchange := self._flags(_EXCHANGE)):
            raise MasconError(f"{exchange[0]} takes one call, and {extent} makes several")
        if extent in ("a whole firmware", "--every-length"):
            return verify_firmware(libraries, settings, bool(extents))
        if extent in _FAMILIES:
            return _FAMILIES[extent](library, settings)
        if extent == "--primitives":
            return with_skipped(verify_primitives(library, settings=settings), library)
        rounds = self._given.get("rounds", MAX_ROUNDS)
        result = with_skipped(verify_permutation(library, rounds, settings), library)
        settings = replace(settings, order=result.order)
        return self._exchange_call(result, lambda: label_permutation(library, rounds, settings))

    def _exchange_call(self, result: Result, label: Callable[[], Run]) -> Result:
        return self._exchange(result, lambda folder: export_run(label(), folder))

    def _exchange(self, result: Result, export: Callable[[Path], None]) -> Result:
        if not self._flags(_EXCHANGE):
            return result
        with tempfile.TemporaryDirectory() as scratch:
            folder = self._given.get("export_coco", Path(scratch))
            export(folder)
            if "coco" not in self._given:
                return result
            opinion = run_coco(self._given["coco"], folder, self._given.get("timeout"))
        return replace(result, coco=opinion)
