"""What every format of export has: the library's sources, joined into a few files."""

import re
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path

from mascon.build.sources import mode_sources, plain_sources
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.export.amalgamate import amalgamate
from mascon.paths import source_root

MARK = "Written by `mascon export`"
NO_PROOF = "on this core the masking is portable C, which is weaker and has no proof"
_CONFIG, _HEADER = "mascon_config.h", "mascon.h"


def banner(build: str, variant: str) -> str:
    return (
        f"/* mascon {version('mascon')}, {build}, {variant}. {MARK}.\n"
        " * SPDX-License-Identifier: Apache-2.0 */\n"
    )


def joined(sources: Iterable[Path], other_headers: Mapping[Path, str] | None = None) -> str:
    """With each public header included by the name that it has in the export."""
    public = source_root() / "include/mascon"
    headers = dict.fromkeys(public.glob("*.h"), _HEADER) | {public / "config.h": _CONFIG}
    return amalgamate(sources, {**headers, **(other_headers or {})})


def common_files(config: BuildConfig, macros: Mapping[str, str], prefix: str) -> dict[str, str]:
    """All but the masked primitives."""
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", prefix, re.ASCII):
        raise MasconError(f"the prefix {prefix!r} is not the start of a C name")
    public, plain = source_root() / "include/mascon", plain_sources(config)
    settings = {**macros, "MASCON_PREFIX": prefix}
    defines = "".join(f"#define {name} {value}\n" for name, value in settings.items())
    files = {
        _CONFIG: defines + amalgamate([public / "config.h"], {}),
        _HEADER: amalgamate([public / "mascon.h"], {public / "config.h": _CONFIG}),
        "mascon.c": joined(mode_sources()),
        "mascon_plain.c": joined(path for path in plain if path.suffix == ".c"),
    }
    if assembly := [path for path in plain if path.suffix == ".S"]:
        files["mascon_plain_asm.S"] = joined(assembly)
    return files
