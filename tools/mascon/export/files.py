"""The files of an export, by name."""

from mascon.build.sources import adapter_source, backend_sources, config_defines
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.export.arduino import arduino_files
from mascon.export.library import banner, common_files, joined, suite_files
from mascon.model import AEADS

FORMATS = ("library", "arduino", "supercop", "gmu")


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
    if format == "arduino":
        return arduino_files(config, prefix)
    files = common_files(config, config_defines(config), prefix)
    backend = backend_sources(config)
    files[f"mascon_masked{backend[0].suffix}"] = joined(backend)
    if format == "library":
        files |= suite_files()
    elif format == "supercop":
        files["api.h"] = _api_macros(config)
        files["encrypt.c"] = '#include "crypto_aead.h"\n' + joined([adapter_source("ebacs")])
    elif format == "gmu":
        source, header = adapter_source("gmu"), "crypto_aead_shared.h"
        files["api.h"] = _api_macros(config)
        files[header] = joined([source.with_suffix(".h")])
        files["crypto_aead_shared.c"] = joined([source], {source.with_suffix(".h"): header})
    return {name: banner(config.name, config.variant) + text for name, text in files.items()}
