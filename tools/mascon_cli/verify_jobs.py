"""From the options of `mascon verify` to the job that they ask for."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import COPROCESSORS, find_core
from mascon_verify.cores.catalogue import get_core
from mascon_verify.jobs.building import BuildOptions
from mascon_verify.jobs.coprocessor import CoprocessorJob
from mascon_verify.jobs.design import DesignJob
from mascon_verify.jobs.exchange import Exchange
from mascon_verify.jobs.library import LibraryJob, ProofExtent
from mascon_verify.jobs.program import ProgramJob
from mascon_verify.jobs.running import ProofJob
from mascon_verify.labelling.labels import Generator, Labels, Sharing
from mascon_verify.netlist.sources import Sources, parse_defines
from mascon_verify.settings import Settings

# The options that were given, by the names that click has for them.
Given = Mapping[str, Any]

_BUILD = tuple(field.name for field in fields(BuildOptions))
_LABELS = (
    *("entry", "secret", "arithmetic", "zero", "common_mask", "generator", "fresh"),
    *("random", "public", "constant", "set", "output", "labels"),
)
_EXTENTS = {
    "rounds": ProofExtent.PERMUTATION,
    "aead": ProofExtent.AEAD,
    "mac": ProofExtent.MAC,
    "primitives": ProofExtent.PRIMITIVES,
    "every_length": ProofExtent.EVERY_LENGTH,
}
_DESIGN = ("top", "stimulus", "parameter", "include", "define", "liberty")
_EXCHANGE = ("export_coco", "coco")
_CIRCUIT_SETTINGS = ("order", "leakage", "wires", "timeout", "max_leaks")
_SETTINGS = (
    *_CIRCUIT_SETTINGS,
    *("core", "probe", "max_cycles", "this_path", "property", "interrupts"),
)
_ON_CODE = ("files", *_BUILD, *_EXCHANGE, *_SETTINGS)
_VERILOG = (".v", ".sv")


def _flags(given: Given, names: Iterable[str]) -> list[str]:
    """Those of these options that were given, as the user wrote them."""
    return [f"--{name.replace('_', '-')}" for name in names if name in given]


def _only(given: Given, names: Iterable[str]) -> Given:
    return {name: given[name] for name in names if name in given}


def _allow(given: Given, subject: str, *names: str) -> None:
    """An option that is ignored would make the verdict seem to cover more than it does."""
    for name in given:
        if name not in names:
            extra = "a file" if name == "files" else _flags(given, [name])[0]
            raise MasconError(f"{extra} does not apply to {subject}")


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


def _labels(given: Given) -> Labels:
    def sharings(option: str, scheme: str = "xor") -> list[Sharing]:
        return [Sharing(_places([text]), scheme=scheme) for text in given.get(option, ())]

    return Labels(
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


def _coprocessor_job(given: Given) -> CoprocessorJob:
    _allow(given, "a hardware core", "core", "rounds", "aead", "variant", *_CIRCUIT_SETTINGS)
    if "rounds" in given and (flags := _flags(given, ["aead", "variant"])):
        raise MasconError(f"{flags[0]} is about whole messages, so it does not go with --rounds")
    return CoprocessorJob(find_core(given["core"]), **_only(given, ["rounds", "variant"]))


def _design_job(given: Given, exchange: Exchange | None) -> DesignJob:
    own = ("files", "labels", "property", *_DESIGN, *_EXCHANGE, *_CIRCUIT_SETTINGS)
    _allow(given, "a Verilog design", *own)
    if given.get("property") == "sifa":
        raise MasconError("--property sifa is for programs, and not for a Verilog design")
    if "files" not in given or "top" not in given:
        raise MasconError("a design needs its Verilog files, --top and --stimulus")
    sources = Sources(
        given["files"],
        given["top"],
        _assignments("--parameter", given.get("parameter", ())),
        given.get("include", ()),
        parse_defines(given.get("define", ())),
        given.get("liberty", ()),
    )
    return DesignJob(sources, given.get("stimulus"), given.get("labels"), exchange)


def _program_job(given: Given, exchange: Exchange | None) -> ProgramJob:
    if "files" not in given:
        raise MasconError(f"{_flags(given, _LABELS)[0]} describes a program; name its file too")
    if extents := _flags(given, (*_EXTENTS, "prefix")):
        raise MasconError(f"{extents[0]} labels the library by itself; drop it or the labels")
    _allow(given, "a program", *_ON_CODE, *_LABELS)
    build = BuildOptions(**_only(given, _BUILD))
    return ProgramJob(given["files"][0], _labels(given), given.get("labels"), build, exchange)


def _library_job(given: Given, exchange: Exchange | None) -> LibraryJob:
    is_sifa = given.get("property") == "sifa"
    if "property" in given and not is_sifa:
        raise MasconError(
            f"--property {given['property']} is for a gadget of your own, with labelled outputs"
        )
    _allow(given, "the library", *_ON_CODE, *_EXTENTS, "prefix")
    path = given["files"][0] if "files" in given else None
    if "prefix" in given and path is None:
        raise MasconError("--prefix describes the library in a file; name the file too")
    flags = _flags(given, _EXTENTS)
    if len(flags) > 1:
        raise MasconError(f"choose one of {' and '.join(flags)}")
    default = ProofExtent.FIRMWARE if path else ProofExtent.PERMUTATION
    extent = next((extent for name, extent in _EXTENTS.items() if name in given), default)
    if is_sifa:
        if flags:
            raise MasconError(f"--property sifa covers every round, so drop {flags[0]}")
        extent = ProofExtent.ROUNDS_UNDER_FAULTS
    if exchange and extent != ProofExtent.PERMUTATION:
        several = flags[0] if flags else "a whole firmware"
        raise MasconError(
            f"{_flags(given, _EXCHANGE)[0]} takes one call, and {several} makes several"
        )
    build = BuildOptions(**_only(given, _BUILD))
    return LibraryJob(extent, build, path, given.get("prefix"), given.get("rounds"), exchange)


def _job(given: Given, exchange: Exchange | None) -> ProofJob:
    files = given.get("files", ())
    if any(given.get("core") == core.name for core in COPROCESSORS):
        return _coprocessor_job(given)
    if _flags(given, _DESIGN) or any(path.suffix in _VERILOG for path in files):
        return _design_job(given, exchange)
    if len(files) > 1:
        raise MasconError("give one program; link several files into an ELF first")
    if "core" in given:
        get_core(given["core"])  # A misspelt name is refused before anything is built.
    if _flags(given, _LABELS):
        return _program_job(given, exchange)
    return _library_job(given, exchange)


def job_and_settings(options: Mapping[str, Any]) -> tuple[ProofJob, Settings]:
    given = {
        name: value
        for name, value in options.items()
        if value is not None and value is not False and value != ()
    }
    settings = Settings(**_only(given, _SETTINGS))
    exchange = None
    if _flags(given, _EXCHANGE):
        exchange = Exchange(given.get("export_coco"), given.get("coco"))
        exchange.check(settings)
    return _job(given, exchange), settings
