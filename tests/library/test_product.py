"""examples/product: built, proven, and given a sealed update."""

import struct
import subprocess
import sys
from random import Random

import pytest

from mascon.binary.elf import Elf
from mascon.emulator import Machine
from mascon.paths import source_root
from mascon.programs import run_program

FOLDER = source_root() / "examples/product"
KEY = bytes(range(16, 32))
QEMU = "qemu-system-arm -machine microbit -nic none -display none -semihosting -kernel"
CHUNK_BYTES, PAINT = 1024 + 16, b"\xa5"


def configure(build, command):
    (build / "key.txt").write_text(KEY.hex())
    options = {
        "CMAKE_TOOLCHAIN_FILE": FOLDER / "cortex-m0.cmake",
        "KEY_FILE": build / "key.txt",
        "MASCON_COMMAND": command,
    }
    defines = (f"-D{name}={value}" for name, value in options.items())
    run_program(["cmake", "-GNinja", "-S", FOLDER, "-B", build, *defines])


def boot(firmware, update):
    """Whether the update is installed, and what was staged."""
    (path := firmware.with_name("update")).write_bytes(update)
    with path.open("rb") as link:
        done = subprocess.run(
            [*QEMU.split(), firmware], stdin=link, capture_output=True, timeout=60
        )
    return done.returncode == 0, done.stdout


def stack_bytes(elf, update):
    """Of `main`, with Python in the place of the board's semihosting."""
    machine, noise, left = Machine(elf), Random(0), bytearray(update)

    def receive(to, size, _):
        machine.write(to, data := left[:size])
        del left[:size]
        return len(data)

    for name, function in (
        ("board_entropy", lambda _, to, size: machine.write(to, noise.randbytes(size))),
        ("board_receive", receive),
        ("board_stage", lambda *_: 0),
    ):
        address = elf.symbol(name).address
        jump = b"\xc0\x46" * (address % 4 // 2) + b"\x00\x4b\x18\x47"  # ldr r3, [pc]; bx r3
        machine.write(address, jump + struct.pack("<I", machine.host_function(function, 3)))
    machine.write(machine.stack.start, PAINT * len(machine.stack))
    assert machine.call("main") == 0
    return len(machine.read(machine.stack.start, len(machine.stack)).lstrip(PAINT))


def test_the_bootloader_is_proven_by_its_build_and_takes_an_update(mascon, tmp_path):
    configure(tmp_path, f"{sys.prefix}/bin/mascon")
    printed = run_program(["cmake", "--build", tmp_path])
    assert "SECURE" in printed
    for name in ("key_import", "stream_open_start", "stream_open", "stream_finish"):
        assert f"function mascon_{name}: secure" in printed
    firmware, image = tmp_path / "bootloader.elf", Random(0).randbytes(256 * 1024)
    assert KEY[:8] not in firmware.read_bytes()

    (tmp_path / "image").write_bytes(image)
    mascon("seal", tmp_path / "image", "--key", tmp_path / "key.txt", "--out", tmp_path / "sealed")
    update = (tmp_path / "sealed").read_bytes()
    assert boot(firmware, update) == (True, image)
    third = 20 + 2 * CHUNK_BYTES
    assert boot(firmware, update[:third]) == (False, image[:2048])
    assert boot(firmware, update[:third] + update[third + CHUNK_BYTES :]) == (False, image[:2048])

    elf = Elf(firmware)
    variables = elf.symbol("bss_end").address - elf.symbol("bss_start").address - CHUNK_BYTES
    assert sum(segment.stored for segment in elf.segments) < 9000
    assert variables + stack_bytes(elf, update) < 1024


@pytest.mark.slow
def test_no_skip_harms_the_bootloader(mascon, tmp_path):
    configure(tmp_path, f"{sys.prefix}/bin/mascon")
    run_program(["cmake", "--build", tmp_path, "--target", "bootloader.elf"])
    outcome = mascon("faults", tmp_path / "bootloader.elf", "--jobs", "1")
    assert outcome.status == 0
    assert "stream_open" in outcome.stdout


def test_a_verdict_other_than_secure_fails_the_build(tmp_path):
    hurried = tmp_path / "hurried"
    hurried.write_text(
        f'#!/bin/sh\n[ $1 = verify ] && set -- "$@" --timeout 0.01\n"{sys.prefix}/bin/mascon" "$@"'
    )
    hurried.chmod(0o755)
    configure(tmp_path, hurried)
    done = subprocess.run(["cmake", "--build", tmp_path], capture_output=True, text=True)
    assert (done.returncode, "INCONCLUSIVE" in done.stdout) == (1, True)
    assert not (tmp_path / "proven").exists()
