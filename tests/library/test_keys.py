"""A key refreshes itself, and is made only with masks that are fresh."""

import struct
from functools import cache
from pathlib import Path

import pytest
import unicorn

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.harness import Status

KEY, NONCE = bytes(range(16)), bytes(16)
PAGE, KEYS = 0x1000, 0x3000_0000
SHARE_BYTES = 64
MAKERS = [f"{kind}_{way}" for kind in ("key", "mac_key") for way in ("import", "from_bytes")]
OTHERS = ["aead_encrypt", "aead_encrypt_shared", "mac", "key_mask_nonces", "key_refresh"]


@cache
def program():
    keep = [f"mascon_{name}" for name in (*MAKERS, *OTHERS, "key_make_read_only")]
    source = Path(__file__).with_name("xorshift.c")
    return Elf(link_program(BuildConfig("cortex-m4"), [source], entry="xorshift_fill", keep=keep))


class Device:
    """Its keys lie in a page of their own."""

    def __init__(self):
        self.machine = machine = Machine(program())
        machine.cpu.mem_map(KEYS, PAGE)
        self.put = machine.allocate
        fill = program().symbol("xorshift_fill").address | 1
        self.masks = self.put(struct.pack("<II", fill, self.put(b"seed")))
        self.key, self.nonce_key, self.mac_key = KEYS, KEYS + 128, KEYS + 256
        for kind, key in (("key", self.key), ("key", self.nonce_key), ("mac_key", self.mac_key)):
            assert self.call(f"{kind}_from_bytes", key, self.put(KEY), self.masks) == Status.OK
        assert self.call("key_mask_nonces", self.key, self.nonce_key) == Status.OK

    def call(self, function, *arguments):
        return self.machine.call_signed(f"mascon_{function}", *arguments)

    def send(self):
        tag = self.put(16)
        self.call("aead_encrypt", 0, tag, 0, 0, 0, 0, self.put(NONCE), self.key, self.masks)
        assert self.machine.read(tag, 16) == model.encrypt(KEY, KEY, b"", b"")[1]
        self.call("mac", tag, 0, 0, self.mac_key, self.masks)
        assert self.machine.read(tag, 16) == model.mac(KEY, b"")


def test_no_share_serves_two_messages():
    device, used = Device(), []

    def on_access(is_write, address, _size, value):
        if not is_write and address % 128 < SHARE_BYTES:
            used[-1].add((address, value))

    device.machine.on_access(on_access, range(KEYS, KEYS + PAGE))
    for _ in range(4):
        used.append(set())
        device.send()
    assert {address // 128 for address, _ in used[0]} == {KEYS // 128 + key for key in range(3)}
    # A share may be loaded byte by byte, and a byte comes again by chance.
    assert len(set.union(*used)) > 0.97 * sum(map(len, used))


def test_a_read_only_key_is_never_written():
    device = Device()
    for key in (device.key, device.nonce_key, device.key):
        assert device.call("key_make_read_only", key) == Status.OK
    device.mac_key = device.put(128)
    device.call("mac_key_from_bytes", device.mac_key, device.put(KEY), device.masks)
    device.machine.cpu.mem_protect(KEYS, PAGE, unicorn.UC_PROT_READ)
    device.send()
    assert device.call("key_refresh", device.key, device.masks) == Status.STATE


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize(
    "output",
    [
        lambda _, size: b"",
        lambda _, size: bytes(size),
        lambda _, size: bytes(range(size)),
        lambda call, size: bytes([call]) * 4,
        lambda call, size: bytes([call, 1, 2, 3]) * (size // 4),
    ],
    ids=["nothing", "zeros", "the same bytes", "one word only", "one word repeated"],
)
def test_a_callback_without_masks_makes_no_key(maker, output):
    device, calls = Device(), iter(range(1, 99))
    machine = device.machine
    fill = machine.host_function(lambda _, to, n: machine.write(to, output(next(calls), n)), 3)
    broken = device.put(struct.pack("<II", fill, 0))
    assert device.call(maker, device.key, device.put(KEY * 2), broken) == Status.RANDOM
    assert machine.read(device.key, SHARE_BYTES) == bytes(SHARE_BYTES)


@pytest.mark.parametrize(
    ("length", "distance", "status"),
    [
        (1, 3, Status.ARGUMENT),
        (2, -2, Status.ARGUMENT),
        (8, 7, Status.ARGUMENT),
        (4, 0, Status.ARGUMENT),
        (1, 4, Status.OK),
        (5, -5, Status.OK),
    ],
)
def test_shares_of_a_plaintext_must_lie_apart(length, distance, status):
    device = Device()
    first = device.put(32) + 16
    shares = device.put(struct.pack("<II", first, first + distance))
    rest = length, 0, 0, device.put(NONCE), device.key, device.masks
    assert (
        device.call("aead_encrypt_shared", device.put(8), device.put(16), shares, *rest) == status
    )


def test_trying_the_generator_is_no_leak_in_a_labelled_program(mascon, tmp_path):
    (source := tmp_path / "main.c").write_text(
        """#include "mascon/key.h"
        static int fill(void *context, uint8_t *to, size_t length) {
            for (size_t at = 0; at < length; at += 4)
                *(volatile uint32_t *)(to + at) = *(volatile uint32_t *)0x50060808;
            return 0;
        }
        static const mascon_random masks = {fill, 0};
        const uint8_t bytes[16] = {1};
        uint32_t untouched[2];
        mascon_key key;
        int main(void) {
            (void)*(volatile uint32_t *)untouched;
            return mascon_key_from_bytes(&key, bytes, &masks);
        }"""
    )
    labels = "--secret", "untouched+0:4,untouched+4:4", "--fresh", "0x50060808:4", "--this-path"
    elf = link_program(BuildConfig("cortex-m4"), [source])
    found = mascon("verify", elf, "--entry", "main", *labels, "--json").json
    assert not [leak for leak in found["leaks"] if "draw_trial" in str(leak)]
    assert any("passes the trial" in text for text in found["assumed"])
