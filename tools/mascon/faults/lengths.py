"""Further lengths of text, which take other paths through the library's C code.

What a skip does there depends on the length. For example, a length that it turns into zero must not
pass for one whole block. A skip can also spoil the key stream that a call leaves to the next one.
The rounds are the same code at every length, so these scenarios leave them out.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from mascon.faults.scenarios import (
    FaultScenario,
    encrypt,
    make_key,
    prf,
    squeeze,
    start_message,
    take_piece,
)
from mascon.faults.stage import Stage

_BLOCK = 16
_ONE_SHOT_LENGTHS = (8, 11, 16)
# The last of these pieces is faulted, and a whole block follows it.
_PIECES = ((3,), (11,), (16,), (3, 4), (3, 5))


def _encrypt_pieces(stage: Stage, update: str, sizes: Sequence[int]) -> None:
    if stage.config.interleaved_data:
        sizes = (_BLOCK,)  # Only whole blocks may be followed by more text.
    context, text = start_message(stage, make_key(stage)), stage.secrets.text
    for index, size in enumerate((*sizes, _BLOCK), 1):
        if index == len(sizes):
            stage.fault_next_call()
        take_piece(stage, update, context, text[:size], 8 * size)
        text = text[size:]


def _squeeze_pieces(stage: Stage) -> None:
    key, context = make_key(stage, True), stage.context()
    stage.call("prf_start", context, key, stage.random)
    stage.fault_next_call()
    for size in (11, _BLOCK):
        squeeze(stage, context, size)


def _scenarios() -> Iterator[FaultScenario]:
    scenario = partial(FaultScenario, skips_rounds=False)
    for length in _ONE_SHOT_LENGTHS:
        one_shot = partial(encrypt, length=length, ad=b"")
        yield scenario("aead_encrypt", f"length {length}", partial(one_shot, in_place=True))
        yield scenario("aead_encrypt_shared", f"length {length}", partial(one_shot, form="_shared"))
    for form in ("", "_bits", "_shared"):
        update = f"aead_encrypt_update{form}"
        for sizes in _PIECES:
            case = f"piece {len(sizes)} of {'+'.join(map(str, (*sizes, _BLOCK)))}"
            yield scenario(update, case, partial(_encrypt_pieces, update=update, sizes=sizes))
    yield scenario("prf", "length 16", partial(prf, function="prf", length=_BLOCK))
    yield scenario("prf_squeeze", "piece 1 of 11+16", _squeeze_pieces)


LENGTH_SCENARIOS = tuple(_scenarios())
