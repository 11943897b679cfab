"""The site's build refuses broken links, and its references leave nothing out.

`make test` builds the whole site.
"""

import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from manual.headers import as_page
from mascon.paths import source_root
from mascon_cli.main import mascon

ROOT = source_root()
HOME = """# Home

[A page](docs/glossary.md), [a heading](docs/glossary.md#--orders-value), [a file](LICENSE) and
[a function](include/mascon/key.h#mascon_key_wipe).
"""
TERMS = "# Terms\n\n## `--order`'s value\n\n```{toctree}\n../include/mascon/key\n```"
HEADER = "/* A key. */\n\n/* Wipe it. */\nMASCON_API int mascon_key_wipe();\n"
BROKEN = {
    "[a page](docs/no-page.md)": "no-page",
    "[a heading](docs/glossary.md#no-heading)": "no-heading",
    "[a heading here](#not-here)": "not-here",
    "[a file](examples/no-file.c)": "no-file",
    "![a picture](docs/no-picture.svg)": "no-picture",
    "[a function](include/mascon/key.h#no_function)": "no_function",
}


def build(folder, home):
    files = {
        "README.md": home,
        "LICENSE": "",
        "docs/glossary.md": TERMS,
        "include/mascon/key.h": HEADER,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [
        "make",
        "-o",
        "setup",
        "docs",
        f"PAGES={folder}",
        f"BIN={Path(sys.executable).parent}",
    ]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_site_with_sound_links_builds_and_loads_nothing_from_outside(tmp_path):
    done = build(tmp_path, HOME)
    assert done.returncode == 0, done.stderr
    home = (tmp_path / "out/site/index.html").read_text()
    assert 'href="include/mascon/key.html#mascon-key-wipe"' in home
    assert not re.search(r"<(script|link|img)\b[^>]*=.(https?:)?//", home)


def test_each_kind_of_broken_link_fails_the_build(tmp_path):
    done = build(tmp_path, HOME + "\n".join(BROKEN))
    assert done.returncode != 0
    assert [target for target in BROKEN.values() if target not in done.stderr] == []


@pytest.mark.parametrize("header", sorted(ROOT.glob("include/mascon/*.h")), ids=lambda h: h.stem)
def test_each_function_has_a_comment_and_so_a_heading(header):
    text = header.read_text()
    headings = " ".join(re.findall(r"^##+ (.*)", as_page(header.name, text), re.M))
    functions = re.findall(r"#define (mascon_\w+) MASCON_NAME", text)
    assert set(functions) <= set(re.findall(r"\w+", headings))


def options_under(command):
    yield from (each for each in command.params if isinstance(each, click.Option))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from options_under(command.get_command(context, name))


def test_each_option_has_a_description():
    options = list(options_under(mascon))
    assert len(options) > 200
    assert [each.opts for each in options if not re.match(r"[^\[]+\.", each.help or "")] == []
