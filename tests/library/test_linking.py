"""What the linker sees: a caller's options must be the library's, and entry points stay whole."""

import re
import subprocess

import pytest

from mascon.config import BuildConfig
from mascon.export.files import export_files
from mascon.paths import source_root
from mascon.programs import run_program

ARM = ["-mcpu=cortex-m4", "-mthumb", "-nostdlib", "-ffreestanding", "-Wl,-e,main"]
TOOLCHAINS = {
    "gcc": ["gcc"],
    "gcc with lld": ["gcc", "-fuse-ld=lld"],
    "clang": ["clang"],
    "clang with lld": ["clang", "-fuse-ld=lld"],
    "arm gcc": ["arm-none-eabi-gcc", *ARM],
    "rv32 gcc": ["riscv64-unknown-elf-gcc", "-march=rv32imc", "-mabi=ilp32", *ARM[2:]],
}
SMALL = ["-Os", "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"]
HEADERS = [f"-I{source_root() / folder}" for folder in ("include", "leveled", "plain")]
# The part of the library that CALLER needs.
LIBRARY = [
    *(source_root() / "leveled" / name for name in ("bytes.c", "hash.c")),
    *(source_root() / "plain" / name for name in ("permute.c", "interleave.c")),
    source_root() / "masked-c/common.c",
]
CALLER = """#include "mascon/mascon.h"
void (*volatile taken)(mascon_hash_context *) = mascon_hash_wipe;
int main(void) { taken(0); return 0; }
"""


def compiled(command, sources, folder):
    folder.mkdir()
    run_program([*command, *HEADERS, "-c", *sources], folder)
    return sorted(folder.glob("*.o"))


def link(command, folder, library, *macros):
    return subprocess.run(
        [*command, *HEADERS, *macros, "-", "-xnone", *library, "-o", folder / "program"],
        input=CALLER,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.parametrize(
    ("toolchain", "flags", "language"),
    [
        ("gcc", [], "c++"),
        ("gcc", ["-flto"], "c"),
        ("gcc with lld", [], "c"),
        ("clang", [], "c++"),
        ("clang with lld", ["-flto"], "c"),
        ("arm gcc", [], "c"),
        ("arm gcc", ["-flto", "-DMASCON_PREFIX=own_"], "c"),
        ("rv32 gcc", [], "c"),
    ],
)
def test_a_caller_with_other_options_does_not_link(toolchain, flags, language, tmp_path):
    command = [*TOOLCHAINS[toolchain], *SMALL, "-DMASCON_ASM=0", *flags]
    library = compiled(command, LIBRARY, tmp_path / "library")
    run_program(["ar", "rcs", tmp_path / "library.a", *library])
    command.append(f"-x{language}")
    same = link(command, tmp_path, [tmp_path / "library.a"])
    assert same.returncode == 0, same.stderr
    assert "built_with_shares_2_data_shares_2_" in run_program(["nm", tmp_path / "program"])
    other = link(command, tmp_path, [tmp_path / "library.a"], "-DMASCON_SHARES=3")
    assert other.returncode != 0
    assert "built_with_shares_3_data_shares_3_" in other.stderr


@pytest.mark.parametrize("toolchain", ["arm gcc", "rv32 gcc"])
def test_portable_masking_must_be_asked_for_where_there_is_assembly(toolchain, tmp_path):
    done = link([*TOOLCHAINS[toolchain], "-xc"], tmp_path, LIBRARY)
    assert "#error" in done.stderr
    assert "MASCON_ASM=0" in done.stderr


@pytest.mark.parametrize(("shares", "refresh"), [(2, 0), (3, 1), (4, 1)])
def test_more_than_two_shares_refresh_by_default(shares, refresh, tmp_path):
    done = link(["gcc", "-xc"], tmp_path, [], f"-DMASCON_SHARES={shares}")
    assert f"_refresh_{refresh}_" in done.stderr
    assert BuildConfig(shares=shares).refresh == ("none", "round")[refresh]


def test_every_option_is_spelt_out(tmp_path):
    command = ["gcc", *SMALL, "-DMASCON_DATA_SHARES=1"]
    library = compiled(command, LIBRARY, tmp_path / "library")
    for option, value in [
        ("DATA_SHARES", 2),
        ("VARIANT", 4),
        ("ROTATION", 0),
        ("ASM", 1),
        ("SHARED_INTERLEAVED", 1),
        ("INTERLEAVED_DATA", 1),
        ("REFRESH", 1),
    ]:
        other = link([*command, "-xc"], tmp_path, library, f"-DMASCON_{option}={value}")
        assert other.returncode != 0
        assert f"_{option.lower()}_{value}" in other.stderr


@pytest.mark.parametrize("value", ["round", "2"])
def test_an_unknown_refresh_is_not_taken_for_none(value, tmp_path):
    done = link(["gcc", "-xc"], tmp_path, [], f"-DMASCON_REFRESH={value}")
    assert "MASCON_REFRESH must be one of" in done.stderr


@pytest.mark.parametrize("toolchain", ["gcc", "clang with lld"])
def test_link_time_optimisation_leaves_entry_points_whole(toolchain, tmp_path):
    for name, text in export_files(BuildConfig("host", 2, 1)).items():
        (tmp_path / name).write_text(text)
    (tmp_path / "main.c").write_text(
        """#include "mascon.h"
        int main(void) { return mascon_aead_encrypt(0, 0, 0, 0, 0, 0, 0, 0, 0); }"""
    )
    run_program([*TOOLCHAINS[toolchain], *SMALL, "-flto", *tmp_path.glob("*.c")], tmp_path)
    names = run_program(["nm", "--format=just-symbols", tmp_path / "a.out"]).split()
    assert [name for name in names if "aead_encrypt" in name] == ["mascon_aead_encrypt"]
    # Specialised for these arguments, it would need no permutation.
    assert any(name.startswith("mascon_permute_2") for name in names)


@pytest.mark.parametrize(
    ("toolchain", "target"), [("arm gcc", "cortex-m4"), ("gcc", "host"), ("clang with lld", "host")]
)
def test_link_time_optimisation_drops_what_is_never_called(toolchain, target, tmp_path):
    for name, text in export_files(BuildConfig(target, 2, 1)).items():
        (tmp_path / name).write_text(text)
    (tmp_path / "main.c").write_text(
        """#include "mascon.h"
        int main(void) { mascon_key_wipe(0); return 0; }"""
    )
    command = [*TOOLCHAINS[toolchain], "-Os", "-flto"]
    run_program([*command, "-ffunction-sections", "-c", *tmp_path.glob("*.[cS]")], tmp_path)
    run_program([*command, "-Wl,--gc-sections", *tmp_path.glob("*.o")], tmp_path)
    names = run_program(["nm", tmp_path / "a.out"])
    assert " mascon_key_wipe\n" in names
    assert not re.findall(r" [Tt] \w*(?:aead|hash|mac_|permute|generator|stream)\S*", names)


@pytest.mark.parametrize("optimise", ["-O0", "-O2", "-Os"])
def test_the_hash_compiles_with_single_bit_instructions(optimise, tmp_path):
    command = [*TOOLCHAINS["rv32 gcc"], "-march=rv32imac_zba_zbb_zbs_zbkb", optimise]
    assert compiled(command, [source_root() / "leveled/hash.c"], tmp_path / "objects")
