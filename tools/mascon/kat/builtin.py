"""The Ascon team's LWC files, known by their inputs and their SHA-256 digests.

The digests are those of the files in github.com/ascon/ascon-c (CC0): commit 446347f for
SP 800-232, and v1.2.8 for Ascon v1.2.
"""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import product

from mascon.kat.lwc import Record, family_of, format_record
from mascon.kat.vectors import TAG_BYTES
from mascon.model import AEADS

DIGESTS = {
    "aead128": "bbbc34692fe05e5fda0a3b025585622ab3e3747495e5e3655b29aae8c2a4bd33",
    "128": "6d616b2ab817f391030ab3ba15dff37fad20433f7a7ac925aadcba550b12e3b0",
    "128a": "d453a54fd663316a6223734013dcd2d732e2b1dee0c85391cf6f818000322fd9",
    "80pq": "f09109d124b4939499f5010718e30e448ced6780a4f66b7cb8c2b544d51a208b",
    "hash256": "b7d6fbc51362f0d62bc7e57b21f3e83242983434a7c92320a4956d915749df17",
    "xof128": "d7f5a23f37fc969896e48246700bc859fa324f2d309164043361376068e30852",
    "cxof128": "abcbb0cc851a7f9cfc5ea2bcaf3eba5b2056e37fcb8ce541ceda1d1b960fc9dc",
    "hash": "d2bcd84caf152a643eb6e7615bd39b7f18a3d2465d5936d1b76aef7a173975ca",
    "hasha": "e6171afe21eb844f552ab95a62ad7659ba5ff7180741e861c7b17d80e8e37ea2",
    "xof": "017fe60debee986b092ffd43bc5b6deb2075979ccf8d884998f542c0077245cd",
    "xofa": "eea976d7a7726feb22f16e71ba9b6139d7f9f929f5d8592dbaf866c90fe2435f",
    "mac": "343b5c330b3152c49f06b869578bd3ac20a70d37cb557f11633aa9a4ce93d443",
    "prf": "984624c97fd17631bbdcd3adb8177a432f551f6644d59a1f68b76aec96c2f444",
    "prfshort": "5b5783679ddd1aca09c3697aa0eeb40624acf1fd55332064c7dde2c5abca5bc4",
}


def _counting(length: int, first: int = 0) -> bytes:
    return bytes((first + index) & 0xFF for index in range(length))


def blank_records(algorithm: str) -> Iterator[Record]:
    """The file's records. The last field of each, its output, is zeros of the right length."""
    family = family_of(algorithm)
    if family == "aead":
        step = 0x10 if algorithm == "aead128" else 0
        for text, ad in product(range(33), repeat=2):
            yield {
                "Key": _counting(AEADS[algorithm].key_bytes),
                "Nonce": _counting(16, step),
                "PT": _counting(text, 2 * step),
                "AD": _counting(ad, 3 * step),
                "CT": bytes(text + TAG_BYTES),
            }
    elif family == "cxof":
        for length, custom in product(range(33), repeat=2):
            yield {"Msg": _counting(length), "Z": _counting(custom, 0x10), "MD": bytes(64)}
    else:
        longest = _counting(16 if algorithm == "prfshort" else 1024)
        for message in (longest[:length] for length in range(len(longest) + 1)):
            if family == "mac":
                yield {"Key": _counting(16), "Msg": message, "Tag": bytes(TAG_BYTES)}
            else:
                yield {"Msg": message, "MD": bytes(64 if algorithm == "xof128" else 32)}


def regenerate(algorithm: str, outputs: Iterable[bytes]) -> str:
    """The text of the file, with these outputs."""
    pairs = enumerate(zip(blank_records(algorithm), outputs, strict=True), 1)
    texts = []
    for count, (record, output) in pairs:
        *_, output_field = record
        texts.append(format_record(count, {**record, output_field: output}))
    return "".join(texts)


def is_published(algorithm: str, text: str) -> bool:
    return hashlib.sha256(text.encode()).hexdigest() == DIGESTS[algorithm]
