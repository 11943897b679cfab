"""The files of ascon-suite's own modes, known by their names and fields."""

import re
from collections.abc import Mapping
from pathlib import Path

from mascon.model import AEADS
from mascon.model.suite import (
    DIGEST_BYTES,
    HMACS,
    ISAPS,
    KMACS,
    MAX_KEY_BYTES,
    MAX_OUTPUT_BYTES,
    SIVS,
)

CIPHERS = (*SIVS, *ISAPS)
ALGORITHMS = (*CIPHERS, *KMACS, *HMACS)

# What a name may say, in lower case and without punctuation.
_CIPHER_NAMES = (
    ("siv-80pq", "80pqsiv|siv80pq"),
    ("siv-128a", "128asiv|siv128a"),
    ("siv-128", "128siv|siv128"),
    ("isap-a-128a", "isapa128a(?!ead)"),
    ("isap-a-128", "isapa128"),
)
_MAC_NAMES = (("kmaca", "kmaca"), ("kmac", "kmac"), ("hmaca", "hmaca"), ("hmac", "hmac"))
_LACKING = {"isapa80pq": "ISAP-A-80PQ", "isapk128": "ISAP on Keccak"}


def family_of(algorithm: str) -> str:
    return "suite cipher" if algorithm in CIPHERS else "kmac" if algorithm in KMACS else "hmac"


def algorithm_of(record: Mapping[str, bytes], path: Path, chosen: Mapping[str, str]) -> str | None:
    """None if the file is of no mode of ascon-suite's."""
    if "Key" not in record:
        return None
    is_cipher = "Nonce" in record or "CT" in record
    family = "suite cipher" if is_cipher else "kmac" if "Custom" in record else "hmac"
    if family in chosen:
        return chosen[family]
    for name in (path.stem, path.absolute().parent.name):
        name = re.sub("[^a-z0-9]", "", name.lower())
        for algorithm, pattern in _CIPHER_NAMES if is_cipher else _MAC_NAMES:
            if re.search(pattern, name):
                return algorithm
        if re.search("ascon(128|80pq|mac|prf)", name):
            break
    return "kmac" if family == "kmac" else None


def lacking_mode(path: Path) -> str | None:
    """Why the file cannot be run, if its name is that of a mode which the library lacks."""
    name = re.sub("[^a-z0-9]", "", path.stem.lower())
    for sign, mode in _LACKING.items():
        if sign in name:
            return f"mascon does not have {mode}; it has ISAP-A-128a and ISAP-A-128"
    return None


def misfit(algorithm: str, key: bytes, nonce: bytes, output: bytes) -> str | None:
    """Why the library takes no such inputs."""
    if algorithm in CIPHERS:
        size = AEADS[SIVS.get(algorithm, "128")].key_bytes
        if (len(key), len(nonce)) != (size, 16):
            return f"{algorithm} has a key of {size} bytes and a nonce of 16"
    elif not 0 < len(key) <= MAX_KEY_BYTES:
        return f"the key of {algorithm} has 1 to {MAX_KEY_BYTES} bytes, not {len(key)}"
    elif algorithm in HMACS and len(output) != DIGEST_BYTES:
        return f"the tag of {algorithm} has {DIGEST_BYTES} bytes, not {len(output)}"
    elif len(output) > MAX_OUTPUT_BYTES:
        return f"the output of {algorithm} has at most {MAX_OUTPUT_BYTES:,} bytes"
    return None
