"""The capture loop: batches that are committed one at a time, so that a run can be resumed."""

import dataclasses
import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mascon.errors import MasconError
from mascon_tvla.acquisition import (
    OnProgress,
    Storage,
    build_settings,
    check_trace_count,
    marker_values,
)
from mascon_tvla.capture.bench import Bench, ScopeSettings
from mascon_tvla.capture.link import Discard, DiscardError
from mascon_tvla.capture.requests import Request, choose_phase, draw_requests
from mascon_tvla.formats.traceset import TraceSetWriter, read_manifest
from mascon_tvla.quality.checks import findings
from mascon_tvla.quality.markers import CONTROL
from mascon_tvla.stimulus import END_MARKER, MARKER_BYTES, START_MARKER, Stimulus, fresh_seed
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import FEWEST_TO_PASS

DEFAULT_BATCH = 250
MAX_BATCH = 10_000
_RESET_EVERY = 3
_GIVE_UP_AFTER = 12
_WORRYING_SHARE = 0.01
_REREAD_ROWS = 1024
_MARKER_REACH = 256  # samples from either end of the trigger, at four a cycle
_ADVICE = {
    Discard.TIMEOUT: "timed out; check the cables, the clock and the trigger",
    Discard.BAD_CRC: "had a damaged frame; check the cable and the clock",
    Discard.WRONG_REPLY: "gave a reply that differs from the model",
    Discard.CLIPPED: "clipped; lower --gain",
}

Value = TypeVar("Value")


@dataclass(frozen=True)
class CaptureSummary:
    """The counts cover the whole set, earlier runs included."""

    traces: int
    resumed_at: int
    samples: int
    groups: tuple[int, int]
    discarded: dict[str, int]
    max_abs_t: dict[str, float]
    warnings: list[str]


class _Attempts:
    """Counts discards, resets a target that keeps failing, and gives up when that does not help."""

    def __init__(self, bench: Bench) -> None:
        self.discarded = {reason.value: 0 for reason in Discard}
        self._bench = bench
        self._in_a_row = 0

    def attempt(self, action: Callable[[], Value]) -> Value | None:
        try:
            result = action()
        except DiscardError as error:
            self.discarded[error.reason] += 1
            self._in_a_row += 1
            if self._in_a_row == _GIVE_UP_AFTER:
                raise MasconError(
                    f"{_GIVE_UP_AFTER} traces in a row failed; the last {_ADVICE[error.reason]}"
                ) from None
            if self._in_a_row % _RESET_EVERY == 0 and error.reason is not Discard.CLIPPED:
                self._bench.reset_target()
            return None
        self._in_a_row = 0
        return result


def run_capture(
    bench: Bench,
    out: str | os.PathLike[str],
    traces: int,
    stimulus: Stimulus | None = None,
    *,
    phase: str | None = None,
    scope: ScopeSettings | None = None,
    storage: Storage | None = None,
    batch: int = DEFAULT_BATCH,
    on_progress: OnProgress | None = None,
) -> CaptureSummary:
    """Capture until `out` holds `traces` traces. A set with the same settings is continued.

    Ctrl-C and errors keep every trace that was measured; a kill loses at most one batch.

    Args:
        bench: From `open_chipwhisperer` or `open_simulated`.
        out: The trace set's folder.
        traces: In both groups together.
        stimulus: What is fixed or random, the rounds and the seed.
        phase: What lies inside the trigger. By default, the first permutation that sees the input.
        scope: The gain, and the part of the phase to record.
        storage: Whether to keep the traces, or only their sums.
        batch: The traces between two commits to the disk.
        on_progress: Called after each batch, with the traces so far and the largest t.
    """
    check_trace_count(traces)
    if not 1 <= batch <= MAX_BATCH:
        raise MasconError(f"a batch has 1 to {MAX_BATCH:,} traces, not {batch}")
    config, storage = bench.firmware.config, storage or Storage()
    stimulus, scope = _as_begun(Path(out), stimulus or Stimulus(), scope or ScopeSettings())
    phase = choose_phase(config, stimulus, phase)

    def requests(number: int, count: int) -> list[Request]:
        random = np.random.default_rng([stimulus.seed or 0, number])
        return draw_requests(config, stimulus, phase, count, random)

    attempts, sizes = _Attempts(bench), None
    while sizes is None:
        sizes = attempts.attempt(partial(bench.configure, scope, requests(0, 1)[0]))
    samples, duration = sizes
    widths = {stimulus.vary: len(stimulus.fixed(config.variant)[stimulus.vary])}
    widths |= dict.fromkeys(_markers_within(scope.offset, samples, duration), MARKER_BYTES)
    with TraceSetWriter(
        out,
        samples=samples,
        dtype=np.int16,
        settings={
            **build_settings(config),
            **stimulus.settings(config.variant),
            "board": bench.firmware.board,
            "firmware": bench.firmware.build_id.hex(),
            "phase": phase,
            "offset": scope.offset,
            "gain_db": scope.gain_db,
            "adc_bits": int(bench.scope.adc.bits_per_sample),
        },
        simulated=bench.simulated,
        fields=widths,
        instructions=bench.instructions(requests(0, 1)[0], duration),
        accumulator=storage.accumulator(samples) if storage.accumulate else None,
        existing="resume",
    ) as writer:
        resumed_at, number = writer.count, writer.progress.get("batches", 0)
        attempts.discarded = {name: writer.progress.get(name, 0) for name in attempts.discarded}
        live = writer.accumulator or _reread(writer, storage.accumulator(samples), widths)
        began = writer.progress.get("captured", _now())
        while writer.count < traces:
            number += 1
            kept: list[tuple[Request, NDArray[np.int16]]] = []
            try:
                for request in requests(number, min(batch, traces - writer.count)):
                    if (trace := attempts.attempt(partial(bench.measure, request))) is not None:
                        kept.append((request, trace))
            finally:
                progress: dict[str, Any] = {
                    "batches": number,
                    "trigger_samples": duration,
                    **attempts.discarded,
                }
                progress |= {"captured": began, "captured_until": _now()}
                if bench.sample_rate:
                    progress["sample_rate"] = bench.sample_rate
                live = _commit(writer, live, kept, widths, progress)
            if on_progress:
                on_progress(writer.count, _status(live, attempts.discarded))
        warnings = _warnings(writer.count, attempts.discarded, scope, samples, duration)
        # A few traces are too few for a marker to show, and too few for a pass as well.
        is_enough = min(live.counts) >= FEWEST_TO_PASS
        warnings += [each.message for each in findings(live) if is_enough or each.check != CONTROL]
        return CaptureSummary(
            writer.count,
            resumed_at,
            samples,
            live.counts,
            attempts.discarded,
            live.peaks(),
            warnings,
        )


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _markers_within(offset: int, samples: int, duration: int) -> list[str]:
    """Those that a trace holds, if it is only a part of the trigger."""
    reach, markers = min(_MARKER_REACH, duration), []
    if offset == 0 and samples >= reach:
        markers.append(START_MARKER)
    if offset + samples == duration and samples >= reach:
        markers.append(END_MARKER)
    return markers


def _as_begun(
    out: Path, stimulus: Stimulus, scope: ScopeSettings
) -> tuple[Stimulus, ScopeSettings]:
    """What was left open is what the set was begun with."""
    found = read_manifest(out)
    if stimulus.seed is None:
        seed = found.settings.get("seed") if found else None
        stimulus = dataclasses.replace(stimulus, seed=fresh_seed() if seed is None else seed)
    if found and scope.samples is None:
        scope = dataclasses.replace(scope, samples=found.samples)
    return stimulus, scope


def _reread(writer: TraceSetWriter, live: Accumulator, widths: dict[str, int]) -> Accumulator:
    for first in range(0, writer.count, _REREAD_ROWS):
        rows = slice(first, min(first + _REREAD_ROWS, writer.count))
        # Mapped afresh each time, so that a large set does not pile up in memory.
        names = ("traces", "groups", *widths)
        stored = {name: np.load(writer.folder / f"{name}.npy", "r")[rows] for name in names}
        markers = marker_values(stored, live.plan.samples, _MARKER_REACH)
        live.update(stored["traces"], stored["groups"], markers=markers)
    return writer.describe(live)


def _commit(
    writer: TraceSetWriter,
    live: Accumulator,
    kept: list[tuple[Request, NDArray[np.int16]]],
    widths: dict[str, int],
    progress: dict[str, Any],
) -> Accumulator:
    traces = np.array([trace for _, trace in kept], np.int16).reshape(-1, live.plan.samples)
    groups = np.array([request.group for request, _ in kept], np.uint8)
    fields = {}
    for name, width in widths.items():
        joined = b"".join(request.fields[name] for request, _ in kept)
        fields[name] = np.frombuffer(joined, np.uint8).reshape(-1, width)
    markers = marker_values(fields, live.plan.samples, _MARKER_REACH)
    writer.append(traces, groups, fields, progress, markers)
    if writer.accumulator:
        return writer.accumulator
    live.update(traces, groups, markers=markers)
    return live


def _status(live: Accumulator, discarded: dict[str, int]) -> str:
    peaks = ", ".join(f"{test} {peak:.2f}" for test, peak in live.peaks().items())
    return f"max |t|: {peaks}; {sum(discarded.values()):,} discarded"


def _warnings(
    traces: int, discarded: dict[str, int], scope: ScopeSettings, samples: int, duration: int
) -> list[str]:
    warnings = []
    if discarded[Discard.CLIPPED] > _WORRYING_SHARE * traces:
        warnings.append("over 1% of the traces clipped, and dropping them can hide a leak")
    if discarded[Discard.WRONG_REPLY]:
        warnings.append("the target gave replies that differ from the model")
    if samples < duration:
        span = f"{scope.offset}:{scope.offset + samples}"
        warnings.append(f"the traces cover only samples {span} of the phase's {duration}")
    if samples < (scope.samples or 0):
        warnings.append(
            f"the traces end with the trigger, after {samples:,} samples of {scope.samples:,}: "
            "what follows is unmasked on purpose, and would look like a leak"
        )
    return warnings
