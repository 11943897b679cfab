"""In a single column an empty cell is a blank line. No reader may drop it."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import open_traces
from mascon_tvla.formats.fields import with_fields
from mascon_tvla.formats.inputs import open_inputs
from mascon_tvla.formats.labels import read_label_file

VALUES = np.random.default_rng(0).integers(0, 2, 40).tolist()


def samples(path):
    (source,) = open_inputs([path])
    return source.traces.read().ravel().tolist()


def labels(path):
    return read_label_file(path).groups.tolist()


def field(path):
    np.save(traces := path.with_name("traces.npy"), np.zeros((len(VALUES), 8)))
    (source,) = with_fields(open_inputs([traces]), {"nonce": path})
    return source.fields["nonce"].read().ravel().tolist()


@pytest.fixture(
    params=[(samples, "power", "{}.0"), (labels, "label", "{}"), (field, "nonce", "0x0{}")],
    ids=["samples", "labels", "field"],
)
def column(request, tmp_path):
    """Its lines, and a function that reads a text."""
    reader, header, cell = request.param

    def read(text):
        (path := tmp_path / "column.csv").write_text(text, newline="")
        return reader(path)

    return [header, *map(cell.format, VALUES)], read


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", ",\n"])
def test_blank_lines_at_the_ends_or_after_every_line_are_harmless(column, end):
    lines, read = column
    assert read(end.join(lines) + end) == VALUES
    assert read(end.join(["", "Title", "", *lines, "", "", "End", ""])) == VALUES
    assert read(end.join(["", "", *lines[1:], ""])) == VALUES


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("empty", ["", " ", '""'])
@pytest.mark.parametrize("before", [1, 2, 17, 40])
def test_a_blank_line_between_values_is_refused(column, end, empty, before):
    lines, read = column
    line = r"\d+" if end == "\r\r\n" else before + 1
    with pytest.raises(MasconError, match=f"line {line}: a blank line .* may be an empty cell"):
        read(end.join([*lines[:before], empty, *lines[before:]]) + end)


def test_an_empty_cell_is_found_in_any_block_of_a_long_trace(tmp_path):
    (path := tmp_path / "long.csv").write_text("0.5\n-1.5\n" * 50_000 + "\n" + "2.5\n" * 50_000)
    with pytest.raises(MasconError, match="line 100001: a blank line"):
        open_traces(path)


def test_beside_other_columns_a_blank_line_is_no_cell(tmp_path):
    (path := tmp_path / "labels.csv").write_text("trace,label\n0,0\n1,1\n\n2,1\n")
    assert labels(path) == [0, 1, 1]


def test_a_first_sample_in_wide_characters_is_not_taken_for_a_name(tmp_path):
    (path := tmp_path / "trace.csv").write_text("\uff0d\uff10\uff0e\uff17\n0.5\n0.1\n", "utf-8")
    with pytest.raises(MasconError, match=r"line 1: .* is neither a number nor a name"):
        open_traces(path)
