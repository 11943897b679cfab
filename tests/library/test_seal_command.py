"""`mascon seal`, `mascon open` and `mascon key wrap`."""

import tracemalloc
from random import Random

import pytest

from mascon import model
from mascon.config import BuildConfig
from support.library_session import Session, join, run_sessions, runner_for

KEY, TEXT = bytes(range(200, 216)), Random(0).randbytes(100)
# Version 1 of the format: "an update", in chunks of 4, under KEY.
STORED = (
    "4d5343010104000000000102030405060708090a7a3c474c06bacbe8598708f9c364bf88f1c441fa"
    "caab613d6a6b77fa04b50153b4b8d69c2e49432b1471fe08af01b2b9a2189bbdf032a3f739"
)


@pytest.fixture
def run(mascon, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key").write_text(KEY.hex() + "\n")
    (tmp_path / "text").write_bytes(TEXT)
    return lambda verb, file, out, *more: mascon(verb, file, "--key", "key", "--out", out, *more)


@pytest.mark.parametrize(("length", "chunks"), [(0, 1), (32, 2), (100, 4)])
def test_a_file_is_sealed_as_the_model_does_and_opens(length, chunks, run, tmp_path):
    (tmp_path / "text").write_bytes(TEXT[:length])
    found = run("seal", "text", "sealed", "--chunk-bytes", 32, "--json").json
    assert (found["chunks"], found["plaintext_bytes"]) == (chunks, length)
    assert model.open_stream(KEY, (tmp_path / "sealed").read_bytes()) == TEXT[:length]
    assert run("open", "sealed", "back", "--json").json["authentic"]
    assert (tmp_path / "back").read_bytes() == TEXT[:length]


def test_version_1_opens(run, tmp_path):
    (tmp_path / "sealed").write_bytes(bytes.fromhex(STORED))
    assert run("open", "sealed", "back").status == 0
    assert (tmp_path / "back").read_bytes() == b"an update"


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        (lambda sealed: sealed[:-1], 1, "fails at chunk 4"),
        (lambda sealed: sealed[: 20 + 48], 1, "fails at chunk 2"),
        (lambda sealed: sealed + b"\n", 1, "fails at chunk 4"),
        (lambda sealed: sealed[:10] + bytes(10) + sealed[20:], 1, "under another key"),
        (lambda sealed: sealed[:3] + b"\2" + sealed[4:], 2, "version 2"),
        (lambda sealed: sealed[:8] + b"\x7f" + sealed[9:], 2, "is damaged"),
        (lambda sealed: sealed[:4] + b"\4" + sealed[5:], 2, "80pq has 20 bytes"),
        (lambda sealed: b"", 2, "no sealed file"),
    ],
)
def test_a_file_that_does_not_open_changes_nothing(change, status, message, run, tmp_path):
    (tmp_path / "sealed").write_bytes(change(model.seal_stream(KEY, TEXT, 32)))
    outcome = run("open", "sealed", "text", "--force")
    assert (outcome.status, message in outcome.stdout + outcome.stderr) == (status, True)
    assert {path.name for path in tmp_path.iterdir()} == {"key", "text", "sealed"}
    assert (tmp_path / "text").read_bytes() == TEXT


def test_no_file_is_lost(run, tmp_path):
    (tmp_path / "old").write_text("mine")
    for out, *more in (["old"], ["text", "--force"], ["key", "--force"], ["nowhere/new"]):
        assert run("seal", "text", out, *more).status == 2
    for size in (0, 2**20 + 1):
        assert run("seal", "text", "old", "--force", "--chunk-bytes", size).status == 2
    assert (tmp_path / "old").read_text() == "mine"
    assert run("seal", "text", "old", "--force").status == 0


def test_memory_does_not_grow_with_the_file(run, tmp_path):
    run("seal", "text", "warm")
    (tmp_path / "text").write_bytes(bytes(8 << 20))
    tracemalloc.start()
    statuses = run("seal", "text", "sealed").status, run("open", "sealed", "back").status
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (statuses, peak < 1 << 20) == ((0, 0), True)


def test_the_library_unwraps_a_wrapped_key(run, mascon, tmp_path):
    (tmp_path / "new").write_text(TEXT[:16].hex())
    assert (
        mascon("key", "wrap", "new", "--key", "key", "--label", "slot 1", "--out", "out").status
        == 0
    )
    s = Session(BuildConfig("host", 2), Random(0))
    stored = s.input((tmp_path / "out/wrapped.bin").read_bytes())
    wrapping, key, shares = s.script.object("key"), s.script.object("key"), s.output(32)
    s.call("key_from_bytes", wrapping, s.input(KEY), s.generator)
    s.call(
        "key_unwrap",
        key,
        stored + 32,
        stored + 16,
        s.input(b"slot 1"),
        6,
        stored,
        wrapping,
        s.generator,
    )
    s.call("key_export", shares, key, s.generator)
    s.expect_that([shares], lambda content: join([content[:16], content[16:]]) == TEXT[:16])
    run_sessions(runner_for(s.config), [s])
    assert mascon("key", "wrap", "new", "--key", "key", "--variant", "80pq").status == 2
