"""The manual's walk-throughs do what they say, and its tables are current."""

import re
import subprocess
import sys

import pytest

from manual import figures, latency, marks
from mascon.errors import MasconError
from mascon_verify.shipped import claims
from support.walkthrough import ROOT, blocks, follow

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.stem)
def test_walkthrough(page, tmp_path):
    follow(page, tmp_path)


def follow_blocks(folder, *fenced):
    page = folder / "page.md"
    page.write_text("".join(f"```{kind}\n{text}\n```\n\nProse.\n\n" for kind, text in fenced))
    follow(page, folder)


THREE_LINES = "sh", "echo one two\necho \\\n  three >&2\necho four; false  # exit 1"


@pytest.mark.parametrize(
    "stated", ["one two\nthree\nfour", "one ...\n...", "...\nthree\n...\nf...r", "..."]
)
def test_a_right_output_passes(stated, tmp_path):
    follow_blocks(tmp_path, THREE_LINES, ("output", stated))


@pytest.mark.parametrize(
    "stated",
    ["one two\nthree\nfive", "one two\nthree", "three\n...", "one...four", "one.two\n...", ""],
)
def test_a_wrong_output_fails(stated, tmp_path):
    with pytest.raises(AssertionError, match=r"page\.md:10 states"):
        follow_blocks(tmp_path, THREE_LINES, ("output", stated))


@pytest.mark.parametrize(
    "fenced",
    [
        [("sh", "false\ntrue")],
        [("sh", "true  # exit 1")],
        [("python", "print(1)"), ("output", "2")],
        [("c", "int f(void) { return missing; }")],
        [("sh", "echo 1"), ("console", "$ echo 1"), ("output", "1")],
        [("text", "# examples/new.txt")],
    ],
    ids=["status", "stated status", "python", "c", "output of nothing", "file in the checkout"],
)
def test_a_broken_walkthrough_fails(fenced, tmp_path):
    with pytest.raises(AssertionError):
        follow_blocks(tmp_path, *fenced)


def test_the_blocks_of_a_page_share_a_folder(tmp_path):
    follow_blocks(
        tmp_path,
        ("c", "/* app/main.c */\nint main(void) { return 7; }"),
        ("cmake", "# CMakeLists.txt"),
        ("console", "$ false"),
        ("sh", "cd app\ngcc main.c -o ../seven"),
        ("sh", "./seven  # exit 7\ncat CMakeLists.txt"),
        ("output", "# CMakeLists.txt"),
    )
    assert "project(mascon" in (ROOT / "CMakeLists.txt").read_text()


def test_the_tables_show_what_is_proven_and_tested():
    current = {
        "claims": claims.as_markdown(),
        "interrupt-latency": latency.as_markdown(latency.read_limits()),
    }
    for page in figures.pages():
        text = page.read_text()
        assert set(marks.names_in(text)) <= set(figures.TABLES), page
        assert marks.filled(text, current) == text, f"run `make figures` for {page.name}"


def test_a_marked_table_is_written_again(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Before.\n<!-- table: claims -->\n| stale |\n<!-- end -->\nAfter.\n")
    for _ in range(2):
        figures.rewrite([page], ["claims"])
        assert page.read_text() == (
            f"Before.\n<!-- table: claims -->\n\n{claims.as_markdown()}\n<!-- end -->\nAfter.\n"
        )


@pytest.mark.parametrize(
    ("text", "only", "cause"),
    [
        ("<!-- table: clams -->\n<!-- end -->\n", [], "clams"),
        ("", ["clams"], "clams"),
        ("<!-- table: claims -->\nProse.\n<!-- table: ibex -->\n<!-- end -->\n", [], "end"),
        ("<!-- table: claims -->\n", [], "end"),
    ],
)
def test_a_wrong_mark_is_an_error_and_loses_nothing(text, only, cause, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(text)
    with pytest.raises(MasconError, match=cause):
        figures.rewrite([page], only)
    assert page.read_text() == text


def test_the_demo(tmp_path):
    """It exits with 0 only if every verdict is the expected one."""
    printed = subprocess.check_output(
        [sys.executable, ROOT / "examples/demo.py", tmp_path], text=True
    )

    def summary(text):
        lines = [line for line in text.splitlines() if line.startswith("ok ")]
        return {re.sub(r"\|t\| [\d.]+", "", line) for line in lines}

    assert summary(printed)
    assert summary((ROOT / "README.md").read_text()) <= summary(printed)
