"""One record for each core that mascon builds for. Everything else asks the record."""

from dataclasses import dataclass, replace

from mascon.errors import MasconError
from mascon.isa.attributes import Attributes


@dataclass(frozen=True)
class Board:
    """A machine of qemu-system-arm: where it boots from, and where it has 16 MB of RAM."""

    name: str
    cpu: str
    flash: int
    ram: int
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Linux:
    """System calls under qemu-user. `call` is the body of a C function that takes three arguments
    and then the call's number."""

    call: str
    read: int
    write: int
    exit: int


@dataclass(frozen=True)
class Target:
    name: str
    architecture: str
    """The family, such as `arm`, `thumb`, `riscv` or `host`."""
    isa: str | None = None
    """The folder of masked-asm/ that holds this target's assembly."""
    tool_prefix: str = ""
    flags: tuple[str, ...] = ()
    clang_triple: str | None = None
    qemu: tuple[str, ...] = ()
    """The qemu-user command that runs this target's programs."""
    link_flags: tuple[str, ...] = ()
    """Added to `flags` when linking, to select a libgcc that exists."""
    package: str = "gcc"
    """Debian's, for the compiler."""
    unmasked_assembly: bool = False
    """Whether plain/ has assembly for a target that masked-asm/ has none for."""
    vector_unit: str | None = None
    """The `--plain` back end that only this target has."""
    linux: Linux | None = None
    bases: tuple[str, ...] = ()
    """The `Attributes.base` of its ELF files; the first is the core's own."""
    extensions: frozenset[str] = frozenset()
    """Those that the core always has, beyond its base."""
    marks: frozenset[str] = frozenset()
    """Extensions or CPU names. Any one tells its ELF from an earlier target's of the same base."""
    unicorn: str | None = None
    """Unicorn's nearest CPU."""
    board: Board | None = None
    emulator: str = "unicorn"
    """The one that runs vectors by default."""
    cycle_model: str | None = None
    """A key of `mascon.bench.cycles.CYCLE_MODELS`."""
    cycle_note: str | None = None
    """Set where that model is another core's."""
    core: str | None = None
    """The verifier's default core. None if nothing models this target's leakage."""

    @property
    def is_host(self) -> bool:
        return self.architecture == "host"

    @property
    def is_riscv(self) -> bool:
        return self.architecture == "riscv"

    @property
    def is_avr(self) -> bool:
        return self.architecture == "avr"

    @property
    def is_embedded(self) -> bool:
        """RV32E: 16 registers, of which 6 pass arguments."""
        return "rv32e" in self.bases

    @property
    def is_cortex_m(self) -> bool:
        return self.architecture == "thumb"

    @property
    def is_baseline(self) -> bool:
        """A Cortex-M without Thumb-2: no shifted operands, and no unaligned accesses."""
        return self.isa == "armv6m"

    @property
    def has_loops(self) -> bool:
        """Armv8.1-M, which adds loop instructions and conditional selects."""
        return "armv8.1-m.main" in self.bases

    @property
    def has_c_library(self) -> bool:
        """Whether programs are linked with the toolchain's own start-up code and C library."""
        return self.is_host or self.is_avr

    def has_assembly(self, shares: int) -> bool:
        return bool(self.isa) or (self.unmasked_assembly and shares == 1)

    def tool(self, name: str) -> str:
        """A GNU tool for this target, such as `objdump`."""
        return self.tool_prefix + name

    def compiler(self, family: str = "gcc") -> list[str]:
        """The command that runs `gcc` or `clang` for this target."""
        if family == "gcc":
            return [self.tool("gcc"), *self.flags]
        triple = [f"--target={self.clang_triple}"] if self.clang_triple else []
        return ["clang", *triple, *self.flags]


def _cortex_m(name: str, isa: str, *bases: str) -> Target:
    return Target(
        name,
        "thumb",
        isa,
        "arm-none-eabi-",
        (f"-mcpu={name}", "-mthumb", "-mfloat-abi=soft"),
        "arm-none-eabi",
        package="gcc-arm-none-eabi",
        bases=bases,
        unicorn=name,
        cycle_model=name,
        core=name,
    )


def _riscv(name: str, isa: str | None, march: str, cpu: str, *extensions: str) -> Target:
    base = march[:5]
    abi, number_register = ("ilp32e", "t0") if base == "rv32e" else ("ilp32", "a7")
    return Target(
        name,
        "riscv",
        isa,
        "riscv64-unknown-elf-",
        (f"-march={march}", f"-mabi={abi}"),
        "riscv32-unknown-elf" if abi == "ilp32" else None,  # Clang has ilp32e only from 18 on.
        ("qemu-riscv32", "-cpu", cpu),
        (f"-march={base}",),
        package="gcc-riscv64-unknown-elf",
        linux=Linux(f"mv {number_register}, a3; ecall; ret", read=63, write=64, exit=93),
        bases=(base,),
        extensions=frozenset(extensions),
        marks=frozenset(extensions),
        unicorn="rv32",
        cycle_model="ibex",
        core="ibex-hardened",
    )


_ARM_LINUX = Linux("push {r7, lr}; mov r7, r3; svc 0; pop {r7, pc}", read=3, write=4, exit=1)
_M68K_CALL = (
    "movem.l %d2-%d3, -(%sp); movem.l 12(%sp), %d1-%d3; move.l 24(%sp), %d0; trap #0; "
    "movem.l (%sp)+, %d2-%d3; rts"
)
_AN505 = Board("mps2-an505", "Cortex-M33", 0x1000_0000, 0x8000_0000)
_QEMU_RV32 = "rv32,c=false,m=false,zba=false,zbc=false,zbs=false"
_ALL = (
    Target("host", "host", vector_unit="avx512"),
    Target(
        "armv6",
        "arm",
        "armv6",
        "arm-none-eabi-",
        ("-mcpu=arm1176jzf-s", "-marm", "-mfloat-abi=soft"),
        "armv6-none-eabi",
        ("qemu-arm", "-cpu", "arm1176"),
        package="gcc-arm-none-eabi",
        linux=_ARM_LINUX,
        bases=("armv6kz", "armv6k", "armv6", "armv5tej", "armv5te", "armv5t", "armv4t", "armv4"),
        unicorn="1176",
        cycle_model="instructions",
        core="arm1176",
    ),
    replace(
        _cortex_m("cortex-m0", "armv6m", "armv6-m"),
        board=Board(
            "microbit", "Cortex-M0", 0, 0x2000_0000, ("-global", "nrf51-soc.sram-size=0x1000000")
        ),
    ),
    replace(
        _cortex_m("cortex-m23", "armv6m", "armv8-m.base"),
        unicorn="cortex-m33",
        board=_AN505,
        emulator="qemu",
        cycle_model="cortex-m0",
        cycle_note="the Cortex-M23 has two stages, not three, and branches faster",
    ),
    replace(
        _cortex_m("cortex-m4", "armv7m", "armv7e-m", "armv7-m"),
        board=Board("mps2-an386", "Cortex-M4", 0, 0x2100_0000),
    ),
    replace(
        _cortex_m("cortex-m7", "armv7m", "armv7e-m"),
        marks=frozenset({"fpv5", "cortex-m7"}),
        board=Board("mps2-an500", "Cortex-M7", 0, 0x6000_0000),
        cycle_model="cortex-m4",
        cycle_note="the Cortex-M7 issues two instructions a cycle and predicts branches",
    ),
    replace(
        _cortex_m("cortex-m33", "armv7m", "armv8-m.main"),
        board=_AN505,
        cycle_model="cortex-m4",
        cycle_note="the Cortex-M33 can issue two 16-bit instructions together",
    ),
    replace(
        _cortex_m("cortex-m55", "armv7m", "armv8.1-m.main"),
        unicorn="cortex-m33",
        board=Board("mps3-an547", "Cortex-M55", 0, 0x6000_0000),
        emulator="qemu",
        cycle_model="cortex-m4",
        cycle_note="the Cortex-M55 has four stages, some dual issue and free loop branches",
    ),
    _riscv("rv32i", "rv32i", "rv32i", f"{_QEMU_RV32},zbb=false"),
    _riscv("rv32imc", "rv32i", "rv32imc", "lowrisc-ibex", "m", "c"),
    _riscv("rv32zbb", "rv32zbb", "rv32i_zbb", f"{_QEMU_RV32},zbb=true", "zbb"),
    _riscv("rv32e", "rv32e", "rv32e", f"{_QEMU_RV32},zbb=false,i=false,h=false,e=true"),
    replace(
        _riscv("rv32ascon", "rv32i", "rv32i", "", "xascon"),
        qemu=(),
        clang_triple=None,  # Its assembler refuses an extension that it does not know.
    ),
    Target(
        "armv7a",
        "arm",
        "armv7m",
        "arm-none-eabi-",
        ("-mcpu=cortex-a8", "-marm", "-mfpu=neon", "-mfloat-abi=softfp"),
        "armv7a-none-eabi",
        ("qemu-arm", "-cpu", "cortex-a8"),
        package="gcc-arm-none-eabi",
        linux=_ARM_LINUX,
        vector_unit="neon",
        bases=("armv7-a",),
        extensions=frozenset({"fp", "neon"}),
        unicorn="cortex-a8",
        cycle_model="instructions",
    ),
    Target(
        "avr",
        "avr",
        tool_prefix="avr-",
        flags=("-mmcu=atmega1284p",),
        package="gcc-avr avr-libc",
        unmasked_assembly=True,
    ),
    Target(
        "m68k",
        "m68k",
        tool_prefix="m68k-linux-gnu-",
        flags=("-mcpu=68020",),
        qemu=("qemu-m68k", "-cpu", "m68020"),
        link_flags=("-static",),
        package="gcc-m68k-linux-gnu",
        unmasked_assembly=True,
        linux=Linux(_M68K_CALL, read=3, write=4, exit=1),
        emulator="qemu",
    ),
    Target(
        "xtensa",
        "xtensa",
        tool_prefix="xtensa-lx106-elf-",
        flags=("-mtext-section-literals",),
        qemu=("qemu-xtensa", "-cpu", "lx106", "-xtensa-abi-call0"),
        package="gcc-xtensa-lx106",
        unmasked_assembly=True,
        linux=Linux("mov a6, a2; mov a2, a5; syscall; ret", read=12, write=13, exit=118),
        emulator="qemu",
    ),
)
TARGETS = {target.name: target for target in _ALL}
DEFAULT_TARGET = "cortex-m4"
HOST = "host"


def get_target(name: str) -> Target:
    if name not in TARGETS:
        raise MasconError(f"unknown target {name!r}; choose from {', '.join(TARGETS)}")
    return TARGETS[name]


def target_of(attributes: Attributes) -> Target | None:
    """The last target of this base whose marks, if it has any, the attributes show."""
    shown = attributes.extensions | {attributes.cpu}
    fitting = (t for t in reversed(_ALL) if attributes.base in t.bases)
    return next((t for t in fitting if not t.marks or t.marks & shown), None)
