"""From Verilog and SystemVerilog to gates, as they are written.

Yosys elaborates, flattens and maps each operator on its own. None of its optimisations runs, nor
ABC: they share, merge and move gates, and can so remove the very wire that leaks.
"""

import hashlib
import json
import re
import shutil
import tempfile
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mascon.cache import cached_folder
from mascon_verify.netlist import declarations, yosys, yosys_json
from mascon_verify.netlist.circuit import Netlist
from mascon_verify.netlist.includes import SourceTree
from mascon_verify.netlist.sources import Sources

_HERE = Path(__file__).parent
# What a cached netlist depends on, besides the design and Yosys.
_READERS = (
    *("clocking.py", "declarations.py", "dialect.py", "includes.py", "part_select.v", "sources.py"),
    *("synthesis.py", "tokens.py", "wiring.py", "yosys_json.py"),
)
# A cell that cannot be read is left out, which makes it an unknown module wherever it is used.
_READ_LIBERTY = (
    "read_liberty -ignore_miss_func -ignore_miss_dir -ignore_miss_data_latch -ignore_buses "
    "-nooverwrite"
)
# Without --no-proc, the reader would finish with a pass that rewrites expressions.
_READ = (
    "read_slang -j 1 --single-unit --no-proc --no-implicit-memories --empty-blackboxes "
    "--ignore-assertions --ignore-timing --allow-use-before-declare --unroll-limit 1000000"
)
_ELABORATE = """
proc_clean; proc_rmdead; proc_prune; proc_init; proc_mux; proc_clean
memory_collect; memory_map
hierarchy -top {top}
flatten -noscopeinfo
"""
# Assignments stay cells ($buf), so that the JSON shows a net with two drivers, or none.
_TO_GATES = "techmap -map part_select.v -map +/techmap.v -dont_map $buf"
_WRITE = """
setattr -unset src t:$_AND_ t:$_OR_ t:$_XOR_ t:$_NOT_ t:$_MUX_ w:$*
write_json netlist.json
"""
_TO_VERILOG = """
setattr -unset keep w:*
opt_clean -purge
splitnets
write_verilog -noattr netlist.v
"""
_PORT = re.compile(r"^(input|output|inout) \[(-?\d+):(-?\d+)\] (\S+)$", re.MULTILINE)


class Port(NamedTuple):
    direction: str
    width: int


@dataclass(frozen=True)
class Enclosure:
    """A module `top` around a design, which is its `instance`. The module's Verilog is `text`, and
    `files` have the other modules that it uses. Its own signals get the `prefix`, and the design's
    keep their names."""

    top: str
    text: str
    files: Sequence[Path]
    instance: str
    prefix: str


def _reading(folder: Path, sources: Sources) -> str:
    """Put what the reader needs in `folder`, and return the script that reads the design."""
    files = SourceTree(sources.files, sources.includes).readable(folder)
    (folder / "sources.f").write_text(replace(sources, files=files).command_file, "utf-8")
    steps = []
    for number, file in enumerate(sources.liberty):
        (folder / f"cells{number}.lib").symlink_to(file.resolve())
        steps.append(f"{_READ_LIBERTY} cells{number}.lib")
    return "\n".join([*steps, f"{_READ} -f sources.f"])


def _declared_ranges(
    folder: Path, sources: Sources, reading: str, ports: Sequence[str]
) -> dict[str, tuple[int, int]]:
    """Those of these ports. It also refuses a parameter that was not set as it was given."""
    if not ports and not sources.parameters:
        return {}
    query = declarations.Query(sources.top, ports, sources.parameter_texts)
    (folder / "query.sv").write_text(query.source, "utf-8")
    return query.ranges(yosys.attempt(folder, f"{reading} --ast-compilation-only query.sv").stdout)


def _fill(
    folder: Path, sources: Sources, pruned: bool, rewiring: str, enclosure: Enclosure | None
) -> None:
    top, reading = sources.top, _reading(folder, sources)
    shutil.copy(_HERE / "part_select.v", folder)
    steps = [reading, _ELABORATE.format(top=top), rewiring]
    if enclosure:
        top = enclosure.top
        texts = [enclosure.text, *(file.read_text("utf-8") for file in enclosure.files)]
        (folder / "enclosure.sv").write_text("\n".join(texts), "utf-8")
        steps += [f"{_READ} --top {top} enclosure.sv", _ELABORATE.format(top=top)]
    steps += ["opt_clean", _TO_GATES, "opt_clean"] if pruned else [_TO_GATES]
    steps += [_WRITE] if enclosure else [_WRITE, _TO_VERILOG]
    yosys.run(folder, "\n".join(steps), sources.top)

    module = json.loads((folder / "netlist.json").read_bytes())["modules"][top]
    declarations.drop_implicit_starts(module, folder)
    if enclosure:
        yosys_json.lift_names(module, enclosure.instance, enclosure.prefix)
    fields = yosys_json.netlist_fields(top, module, pruned)
    ports = {} if enclosure else {**fields["inputs"], **fields["outputs"]}
    vectors = [name for name, wires in ports.items() if len(wires) > 1]
    fields["ranges"].update(_declared_ranges(folder, sources, reading, vectors))
    # The hash is of the gates and their wiring, free of paths and of names that Yosys makes up.
    structure = [fields[key] for key in ("inputs", "outputs", "flop_inputs", "gate_table")]
    structure += [fields[key] for key in ("initially_one", "uninitialised", "falling_flops")]
    digest = hashlib.sha256(json.dumps(structure).encode()).hexdigest()
    fields.update(top=top, sha256=digest, yosys=yosys.version(), mapped=bool(sources.liberty))
    (folder / "circuit.json").write_text(json.dumps(fields, separators=(",", ":")))


def _load(folder: Path) -> Netlist:
    return Netlist(folder=folder, **json.loads((folder / "circuit.json").read_bytes()))


_load_once = lru_cache(maxsize=8)(_load)


def _load_anew(fill: Callable[[Path], None]) -> Netlist:
    folder = Path(tempfile.mkdtemp(prefix="mascon-netlist-"))
    try:
        fill(folder)
    except BaseException:
        shutil.rmtree(folder)
        raise
    netlist = _load(folder)
    weakref.finalize(netlist, shutil.rmtree, folder, ignore_errors=True)
    return netlist


def _cache_key(sources: Sources) -> list[str | Path] | None:
    """None if macros or `$readmemh` may make the design read files that the key would lack."""
    tree = SourceTree(sources.files, sources.includes)
    if not tree.is_closed:
        return None
    names = [file.name for file in sources.files]
    options = repr([sources.top, names, sources.parameters, sources.defines])
    readers = [_HERE / name for name in _READERS]
    return [yosys.version(), options, *readers, *tree.files, *sources.liberty]


def synthesise(sources: Sources) -> Netlist:
    """Every gate of a design, even one that drives nothing. It is never cached."""
    return _load_anew(lambda folder: _fill(folder, sources, False, "", None))


def synthesise_pruned(
    sources: Sources, rewiring: str = "", enclosure: Enclosure | None = None
) -> Netlist:
    """A design less the gates that reach no output or `keep` signal, from the cache if it can be.

    `rewiring` is a Yosys script to run on the flat design, before it is enclosed.
    """

    def fill(folder: Path) -> None:
        _fill(folder, sources, True, rewiring, enclosure)

    key = _cache_key(sources)
    if key is None:
        return _load_anew(fill)
    key += [rewiring, enclosure.text, *enclosure.files] if enclosure else [rewiring]
    return _load_once(cached_folder("netlists", key, fill))


def ports_of(sources: Sources) -> dict[str, Port]:
    """Those of the top module."""

    def fill(folder: Path) -> None:
        reading = _reading(folder, sources)
        script = f"{reading}\ntee -o ports.txt portlist {sources.top}"
        yosys.run(folder, script, sources.top)
        _declared_ranges(folder, sources, reading, ())

    if key := _cache_key(sources):
        listing = (cached_folder("ports", key, fill) / "ports.txt").read_text("utf-8")
    else:
        with tempfile.TemporaryDirectory(prefix="mascon-ports-") as name:
            fill(Path(name))
            listing = Path(name, "ports.txt").read_text("utf-8")
    return {
        name: Port(direction, abs(int(left) - int(right)) + 1)
        for direction, left, right, name in _PORT.findall(listing)
    }
