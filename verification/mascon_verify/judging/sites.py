"""A site is where and when a probe sees something. The engine hands its `kind` back unread."""

from enum import IntEnum

from mascon_verify import _engine

_KIND_BITS = 8


class SiteKind(IntEnum):
    """The `kind` of the sites that a machine gives the engine."""

    VALUE = 0
    TRANSITION = 1
    GLITCH = 2
    BRANCH = 3
    ADDRESS = 4
    CONTROL = 5


def site_kind(site: _engine.Site) -> SiteKind:
    return SiteKind(site.kind & ((1 << _KIND_BITS) - 1))


def site_bit(site: _engine.Site) -> int | None:
    """Above the kind, a machine may give the number of the probed bit, counted from 1."""
    counted_from_one = site.kind >> _KIND_BITS
    return counted_from_one - 1 if counted_from_one else None
