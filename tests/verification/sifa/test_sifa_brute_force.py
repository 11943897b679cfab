"""Seeded programs, against every single fault on one bit slice."""

import operator
import random
from collections import Counter

import numpy as np

from mascon_verify import Labels, Settings, Sharing, load
from mascon_verify.sifa.subjects import verify_function

OPERATIONS = {"xor": operator.xor, "and": operator.and_, "or": operator.or_}
SHARINGS = [("a0", "a1"), ("a2", "a3"), ("a4", "a5")]
SPARE = ["t0", "t1"]
REGISTERS = [*(name for pair in SHARINGS for name in pair), *SPARE]
CHANGES = (lambda bit: bit ^ 1, lambda bit: bit & 0, lambda bit: bit | 1)
CASES = 80


def toffoli(rng):
    a, b, c = rng.sample(SHARINGS, 3)
    lines = []
    for row in (0, 1):
        for column in rng.sample((0, 1), 2):
            spare = rng.choice(SPARE)
            lines += [("and", spare, a[row], b[column]), ("xor", c[row], c[row], spare)]
            if rng.random() < 0.9:
                lines.append(("and", spare, "zero", "zero"))
    return lines


def random_line(rng):
    sources = rng.choices([*REGISTERS, "zero"], k=2)
    return (rng.choice(["xor", *OPERATIONS]), rng.choice(REGISTERS), *sources)


def random_program(rng):
    """Random lines alone are hardly ever secure, so most programs are damaged Toffoli gates."""
    program = [line for _ in range(rng.randint(0, 2)) for line in toffoli(rng)]
    for _ in range(rng.choice([0, 0, 1, 2]) if program else 3):
        program.insert(rng.randint(0, len(program)), random_line(rng))
    return program


def results(program, outputs, skipped=None, change=None):
    """Each is a table by the secrets and the masks. `change` is a time, a register and its fate."""
    secrets, masks = np.indices((8, 8))
    state = dict.fromkeys([*SPARE, "zero"], 0 * masks)
    for index, (first, second) in enumerate(SHARINGS):
        state[second] = masks >> index & 1
        state[first] = (secrets ^ masks) >> index & 1
    for time, line in enumerate([*program, None]):
        if change and change[0] == time:
            state[change[1]] = change[2](state[change[1]])
        if line and time != skipped:
            name, target, left, right = line
            state[target] = OPERATIONS[name](state[left], state[right])
    return np.array([state[first] ^ state[second] for first, second in outputs])


def some_fault_leaks(program, outputs):
    true = results(program, outputs)
    faulty = [results(program, outputs, skipped=time) for time in range(len(program))]
    for time in range(len(program) + 1):
        for register in REGISTERS:
            faulty += [results(program, outputs, change=(time, register, f)) for f in CHANGES]
    return any(len(set((each != true).any(axis=0).sum(axis=1))) > 1 for each in faulty)


def test_agrees_with_brute_force(tmp_path):
    rng = random.Random(23)
    programs = [random_program(rng) for _ in range(CASES)]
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
    for number, program in enumerate(programs):
        outputs = rng.sample(SHARINGS, rng.choice([1, 2, 3, 3, 3, 3]))
        labels = Labels(
            [Sharing(list(pair)) for pair in SHARINGS],
            values=dict.fromkeys(SPARE, 0),
            outputs=[Sharing(list(pair)) for pair in outputs],
            entry=f"f{number}",
        )
        verdict = verify_function(elf, labels, Settings(max_leaks=2)).verdict
        truth = "leak" if some_fault_leaks(program, outputs) else "secure"
        assert verdict in (truth, "inconclusive"), (program, outputs)
        tally[verdict] += 1
    assert min(tally["leak"], tally["secure"]) >= CASES / 5, tally
    assert tally["inconclusive"] <= CASES / 10, tally
