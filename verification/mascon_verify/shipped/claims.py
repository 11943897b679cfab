"""What is claimed of the library. `make prove` establishes it, and docs/security.md shows it."""

from dataclasses import dataclass, replace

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
    """`rounds` is None for whole AEAD calls."""

    config: BuildConfig
    core: str
    leakage: str
    order: int
    rounds: int | None


CLAIMS: tuple[Claim, ...] = ()


def with_claimed_order(settings: Settings, config: BuildConfig, rounds: int | None) -> Settings:
    """Unless one is set, the order is the highest claimed for this build, core and extent."""
    settings = settings.for_target(config.target)
    orders = [
        claim.order
        for claim in CLAIMS
        if claim.core == settings.core and settings.leakage in _IMPLIED[claim.leakage]
    ]
    return replace(settings, order=settings.order or max(orders, default=1))
