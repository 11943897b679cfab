"""The Rust crate, on the host beside `ascon-aead`, and as a Cortex-M33's firmware."""

import os
import subprocess
import sys

import pytest

from mascon.paths import source_root

ROOT = source_root()
BUILT = ROOT / "build/rust"


def cargo(folder, command, *arguments, **variables):
    tools = {"PATH": f"{sys.prefix}/rust/bin:{os.environ['PATH']}", "CARGO_TARGET_DIR": str(BUILT)}
    done = subprocess.run(
        ["cargo", command, "--locked", *arguments],
        cwd=ROOT / folder,
        env=os.environ | tools | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return done.returncode, done.stdout


def test_the_crate_on_the_host():
    """One test, since the builds share a folder."""
    for variables in ({}, {"MASCON_SHARES": "3", "MASCON_DATA_SHARES": "1"}):
        status, printed = cargo("rust", "test", **variables)
        assert status == 0, printed
        assert "it_agrees_with_ascon_aead ... ok" in printed
    status, printed = cargo("rust", "build", MASCON_DATA_SHARES="3")
    assert (status, "MASCON_DATA_SHARES must be 1 to 2" in printed) == (101, True)


@pytest.mark.slow
def test_the_packaged_crate_builds_by_itself(tmp_path):
    """Cargo unpacks the archive, and builds what it holds."""
    status, printed = cargo("rust", "package", "--allow-dirty", CARGO_TARGET_DIR=str(tmp_path))
    assert status == 0, printed
    assert list(tmp_path.glob("package/mascon-*/c/masked-asm/armv7m/shares2.S"))


def test_its_firmware_runs_and_is_proven(mascon):
    options = "--release", "-Zbuild-std=core"
    status, printed = cargo("rust/firmware", "run", *options, RUSTC_BOOTSTRAP="1")
    assert status == 0, printed
    assert "sealed, opened, and refused a forgery" in printed
    proof = mascon("verify", BUILT / "thumbv8m.main-none-eabi/release/firmware", "--json").json
    assert (proof["verdict"], proof["leakage"]) == ("secure", "pipeline")
    assert "mascon_aead_decrypt" in [function["name"] for function in proof["functions"]]
