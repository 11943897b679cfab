"""A result as text, as JSON, and as one self-contained HTML page."""

from mascon_verify.reports.data import as_json
from mascon_verify.reports.page import as_html
from mascon_verify.reports.text import as_text

__all__ = ["as_html", "as_json", "as_text"]
