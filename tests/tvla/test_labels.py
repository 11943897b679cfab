"""A label reaches the trace that its row names, or the file is refused."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import open_traces
from mascon_tvla.campaign.grouping import group_traces
from mascon_tvla.formats.inputs import open_inputs

GROUPS = np.random.default_rng(0).integers(0, 2, 24).tolist()
SHUFFLED = np.random.default_rng(1).permutation(24).tolist()


@pytest.fixture
def grouped(tmp_path):
    def run(text, *inputs):
        (labels := tmp_path / "l.csv").write_text(text, "utf-8")
        runs = group_traces(open_inputs(inputs, [labels]), [labels]).inputs
        return [int(group) for run in runs for group in run.parts[0].groups]

    return run


def rows(header, row, numbers=SHUFFLED):
    cells = (row.format(n=n, m=n + 1, at=at, g=GROUPS[n]) for at, n in enumerate(numbers))
    return "\n".join([header, *cells])


def files(folder, name, numbers=range(24), shape=(8,)):
    (folder / "set").mkdir()
    for number in numbers:
        np.save(folder / "set" / name.format(number), np.zeros(shape))
    return folder / "set"


@pytest.mark.parametrize(
    "text",
    [
        "0\n1\n1",
        "0, 1, 1\n",
        "[0, 1, 1]",
        "011",
        "\ufefflabel\r\nFixed\r\nrandom\r\n1.0\r\n",
        "trace;group\n2;1\n0;0\n1;1\n",
    ],
)
def test_labels_as_people_save_them(text, grouped):
    assert grouped(text, np.zeros((3, 2))) == [0, 1, 1]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Trace #,label", "{n},{g}"),
        ("label,trace_num", "{g},{m}"),
        (",label", "{n},{g}"),
        (",trace,label", "{at},{n},{g}"),
        ("", "{n} {g}"),
        ("", "{n:.18e} {g:.18e}"),
        ("file,label", "capture_{n:04}.trc,{g}"),
    ],
)
def test_rows_join_on_the_traces_number(header, row, grouped):
    assert grouped(rows(header, row), np.zeros((24, 2))) == GROUPS


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("{:06}", "file,label", "{n:06},{g}"),
        ("{:06}", "file,label", "{n},{g}"),
        ("w{}", "", "C:\\lab\\W{n}.trc,{g}"),
        ("w{}", "shot,label", "w{n},{g}"),
        ("F{:04}CH1", "trace,label", "{n},{g}"),
    ],
)
def test_rows_join_on_the_files_name(name, header, row, grouped, tmp_path):
    kept = [number for number in SHUFFLED if number != 3]
    folder = files(tmp_path, name, kept)
    assert grouped(rows(header, row, kept), folder) == GROUPS[:3] + GROUPS[4:]


def test_rows_join_on_a_column_of_the_traces(grouped, tmp_path):
    (tmp_path / "t.csv").write_text(rows("trace,s0,s1", "{n},0.5,0.5"))
    found = grouped(rows("trace,label", "{n},{g}", range(24)), tmp_path / "t.csv")
    assert found == [GROUPS[number] for number in SHUFFLED]


def test_one_label_for_a_file_of_several_traces(grouped, tmp_path):
    folder = files(tmp_path, "part{}", shape=(6, 8))
    assert grouped(rows("file,label", "part{n}.npy,{g}"), folder) == np.repeat(GROUPS, 6).tolist()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rows("trace,label", "{n},{g}", range(23)), "has no trace 23"),
        (rows("trace,label", "{n},{g}", [0, *range(22)]), "lists trace 0 twice"),
        (rows("file,label", "other{n}.npy,{g}", range(23)), "does not name"),
        (rows("order,label", "{n},{g}", range(22, -1, -1)), "has no trace|may number"),
    ],
)
def test_labels_never_fall_back_to_position(text, cause, grouped, tmp_path):
    with pytest.raises(MasconError, match=cause):
        grouped(text, files(tmp_path, "w{}", set(range(24)) - {3}))


def test_a_shells_order_of_files_is_refused(grouped, tmp_path):
    folder = files(tmp_path, "part{}", range(12), shape=(2, 8))
    text = rows("", "{g}", range(24))
    with pytest.raises(MasconError, match=r"part10\.npy is named before .*part2\.npy"):
        grouped(text, *sorted(folder.iterdir()))
    assert grouped(text, *(folder / f"part{number}.npy" for number in range(12))) == GROUPS
    assert grouped(text, folder) == GROUPS


@pytest.mark.parametrize(
    ("name", "cause"),
    [("{word}_{n}", "contradicts"), ("{word}_{k}", "contradicts"), ("w_{g}_{n}", "sorts before")],
)
def test_files_named_for_their_group_do_not_sort_as_measured(name, cause, grouped, tmp_path):
    names = [
        name.format(word=("fixed", "random")[g], g=g, n=n, k=GROUPS[:n].count(g))
        for n, g in enumerate(GROUPS)
    ]
    folder = files(tmp_path, "{}", names)
    with pytest.raises(MasconError, match=f"{cause}.*column `file`"):
        grouped(rows("", "{g}", range(24)), folder)
    listed = (f"{name}.npy,{group}" for name, group in zip(names, GROUPS, strict=True))
    assert grouped("\n".join(["file,label", *listed]), folder) == sorted(GROUPS)


def test_a_file_without_a_number_comes_first(tmp_path):
    for value, name in enumerate(["scope", "scope (2)", "scope (10)"]):
        np.save(tmp_path / name, np.full(8, value))
    assert open_traces(tmp_path).traces.read()[:, 0].tolist() == [0, 1, 2]


def test_two_runs_are_not_taken_for_the_two_groups(tmp_path):
    def run(**fields):
        for name in "ab":
            np.savez(tmp_path / name, traces=np.zeros((24, 8)), **fields)
        return group_traces(open_inputs([tmp_path / "a.npz", tmp_path / "b.npz"]))

    with pytest.raises(MasconError, match="--group-by is_random"):
        run(is_random=GROUPS)
    assert "varies in both" in run(plaintext=np.arange(48).reshape(24, 2)).warnings[0]
    assert not run(overflow=np.arange(24) == 3).warnings


def test_labels_that_contradict_the_stored_inputs(tmp_path):
    np.savez(tmp_path / "a", traces=np.zeros((24, 8)), key=(np.arange(1, 25) * GROUPS)[:, None])
    sources = open_inputs([tmp_path / "a.npz"])
    assert not group_traces(sources, [GROUPS]).warnings
    assert not group_traces(sources, [1 - np.array(GROUPS)]).warnings
    with pytest.raises(MasconError, match="contradict the repeated key"):
        group_traces(sources, [GROUPS[::-1]])


def test_stored_labels_that_contradict_the_stored_inputs(tmp_path):
    key = (np.arange(1, 25) * GROUPS)[:, None]
    np.savez(tmp_path / "a", traces=np.zeros((24, 8)), key=key, labels=np.roll(GROUPS, 1))
    sources = open_inputs([tmp_path / "a.npz"])
    with pytest.raises(MasconError, match=r"contradict the repeated key.*--group-by"):
        group_traces(sources)
    assert group_traces(sources, field="labels").origin == "the field labels"
