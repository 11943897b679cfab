"""The cores that mascon builds for: their instruction sets, compilers and flags."""

from dataclasses import dataclass

from mascon.errors import MasconError


@dataclass(frozen=True)
class Target:
    name: str
    architecture: str
    """`arm`, `thumb`, `riscv`, `avr` or `host`."""
    isa: str | None = None
    """The folder of masked-asm/ that holds this target's assembly."""
    tool_prefix: str = ""
    flags: tuple[str, ...] = ()
    clang_triple: str | None = None
    qemu: tuple[str, ...] = ()
    """The qemu-user command that runs this target's programs."""
    link_flags: tuple[str, ...] = ()
    """Added to `flags` when linking, to select a libgcc that exists."""

    @property
    def has_c_library(self) -> bool:
        """Whether programs are linked with the toolchain's own start-up code and C library."""
        return self.architecture in ("host", "avr")

    def tool(self, name: str) -> str:
        """A GNU tool for this target, such as `objdump`."""
        return self.tool_prefix + name

    def compiler(self, family: str = "gcc") -> list[str]:
        """The command that runs `gcc` or `clang` for this target."""
        if family == "gcc":
            return [self.tool("gcc"), *self.flags]
        triple = [f"--target={self.clang_triple}"] if self.clang_triple else []
        return ["clang", *triple, *self.flags]


def _arm(name: str, architecture: str, isa: str, cpu: str, triple: str, qemu_cpu: str) -> Target:
    flags = (f"-mcpu={cpu}", f"-m{architecture}", "-mfloat-abi=soft")
    qemu = ("qemu-arm", "-cpu", qemu_cpu)
    return Target(name, architecture, isa, "arm-none-eabi-", flags, triple, qemu)


def _riscv(name: str, march: str) -> Target:
    return Target(
        name,
        architecture="riscv",
        isa=name,
        tool_prefix="riscv64-unknown-elf-",
        flags=(f"-march={march}", "-mabi=ilp32"),
        clang_triple="riscv32-unknown-elf",
        qemu=("qemu-riscv32",),
        link_flags=("-march=rv32i",),
    )


# qemu-user cannot start an M-profile core, so Thumb code runs on an A-profile one.
TARGETS = {
    target.name: target
    for target in (
        Target("host", "host"),
        _arm("armv6", "arm", "armv6", "arm1176jzf-s", "armv6-none-eabi", "arm1176"),
        _arm("cortex-m0", "thumb", "armv6m", "cortex-m0", "thumbv6m-none-eabi", "cortex-a15"),
        _arm("cortex-m4", "thumb", "armv7m", "cortex-m4", "thumbv7em-none-eabi", "cortex-a15"),
        _riscv("rv32i", "rv32i"),
        _riscv("rv32zbb", "rv32i_zbb"),
        Target(
            "armv7a",
            architecture="arm",
            isa="armv7m",
            tool_prefix="arm-none-eabi-",
            flags=("-mcpu=cortex-a8", "-marm", "-mfpu=neon", "-mfloat-abi=softfp"),
            clang_triple="armv7a-none-eabi",
            qemu=("qemu-arm", "-cpu", "cortex-a8"),
        ),
        Target("avr", "avr", tool_prefix="avr-", flags=("-mmcu=atmega1284p",)),
    )
}


def get_target(name: str) -> Target:
    if name not in TARGETS:
        raise MasconError(f"unknown target {name!r}; choose from {', '.join(TARGETS)}")
    return TARGETS[name]
