"""Firmware that links some of the library, with code put at the start of some functions."""

import re

from mascon.build import adapter_source, link_program
from mascon.config import BuildConfig
from mascon.paths import source_root

LEVELED = BuildConfig("cortex-m4", 2, 1)
RANDOMBYTES = """void randombytes(unsigned char *to, unsigned long long count) {
    while (count--) *to++ = *(volatile unsigned char *)0x40000000;
}"""


def joining(pointer, second=2, rotation=5):
    """C that adds the two shares of a half word, without the library's releasing primitive."""
    return (
        f"if ({pointer}) {{ const volatile uint32_t *w = (const volatile void *)({pointer});"
        f"volatile uint32_t joined = w[0] ^ (w[{second}] << {rotation} | w[{second}] >> "
        f"{32 - rotation}); (void)joined; }}"
    )


def definition(name):
    return re.compile(rf"^\w[\w ]*\b{name}\(([^;{{]*)\)\s*{{", re.M)


def sources():
    return [*(source_root() / "leveled").glob("*.c"), *map(adapter_source, ("ebacs", "gmu"))]


def link(folder, names, twins=None, extra="", config=LEVELED, more=()):
    """`twins` has C by the name of the function that starts with it."""
    twins, files = twins or {}, list(more)
    unplaced = set(twins)  # A name has one definition for each redundancy, and all get the twin.
    for path in sources():
        text = original = path.read_text()
        for name in [name for name in twins if definition(name).search(text)]:
            end = definition(name).search(text).end()
            text = text[:end] + twins[name] + text[end:]
            unplaced.discard(name)
        is_adapter = any(definition(name).search(text) for name in names if "crypto" in name)
        if text != original or is_adapter:
            files.append(folder / path.name)
            files[-1].write_text(text)
    assert not unplaced
    (folder / "own.c").write_text(f'#include "mascon/mascon.h"\n{RANDOMBYTES}\n{extra}')
    # Flags reach the library too, which would then be compiled again.
    adapter = adapter_source("gmu")
    flags = [f"-I{adapter.parent}"] if any(file.stem in ("gmu", "ebacs") for file in files) else []
    return link_program(config, [*files, folder / "own.c"], entry=names[0], keep=names, flags=flags)
