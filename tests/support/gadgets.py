"""Short programs for the verifier."""

from mascon.config import BuildConfig
from mascon_verify import Labels, Settings, Sharing, load, verify_program

CLEAR = "xor zero, zero, zero"
TWO_SHARES = Labels([Sharing(["a0", "a1"])], randoms=["a2"], entry="f")


def write_gadget(folder, *lines, name="gadget.S"):
    """The function f, whose instruction i is on line i + 1."""
    path = folder / name
    path.write_text(".global f; f: " + "\n".join([*lines, "ret", ""]))
    return path


def verify_gadget(folder, lines, labels=TWO_SHARES, target="rv32i", **settings):
    elf = load(write_gadget(folder, *lines), BuildConfig(target))
    return verify_program(elf, labels, Settings(**settings))


def first_leak(result):
    """The index of the instruction, and the kind of leak."""
    leak = result.leaks[0]
    return leak.probes[-1].site.line - 1, str(leak.kind)
