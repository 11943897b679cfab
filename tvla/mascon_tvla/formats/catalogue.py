"""The formats. Each is one module with a `FORMAT`, and is named here alone."""

from pathlib import Path

from mascon.errors import MasconError
from mascon_tvla.formats import (
    chipwhisperer,
    hdf5,
    inspector,
    lecroy,
    matlab,
    npy,
    ot_sca,
    own,
    tektronix,
    text,
    waveforms,
    zarr,
)
from mascon_tvla.formats.folder import open_folder
from mascon_tvla.formats.source import Format, OtherChannelError, Reading, Source
from mascon_tvla.formats.tables import Place, reading

# The first that recognises a file reads it.
_MODULES = (
    own,
    chipwhisperer,
    zarr,
    inspector,
    matlab,
    hdf5,
    ot_sca,
    lecroy,
    tektronix,
    waveforms,
    npy,
    text,
)
FORMATS: list[Format] = [module.FORMAT for module in _MODULES]
_SUFFIXES = [suffix for format in FORMATS for suffix in format.suffixes if suffix]
_HEAD_BYTES = 128


def open_path(path: Path, how: Reading) -> Source:
    head = b"" if path.is_dir() else _head(path)
    format = next((each for each in FORMATS if each.recognises(path, head)), None)
    if not format and not head:
        return open_folder(path, how, open_path, _SUFFIXES)
    format = format or next((f for f in FORMATS if path.suffix.lower() in f.suffixes), None)
    if not format:
        known = ", ".join(_SUFFIXES)
        raise MasconError(f"{path} is not in a known format; these are read: {known}, or a folder")
    with reading(path):
        source = format.open(path, how)
    if format.flexible:
        return source
    if how.dataset and source.channel:
        if how.dataset.lower() != source.channel.lower():
            raise OtherChannelError(f"{path} holds {source.channel}, not {how.dataset}")
    elif how.dataset or how.layout == "columns":
        raise MasconError(
            f"{path}: this format says where its traces are, so it takes no --layout or --dataset"
        )
    return source


def _head(path: Path) -> bytes:
    if not path.is_file():
        problem = "is not a regular file" if path.exists() else "does not exist"
        raise MasconError(f"{path} {problem}")
    with Place(path).open() as file:
        if not (head := file.read(_HEAD_BYTES)):
            raise MasconError(f"{path} is empty")
    return head
