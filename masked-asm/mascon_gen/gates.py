"""The shared Toffoli gates of the S-box: c ^= a & ~b, five times.

Row i adds products to share i of c. In each, share i of the gate's leading operand meets the
other operand's share that the digit names, in the order written. `&` and `|` are AND and OR,
`<` is a & ~b and `>` is b & ~a. The linear terms of the ORs cancel between rows, and blind each
row on the way. A gate that is secure alone can leak beside its copies, so the five differ.
"""

from typing import NamedTuple

GUARD = 5
# The words (c, a, b) of each gate.
WORDS = ((GUARD, 4, 3), (4, 1, 0), (1, 3, 2), (3, 0, 4), (0, 2, 1))

_GATES = {
    2: ("a |0&1 |0&1",) * 5,
    # Order 2 even when a probe sees both inputs of a gate, or one share of every word.
    3: (
        "b |1|0&2 &0|1|2 &0|1>2",
        "b >0|2&1 |1|2&0 |2|0&1",
        "b |1|0&2 |2|1&0 |1&0>2",
        "b |2&1>0 &0|2|1 &1|0|2",
        "b |1&2|0 &0|2|1 >2|1&0",
    ),
    4: (
        "b |2|1&0&3 |1&2&0|3 |2&0&3|1 |0&1&3|2",
        "b &3|0&1|2 |1|3&2&0 |3|2&0&1 |2|3&0&1",
        "b |0&3&2|1 &2|1|3&0 |0&2|1&3 &1|0|2&3",
        "b &0|1&3|2 &2|0&1|3 |1&2|0&3 &2|1|0&3",
        "b |0&1|3&2 &1&2|0|3 &3|2|1&0 |3&1|0&2",
    ),
}


class Term(NamedTuple):
    """target.row ^= left.row `kind` right.share"""

    target: int
    row: int
    kind: str
    left: int
    right: int
    share: int


def rows(shares: int, position: int) -> list[list[Term]]:
    target, a, b = WORDS[position]
    leading, *written = _GATES[shares][position].split()
    own, other = (a, b) if leading == "a" else (b, a)

    def term(row: int, symbol: str, share: int) -> Term:
        if symbol in "<>":  # only where row == share, so the operands can swap
            left, right = (a, b) if symbol == "<" else (b, a)
            return Term(target, row, "andn", left, right, share)
        return Term(target, row, "and" if symbol == "&" else "or", own, other, share)

    return [
        [term(row, symbol, int(digit)) for symbol, digit in zip(text[::2], text[1::2], strict=True)]
        for row, text in enumerate(written)
    ]
