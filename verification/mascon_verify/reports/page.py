"""The report as one HTML page, with no script and nothing to fetch."""

from dataclasses import dataclass, field
from importlib.resources import files

from mascon_verify.reports import wording
from mascon_verify.result import InstructionSite, Result

_LONGEST_INSTRUCTION = 4


@dataclass
class _ListingLine:
    """`leaks` number the leaks that belong to this line, `involved` those it has a part in."""

    site: InstructionSite
    starts_block: bool
    leaks: list[int] = field(default_factory=list)
    involved: list[int] = field(default_factory=list)


def _rows(result: Result) -> list[_ListingLine]:
    rows: dict[tuple[str, int], _ListingLine] = {}
    before = None
    for site in result.listing:
        follows = (
            before is not None
            and before.function == site.function
            and site.address - before.address <= _LONGEST_INSTRUCTION
        )
        rows[site.function, site.address] = _ListingLine(site, not follows)
        before = site
    for number, leak in enumerate(result.leaks, 1):
        sites = {site for probe in leak.probes for site in (probe.site, probe.earlier) if site}
        for site in sites:
            if row := rows.get((site.function, site.address)):
                (row.leaks if site == leak.probes[-1].site else row.involved).append(number)
    return list(rows.values())


def as_html(result: Result) -> str:
    """Return the report as one HTML page, with the disassembly around each leak."""
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    return template.render(result=result, rows=_rows(result), wording=wording)
