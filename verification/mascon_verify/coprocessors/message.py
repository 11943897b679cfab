"""The stimulus of a whole message on a threshold core, with what the core may release.

The message is first rehearsed on numbers. That gives the bus's timing, and shows by their values
that the words which the core unmasks are those that the mode makes public.
"""

from dataclasses import dataclass
from random import Random

from mascon import model
from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import Coprocessor
from mascon_verify.coprocessors.registers import Command, CoreRegister, CoreStatus, phase_addresses
from mascon_verify.coprocessors.scenario import BusMaster, Labelled, public_words, stimulus_text
from mascon_verify.netlist.circuit import Netlist

VARIANTS = {"aead128": 0, "128": Command.ASCON_128}
_WORD_BITS = 32


@dataclass(frozen=True)
class Message:
    """The lengths are in bytes."""

    variant: str
    decrypts: bool
    ad_length: int
    text_length: int

    def __str__(self) -> str:
        return (
            f"{'decryption' if self.decrypts else 'encryption'}: "
            f"{self.ad_length} bytes of associated data, {self.text_length} of text"
        )


def messages_of(variant: str) -> tuple[Message, Message]:
    """Between them they take every step of the core's sequence."""
    if variant not in VARIANTS:
        raise MasconError(f"the cores compute the variants {' and '.join(VARIANTS)}, not {variant}")
    over_a_block = model.AEADS[variant].rate_bytes + 3
    return (
        Message(variant, False, over_a_block, over_a_block),
        Message(variant, True, 0, over_a_block),
    )


class _Example:
    """Seeded data for a message, and what the Python model makes of it."""

    def __init__(self, message: Message) -> None:
        self._variant, self._cipher = message.variant, model.AEADS[message.variant]
        sizes = 16, 16, message.ad_length, message.text_length, 16
        drawn = map(Random(str(message)).randbytes, sizes)
        self.key, self.nonce, self.ad, self.plaintext, self.wrong_tag = drawn
        self.ciphertext, self.tag = self._encrypt(self.plaintext)

    def _encrypt(self, text: bytes) -> tuple[bytes, bytes]:
        return model.encrypt(self.key, self.nonce, self.ad, text, self._variant)

    def _rows(self, data: bytes) -> list[int]:
        starts = range(0, len(data) - 7, 8)
        return [int.from_bytes(data[at : at + 8], self._cipher.order) for at in starts]

    def releasable(self, given_tag: bytes | None) -> set[int]:
        """The rate while there is text, and then the tag of an encryption. A decryption may show
        only the image of the tags' difference under one more permutation. All in half rows."""
        rate, rows = self._cipher.rate_bytes, self._rows(self.ciphertext)
        for start in range(0, len(self.plaintext) + 1, rate):
            rows += self._rows(self._encrypt(self.plaintext[:start] + bytes(rate))[0][start:])
        if given_tag is None:
            rows += self._rows(self.tag)
        else:
            difference = bytes(a ^ b for a, b in zip(self.tag, given_tag, strict=True))
            rows += model.permute([0, 0, 0, *self._rows(difference)])[3:]
        return {half for row in rows for half in divmod(row, 1 << _WORD_BITS)}


class _ReleasingMaster(BusMaster):
    """Releases what passes the core's one gate at which shares meet, and notes its value."""

    def __init__(self, netlist: Netlist, core: Coprocessor) -> None:
        super().__init__(netlist, core)
        self._width = width = len(netlist.wires_of("lane")) // core.shares
        lanes = (f"lane[{(share + 1) * width - 1}:{share * width}]" for share in range(core.shares))
        self._release = f"release {' '.join(lanes)}"
        self.unmasked = ""

    def tick(self, output: str, **ports: int | Labelled) -> int:
        if self.design.get("u_mode.reveal_q"):
            self.lines.append(self._release)
            lane = self.design.bits("lane")
            self.unmasked += "".join(
                str(sum(lane[bit :: self._width]) % 2) for bit in range(self._width)
            )
        return super().tick(output, **ports)

    def unmasked_words(self) -> set[int]:
        starts = range(0, len(self.unmasked), _WORD_BITS)
        return {int(self.unmasked[at : at + _WORD_BITS][::-1], 2) for at in starts}

    def exchange(self, addresses: list[int], data: bytes) -> bytes:
        """Write the words, and read the result of each."""
        results = b""
        for address, word in zip(addresses, public_words(data, len(addresses)), strict=True):
            self.write(address, word)
            results += self.read(CoreRegister.RESULT).to_bytes(4, "little")
        return results[: len(data)]


def _rehearse(
    netlist: Netlist, core: Coprocessor, message: Message, example: _Example, tag: bytes | None
) -> list[str]:
    """The lines of the stimulus. `tag` is the one that a decryption is given."""
    master = _ReleasingMaster(netlist, core)
    command = (Command.DECRYPT if message.decrypts else Command.ENCRYPT) | VARIANTS[message.variant]
    master.load_key(example.key)
    master.start(command, example.nonce)
    ad = phase_addresses(CoreRegister.AD, CoreRegister.AD_LAST, message.ad_length)
    text = phase_addresses(CoreRegister.TEXT, CoreRegister.TEXT_LAST, message.text_length)
    master.exchange(ad, example.ad)
    output = master.exchange(text, example.ciphertext if message.decrypts else example.plaintext)
    made_tag = master.exchange([CoreRegister.TAG] * 4, tag or bytes(16))
    accepted = bool(master.read(CoreRegister.STATUS) & CoreStatus.ACCEPTED)
    # The next message begins on what this one has left. That also keeps the key's shares live at
    # every cut, so that a glitch from the key register is judged in the frame of its own cycle.
    master.start(command, example.nonce)
    if not master.unmasked_words() <= example.releasable(tag):
        raise MasconError("the core unmasks a word that the mode does not release")
    if message.decrypts:
        is_right = (output, accepted) == (example.plaintext, tag == example.tag)
    else:
        is_right = (output, made_tag) == (example.ciphertext, example.tag)
    if not is_right:
        raise MasconError("the core's result is not the model's")
    return master.lines


def message_stimulus(netlist: Netlist, core: Coprocessor, message: Message) -> str:
    """From reset to the next message's nonce. The data and a given tag are any public values, so
    one stimulus stands for a right tag and for every wrong one."""
    example = _Example(message)
    tags = (example.wrong_tag, example.tag) if message.decrypts else (None,)
    lines, *others = (_rehearse(netlist, core, message, example, tag) for tag in tags)
    if any(other != lines for other in others):
        raise MasconError("the core's timing depends on whether the tag is right")
    return stimulus_text(core.shares, lines)
