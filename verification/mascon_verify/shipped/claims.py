"""What is claimed of the library. `make prove` establishes it, and docs/security.md shows it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from mascon.config import BuildConfig
from mascon_verify.settings import Settings

# A proof under one model holds under these too.
_IMPLIED = {
    "value": ("value",),
    "transition": ("value", "transition"),
    "glitch": ("value", "transition", "glitch-only", "glitch"),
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


_MODELS = {
    "cortex-m4": "cortex-m4",
    "cortex-m0": "cortex-m0",
    "armv6": "arm1176",
    "rv32i": "rv32",
    "rv32zbb": "rv32",
}
# By share count: the order and the rounds.
_PERMUTATIONS = {2: [(1, 12)], 3: [(1, 12), (2, 1)], 4: [(1, 12), (2, 1)]}
_AEAD_SHARES = [(2, 2), (2, 1)]
_MORE_AEAD_SHARES = [(3, 3), (3, 1), (4, 2)]


def _assembly() -> Iterator[Claim]:
    for target, model in _MODELS.items():
        is_riscv = model == "rv32"
        cores = {model: "transition"} | ({"ibex-hardened": "glitch"} if is_riscv else {})
        for rotation, (core, leakage) in product((5, 0) if is_riscv else (5,), cores.items()):
            build = partial(BuildConfig, target, rotation=rotation)
            for shares, extents in _PERMUTATIONS.items():
                yield from (Claim(build(shares), core, leakage, *extent) for extent in extents)
            for counts in _AEAD_SHARES + _MORE_AEAD_SHARES * (target == "cortex-m4"):
                yield Claim(build(*counts), core, leakage, 1, None)
            if core == model or (target, rotation) == ("rv32i", 5):
                yield Claim(build(2), core, leakage, 1, None, "Mac")
            if core == model:
                yield Claim(build(3), core, leakage, 2, 2)
                yield Claim(build(4), core, "value", 3, 1)


def _portable() -> Iterator[Claim]:
    for target, compiler, optimise in product(("cortex-m4", "rv32i"), ("gcc", "clang"), "2s"):
        build = partial(BuildConfig, target, backend="c", compiler=compiler, optimise=optimise)
        for shares in _PERMUTATIONS:
            yield Claim(build(shares), _MODELS[target], "value", 1, 12)
        for counts in _AEAD_SHARES:
            yield Claim(build(*counts), _MODELS[target], "value", 1, None)


CLAIMS = (*_assembly(), *_portable())


def _covers(claim: Claim, settings: Settings, config: BuildConfig, rounds: int | None) -> bool:
    same = ["target", "shares", "backend", "rotation"] + ["data_shares"] * (rounds is None)
    return (
        all(getattr(claim.config, name) == getattr(config, name) for name in same)
        and (claim.core, "bit") == (settings.core, settings.probe)
        and settings.leakage in _IMPLIED[claim.leakage]
        and (claim.rounds is None if rounds is None else rounds <= (claim.rounds or 0))
    )


def with_claimed_order(settings: Settings, config: BuildConfig, rounds: int | None) -> Settings:
    """Unless one is set, the order is the highest claimed for this build, core and extent."""
    settings = settings.for_target(config.target)
    orders = [claim.order for claim in CLAIMS if _covers(claim, settings, config, rounds)]
    return replace(settings, order=settings.order or max(orders, default=1))
