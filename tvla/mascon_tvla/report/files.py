"""The report's folder: the page, and each plot and curve by itself."""

import csv
import hashlib
import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from mascon.errors import MasconError
from mascon.output import OutputFolder, check_folder, strict_json
from mascon_tvla.arrays import Floats
from mascon_tvla.report import plots
from mascon_tvla.report.page import as_html
from mascon_tvla.report.text import as_data
from mascon_tvla.statistics.welch import pair_matrix
from mascon_tvla.sums.plan import BIVARIATE
from mascon_tvla.verdict.outcome import Assessment

_PAGE, _DATA, _SUMS = "report.html", "report.json", "accumulator.npz"
_PARTS = ("", "-set-1", "-set-2")


def check_report_folder(folder: Path, inputs: Iterable[Path], with_sums: bool) -> None:
    """Refuse, before any long work, a folder that the report could not be written to."""
    if with_sums and (folder / _SUMS).resolve() in map(Path.resolve, inputs):
        raise MasconError(f"{_SUMS} is an input; save the new one to another --out")
    check_folder(folder, [_PAGE, _DATA])


def write_report(result: Assessment, folder: Path, with_sums: bool = False) -> Path:
    controls = [path for control in result.controls for path in control.files]
    hashes = {str(path): _digest(path) for path in [*result.context.files, *controls]}
    with OutputFolder(folder, "tvla") as out:
        if with_sums:
            with out.open(_SUMS, source=_source_of(result, hashes)) as file:
                result.accumulator.write(file)
        pictures = plots.draw(result)
        contents = _curves(result) | {f"{name}.png": png for name, png in pictures.items()}
        outputs = {folder.resolve() / name for name in contents}
        if clash := [path for path in result.context.files if path.resolve() in outputs]:
            raise MasconError(
                f"the report would overwrite its input {clash[0]}; choose another --out"
            )
        for name, content in contents.items():
            out.write(name, content)
        written = {name: out.digest(name) for name in sorted(contents)}
        data = strict_json(as_data(result) | {"sha256": hashes, "output_sha256": written})
        out.write(_DATA, json.dumps(data, indent=2) + "\n")
        out.write(_PAGE, as_html(result, pictures, hashes, outputs=written))
    return folder / _PAGE


def _source_of(result: Assessment, hashes: dict[str, str]) -> str:
    """Stands for the traces behind the sums. With those at hand, the sums can be made again."""
    inputs = sorted(hashes[str(path)] for path in result.context.files)
    means = b"" if inputs else result.accumulator.means().tobytes()
    return hashlib.sha256(" ".join(inputs).encode() + means).hexdigest()


def _digest(path: Path) -> str:
    """A folder's is that of its files' contents, in the order of their paths."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
        with file.open("rb") as stream:
            while block := stream.read(1 << 22):
                digest.update(block)
    return digest.hexdigest()


def _as_npy(values: Floats) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, values)
    return buffer.getvalue()


def _as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(header)
    writer.writerows(rows)
    return buffer.getvalue()


def _as_cell(text: str) -> str:
    """So that a spreadsheet does not take it for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _curves(result: Assessment) -> dict[str, str | bytes]:
    """By the name of its file."""
    sums, plan = result.accumulator, result.accumulator.plan
    files: dict[str, str | bytes] = {}
    for name, test in result.tests.items():
        for part, t in zip(_PARTS, (test.t, *test.sets), strict=False):
            values = pair_matrix(t, plan.width) if name == BIVARIATE else t
            files[f"t-{name}{part}.npy"] = _as_npy(values)
    columns: dict[str, Sequence[object]] = {"sample": range(*plan.window)}
    columns |= zip([f"mean {n}" for n in result.group_names], sums.means().tolist(), strict=True)
    columns |= {name: test.t.tolist() for name, test in result.tests.items() if name != BIVARIATE}
    if result.instructions:
        columns["instruction"] = list(map(_as_cell, result.instructions[slice(*plan.window)]))
    if snr := result.context.snr:
        files["snr.npy"] = _as_npy(snr.curve)
        columns["SNR"] = snr.curve.tolist()
    files["t-curves.csv"] = _as_csv(list(columns), zip(*columns.values(), strict=True))
    rows = ([count, *map(peaks.get, result.tests)] for count, peaks in plots.growth(result))
    files["growth.csv"] = _as_csv(["traces", *result.tests], rows)
    return files
