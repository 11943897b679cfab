"""The other operations on shares of leveled/primitives.h, one at a time."""

from functools import partial

from mascon.errors import MasconError
from mascon_verify.cores.resolving import resolve
from mascon_verify.judging.parts import combined, run_parts
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.run import Run
from mascon_verify.result import Result
from mascon_verify.settings import Resolved, Settings
from mascon_verify.shipped.arguments import WORD_BYTES
from mascon_verify.shipped.library import Library, SharedWords

_COUNT = 2
_TAG_BITS = {"whole tag": 2**128 - 1, "short tag": 2**72 - 1}
# Each argument is shared words, plain shares, masks, a public value or tag, or a fixed number.
# An output starts out holding another secret, unless it is unused memory, which is public.
_CALLS: dict[str, list[tuple[str | int, ...]]] = {
    "share": [("unused", "given", "masks", _COUNT)],
    "differs": [("unused", "words", tag, "masks") for tag in _TAG_BITS],
    "refresh": [("words", "masks", _COUNT)],
    "xor": [("words", "words", _COUNT)],
    "xor_public": [("words", "public")],
    "select": [("words", "words", "public")],
    "release": [("words",)],
    "import": [("plain",)],
    "export": [("words",)],
    "or": [("words", "words", "words", "masks")],
    "spin": [("words", "words", bits) for bits in (32, 16, 8, 4, 2, 1)],
    "wipe_shares": [("words", 4)],
}
PRIMITIVES = tuple(_CALLS)
# What does the same job, in the first release and since.
_SINCE_FIRST_RELEASE = {"or": "differs", "spin": "differs"}
_IN_FIRST_RELEASE = {"share": "refresh", "differs": "or"}


def _calls_of(name: str, shares: int) -> list[tuple[str | int, ...]]:
    """With two shares, `share` may not be given stale stack. The library gives it old masks."""
    if (name, shares) == ("share", 2):
        return [("masks", "given", "masks", _COUNT)]
    return _CALLS[name]


def _pass_pointer(run: Run, words: SharedWords, kind: str, name: str) -> int:
    buffer = run.image.buffers[name]
    if kind == "masks":
        run.put(buffer, run.inputs.random(name, 8 * buffer.size))
    elif kind == "plain":
        shares = run.inputs.secret(name, 64, words.count)
        run.put(Memory(buffer.address, words.size), [bit for share in shares for bit in share])
    elif kind in _TAG_BITS:
        run.fix(Memory(buffer.address + 2 * WORD_BYTES, 2 * WORD_BYTES), _TAG_BITS[kind])
    elif kind == "words":
        for index in range(_COUNT):
            words.secret(buffer.address + index * words.size, f"{name}.{index}")
    return buffer.address


def _verify_call(
    library: Library, name: str, arguments: tuple[str | int, ...], settings: Resolved
) -> Result:
    config = library.config
    function = name if name == "wipe_shares" else f"{name}_{config.shares}"
    names = [f"argument{index}" for index in range(len(arguments))]
    buffers = dict.fromkeys(names, _COUNT * WORD_BYTES * config.shares**2)
    run = Run(library.linked([function]), library.prefix + function, settings, buffers)
    run.follow_unknown_code()
    words = SharedWords(run, config.shares, config.rotation)
    for index, kind in enumerate(arguments):
        # A 64-bit value comes last, and its registers are public already.
        if kind != "public":
            value = kind if isinstance(kind, int) else _pass_pointer(run, words, kind, names[index])
            run.fix(run.argument(index), value)
    if name == "release":
        run.release("the word", words.read(run.image.buffers[names[0]].address))
    run.execute()
    return run.conclude(f"{function}({', '.join(map(str, arguments))})")


def verify_primitives(
    library: Library, names: tuple[str, ...] = PRIMITIVES, settings: Settings | None = None
) -> Result:
    """Verify each primitive by itself, on independent sharings.

    Args:
        library: The build, or the program that holds it.
        names: Some of `PRIMITIVES`. The report names the functions that do their jobs.
        settings: The core, the leakage model and the order.
    """
    if unknown := set(names) - set(PRIMITIVES):
        raise MasconError(f"unknown primitive {min(unknown)}; choose from {', '.join(PRIMITIVES)}")
    is_first = library.elf is not None and library.has(f"or_{library.config.shares}")
    renamed = _IN_FIRST_RELEASE if is_first else _SINCE_FIRST_RELEASE
    calls = [
        partial(_verify_call, library, name, arguments)
        for name in dict.fromkeys(renamed.get(name, name) for name in names)
        for arguments in _calls_of(name, library.config.shares)
    ]
    settings = resolve(settings or Settings(), library.config.target)
    return combined(f"primitives of {library.name}", list(run_parts(calls, settings)))
