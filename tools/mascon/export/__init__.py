"""One configuration of the C library as a few files."""

from mascon.export.files import FORMATS, export_files

__all__ = ["FORMATS", "export_files"]
