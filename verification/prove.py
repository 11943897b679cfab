"""Establish every claim of docs/security.md, and keep each verdict's report.

Usage: prove.py [--sample] FOLDER JOBS [WORD...]. With words, only the claims whose line has them
all. With --sample, only enough claims to cover each shipped assembly file and each kind of claim.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from mascon.build.sources import backend_sources
from mascon.errors import MasconError
from mascon_verify import (
    Library,
    Result,
    Settings,
    Verdict,
    as_html,
    verify_aead,
    verify_firmware,
    verify_mac,
    verify_permutation,
)
from mascon_verify.cores.catalogue import get_core
from mascon_verify.result import Cover
from mascon_verify.shipped.claims import CLAIMS, EVERY_LENGTH, SIFA, SUITE, Claim
from mascon_verify.shipped.firmware import verify_suite
from mascon_verify.shipped.permutation import MAX_ROUNDS
from mascon_verify.sifa.subjects import verify_rounds


def describe(claim: Claim) -> str:
    extent = f"{claim.rounds}-round permutation" if claim.rounds else f"{claim.calls} calls"
    core = claim.core if claim.wires == "all" else f"{claim.core} {claim.wires}"
    model = f"{core}, {claim.leakage}, order {claim.order}"
    return f"{Library(claim.config).name} on {model}, {extent}"


def rough_seconds(claim: Claim) -> int:
    """Only the ranking matters: long proofs start first, and the sample prefers short ones."""
    config = claim.config
    work = (config.shares + config.data_shares) * config.redundancy
    if claim.rounds:
        return work * (4 if claim.order > 1 and claim.rounds > 1 else 1) // 2
    if claim.calls == EVERY_LENGTH:
        return 60 * work
    if claim.calls == SUITE:
        return 10 * work
    if claim.order > 1:
        return 10 * work * claim.order
    is_netlist = get_core(claim.core).kind == "netlist"
    return work * (6 if is_netlist else 3) // (3 if claim.calls == "Mac" else 1)


def covered_by(claim: Claim) -> set[object]:
    """The kind of claim that this is, its core, its options, and the assembly that it runs."""
    config = claim.config
    extent = claim.rounds or claim.calls
    covered: set[object] = {
        (extent, claim.leakage, claim.order, get_core(claim.core).kind, claim.wires),
        claim.core,
        (config.backend, config.compiler, config.refresh, config.redundancy, claim.interrupts),
    }
    if config.backend == "asm" and claim.leakage != SIFA and extent in (MAX_ROUNDS, "AEAD"):
        # The permutation alone runs nothing of common.S, and only whole messages run all of it.
        names = [f"shares{config.shares}", "permute", *["common"] * (extent == "AEAD")]
        files = [path for path in backend_sources(config) if path.stem in names]
        if any(path.stem == "permute" for path in files):  # This replaces the rounds of the others.
            files = [path for path in files if path.stem == "permute"]
        covered.update(files)
    return covered


def sample_of(claims: Sequence[Claim]) -> list[Claim]:
    """Claims that cover between them all that `claims` do. The longest are dropped first."""
    covers = {claim: covered_by(claim) for claim in claims}
    holders = Counter(item for covered in covers.values() for item in covered)
    kept = []
    for claim in sorted(covers, key=rough_seconds, reverse=True):
        if all(holders[item] > 1 for item in covers[claim]):
            holders.subtract(covers[claim])
        else:
            kept.append(claim)
    return kept


def cpu_seconds() -> float:
    """Of this process, and of the compilers that it has run."""
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def verify(claim: Claim) -> Result:
    library = Library(claim.config)
    if claim.leakage == SIFA:
        return verify_rounds(library, Settings(claim.core))
    settings = Settings(claim.core, claim.order, claim.leakage, wires=claim.wires)
    if claim.rounds:
        return verify_permutation(library, claim.rounds, settings)
    if claim.calls == EVERY_LENGTH:
        return verify_firmware([library], settings, every_length=True)
    if claim.calls == SUITE:
        return verify_suite(library, settings)
    if claim.calls == "Mac":
        return verify_mac(library, settings)
    return verify_aead(library, settings)


def failure_of(claim: Claim, folder: Path) -> str:
    """Why the claim is not proven, or nothing if it is. An error does not stop the others."""
    try:
        result = verify(claim)
    except MasconError as error:
        return f"error: {error}"
    (folder / (re.sub(r"\W+", "-", describe(claim)) + ".html")).write_text(as_html(result), "utf-8")
    if result.verdict != Verdict.SECURE:
        return f"{result.verdict}: {result.reason or 'see its report'}"
    if Cover.least([result.interrupts, claim.interrupts]) != claim.interrupts:
        return "secure, but not with its interrupts"
    return ""


def prove(folder: Path, claim: Claim) -> tuple[bool, float]:
    """Whether it is proven, and the CPU seconds that this took."""
    started = cpu_seconds()
    failure = failure_of(claim, folder)
    seconds = cpu_seconds() - started
    line = f"{'NOT PROVEN' if failure else 'secure':10} {seconds:6.1f} CPU s  {describe(claim)}"
    print(f"{line}\n    {failure}" if failure else line, flush=True)
    return not failure, seconds


def main(among: Sequence[Claim], folder: Path, jobs: int, words: list[str]) -> int:
    claims = [claim for claim in among if all(word in describe(claim) for word in words)]
    claims.sort(key=rough_seconds, reverse=True)
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(jobs) as pool:
        outcomes = list(pool.map(partial(prove, folder), claims))
    for claim, (is_proven, _) in zip(claims, outcomes, strict=True):
        if not is_proven:
            print(f"NOT PROVEN: {describe(claim)}")
    proven = [is_proven for is_proven, _ in outcomes].count(True)
    minutes = sum(seconds for _, seconds in outcomes) / 60
    print(f"{proven} of {len(claims)} claims are proven, in {minutes:.1f} CPU-minutes")
    print(f"The reports are in {folder}")
    return 0 if claims and proven == len(claims) else 1


if __name__ == "__main__":
    folder, jobs, *words = (word for word in sys.argv[1:] if word != "--sample")
    among = sample_of(CLAIMS) if "--sample" in sys.argv else CLAIMS
    sys.exit(main(among, Path(folder), int(jobs), words))
