"""From Verilog and SystemVerilog to gates, as they are written.

Yosys elaborates, flattens and maps each operator on its own. None of its optimisations runs, nor
ABC: they share, merge and move gates, and can so remove the very wire that leaks.
"""

import hashlib
import importlib.metadata
import json
import re
import shutil
import subprocess
import sys
import tempfile
import weakref
from functools import lru_cache
from pathlib import Path

from mascon.cache import cached_folder
from mascon.errors import MasconError, import_extra
from mascon_verify.netlist import declarations, yosys_json
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.sources import Sources

_HERE = Path(__file__).parent
# A cell that cannot be read is left out, which makes it an unknown module wherever it is used.
_READ_LIBERTY = "read_liberty -ignore_miss_func -ignore_miss_dir -ignore_miss_data_latch"
_READ_LIBERTY += " -ignore_buses -nooverwrite"
# Without --no-proc, the reader would finish with a pass that rewrites expressions.
_READ = "read_slang -f sources.f -j 1 --single-unit --no-proc --no-implicit-memories"
_READ += " --empty-blackboxes --ignore-assertions --ignore-timing --unroll-limit 1000000"
_ELABORATE = """
proc_clean; proc_rmdead; proc_prune; proc_init; proc_mux; proc_clean
memory_collect; memory_map
hierarchy -top {top}
flatten -noscopeinfo
"""
# Assignments stay cells ($buf), so that the JSON shows a net with two drivers, or none.
_TO_GATES = """
techmap -map part_select.v -map +/techmap.v -dont_map $buf
{prune}
setattr -unset src t:$_AND_ t:$_OR_ t:$_XOR_ t:$_NOT_ t:$_MUX_ w:$*
write_json netlist.json
"""
_TO_VERILOG = """
setattr -unset keep w:*
opt_clean -purge
splitnets
write_verilog -noattr netlist.v
"""
# Yosys ends the process on an error, so it gets one of its own.
_RUN_YOSYS = "from pyosys import libyosys as y; y.run_pass('script synthesis.ys', y.Design())"
_ERROR_LINES = 12


def _yosys_version() -> str:
    try:
        return importlib.metadata.version("pyosys")
    except importlib.metadata.PackageNotFoundError:
        import_extra("pyosys", "netlist")
        raise


def _yosys(folder: Path, script: str) -> subprocess.CompletedProcess[str]:
    (folder / "synthesis.ys").write_text(script)
    return subprocess.run(
        [sys.executable, "-P", "-c", _RUN_YOSYS],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def _run_yosys(folder: Path, script: str, top: str) -> None:
    if (result := _yosys(folder, script)).returncode != 0:
        lines = result.stdout.splitlines()
        causes = [line for line in lines if re.search(r"error:|ERROR|Warning: (?!Ign)", line)]
        quoted = [*dict.fromkeys(causes)][-_ERROR_LINES:] or lines[-_ERROR_LINES:]
        # It gives a file's path from the folder in which it ran, which means nothing to a user.
        quoted = [re.sub(r"^\.\./[^:]*/", "", line) for line in quoted]
        raise MasconError("\n".join([f"Yosys cannot synthesise {top}:", *quoted]))


def _fill(folder: Path, sources: Sources, rewiring: str, pruned: bool) -> None:
    top, version = sources.top, _yosys_version()
    (folder / "sources.f").write_text(sources.command_file, "utf-8")
    shutil.copy(_HERE / "part_select.v", folder)
    libraries = ""
    for number, file in enumerate(sources.liberty):
        (folder / f"cells{number}.lib").symlink_to(file.resolve())
        libraries += f"{_READ_LIBERTY} cells{number}.lib\n"
    prune = "opt_clean" * pruned
    steps = [libraries, _READ, _ELABORATE.format(top=top), rewiring, prune]
    _run_yosys(folder, "\n".join([*steps, _TO_GATES.format(prune=prune), _TO_VERILOG]), top)

    module = json.loads((folder / "netlist.json").read_bytes())["modules"][top]
    declarations.drop_implicit_starts(module, folder)
    fields = yosys_json.netlist_fields(top, module, pruned)
    ports = {**fields["inputs"], **fields["outputs"]}
    vectors = [name for name, wires in ports.items() if len(wires) > 1]
    if vectors or sources.parameters:
        query = declarations.Query(top, vectors, sources.parameter_texts)
        (folder / "query.sv").write_text(query.source, "utf-8")
        script = f"{libraries}{_READ} --ast-compilation-only query.sv"
        fields["ranges"].update(query.ranges(_yosys(folder, script).stdout))
    # The hash is of the gates and their wiring, free of paths and of names that Yosys makes up.
    structure = [fields[key] for key in ("inputs", "outputs", "flop_inputs", "gate_table")]
    structure += [fields["initially_one"], fields["uninitialised"]]
    digest = hashlib.sha256(json.dumps(structure).encode()).hexdigest()
    fields.update(top=top, sha256=digest, yosys=version, mapped=bool(sources.liberty))
    (folder / "circuit.json").write_text(json.dumps(fields, separators=(",", ":")))


def _load(folder: Path) -> Netlist:
    return Netlist(folder=folder, **json.loads((folder / "circuit.json").read_bytes()))


_load_once = lru_cache(maxsize=8)(_load)


def synthesise(sources: Sources) -> Netlist:
    """Every gate of a design, even one that drives nothing.

    It is never cached: macros and `$readmemh` can make the sources read any file.
    """
    folder = Path(tempfile.mkdtemp(prefix="mascon-netlist-"))
    try:
        _fill(folder, sources, "", pruned=False)
    except BaseException:
        shutil.rmtree(folder)
        raise
    netlist = _load(folder)
    weakref.finalize(netlist, shutil.rmtree, folder, ignore_errors=True)
    return netlist


def synthesise_shipped(sources: Sources, rewiring: str = "") -> Netlist:
    """One of this project's designs, less the gates that reach no output or `keep` signal.

    `rewiring` is a Yosys script to run on the flat design. These designs read nothing outside
    their own folders, so the cache's key has every file in those.
    """
    folders = dict.fromkeys([_HERE, *(file.parent for file in sources.files), *sources.includes])
    files = [file for folder in folders for file in sorted(folder.glob("*.*v*")) if file.is_file()]
    readers = [_HERE / f"{name}.py" for name in ("synthesis", "sources", "declarations")]
    readers += [_HERE / "yosys_json.py", _HERE / "wiring.py"]
    names = [sources.top, *(file.name for file in sources.files)]
    options = repr([names, sources.parameters, sources.defines])
    inputs: list[str | Path] = [_yosys_version(), options, rewiring, *readers, *files]
    return _load_once(
        cached_folder("netlists", inputs, lambda folder: _fill(folder, sources, rewiring, True))
    )
