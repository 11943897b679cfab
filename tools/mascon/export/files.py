"""The files of an export, by name."""

import re
from importlib.metadata import version

from mascon.build.sources import (
    adapter_source,
    backend_sources,
    config_defines,
    mode_sources,
    plain_sources,
)
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.export.amalgamate import amalgamate
from mascon.model import AEADS
from mascon.paths import source_root

FORMATS = ("library", "supercop", "gmu")
_CONFIG, _HEADER = "mascon_config.h", "mascon.h"


def _api_macros(config: BuildConfig) -> str:
    sizes = {"KEYBYTES": AEADS[config.variant].key_bytes, "NSECBYTES": 0, "NPUBBYTES": 16}
    sizes |= {"ABYTES": 16, "NOOVERLAP": 1}
    return "".join(f"#define CRYPTO_{name} {size}\n" for name, size in sizes.items())


def export_files(
    config: BuildConfig, format: str = "library", prefix: str = "mascon_"
) -> dict[str, str]:
    """The portable primitives keep a file of their own, so that no compiler inlines them."""
    if format not in FORMATS:
        raise MasconError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", prefix, re.ASCII):
        raise MasconError(f"the prefix {prefix!r} is not the start of a C name")
    public = source_root() / "include/mascon"
    only_config = {public / "config.h": _CONFIG}
    replaced = dict.fromkeys(public.glob("*.h"), _HEADER) | only_config
    macros = config_defines(config) | {"MASCON_PREFIX": prefix}
    plain, backend = plain_sources(config), backend_sources(config)
    files = {
        _CONFIG: "".join(f"#define {name} {value}\n" for name, value in macros.items())
        + amalgamate([public / "config.h"], {}),
        _HEADER: amalgamate([public / "mascon.h"], only_config),
        "mascon.c": amalgamate(mode_sources(), replaced),
        "mascon_plain.c": amalgamate([path for path in plain if path.suffix == ".c"], replaced),
        f"mascon_masked{backend[0].suffix}": amalgamate(backend, replaced),
    }
    if assembly := [path for path in plain if path.suffix == ".S"]:
        files["mascon_plain_asm.S"] = amalgamate(assembly, replaced)
    if format == "supercop":
        adapter = amalgamate([adapter_source("ebacs")], replaced)
        files |= {"api.h": _api_macros(config), "encrypt.c": f'#include "crypto_aead.h"\n{adapter}'}
    elif format == "gmu":
        source, name = adapter_source("gmu"), "crypto_aead_shared.h"
        files["api.h"] = _api_macros(config)
        files[name] = amalgamate([source.with_suffix(".h")], replaced)
        files["crypto_aead_shared.c"] = amalgamate(
            [source], replaced | {source.with_suffix(".h"): name}
        )
    banner = (
        f"/* mascon {version('mascon')}, {config.name}, {config.variant}. "
        "Written by `mascon export`.\n * SPDX-License-Identifier: Apache-2.0 */\n"
    )
    return {name: banner + text for name, text in files.items()}
