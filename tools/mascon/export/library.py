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
_SUITE_HEADER = "mascon_suite.h"
# It starts at the margin, goes on in indented lines, and its parameters end before a brace.
_FUNCTION_DEFINITION = re.compile(r"^(?=\w[^;{}=\n]*(?:\n [^;{}=\n]*)*\) \{)", re.MULTILINE)
_OWN_SECTION = """\
/* GCC's link-time optimisation keeps each function that must stay whole, and ignores the
 * -ffunction-sections that it was compiled with. In a section of its own, one that is never called
 * is still dropped by --gc-sections. */
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__) && defined(__ELF__)
#define MASCON_SECTION_NUMBER(n) __attribute__((section(".text.mascon.FILE." #n)))
#define MASCON_SECTION(n) MASCON_SECTION_NUMBER(n)
#define MASCON_OWN_SECTION MASCON_SECTION(__COUNTER__)
#else
#define MASCON_OWN_SECTION
#endif
"""


def banner(build: str, variant: str) -> str:
    return (
        f"/* mascon {version('mascon')}, {build}, {variant}. {MARK}.\n"
        " * SPDX-License-Identifier: Apache-2.0 */\n"
    )


def joined(sources: Iterable[Path], other_headers: Mapping[Path, str] | None = None) -> str:
    """With each public header included by the name that it has in the export."""
    public = source_root() / "include/mascon"
    headers = dict.fromkeys(public.glob("*.h"), _HEADER) | {public / "config.h": _CONFIG}
    headers[public / "suite.h"] = _SUITE_HEADER
    sources = list(sources)
    text = amalgamate(sources, {**headers, **(other_headers or {})})
    if not sources or sources[0].suffix != ".c":
        return text
    opening = _OWN_SECTION.replace("FILE", f"{sources[0].parent.name}.{sources[0].stem}")
    return opening + _FUNCTION_DEFINITION.sub("MASCON_OWN_SECTION\n", text)


def _is_of_suite(source: Path) -> bool:
    return source.name.startswith("suite_")


def suite_files() -> dict[str, str]:
    """The optional modes, which a program that does not call them can delete."""
    public = source_root() / "include/mascon"
    return {
        _SUITE_HEADER: amalgamate([public / "suite.h"], {public / "mac.h": _HEADER}),
        "mascon_suite.c": joined(filter(_is_of_suite, mode_sources())),
    }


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
        "mascon.c": joined(path for path in mode_sources() if not _is_of_suite(path)),
        "mascon_plain.c": joined(path for path in plain if path.suffix == ".c"),
    }
    if assembly := [path for path in plain if path.suffix == ".S"]:
        files["mascon_plain_asm.S"] = joined(assembly)
    return files
