"""mascon's own trace set: a folder that is only appended to, and that survives a crash.

The arrays are plain `.npy` files. The manifest says how many of their rows count, and replacing it
commits a batch: whatever lies past that count is ignored by readers and cut off on resuming.
"""

import dataclasses
import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from mascon.errors import MasconError
from mascon.output import locked_folder, replacing
from mascon_tvla.arrays import Array, as_batch, check_finite, check_sample_type
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.markers import Marker
from mascon_tvla.sums.provenance import TraceOrigin

MANIFEST = "mascon-traces.json"
_INSTRUCTIONS = "instructions.json"
_VERSION = 1
_HEADER_BYTES = 128


@dataclasses.dataclass(frozen=True)
class Manifest:
    samples: int
    dtype: str
    fields: dict[str, int]
    simulated: bool
    settings: dict[str, Any]
    plan: dict[str, Any] | None
    """The accumulator's plan, if the set holds that in place of traces."""
    count: int = 0
    progress: dict[str, Any] = dataclasses.field(default_factory=dict)

    @property
    def accumulator_file(self) -> str:
        return f"accumulator-{self.count}.npz"

    @property
    def limits(self) -> tuple[float, float] | None:
        """The ADC's lowest and highest code, in a captured set."""
        bits = self.settings.get("adc_bits", 0)
        return (0, 2**bits - 1) if bits in range(1, 17) else None

    @property
    def arrays(self) -> dict[str, tuple[np.dtype[Any], tuple[int, ...]]]:
        """The type and the row shape of each `.npy` file."""
        if self.plan is not None:
            return {}
        byte = np.dtype(np.uint8)
        own = {"traces": (np.dtype(self.dtype), (self.samples,)), "groups": (byte, ())}
        return own | {name: (byte, (width,)) for name, width in self.fields.items()}

    def validate(self) -> None:
        numbers = (self.samples - 1, self.count, *self.fields.values())
        if not all(isinstance(number, int) and number >= 0 for number in numbers):
            raise MasconError("a trace set needs one sample or more, and whole counts")
        if not isinstance(self.settings, dict) or not isinstance(self.progress, dict):
            raise MasconError("a trace set's settings and progress must be mappings")
        check_sample_type(np.dtype(self.dtype), "trace set")
        for name in self.fields:
            if not re.fullmatch(r"\w+", name) or name in ("traces", "groups"):
                raise MasconError(f"{name!r} cannot name a field of a trace set")


def read_manifest(folder: str | os.PathLike[str]) -> Manifest | None:
    """What the folder's trace set holds, or None if there is none."""
    path = Path(folder) / MANIFEST
    if not path.is_file():
        return None
    try:
        entries = dict(json.loads(path.read_bytes()))
        if (version := entries.pop("version")) != _VERSION:
            raise MasconError(f"{path} has version {version}; update mascon")
        manifest = Manifest(**entries)
        manifest.validate()
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise MasconError(f"{path} is damaged: {error}") from error
    return manifest


def read_instructions(folder: Path, samples: int) -> list[str] | None:
    """The instruction behind each sample, if the set names them."""
    path = folder / _INSTRUCTIONS
    if not path.is_file():
        return None
    try:
        names = [str(name) for name in json.loads(path.read_bytes())]
    except (ValueError, TypeError) as error:
        raise MasconError(f"{path} is damaged: {error}") from error
    if len(names) != samples:
        raise MasconError(f"{path} names {len(names)} samples, but a trace has {samples}")
    return names


class TraceSetWriter:
    """Appends batches to a trace set. Each `append` is on disk when it returns.

    `fields` gives the width of each byte string stored with a trace. With an empty `accumulator`,
    only that is stored. A set that exists is refused, replaced, or resumed if its settings match.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        *,
        samples: int,
        dtype: DTypeLike,
        settings: Mapping[str, Any] | None = None,
        simulated: bool = False,
        fields: Mapping[str, int] | None = None,
        instructions: Sequence[str] | None = None,
        accumulator: Accumulator | None = None,
        existing: Literal["refuse", "resume", "replace"] = "refuse",
    ) -> None:
        self.folder = Path(folder)
        self.accumulator = accumulator
        self._manifest = Manifest(
            samples=int(samples),
            dtype=np.dtype(dtype).str,
            fields=dict(fields or {}),
            simulated=simulated,
            settings=_as_stored(dict(settings or {})),
            plan=_as_stored(vars(accumulator.plan)) if accumulator else None,
        )
        self._manifest.validate()
        if instructions is not None and len(instructions) != samples:
            raise MasconError(f"{len(instructions)} instructions for {samples} samples")
        if accumulator and (accumulator.plan.samples != samples or sum(accumulator.counts)):
            raise MasconError(f"the accumulator must be empty, and for {samples} samples")
        self._instructions = None if instructions is None else list(instructions)
        if accumulator:
            self.describe(accumulator)
        with ExitStack() as stack:
            stack.enter_context(locked_folder(self.folder))
            found = read_manifest(self.folder)
            if found and existing == "resume":
                self._resume(found)
            else:
                self._clear(found, existing == "replace")
                self._create(instructions)
            self._cleanup = stack.pop_all()

    @property
    def count(self) -> int:
        return self._manifest.count

    @property
    def progress(self) -> dict[str, Any]:
        """What the last committed `append` was given as its progress."""
        return self._manifest.progress

    def describe(self, accumulator: Accumulator) -> Accumulator:
        """Let sums of this set's traces say where they came from, wherever they are taken."""
        set_ = self._manifest
        origin = TraceOrigin(str(self.folder), set_.simulated, set_.settings, limits=set_.limits)
        accumulator.provenance.origins = [origin]
        accumulator.provenance.instructions = self._instructions
        return accumulator

    def append(
        self,
        traces: ArrayLike,
        groups: ArrayLike,
        fields: Mapping[str, ArrayLike] | None = None,
        progress: Mapping[str, Any] | None = None,
        markers: Mapping[Marker, Array] | None = None,
    ) -> None:
        """A set of traces stores the `fields`, and a set of sums tracks the `markers`."""
        old = self._manifest
        matrix, labels = as_batch(traces, groups, old.samples)
        new = dataclasses.replace(
            old,
            count=old.count + len(labels),
            progress=old.progress if progress is None else _as_stored(dict(progress)),
        )
        if self.accumulator:
            if sum(self.accumulator.counts) != old.count:  # an earlier append was interrupted
                self._load_accumulator()
            self.accumulator.update(matrix, labels, markers=markers)
            self.accumulator.checkpoint()
            self.accumulator.save(self.folder / new.accumulator_file)
        else:
            check_finite(matrix, old.count)
            self._write_rows({"traces": matrix, "groups": labels, **(fields or {})}, len(labels))
        self._commit(new)
        self._manifest = new
        if self.accumulator and old.count not in (0, new.count):
            (self.folder / old.accumulator_file).unlink(missing_ok=True)

    def close(self) -> None:
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _clear(self, found: Manifest | None, replace: bool) -> None:
        if found and found.count and not replace:
            raise MasconError(
                f"{self.folder} already holds {found.count:,} traces; choose another folder"
            )
        own = _files(found) if found else []
        for name in _files(self._manifest):
            if name not in own and (self.folder / name).exists():
                raise MasconError(f"{self.folder / name} is in the way; choose another folder")
        if found:
            self._commit(dataclasses.replace(found, count=0))
        for name in own:
            (self.folder / name).unlink(missing_ok=True)

    def _create(self, instructions: Sequence[str] | None) -> None:
        self._commit(self._manifest)
        if instructions is not None:
            with replacing(self.folder / _INSTRUCTIONS) as file:
                file.write(json.dumps(list(instructions), indent=0).encode())

    def _resume(self, found: Manifest) -> None:
        theirs, ours = (
            {**vars(manifest), **manifest.settings} for manifest in (found, self._manifest)
        )
        for name in sorted((theirs.keys() | ours.keys()) - {"count", "progress", "settings"}):
            if theirs.get(name) != ours.get(name):
                raise MasconError(
                    f"cannot resume {self.folder}: it was made with {name} "
                    f"{theirs.get(name)!r}, not {ours.get(name)!r}"
                )
        self._manifest = found
        if self.accumulator:
            self._load_accumulator()
        for name, (dtype, shape) in found.arrays.items():
            path = self.folder / f"{name}.npy"
            if found.count and path.stat().st_size < _size(dtype, shape, found.count):
                raise MasconError(f"{path} is truncated: it should hold {found.count:,} rows")

    def _load_accumulator(self) -> None:
        assert self.accumulator
        threads = self.accumulator.threads
        if self.count:
            path = self.folder / self._manifest.accumulator_file
            self.accumulator = Accumulator.load(path, threads)
        else:
            self.accumulator = Accumulator.following(self.accumulator.plan, threads)
        self.describe(self.accumulator)

    def _write_rows(self, given: Mapping[str, ArrayLike], count: int) -> None:
        arrays = self._manifest.arrays
        if count == 0:
            return
        if given.keys() != arrays.keys():
            raise MasconError(f"each batch needs the fields {sorted(self._manifest.fields)}")
        rows = {name: _as_rows(name, given[name], count, *arrays[name]) for name in arrays}
        for name, (dtype, shape) in arrays.items():
            (path := self.folder / f"{name}.npy").touch()
            with path.open("r+b") as file:
                file.seek(_size(dtype, shape, self.count))
                file.write(rows[name].data)
                file.truncate()
                file.seek(0)
                file.write(_npy_header(dtype, (self.count + count, *shape)))
                file.flush()
                os.fsync(file.fileno())

    def _commit(self, manifest: Manifest) -> None:
        with replacing(self.folder / MANIFEST) as file:
            file.write(json.dumps({"version": _VERSION, **vars(manifest)}, indent=2).encode())


def _files(manifest: Manifest) -> list[str]:
    accumulator = [manifest.accumulator_file] if manifest.plan else []
    return [_INSTRUCTIONS, *accumulator, *(f"{name}.npy" for name in manifest.arrays)]


def _as_stored(value: dict[str, Any]) -> dict[str, Any]:
    return dict(json.loads(json.dumps(value)))


def _as_rows(
    name: str, values: ArrayLike, count: int, dtype: np.dtype[Any], shape: tuple[int, ...]
) -> Array:
    given = np.asarray(values)
    if given.shape != (count, *shape):
        raise MasconError(f"{name} has shape {given.shape}, not {(count, *shape)}")
    rows = np.ascontiguousarray(given, dtype)
    if dtype.kind != "f" and given.dtype != dtype and not np.array_equal(rows, given):
        raise MasconError(f"{name} has values that {dtype} cannot hold")
    return rows


def _size(dtype: np.dtype[Any], shape: tuple[int, ...], count: int) -> int:
    return _HEADER_BYTES + count * dtype.itemsize * int(np.prod(shape))


def _npy_header(dtype: np.dtype[Any], shape: tuple[int, ...]) -> bytes:
    """A version 1.0 header of a fixed size, so that it can be rewritten in place."""
    magic = np.lib.format.magic(1, 0)
    length = _HEADER_BYTES - len(magic) - 2
    text = repr({"descr": dtype.str, "fortran_order": False, "shape": shape})
    return bytes(magic + length.to_bytes(2, "little") + text.ljust(length - 1).encode() + b"\n")
