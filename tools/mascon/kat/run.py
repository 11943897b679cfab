"""Running vectors on one configuration, with a build for each cipher that they need."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mascon.config import BuildConfig
from mascon.harness import ScriptRunner, make_runner
from mascon.kat import suite
from mascon.kat.builtin import blank_records, is_published, regenerate
from mascon.kat.lwc import family_of, to_vector
from mascon.kat.trials import TrialOutcome, VectorTrial
from mascon.kat.vectors import ALGORITHMS, Vector, VectorFile, misfit
from mascon.model import AEADS

_KEPT_FAILURES = 10
_SHOWN_BYTES = 16
_STANDARD = ("aead128", "hash256", "xof128", "cxof128")


@dataclass
class Report:
    """The result of one file. `failures` describes the first few."""

    name: str
    algorithm: str | None
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    failures: list[str] = field(default_factory=list)
    skip_reasons: list[str] = field(default_factory=list)


def _difference(vector: Vector, outcome: TrialOutcome) -> str | None:
    wanted, got = vector.output.data + vector.tag.data, outcome.output
    if outcome.fault or vector.forged or got == wanted:
        return outcome.fault
    at = next((i for i, (a, b) in enumerate(zip(got, wanted, strict=False)) if a != b), 0)
    shown = slice(at, at + _SHOWN_BYTES)
    return f"from byte {at} the output is {got[shown].hex()}, not {wanted[shown].hex()}"


def _titled(algorithm: str) -> str:
    return f"{algorithm} ({'SP 800-232' if algorithm in _STANDARD else 'Ascon v1.2'})"


class Tester:
    """The cipher of `config` matters only to the build that runs hashes and keyed sponges."""

    __test__ = False

    def __init__(self, config: BuildConfig, emulator: str | None = None) -> None:
        self._config = config
        self._emulator = emulator
        self._runners: dict[tuple[str, bool], ScriptRunner] = {}

    def runner(self, algorithm: str) -> ScriptRunner:
        variant = algorithm if algorithm in AEADS else self._config.variant
        build = variant, algorithm in suite.ALGORITHMS
        if build not in self._runners:
            config = replace(self._config, variant=variant)
            self._runners[build] = make_runner(config, self._emulator, suite=build[1])
        return self._runners[build]

    def run_file(self, file: VectorFile) -> Report:
        skipped = Counter(file.skipped)
        first_failure = None
        report = Report(file.name, file.vectors[0].algorithm if file.vectors else None)
        for vector, outcome in zip(file.vectors, self._outcomes(file.vectors), strict=True):
            if isinstance(outcome, str):
                skipped[f"{outcome} of {self._config.target}"] += 1
            elif difference := _difference(vector, outcome):
                report.failed += 1
                if first_failure is None and not vector.forged:
                    first_failure = vector
                if report.failed <= _KEPT_FAILURES:
                    report.failures.append(f"{vector.label}: {difference}")
            else:
                report.passed += 1
        option = "--variant" if report.algorithm in AEADS else "--algorithm"
        if first_failure and (other := self._algorithm_that_passes(first_failure)):
            report.failures.append(
                f"{first_failure.label} is a vector of {_titled(other)}, not of "
                f"{_titled(first_failure.algorithm)}: pass {option} {other}"
            )
        elif file.guessed and report.failed and not report.passed:
            report.failures.append(
                f"{report.algorithm} was a guess: name the right one with {option}"
            )
        report.skipped, report.skip_reasons = skipped.total(), list(skipped)
        return report

    def run_builtin(self, algorithm: str) -> Report:
        """Write the algorithm's LWC file again with the library, and compare its digest."""
        vectors = [to_vector("", algorithm, record) for record in blank_records(algorithm)]
        outcomes = [each for each in self._outcomes(vectors) if isinstance(each, TrialOutcome)]
        report = Report("regenerated LWC file", algorithm)
        report.failures = sorted({outcome.fault for outcome in outcomes if outcome.fault})
        if not is_published(algorithm, regenerate(algorithm, (o.output for o in outcomes))):
            report.failures.append("its SHA-256 digest is not that of the published file")
        if report.failures:
            report.failed = len(vectors)
        else:
            report.passed = len(vectors)
        return report

    def _algorithm_that_passes(self, vector: Vector) -> str | None:
        """Ascon v1.2 and SP 800-232 give their files the same names."""
        for algorithm in (*ALGORITHMS, *suite.ALGORITHMS):
            other = replace(vector, algorithm=algorithm)
            is_akin = family_of(algorithm) == family_of(vector.algorithm)
            if is_akin and other != vector and not misfit(other):
                (outcome,) = self._outcomes([other])
                if isinstance(outcome, TrialOutcome) and not _difference(other, outcome):
                    return algorithm
        return None

    def _outcomes(self, vectors: Sequence[Vector]) -> list[TrialOutcome | str]:
        """The vectors have one algorithm. One that does not fit in the target gets the reason."""
        if not vectors:
            return []
        runner = self.runner(vectors[0].algorithm)
        trials = [VectorTrial(vector, self._config, seed) for seed, vector in enumerate(vectors)]
        replies = runner.run(trial.script for trial in trials if runner.fits(trial.script))
        return [runner.obstacle(trial.script) or trial.outcome(next(replies)) for trial in trials]
