"""The masked permutation, with its entry and exit."""

from dataclasses import replace

from mascon import model
from mascon.errors import MasconError
from mascon_verify.cores.resolving import resolve
from mascon_verify.programs.run import Run
from mascon_verify.result import Result
from mascon_verify.settings import Settings
from mascon_verify.shipped.arguments import WORD_BYTES
from mascon_verify.shipped.claims import with_claimed_order
from mascon_verify.shipped.library import MAX_CYCLES, Library, SharedWords, wrong_result

MAX_ROUNDS = 12
_WORDS = 5


def _addresses(run: Run, words: SharedWords) -> list[int]:
    """Of x0 to x4, and of the guard."""
    return [run.image.buffers["state"].address + words.size * i for i in range(_WORDS + 1)]


def label_permutation(library: Library, rounds: int, settings: Settings) -> Run:
    """All 320 bits of the state are secret, and the guard is a fresh sharing of zero."""
    if not 1 <= rounds <= MAX_ROUNDS:
        raise MasconError(f"rounds must be 1 to {MAX_ROUNDS}, not {rounds}")
    config = library.config
    refreshes = config.refresh != "none"
    function = f"permute_refreshed_{config.shares}" if refreshes else f"permute_{config.shares}"
    settings = resolve(settings, config.target)
    settings = replace(settings, max_cycles=settings.max_cycles or MAX_CYCLES)
    buffers = {"state": (_WORDS + 1) * WORD_BYTES * config.shares}
    if refreshes:
        buffers["masks"] = rounds * (_WORDS + 1) * WORD_BYTES * (config.shares - 1)
    run = Run(library.linked([function]), library.prefix + function, settings, buffers)
    run.follow_unknown_code()
    words = SharedWords(run, config.shares, config.rotation)
    *state, guard = _addresses(run, words)
    for index, address in enumerate(state):
        words.secret(address, f"x{index}")
    words.zero(guard, "guard")
    run.fix(run.argument(0), state[0])
    run.fix(run.argument(1), rounds)
    if refreshes:
        masks = run.image.buffers["masks"]
        run.put(masks, run.inputs.random("masks", 8 * masks.size))
        run.fix(run.argument(2), masks.address)
        run.fix(run.argument(3), 0)  # no rounds follow
    return run


def execute_permutation(run: Run, library: Library, rounds: int) -> None:
    """Run what `label_permutation` has made. A wrong result is an error."""
    words = SharedWords(run, library.config.shares, library.config.rotation)
    state = _addresses(run, words)[:_WORDS]
    expected = model.permute([words.value(address) for address in state], rounds)
    run.execute()
    if run.returned and [words.value(address) for address in state] != list(expected):
        raise wrong_result(run, library, "the Ascon permutation")


def verify_permutation(
    library: Library, rounds: int = MAX_ROUNDS, settings: Settings | None = None
) -> Result:
    """Verify the masked permutation, with its entry and exit.

    Args:
        library: The build, or the program that it is linked into.
        rounds: The number of rounds. They are the last of the twelve.
        settings: The core, the leakage model and the limits; the order defaults to the claimed one.
    """
    settings = with_claimed_order(settings or Settings(), library.config, rounds)
    run = label_permutation(library, rounds, settings)
    execute_permutation(run, library, rounds)
    extent = "1 round" if rounds == 1 else f"{rounds} rounds"
    return run.conclude(f"{extent} of {library.name}")
