"""Compiling the C library for one configuration, and linking programs against it."""

from mascon.build.compile import build_library, link_program, link_shared
from mascon.build.sources import assembly_folder, config_defines, library_sources

__all__ = [
    "assembly_folder",
    "build_library",
    "config_defines",
    "library_sources",
    "link_program",
    "link_shared",
]
