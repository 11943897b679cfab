"""What mascon itself writes: trace sets, and saved accumulators."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mascon.errors import MasconError
from mascon_tvla.formats.npy import open_rows
from mascon_tvla.formats.source import Format, Reading, Source
from mascon_tvla.formats.tables import Place, zip_members
from mascon_tvla.formats.traceset import MANIFEST, Manifest, read_instructions, read_manifest
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.archive import HEADER_ENTRY


@dataclass
class SavedSums:
    """An input that holds an accumulator in place of traces."""

    name: str
    accumulator: Accumulator
    files: list[Path] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    simulated: bool = False
    instructions: list[str] | None = None
    format: str = "accumulator"
    sample_rate: float | None = None

    @property
    def count(self) -> int:
        return sum(self.accumulator.counts)

    @property
    def samples(self) -> int:
        return self.accumulator.plan.samples

    @property
    def description(self) -> str:
        return f"{self.name}: the sums of {self.count:,} traces of {self.samples:,} samples"


def open_sums(path: Path) -> SavedSums | None:
    """The accumulator at `path`, or None if that is something else."""
    if path.is_file():
        if path.suffix.lower() == ".npz" and f"{HEADER_ENTRY}.npy" in zip_members(path):
            return SavedSums(str(path), Accumulator.load(path), [path])
    elif (manifest := read_manifest(path)) and manifest.plan:
        _require_traces(path, manifest)
        file = path / manifest.accumulator_file
        sums = SavedSums(str(path), Accumulator.load(file), [path / MANIFEST, file])
        _describe(sums, path, manifest)
        return sums
    return None


def _open_trace_set(path: Path, _how: Reading) -> Source:
    folder = path if path.is_dir() else path.parent
    manifest = read_manifest(folder)
    assert manifest
    if manifest.plan:
        raise MasconError(f"{folder} holds only an accumulator, and no traces")
    _require_traces(folder, manifest)
    files = {name: folder / f"{name}.npy" for name in manifest.arrays}
    arrays = {name: open_rows(Place(file), manifest.count) for name, file in files.items()}
    traces = arrays.pop("traces")
    if traces.shape[1:] != (manifest.samples,):
        raise MasconError(f"{files['traces']} does not have the {manifest.samples} samples listed")
    source = Source(str(folder), "trace set", traces, [folder / MANIFEST, *files.values()], arrays)
    _describe(source, folder, manifest)
    _warn_of_unmasking(source)
    source.limits = manifest.limits
    return source


def _warn_of_unmasking(source: Source) -> None:
    """Earlier versions let a real scope record past the trigger's fall."""
    duration, offset = (source.settings.get(name) for name in ("trigger_samples", "offset"))
    if source.simulated or not (isinstance(duration, int) and isinstance(offset, int)):
        return
    if source.samples > (end := duration - offset):
        source.notes.append(
            f"the samples from {end} on follow the trigger, where the firmware unmasks on "
            f"purpose; leave them out with --window 0:{end}"
        )


def _require_traces(folder: Path, manifest: Manifest) -> None:
    if not manifest.count:
        raise MasconError(f"{folder} holds no traces yet")


def _describe(opened: Source | SavedSums, folder: Path, manifest: Manifest) -> None:
    opened.settings = manifest.settings | manifest.progress
    opened.simulated = manifest.simulated
    opened.sample_rate = opened.settings.pop("sample_rate", None)
    opened.instructions = read_instructions(folder, manifest.samples)


FORMAT = Format(
    (), _open_trace_set, lambda path, _: path.name == MANIFEST or (path / MANIFEST).is_file()
)
