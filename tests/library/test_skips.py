"""No single skipped instruction makes a check accept a wrong tag."""

import re
import shutil
import struct
from pathlib import Path
from random import Random

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.harness import Status
from mascon.model.shares import Layout
from mascon.paths import source_root
from support.library_session import name_of
from support.library_skips import PAGE, Campaign

TARGETS = ("cortex-m0", "cortex-m4", "rv32imc")
KEY, NONCE, TEXT, AD = (Random(seed).randbytes(size) for seed, size in enumerate((16, 16, 19, 3)))
SETUP = ("key_from_bytes", "mac_key_from_bytes", "key_set_tag_bits", "aead_start", "mac_start")
SEALING = ("aead_encrypt", "mac")
MAC_CHECKS = ("mac_verify", "mac_finish_verify", "prf_short_verify")
AEAD_CHECKS = ("aead_decrypt", "aead_decrypt_finish", "aead_verify", "key_unwrap", "mac_key_unwrap")
CHECKS = (*AEAD_CHECKS, *MAC_CHECKS)
ROUNDS = ("permute", "plain_rounds")


def program(config, sources=()):
    names = [*SETUP, *SEALING, *CHECKS, *["aead_decrypt_shared"] * (config.data_shares > 1)]
    sources = [Path(__file__).with_name("xorshift.c"), *sources]
    keep = [f"mascon_{name}" for name in names]
    return Elf(link_program(config, sources, entry="xorshift_fill", keep=keep))


class Check:
    """One of the library's checks, ready to be given any tag."""

    def __init__(self, elf, config, name, tag_bits=128, secret=KEY, seed=b"seed"):
        self._name, self._layout, self.campaign = name, Layout.of(config), Campaign(elf)
        put = self.campaign.machine.allocate
        fill = elf.symbol("xorshift_fill").address | (elf.isa != "rv32")
        random = put(struct.pack("<II", fill, put(seed)))
        key, context, self._tag, out, nonce = put(128), put(256), put(16), put(128), put(NONCE)
        length = 0 if "finish" in name else 16 if "unwrap" in name or "short" in name else len(TEXT)
        text, ad = TEXT[:length], AD[:length]
        if name in MAC_CHECKS:
            self._call("mac_key_from_bytes", key, put(secret), random)
            kind = "prfshort" if "short" in name else "mac"
            self.right, self.keyless = (model.mac(k, text, kind) for k in (secret, bytes(16)))
            self._start = "mac_start", context, key, random
            self._seal = "mac", put(16), put(text), length, key, random
            self._arguments = self._tag, put(text), length, key, random
        else:
            self._call("key_from_bytes", key, put(secret), random)
            self._call("key_set_tag_bits", key, tag_bits)
            sealed, self.right = model.encrypt(secret, NONCE, ad, text, tag_bits=tag_bits)
            self._start = "aead_start", context, nonce, key, random
            self._seal = (
                "aead_encrypt",
                put(32),
                put(16),
                put(text),
                length,
                0,
                0,
                nonce,
                key,
                random,
            )
            if name.endswith("shared"):
                out = put(b"".join(struct.pack("<I", put(32)) for _ in range(config.data_shares)))
            self._arguments = (
                *[out] * (name != "aead_verify"),
                *(self._tag, put(sealed), *[length] * ("unwrap" not in name)),
                *(put(ad), len(ad), nonce, key, random),
            )
        if "finish" in name:
            self._arguments = context, self._tag
        self._memory = self.campaign.machine.read(self.campaign.machine.heap.start, PAGE)
        self._registers = self.campaign.machine.cpu.context_save()

    def _call(self, function, *arguments):
        assert self.campaign.machine.call_signed(f"mascon_{function}", *arguments) == Status.OK

    def _give(self, tag):
        self.campaign.machine.write(self._tag, tag)
        if "finish" in self._name:
            self._call(*self._start)
        return self._arguments

    def record(self, tag, leave_out=()):
        # A run with a skip may have crashed, and left the caller's registers in any state.
        self.campaign.machine.cpu.context_restore(self._registers)
        self.campaign.machine.write(self.campaign.machine.heap.start, self._memory)
        # Earlier calls, for what they leave on the stack and in the registers.
        self._call(self._name, *self._give(self.right))
        if any(tag):
            self._call(*self._seal)
        return self.campaign.record(f"mascon_{self._name}", self._give(tag), leave_out)

    def accepting(self, tag, leave_out=(), last=None):
        assert self.record(tag, leave_out) == Status.TAG
        return [f"{self._name}, {tag.hex()}: {place}" for place in self.campaign.accepting(last)]

    def flipped(self, difference):
        value = int.from_bytes(self.right, "little") ^ difference
        return value.to_bytes(len(self.right), "little")

    def forgeries(self, differences, leave_out=ROUNDS):
        """A tag of zeros; a Mac's tag under a key of zeros; and tags that are nearly right, which
        are tried only outside the rounds, since a skip in those changes the whole tag."""
        found = self.accepting(bytes(len(self.right)), leave_out)
        if self._name in MAC_CHECKS:
            found += self.accepting(self.keyless, ROUNDS)
        for difference in differences:
            found += self.accepting(self.flipped(difference), ROUNDS)
        return found

    def expected_tags(self, leave_out):
        """For each skip, the tag that the check then takes for the right one."""
        assert self.record(self.flipped(1), leave_out) == Status.TAG
        order = "big" if self._name in MAC_CHECKS else "little"
        return {
            index: b"".join(word.to_bytes(8, order) for word in self._layout.unpack(shares))
            for index, shares in self.campaign.arguments_at("mascon_differs_2", 32).items()
        }

    def accepted(self, tags, leave_out):
        assert self.record(self.flipped(1), leave_out) == Status.TAG
        return [
            self.campaign.elf.describe(self.campaign.steps[index].address)
            for index, tag in tags.items()
            if self.campaign.accepts_with(index, self._tag, tag)
        ]


def rehearsed_forgeries(elf, config, name, leave_out=()):
    """The forger makes each skip on a device with another key and other masks, and offers the tag
    that it expects. That finds the skips after which the tag depends on neither."""
    tags = Check(elf, config, name, secret=NONCE, seed=b"else").expected_tags(leave_out)
    return Check(elf, config, name).accepted(tags, leave_out)


@pytest.mark.parametrize("target", TARGETS)
def test_no_skip_anywhere_in_a_decryption_accepts_a_forgery(target):
    config = BuildConfig(target, 2, 1)
    assert Check(program(config), config, "aead_decrypt").forgeries([1 << 77], leave_out=()) == []


@pytest.mark.parametrize("name", ["aead_decrypt_finish", "mac_verify"])
def test_no_skip_around_the_rounds_of_other_checks_does(name):
    config = BuildConfig("cortex-m4", 2, 1)
    assert Check(program(config), config, name).forgeries([1]) == []


@pytest.mark.parametrize("target", TARGETS)
def test_a_twin_that_compares_once_accepts_forgeries(target, tmp_path):
    twin = Path(shutil.copytree(source_root() / "leveled", tmp_path / "twin"))
    second = "compare(context, tag, masks + TAG_MASKS)"
    text = (twin / "tag.h").read_text()
    assert second in text
    (twin / "tag.h").write_text(text.replace(second, "MASCON_OK"))
    config = BuildConfig(target, 2, 1)
    check = Check(program(config, [twin / "aead.c"]), config, "aead_decrypt")
    assert check.accepting(check.flipped(1 << 77), ROUNDS, last=600)


@pytest.mark.parametrize(
    ("target", "name", "file", "defence", "without"),
    [
        ("rv32imc", "aead_decrypt_finish", "tag.h", "    clear_stack();", ""),
        ("cortex-m0", "aead_decrypt", "aead.c", "(bits < MIN_TAG_BITS)", "0"),
    ],
)
def test_a_twin_without_another_defence_does(target, name, file, defence, without, tmp_path):
    twin = Path(shutil.copytree(source_root() / "leveled", tmp_path / "twin"))
    text = (twin / file).read_text()
    assert defence in text
    (twin / file).write_text(text.replace(defence, without))
    config = BuildConfig(target, 2, 1)
    assert Check(program(config, [twin / "aead.c"]), config, name).forgeries([1])


@pytest.mark.parametrize("name", ["aead_decrypt_finish", "mac_finish_verify"])
def test_a_tag_rehearsed_under_the_same_key_is_accepted(name):
    config = BuildConfig("cortex-m4", 2, 1)
    check = Check(program(config), config, name)
    tags = check.expected_tags(ROUNDS)
    assert check.right in tags.values()
    assert len(check.accepted(tags, ROUNDS)) > len(tags) / 4


def test_no_skip_makes_a_mac_independent_of_its_key():
    config = BuildConfig("cortex-m4", 2, 1)
    assert rehearsed_forgeries(program(config), config, "mac_verify") == []


def test_a_twin_that_saves_the_pointer_to_its_state_once_loses_the_key(tmp_path):
    text = (source_root() / "masked-asm/armv7m/shares2.S").read_text()
    twin = tmp_path / "shares2.S"
    twin.write_text(re.sub(r".*against a skip.*\n", "", text))
    config = BuildConfig("cortex-m4", 2, 1)
    found = rehearsed_forgeries(program(config, [twin]), config, "mac_verify")
    assert any("permute_2" in place for place in found)


def test_a_snapshot_resumes_as_the_call_went_on():
    config = BuildConfig("cortex-m4", 2, 1)
    check = Check(program(config), config, "aead_decrypt")
    assert check.record(check.right, ROUNDS) == Status.OK
    assert len(check.campaign.accepting(skip=False)) == len(check.campaign.steps) > 1000


@pytest.mark.slow
@pytest.mark.parametrize("name", [*CHECKS, "aead_decrypt_shared"])
@pytest.mark.parametrize("target", TARGETS)
def test_no_skip_anywhere_in_any_check_accepts_a_forgery(target, name):
    config = BuildConfig(target, 2, 2 if name.endswith("shared") else 1)
    assert Check(program(config), config, name).forgeries([1, 1 << 127], leave_out=()) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", CHECKS)
@pytest.mark.parametrize("target", TARGETS)
def test_no_skip_makes_any_tag_independent_of_its_key(target, name):
    config = BuildConfig(target, 2, 1)
    assert rehearsed_forgeries(program(config), config, name) == []


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_no_skip_in_the_comparison_accepts_a_wrong_bit_or_word(target):
    config = BuildConfig(target, 2, 1)
    check = Check(program(config), config, "aead_decrypt_finish")
    differences = [1 << bit for bit in range(128)] + [0xFFFFFFFF << at for at in (0, 32, 64, 96)]
    assert [p for d in differences for p in check.accepting(check.flipped(d), ROUNDS)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "config",
    [
        BuildConfig(target, *shares, compiler=compiler, optimise=optimise)
        for target in TARGETS
        for shares, compiler, optimise in [
            ((1, 1), "gcc", "2"),
            ((2, 1), "gcc", "s"),
            ((2, 2), "clang", "2"),
        ]
    ],
    ids=lambda config: f"{name_of(config)}_{config.compiler}_O{config.optimise}",
)
def test_no_skip_around_the_rounds_does_in_other_builds(config):
    elf = program(config)
    found = Check(elf, config, "aead_decrypt", tag_bits=75).forgeries([1 << 74])
    for name in ("aead_decrypt_finish", "mac_verify"):
        found += Check(elf, config, name).forgeries([1])
    assert found == []
