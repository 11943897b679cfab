"""Scopes' exports and other tables: each is read as it was written, or refused with the cause."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import open_traces
from mascon_tvla.formats.inputs import open_inputs
from mascon_tvla.formats.text import body
from mascon_tvla.formats.text.scopes import DIALECTS

TRACES = np.random.default_rng(0).normal(size=(30, 20)).round(3)
GROUPS = np.arange(30) % 2
TIMES = (np.arange(20) - 5) * 1e-8

# The header, a row with the sample's number n, its time t, and its value v, and the channel.
EXPORTS = [
    ("PicoScope", "Time,Channel A\n(us),(mV)\n\n", "{us:.8f},{v}", None),
    ("PicoScope", "Zeit;Kanal A;Kanal B\n(us);(V);(V)\n\n", "{us:.8f};0;{v}", "kanal b"),
    ("Rigol", "X,CH1,Start,Increment,\nSequence,Volt,-5e-08,1e-08\n", "{n},{v:e},", None),
    ("Rigol", ",CH2,CH4\nSecond,Volt,Volt\n", "{t:e},1,{v}, ", "CH4"),
    ("Rigol", "Time(s),CH1V,CH2V\n", "{t:e},{v},3.3", "CH1V"),
    ("Rigol", '"Channel Data","CH 1"\n"Pos (V) = ",2\n"Time (s)","Voltage (V)"\n', "{t},{v}", None),
    ("Keysight", "x-axis,3,4\nsecond,Volt,Volt\n", "{t:+E},{v:+E},+0.0E+00", "3"),
    ("Tektronix", "Model,X\n\nRecord Length,20,\n,,\nLabel,,\nTIME,CH1,CH2\n", "{t},0,{v}", "CH2"),
    ("Tektronix", "Record Length,2.0e+01", ",,,  {t:.12f},  {v},", None),
    (
        "LeCroy",
        "LECROYX 1 Waveform\nSegments 1 SegmentSize 20\nSegment TrigTime TimeSinceSegment1\n"
        "#1 01-Jan-2020 00:00:00 0\nTime Ampl\n",
        "{t} {v}",
        None,
    ),
    ("Siglent", "Record Length,Analog:20\nSource,CH1,CH2\nSecond,Volt,Volt\n", " {t},0,{v}", "3"),
    ("Siglent", "Record Length,Analog:20\nSecond,Value\n", "{t},{v}", None),
    ("Rohde & Schwarz", "in s,C1 in V,C2 in V\n", "{t:E},{v:E},0", "C1"),
]


def export(path, header, row, values=TRACES[0]):
    times = enumerate(zip(np.resize(TIMES, len(values)), values, strict=True))
    rows = "".join(row.format(n=n, t=t, us=t * 1e6, v=v) + "\n" for n, (t, v) in times)
    text = header.removesuffix(",") + (rows if header.endswith("\n") else rows[1:])
    path.write_text(text.replace(".", ",") if ";" in header else text, "utf-8", newline="\r\n")
    return path


def table(path, rows, header=None, delimiter=","):
    np.savetxt(path, rows, "%.12g", delimiter, header=delimiter.join(header or ()), comments="")
    return path


def numbered(stem, count):
    return [f"{stem}{number}" for number in range(count)]


def read(*paths, labels=(), **options):
    return [source.traces.read().tolist() for source in open_inputs(paths, labels, **options)]


@pytest.mark.parametrize(("maker", "header", "row", "channel"), EXPORTS)
def test_a_scopes_export_is_one_trace(maker, header, row, channel, tmp_path):
    path = export(tmp_path / "w.csv", header, row)
    source = open_traces(path, dataset=channel)
    assert source.traces.read().tolist() == [TRACES[0].tolist()]
    assert (source.format, source.sample_rate) == (f"{maker} export", pytest.approx(1e8))
    if channel:
        with pytest.raises(MasconError, match="several channels; choose with --dataset"):
            open_traces(path)


def test_every_dialect_has_an_example():
    assert len(EXPORTS) > len(DIALECTS)
    assert {maker for maker, *_ in EXPORTS} == {dialect.maker for dialect in DIALECTS}


@pytest.mark.parametrize(
    "header",
    [
        "LECROYX,0,Waveform\nSegments,450,SegmentSize,20\nSegment,TrigTime,TimeSinceSegment1\n"
        + "".join(f"#{number + 1},01-Jan-2020 00:00:00,0.5\n" for number in range(450))
        + "Time,Ampl\n",
        "Model,X\nRecord Length,20\nFastFrame Count,450\n\nTIME,CH1\n",
    ],
    ids=["LeCroy", "Tektronix"],
)
def test_segments_in_one_column(header, tmp_path):
    traces = np.tile(TRACES, (15, 1))
    path = export(tmp_path / "w.csv", header, "{t},{v}", traces.ravel())
    assert np.array_equal(open_traces(path).traces.read(3, 448), traces[3:448])
    with pytest.raises(MasconError, match="truncated"):
        open_traces(export(path, header, "{t},{v}", traces.ravel()[:-20]))


def test_over_range_is_infinite(tmp_path):
    path = export(tmp_path / "w.csv", *EXPORTS[0][1:3], ["\u221e", 1, "-\u221e", 2, 3])
    assert read(path) == [[[np.inf, 1, -np.inf, 2, 3]]]


def test_units_are_converted_or_refused(tmp_path):
    def write(name, unit, scale=1, row="{us},{v}"):
        return export(tmp_path / name, f"Time,Channel A\n(us),({unit})\n\n", row, scale * TRACES[0])

    paths = write("1.csv", "V"), write("2.csv", "mV", 1000)
    assert np.allclose(read(tmp_path), TRACES[0])
    assert np.allclose(read(*paths), TRACES[0])
    write("3.csv", "mA")
    with pytest.raises(MasconError, match="differ in their unit"):
        read(tmp_path)
    write("3.csv", "V", row="{n},{v}")
    with pytest.raises(MasconError, match="differ in their sample rate"):
        read(tmp_path)


STATED = {
    "samples": (TRACES, numbered("s", 20)),
    "timestamps": (np.c_[1.7e9 + np.arange(30), TRACES], ["time", *numbered("p", 20)]),
    "label": (np.c_[TRACES, GROUPS], [*numbered("", 20), "label"]),
    "trace number": (np.c_[np.arange(30), TRACES], ["trace", *numbered("v", 20)]),
    "times above": (np.r_[[TIMES], TRACES], None),
    "traces": (TRACES.T, numbered("trace_", 30)),
    "times beside": (np.c_[TIMES, TRACES.T], ["Time (s)", *numbered("v", 30)]),
    "sample number": (np.c_[np.arange(20), TRACES.T], ["sample", *numbered("t", 30)]),
}
UNSTATED = {
    "rows": ("rows", TRACES, None),
    "columns": ("columns", TRACES.T, None),
    "trace number": ("rows", np.c_[1000 + np.arange(30), TRACES], None),
    "times beside": ("columns", np.c_[TIMES, TRACES.T], None),
    "timestamps": ("rows", np.c_[np.arange(30) * 2.5, TRACES], ["time", *numbered("v", 20)]),
    "pandas": ("rows", np.c_[np.arange(30), TRACES], ["", *numbered("", 20)]),
    "pandas by columns": ("columns", np.c_[np.arange(20), TRACES.T], ["", *numbered("", 30)]),
}


@pytest.mark.parametrize("name", STATED)
def test_a_header_says_which_way_a_table_lies(name, tmp_path):
    assert read(table(tmp_path / "t.csv", *STATED[name])) == [TRACES.tolist()]


@pytest.mark.parametrize("name", UNSTATED)
def test_any_other_table_needs_labels_or_a_layout(name, tmp_path):
    layout, *content = UNSTATED[name]
    paths = [table(tmp_path / file, *content) for file in ("a.csv", "b.csv")]
    with pytest.raises(MasconError, match="--layout"):
        read(*paths)
    with pytest.raises(MasconError, match="--layout"):
        read(*map(open_traces, paths))
    with pytest.raises(MasconError, match=r"--layout.*29 labels"):
        read(paths[0], labels=[GROUPS[1:]])
    assert read(*paths, layout=layout) == 2 * [TRACES.tolist()]
    assert read(paths[0], labels=[GROUPS]) == [TRACES.tolist()]


def test_a_clock_beside_two_channels_does_not_make_each_row_a_trace(tmp_path):
    path = export(tmp_path / "w.csv", "When,Shunt,Supply\n", "12:00:00.{n:03},{v},3.3")
    with pytest.raises(MasconError, match="--dataset"):
        read(path)
    assert read(path, dataset="shunt") == [[TRACES[0].tolist()]]


def test_labels_do_not_settle_a_square_table(tmp_path):
    with pytest.raises(MasconError, match="--layout"):
        read(table(tmp_path / "t.csv", TRACES[:20]), labels=[GROUPS[:20]])


@pytest.mark.parametrize("turn", [np.asarray, np.transpose])
def test_groups_of_different_sizes_fit_only_one_way(turn, tmp_path):
    parts = TRACES[:12], TRACES[12:]
    paths = [table(tmp_path / f"{n}.csv", turn(part)) for n, part in enumerate(parts)]
    assert read(*paths) == [part.tolist() for part in parts]


@pytest.mark.parametrize(
    "header", [None, ["Time (s)", "Power", "Trigger"], ["t", "I", "U"], ["t", "Input", "Output"]]
)
def test_a_second_channel_is_not_more_traces(header, tmp_path):
    for number, trace in enumerate(TRACES[:4]):
        table(tmp_path / f"{number}.csv", np.c_[TIMES, trace, TIMES > 0], header)
    with pytest.raises(MasconError, match="--dataset"):
        read(tmp_path)
    assert read(tmp_path, dataset="2") == [TRACES[:4].tolist()]


@pytest.mark.parametrize(
    "shape", [np.c_.__getitem__, np.atleast_2d, lambda trace: np.c_[TIMES, trace]]
)
def test_a_file_for_each_trace(shape, tmp_path):
    for number, trace in enumerate(TRACES[:11]):
        table(tmp_path / f"w{number}.txt", shape(trace), delimiter=" ")
    assert read(tmp_path) == [TRACES[:11].tolist()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "10.251, 9.736\n-1.500, 2.000\n",
        "10.251; 9.736\n-1.500; 2.000",
        "10,251;9,736\r\n-1,5;2,0\r\n",
        "  10.251   9.736 \r-1.5   2\r",
        '"10,251","9,736"\n"\u22121,5","2"\n,\n',
        "Scope export\n\ns0,s1,\n10.251,9.736,\n# a pause\ns0,s1,\n-1.5,2,\nEnd of data\n",
        "label, s0, s1\n0, 10.251, 9.736\n1, -1.5, 2\n",
    ],
)
def test_csv_as_people_save_it(text, encoding, tmp_path):
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    assert open_traces(tmp_path / "t.csv").traces.read().tolist() == [[10.251, 9.736], [-1.5, 2]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("s0,s1\n1,2\n\n3,n/a\n5,6\n", "line 4: 'n/a' in column 2 is not a number"),
        ("s0,s1\n1,2\n3,4\n5,6\n7\n", "line 5: Expected 2 columns"),
        ("1,2\nerror,error\n3,4\n", "line 2: 'error'"),
        ("id,s0,s1\na,1,2\nb,3,4\nTotal,4,6\n", "totals"),
        ("1.234;987\n1.001;2\n", "thousands"),
        ("1.2x5\n2.5\n1.5\n", "line 1: '1.2x5' is neither"),
        ("about 1.25\n2.5\n1.5\n3.5\n4.5\n", "line 1: 'about 1.25' is neither"),
        ("#VALUE!\n2.5\n1.5\n2.25\n3.5\n", "line 1: '#VALUE!' is neither"),
        ("s0,s1,s?,s3\n1,2,3,4\n5,6,7,8\n", "column 3, 's.', lies with the samples"),
        ("s0,s1,s2,s#\n1,2,3,4\n5,6,7,8\n", "column 4"),
        ("??,s1,s2,s3\n3,2,3,4\n5,6,7,8\n1,4,2,1\n", "column 1"),
        ("s1,s0\n1,2\n3,4\n", "ascending"),
        ("version https://git-lfs.github.com/spec/v1\nsize 185111\n", "only one number"),
    ],
)
def test_a_damaged_table_is_refused(text, cause, tmp_path):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(MasconError, match=cause):
        open_traces(tmp_path / "t.csv").traces.read()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [7, 64, 500])
def test_blocks_may_end_anywhere(size, end, monkeypatch, tmp_path):
    monkeypatch.setattr(body, "_MOST_BYTES", size)
    lines = ["A title", "", "s0,s1", *(f"{a},{b}" for a, b in TRACES[:, :2])]
    lines[20:20] = ["# a pause", ""]
    (tmp_path / "t.csv").write_bytes(end.join(lines).encode())
    assert np.array_equal(open_traces(tmp_path / "t.csv").traces.read(2), TRACES[2:, :2])
    (tmp_path / "t.csv").write_bytes(end.join([*lines[:30], "1,x", *lines[30:]]).encode())
    with pytest.raises(MasconError, match="line 31: 'x'"):
        open_traces(tmp_path / "t.csv").traces.read()


def test_fields_and_sections_across_blocks(monkeypatch, tmp_path):
    monkeypatch.setattr(body, "_MOST_BYTES", 300)
    rows = (f"{n:032x}," + ",".join(map(str, trace)) + "\n\n" for n, trace in enumerate(TRACES))
    (tmp_path / "t.csv").write_text(f"key,{','.join(numbered('v', 20))}\n" + "".join(rows))
    source = open_traces(tmp_path / "t.csv")
    assert np.array_equal(source.traces.read(7, 23), TRACES[7:23])
    assert source.fields["key"].read(7, 23)[:, 15].tolist() == [*range(7, 23)]
