"""What a plain `pip install .` brings is enough for all that `mascon doctor` then calls ready."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mascon.paths import source_root
from mascon.programs import run_program

COMMANDS = [
    "verify --target cortex-m4 --rounds 1 --out proof",
    "simulate --target rv32i --traces 300 --rounds 1 --seed 1 --out traces",
    "tvla traces --out report",
    "export --format arduino --out arduino",
]
SLOWER_COMMANDS = [
    "kat --builtin --variant aead128",
    "kat --builtin --variant aead128 --target cortex-m0 --shares 1",
    "bench --target rv32i",
    "verify --target rv32i --rounds 1 --core rv32",
    "generate --isa c --out portable",
]


def installed_with(requirements, found):
    for requirement in map(Requirement, requirements):
        name = canonicalize_name(requirement.name)
        if name not in found and (
            not requirement.marker or requirement.marker.evaluate({"extra": ""})
        ):
            found.add(name)
            installed_with(metadata.requires(name) or (), found)
    return found


def test_the_commands_need_no_package_of_an_extra(tmp_path):
    project = tomllib.loads((source_root() / "pyproject.toml").read_text())["project"]
    brought = installed_with(project["dependencies"], {"mascon"})
    absent = [
        module
        for module, owners in metadata.packages_distributions().items()
        if brought.isdisjoint(map(canonicalize_name, owners)) and not module.startswith("_")
    ]
    assert {"pytest", "pyosys", "h5py"} < set(absent)
    script = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys(set({absent}) - sys.stdlib_module_names))
        from mascon_cli.main import SUBCOMMANDS, run
        for command in [f"{{name}} --help" for name in SUBCOMMANDS] + {COMMANDS}:
            assert run(command.split()) == 0, command"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.slow
def test_a_plain_install_in_a_clean_environment(tmp_path):
    """From a path with spaces, and then without a home folder. It needs the network."""
    source, venv = tmp_path / "my source", tmp_path / "my venv"
    for name in run_program(["git", "ls-files", "-z"], source_root()).split("\0")[:-1]:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source_root() / name, source / name, follow_symlinks=False)
    run_program([sys.executable, "-m", "venv", venv])
    run_program([venv / "bin/python", "-m", "pip", "install", "--no-compile", source])
    shutil.rmtree(source)
    environment = {"PATH": os.environ["PATH"], "HOME": os.devnull}

    def run(command):
        arguments = [venv / "bin/mascon", *command.split()]
        return subprocess.run(arguments, cwd=tmp_path, env=environment, capture_output=True)

    missing = {
        job["name"]: job["missing"] for job in json.loads(run("doctor --json").stdout)["jobs"]
    }
    assert not missing["tvla"]
    assert "pyosys" in missing["verify on a netlist, cores"]
    for command in COMMANDS + SLOWER_COMMANDS:
        done = run(command)
        assert done.returncode == 0, (command, done.stderr.decode())
    lacking = run("cores serial")
    assert (lacking.returncode, b"mascon[netlist]" in lacking.stderr) == (2, True)
