"""Every format gives the t of the same traces, and a damaged file gives a message."""

import contextlib
import itertools
import shutil
import sqlite3
import struct
import zipfile

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mascon.errors import MasconError
from mascon_tvla import Accumulator, analyse, open_traces
from mascon_tvla.formats.inputs import open_inputs
from mascon_tvla.formats.traceset import TraceSetWriter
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


def write_trc(path, traces, gain=0.5, channel=0):
    """One big-endian sequence of segments."""
    header = bytearray(b"WAVEDESC".ljust(16, b"\0") + b"LECROY_2_3".ljust(330, b"\0"))
    struct.pack_into(">hhi", header, 32, 1, 0, len(header))
    struct.pack_into(">i", header, 60, traces.nbytes)
    struct.pack_into(">i", header, 116, traces.size)
    struct.pack_into(">i", header, 144, len(traces))
    struct.pack_into(">ff", header, 156, gain, 0.25)
    struct.pack_into(">h", header, 344, channel)
    path.write_bytes(header + traces.astype(">i2").tobytes())


def trc(folder):
    write_trc(folder / "t.trc", TRACES)
    np.save(folder / "labels.npy", GROUPS)
    return folder


def matlab_5(folder, **variables):
    from scipy.io import savemat

    variables = variables or {"traces": 1.0 * TRACES, "labels": GROUPS == 1, "note": "text"}
    savemat(folder / "t.mat", variables, do_compression=True)
    return folder / "t.mat"


def matlab_73(folder, **variables):
    import h5py

    with h5py.File(folder / "t.mat", "w", userblock_size=512) as file:
        for name, matrix in (variables or {"traces": TRACES, "labels": GROUPS[:, None]}).items():
            file[name] = matrix.T
    with (folder / "t.mat").open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")
    return folder / "t.mat"


def ot_sca(folder):
    with contextlib.closing(sqlite3.connect(folder / "t #1.db")) as database, database:
        database.execute(
            "create table traces (trace_id integer primary key, wave, plaintext, ciphertext, key)"
        )
        rows = zip(map(bytes, TRACES.astype("<u2")), map(bytes, TEXTS), strict=True)
        database.executemany("insert into traces values (null, ?, ?, null, x'00')", rows)
    return folder / "t #1.db"


def trs(folder, names=("Fixed", "Random")):
    import trsfile
    from trsfile.parametermap import TraceParameterMap, TraceSetParameterMap

    sets = TraceSetParameterMap()
    for number, name in enumerate(names):
        sets.add_parameter(f"TVLA:SET{number}", name)
    headers = {trsfile.Header.TRS_VERSION: 2, trsfile.Header.TRACE_SET_PARAMETERS: sets}
    with trsfile.trs_open(str(folder / "t.trs"), "w", headers=headers) as file:
        for trace, group in zip(TRACES, GROUPS, strict=True):
            fields = TraceParameterMap()
            fields.add_parameter("TVLA:SET_INDEX", int(group) ^ (names[0] == "RANDOM"))
            file.append(trsfile.Trace(trsfile.SampleCoding.SHORT, trace, fields))
    return folder / "t.trs"


def trs_with_random_first(folder):
    return trs(folder, ("RANDOM", "SEMI_FIXED"))


def appended(folder):
    """As FOBOS saves them."""
    with (folder / "powerTraces.npy").open("wb") as file:
        for trace in TRACES:
            np.save(file, trace)
    (folder / "labels.txt").write_text("".join(map(str, GROUPS)))
    return folder


def appended_batches(folder):
    with (folder / "t.npy").open("wb") as file:
        for batch in np.split(TRACES, [1, 100]):
            np.save(file, batch)
    np.save(folder / "labels.npy", GROUPS)
    return folder


def prefixed(folder):
    for name, values in (("traces", TRACES), ("textin", TEXTS), ("key", TEXTS[0])):
        np.save(folder / f"lab4_2_{name}.npy", values)
    return folder


def file_for_each_trace(folder, suffix, content):
    for number, trace in enumerate(TRACES):
        (folder / f"w{number}.{suffix}").write_bytes(content(trace))
    np.save(folder / "labels.npy", GROUPS)
    return folder


def isf(folder):
    """Some traces end in the byte of a line break."""
    header = (
        b":WFMPRE:NR_PT 6;:WFMPRE:BYT_NR 2;BIT_NR 16;ENCDG BINARY;BN_FMT RP;BYT_OR MSB;"
        b'WFID "Ch2, DC";PT_FMT Y;XINCR 4.0E-9;YMULT 1.0E-4;YOFF 3.0E+4;YZERO 0.0E+0;:CURVE #212'
    )
    codes = 32_768 - 50
    return file_for_each_trace(
        folder, "isf", lambda t: header + (t + codes).astype(">u2").tobytes()
    )


def fast_frames(folder):
    """Version 2 of Tektronix's waveform, with 2 samples of padding about each frame."""
    count, frame = len(TRACES), 2 * (6 + 4)
    curve = struct.pack("<Iih5I", 0, 0, 0, 0, 4, 16, frame, frame)
    header = bytearray(792) + curve + bytes(24 * (count - 1)) + curve * (count - 1)
    struct.pack_into("<2s8sBiBi", header, 0, b"\x0f\x0f", b":WFM#002", 0, 0, 2, len(header))
    for at, kind, value in ((72, "I", count - 1), (122, "i", 2), (142, "I", 1), (168, "d", 0.5)):
        struct.pack_into(f"<{kind}", header, at, value)
    (folder / "t.wfm").write_bytes(
        header + np.pad(TRACES, ((0, 0), (2, 2))).astype("<i2").tobytes()
    )
    np.save(folder / "labels.npy", GROUPS)
    return folder


def keysight_segments(folder):
    waves = b""
    for number, trace in enumerate(TRACES, 1):
        numbers = struct.pack("<5if3d2i", 140, 1, 1, 6, 1, 0, 0, 1e-9, 0, 2, 1)
        waves += numbers + struct.pack("<56x16sdI", b"1", number, number)
        waves += struct.pack("<i2hi", 12, 1, 4, 24) + trace.astype("<f4").tobytes()
    (folder / "t.bin").write_bytes(struct.pack("<4s2i", b"AG10", 12 + len(waves), 240) + waves)
    np.save(folder / "labels.npy", GROUPS)
    return folder


def siglent(folder, rate_unit=13):
    header = bytearray(2048)
    struct.pack_into("<i12xdII", header, 0, 1, 1.0, 8, 0)
    struct.pack_into("<dII", header, 0xD4, 2e-4, 8, 17)
    struct.pack_into("<IdII", header, 0xF4, 6, 1e9, 8, rate_unit)
    return file_for_each_trace(folder, "bin", lambda t: header + t.astype("u1").tobytes())


def siglent_with_a_stray_unit(folder):
    return siglent(folder, 0x3135AC70)


def trace_set(folder):
    with TraceSetWriter(folder, samples=6, dtype=np.int16) as writer:
        writer.append(TRACES, GROUPS)
    return folder


class Explosive:
    def __reduce__(self):
        return pytest.fail, ("a file was unpickled",)


WRITERS = [npy, npz, one_file_a_trace, csv, ets, zarr_project, cwp, zipped_cwp, trc]
WRITERS += [matlab_5, matlab_73, ot_sca, trs, trs_with_random_first, trace_set]
WRITERS += [appended, appended_batches, prefixed, isf, fast_frames, keysight_segments]
WRITERS += [siglent, siglent_with_a_stray_unit]


@pytest.mark.parametrize("write", WRITERS)
def test_each_format(write, tmp_path):
    result = analyse(write(tmp_path))
    rounding = 1e-5 if write is siglent else 1e-9  # the library gives volts as float32
    assert np.allclose(result.tests["order-1"].t, reference_t(TRACES, GROUPS), 0, rounding)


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
    [
        (npy, "t.npy"),
        (npz, "t.npz"),
        (ets, "t.ets"),
        (trc, "t.trc"),
        (zipped_cwp, "p.zip"),
        (matlab_5, "t.mat"),
        (matlab_73, "t.mat"),
        (trs, "t.trs"),
        (appended, "powerTraces.npy"),
        (fast_frames, "t.wfm"),
        (keysight_segments, "t.bin"),
    ],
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
        (fast_frames, "t.wfm"),
        (keysight_segments, "t.bin"),
        (one_file_a_trace, "labels.txt"),
    ],
)
def test_a_damaged_file_is_read_or_refused(write, name, tmp_path):
    path, file = write(tmp_path), tmp_path / name
    intact = file.read_bytes()
    assert analyse(path).tests

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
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


@pytest.mark.parametrize("write", [matlab_5, matlab_73])
def test_a_matlab_matrix_lies_as_its_fields_say(write, tmp_path):
    path = write(tmp_path, traces=TRACES.T, plaintext=TEXTS.T)
    assert np.allclose(analyse(path).tests["order-1"].t, reference_t(TRACES, GROUPS))


@pytest.mark.parametrize("write", [matlab_5, matlab_73])
def test_a_bare_matlab_matrix_needs_labels_or_a_layout(write, tmp_path):
    path = write(tmp_path, power=TRACES.T)
    assert analyse(path, labels=GROUPS).groups == tuple(np.bincount(GROUPS))
    other = shutil.copy(path, tmp_path / "other.mat")
    with pytest.raises(MasconError, match="--layout"):
        analyse(path, other)
    assert analyse(path, other, layout="columns").groups == (240, 240)


def test_keysight_channels_and_segments(tmp_path):
    import h5py

    waves = np.arange(240, dtype=np.int16).reshape(12, 20)
    with h5py.File(tmp_path / "t.h5", "w") as file:
        for channel in ("Channel 1", "Channel 2"):
            group = file.create_group(f"Waveforms/{channel}")
            group.attrs.update(XInc=1e-9, YInc=0.5, YOrg=1.0)
            for number, wave in enumerate(waves, 1):
                group[f"{channel} Seg{number}Data"] = wave * int(channel[-1])
    with pytest.raises(MasconError, match="--dataset"):
        open_traces(tmp_path / "t.h5")
    source = open_traces(tmp_path / "t.h5", dataset="Channel 2")
    assert np.array_equal(source.traces.read(), 2 * waves)
    assert (source.sample_rate, source.traces.calibration) == (pytest.approx(1e9), (0.5, 1))


def test_files_with_different_gains_are_compared_in_volts(tmp_path):
    write_trc(tmp_path / "a.trc", 2 * TRACES[GROUPS == 0], gain=0.25)
    write_trc(tmp_path / "b.trc", TRACES[GROUPS == 1])
    result = analyse(tmp_path / "a.trc", tmp_path / "b.trc")
    assert np.allclose(result.tests["order-1"].t, reference_t(TRACES, GROUPS))


def test_a_file_for_each_channel_is_not_pooled(tmp_path):
    for number, channel in itertools.product(range(3), range(2)):
        write_trc(tmp_path / f"C{channel + 1}w{number}.trc", TRACES[:1] * channel, channel=channel)
    with pytest.raises(MasconError, match="--dataset from: C1, C2"):
        open_traces(tmp_path)
    assert np.array_equal(open_traces(tmp_path, dataset="C2").traces.read(), TRACES[[0, 0, 0]])


@pytest.mark.parametrize("turn", [np.asarray, np.transpose])
def test_a_time_axis_beside_each_trace_is_not_a_trace(turn, tmp_path):
    waves = TRACES.reshape(-1, 120)
    for name, rows in (("fixed", waves[:6]), ("random", waves[6:])):
        (tmp_path / name).mkdir()
        for number, wave in enumerate(rows):
            np.save(tmp_path / name / f"{number}.npy", turn([np.arange(120), wave]))
    with pytest.raises(MasconError, match="--dataset"):
        analyse(tmp_path)
    t = analyse(tmp_path, dataset="2").tests["order-1"].t
    assert np.allclose(t, reference_t(waves, np.repeat([0, 1], 6)))


def test_a_short_last_file_is_still_traces(tmp_path):
    waves = TRACES.reshape(-1, 20)
    for number, rows in enumerate(np.split(waves, [35, 70])):
        np.save(tmp_path / f"part{number}.npy", rows)
    (source,) = open_inputs([tmp_path])
    assert np.array_equal(source.traces.read(), waves)
    assert [run.stop for run in source.runs] == [35, 70, 72]
    assert source.locate(36) == f"{tmp_path / 'part1.npy'}, trace 1"


def test_no_damaged_byte_of_a_matlab_header_is_a_crash(tmp_path):
    from scipy.io import savemat

    savemat(path := tmp_path / "t.mat", {"traces": TRACES[:24], "labels": GROUPS[:24]})
    intact, refused = path.read_bytes(), 0
    for at, value in itertools.product(range(128, 192), (0, 8, 14, 255)):
        path.write_bytes(intact[:at] + bytes([value]) + intact[at + 1 :])
        try:
            open_traces(path).traces.read()
        except MasconError:
            refused += 1
    assert refused > 80


def test_saved_sums_with_an_unknown_compression_are_refused(tmp_path):
    analyse(TRACES, labels=GROUPS).accumulator.save(path := tmp_path / "a.npz")
    content = bytearray(path.read_bytes())
    content[content.rindex(b"PK\1\2") + 10] = 99
    path.write_bytes(content)
    with pytest.raises(MasconError, match="not an intact"):
        Accumulator.load(path)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", lambda text: text.tobytes().hex()),
        ("", lambda text: text.tobytes().hex(" ").upper()),
        ("Nonces\n", lambda text: ",".join(map(str, text))),
        ("trace;nonce;tag\n", lambda text: f"7;0x{text.tobytes().hex()};00"),
    ],
)
def test_a_field_from_a_file_of_its_own(header, row, mascon, tmp_path):
    np.save(tmp_path / "t.npy", TRACES)
    (path := tmp_path / "n.txt").write_text(header + "\n".join(map(row, TEXTS)))
    found = mascon("tvla", tmp_path / "t.npy", "--field", f"nonce={path}", "--json").json
    assert found["groups"] == np.bincount(GROUPS).tolist()
    assert found["settings"]["groups from"] == "the repeated nonce"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0a0b\n" * 239, "239 rows for 240 traces"),
        ("0a0b\n0a0x\n" + "0a0b\n" * 238, "line 2"),
        ("0a0b\n0a\n" + "0a0b\n" * 238, "line 2 has 1 bytes"),
        ("10 11\n" * 240, "decimal or hexadecimal"),
        ("key\n" + "0a0b\n" * 240, "no column named nonce, only: key"),
    ],
    ids=["short", "damaged", "cut", "ambiguous", "another field"],
)
def test_a_bad_file_of_fields(text, cause, tmp_path):
    (tmp_path / "n.txt").write_text(text)
    with pytest.raises(MasconError, match=cause):
        analyse(TRACES, labels=GROUPS, fields={"nonce": tmp_path / "n.txt"})


def test_runs_unpack_a_file_only_once(monkeypatch, tmp_path):
    import scipy.io

    traces, groups = noise(2000, 6)
    path, loads, load = matlab_5(tmp_path, traces=traces), [], scipy.io.loadmat
    monkeypatch.setattr(scipy.io, "loadmat", lambda *a, **k: loads.append(a) or load(*a, **k))
    result = analyse(path, labels=groups, run_length=100, outliers=9)
    assert np.allclose(result.tests["order-1"].t, reference_t(traces, groups))
    assert len(loads) <= 2  # once more for the search for slipped labels
