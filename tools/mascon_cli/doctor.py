"""`mascon doctor`."""

import shutil
from dataclasses import dataclass, field
from importlib.util import find_spec

import click

from mascon.errors import Exit
from mascon.programs import debian_package
from mascon.targets import TARGETS
from mascon_cli.options import json_option, print_json

_ARM, _RISCV = "arm-none-eabi-gcc", "riscv64-unknown-elf-gcc"


@dataclass(frozen=True)
class Job:
    """`modules` gives the extra that installs each."""

    name: str
    programs: tuple[str, ...] = ()
    modules: dict[str, str] = field(default_factory=dict)
    is_main: bool = False

    def missing(self) -> dict[str, str]:
        """The command that installs each missing thing."""
        found = {
            p: f"apt install {debian_package(p)}" for p in self.programs if not shutil.which(p)
        }
        return found | {
            module: f"pip install 'mascon[{extra}]'" if extra else "make setup"
            for module, extra in self.modules.items()
            if not find_spec(module)
        }


JOBS = (
    Job("kat on the host", ("gcc",), is_main=True),
    Job("kat, bench, verify and simulate for ARM", (_ARM,), {"mascon_verify._engine": ""}, True),
    Job("kat, bench, verify and simulate for RV32", (_RISCV,), {"mascon_tvla._tracer": ""}, True),
    Job(
        "verify on a netlist, cores",
        modules=dict.fromkeys(
            ("pyosys", "pythondata_cpu_cv32e40p", "pythondata_cpu_ibex", "pythondata_cpu_picorv32"),
            "netlist",
        ),
        is_main=True,
    ),
    Job("faults", modules={"mascon.faults._runner": ""}),
    Job("tvla", modules={"mascon_tvla._kernel": ""}, is_main=True),
    Job(
        "tvla on HDF5, zarr, .trs and scopes' binary files",
        modules=dict.fromkeys(("h5py", "zarr", "trsfile", "RigolWFM"), "formats"),
    ),
    Job("tvla --cluster", modules={"distributed": "dask"}),
    Job("capture", (_ARM,), {"chipwhisperer": "capture"}),
    Job("--compiler clang", ("clang",)),
    Job("kat --emulator qemu", ("qemu-arm", "qemu-riscv32", "qemu-system-arm")),
    *(
        Job(f"kat --target {name}", (target.tool("gcc"), *(target.qemu[:1] or ["simavr"])))
        for name, target in TARGETS.items()
        if not (target.is_host or target.unicorn)
    ),
)


@click.command()
@json_option
def doctor(as_json: bool) -> Exit:
    """Say which tools are missing for which job. The status is 2 if a main job lacks one."""
    missing = {job.name: job.missing() for job in JOBS}
    if as_json:
        print_json({"jobs": [{"name": name, "missing": gaps} for name, gaps in missing.items()]})
    else:
        for name, gaps in missing.items():
            click.echo(f"{'missing' if gaps else 'ready':8} {name}")
            for tool, command in gaps.items():
                click.echo(f"{'':8}   {tool}: {command}")
    return Exit.BAD_INPUT if any(missing[job.name] for job in JOBS if job.is_main) else Exit.PASSED
