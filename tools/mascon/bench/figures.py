"""The figures of one program that has the eBACS entry points."""

import random
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mascon import model
from mascon.bench.cycles import CostKind
from mascon.bench.meter import Count, Meter
from mascon.binary.elf import Elf
from mascon.emulator import U64
from mascon.errors import MasconError

MESSAGE_LENGTHS = (1, 8, 16, 32, 64, 1536)
ENCRYPT, DECRYPT = "crypto_aead_encrypt", "crypto_aead_decrypt"

# The functions that take inputs already in shares: GMU's interface and this library's.
_SHARED_ENCRYPT = ("crypto_aead_encrypt_shared", "mascon_aead_encrypt")
_SHARED_DECRYPT = ("crypto_aead_decrypt_shared", "mascon_aead_decrypt")
# Most shares first: this library's names, then ascon-c's.
REFRESHED = tuple(f"mascon_draw_and_permute_{shares}" for shares in (4, 3, 2))
_PERMUTATIONS = (
    *REFRESHED,
    *(f"mascon_permute_{shares}" for shares in (4, 3, 2)),
    "mascon_plain_permute",
    *(f"P{shares}" for shares in (4, 3, 2, 1)),
)
_NOT_IN_FLASH = ("randombytes", "malloc", "free")
_FEW_ROUNDS, _MANY_ROUNDS = 4, 8
_SHORT, _LONG = 64, 128
_SPARE_BYTES = 64
_STATE_BYTES = 512


@dataclass(frozen=True)
class RoundCost:
    instructions: float
    cycles: float
    alu_cycles: float
    """What is left without loads, stores and branches."""
    random_bytes: float


@dataclass(frozen=True)
class Figures:
    target: str
    cycle_model: str
    variant: str | None
    """The cipher that the program was seen to compute, if it is one of Ascon's."""
    permutation: str | None
    round_instructions: float | None
    round_cycles: float | None
    round_alu_cycles: float | None
    cycles_per_byte: float
    encrypt16_cycles: int
    encrypt16_instructions: int
    decrypt16_cycles: int | None
    encrypt_cycles: dict[int, int]
    """By message length, with no associated data."""
    flash_bytes: int
    stack_bytes: int
    random_bytes: int
    encrypt16_profile: dict[str, int]
    """Cycles by function, most first."""
    per_byte_profile: dict[str, float]
    cycle_note: str | None = None
    """Where `cycle_model` does not fit the target."""
    round_random_bytes: float | None = None
    decrypt_random_bytes: int | None = None
    decrypt16_profile: dict[str, int] | None = None


class _Cipher:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        seeded = random.Random(0)
        self._key, self._nonce = seeded.randbytes(32), seeded.randbytes(32)

    def encrypt(self, message: bytes) -> tuple[bytes, Count]:
        return self._run(ENCRYPT, message, _SHARED_ENCRYPT)

    def decrypt(self, ciphertext: bytes) -> tuple[bytes, Count]:
        return self._run(DECRYPT, ciphertext, _SHARED_DECRYPT)

    def identify(self, message: bytes, ciphertext: bytes) -> str | None:
        for variant, key_bytes in (("aead128", 16), ("128", 16), ("128a", 16), ("80pq", 20)):
            expected = model.encrypt(self._key[:key_bytes], self._nonce[:16], b"", message, variant)
            if b"".join(expected) == ciphertext:
                return variant
        return None

    def _run(self, function: str, data: bytes, within: Iterable[str]) -> tuple[bytes, Count]:
        machine = self._meter.machine
        machine.free_all()
        output, output_length = machine.allocate(len(data) + _SPARE_BYTES), machine.allocate(8)
        given, associated = (machine.allocate(data), U64(len(data))), (machine.allocate(0), U64(0))
        middle = (*given, *associated, 0) if function == ENCRYPT else (0, *given, *associated)
        secrets = machine.allocate(self._nonce), machine.allocate(self._key)
        status, count = self._meter.call(
            function, output, output_length, *middle, *secrets, within=within
        )
        length = int.from_bytes(machine.read(output_length, 8), "little")
        if status or length > len(data) + _SPARE_BYTES:
            raise MasconError(f"{function} of {machine.elf.path.name} failed on {len(data)} bytes")
        return machine.read(output, length), count


def measure_round(meter: Meter, permutation: str) -> RoundCost:
    """`permutation(state, rounds)` at two round counts, and the difference. A round that refreshes
    includes calling the generator, which itself costs nothing."""
    state, scratch, tally = (meter.machine.allocate(_STATE_BYTES) for _ in range(3))
    draws: list[int] = []
    if permutation in REFRESHED:
        generator = meter.machine.host_function(lambda _context, _to, size: draws.append(size), 3)
        meter.machine.write(scratch, struct.pack("<II", generator, 0))
    few = meter.call(permutation, state, _FEW_ROUNDS, scratch, tally)[1]
    few_bytes = sum(draws)
    draws.clear()
    many = meter.call(permutation, state, _MANY_ROUNDS, scratch, tally)[1]
    rounds = _MANY_ROUNDS - _FEW_ROUNDS
    # Some permutations take the number of the first round, and so run backwards.
    return RoundCost(
        abs(many.instructions - few.instructions) / rounds,
        abs(many.cycles - few.cycles) / rounds,
        abs(many.cycles_by_kind[CostKind.ALU] - few.cycles_by_kind[CostKind.ALU]) / rounds,
        (sum(draws) - few_bytes) / rounds,
    )


def flash_bytes(elf: Elf) -> int:
    left_out = sum(elf.symbols[name].size for name in _NOT_IN_FLASH if name in elf.symbols)
    return sum(segment.stored for segment in elf.segments) - left_out


def _message(length: int) -> bytes:
    return random.Random(length).randbytes(length)


def _open(path: Path, target: str | None) -> Elf:
    """Code may be measured on another core than it was built for, if that core runs it."""
    try:
        return Elf(path)
    except MasconError:
        return Elf(path, target)


def measure_elf(
    path: Path,
    target: str | None = None,
    permutation: str | None = None,
    lengths: Iterable[int] = MESSAGE_LENGTHS,
) -> Figures:
    """`permutation` names the function whose round is measured, if it has none of the usual names.
    Without one there are no figures for a round."""
    elf = _open(path, target)
    elf.symbol(ENCRYPT)
    meter = Meter(elf, target)
    permutation = permutation or next((name for name in _PERMUTATIONS if name in elf.symbols), None)
    one_round = measure_round(meter, permutation) if permutation else None

    cipher, lengths = _Cipher(meter), tuple(lengths)
    runs = {n: cipher.encrypt(_message(n)) for n in sorted({16, _SHORT, _LONG, *lengths})}
    counts = {length: count for length, (_, count) in runs.items()}
    decryption = None
    if DECRYPT in elf.symbols:
        decrypted, decryption = cipher.decrypt(runs[16][0])
        if decrypted != _message(16):
            raise MasconError(f"{path.name} does not decrypt what it encrypts")
    slope = counts[_LONG].cycles_by_function - counts[_SHORT].cycles_by_function
    return Figures(
        target=meter.machine.target,
        cycle_model=meter.model.name,
        variant=cipher.identify(_message(_LONG), runs[_LONG][0]),
        permutation=permutation,
        round_instructions=one_round.instructions if one_round else None,
        round_cycles=one_round.cycles if one_round else None,
        round_alu_cycles=one_round.alu_cycles if one_round else None,
        cycles_per_byte=(counts[_LONG].cycles - counts[_SHORT].cycles) / (_LONG - _SHORT),
        encrypt16_cycles=counts[16].cycles,
        encrypt16_instructions=counts[16].instructions,
        decrypt16_cycles=decryption.cycles if decryption else None,
        encrypt_cycles={length: counts[length].cycles for length in lengths},
        flash_bytes=flash_bytes(elf),
        stack_bytes=max(count.stack_bytes for count in (*counts.values(), decryption or Count())),
        random_bytes=counts[16].random_bytes,
        encrypt16_profile=dict(counts[16].cycles_by_function.most_common()),
        per_byte_profile={name: cycles / (_LONG - _SHORT) for name, cycles in slope.most_common()},
        cycle_note=meter.target.cycle_note,
        round_random_bytes=one_round.random_bytes if one_round else None,
        decrypt_random_bytes=decryption.random_bytes if decryption else None,
        decrypt16_profile=dict(decryption.cycles_by_function.most_common()) if decryption else None,
    )
