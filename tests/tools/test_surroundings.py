"""Commands in awkward surroundings: odd names, no home folder, signals, a damaged cache."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from mascon.build import link_program
from mascon.cache import cache_root, cached_folder
from mascon.config import BuildConfig
from mascon.errors import MasconError

MASCON = [sys.executable, "-P", "-c", "from mascon_cli.main import main; main()"]
GADGET = ".text\n.globl f\nf: xor t0, a0, a4\nret\n"
LABELS = ["--entry", "f", "--secret", "a0,a1", "--random", "a4", "--core", "rv32"]


def test_no_python_file_of_the_current_folder_runs(tmp_path):
    for name in ("click", "random", "pickle", "signal", "struct", "sitecustomize", "mascon"):
        (tmp_path / f"{name}.py").write_text('open("ran", "w")')
    # A process that multiprocessing starts afresh, as Dask's workers are, begins with `-c`.
    script = """if True:
        import multiprocessing, sys
        from mascon_cli.main import main
        multiprocessing.set_start_method("spawn")
        main()"""
    (tmp_path / "f.S").write_text(GADGET)
    command = [sys.executable, "-P", "-c", script, "verify", "f.S", *LABELS, "--timeout", "60"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "name", [b"a b", b"-x", b"@x", b"caf\xe9", b"a\nb", b"$#:%\\'\"", b"n" * 250]
)
def test_an_odd_name_costs_no_verdict(name, tmp_path):
    folder = tmp_path / os.fsdecode(name)
    folder.mkdir()
    (folder / os.fsdecode(name + b".S")).write_text(GADGET)
    source, environment = b"./" + name + b".S", os.environ | {"PYTHONIOENCODING": "utf-8:strict"}
    command = [*MASCON, "verify", source, *LABELS, "--out", b"./" + name]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "SECURE" in (folder / os.fsdecode(name) / "report.txt").read_text()


def test_a_changed_header_is_seen_in_a_folder_that_make_cannot_spell(tmp_path):
    (folder := tmp_path / "a\nb").mkdir()
    (folder / "f.c").write_text('#include "value.h"\nint main(void) { return VALUE; }\n')
    for value in (3, 4):
        (folder / "value.h").write_text(f"#define VALUE {value}\n")
        program = link_program(BuildConfig("host"), [folder / "f.c"], library=False)
        assert subprocess.run([program]).returncode == value


@pytest.mark.parametrize("damage", ["changed", "emptied", "lost", "no list", "not a folder"])
def test_a_damaged_cache_entry_is_made_again(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("MASCON_CACHE", str(tmp_path))

    def entry():
        return cached_folder("kind", ["key"], lambda out: (out / "file").write_text("right"))

    folder = entry()
    if damage == "lost":
        (folder / "file").unlink()
    elif damage == "not a folder":
        shutil.rmtree(folder)
        folder.touch()
    else:
        (folder / "file").write_text("" if damage == "emptied" else "wrong")
    if damage == "no list":
        (folder / ".complete").write_text("")
    assert (entry() / "file").read_text() == "right"


def test_without_a_home_the_cache_lasts_for_one_run(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    for name in ("MASCON_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "file"))
    assert cache_root().name.startswith("mascon-cache-")
    monkeypatch.setenv("MASCON_CACHE", str(tmp_path / "file/cache"))
    with pytest.raises(MasconError, match="MASCON_CACHE"):
        cache_root()


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("ending", "options"),
    [
        (signal.SIGTERM, []),
        (signal.SIGHUP, ["--timeout", "60"]),
        (signal.SIGKILL, ["--timeout", "60"]),
    ],
    ids=["term", "hup", "kill"],
)
def test_a_signal_ends_every_child(ending, options, tmp_path):
    """The compiler never finishes, and has a child of its own."""
    compiler = tmp_path / "riscv64-unknown-elf-gcc"
    compiler.write_text("#!/bin/sh\nsleep 60 &\ntouch started\nwait\n")
    compiler.chmod(0o755)
    (tmp_path / "f.S").write_text(GADGET)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "TMPDIR": str(tmp_path)}
    command = [*MASCON, "verify", "f.S", *LABELS, *options]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as job:
        wait_until((tmp_path / "started").exists)
        children = psutil.Process(job.pid).children(recursive=True)
        job.send_signal(ending)
    assert len(children) >= 2
    assert job.returncode in (128 + ending, -signal.SIGKILL)
    wait_until(lambda: not any(map(is_running, children)))
