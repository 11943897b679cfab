"""The Arduino library with its real tools, and the ESP-IDF and Zephyr files with stand-ins."""

import json
import re
import subprocess

import pytest

from mascon import model
from mascon.paths import source_root
from mascon.programs import run_program
from mascon.targets import get_target

UNO_FLASH = 32_256
ROOT = source_root()


def build_for_an_uno(folder):
    (folder / "build").mkdir()
    command = ["arduino-builder", "-compile", "-fqbn", "arduino:avr:uno"]
    command += [
        "-hardware",
        "/usr/share/arduino/hardware",
        "-hardware",
        "/usr/share/arduino-builder",
    ]
    command += ["-tools", "/usr/bin", "-libraries", folder / "libraries"]
    # Debian's core needs this macro, which its compiler defines only for C.
    command += ["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"]
    command += ["-build-path", folder / "build"]
    sketch = folder / "libraries/mascon/examples/Encrypt/Encrypt.ino"
    built = subprocess.run([*command, sketch], capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    return folder / "build/Encrypt.ino.elf", built.stdout + built.stderr


def serial_output(elf):
    """A sketch never ends, so the simulator is stopped at its last line."""
    command = ["timeout", "60", "simavr", "--mcu", "atmega328p", "--freq", "16000000", elf]
    text = ""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as simavr:
        while not re.search("done|FAILED", text) and (line := simavr.stdout.readline()):
            text += line.decode()
        simavr.terminate()
    return text


def test_the_arduino_example_runs_in_half_an_uno(mascon, tmp_path):
    options = ("--format", "arduino", "--out", tmp_path / "libraries/mascon")
    assert "has no proof" in mascon("export", *options).stdout
    elf, messages = build_for_an_uno(tmp_path)
    assert "has no proof" in messages
    assert int(re.search(r"Sketch uses ([\d,]+)", messages)[1].replace(",", "")) <= UNO_FLASH // 2
    # The core compiles with -flto.
    assert not re.search(r" mascon_(hash|mac|prf|key_unwrap)", run_program(["avr-nm", elf]))
    sealed = model.encrypt(bytes(range(16)), bytes([1] + [0] * 15), b"", b"attack at dawn\0")
    printed = serial_output(elf)
    for line in (b"".join(sealed).hex().upper(), "attack at dawn", "a forgery is refused", "done"):
        assert line in printed


@pytest.mark.parametrize(
    "target", ["cortex-m0", "cortex-m33", "armv6", "rv32imc", "rv32zbb", "rv32e"]
)
def test_the_arduino_library_gives_each_core_its_assembly(target, mascon, tmp_path):
    assert mascon("export", "--format", "arduino", "--out", tmp_path).status == 0
    assert json.loads((tmp_path / "library.json").read_text())["name"] == "mascon"
    record = get_target(target)
    run_program(
        [*record.compiler(), "-ffreestanding", "-c", *tmp_path.glob("src/*masked*")], tmp_path
    )
    names = run_program([record.tool("nm"), "-A", *sorted(tmp_path.glob("*.o"))])
    assert re.findall(r"masked(\w*)\.o:\w+ T mascon_permute_2\n", names) == [f"_{record.isa}"]


ESP_IDF = f"""
set(ESP_PLATFORM 1)
set(COMPONENT_DIR "{ROOT}")
macro(idf_component_register)
  add_compile_options(${{CORE_FLAGS}})
  set(COMPONENT_LIB component)
  add_library(component INTERFACE)
endmacro()
add_subdirectory("{ROOT}" mascon)
add_library(application OBJECT application.c)
target_link_libraries(application component)
"""
ZEPHYR = f"""
set(CONFIG_MASCON y)
set(TOOLCHAIN_C_FLAGS ${{CORE_FLAGS}})
add_library(zephyr_interface INTERFACE)
function(zephyr_compile_definitions)
  target_compile_definitions(zephyr_interface INTERFACE ${{ARGV}})
endfunction()
function(zephyr_include_directories)
  target_include_directories(zephyr_interface INTERFACE ${{ARGV}})
endfunction()
function(zephyr_append_cmake_library)
endfunction()
add_subdirectory("{ROOT}/zephyr" mascon)
add_library(application OBJECT application.c)
target_link_libraries(application zephyr_interface)
"""


@pytest.mark.parametrize(
    ("system", "target"), [(ESP_IDF, "rv32imc"), (ZEPHYR, "cortex-m0")], ids=["esp-idf", "zephyr"]
)
def test_kconfig_and_the_cores_flags_reach_the_library_and_its_callers(system, target, tmp_path):
    record = get_target(target)
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.20)
        set(CMAKE_SYSTEM_NAME Generic)
        set(CMAKE_C_COMPILER {record.tool("gcc")})
        set(CMAKE_C_FLAGS -ffreestanding)
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        project(application C)
        set(CORE_FLAGS {" ".join(record.flags)})
        set(CONFIG_MASCON_SHARES 3)
        set(CONFIG_MASCON_LEVELED y)
        {system}"""
    )
    (tmp_path / "application.c").write_text(
        '#include "mascon/mascon.h"\n'
        '_Static_assert(MASCON_SHARES == 3 && MASCON_DATA_SHARES == 1 && MASCON_ASM, "options");'
    )
    assert f"back end {record.isa}\n" in run_program(["cmake", "-GNinja", "-B", "out"], tmp_path)
    run_program(["ninja", "-C", "out", "CMakeFiles/application.dir/application.c.obj"], tmp_path)
