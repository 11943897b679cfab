"""The ways into a product: CMake, pkg-config, exports and adapters, and the examples."""

import os
import random
import subprocess
import tomllib
from pathlib import Path

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import build_library
from mascon.build.sources import config_defines, library_sources
from mascon.config import BuildConfig
from mascon.emulator import Machine
from mascon.paths import source_root
from mascon.programs import run_program
from mascon.targets import get_target
from mascon_verify import Library, Settings, verify_aead

ROOT = source_root()
EXAMPLES = ROOT / "examples"
GREETING = "decrypted with {} shares: attack at dawn\na forgery is refused\n"
STRICT = ["-std=c99", "-Wall", "-Wextra", "-Wconversion", "-Werror"]


def cmake(source, build, **options):
    run_program(
        ["cmake", "-GNinja", "-S", source, "-B", build, *(f"-D{k}={v}" for k, v in options.items())]
    )
    run_program(["cmake", "--build", build])
    return build


def test_an_installed_library_by_find_package_and_pkg_config(tmp_path):
    prefix = tmp_path / "a prefix"
    build = cmake(
        ROOT,
        tmp_path / "library",
        MASCON_SHARES=3,
        MASCON_DATA_SHARES=1,
        CMAKE_INSTALL_LIBDIR="lib",
    )
    run_program(["cmake", "--install", build, "--prefix", prefix])
    found = cmake(EXAMPLES / "host", tmp_path / "found", CMAKE_PREFIX_PATH=prefix)
    assert run_program([found / "example"]) == GREETING.format(3)
    script = 'eval "gcc \\"$0\\" $(pkg-config --cflags --libs mascon)" && ./a.out'
    environment = os.environ | {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    printed = subprocess.check_output(
        ["sh", "-c", script, EXAMPLES / "host/main.c"], cwd=tmp_path, env=environment, text=True
    )
    assert printed == GREETING.format(3)


def test_two_configurations_link_into_one_image(tmp_path):
    (tmp_path / "main.c").write_text("int a(void), b(void); int main(void) { return a() | b(); }")
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.20)
        project(both C)
        add_subdirectory("{ROOT}" mascon)
        mascon_add_library(second SHARES 4 DATA_SHARES 2 VARIANT 80pq PREFIX second_)
        add_executable(both main.c)
        foreach(name library IN ZIP_LISTS names libraries)
          add_library(${{name}} "{EXAMPLES}/host/main.c")
          target_compile_definitions(${{name}} PRIVATE main=${{name}})
          target_link_libraries(${{name}} PRIVATE ${{library}})
          target_link_libraries(both ${{name}})
        endforeach()"""
    )
    build = cmake(tmp_path, tmp_path / "build", names="a;b", libraries="mascon;second")
    assert run_program([build / "both"]) == GREETING.format(2) + GREETING.format(4)
    assert "second_permute_refreshed_4" in run_program(["nm", build / "both"])


def run_firmware(elf, generator_status):
    machine, noise = Machine(elf), random.Random(0)

    def read(_cpu, offset, _size, _data):
        return generator_status if offset == 0x804 else noise.getrandbits(32)

    machine.cpu.mmio_map(0x5006_0000, 0x1000, read, None, lambda *_: None, None)
    return machine, machine.call("main")


@pytest.mark.parametrize(("toolchain", "core"), [("cortex-m4", "cortex-m4"), ("rv32", "rv32")])
def test_the_firmware_runs_and_is_proven_as_linked(toolchain, core, tmp_path):
    folder = EXAMPLES / "firmware"
    elf = Elf(
        cmake(folder, tmp_path, CMAKE_TOOLCHAIN_FILE=folder / f"{toolchain}.cmake") / "firmware.elf"
    )
    machine, status = run_firmware(elf, generator_status=1)
    sealed = b"".join(model.encrypt(bytes(range(16)), b"\1".ljust(16, b"\0"), b"", b"21.5 C\0"))
    assert (status, machine.read(elf.symbol("packet").address, len(sealed))) == (0, sealed)
    assert run_firmware(elf, generator_status=3)[1] == 2**32 - 2
    assert (
        verify_aead(Library(BuildConfig(elf.target, 2, 1), elf), Settings(core)).verdict == "secure"
    )


@pytest.mark.parametrize(
    ("kind", "shares", "data_shares", "variant"),
    [("supercop", 2, 1, "aead128"), ("gmu", 2, 1, "aead128"), ("gmu", 4, 3, "80pq")],
)
def test_exported_adapters(kind, shares, data_shares, variant, mascon, tmp_path):
    options = ("--shares", shares, "--data-shares", data_shares, "--variant", variant)
    assert (
        mascon("export", "--target", "host", "--format", kind, *options, "--out", tmp_path).status
        == 0
    )
    (tmp_path / "crypto_aead.h").touch()
    flags = [
        *STRICT,
        "-fsanitize=address,undefined",
        f"-D{kind.upper()}",
        "-I.",
        f"-I{ROOT}/leveled",
    ]
    run_program(
        ["gcc", *flags, Path(__file__).with_name("adapters.c"), *tmp_path.glob("*.c")], tmp_path
    )
    cipher, text = model.AEADS[variant], bytes(range(40))
    key = text[: cipher.key_bytes]
    expected = [
        b"".join(model.encrypt(key, text[:16], text[: n // 2], text[:n], variant)).hex()
        for n in range(40)
    ]
    expected += [f"{int.from_bytes(key[:8], cipher.order):016x}"] * (kind == "gmu")
    assert run_program([tmp_path / "a.out"]).split() == expected


@pytest.mark.parametrize("target", ["cortex-m0", "rv32zbb"])
def test_an_export_builds_by_itself_and_is_proven(target, mascon, tmp_path):
    mascon("export", "--target", "host", "--out", tmp_path)
    mascon(
        "export", "--target", target, "--profile", "leveled", "--prefix", "own_", "--out", tmp_path
    )
    assert not (tmp_path / "mascon_masked.c").exists()
    link = ["-nostdlib", "-ffreestanding", "-Wl,-e,own_aead_start", "-Os", "-o", "own.elf"]
    run_program(
        [*get_target(target).compiler(), *STRICT, *tmp_path.glob("*.[cS]"), *link], tmp_path
    )
    core = "rv32" if "rv32" in target else target
    outcome = mascon(
        "verify", tmp_path / "own.elf", "--prefix", "own_", "--rounds", 2, "--core", core
    )
    assert outcome.status == 0


def test_an_export_overwrites_nothing_of_the_user(mascon, tmp_path):
    (tmp_path / "mascon.c").write_text("mine")
    assert mascon("export", "--out", tmp_path).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("optimise", "counts"), [("0", (4, 2)), ("2", (2, 1)), ("s", (3, 3))])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("target", ["host", "cortex-m0"])
def test_there_are_no_warnings(target, compiler, optimise, counts, tmp_path):
    config = BuildConfig(target, *counts, backend="c")
    flags = [f"-D{name}={value}" for name, value in config_defines(config).items()]
    flags += [f"-I{ROOT / folder}" for folder in ("include", "leveled", "plain")]
    sources = [*library_sources(config), *(ROOT / "leveled/adapters").glob("*.c")]
    command = [*get_target(target).compiler(compiler), *STRICT, "-ffreestanding", f"-O{optimise}"]
    run_program([*command, *flags, "-c", *sources], tmp_path)
    assert len(list(tmp_path.glob("*.o"))) == len(sources)


def test_the_headers_give_the_version_and_the_limits_of_a_key(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    major, minor, patch = map(int, version.split("."))
    (tmp_path / "main.c").write_text(
        """#include <stdio.h>
        #include "mascon/mascon.h"
        int main(void) {
            printf("%s %ld %d", MASCON_VERSION_STRING, MASCON_VERSION_NUMBER,
                   MASCON_MAX_BYTES_LOG2);
            for (int bits = 63; bits <= 64; bits++)
                printf(" %d", MASCON_MAX_FAILURES_LOG2(bits));
        }"""
    )
    build = ["gcc", f"-I{ROOT}/include", "main.c", build_library(BuildConfig("host"))]
    run_program(build, tmp_path)
    number = major * 10000 + minor * 100 + patch
    assert run_program([tmp_path / "a.out"]) == f"{version} {number} 54 0 32"


@pytest.mark.parametrize(
    ("c_core", "folder", "assembly_core", "links"),
    [
        ("cortex-m4", "armv7m", "cortex-m4", True),
        ("cortex-m0", "armv6m", "cortex-m0", True),
        ("cortex-m4", "armv6m", "cortex-m4", False),
        ("cortex-m4", "armv6m", "cortex-m0", False),
    ],
)
def test_assembly_that_takes_more_masks_than_are_drawn_does_not_link(
    c_core, folder, assembly_core, links, tmp_path
):
    root = source_root()
    gcc = ["arm-none-eabi-gcc", "-mthumb", "-DMASCON_SHARES=3"]
    gcc += [f"-I{root}/include", f"-I{root}/plain"]
    objects = {tmp_path / "c.o": (c_core, "leveled/sharing.c")}
    objects[tmp_path / "assembly.o"] = assembly_core, f"masked-asm/{folder}/shares3.S"
    for path, (core, source) in objects.items():
        run_program([*gcc, "-ffreestanding", f"-mcpu={core}", "-c", root / source, "-o", path])
    link = ["arm-none-eabi-ld", "-r", *objects, "-o", tmp_path / "both.o"]
    done = subprocess.run(link, capture_output=True, text=True)
    assert (done.returncode == 0) == links
    assert ("thumb2_code_needs_the_armv7m_assembly" in done.stderr) != links
