"""Compiling the C library for one configuration, and linking programs against it."""

from mascon.build.compile import build_library, host_has_avx512, link_program, link_shared
from mascon.build.sources import adapter_source, assembly_folder, config_defines, library_sources

__all__ = [
    "adapter_source",
    "assembly_folder",
    "build_library",
    "config_defines",
    "host_has_avx512",
    "library_sources",
    "link_program",
    "link_shared",
]
