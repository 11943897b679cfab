"""Every format gives the t of the same traces, and a damaged file gives a message."""

import contextlib
import struct
import zipfile

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mascon.errors import MasconError
from mascon_tvla import analyse, open_traces
from mascon_tvla.formats.labels import read_labels
from support.tvla_reference import noise, reference_t

TRACES, GROUPS = noise(240, 6, offset=60, sigma=9, dtype=np.int16)
TEXTS = np.random.default_rng(3).integers(0, 256, (240, 16), np.uint8) * GROUPS[:, None]


def npy(folder):
    np.save(folder / "t.npy", np.asfortranarray(TRACES.astype(">f4")))
    np.save(folder / "labels.npy", GROUPS)
    return folder


def npz(folder):
    np.savez_compressed(folder / "t.npz", traces=TRACES, plaintext=TEXTS)
    return folder / "t.npz"


def one_file_a_trace(folder):
    for number, trace in enumerate(TRACES):
        np.save(folder / f"trace{number}.npy", trace)
    np.savetxt(folder / "labels.txt", GROUPS, "%d")
    return folder


def csv(folder):
    header = "label;" + ";".join(f"s{i}" for i in range(6))
    np.savetxt(
        folder / "t.csv", np.c_[GROUPS, TRACES], "%d", ";", "\r\n", header, "", "", "utf-8-sig"
    )
    return folder / "t.csv"


def ets(folder):
    import h5py

    with h5py.File(folder / "t.ets", "w") as file:
        file["traces"], file["metadata/key"] = TRACES, TEXTS
    return folder / "t.ets"


def zarr_project(folder):
    import zarr

    group = zarr.open_group(str(folder / "t.zarr"), mode="w")
    for name, values in (("traces", TRACES), ("plaintexts", TEXTS)):
        group[name] = np.concatenate([values, 0 * values[:7]])
    group.attrs["len"] = len(TRACES)
    return folder / "t.zarr"


def cwp(folder):
    (data := folder / "p_data/traces").mkdir(parents=True)
    (folder / "p.cwp").write_text(
        "[Trace Management]\ntracefile0 = p_data\\traces\\config_a.cfg\nenabled0 = True\n"
    )
    (data / "config_a.cfg").write_text(
        "[Trace Config]\nformat = native\nnumTraces = 240\nprefix = a\n"
    )
    for name, values in (("traces", TRACES), ("textin", TEXTS)):
        np.save(data / f"a{name}.npy", np.concatenate([values, 0 * values[:1]]))
    np.save(data / "atextout.npy", np.array([Explosive()] * 241), allow_pickle=True)
    return folder / "p.cwp"


def zipped_cwp(folder):
    cwp(folder)
    files = [path for path in folder.rglob("*") if path.is_file()]
    with zipfile.ZipFile(folder / "p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in files:
            archive.write(path, path.relative_to(folder))
    return folder / "p.zip"


def trc(folder):
    """One big-endian sequence of segments."""
    header = bytearray(b"WAVEDESC".ljust(16, b"\0") + b"LECROY_2_3".ljust(330, b"\0"))
    struct.pack_into(">hhi", header, 32, 1, 0, len(header))
    struct.pack_into(">i", header, 60, TRACES.nbytes)
    struct.pack_into(">i", header, 116, TRACES.size)
    struct.pack_into(">i", header, 144, len(TRACES))
    struct.pack_into(">ff", header, 156, 0.5, 0.25)
    (folder / "t.trc").write_bytes(header + TRACES.astype(">i2").tobytes())
    np.save(folder / "labels.npy", GROUPS)
    return folder


class Explosive:
    def __reduce__(self):
        return pytest.fail, ("a file was unpickled",)


WRITERS = [npy, npz, one_file_a_trace, csv, ets, zarr_project, cwp, zipped_cwp, trc]


@pytest.mark.parametrize("write", WRITERS)
def test_each_format(write, tmp_path):
    result = analyse(write(tmp_path))
    assert np.allclose(result.tests["order-1"].t, reference_t(TRACES, GROUPS), rtol=0, atol=1e-9)


def test_two_files_are_the_two_groups(tmp_path):
    for group in range(2):
        np.save(tmp_path / f"{group}.npy", TRACES[group == GROUPS])
    result = analyse(tmp_path / "0.npy", tmp_path / "1.npy")
    assert np.allclose(result.tests["order-1"].t, reference_t(TRACES, GROUPS))
    assert "stored apart" in result.warnings[0]


def test_pickled_traces_are_refused(tmp_path):
    np.save(tmp_path / "t.npy", np.array([Explosive()] * 4), allow_pickle=True)
    with pytest.raises(MasconError, match="pickle"):
        analyse(tmp_path / "t.npy", labels=[0, 1, 0, 1])


@pytest.mark.parametrize(
    ("write", "name"),
    [(npy, "t.npy"), (npz, "t.npz"), (ets, "t.ets"), (trc, "t.trc"), (zipped_cwp, "p.zip")],
)
def test_a_truncated_file_is_refused(write, name, mascon, tmp_path):
    path, file = write(tmp_path), tmp_path / name
    file.write_bytes(file.read_bytes()[:-500])
    outcome = mascon("tvla", path)
    assert outcome.status == 2
    assert "truncated" in outcome.stderr


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (csv, "t.csv"),
        (cwp, "p.cwp"),
        (cwp, "p_data/traces/config_a.cfg"),
        (trc, "t.trc"),
        (npy, "t.npy"),
        (one_file_a_trace, "labels.txt"),
    ],
)
def test_a_damaged_file_is_read_or_refused(write, name, tmp_path):
    path, file = write(tmp_path), tmp_path / name
    intact = file.read_bytes()
    assert analyse(path).tests

    @settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(st.integers(0, min(len(intact), 170)), st.binary(max_size=4), st.integers(0, 4))
    def damage(start, junk, dropped):
        file.write_bytes(intact[:start] + junk + intact[start + dropped :])
        with contextlib.suppress(MasconError):
            analyse(path, threads=1)

    damage()


@pytest.mark.parametrize(
    "name",
    [
        "chipwhisperer-aes/Tutorial_B5.cwp",
        "inspector-trs/90x500xfloat.trs",
        "lecroy-trc/pulse_sequence.trc",
        "opentitan-aes-zip/aes_128_ecb_static.zip",
        "opentitan-kmac/ci_opentitan_simple_kmac.cwp",
    ],
)
def test_public_traces_match_scipy(name, test_data):
    path = test_data / "traces" / name
    t = analyse(path, labels=path.with_name("labels.npy")).tests["order-1"].t
    assert np.abs(t - np.load(path.with_name("scipy_t.npy"))).max() < 1e-9


def test_public_projects_are_grouped_by_their_repeated_input(test_data):
    assert analyse(test_data / "traces/chipwhisperer-two-segments").groups == (5015, 5015)
    assert analyse(test_data / "traces/opentitan-kmac/ci_opentitan_simple_kmac.cwp").groups == (
        36,
        14,
    )


@pytest.mark.parametrize(
    "text",
    [
        "10.251, 9.736\n-1.500, 2.000\n",
        "10.251; 9.736\n-1.500; 2.000\n",
        "10,251;9,736\r\n-1,5;2,0\r\n",
        "Scope export\n\ns0,s1,\n10.251,9.736,\n-1.5,2,\n",
        "label, s0, s1\n0, 10.251, 9.736\n1, -1.5, 2\n",
    ],
)
def test_csv_as_people_save_it(text, tmp_path):
    (tmp_path / "t.csv").write_text(text)
    assert open_traces(tmp_path / "t.csv").traces.read().tolist() == [[10.251, 9.736], [-1.5, 2]]


@pytest.mark.parametrize(
    "text",
    [
        "0\n1\n1",
        "0, 1, 1\n",
        "\ufefflabel\r\nFixed\r\nrandom\r\n1.0\r\n",
        "trace;group\n2;1\n0;0\n1;1\n",
    ],
)
def test_labels_as_people_save_them(text, tmp_path):
    (tmp_path / "labels.csv").write_text(text, "utf-8")
    assert read_labels(tmp_path / "labels.csv").tolist() == [0, 1, 1]
