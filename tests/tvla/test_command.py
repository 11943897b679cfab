import hashlib
import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from mascon_tvla import analyse
from support.tvla_reference import noise, reference_bivariate, reference_t


@pytest.fixture
def files(tmp_path):
    traces, groups = noise()
    traces[:, 5] += groups
    np.save(tmp_path / "<i>.npy", traces)
    np.savetxt(tmp_path / "labels.csv", groups, "%d")
    return tmp_path / "<i>.npy", "--labels", tmp_path / "labels.csv"


def test_the_report(mascon, files, tmp_path):
    out = tmp_path / "out"
    outcome = mascon(
        "tvla", *files, "--order", 2, "--bivariate", "--window", "2:9", "--out", out, "--json"
    )
    traces, groups = np.load(files[0])[:, 2:9], np.loadtxt(files[2])
    assert (outcome.status, outcome.json["tests"]["order-1"]["at"]) == (1, [5])
    assert np.allclose(np.load(out / "t-order-2.npy"), reference_t(traces, groups, 2))
    assert np.allclose(np.load(out / "t-bivariate.npy"), reference_bivariate(traces, groups))
    curves = np.loadtxt(out / "t-curves.csv", delimiter=",", skiprows=1)
    assert np.allclose(curves[:, 3], reference_t(traces, groups))
    digest = hashlib.sha256(files[0].read_bytes()).hexdigest()
    assert json.loads((out / "report.json").read_text())["sha256"][str(files[0])] == digest
    page = (out / "report.html").read_text()
    assert digest in page
    assert page.count('src="data:image/png') == page.count("src=") == 6
    assert "<i>" not in page
    mascon("tvla", *files, "--out", out)
    assert not (out / "t-bivariate.npy").exists()


def test_the_report_says_who_tested_what_and_how(mascon, files, tmp_path):
    options = "--two-set", "--device", "<b>board</b>", "--operator", "A & B", "--sample-rate", 2e8
    mascon("tvla", *files, *options, "--out", tmp_path / "out")
    page = (tmp_path / "out/report.html").read_text()
    shown = "&lt;b&gt;board", "A &amp; B", "200 Msamples/s", "--two-set", "a row is a trace"
    assert all(text in page for text in (*shown, "each of the two sets", "Raw traces", "Variance"))
    traces, groups = np.load(files[0])[300:], np.loadtxt(files[2])[300:]
    assert np.allclose(np.load(tmp_path / "out/t-order-1-set-2.npy"), reference_t(traces, groups))


def test_saved_sums_keep_their_filters(mascon, files, tmp_path):
    mascon("tvla", *files, "--outliers", 6, "--save-accumulator", "--out", tmp_path / "out")
    found = mascon("tvla", tmp_path / "out/accumulator.npz", "--json").json
    assert (found["settings"]["outliers"], found["origins"][0]["name"]) == (6, str(files[0]))


@pytest.mark.parametrize("package", ["mascon_tvla", "mascon"])
def test_nothing_imports_what_only_posix_has(package):
    posix = "fcntl|resource|tty|termios|pty|pwd|grp"
    pattern = re.compile(rf"^ *(import|from) ({posix})\b|\bos\.(openpty|fork|killpg)\b", re.M)
    folder = Path(importlib.import_module(package).__file__).parent
    assert [path for path in folder.rglob("*.py") if pattern.search(path.read_text())] == []


def test_a_notebook_shows_the_report():
    traces, groups = noise()
    assert "NO LEAK DETECTED" in analyse(traces, labels=groups)._repr_html_()


def test_saved_accumulators_merge(mascon, tmp_path):
    traces, groups = noise()
    for name, rows in (("a", slice(250)), ("b", slice(250, None))):
        np.savez(tmp_path / f"{name}.npz", traces=traces[rows], labels=groups[rows])
        mascon(
            "tvla",
            tmp_path / f"{name}.npz",
            "--order",
            3,
            "--save-accumulator",
            "--out",
            tmp_path / name,
        )
    saved = [tmp_path / name / "accumulator.npz" for name in "ab"]
    peak = mascon("tvla", *saved, "--json").json["tests"]["order-3"]["max_abs_t"]
    assert peak == pytest.approx(np.abs(reference_t(traces, groups, 3)).max())
    assert "cannot give order 4" in mascon("tvla", *saved, "--order", 4).stderr


@pytest.mark.parametrize(
    ("labels", "cause"),
    [("0\n1\n" * 299, "598 labels"), ("0\n1\n2\n" * 200, "two groups"), ("0\n" * 600, "is empty")],
    ids=["count", "three groups", "one group"],
)
def test_bad_labels(labels, cause, mascon, files):
    files[2].write_text(labels)
    outcome = mascon("tvla", *files)
    assert outcome.status == 2
    assert cause in outcome.stderr


def test_a_window_too_large_for_memory(mascon, tmp_path):
    np.savez(tmp_path / "t.npz", traces=np.zeros((4, 10**6), np.int8), labels=[0, 1, 0, 1])
    outcome = mascon("tvla", tmp_path / "t.npz", "--bivariate")
    assert outcome.status == 2
    assert "--window" in outcome.stderr


@pytest.mark.parametrize("traces", [100_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_a_large_file_streams(traces, tmp_path):
    """1 GB and 10 GB, in files with holes."""
    np.lib.format.open_memmap(tmp_path / "t.npy", "w+", np.int16, (traces, 5000))[::1000] = 1
    np.save(tmp_path / "labels.npy", np.arange(traces) % 2)
    script = (
        f"from mascon_tvla import analyse; print(analyse({str(tmp_path)!r}).groups[0]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    count, kilobytes = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert count == traces // 2
    assert kilobytes < 500_000


def test_sums_of_other_traces_are_never_replaced(mascon, files, tmp_path):
    options = "--save-accumulator", "--out", tmp_path / "out"
    mascon("tvla", *files, *options)
    saved = (tmp_path / "out/accumulator.npz").read_bytes()
    np.save(tmp_path / "other.npy", noise(seed=7)[0])
    outcome = mascon("tvla", tmp_path / "other.npy", *files[1:], *options)
    assert (outcome.status, "other inputs" in outcome.stderr) == (2, True)
    assert (tmp_path / "out/accumulator.npz").read_bytes() == saved
    assert mascon("tvla", *files, *options).status == 1


def test_the_headline_names_the_samples_that_were_tested(mascon, files):
    assert "all tested; no control" in mascon("tvla", *files).stdout
    assert "only the 3 of the window 0:3 tested" in mascon("tvla", *files, "--window", ":3").stdout
