"""The JSON files of NIST's ACVP and of Wycheproof: groups of tests."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mascon.errors import MasconError
from mascon.kat.vectors import Bits, Vector, VectorFile, from_hex, misfit

Document = Mapping[str, Any]

_ACVP_MODES = ("aead128", "hash256", "xof128", "cxof128")
_WYCHEPROOF_NAMES = {
    "asconaead128": "aead128",
    "ascon128": "128",
    "ascon128a": "128a",
    "ascon80pq": "80pq",
}


def find_document(parsed: Any) -> Document | None:
    """An ACVP server wraps its document in a list, after a version."""
    parts = parsed if isinstance(parsed, list) else [parsed]
    return next((part for part in parts if isinstance(part, dict) and "testGroups" in part), None)


def is_acvp(document: Document) -> bool:
    return "vsId" in document or "mode" in document


class _Test:
    """A test's fields, over those of its group."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.fields = fields
        self.label = f"tcId {str(fields.get('tcId'))[:20]}"

    def get(self, name: str) -> Any:
        if name not in self.fields:
            raise MasconError(f"{self.label}: {name} is missing")
        return self.fields[name]

    def data(self, name: str) -> bytes:
        return from_hex(self.get(name), f"{self.label}: {name}")

    def bits(self, name: str, length_name: str) -> Bits:
        data, length = self.data(name), self.get(length_name)
        if length == 0 and data == b"\0":  # How ACVP writes an empty message for other hashes.
            return Bits()
        if type(length) is not int or length < 0 or (length + 7) // 8 != len(data):
            raise MasconError(
                f"{self.label}: {name} has {len(data)} bytes, but {length_name} is {length!r:.20}"
            )
        return Bits(data, length)


def _objects(parent: Mapping[str, Any], name: str) -> list[dict[str, Any]]:
    items = parent.get(name)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise MasconError(f"{name} is not a list of objects")
    return items


def _tests(document: Document) -> Iterator[_Test]:
    for group in _objects(document, "testGroups"):
        yield from (_Test(group | test) for test in _objects(group, "tests"))


def _plain_name(value: Any) -> str:
    return re.sub("[^a-z0-9]", "", str(value).lower())


def _skip_all(name: str, document: Document, algorithm: str) -> VectorFile:
    return VectorFile(name, skipped=[f"not Ascon: {algorithm[:40]}" for _ in _tests(document)])


def _add(file: VectorFile, vector: Vector) -> None:
    if reason := misfit(vector):
        file.skipped.append(reason)
    else:
        file.vectors.append(vector)


def _acvp_aead(test: _Test) -> Vector:
    verdict = test.get("testPassed") if test.get("direction") == "decrypt" else True
    if not isinstance(verdict, bool):
        raise MasconError(f"{test.label}: testPassed is neither true nor false")
    is_masked = test.fields.get("supportsNonceMasking", bool(test.fields.get("secondKey")))
    return Vector(
        test.label,
        "aead128",
        message=test.bits("pt", "payloadLen") if verdict else Bits(),
        output=test.bits("ct", "payloadLen"),
        tag=test.bits("tag", "tagLen"),
        extra=test.bits("ad", "adLen"),
        key=test.data("key"),
        nonce=test.data("nonce"),
        nonce_key=test.data("secondKey") if is_masked else None,
        forged=not verdict,
    )


def _acvp_hash(test: _Test, mode: str) -> Vector:
    digest = Bits.of(test.data("md")) if mode == "hash256" else test.bits("md", "outLen")
    customisation = test.bits("cs", "csLen") if mode == "cxof128" else Bits()
    return Vector(test.label, mode, test.bits("msg", "len"), digest, extra=customisation)


def read_acvp(name: str, prompt: Document, expected: Document) -> VectorFile:
    """A document that holds both questions and answers is given twice."""
    mode = _plain_name(prompt.get("mode"))
    if _plain_name(prompt.get("algorithm")) != "ascon" or mode not in _ACVP_MODES:
        return _skip_all(name, prompt, str(prompt.get("algorithm")))
    answers = {test.label: test.fields for test in _tests(expected)}
    file = VectorFile(name)
    for question in _tests(prompt):
        if question.label not in answers:
            raise MasconError(f"{question.label} has no expected result")
        test = _Test({**answers[question.label], **question.fields})
        if (kind := test.fields.get("testType", "AFT")) != "AFT":
            file.skipped.append(f"the test type {kind!r:.20} is not defined for Ascon")
        else:
            _add(file, _acvp_aead(test) if mode == "aead128" else _acvp_hash(test, mode))
    return file


def read_wycheproof(name: str, document: Document) -> VectorFile:
    algorithm = _WYCHEPROOF_NAMES.get(_plain_name(document.get("algorithm")))
    if algorithm is None:
        return _skip_all(name, document, str(document.get("algorithm")))
    file = VectorFile(name)
    for test in _tests(document):
        result = test.get("result")
        if result not in ("valid", "acceptable", "invalid"):
            raise MasconError(f"{test.label}: unknown result {result!r:.20}")
        message, output, tag, ad = (Bits.of(test.data(n)) for n in ("msg", "ct", "tag", "aad"))
        if result != "invalid" and message.length != output.length:
            raise MasconError(f"{test.label}: msg and ct differ in length")
        if test.fields.get("tagSize", tag.length) != tag.length:
            file.skipped.append("the tag does not have its group's tagSize")
            continue
        key, nonce = test.data("key"), test.data("iv")
        fields = test.label, algorithm, message, output, tag, ad, key, nonce
        _add(file, Vector(*fields, forged=result == "invalid"))
    return file
