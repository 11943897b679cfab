"""Establish every claim of docs/security.md, and keep each verdict's report.

Usage: prove.py FOLDER JOBS [WORD...]. With words, only the claims whose line has them all.
"""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from mascon_verify import (
    Library,
    Settings,
    Verdict,
    as_html,
    verify_aead,
    verify_firmware,
    verify_mac,
    verify_permutation,
)
from mascon_verify.result import Cover
from mascon_verify.shipped.claims import CLAIMS, EVERY_LENGTH, Claim


def describe(claim: Claim) -> str:
    extent = f"{claim.rounds}-round permutation" if claim.rounds else f"{claim.calls} calls"
    model = f"{claim.core}, {claim.leakage}, order {claim.order}"
    return f"{Library(claim.config).name} on {model}, {extent}"


def prove(folder: Path, claim: Claim) -> bool:
    library, settings = Library(claim.config), Settings(claim.core, claim.order, claim.leakage)
    if claim.rounds:
        result = verify_permutation(library, claim.rounds, settings)
    elif claim.calls == EVERY_LENGTH:
        result = verify_firmware([library], settings, every_length=True)
    else:
        result = (verify_mac if claim.calls == "Mac" else verify_aead)(library, settings)
    (folder / (re.sub(r"\W+", "-", describe(claim)) + ".html")).write_text(as_html(result), "utf-8")
    is_covered = Cover.least([result.interrupts, claim.interrupts]) == claim.interrupts
    verdict = result.verdict if is_covered else f"{result.verdict}, but not with its interrupts"
    print(f"{verdict:12} {result.seconds:6.1f} s  {describe(claim)}", flush=True)
    return result.verdict == Verdict.SECURE and is_covered


def main(folder: Path, jobs: int, words: list[str]) -> int:
    claims = [claim for claim in CLAIMS if all(word in describe(claim) for word in words)]
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(jobs) as pool:
        proven = sum(pool.map(partial(prove, folder), claims))
    print(f"{proven} of {len(claims)} claims are proven; the reports are in {folder}")
    return 0 if claims and proven == len(claims) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
