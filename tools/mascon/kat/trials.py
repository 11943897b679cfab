"""The calls that put one vector to the library, and what their replies mean."""

from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random

from mascon.config import BuildConfig
from mascon.harness import Pointer, Replies, Script, Status
from mascon.harness.suite import import_long_key
from mascon.kat import suite
from mascon.kat.vectors import TAG_BYTES, Bits, Vector
from mascon.model import AEADS, MACS
from mascon.model.suite import DIGEST_BYTES, ISAPS, KMACS, NUMBERS

# The constants of mascon/hash.h.
HASH_NUMBERS = {"hash256": 1, "xof128": 2, "hash": 3, "hasha": 4, "xof": 5, "xofa": 6}


def _lead(string: Bits) -> int:
    """Whole blocks to pass as bytes first, so that a 16-bit size_t can count the other bits."""
    return (string.length - 1) // 128 * 16 if string.length >> 16 else 0


@dataclass(frozen=True)
class TrialOutcome:
    """`output` is what the library computed, tag last. `fault` is what else went wrong."""

    output: bytes
    fault: str | None


class VectorTrial:
    """`seed` varies the masks and the alignment of the buffers from one vector to the next."""

    def __init__(self, vector: Vector, config: BuildConfig, seed: int) -> None:
        self.vector = vector
        self.script = Script()
        self._config = config
        self._seed = seed
        self._statuses: list[tuple[int, str, Status]] = []
        self._contents: list[tuple[int, bytes, str]] = []
        self._outputs: list[int] = []
        if vector.algorithm in AEADS:
            self._try_cipher()
        elif vector.algorithm in MACS:
            self._try_keyed_sponge()
        elif vector.algorithm in suite.CIPHERS:
            self._try_suite_cipher()
        elif vector.algorithm in suite.ALGORITHMS:
            self._try_suite_mac()
        else:
            self._try_hash()

    def outcome(self, replies: Replies) -> TrialOutcome:
        faults = [
            f"mascon_{function} returned {replies.status(reply)}, not {wanted.value}"
            for reply, function, wanted in self._statuses
            if replies.status(reply) != wanted
        ]
        faults += [fault for reply, wanted, fault in self._contents if replies[reply] != wanted]
        return TrialOutcome(
            b"".join(replies[reply] for reply in self._outputs), next(iter(faults), None)
        )

    def _call(self, function: str, *arguments: Pointer | int, wanted: Status = Status.OK) -> None:
        self._statuses.append((self.script.call(function, *arguments), function, wanted))

    def _pass_bits(self, function: str, context: Pointer, string: Bits, *buffers: Pointer) -> None:
        if lead := _lead(string):
            self._call(function, context, *buffers, lead)
        rest = (buffer + lead for buffer in buffers)
        self._call(f"{function}_bits", context, *rest, string.length - 8 * lead)

    def _input(self, data: bytes) -> Pointer:
        return self.script.input(data, self._seed % 8)

    def _room_for(self, string: Bits) -> Pointer:
        return self.script.output(len(string.data), self._seed // 8 % 8)

    def _key(self, kind: str, value: bytes, random: Pointer) -> Pointer:
        key = self.script.object(kind)
        if self._seed % 2:
            self._call(f"{kind}_from_bytes", key, self._input(value), random)
            return key
        seeded = Random(self._seed)
        masks = [seeded.getrandbits(8 * len(value)) for _ in range(self._config.shares - 1)]
        shares = [reduce(xor, masks, int.from_bytes(value)), *masks]
        stored = b"".join(share.to_bytes(len(value)) for share in shares)
        self._call(f"{kind}_import", key, self._input(stored), random)
        return key

    def _convert(self, direction: str, buffer: Pointer, string: Bits) -> Pointer:
        if self._config.interleaved_data:
            self._call(f"{direction}_data", buffer, string.length // 8)
        return buffer

    def _data(self, string: Bits) -> Pointer:
        return self._convert("interleave", self._input(string.data), string)

    def _read_data(self, buffer: Pointer, string: Bits) -> int:
        return self.script.read(self._convert("deinterleave", buffer, string))

    def _try_cipher(self) -> None:
        vector, text = self.vector, self.vector.output
        random = self.script.random(self._seed)
        key = self._key("key", vector.key, random)
        if vector.tag.length != 8 * TAG_BYTES:
            self._call("key_set_tag_bits", key, vector.tag.length)
        if vector.nonce_key is not None:
            self._call("key_mask_nonces", key, self._key("key", vector.nonce_key, random))
        ad, setting = self._data(vector.extra), (self._input(vector.nonce), key, random)
        at_once = text.is_whole and vector.extra.is_whole

        def run(direction: str, out: Pointer, tag: Pointer, given: Pointer, wanted: Status) -> None:
            if at_once:
                data = given, len(text.data), ad, len(vector.extra.data)
                self._call(f"aead_{direction}", out, tag, *data, *setting, wanted=wanted)
                return
            context = self.script.object("aead_context")
            self._call("aead_start", context, *setting)
            self._pass_bits("aead_absorb", context, vector.extra, ad)
            self._pass_bits(f"aead_{direction}_update", context, text, out, given)
            self._call(f"aead_{direction}_finish", context, tag, wanted=wanted)

        plaintext = self._room_for(text)
        if vector.forged:
            run("decrypt", plaintext, self._input(vector.tag.data), self._data(text), Status.TAG)
            if at_once:
                fault = "a refused message left its plaintext behind"
                self._contents.append((self.script.read(plaintext), bytes(len(text.data)), fault))
            return
        ciphertext, tag = self._room_for(text), self._room_for(vector.tag)
        run("encrypt", ciphertext, tag, self._data(vector.message), Status.OK)
        run("decrypt", plaintext, tag, ciphertext, Status.OK)
        self._outputs = [self._read_data(ciphertext, text), self.script.read(tag)]
        fault = "decryption did not give the plaintext back"
        self._contents.append((self._read_data(plaintext, text), vector.message.clean, fault))

    def _try_hash(self) -> None:
        vector, context = self.vector, self.script.object("hash_context")
        output = self._room_for(vector.output)
        if vector.algorithm == "cxof128":
            self._call(
                "cxof_start_bits", context, self._input(vector.extra.data), vector.extra.length
            )
        else:
            self._call("hash_start", context, HASH_NUMBERS[vector.algorithm])
        message = self._input(vector.message.data)
        self._pass_bits("hash_update", context, vector.message, message)
        if lead := _lead(vector.output):
            self._call("hash_squeeze", context, output, lead)
        self._call("hash_finish_bits", context, output + lead, vector.output.length - 8 * lead)
        self._outputs = [self.script.read(output)]

    def _try_keyed_sponge(self) -> None:
        vector, random = self.vector, self.script.random(self._seed)
        key = self._key("mac_key", vector.key, random)
        given = self._input(vector.message.data), len(vector.message.data), key, random
        size = TAG_BYTES if vector.algorithm == "mac" else len(vector.output.data)
        output = self._room_for(Bits.of(bytes(size)))
        if vector.algorithm == "mac":
            self._call("mac", output, *given)
            self._call("mac_verify", output, *given)
        else:
            self._call("prf" if vector.algorithm == "prf" else "prf_short", output, size, *given)
        self._outputs = [self.script.read(output)]

    def _long_key(self) -> tuple[Pointer, Pointer]:
        """And the generator."""
        random, shares = self.script.random(self._seed), self._config.shares
        key, replies = import_long_key(self.script, self.vector.key, shares, random, self._seed)
        self._statuses += [(reply, "mac_key_import", Status.OK) for reply in replies]
        return key, random

    def _try_suite_cipher(self) -> None:
        vector, length = self.vector, len(self.vector.message.data)
        mode = "isap" if vector.algorithm in ISAPS else "siv"
        key = [self._input(vector.key)] if mode == "isap" else [*self._long_key()]
        ad = self._input(vector.extra.data), len(vector.extra.data)
        rest: list[Pointer | int] = [length, *ad, self._input(vector.nonce), *key]
        rest.append(NUMBERS[vector.algorithm])
        ciphertext, tag = self._room_for(vector.output), self._room_for(vector.tag)
        plaintext = self._room_for(vector.message)
        self._call(f"{mode}_encrypt", ciphertext, tag, self._input(vector.message.data), *rest)
        self._call(f"{mode}_decrypt", plaintext, tag, ciphertext, *rest)
        self._outputs = [self.script.read(ciphertext), self.script.read(tag)]
        fault = "decryption did not give the plaintext back"
        self._contents.append((self.script.read(plaintext), vector.message.data, fault))

    def _try_suite_mac(self) -> None:
        vector, (key, random) = self.vector, self._long_key()
        output, size = self._room_for(vector.output), len(vector.output.data)
        message = self._input(vector.message.data), len(vector.message.data)
        rest = key, len(vector.key), random, NUMBERS[vector.algorithm]
        if vector.algorithm in KMACS:
            custom = self._input(vector.extra.data), len(vector.extra.data)
            self._call("kmac", output, size, *message, *custom, *rest)
            if size == DIGEST_BYTES:
                self._call("kmac_verify", output, *message, *custom, *rest)
        else:
            self._call("hmac", output, *message, *rest)
            self._call("hmac_verify", output, *message, *rest)
        self._outputs = [self.script.read(output)]
