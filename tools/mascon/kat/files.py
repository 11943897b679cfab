"""Finding vector files, and telling their formats apart."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from mascon.errors import MasconError
from mascon.kat.documents import Document, find_document, is_acvp, read_acvp, read_wycheproof
from mascon.kat.lwc import family_of, is_lwc, read_lwc
from mascon.kat.vectors import VectorFile
from mascon.text import read_text

MAX_FILE_BYTES = 64 << 20
_SUFFIXES = (".txt", ".rsp", ".kat", ".json")
_PROMPT, _EXPECTED = "prompt", "expectedResults"


def _parse_json(text: str, path: Path) -> Document | None:
    try:
        return find_document(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise MasconError(f"{path} is not valid JSON: {error}") from error


def _renamed(path: Path, old: str, new: str) -> Path:
    return path.with_name(re.sub(old, new, path.name, flags=re.IGNORECASE))


def _partner(path: Path, partner: Path) -> Document:
    if not partner.is_file():
        raise MasconError(f"{path} is half of an ACVP set: {partner.name} must be beside it")
    document = _parse_json(read_text(partner, MAX_FILE_BYTES), partner)
    if document is None:
        raise MasconError(f"{partner} has no testGroups")
    return document


def _read_json(document: Document, path: Path) -> VectorFile:
    prompt = expected = document
    if is_acvp(document):
        if (other := _renamed(path, _PROMPT, _EXPECTED)) != path:
            expected = _partner(path, other)
        elif (other := _renamed(path, _EXPECTED, _PROMPT)) != path:
            prompt, path = _partner(path, other), other
    try:
        if is_acvp(document):
            return read_acvp(str(path), prompt, expected)
        return read_wycheproof(str(path), document)
    except MasconError as error:
        raise MasconError(f"{path}: {error}") from error


def _read_file(path: Path, chosen: Mapping[str, str]) -> VectorFile | None:
    text = read_text(path, MAX_FILE_BYTES)
    if is_lwc(text):
        return read_lwc(text, path, chosen)
    if path.suffix.lower() == ".json" or text.lstrip().startswith(("{", "[")):
        document = _parse_json(text, path)
        return _read_json(document, path) if document else None
    return None


def _read_folder(folder: Path, chosen: Mapping[str, str]) -> Iterator[VectorFile | None]:
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not is_hidden:
            yield _read_file(path, chosen)


def read_vectors(paths: Iterable[Path], algorithms: Iterable[str] = ()) -> list[VectorFile]:
    """The vectors in files and folders, each file once. An LWC file does not name its algorithm:
    it is the one of its kind among `algorithms`, or else follows from its name and fields."""
    chosen = {family_of(algorithm): algorithm for algorithm in algorithms}
    files: dict[Path, VectorFile] = {}
    for path in paths:
        read = _read_folder(path, chosen) if path.is_dir() else [_read_file(path, chosen)]
        found = [file for file in read if file]
        if not found:
            raise MasconError(f"{path} holds no LWC, ACVP or Wycheproof vectors")
        files |= {Path(file.name).resolve(): file for file in found}
    return list(files.values())
