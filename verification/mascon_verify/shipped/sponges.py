"""The modes step by step, on the Python model's state: what each call of the library should
compute and leave in its context, and what it may release on the way."""

from dataclasses import dataclass
from enum import IntEnum

from mascon import model
from mascon.config import BuildConfig
from mascon.model.state import ByteOrder, State, bit_order, to_bits, to_bytes
from mascon_verify.shipped.arguments import WORD_BITS, words_of

STATE_BITS = 320
TAG_BITS = 128
MAC_RATE_IN, MAC_RATE_OUT = 256, 128


@dataclass(frozen=True)
class Permit:
    """The bits of a word that the mode releases, and the value that the model gives them."""

    name: str
    value: int
    bits: int
    is_verdict: bool = False


# That two computations of the same words do not differ.
AGREEMENT = Permit("whether two copies differ", 0, bits=1, is_verdict=True)
_NO_DIFFERENCE = Permit("the difference of two loads of a text", 0, (1 << WORD_BITS) - 1)


def _xor(a: str, b: str) -> str:
    return "".join("0" if x == y else "1" for x, y in zip(a, b, strict=False))


class Sponge:
    """`position` counts the bits taken into the current block. With two `tracks`, the library
    compares them before each release, and then releases from both."""

    def __init__(self, start: bytes, order: ByteOrder, tracks: int) -> None:
        self.tracks = tracks
        self.state = State(to_bits(start, order), order)
        self.order = order
        self.position = 0
        self.permits: list[Permit] = []

    @property
    def words(self) -> list[int]:
        return words_of(to_bytes(self.state.bits, self.order), self.order)

    def permute(self, rounds: int = 12) -> None:
        self.state.permute(rounds)
        self.position = 0

    def release(self, name: str, start: int, length: int, readings: int = 1) -> bytes:
        """These bits of the state become public, a word at a time, and each that many times."""
        permits = []
        chosen = ("0" * start + "1" * length).ljust(STATE_BITS, "0")
        for at, word in zip(range(0, STATE_BITS, WORD_BITS), self.words, strict=True):
            if bits := int(chosen[at : at + WORD_BITS][:: bit_order(self.order)], 2):
                permits += [Permit(name, word & bits, bits)] * readings
        if permits:
            self.compare_tracks()
        self.permits += permits * self.tracks
        return self.read(start, length)

    def compare_tracks(self) -> None:
        if self.tracks > 1:
            self.permits.append(AGREEMENT)

    def read(self, start: int, length: int) -> bytes:
        return to_bytes(self.state.bits[start : start + length], self.order)

    def check(self, start: int, length: int, wrong_bit: int | None) -> bytes:
        """The tag to hand to a comparison, of which only the verdict becomes public."""
        tag = list(self.state.bits[start : start + length])
        if wrong_bit is not None:
            tag[wrong_bit] = "0" if tag[wrong_bit] == "1" else "1"
        verdict = Permit("accept or reject", 0 if wrong_bit is None else 1, bits=1, is_verdict=True)
        # The library compares twice, so that one fault cannot make it accept.
        self.compare_tracks()
        self.permits += [verdict, verdict] * self.tracks
        return to_bytes("".join(tag), self.order)


class Phase(IntEnum):
    """As in leveled/duplex.h."""

    STARTED = 1
    ABSORBING = 2
    ENCRYPTING = 3
    DECRYPTING = 4


class Duplex(Sponge):
    """The authenticated cipher, initialised. A library that `is_hardened` against skips, and has
    one track, reads twice what may serve as key stream in an encryption."""

    def __init__(self, config: BuildConfig, is_hardened: bool, key: bytes, nonce: bytes) -> None:
        self._checks_text = is_hardened and config.redundancy == 1
        self._config = config
        self._cipher = cipher = model.AEADS[config.variant]
        super().__init__(cipher.iv + key + nonce, cipher.order, config.redundancy)
        self._key, self._rate = to_bits(key, cipher.order), 8 * cipher.rate_bytes
        self.phase = Phase.STARTED
        self.permute()
        self.state.add(self._key, -len(self._key))
        if config.data_shares == 1:
            if self._checks_text:
                self.release("the state after initialisation", 0, self._rate)
            self.release("the state after initialisation", 0, STATE_BITS)

    def _enter(self, phase: Phase) -> None:
        if self.phase < Phase.ENCRYPTING <= phase:
            if self.phase == Phase.ABSORBING:
                self.state.add("1", self.position)
                self.permute(self._cipher.rounds)
            self.state.add("1", -1)
        self.phase = phase

    def _reordered(self, bits: str, is_input: bool) -> str:
        """A word of a whole block, between the interleaved data interface and the standard."""
        step = bit_order(self.order)
        if is_input:
            stored = int.from_bytes(to_bytes(bits, self.order), "little")
            return f"{model.deinterleave(stored):064b}"[::step]
        return to_bits(model.interleave(int(bits[::step], 2)).to_bytes(8, "little"), self.order)

    def take(
        self,
        phase: Phase,
        data: bytes,
        length: int | None = None,
        is_shared: bool = False,
        only_checks: bool = False,
    ) -> bytes:
        """Absorb, encrypt or decrypt `data`, or its first `length` bits. Gives the output."""
        bits, output = to_bits(data, self.order, length), ""
        is_masked_text = phase != Phase.ABSORBING and self._config.data_shares > 1
        readings = 2 if self._checks_text and phase == Phase.ENCRYPTING else 1
        released = 0  # bits of key stream that are public already
        if bits or phase != Phase.ABSORBING:
            self._enter(phase)
        while bits:
            # The bits of a partial byte come last, by themselves.
            ahead = min(len(bits) // 8 * 8 or len(bits), self._rate - self.position)
            count = min(ahead, WORD_BITS - self.position % WORD_BITS)
            reorders = self._config.interleaved_data and self.position + len(bits) >= self._rate
            piece, bits = bits[:count], bits[count:]
            if reorders:
                piece = self._reordered(piece, is_input=True)
            result = _xor(piece, self.state.bits[self.position :])
            if is_masked_text and not (is_shared or only_checks or released):
                self.release("key stream", self.position, ahead, readings)
                released = ahead
            released = max(released - count, 0)
            self.state.add(result if phase == Phase.DECRYPTING else piece, self.position)
            if is_shared and phase == Phase.ENCRYPTING:
                if self._checks_text:
                    self.permits.append(_NO_DIFFERENCE)
                self.release("ciphertext", self.position, count)
            elif is_shared:
                self.compare_tracks()
            output += self._reordered(result, is_input=False) if reorders else result
            self.position += count
            if self.position == self._rate:
                self.permute(self._cipher.rounds)
        return to_bytes(output, self.order)

    def finalise(self, phase: Phase) -> int:
        """Gives the position of the tag in the state."""
        self._enter(phase)
        self.state.add("1", self.position)
        self.state.add(self._key, self._rate)
        self.permute()
        self.state.add(self._key[-TAG_BITS:], -TAG_BITS)
        return STATE_BITS - TAG_BITS


class MacPhase(IntEnum):
    """As in leveled/sponge.h."""

    MAC = 1
    PRF = 2
    SQUEEZING = 3


class KeyedSponge(Sponge):
    """Mac or Prf, initialised."""

    def __init__(self, phase: MacPhase, key: bytes, tracks: int) -> None:
        super().__init__(model.MACS[phase.name.lower()].to_bytes(8, "big") + key, "big", tracks)
        self.phase = phase
        self.permute()

    def absorb(self, message: bytes) -> None:
        for byte in message:
            self.state.add(f"{byte:08b}", self.position)
            self.position += 8
            if self.position == MAC_RATE_IN:
                self.permute()

    def finalise(self) -> None:
        if self.phase != MacPhase.SQUEEZING:
            self.state.add("1", self.position)
            self.state.add("1", -1)
            self.permute()
        self.phase = MacPhase.SQUEEZING

    def squeeze(self, size: int) -> bytes:
        self.finalise()
        output = b""
        while len(output) < size:
            if self.position == MAC_RATE_OUT:
                self.permute()
            count = min(8 * (size - len(output)), MAC_RATE_OUT - self.position)
            output += self.release("output", self.position, count)
            self.position += count
        return output


def prf_short(key: bytes, message: bytes, tracks: int) -> Sponge:
    """With the output in its last bits."""
    iv = model.MACS["prfshort"] | 8 * len(message) << 48
    sponge = Sponge(iv.to_bytes(8, "big") + key + message, "big", tracks)
    sponge.permute()
    sponge.state.add(to_bits(key, "big"), -TAG_BITS)
    return sponge
