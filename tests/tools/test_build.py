"""A build is the one that was meant: through the cache, and through CMake."""

import pytest

from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.paths import source_root
from mascon.programs import run_program
from mascon.targets import TARGETS

ROOT = source_root()


def test_a_changed_header_is_compiled_again(tmp_path):
    (folder := tmp_path / "a #far folder").mkdir()
    source = tmp_path / "main.c"
    source.write_text('#include <stdio.h>\n#include "first.h"\nint main(void) { puts(WORD); }')

    def printed(name, text):
        (folder / name).write_text(text)
        program = link_program(BuildConfig("host"), [source], flags=[f"-I{folder}"], library=False)
        return run_program([program]).strip()

    assert printed("first.h", '#define WORD "one"') == "one"
    (folder / "second.h").write_text('#define WORD "two"')
    assert printed("first.h", '#include "second.h"') == "two"
    assert printed("second.h", '#define WORD "three"') == "three"
    assert printed("first.h", '#define WORD "one"') == "one"


def configure(folder, settings, *options):
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.20)\nproject(app C)\n{settings}\n"
        f'add_subdirectory("{ROOT}" mascon)\n'
    )
    return run_program(["cmake", "-GNinja", "-S", folder, "-B", folder / "build", *options])


def test_cmake_obeys_a_plain_variable_from_the_first_run_on(tmp_path):
    assert "3-1-3" in configure(tmp_path, "set(MASCON_SHARES 3)\nset(MASCON_DATA_SHARES 1)")
    assert "2-2-2" in configure(tmp_path, "")
    assert "4-4-4" in configure(tmp_path, "", "-DMASCON_SHARES=4")
    assert "3-3-3" in configure(tmp_path, "set(MASCON_SHARES 3)")


WITH_ASSEMBLY = [target for target in TARGETS.values() if target.has_assembly(1)]
ONE_FOR_EACH_BACK_END = {t.isa or t.name: t for t in reversed(WITH_ASSEMBLY)}.values()


@pytest.mark.parametrize(
    "target",
    [
        pytest.param(target, marks=() if target in ONE_FOR_EACH_BACK_END else pytest.mark.slow)
        for target in WITH_ASSEMBLY
    ],
    ids=lambda target: target.name,
)
def test_cmake_finds_the_assembly_of_each_target(target, tmp_path):
    toolchain = {
        "SYSTEM_NAME": "Generic",
        "C_COMPILER": target.tool("gcc"),
        "C_FLAGS": " ".join([*target.flags, "-ffreestanding"]),
        "TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
    }
    options = [f"-DCMAKE_{name}={value}" for name, value in toolchain.items()]
    printed = configure(tmp_path, f"set(MASCON_SHARES {2 if target.isa else 1})", *options)
    assert f"back end {target.isa or target.name}\n" in printed
    run_program(["cmake", "--build", tmp_path / "build"])
