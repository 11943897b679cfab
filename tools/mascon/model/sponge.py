"""The hash functions of SP 800-232 and Ascon v1.2, and the keyed sponges of v1.2."""

from dataclasses import dataclass

from mascon.model.state import ByteOrder, State, to_bits, to_bytes


@dataclass(frozen=True)
class Hash:
    iv: int
    rounds: int
    order: ByteOrder
    extendable: bool


HASHES = {
    "hash256": Hash(0x0000080100CC0002, 12, "little", False),
    "xof128": Hash(0x0000080000CC0003, 12, "little", True),
    "cxof128": Hash(0x0000080000CC0004, 12, "little", True),
    "hash": Hash(0x00400C0000000100, 12, "big", False),
    "hasha": Hash(0x00400C0400000100, 8, "big", False),
    "xof": Hash(0x00400C0000000000, 12, "big", True),
    "xofa": Hash(0x00400C0400000000, 8, "big", True),
}
MACS = {"mac": 0x80808C0000000080, "prf": 0x80808C0000000000, "prfshort": 0x80004C8000000000}


def digest(
    message: bytes,
    algorithm: str = "hash256",
    *,
    output_bits: int = 256,
    message_bits: int | None = None,
    customisation: bytes = b"",
    customisation_bits: int | None = None,
) -> bytes:
    """Return the hash of `message`, or the output of an extendable-output function.

    Args:
        message: The bytes to hash.
        algorithm: "hash256", "xof128" or "cxof128" of SP 800-232, or "hash", "hasha", "xof" or
            "xofa" of Ascon v1.2.
        output_bits: The length of the output.
        message_bits: The length of `message` in bits, if its last byte is partial.
        customisation: The customisation string of "cxof128".
        customisation_bits: Its length in bits, if its last byte is partial.
    """
    function = HASHES[algorithm]
    order = function.order
    state = State(to_bits(function.iv.to_bytes(8, order), order), order)
    state.permute(12)
    if algorithm == "cxof128":
        custom = to_bits(customisation, order, customisation_bits)
        state.absorb(to_bits(len(custom).to_bytes(8, order), order) + custom, 64, 12)
        state.permute(12)
    state.absorb(to_bits(message, order, message_bits), 64, function.rounds)
    state.permute(12)
    return to_bytes(state.squeeze(output_bits, 64, function.rounds), order)


def mac(key: bytes, message: bytes, algorithm: str = "mac", *, output_bytes: int = 16) -> bytes:
    """Return the output of "mac", "prf" or "prfshort" of Ascon v1.2, under a key of 16 bytes."""
    if algorithm == "prfshort":
        if len(message) > 16:
            raise ValueError("PrfShort takes at most 16 bytes")
        iv = MACS[algorithm] | 8 * len(message) << 48
        state = State(to_bits(iv.to_bytes(8, "big") + key + message, "big"), "big")
        state.permute(12)
        state.add(to_bits(key, "big"), -128)
        return to_bytes(state.bits[-128:], "big")[:output_bytes]
    state = State(to_bits(MACS[algorithm].to_bytes(8, "big") + key, "big"), "big")
    state.permute(12)
    state.absorb(to_bits(message, "big"), 256, 12)
    state.add("1", -1)
    state.permute(12)
    return to_bytes(state.squeeze(8 * output_bytes, 128, 12), "big")
