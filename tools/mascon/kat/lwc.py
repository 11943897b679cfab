"""The text files of the NIST lightweight process: records of `Name = HEX` lines."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from mascon.errors import MasconError
from mascon.kat import suite
from mascon.kat.vectors import TAG_BYTES, Bits, Vector, VectorFile, from_hex, misfit
from mascon.model import AEADS, HASHES, MACS
from mascon.model.suite import HMACS

Record = Mapping[str, bytes]

_FIELDS = {
    "aead": ("Key", "Nonce", "PT", "AD", "CT"),
    "mac": ("Key", "Msg", "Tag"),
    "cxof": ("Msg", "Z", "MD"),
    "hash": ("Msg", "MD"),
    "suite cipher": ("Key", "Nonce", "PT", "AD", "CT"),
    "kmac": ("Key", "Msg", "Custom", "Tag"),
    "hmac": ("Key", "Msg", "Tag"),
}
_SPELLINGS = {name.lower(): name for names in _FIELDS.values() for name in names}
# What a file's or its folder's name may say, in lower case and without punctuation.
_NAMES = {
    "aead": (
        ("aead128", "aead128|sp800232"),
        ("80pq", "80pq"),
        ("128a", "ascon(bi)?128a(?!ead)"),
        ("128", "ascon(bi)?128"),
    ),
    "mac": (("prfshort", "prfs"), ("prf", "prf(?!av12)"), ("mac", "asconmac(?!av12)|^mac")),
    "hash": (
        ("hash256", "hash256|hashkat128256"),
        ("xof128", "xof128|xofkat128"),
        ("hasha", "hasha"),
        ("xofa", "xofa"),
        ("hash", "asconhash|hashv12"),
        ("xof", "asconxof|xofv12"),
    ),
}


def is_lwc(text: str) -> bool:
    return re.search(r"^[ \t]*Count[ \t]*=", text, re.MULTILINE | re.IGNORECASE) is not None


def family_of(algorithm: str) -> str:
    if algorithm in suite.ALGORITHMS:
        return suite.family_of(algorithm)
    if algorithm in HASHES:
        return "cxof" if algorithm == "cxof128" else "hash"
    return "aead" if algorithm in AEADS else "mac"


def format_record(count: int, record: Record) -> str:
    lines = (f"{name} = {value.hex().upper()}\n" for name, value in record.items())
    return f"Count = {count}\n{''.join(lines)}\n"


def _records(text: str, path: Path) -> Iterator[tuple[str, Record]]:
    """Text before the first record is a title."""
    label = None
    record: dict[str, bytes] = {}
    for number, line in enumerate(text.split("\n"), 1):
        name, equals, value = (part.strip() for part in line.partition("#")[0].partition("="))
        where = f"{path}:{number}"
        if equals and name.lower() == "count":
            if label:
                yield label, record
            label, record = f"Count = {value[:20]} (line {number})", {}
        elif label and (name or equals):
            if not equals or name.lower() not in _SPELLINGS:
                raise MasconError(f"{where}: not a field of an LWC vector: {line.strip()[:40]!r}")
            name = _SPELLINGS[name.lower()]
            if name in record:
                raise MasconError(f"{where}: a second {name} in one vector")
            record[name] = from_hex(value, f"{where}: {name}")
    if label:
        yield label, record


def _algorithm(record: Record, path: Path, chosen: Mapping[str, str]) -> tuple[str, bool]:
    """And whether it is a guess."""
    if "Nonce" in record or "CT" in record:
        family = "aead"
    elif "Key" in record:
        family = "mac"
    elif "Z" in record:
        return "cxof128", False
    else:
        family = "hash"
    if mode := suite.algorithm_of(record, path, chosen):
        return mode, False
    if family in chosen:
        return chosen[family], False
    if len(record.get("Key", b"")) == AEADS["80pq"].key_bytes and family == "aead":
        return "80pq", False
    for name in (path.name, path.absolute().parent.name):
        for algorithm, pattern in _NAMES[family]:
            if re.search(pattern, re.sub("[^a-z0-9]", "", name.lower())):
                return algorithm, False
    if family == "mac":
        raise MasconError(
            f"{path}: its name does not say which function it tests; "
            f"pass --algorithm with one of {', '.join((*MACS, *HMACS))}"
        )
    if family == "aead":
        return "aead128", True
    return "hash256" if len(record.get("MD", b"")) == 32 else "xof128", True


def to_vector(label: str, algorithm: str, record: Record) -> Vector:
    fields = _FIELDS[family_of(algorithm)]
    if missing := [name for name in fields if name not in record]:
        raise MasconError(f"{missing[0]} is missing")
    if foreign := [name for name in record if name not in fields]:
        raise MasconError(f"{algorithm} has no {foreign[0]}")

    def bits(*names: str) -> Bits:
        return Bits.of(next((record[name] for name in names if name in record), b""))

    message, output, tag = bits("PT", "Msg"), bits("MD", "Tag"), Bits()
    if "CT" in record:
        length = len(message.data)
        if len(record["CT"]) != length + TAG_BYTES:
            raise MasconError(f"CT must be {TAG_BYTES} bytes longer than PT")
        output, tag = Bits.of(record["CT"][:length]), Bits.of(record["CT"][length:])
    key, nonce = record.get("Key", b""), record.get("Nonce", b"")
    vector = Vector(label, algorithm, message, output, tag, bits("AD", "Z", "Custom"), key, nonce)
    if reason := misfit(vector):
        raise MasconError(reason)
    return vector


def read_lwc(text: str, path: Path, chosen: Mapping[str, str]) -> VectorFile:
    """`chosen` gives the algorithm for a family, in place of what the file's name suggests."""
    records = list(_records(text, path))
    if not records:
        raise MasconError(f"{path} holds no vector")
    if reason := suite.lacking_mode(path):
        return VectorFile(str(path), skipped=[reason] * len(records))
    algorithm, guessed = _algorithm(records[0][1], path, chosen)
    file = VectorFile(str(path), guessed=guessed)
    for label, record in records:
        try:
            file.vectors.append(to_vector(label, algorithm, record))
        except MasconError as error:
            raise MasconError(f"{path}: {label}: {error}") from error
    return file
