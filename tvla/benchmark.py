"""The t-test's speed beside SCALib's: int16 traces, one thread, CPU time.

Usage: benchmark.py [PYTHON], where PYTHON is an interpreter that can import SCALib. Each tool runs
in a process of its own on the same seeded traces, and the two take turns. mascon's time is that of
`analyse`, with its checks on the measurement and its verdict. SCALib always gets an array.

A second table has `mascon tvla` on equally many samples, in short traces and in long ones.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

SAMPLES, PAIR_WINDOW, LONG_SAMPLES = 5_000, 200, 5_000_000
TURNS, REPEATS = 2, 3
ONE_THREAD = {"SCALIB_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Case(NamedTuple):
    """An `order` of None stands for the bivariate test."""

    order: int | None
    traces: int
    from_file: bool = False


# The checks cost about the same however many traces there are.
CASES = {
    "order 1, array": Case(1, 100_000),
    "order 1, file": Case(1, 100_000, from_file=True),
    "order 1, larger array": Case(1, 300_000),
    "order 1, larger file": Case(1, 300_000, from_file=True),
    "orders 1 to 3": Case(3, 100_000),
    "bivariate": Case(None, 20_000),
}


def write_traces(folder: Path, count: int) -> None:
    """A clock's waveform with noise, as a 12-bit scope gives it."""
    random = np.random.RandomState(1)
    waveform = np.tile([600, -500, 100, -200], SAMPLES // 4) * random.uniform(0.5, 1.5, SAMPLES)
    with (folder / f"{count}.npy").open("wb") as file:
        header = {"descr": "<i2", "fortran_order": False, "shape": (count, SAMPLES)}
        np.lib.format.write_array_header_1_0(file, header)
        for _ in range(count // 1000):
            noise = np.frombuffer(random.bytes(1000 * SAMPLES), np.uint8).reshape(-1, SAMPLES)
            file.write((noise + (waveform + 2048).astype("<i2")).data)
        # Out of the cache, so that mascon's first reading brings it in, as with any older file.
        file.flush()
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def labels_for(count: int) -> Any:
    return np.random.RandomState(2).randint(0, 2, count, np.uint16)


def with_mascon(traces: Any, groups: Any, order: int | None) -> Any:
    from mascon_tvla import analyse

    result = analyse(traces, labels=groups, order=order or 1, bivariate=not order, threads=1)
    assert not result.findings
    if not order:
        return result.tests["bivariate"].t
    return np.stack([test.t for test in result.tests.values()])


def with_scalib(traces: Any, groups: Any, order: int | None) -> Any:
    from scalib.metrics import MTtest, Ttest

    test = Ttest(order) if order else MTtest(2, np.array(np.triu_indices(PAIR_WINDOW, 1), "u4"))
    test.fit_u(traces, groups)
    return test.get_ttest()


TOOLS: dict[str, Callable[..., Any]] = {"mascon": with_mascon, "SCALib": with_scalib}


def measure(tool: str, folder: Path) -> dict[str, tuple[float, float]]:
    """Each case's best rate, in samples or pairs a second, and its max |t|."""
    whole = np.load(folder / f"{max(case.traces for case in CASES.values())}.npy")
    results: dict[str, tuple[float, float]] = {}
    for name, (order, count, from_file) in CASES.items():
        traces = whole[:count] if order else whole[:count, :PAIR_WINDOW].copy()
        if from_file and tool == "SCALib":
            results[name] = results[name.replace("file", "array")]
            continue
        given, groups = folder / f"{count}.npy" if from_file else traces, labels_for(count)
        seconds = []
        for _ in range(REPEATS):
            start = time.process_time()
            t = TOOLS[tool](given, groups, order)
            seconds.append(time.process_time() - start)
        results[name] = count * t.shape[-1] / min(seconds), float(np.abs(t).max())
    return results


def compare_tools(interpreters: dict[str, str], folder: Path) -> None:
    from mascon_tvla.resources import instruction_set

    runs: dict[str, list[Any]] = {tool: [] for tool in interpreters}
    for _ in range(TURNS):
        for tool, python in interpreters.items():
            command = [python, __file__, "--measure", tool, str(folder)]
            printed = subprocess.check_output(command, env=os.environ | ONE_THREAD)
            runs[tool].append(json.loads(printed))
    print(f"Million samples (or pairs) a CPU-second; mascon uses {instruction_set()}")
    print("| Test | Traces |", " | ".join(runs), "|\n|---|--:|" + "--:|" * len(runs))
    peaks = []
    for name, case in CASES.items():
        best = {tool: max(run[name] for run in results) for tool, results in runs.items()}
        rates = [f"{rate / 1e6:,.0f}" for rate, _ in best.values()]
        print(f"| {name.capitalize()} | {case.traces:,} | {' | '.join(rates)} |")
        peaks += [f"{name}: max |t| by {tool} is {t:.3f}" for tool, (_, t) in best.items()]
    print(*peaks, sep="\n")


def command_seconds(*arguments: str | Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [Path(sys.executable).with_name("mascon"), *arguments]
    subprocess.run(command, stdout=subprocess.DEVNULL, env=os.environ | ONE_THREAD, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def compare_lengths(path: Path) -> None:
    """The same file, under another shape."""
    size = np.load(path, mmap_mode="r").size
    print(f"CPU-seconds of `mascon tvla` on {size:,} samples")
    for samples in (SAMPLES, LONG_SAMPLES):
        with path.open("r+b") as file:
            header = {"descr": "<i2", "fortran_order": False, "shape": (size // samples, samples)}
            np.lib.format.write_array_header_1_0(file, header)
        np.save(labels := path.with_name("labels.npy"), labels_for(size // samples))
        arguments = ("tvla", path, "--labels", labels, "--threads", "1")
        seconds = min(command_seconds(*arguments) for _ in range(REPEATS))
        print(f"traces of {samples:9,} samples: {seconds:.2f}")


def compare(interpreters: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, counts = Path(name), sorted({c.traces for c in CASES.values() if c.from_file})
        for count in counts:
            write_traces(folder, count)
            with_mascon(folder / f"{count}.npy", labels_for(count), 1)
        compare_tools(interpreters, folder)
        compare_lengths(folder / f"{counts[-1]}.npy")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure", tool, place]:
            print(json.dumps(measure(tool, Path(place))))
        case [peer]:
            compare({"mascon": sys.executable, "SCALib": peer})
        case []:
            compare({"mascon": sys.executable})
        case _:
            sys.exit(__doc__)
