"""Sphinx's settings. The source folder is the checkout, so a link means the same on GitHub."""

import shutil
from pathlib import Path

from sphinx.application import Sphinx

from manual.headers import as_page
from manual.version import project_version

NAVIGATION = {
    "In a product": "integration keys building stream suite targets interrupts faults performance",
    "The evidence": "security assumptions",
    "Proofs": "verify firmware labels models cpus circuits sifa",
    "t-tests": "tvla trace-files capture",
    "Reference": "reference/cli reference/c reference/python",
    "Background": "glossary masking engine ibex hardware architecture",
    "The project": "../CHANGELOG ../CONTRIBUTING ../SECURITY",
}

project = "mascon"
release = project_version()
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon", "sphinx_click"]
root_doc = "README"
source_suffix = {".md": "markdown", ".h": "markdown"}
include_patterns = ["*.md", "docs", "docs/**.md", "include", "include/mascon", "include/mascon/*.h"]
exclude_patterns = [".*", "build", "out", "rust"]
default_role = "literal"
smartquotes = False  # They would turn the two hyphens of an option into a dash.
highlight_language = "text"
myst_heading_anchors = 4
autodoc_member_order = "bysource"
autodoc_typehints = "none"  # NumPy's would each fill several lines.
napoleon_use_ivar = True
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"mascon {release}"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_copy_source = html_show_copyright = html_show_sphinx = False
html_show_search_summary = False  # A page under file:// may not fetch another.


def _navigation(root: Path) -> str:
    """A page that is missing here fails the build."""
    trees = ""
    for caption, pages in NAVIGATION.items():
        names = [f"docs/{page}".removeprefix("docs/../") for page in pages.split()]
        entries = "".join(f"{name}\n" for name in names if (root / f"{name}.md").exists())
        trees += f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n{entries}```\n"
    return trees


def _prepare(app: Sphinx, name: str, source: list[str]) -> None:
    if name == root_doc:
        source[0] += _navigation(Path(app.srcdir))
    elif name.startswith("include/"):
        source[0] = as_page(f"{name.removeprefix('include/')}.h", source[0])


def _make_home_page(app: Sphinx, error: Exception | None) -> None:
    if not error:
        shutil.copy(app.outdir / f"{root_doc}.html", app.outdir / "index.html")


def setup(app: Sphinx) -> None:
    app.connect("source-read", _prepare)
    app.connect("build-finished", _make_home_page)
