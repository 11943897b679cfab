"""CocoAlma's label files."""

import re
from collections import Counter
from collections.abc import Iterable

from mascon.errors import MasconError
from mascon_verify.labelling.labels import MAX_SHARES, BitLabel

MAX_BITS = 1 << 20

_RANGE = r"([0-9]{1,9})(?: ?: ?([0-9]{1,9}))?"
_KINDS = "static_random|volatile_random|unimportant"
_LINE = re.compile(rf"([^\s=]+)(?: \[ ?{_RANGE} ?\])? ?= ?(?:secret {_RANGE}|({_KINDS}))")
_ANY_LABEL = re.compile(rf"=[ \t]*(secret[ \t]+\d|({_KINDS})\b)")


def is_coco(text: str) -> bool:
    return any(_ANY_LABEL.search(line.partition("#")[0]) for line in text.split("\n"))


def _range(high: str, low: str | None) -> range:
    if low is not None and int(low) > int(high):
        raise MasconError(f"in {high}:{low}, the higher bit comes first")
    return range(int(low or high), int(high) + 1)


def _labels_of(line: str, room: int) -> list[BitLabel]:
    match = _LINE.fullmatch(line)
    if match is None:
        raise MasconError(
            "expected NAME [HIGH:LOW] = secret HIGH:LOW, static_random, volatile_random or "
            "unimportant"
        )
    signal, high, low, secret_high, secret_low, kind = match.groups()
    if kind == "unimportant":
        return []
    bits = [None] if high is None else _range(high, low)
    if len(bits) > room:
        raise MasconError(f"more than {MAX_BITS:,} bits are labelled")
    if kind:
        return [BitLabel(signal, bit, volatile=kind == "volatile_random") for bit in bits]
    secrets = _range(secret_high, secret_low)
    if len(secrets) != len(bits):
        raise MasconError(f"it gives {len(secrets)} secrets to {len(bits)} bits")
    return [BitLabel(signal, *pair) for pair in zip(bits, secrets, strict=True)]


def parse_coco_labels(text: str) -> list[BitLabel]:
    labels: list[BitLabel] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line := " ".join(line.partition("#")[0].split()):
                labels += _labels_of(line, MAX_BITS - len(labels))
        except MasconError as error:
            raise MasconError(f"line {number}: {error}") from error
    for name, count in Counter(map(str, labels)).items():
        if count > 1:
            raise MasconError(f"{name} is labelled twice")
    for secret, count in Counter(label.secret for label in labels).items():
        if secret is not None and not 2 <= count <= MAX_SHARES:
            shares = "a single share" if count == 1 else f"{count} shares"
            raise MasconError(f"secret {secret} has {shares}, and needs 2 to {MAX_SHARES}")
    return labels


def format_coco_labels(labels: Iterable[BitLabel]) -> str:
    def kind(label: BitLabel) -> str:
        if label.secret is not None:
            return f"secret {label.secret}"
        return "volatile_random" if label.volatile else "static_random"

    return "".join(f"{label.signal} [{label.bit or 0}] = {kind(label)}\n" for label in labels)
