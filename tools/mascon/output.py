"""The one way in which commands write under `--out`, so that they lose nothing of the user's."""

import errno
import hashlib
import json
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, BinaryIO, Self

from filelock import FileLock, Timeout

from mascon.errors import MasconError

RECORD = ".mascon-files.json"
_LOCK = ".mascon.lock"
_RECORD_VERSION = 1
_MARK_BYTES = 500


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def strict_json(value: Any) -> Any:
    """`value` with each infinite float as "inf" or "-inf", and each NaN as null."""
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(float(value))
    if isinstance(value, Mapping):
        return {key: strict_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [strict_json(item) for item in value]
    return value


def _draft_of(path: Path) -> Path:
    """Hidden beside `path`. The name is of fixed length, since `path`'s may be the longest."""
    return path.with_name(f".mascon-{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}.part")


@contextmanager
def _drafting(path: Path, private: bool) -> Iterator[BinaryIO]:
    """A draft of `path`: on the disk afterwards, or gone if anything fails."""
    draft, mode = _draft_of(path), 0o600 if private else 0o666
    draft.unlink(missing_ok=True)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
    except BaseException as error:
        draft.unlink(missing_ok=True)
        if isinstance(error, OSError) and error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder, and journals the renaming itself.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _holding(lock: Path, guarded: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(lock, timeout=0, thread_local=False))
        except Timeout:
            raise MasconError(f"another process is writing to {guarded}") from None
        try:
            yield
        finally:
            with suppress(OSError):  # Windows deletes it on release, and not before.
                lock.unlink()


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Write `path` so that a crash leaves the old file or the new one, never a part. The caller
    has settled that it may be replaced. Only its owner can read a `private` file."""
    draft = _draft_of(path)
    if not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    # Two writers would share the draft, and one could publish the other's half.
    with _holding(draft.with_suffix(".lock"), path):
        with _drafting(path, private) as file:
            yield file
        draft.replace(path)
    _sync_folder(path.parent)


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Make the folder, and keep every other mascon from writing to it."""
    folder.mkdir(parents=True, exist_ok=True)
    with _holding(folder / _LOCK, folder):
        yield


@dataclass(frozen=True)
class _Written:
    """`digests` has the file's SHA-256, and while it is being replaced its successor's too."""

    writer: str
    digests: list[str]
    source: str | None = None


def has_mark(mark: str) -> Callable[[Path], bool]:
    """For `is_marked`: whether a file's opening lines say who wrote it."""

    def is_marked(path: Path) -> bool:
        with path.open("rb") as file:
            return mark.encode() in file.read(_MARK_BYTES)

    return is_marked


class OutputFolder:
    """A locked folder, to which one run of the command `writer` adds its files.

    They appear when the `with` block ends, and not at all if it fails. What an earlier run of the
    same command wrote and this one did not is then deleted, so that it cannot pass for new.

    A file is replaced or deleted only if the folder's record says that mascon wrote it, and it has
    not changed since. `is_marked` may vouch for one that the record does not list, such as by its
    first line. `names` are checked on entry, so that no long run ends in a refusal.
    """

    def __init__(
        self,
        path: Path,
        writer: str,
        names: Iterable[str] = (),
        *,
        is_marked: Callable[[Path], bool] | None = None,
        keeps_record: bool = True,
    ) -> None:
        self.path = path
        self._writer, self._names = writer, names
        self._is_marked, self._keeps_record = is_marked, keeps_record
        self._record: dict[str, _Written] = {}
        self._drafts: dict[str, _Written] = {}
        self._unwanted: set[str] = set()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(locked_folder(self.path))
            if self._keeps_record:
                self._record = self._read_record()
            for name in self._names:
                self.check(name)
            stack.callback(self._discard_drafts)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            if failure is None:
                self._commit()

    def abandon(self) -> None:
        """Drop what this run has written, and unlock the folder."""
        self._cleanup.close()

    def check(self, name: str, source: str | None = None) -> None:
        """Refuse unless a file of this `name` may be written."""
        path = self.path / name
        if not os.path.lexists(path):
            return
        if not self._is_own(name):
            why = "has changed since mascon wrote it" if name in self._record else "is in the way"
            raise MasconError(f"{path} {why}; move it, or choose another --out")
        if name in self._record and self._record[name].source not in (None, source):
            raise MasconError(
                f"{path} was made from other inputs, and may be their only copy; "
                "move it, or choose another --out"
            )

    @contextmanager
    def open(
        self, name: str, *, source: str | None = None, private: bool = False
    ) -> Iterator[BinaryIO]:
        """`name` may lie in a subfolder. Give a `source`, such as a digest of the inputs, for a
        file that may be their only copy: then only a file of the same source ever replaces it,
        and nothing deletes it."""
        self.check(name, source)
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with _drafting(path, private) as file:
            yield file
        self._drafts[name] = _Written(self._writer, [file_digest(_draft_of(path))], source)

    def write(self, name: str, content: str | bytes, *, private: bool = False) -> None:
        """Text becomes UTF-8. A file name in it that is not valid text shows as escapes."""
        if isinstance(content, str):
            content = content.encode(errors="backslashreplace")
        with self.open(name, private=private) as file:
            file.write(content)

    def digest(self, name: str) -> str:
        """The SHA-256 of a file that this run has written."""
        return self._drafts[name].digests[0]

    def remove(self, name: str) -> None:
        """Also delete this file at the end, if it is mascon's and this run does not write it."""
        self._unwanted.add(name)

    def _is_own(self, name: str) -> bool:
        path = self.path / name
        if path.is_symlink() or not path.is_file():
            return False
        if name in self._record:
            return file_digest(path) in self._record[name].digests
        return self._is_marked is not None and self._is_marked(path)

    def _commit(self) -> None:
        for name, draft in self._drafts.items():
            self.check(name, draft.source)
        # The record first admits both the old content and the new. Wherever a crash then falls,
        # each file is known as mascon's, and the same command can run again.
        during = dict(self._record)
        for name, draft in self._drafts.items():
            path = self.path / name
            old = [file_digest(path)] if path.exists() else []
            during[name] = _Written(draft.writer, old + draft.digests, draft.source)
        self._write_record(during)
        for name in self._leftovers():
            if self._is_own(name):
                (self.path / name).unlink()
                self._record.pop(name, None)
        for name in self._drafts:
            _draft_of(self.path / name).replace(self.path / name)
        _sync_folder(self.path)
        self._write_record(self._record | self._drafts)

    def _leftovers(self) -> set[str]:
        earlier = {name for name, file in self._record.items() if file.writer == self._writer}
        irreplaceable = {name for name, file in self._record.items() if file.source}
        return (earlier | self._unwanted) - irreplaceable - self._drafts.keys()

    def _discard_drafts(self) -> None:
        for name in self._drafts:
            _draft_of(self.path / name).unlink(missing_ok=True)

    def _read_record(self) -> dict[str, _Written]:
        """A record that is missing or damaged lists nothing, so that every file is kept."""
        try:
            stored = json.loads((self.path / RECORD).read_bytes())
            files = {name: _Written(**fields) for name, fields in stored["files"].items()}
        except (FileNotFoundError, ValueError, TypeError, KeyError, AttributeError):
            return {}
        if stored.get("version") != _RECORD_VERSION:
            return {}
        folder = self.path.resolve()
        return {
            name: file
            for name, file in files.items()
            if isinstance(file.digests, list) and (folder / name).resolve().is_relative_to(folder)
        }

    def _write_record(self, files: dict[str, _Written]) -> None:
        if self._keeps_record:
            listed = {name: asdict(file) for name, file in sorted(files.items())}
            with replacing(self.path / RECORD) as record:
                stored = {"version": _RECORD_VERSION, "files": listed}
                record.write(json.dumps(stored, indent=1).encode() + b"\n")


def check_folder(path: Path, names: Iterable[str]) -> None:
    """Refuse now what an `OutputFolder` would refuse later, and change no file."""
    OutputFolder(path, "", names).__enter__().abandon()
