"""The report as one HTML page, with no script and nothing to fetch."""

import base64
from collections.abc import Mapping
from importlib.metadata import version
from importlib.resources import files

import jinja2
from matplotlib.ticker import EngFormatter

from mascon_tvla.report import plots, text
from mascon_tvla.verdict.outcome import Assessment


def as_html(
    result: Assessment,
    pictures: Mapping[str, bytes] | None = None,
    hashes: Mapping[str, str] | None = None,
    fragment: bool = False,
    outputs: Mapping[str, str] | None = None,
) -> str:
    """`hashes` are of the inputs, and `outputs` of the curves. A `fragment` is for a notebook."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    drawn = pictures or plots.draw(result)
    return template.render(
        result=result,
        text=text,
        pictures={
            plots.TITLES[name]: base64.b64encode(png).decode() for name, png in drawn.items()
        },
        hashes={"Inputs": hashes, "Curves and plots": outputs},
        sample_rate=result.sample_rate and EngFormatter("samples/s")(result.sample_rate),
        fragment=fragment,
        version=version("mascon"),
    )
