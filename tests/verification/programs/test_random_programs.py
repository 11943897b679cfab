"""Seeded programs on the RV32 model, against brute force on one bit slice of the same probes."""

import operator
import random
from collections import Counter

import numpy as np
import pytest

from mascon_verify import Labels, Settings, Sharing, load, verify_program
from support.brute_force import tables_leak

OPERATIONS = {"xor": operator.xor, "and": operator.and_, "or": operator.or_}
REGISTERS = [*(f"a{i}" for i in range(8)), "t0", "t1", "t2"]
CASES = 120


def random_program(rng, shares):
    pool = [*REGISTERS[: 2 * shares], *REGISTERS[-3:], "zero"]
    return [
        (
            rng.choice(["xor", *OPERATIONS]),
            rng.choice(REGISTERS),
            rng.choice(pool),
            rng.choice(pool),
        )
        for _ in range(rng.randint(1, 4))
    ]


def leaks(program, shares, order, transitions):
    """The shares of two secrets come first, then t0 is a mask, and the other registers are zero."""
    _, secrets, masks = np.indices((1, 4, 1 << 2 * shares - 1))
    state = dict.fromkeys([*REGISTERS, "zero", "bus a", "bus b", "alu"], 0 * masks)
    free = (masks >> i & 1 for i in range(2 * shares - 1))
    for secret in range(2):
        others = [next(free) for _ in range(shares - 1)]
        first = np.bitwise_xor.reduce([secrets >> secret & 1, *others])
        state.update(zip(REGISTERS[secret * shares :], [first, *others], strict=False))
    state["t0"] = next(free)
    probes = [[value] for value in state.values()]
    for name, target, left, right in program:
        result = OPERATIONS[name](state[left], state[right])
        writes = {"bus a": state[left], "bus b": state[right], "alu": result, target: result}
        probes += [[new, state[place]][: 1 + transitions] for place, new in writes.items()]
        state.update(writes)
    return tables_leak(probes, order)


@pytest.mark.parametrize("order", [1, 2, 3])
def test_agrees_with_brute_force(order, tmp_path):
    rng, shares = random.Random(order), order + 1
    programs = [random_program(rng, shares) for _ in range(CASES)]
    path = tmp_path / "programs.S"
    path.write_text(
        "".join(
            f".global f{number}; f{number}:\n"
            + "".join("{} {}, {}, {}\n".format(*line) for line in program)
            + "ret\n"
            for number, program in enumerate(programs)
        )
    )
    elf, tally = load(path), Counter()
    secrets = [Sharing(REGISTERS[first : first + shares]) for first in (0, shares)]
    zeros = {name: 0 for name in REGISTERS[2 * shares :] if name != "t0"}
    for number, program in enumerate(programs):
        labels = Labels(secrets, ["t0"], values=zeros, entry=f"f{number}")
        settings = Settings("rv32", order, ("value", "transition")[number % 2], max_leaks=1)
        verdict = verify_program(elf, labels, settings).verdict
        assert verdict == ("leak" if leaks(program, shares, order, number % 2) else "secure"), (
            program
        )
        tally[verdict] += 1
    assert min(tally["leak"], tally["secure"]) >= CASES / 10
