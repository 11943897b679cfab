"""What is claimed of the library. `make prove` establishes it, and docs/security.md shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from typing import Any, NamedTuple

from mascon.config import DEFAULT_ROTATION, BuildConfig
from mascon.targets import get_target
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.resolving import resolve
from mascon_verify.result import Cover
from mascon_verify.settings import Resolved, Settings

EVERY_LENGTH = "every length of all"
SUITE = "SIV, KMAC, HMAC and HKDF"
# In the place of a leakage model: a claim about single faults, and none about probes.
SIFA = "sifa"
# A proof under one model holds under these too.
_IMPLIED = {
    "value": ("value",),
    "transition": ("value", "transition"),
    "pipeline": ("value", "transition", "pipeline"),
    "glitch": ("value", "transition", "glitch-only", "glitch"),
    SIFA: (),
}


@dataclass(frozen=True)
class Claim:
    """`rounds` is None for whole `calls`."""

    config: BuildConfig
    core: str
    leakage: str
    order: int
    rounds: int | None
    calls: str = "AEAD"
    wires: str = "all"

    @property
    def interrupts(self) -> Cover:
        """Those that its verdict must cover: see docs/interrupts.md."""
        if get_core(self.core).kind != "model" or self.leakage == SIFA:
            return Cover.NONE
        if self.leakage == "value":
            return Cover.ANY
        if self.config.mask_interrupts or not get_target(self.config.target).is_riscv:
            return Cover.ANY if self.order == 1 else Cover.MASKED
        return Cover.SEPARATE if self.order == 1 else Cover.NONE


class _Builds(NamedTuple):
    """Builds that a row names together, by their arguments of `BuildConfig`."""

    name: str
    builds: Sequence[dict[str, Any]]
    flags: str = ""


def _assembly(
    name: str, *targets: str, rotations: tuple[int, ...] = (DEFAULT_ROTATION,)
) -> _Builds:
    return _Builds(name, [{"target": t, "rotation": r} for t, r in product(targets, rotations)])


def _one(target: str, **options: str | int) -> _Builds:
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    return _Builds(f"`{target}`", [{"target": target, **options}], flags)


_ARM = _assembly("ARM", "cortex-m4", "cortex-m0", "armv6")
_RV32 = _assembly("RV32", "rv32i", "rv32zbb", rotations=(DEFAULT_ROTATION, 0))
_RV32E = _assembly("RV32E", "rv32e", rotations=(DEFAULT_ROTATION, 0))
_RELATED = _assembly(
    "related cores", "cortex-m23", "cortex-m33", "cortex-m7", "cortex-m55", "rv32imc"
)
_MACHINE_MODE = _Builds(
    "RV32 in machine mode",
    [{**build, "mask_interrupts": True} for build in (*_RV32.builds, *_RV32E.builds)],
)
_PUBLISHED_CPUS = ("cv32e40p", "picorv32", "ibex-stock")
_M4 = _one("cortex-m4")
_M4_REFRESHED = _one("cortex-m4", refresh="round")
_REFRESHED = tuple(_one(target, refresh="round") for target in ("cortex-m0", "cortex-m4", "rv32i"))
_REDUNDANT = tuple(_one(target, redundancy=2) for target in ("cortex-m0", "cortex-m4", "rv32i"))
_PORTABLE = _Builds(
    "portable C",
    [
        {"target": target, "backend": "c", "compiler": compiler, "optimise": level}
        for target, compiler, level in product(("cortex-m4", "rv32i"), ("gcc", "clang"), "2s")
    ],
)


class _ClaimRow(NamedTuple):
    """`extent` is a number of rounds, or the calls. Glitches are probed on the hardened Ibex. A row
    that names `cpus` is about the flip-flops of each, and any other about the target's model."""

    shares: str
    order: int
    extent: int | str
    leakage: str
    code: tuple[_Builds, ...]
    cpus: tuple[str, ...] = ()

    def claims(self) -> Iterator[Claim]:
        builds = [build for code in self.code for build in code.builds]
        for counts, build in product(self.shares.split(", "), builds):
            # Either one count, or those of the key, the data and the tag.
            shares, *others = map(int, counts.split("-"))
            data_shares = others[0] if others else shares
            options = {"refresh": "none", **build}
            config = BuildConfig(shares=shares, data_shares=data_shares, **options)
            target = get_target(config.target)
            core = "rv32" if target.is_riscv and self.leakage != "glitch" else str(target.core)
            if isinstance(self.extent, int):
                claim = Claim(config, core, self.leakage, self.order, self.extent)
            else:
                claim = Claim(config, core, self.leakage, self.order, None, self.extent)
            if self.cpus:
                yield from (replace(claim, core=cpu, wires="flip-flops") for cpu in self.cpus)
            else:
                yield claim

    def cells(self) -> list[str]:
        core = "hardened Ibex" if self.leakage == "glitch" else "model"
        if self.cpus:
            core = "flip-flops of " + ", ".join(f"`{cpu}`" for cpu in self.cpus)
        code = "; ".join(
            ", ".join(each.name for each in group) + (f" with `{flags}`" if flags else "")
            for flags, group in groupby(self.code, lambda each: each.flags)
        )
        if self.leakage == SIFA:
            return ["one fault", self.shares, "every round", "[SIFA](sifa.md)", core, code]
        if self.extent == EVERY_LENGTH:
            extent = "every length"
        elif isinstance(self.extent, str):
            extent = f"{self.extent} calls"
        else:
            extent = "1 round" if self.extent == 1 else f"{self.extent} rounds"
        return [str(self.order), self.shares, extent, f"`{self.leakage}`", core, code]


_ROWS = (
    _ClaimRow("2, 3, 4", 1, 12, "pipeline", (_ARM, _RV32, _RV32E, _MACHINE_MODE)),
    _ClaimRow("2, 3, 4", 1, 12, "glitch", (_RV32, _RV32E)),
    _ClaimRow("2", 1, 12, "glitch", (_one("rv32ascon"),)),
    _ClaimRow("2-2-2, 2-1-2", 1, "AEAD", "pipeline", (_ARM, _RV32, _RV32E, _MACHINE_MODE)),
    _ClaimRow("2-2-2, 2-1-2", 1, "AEAD", "glitch", (_RV32, _one("rv32ascon"))),
    _ClaimRow("2-2-2, 2-1-2", 1, "AEAD", "transition", (_one("rv32imc"),), _PUBLISHED_CPUS),
    _ClaimRow("2-1-2", 1, "AEAD", "pipeline", (_RELATED,)),
    _ClaimRow("3-3-3, 3-1-3, 4-2-4", 1, "AEAD", "pipeline", (_M4,)),
    _ClaimRow("2-2-2, 2-1-2", 1, EVERY_LENGTH, "pipeline", (_M4,)),
    _ClaimRow("2-2-2, 2-1-2", 1, "AEAD", "pipeline", _REDUNDANT),
    _ClaimRow("2", 1, "Mac", "pipeline", (_ARM, _RV32, _REDUNDANT[1])),
    _ClaimRow("2", 1, "Mac", "glitch", (_one("rv32i"),)),
    _ClaimRow("2", 1, SUITE, "pipeline", (_M4,)),
    _ClaimRow("3", 2, 1, "pipeline", (_ARM, _MACHINE_MODE)),
    _ClaimRow("4", 2, 1, "transition", (_ARM, _RV32, _RV32E)),
    _ClaimRow("3, 4", 2, 1, "glitch", (_RV32, _RV32E)),
    _ClaimRow("3", 2, 2, "transition", (_ARM, _RV32, _RV32E)),
    _ClaimRow("4", 3, 1, "value", (_ARM, _RV32, _RV32E)),
    _ClaimRow("3", 2, 12, "pipeline", _REFRESHED),
    _ClaimRow("3", 2, 12, "glitch", (_one("rv32i", refresh="round"),)),
    _ClaimRow("3-1-3", 2, "AEAD", "pipeline", _REFRESHED),
    _ClaimRow("3-3-3", 2, "AEAD", "pipeline", (_M4_REFRESHED,)),
    _ClaimRow("4-4-4", 3, "AEAD", "value", (_M4_REFRESHED,)),
    _ClaimRow("2, 3, 4", 1, 12, "value", (_PORTABLE,)),
    _ClaimRow("2-2-2, 2-1-2", 1, "AEAD", "value", (_PORTABLE,)),
    _ClaimRow("2", 1, 12, SIFA, (_one("cortex-m0"), _M4, _RV32, _RV32E)),
)
CLAIMS = tuple(claim for row in _ROWS for claim in row.claims())


def as_markdown() -> str:
    """The manual's table of claims: by order, and whole calls before rounds."""
    rows = sorted(_ROWS, key=lambda r: (r.leakage == SIFA, r.order, isinstance(r.extent, int)))
    head = [["Order", "Shares", "Extent", "Leakage", "Core", "Code"], ["---"] * 6]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (*head, *map(_ClaimRow.cells, rows)))


def _covers(claim: Claim, settings: Settings, config: BuildConfig, rounds: int | None) -> bool:
    """Whether the claim is about this build, core and leakage, and at least this extent."""
    options = ["target", "shares", "backend", "rotation", "refresh", "redundancy"]
    if rounds is None:
        options.append("data_shares")
        has_extent = claim.rounds is None
    else:
        has_extent = claim.rounds is not None and rounds <= claim.rounds
    return (
        has_extent
        and all(getattr(claim.config, name) == getattr(config, name) for name in options)
        and claim.core == settings.core
        and settings.probe == "bit"
        and settings.leakage in _IMPLIED[claim.leakage]
    )


def with_claimed_order(settings: Settings, config: BuildConfig, rounds: int | None) -> Resolved:
    """Unless one is set, the order is the highest claimed for this build, core and extent."""
    resolved = resolve(settings, config.target)
    orders = [claim.order for claim in CLAIMS if _covers(claim, resolved, config, rounds)]
    return replace(resolved, order=settings.order or max(orders, default=1))
