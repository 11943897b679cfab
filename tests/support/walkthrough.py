"""Follow a page of the manual as its reader would. CONTRIBUTING.md states the convention."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from mascon.paths import source_root
from mascon_verify.labelling.label_file import parse_labels

ROOT = source_root()
LINKED = ("examples", "CMakeLists.txt", "cmake", "include", "leveled", "masked-asm", "plain")
FILE_NAME = re.compile(r"(?:#|//|/\*) ([\w./-]+\.\w+)(?: \*/)?\n")
PROGRESS = re.compile(r"\[[\d,]+ s\] ")  # Whether such a line appears depends on the machine.
WRONG_STATUS = 99


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text()) if token.type == "fence"]


def matches(stated, printed):
    """`...` is any text within a line, or any number of lines when it stands alone."""
    pattern = "".join(
        r"(?:.*\n)*"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.rstrip().split("..."))) + r"\n"
        for line in stated.strip("\n").splitlines()
    )
    lines = [line for line in printed.strip("\n").splitlines() if not PROGRESS.match(line)]
    return re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in lines)) is not None


def checked_script(text):
    """It stops at the first command whose status is not 0, or not that of its `# exit N`."""
    script = ""
    for command in text.replace("\\\n", " ").splitlines():
        if command.strip() and not command.lstrip().startswith("#"):
            wanted = int(command.partition("# exit")[2] or 0)
            complaint = f'echo "the status is $status, not {wanted}"; exit {WRONG_STATUS}'
            script += f"{command}\nstatus=$?; [ $status = {wanted} ] || {{ {complaint}; }}\n"
    return script


def save(name, text, folder):
    path = folder / name
    assert path.parent.resolve().is_relative_to(folder.resolve()), f"{name} is in the checkout"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)  # It may be a link into the checkout.
    path.write_text(text)


def run(kind, text, folder, place):
    """What the block prints, on both streams, as a terminal shows it."""
    command = {
        "sh": lambda: ["sh", "-c", checked_script(text)],
        "python": lambda: [sys.executable, "-c", text],
        "c": lambda: ["gcc", "-Wall", "-Werror", f"-I{ROOT}/include", "-fsyntax-only", "-xc", "-"],
    }[kind]()
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    done = subprocess.run(
        command,
        input=text if kind == "c" else "",
        cwd=folder,
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, f"{place} fails:\n{text}\n{done.stdout}"
    return done.stdout


def follow(page, folder):
    for entry in LINKED:
        (folder / entry).symlink_to(ROOT / entry)
    printed = None
    for block in blocks(page):
        kind, text, place = block.info, block.content, f"{page.name}:{block.map[0] + 1}"
        if kind == "output":
            assert printed is not None, f"{place} does not follow an sh or python block"
            assert matches(text, printed), f"{place} states:\n{text}\nbut it printed:\n{printed}"
            continue
        printed = None
        if named := FILE_NAME.match(text):
            save(named[1], text, folder)
        if kind == "sh" and "mascon capture" in text:
            pytest.importorskip("chipwhisperer")
        if kind in ("sh", "python"):
            printed = run(kind, text, folder, place)
        elif kind == "c":
            run(kind, text, folder, place)
        elif kind == "toml" and "secret" in tomllib.loads(text):
            assert parse_labels(text).secrets
