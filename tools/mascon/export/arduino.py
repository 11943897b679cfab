"""A library folder for the Arduino tools and PlatformIO.

One folder serves every board, so it holds the assembly of each instruction set, and the compiler's
flags choose among them.
"""

import json
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from mascon.build.sources import backend_sources, config_defines
from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.errors import MasconError
from mascon.export.library import MARK, NO_PROOF, banner, common_files, joined, suite_files
from mascon.paths import source_root
from mascon.targets import DEFAULT_TARGET, TARGETS

_SENTENCE = "Masked Ascon (NIST SP 800-232), against power analysis."
_PARAGRAPH = (
    "ARM and RISC-V boards get masked assembly, which `mascon verify` proves in your firmware. On "
    "other boards, such as AVR and Xtensa ones, the masking is portable C and has no proof."
)


def _masked_files(config: BuildConfig) -> dict[str, str]:
    portable = joined(backend_sources(replace(config, target=DEFAULT_TARGET, backend="c")))
    notice = f'#pragma message "mascon: {NO_PROOF}"\n' if config.shares > 1 else ""
    files = {"mascon_masked.c": f"#if !MASCON_ASM\n{notice}{portable}#endif\n"}
    # The first target of each instruction set is the plainest.
    targets = {target.isa: target.name for target in reversed(TARGETS.values()) if target.isa}
    for isa, target in sorted(targets.items()):
        assembly = joined(backend_sources(replace(config, target=target, backend="asm")))
        condition = f"MASCON_ASM && defined(MASCON_ISA_{isa.upper()})"
        files[f"mascon_masked_{isa}.S"] = f"#if {condition}\n{assembly}#endif\n"
    heading = '#include "mascon_config.h"\n' + joined([source_root() / "masked-asm/isa.h"])
    return {name: heading + text for name, text in files.items()}


def _manifests() -> dict[str, str]:
    properties = {
        "name": "mascon",
        "version": version("mascon"),
        "author": "The mascon project",
        "maintainer": "The mascon project",
        "sentence": _SENTENCE,
        "paragraph": _PARAGRAPH,
        "category": "Data Processing",
        "architectures": "*",
        "includes": "mascon.h",
    }
    platformio = {
        "name": "mascon",
        "version": version("mascon"),
        "description": f"{_SENTENCE} On AVR and Xtensa the masking is portable C and has no proof. "
        f"{MARK}.",
        "keywords": ["ascon", "aead", "cryptography", "masking"],
        # No "license": PlatformIO would then need the network to pack it. Each file names its own.
        "frameworks": "*",
        "platforms": "*",
        "headers": "mascon.h",
    }
    lines = [f"# {MARK}.", *(f"{name}={value}" for name, value in properties.items())]
    return {
        "library.properties": "\n".join(lines) + "\n",
        "library.json": json.dumps(platformio, indent=2) + "\n",
    }


def arduino_files(config: BuildConfig, prefix: str) -> dict[str, str]:
    """`config`'s target and back end do not matter."""
    if config.rotation != DEFAULT_ROTATION or config.plain:
        raise MasconError("an Arduino library serves every board; drop --rotation and --plain")
    config = replace(config, target=DEFAULT_TARGET, backend="asm")
    macros = config_defines(config)
    del macros["MASCON_ASM"]  # mascon_config.h then chooses it by the core.
    sources = common_files(config, macros, prefix) | _masked_files(config) | suite_files()
    files = {f"src/{name}": text for name, text in sources.items()}
    files["examples/Encrypt/Encrypt.ino"] = Path(__file__).with_name("Encrypt.ino").read_text()
    heading = banner(arduino_name(config), config.variant)
    return _manifests() | {name: heading + text for name, text in files.items()}


def arduino_name(config: BuildConfig) -> str:
    return f"Arduino library {config.shares}-{config.data_shares}-{config.shares}"
