"""Keys for the calls of mascon/suite.h, which a runner has only if it is made with `suite`."""

from functools import reduce
from random import Random

from mascon.harness.script import Pointer, Script
from mascon.model.suite import xor

_PART_BYTES = 16
# No build's `mascon_mac_key` is larger.
_PART_OBJECT_BYTES = 176


def import_long_key(
    script: Script, key: bytes, shares: int, random: Pointer, seed: int = 0
) -> tuple[Pointer, list[int]]:
    """An array of Mac keys, with noise after the key's end, and the replies of the imports."""
    noise = Random(seed)
    key += noise.randbytes(-len(key) % _PART_BYTES)
    parts = [key[at : at + _PART_BYTES] for at in range(0, len(key), _PART_BYTES)]
    array, replies = script.output(len(parts) * _PART_OBJECT_BYTES), []
    for index, part in enumerate(parts):
        masks = [noise.randbytes(_PART_BYTES) for _ in range(shares - 1)]
        stored = script.input(b"".join([reduce(xor, masks, part), *masks]))
        replies.append(script.call("import_key_part", array, index, stored, random))
    return array, replies
