"""Fixed-vs-random traces of one build's permutation."""

import dataclasses
import math
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.build.sources import ALL_MODES
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.errors import MasconError
from mascon.model import Layout, permute
from mascon.targets import TARGETS
from mascon_tvla.acquisition import (
    OnProgress,
    Storage,
    build_settings,
    check_trace_count,
    marker_values,
)
from mascon_tvla.arrays import hamming_weights
from mascon_tvla.formats.traceset import TraceSetWriter
from mascon_tvla.simulate.recording import LeakageModel, ReadyCall, Recording
from mascon_tvla.simulate.states import shared_images
from mascon_tvla.stimulus import (
    END_MARKER,
    MARKER_BYTES,
    MARKERS,
    START_MARKER,
    Stimulus,
    TraceInputs,
    fresh_seed,
    starting_states,
)

# A round instruction does its work in a circuit, of which the datapath knows nothing.
SIMULATED = tuple(n for n, t in TARGETS.items() if t.unicorn and "xascon" not in t.extensions)
MAX_NOISE = 1e6
_BATCH_SAMPLES = 1 << 23
_MAX_BATCH = 16_384
# A marker's sample lies between two idle ones. The marker enters a register and a bus that held
# zero, so its weight and its distance each count twice.
_MARKER_SAMPLES, _MARKER_TERMS = 3, 4


class Simulator:
    """Records a permutation once, and replays it for each trace.

    Args:
        config: The build.
        stimulus: What is fixed or random, the rounds and the seed.
        noise: The standard deviation of Gaussian noise, in bits of weight.
        zero_share: Hold this share of the starting state at zero: a control that lowers the
            masking order by one.
        leakage: What a sample holds. By default, everything.
        program: An ELF or a source file, in place of the library.
        entry: Its function, which takes a pointer to the shared state and a round count.
    """

    def __init__(
        self,
        config: BuildConfig,
        stimulus: Stimulus | None = None,
        *,
        noise: float = 0.0,
        zero_share: int | None = None,
        leakage: LeakageModel | None = None,
        program: str | os.PathLike[str] | None = None,
        entry: str | None = None,
    ) -> None:
        if config.target not in SIMULATED:
            raise MasconError(f"cannot simulate {config.target}; choose {', '.join(SIMULATED)}")
        if not (math.isfinite(noise) and 0 <= noise <= MAX_NOISE):
            raise MasconError(f"the noise must be 0 to {MAX_NOISE:g}, not {noise}")
        stimulus, leakage = stimulus or Stimulus(), leakage or LeakageModel()
        if stimulus.seed is None:
            stimulus = dataclasses.replace(stimulus, seed=fresh_seed())
        self._stimulus, self._variant, self._noise = stimulus, config.variant, noise
        settings = stimulus.settings(config.variant)
        shares = config.data_shares if stimulus.vary == "data" else config.shares
        self._live = _live_shares(shares, stimulus.zero_masks, zero_share)
        entry = entry or (f"mascon_permute_{shares}" if shares > 1 else "mascon_plain_permute")
        elf = _load(config, program, entry)
        recording = Recording(lambda: _prepare(elf, config.target, entry, shares, stimulus.rounds))
        layouts = [Layout(shares, config.rotation, interleaved) for interleaved in (True, False)]
        fitting = [each for each in layouts if _computes_ascon(recording, each, stimulus.rounds)]
        self.computes_ascon = bool(fitting)
        if not fitting and program is None:
            raise MasconError(f"{entry} of {config.name} does not compute the permutation")
        self._layout = (fitting or layouts)[0]
        self._tracer = recording.tracer(leakage)
        start, end = (["idle", name, "idle"] for name in MARKERS)
        self.instructions = [*start, *self._tracer.instructions, *end]
        self.samples = len(self.instructions)
        self.settings: dict[str, Any] = {
            **build_settings(config),
            **settings,
            "function": entry,
            "elf_sha256": elf.sha256,
            "computes_ascon": self.computes_ascon,
            "noise": noise,
            "zero_share": zero_share,
            "locations": ",".join(leakage.locations),
            "measures": ",".join(leakage.measures),
            "split": leakage.split,
        }

    def batches(self, traces: int) -> Iterator[tuple[NDArray[Any], TraceInputs]]:
        """Traces with their inputs and markers: int16 without noise, else float32."""
        check_trace_count(traces)
        size = max(1, min(_MAX_BATCH, _BATCH_SAMPLES // self.samples))
        for number, first in enumerate(range(0, traces, size)):
            random = np.random.default_rng([self._stimulus.seed or 0, number])
            inputs = self._stimulus.draw(self._variant, min(size, traces - first), random)
            states = starting_states(inputs, self._stimulus.vary, self._variant)
            body = self._tracer.traces(shared_images(states, self._layout, self._live, random))
            clean = np.pad(body, ((0, 0), (_MARKER_SAMPLES, _MARKER_SAMPLES)))
            for name, sample in ((START_MARKER, 1), (END_MARKER, -2)):
                inputs.fields[name] = random.integers(
                    256, size=(len(body), MARKER_BYTES), dtype=np.uint8
                )
                clean[:, sample] = _MARKER_TERMS * hamming_weights(inputs.fields[name])
            if not self._noise:
                yield clean, inputs
                continue
            noisy = random.standard_normal(clean.shape, np.float32)
            noisy *= self._noise
            noisy += clean
            yield noisy, inputs

    def write(
        self,
        out: str | os.PathLike[str],
        traces: int,
        storage: Storage | None = None,
        *,
        replace: bool = False,
        on_progress: OnProgress | None = None,
    ) -> tuple[int, int]:
        """Write a trace set, and return the sizes of its fixed and its random group.

        Args:
            out: The folder.
            traces: In both groups together.
            storage: Whether to keep the traces, or only their sums.
            replace: Overwrite a set that is there.
            on_progress: Called with the traces so far, and a note.
        """
        check_trace_count(traces)
        storage = storage or Storage()
        if not storage.accumulate and storage != Storage():
            raise MasconError("--order and --window need --accumulate; or give them to mascon tvla")
        vary, dtype = self._stimulus.vary, np.dtype(np.float32 if self._noise else np.int16)
        if not storage.accumulate:
            _require_disk(Path(out), traces * self.samples * dtype.itemsize)
        widths = {vary: len(self._stimulus.fixed(self._variant)[vary])}
        widths |= dict.fromkeys(MARKERS, MARKER_BYTES)
        in_random_group = 0
        with TraceSetWriter(
            out,
            samples=self.samples,
            dtype=dtype,
            settings=self.settings,
            simulated=True,
            fields=widths,
            instructions=self.instructions,
            accumulator=storage.accumulator(self.samples) if storage.accumulate else None,
            existing="replace" if replace else "refuse",
        ) as writer:
            for batch, inputs in self.batches(traces):
                fields = {name: inputs.fields[name] for name in widths}
                markers = marker_values(fields, self.samples, _MARKER_SAMPLES)
                writer.append(batch, inputs.groups, fields, markers=markers)
                in_random_group += int(np.count_nonzero(inputs.groups))
                if on_progress:
                    on_progress(writer.count, "")
        return traces - in_random_group, in_random_group


def _live_shares(shares: int, zero_masks: bool, zero_share: int | None) -> list[int]:
    if zero_share is None:
        return [0] if zero_masks else list(range(shares))
    if zero_masks:
        raise MasconError("choose either --zero-masks or --zero-share")
    if shares == 1 or not 0 <= zero_share < shares:
        raise MasconError(f"cannot hold share {zero_share} at zero with {shares} share(s), from 0")
    return [index for index in range(shares) if index != zero_share]


def _load(config: BuildConfig, program: str | os.PathLike[str] | None, entry: str) -> Elf:
    if program is None:
        without = ALL_MODES if entry.startswith(("mascon_permute_", "mascon_plain_")) else ()
        return Elf(link_program(config, [], entry=entry, keep=[entry], without=without))
    path = Path(program)
    if path.suffix not in (".S", ".s", ".c"):
        return Elf(path)
    if not path.is_file():
        raise MasconError(f"{path}: no such file")
    return Elf(link_program(config, [path], entry=entry, library=False))


def _prepare(elf: Elf, target: str, entry: str, shares: int, rounds: int) -> ReadyCall:
    machine = Machine(elf, target, heap_bytes=4096)
    size = 48 * shares if shares > 1 else 40
    state = machine.allocate(size)
    return ReadyCall(machine, entry, (state, rounds), range(state, state + size))


def _computes_ascon(recording: Recording, layout: Layout, rounds: int) -> bool:
    random = np.random.default_rng(0)
    state = random.integers(1 << 64, size=(1, 5), dtype=np.uint64)
    image = shared_images(state, layout, list(range(layout.shares)), random)[0]
    result = layout.unpack(recording.output(image).astype("<u4").tobytes())
    return result[:5] == list(permute([int(word) for word in state[0]], rounds))


def _require_disk(out: Path, size: int) -> None:
    folder = out.resolve()
    free = shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free
    if size > free:
        raise MasconError(
            f"these traces need {size / 1e9:,.1f} GB and {out} has {free / 1e9:,.1f} GB free; "
            "--accumulate keeps only the sums"
        )
