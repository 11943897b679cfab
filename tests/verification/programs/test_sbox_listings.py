"""Listings of masked S-boxes, assembled and verified like any other program."""

import re

import pytest

from mascon_verify import Labels, Sharing
from support.gadgets import verify_gadget

WORDS = ["x0", "x1", "x2", "x3", "x4", "r"]
FREE = [f"x{number}" for number in range(5, 32)]
STATEMENT = re.compile(r"(\S+) \^= (\S+)(?: ([&|]) (~?)(\S+))?")


def assembled(text):
    shares = int(re.search(r"^shares (\d)", text, re.MULTILINE)[1])
    names = [f"{word}.{share}" for word in WORDS for share in range(shares)]
    register, spare = dict(zip(names, FREE, strict=False)), FREE[-1]
    lines = []
    for target, left, symbol, inverted, right in STATEMENT.findall(re.sub("#.*", "", text)):
        addend = register.get(left)
        if symbol:
            lines.append(f"xori {spare}, {register[right]}, {-len(inverted)}")
            lines.append(f"{'and' if symbol == '&' else 'or'} {spare}, {addend}, {spare}")
            addend = spare
        own = register[target]
        lines.append(f"xor {own}, {own}, {addend}" if addend else f"not {own}, {own}")
    secrets = [Sharing(FREE[i * shares : (i + 1) * shares], word) for i, word in enumerate(WORDS)]
    return lines, Labels(secrets, entry="f")


@pytest.mark.parametrize(
    ("name", "order", "verdict"),
    [
        ("sbox-2", 1, "secure"),
        ("sbox-3", 2, "secure"),
        ("sbox-4", 2, "secure"),
        pytest.param("sbox-4", 3, "secure", marks=pytest.mark.slow),
        ("sbox-3-leaky", 1, "secure"),
        ("sbox-3-leaky", 2, "leak"),
        ("sbox-4-leaky", 1, "secure"),
        ("sbox-4-leaky", 2, "leak"),
    ],
)
def test_listing(name, order, verdict, test_data, tmp_path):
    lines, labels = assembled((test_data / "design/sboxes" / f"{name}.txt").read_text())
    result = verify_gadget(
        tmp_path, lines, labels, core="rv32", leakage="value", order=order, max_leaks=1
    )
    assert result.verdict == verdict
