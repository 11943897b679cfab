import subprocess
import sys

from mascon_cli import doctor


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from mascon_cli import main as cli; cli.run(['--help']); print(*sys.modules)"
    )
    words = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert {"kat", "verify", "tvla", "simulate", "capture", "bench", "export", "cores"} <= words
    assert not words & {"numpy", "elftools", "unicorn", "pyosys", "chipwhisperer"}


def test_commands_load_without_what_only_posix_has():
    script = """if True:
        import builtins, sys
        real, posix = builtins.__import__, ("fcntl", "resource", "termios", "tty", "pwd")
        def refuse(name, scope=None, *rest, **more):
            assert not (name in posix and (scope or {}).get("__name__", "").startswith("mascon"))
            return real(name, scope, *rest, **more)
        builtins.__import__ = refuse
        from mascon_cli import main as cli
        commands = ("capture", "export", "kat", "simulate", "tvla")
        sys.exit(any([cli.run([command, "--help"]) for command in commands]))"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_the_doctor_names_what_is_missing(mascon, monkeypatch):
    assert mascon("doctor").status == 0
    monkeypatch.setattr(doctor.shutil, "which", lambda name: "riscv" not in name)
    outcome = mascon("doctor")
    assert outcome.status == 2
    assert "apt install gcc-riscv64-unknown-elf" in outcome.stdout
