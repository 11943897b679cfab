"""Establish every claim of docs/security.md, and keep each verdict's report.

Usage: prove.py FOLDER JOBS [WORD...]. With words, only the claims whose line has them all.
"""

import os
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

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
from mascon_verify.sifa.subjects import verify_rounds


def describe(claim: Claim) -> str:
    extent = f"{claim.rounds}-round permutation" if claim.rounds else f"{claim.calls} calls"
    core = claim.core if claim.wires == "all" else f"{claim.core} {claim.wires}"
    model = f"{core}, {claim.leakage}, order {claim.order}"
    return f"{Library(claim.config).name} on {model}, {extent}"


def rough_seconds(claim: Claim) -> int:
    """Only the ranking matters: a long proof that starts last leaves the other cores idle."""
    is_netlist = get_core(claim.core).kind == "netlist"
    if claim.calls in (EVERY_LENGTH, SUITE):
        return 200
    if claim.rounds is None and claim.order > 1:
        return 60 * claim.config.data_shares * (claim.order - 1)
    if claim.rounds is None:
        return 20 if is_netlist else 5
    if claim.order > 1:
        return 30 if claim.rounds > 1 or is_netlist else 5
    return 1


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


def main(folder: Path, jobs: int, words: list[str]) -> int:
    claims = [claim for claim in CLAIMS if all(word in describe(claim) for word in words)]
    claims.sort(key=rough_seconds, reverse=True)
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(jobs) as pool:
        outcomes = list(pool.map(partial(prove, folder), claims))
    proven = [is_proven for is_proven, _ in outcomes].count(True)
    minutes = sum(seconds for _, seconds in outcomes) / 60
    print(f"{proven} of {len(claims)} claims are proven, in {minutes:.1f} CPU-minutes")
    print(f"The reports are in {folder}")
    return 0 if claims and proven == len(claims) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
