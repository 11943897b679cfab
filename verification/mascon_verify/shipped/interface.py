"""The library's functions: the calls that exercise each, and those that touch no share."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from mascon.binary.builds import builds_in
from mascon.binary.elf import Symbol
from mascon_verify.shipped import adapters, aead, derived, keys, mac, stream, suite
from mascon_verify.shipped.library import Library, declared_in
from mascon_verify.shipped.scenario import Scenario

Family = tuple[Callable[[Library], Iterator[Scenario]], ...]

INCREMENTAL: Family = (aead.incremental_scenarios,)
ADAPTERS: Family = (adapters.adapter_scenarios,)
AEAD: Family = (aead.one_shot_scenarios, keys.key_scenarios)
MAC: Family = (mac.one_shot_scenarios,)
STREAM: Family = (stream.stream_scenarios,)
LINKED_AEAD: Family = (*AEAD, *INCREMENTAL, derived.unwrapping_scenarios, *STREAM)
LINKED_MAC: Family = (
    *MAC,
    keys.mac_key_scenarios,
    mac.incremental_scenarios,
    derived.derivation_scenarios,
)
SUITE: Family = (suite.suite_scenarios,)
EVERYTHING: Family = (*LINKED_AEAD, *LINKED_MAC, *ADAPTERS, *SUITE)
# The induction over lengths has no steps for these.
AT_LISTED_LENGTHS: Family = (*STREAM, *SUITE)
# These take a secret, and are not masked.
UNMASKED_MODES = ("isap_encrypt", "isap_decrypt", "pbkdf2")

_UNMASKED = (
    r"plain_\w+|(de)?interleave(_data)?|(hash|cxof|generator|isap|pbkdf2)(_\w+)?"
    r"|settle|zero_after_(error|fault)|bytes_in_tag|fold_(words|bytes)"
    r"|read_word|write_word|zero_bytes|bit_span|verdict_fail|claim_(try|release)|draw_(identity|trial)"
)
# What a compiler calls by itself.
_RUNTIME = (
    r"mem(set|cpy|move)|__aeabi_\w+|__gnu_thumb1_case_\w+|__riscv_(save|restore)_\d+"
    r"|__(ash[lr]|lshr|mul|u?div|u?mod|bswap)[sd]i[23]"
)


def scenarios_of(library: Library, family: Family) -> dict[str, list[Scenario]]:
    """By function, for those that the library holds."""
    found: dict[str, list[Scenario]] = {}
    for scenario in (scenario for source in family for scenario in source(library)):
        if library.has(scenario.function):
            found.setdefault(scenario.function, []).append(scenario)
    return found


def whole(library: Library, left_out: Family = ()) -> Library:
    """A build, in a program that links all of its interface but the adapters and the suite."""
    family = tuple(source for source in LINKED_AEAD + LINKED_MAC if source not in left_out)
    return replace(library, elf=library.linked(scenarios_of(library, family)))


def original(symbol: str) -> str:
    """Without the suffix of a compiler's clone, as in `name.constprop.0`."""
    return symbol.partition(".")[0]


def touches_no_share(library: Library, symbol: str) -> bool:
    known = rf"{re.escape(library.prefix)}({_UNMASKED})|plain_\w+|{_RUNTIME}"
    return re.fullmatch(known, original(symbol)) is not None


def is_private(library: Library, symbol: str) -> bool:
    """Whether only the library's own headers declare it, so that no program should call it."""
    return library.unprefixed(symbol) in declared_in("*.h")


def unmasked_adapters(library: Library) -> list[Symbol]:
    """The linked functions of the GMU interface that only a test bench calls."""
    symbols = library.elf.all_symbols if library.elf else []
    unmasked = "(generate|combine)_shares_(en|de)crypt"
    return [symbol for symbol in symbols if re.fullmatch(unmasked, symbol.name)]


def masked_functions(library: Library) -> list[Symbol]:
    """The program's functions that bear the library's prefix, and may touch a share."""
    assert library.elf
    # Another library's prefix may begin with this one's.
    others = tuple(prefix for prefix in builds_in(library.elf) if len(prefix) > len(library.prefix))
    return [
        symbol
        for symbol in library.elf.all_symbols
        if symbol.is_function
        and symbol.name.startswith(library.prefix)
        and not symbol.name.startswith(others)
        and not touches_no_share(library, symbol.name)
    ]


def takes_bare_key(function: str) -> bool:
    return re.fullmatch(r".*key_from_bytes|crypto_aead_(en|de)crypt", function) is not None
