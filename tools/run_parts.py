"""Run make targets whatever becomes of the others, keep their logs, and sum them up.

Usage: run_parts.py FOLDER BACKGROUND TARGET...

The targets run one after the other. BACKGROUND runs beside them at the lowest priority, so that it
takes up every core that they leave idle.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

# The caller has done the set-up. ONLY would leave claims out, and the summary would not say so.
MAKE = ("make", "--assume-old=setup", "--assume-old=setup-checks", "ONLY=")
SHOWN_OF_A_FAILURE = 60


class Part(NamedTuple):
    target: str
    passed: bool
    seconds: float
    cpu_seconds: float
    log: Path


def run(target: str, folder: Path, in_background: bool = False) -> Part:
    log, started = folder / f"{target}.log", time.monotonic()
    command = ["nice", "-n", "19", *MAKE, target] if in_background else [*MAKE, target]
    with (
        log.open("wb", buffering=0) as file,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process,
    ):
        assert process.stdout
        while printed := os.read(process.stdout.fileno(), 1 << 16):
            file.write(printed)
            if not in_background:
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
        _, status, usage = os.wait4(process.pid, 0)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Part(target, status == 0, time.monotonic() - started, cpu_seconds, log)


def main(folder: Path, background: str, targets: list[str]) -> int:
    started = time.monotonic()
    folder.mkdir(parents=True, exist_ok=True)
    for target in targets:
        (folder / f"{target}.log").unlink(missing_ok=True)
    (folder / "summary.txt").unlink(missing_ok=True)
    with ThreadPoolExecutor(1) as pool:
        beside = pool.submit(run, background, folder, in_background=True)
        parts = [run(target, folder) for target in targets]
        print(f"Waiting for `make {background}`, which logs to {folder}", flush=True)
        parts.append(beside.result())
    if not parts[-1].passed:
        print(
            *parts[-1].log.read_text(errors="replace").splitlines()[-SHOWN_OF_A_FAILURE:], sep="\n"
        )
    failed = [part.target for part in parts if not part.passed]
    lines = [
        f"{'passed' if part.passed else 'FAILED'}  {part.target:12}{part.seconds / 60:6.1f} min"
        f"{part.cpu_seconds / 60:7.1f} CPU-min  {part.log}"
        for part in parts
    ]
    if not os.environ.get("MASCON_TEST_DATA"):
        lines.append("MASCON_TEST_DATA is not set, so the tests of public files were skipped.")
    outcome = f"FAILED: {', '.join(failed)}" if failed else "Every part passed"
    lines.append(f"{outcome}, in {(time.monotonic() - started) / 60:.1f} minutes.")
    summary = "".join(f"{line}\n" for line in lines)
    (folder / "summary.txt").write_text(summary)
    print(f"\n{summary}", end="")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
