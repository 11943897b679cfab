"""Runs a CocoAlma that the user has installed on an exported folder."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from mascon.errors import MasconError
from mascon_verify.coco.export import ARGUMENTS_FILE
from mascon_verify.result import SecondOpinion, Verdict

LOG_FILE = "coco.log"

_ENVIRONMENTS = ("dev", "venv", ".venv")
# CocoAlma asks python-sat for a solver by a name that later releases have changed.
_START = """
import sys
sys.path[:] = filter(None, sys.path)  # not the current folder
import runpy, pysat.solvers as solvers
solvers.Cadical = getattr(solvers, "Cadical", None) or solvers.Cadical103
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
_SECURE, _INSECURE = "The execution is secure", "The execution is not secure"


def check_installation(coco: Path) -> None:
    if not all((coco / name).is_file() for name in ("verify.py", "SatChecker.py")):
        raise MasconError(f"{coco} is not a CocoAlma folder: it lacks verify.py or SatChecker.py")


def _python(coco: Path) -> Path:
    candidates = (coco / name / "bin" / "python" for name in _ENVIRONMENTS)
    return next((python for python in candidates if python.is_file()), Path(sys.executable))


def run_coco(coco: Path, exported: Path, timeout: float | None = None) -> SecondOpinion:
    check_installation(coco)
    coco, started = coco.resolve(), time.monotonic()
    with (exported / LOG_FILE).open("w") as log:
        try:
            status = subprocess.run(
                [_python(coco), "-B", "-c", _START, coco / "verify.py", f"@{ARGUMENTS_FILE}"],
                cwd=exported,
                env=os.environ | {"PYTHONPATH": str(coco)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                timeout=timeout,
            ).returncode
        except subprocess.TimeoutExpired:
            return SecondOpinion(Verdict.INCONCLUSIVE, time.monotonic() - started, "out of time")
    seconds, output = time.monotonic() - started, (exported / LOG_FILE).read_text(errors="replace")
    if status == 0 and _SECURE in output:
        return SecondOpinion(Verdict.SECURE, seconds)
    if _INSECURE in output:
        where = re.findall(r"\(cycle: (\d+), cell: (.*?), id", output.partition(_INSECURE)[2])
        detail = " and ".join(f"{cell} in cycle {cycle}" for cycle, cell in where)
        return SecondOpinion(Verdict.LEAK, seconds, detail)
    last = (output.strip().splitlines() or [f"exit status {status}"])[-1]
    if "ModuleNotFoundError" in last:
        raise MasconError(
            f"CocoAlma cannot start ({last}); install python-sat and networkx in a virtual "
            f"environment at {coco / _ENVIRONMENTS[0]}"
        )
    return SecondOpinion(Verdict.INCONCLUSIVE, seconds, f"it failed: {last}")
