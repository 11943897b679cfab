"""Nothing that a command writes under --out costs the user a file."""

import errno
import json
import os
from pathlib import Path

import pytest

from mascon.errors import MasconError
from mascon.output import RECORD, OutputFolder, file_digest, replacing


def run(folder, writer="one", **files):
    with OutputFolder(folder, writer) as out:
        for name, text in files.items():
            out.write(name, text)


def shown(folder):
    return {p.name: p.read_text() for p in folder.iterdir() if p.name != RECORD}


def test_a_run_replaces_the_one_before_and_nothing_else(tmp_path):
    (tmp_path / "mine").write_text("mine")
    run(tmp_path, a="1", b="1", c="1")
    run(tmp_path, "another", d="1")
    (tmp_path / "c").write_text("edited")
    run(tmp_path, a="2")
    assert shown(tmp_path) == {"mine": "mine", "a": "2", "c": "edited", "d": "1"}


@pytest.mark.parametrize("kind", ["foreign", "edited", "link", "dangling link", "damaged record"])
def test_what_may_be_the_users_is_refused(kind, tmp_path):
    folder = tmp_path / "out"
    run(folder, a="1", b="1")
    if kind == "foreign":
        (folder / RECORD).unlink()
    elif kind == "edited":
        (folder / "b").write_text("edited")
    elif kind == "damaged record":
        (folder / RECORD).write_text('{"files": [')
    else:
        (folder / "b").rename(tmp_path / "elsewhere")
        (folder / "b").symlink_to(tmp_path / ("elsewhere" if kind == "link" else "nowhere"))
    with pytest.raises(MasconError, match="another --out"), OutputFolder(folder, "one", ["b"]):
        pytest.fail("the work began")
    with pytest.raises(MasconError, match="another --out"):
        run(folder, a="2", b="2")
    assert (folder / "a").read_text() == "1"


def test_a_record_cannot_name_a_file_outside_its_folder(tmp_path):
    (mine := tmp_path / "mine").write_text("mine")
    run(tmp_path / "out")
    files = {"../mine": {"writer": "one", "digests": [file_digest(mine)]}}
    (tmp_path / "out" / RECORD).write_text(json.dumps({"version": 1, "files": files}))
    run(tmp_path / "out", a="1")
    assert mine.exists()


def test_sums_give_way_only_to_those_of_the_same_source(tmp_path):
    def save(source):
        with OutputFolder(tmp_path, "one") as out, out.open("sums", source=source) as file:
            file.write(source.encode())

    save("monday")
    save("monday")
    run(tmp_path, report="1")
    with pytest.raises(MasconError, match="other inputs"):
        save("tuesday")
    assert shown(tmp_path) == {"sums": "monday", "report": "1"}


def test_one_writer_at_a_time(tmp_path):
    with OutputFolder(tmp_path, "one"), pytest.raises(MasconError, match="another process"):
        run(tmp_path, a="1")
    run(tmp_path, a="1")


@pytest.mark.parametrize("failing", range(11))
def test_the_same_run_works_after_a_failure_at_any_step(failing, tmp_path, monkeypatch):
    run(tmp_path, a="old", b="old", c="old")
    steps = iter(range(100))

    def or_fail(real):
        def step(*arguments):
            if next(steps) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        return step

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", or_fail(os.fsync))
        patch.setattr(Path, "replace", or_fail(Path.replace))
        with pytest.raises(OSError, match="No space"):
            run(tmp_path, a="new", b="new")
    assert {(tmp_path / name).read_text() for name in "ab"} <= {"old", "new"}
    run(tmp_path, a="new", b="new")
    assert shown(tmp_path) == {"a": "new", "b": "new"}


def test_a_single_file_has_one_writer_at_a_time(tmp_path):
    path = tmp_path / "image.sealed"
    with replacing(path) as first:
        first.write(b"first")
        with pytest.raises(MasconError, match="another process is writing"), replacing(path):
            pass
        with replacing(tmp_path / "beside") as other:
            other.write(b"other")
    assert path.read_bytes() == b"first"
    assert sorted(os.listdir(tmp_path)) == ["beside", "image.sealed"]
