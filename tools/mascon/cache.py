"""Build products, cached by the content of everything that went into them."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from mascon.errors import MasconError
from mascon.output import file_digest

_VARIABLE = "MASCON_CACHE"
_CONTENTS = ".complete"


def _is_usable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


@cache
def _cache_for_this_run() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="mascon-cache-")


def cache_root() -> Path:
    """A user who has no home folder to write to, as in many containers, gets a cache that lasts
    for one run."""
    if explicit := os.environ.get(_VARIABLE):
        if not _is_usable(Path(explicit)):
            raise MasconError(f"{_VARIABLE} names {explicit}, which cannot be written to")
        return Path(explicit).resolve()
    try:
        folder = user_cache_path("mascon", appauthor=False)
    except (KeyError, RuntimeError):
        return Path(_cache_for_this_run().name)
    # Older releases of platformdirs leave the `~` in place when there is no home.
    if folder.is_absolute() and _is_usable(folder):
        return folder
    return Path(_cache_for_this_run().name)


def content_key(inputs: Iterable[str | bytes | Path]) -> str:
    """A SHA-256 digest of strings, bytes, and the names and contents of files."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            item = os.fsencode(item.name) + b"\0" + item.read_bytes()
        data = os.fsencode(item)
        digest.update(len(data).to_bytes(8, "little") + data)
    return digest.hexdigest()


def _record_contents(folder: Path) -> None:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    digests = {str(path.relative_to(folder)): file_digest(path) for path in files}
    (folder / _CONTENTS).write_text(json.dumps({"files": digests}))


def _is_intact(folder: Path) -> bool:
    try:
        digests = json.loads((folder / _CONTENTS).read_bytes())["files"]
        return all(file_digest(folder / name) == digest for name, digest in digests.items())
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return False


def cached_folder(
    kind: str, inputs: Iterable[str | bytes | Path], fill: Callable[[Path], object]
) -> Path:
    """The folder that `fill` makes from `inputs`. It runs once, even across processes, and again
    only if a file that it made is lost or damaged."""
    folder = cache_root() / kind / content_key(inputs)[:24]
    if _is_intact(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not _is_intact(folder):
            if folder.is_file():
                folder.unlink()
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            _record_contents(folder)
    return folder
