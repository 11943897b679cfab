"""Ascon in plain Python, written from the specifications: the oracle for every other part."""

from mascon.model.aead import AEADS, decrypt, encrypt
from mascon.model.generator import MaskGenerator
from mascon.model.permutation import permute
from mascon.model.shares import Layout, deinterleave, interleave
from mascon.model.sponge import HASHES, MACS, digest, mac
from mascon.model.stream import open_stream, seal_stream

__all__ = [
    "AEADS",
    "HASHES",
    "MACS",
    "Layout",
    "MaskGenerator",
    "decrypt",
    "deinterleave",
    "digest",
    "encrypt",
    "interleave",
    "mac",
    "open_stream",
    "permute",
    "seal_stream",
]
