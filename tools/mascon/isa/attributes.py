"""The architecture that an ELF file says it was built for.

The numbers are those of Arm's "Addenda to the ABI" and of the RISC-V ELF psABI.
"""

import re
from dataclasses import dataclass
from typing import Any

from mascon.errors import MasconError

_ARM_BASES = {
    **dict(enumerate(("armv4", "armv4t", "armv5t", "armv5te", "armv5tej", "armv6"), 1)),
    **dict(enumerate(("armv6kz", "armv6t2", "armv6k", "armv7", "armv6-m", "armv6-m"), 7)),
    **dict(enumerate(("armv7e-m", "armv8-a", "armv8-r", "armv8-m.base", "armv8-m.main"), 13)),
    21: "armv8.1-m.main",
}
# The extensions that each value of a tag stands for.
_ARM_EXTENSIONS = {
    "TAG_DSP_EXTENSION": ("", "dsp"),
    "TAG_FP_ARCH": ("", *["fp"] * 4, *["fp fpv4"] * 2, *["fp fpv4 fpv5"] * 2),
    "TAG_MVE_ARCH": ("", "mve", "mve mve.fp"),
    "TAG_ADVANCED_SIMD_ARCH": ("", *["neon"] * 4),
    "TAG_WMMX_ARCH": ("", "iwmmxt", "iwmmxt"),
    "TAG_PAC_EXTENSION": ("", "pac.hint", "pac"),
    "TAG_BTI_EXTENSION": ("", "bti.hint", "bti"),
}
_RISCV_PART = re.compile(r"([a-z]|[zsx][a-z0-9]*[a-z])\d+p\d+")
_RISCV_COMPRESSED_FLAG = 1


@dataclass(frozen=True)
class Attributes:
    """`base` is named as compilers name it: `armv7e-m`, `armv8.1-m.main`, `rv32i`, `rv32e`.

    ARM's `extensions` are `dsp`, `fp`, `fpv4`, `fpv5`, `mve`, `mve.fp`, `neon` and a few more;
    RISC-V's are its own, such as `m`, `c` and `zbb`. `cpu` is None unless the file names one.
    """

    base: str
    extensions: frozenset[str] = frozenset()
    cpu: str | None = None

    @property
    def profile(self) -> str | None:
        """`A`, `R` or `M`, on ARM from version 7 and on Armv6-M."""
        return self.base.partition("-")[2][:1].upper() or None

    def __str__(self) -> str:
        return "+".join([self.base, *sorted(self.extensions)])


def read_attributes(file: Any) -> Attributes | None:
    """From a pyelftools `ELFFile`. None if it has none."""
    is_riscv = file["e_machine"] == "EM_RISCV"
    kind, vendor = (
        ("SHT_RISCV_ATTRIBUTES", "riscv") if is_riscv else ("SHT_ARM_ATTRIBUTES", "aeabi")
    )
    tags: dict[str, Any] = {}
    for section in file.iter_sections(kind):
        for subsection in section.iter_subsections(vendor):
            for scope in subsection.iter_subsubsections():
                for found in scope.iter_attributes():
                    if "ARCH" in found.tag and tags.get(found.tag, found.value) != found.value:
                        raise MasconError(f"its attributes give two values for {found.tag}")
                    tags[found.tag] = found.value
    if is_riscv:
        return _riscv(tags["TAG_ARCH"], file["e_flags"]) if "TAG_ARCH" in tags else None
    return _arm(tags, file) if "TAG_CPU_ARCH" in tags else None


def _riscv(text: str, flags: int) -> Attributes:
    parts = [_RISCV_PART.fullmatch(part) for part in text.lower().removeprefix("rv32").split("_")]
    names = [part[1] for part in parts if part]
    if len(names) != len(parts) or names[0] not in ("i", "e"):
        raise MasconError(f"its architecture {text!r} is not understood")
    # `.option rvc` sets the header's flag alone.
    compressed = ["c"] if flags & _RISCV_COMPRESSED_FLAG else []
    return Attributes(f"rv32{names[0]}", frozenset(names[1:] + compressed))


def _arm(tags: dict[str, Any], file: Any) -> Attributes:
    if (base := _ARM_BASES.get(tags["TAG_CPU_ARCH"])) is None:
        raise MasconError(f"its ARM architecture, number {tags['TAG_CPU_ARCH']}, is not known")
    if base == "armv7" and (profile := tags.get("TAG_CPU_ARCH_PROFILE")):
        base += f"-{chr(profile).lower()}"
    extensions = {"dsp"} if base == "armv7e-m" else set()
    for tag, meanings in _ARM_EXTENSIONS.items():
        if (value := tags.get(tag, 0)) >= len(meanings):
            raise MasconError(f"the value {value} of its attribute {tag} is not known")
        extensions.update(meanings[value].split())
    # GCC writes the architecture in the place of the CPU's name, which only its debug data keeps.
    strings = file.get_section_by_name(".debug_str")
    named = set(re.findall(rb"-mcpu=([a-z0-9-]+)", strings.data() if strings else b""))
    cpu = named.pop().decode() if len(named) == 1 else tags.get("TAG_CPU_NAME", "").lower()
    return Attributes(base, frozenset(extensions), cpu if cpu[:1].isalpha() else None)
