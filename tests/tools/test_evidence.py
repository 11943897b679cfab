"""What `make test`, `make prove-ci` and `make evidence` run, and how they report it."""

import runpy
import subprocess
import sys

import pytest

from mascon.build import assembly_folder
from mascon.paths import source_root
from mascon_verify.shipped.claims import CLAIMS, SIFA

ROOT = source_root()


@pytest.fixture(scope="module")
def sample():
    return runpy.run_path(str(ROOT / "verification/prove.py"))["sample_of"](CLAIMS)


def test_the_sample_proves_each_shipped_assembly_file(sample):
    proven = set()
    for claim in sample:
        config = claim.config
        if config.backend != "asm" or claim.leakage == SIFA or claim.rounds not in (12, None):
            continue
        if config.target == "rv32ascon":
            proven.add(ROOT / "masked-asm/rv32ascon/permute.S")
            continue
        proven.add(assembly_folder(config) / f"shares{config.shares}.S")
        if claim.rounds is None and claim.calls == "AEAD":
            proven.add(assembly_folder(config) / "common.S")
    assert proven == set(ROOT.glob("masked-asm/*/*.S"))


@pytest.mark.parametrize(
    "kind_of",
    [
        lambda claim: (claim.rounds, claim.calls, claim.leakage, claim.order, claim.wires),
        lambda claim: claim.core,
        lambda claim: claim.interrupts,
        lambda claim: (claim.config.backend, claim.config.refresh, claim.config.redundancy),
    ],
    ids=["extent, leakage and order", "core", "interrupts", "options"],
)
def test_the_sample_has_each_kind_of_claim(kind_of, sample):
    assert set(map(kind_of, sample)) == set(map(kind_of, CLAIMS))
    assert len(sample) < len(CLAIMS) / 3


@pytest.mark.parametrize(
    "targets", ["good fine well", "bad good fine", "good bad fine", "good fine bad"]
)
def test_every_part_runs_and_any_failure_fails_the_whole(targets, tmp_path):
    (tmp_path / "Makefile").write_text("good fine well bad:\n\techo ran $@; test $@ != bad\n")
    command = [sys.executable, ROOT / "tools/run_parts.py", "logs", *targets.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    summary = (tmp_path / "logs/summary.txt").read_text()
    assert done.stdout.endswith(summary)
    assert done.returncode == ("FAILED: bad," in summary) == ("bad" in targets)
    assert ("ran bad" in done.stdout) == ("bad" in targets)
    for target in targets.split():
        assert f"\nran {target}\n" in (tmp_path / f"logs/{target}.log").read_text()
        assert f"{'FAILED' if target == 'bad' else 'passed'}  {target}" in summary
