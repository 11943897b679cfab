"""Synthesis of Verilog and SystemVerilog to gates, cached by content.

ABC is left out: it restructures gates, and with them the glitches that the RTL was written for.
"""

import hashlib
import importlib.metadata
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from mascon.cache import cached_folder
from mascon.errors import MasconError, import_extra
from mascon_verify.netlist import yosys_json
from mascon_verify.netlist.circuit import Netlist

_TO_GATES = """
synth -flatten -noabc -nofsm -noshare -top {top} -run :check
dffunmap
setundef -zero
opt_clean
check -assert
write_json netlist.json
setattr -unset keep w:*
opt_clean -purge
splitnets
write_verilog -noattr netlist.v
"""
# Yosys ends the process on an error, so it gets one of its own.
_RUN_YOSYS = "from pyosys import libyosys as y; y.run_pass('script synthesis.ys', y.Design())"
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_PARAMETER_VALUE = re.compile(r"-?[\w':]+", re.ASCII)
_INCLUDE = re.compile(rb'`include\s+"([^"\n]+)"')
_MEMORY_IMAGE = re.compile(rb'\$readmem[bh]\s*\(\s*"')
_ERROR_LINES = 12


def _with_included_files(files: Sequence[Path], folders: Sequence[Path]) -> Iterator[Path]:
    """The files, and every file that one of their `include` lines could mean."""
    seen: set[Path] = set()
    waiting = list(files)
    while waiting:
        file = waiting.pop(0)
        if file in seen:
            continue
        seen.add(file)
        yield file
        text = file.read_bytes()
        if _MEMORY_IMAGE.search(text):
            raise MasconError(f"{file}: $readmem is not supported; give the contents in the RTL")
        for name in _INCLUDE.findall(text):
            paths = (folder / name.decode(errors="replace") for folder in (file.parent, *folders))
            waiting += [path.resolve() for path in paths if path.is_file()]


def _quoted(path: Path) -> str:
    if re.search(r'["\\\n]', str(path)):
        raise MasconError(f"{path}: Yosys cannot read a path with a quote, backslash or newline")
    return f'"{path}"'


def _run_yosys(folder: Path, top: str) -> None:
    import_extra("pyosys", "netlist")
    result = subprocess.run(
        [sys.executable, "-c", _RUN_YOSYS],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode != 0:
        lines = result.stdout.splitlines()
        causes = [line for line in lines if re.search(r"error:|ERROR|Warning: (?!Ign)", line)]
        quoted = [*dict.fromkeys(causes)][-_ERROR_LINES:] or lines[-_ERROR_LINES:]
        raise MasconError("\n".join([f"Yosys cannot synthesise {top}:", *quoted]))


def _digest(fields: Mapping[str, object]) -> str:
    """A hash of the gates and their wiring, free of paths and of the names that Yosys makes up."""
    structure = [fields[key] for key in ("inputs", "outputs", "flop_inputs", "gate_table")]
    return hashlib.sha256(json.dumps([*structure, fields["initially_one"]]).encode()).hexdigest()


@lru_cache(maxsize=8)
def _load(folder: Path) -> Netlist:
    return Netlist(folder=folder, **json.loads((folder / "circuit.json").read_bytes()))


def _yosys_version() -> str:
    try:
        return importlib.metadata.version("pyosys")
    except importlib.metadata.PackageNotFoundError:
        import_extra("pyosys", "netlist")
        raise


def synthesise(
    files: Sequence[Path],
    top: str,
    parameters: Mapping[str, int | str] | None = None,
    includes: Sequence[Path] = (),
    transform: str = "",
) -> Netlist:
    """The netlist of module `top`. `transform` is a Yosys script to run before optimisation."""
    files = [file.resolve() for file in files]
    includes = [folder.resolve() for folder in includes]
    for file in files:
        if not file.is_file():
            raise MasconError(f"{file}: no such file")
    if not _IDENTIFIER.fullmatch(top):
        raise MasconError(f"{top!r} is not the name of a module")
    options = ["--top", top, "--single-unit", "--no-implicit-memories", "--ignore-assertions"]
    options += ["--ignore-timing", "--unroll-limit", "1000000", "-j", "1"]
    for name, value in sorted((parameters or {}).items()):
        text = str(int(value) if isinstance(value, int) else value)
        if not (_IDENTIFIER.fullmatch(name) and _PARAMETER_VALUE.fullmatch(text)):
            raise MasconError(f"{name}={value} is not a parameter with a number or a name")
        options += ["-G", f"{name}={text}"]
    script = f"read_slang {' '.join(options)} -f sources.f\n{transform}{_TO_GATES.format(top=top)}"
    version = _yosys_version()

    def fill(folder: Path) -> None:
        sources = [*(f"-I {_quoted(path)}" for path in includes), *map(_quoted, files)]
        (folder / "sources.f").write_text("\n".join(sources) + "\n")
        (folder / "synthesis.ys").write_text(script)
        _run_yosys(folder, top)
        module = json.loads((folder / "netlist.json").read_bytes())["modules"][top]
        fields = yosys_json.netlist_fields(module)
        fields.update(top=top, sha256=_digest(fields), yosys=version)
        (folder / "circuit.json").write_text(json.dumps(fields, separators=(",", ":")))

    readers = [Path(__file__), Path(yosys_json.__file__)]
    inputs: list[str | Path] = [version, script, *readers, *_with_included_files(files, includes)]
    return _load(cached_folder("netlists", inputs, fill))
