"""Each effect of the simulated pipeline: code that leaks through it, and its mended twin.

r2 and r3 hold the two shares of a key word, r4 a mask, and r1 a public number.
"""

import numpy as np
import pytest

from mascon.config import BuildConfig
from mascon_tvla import Accumulator
from mascon_tvla.simulate.pipeline import EFFECTS
from mascon_tvla.simulate.recording import LOCATIONS, LeakageModel
from mascon_tvla.simulate.simulator import Simulator
from mascon_tvla.stimulus import Stimulus

ARM_CLEAR = "movs r7, #0; eors r7, r7; str r7, [sp, #-8]; ldr r7, [sp, #-8]; eors r7, r7"
RV32_CLEAR = "xor x0, x0, x0; sw x0, -8(sp); lw t0, -8(sp)"
ARM = (
    ".syntax unified; .thumb; .global f; .thumb_func; f: ldr r2, [r0, #16]; {clear}; "
    "ldr r3, [r0, #24]; {clear}; ldr r4, [r0, #80]; {clear}; eor r5, r2, r4; {clear}; {}; bx lr\n"
)
RV32 = ".global f; f: lw a2, 16(a0); {clear}; lw a3, 24(a0); {clear}; {}; ret\n"

# The effect, and the instructions before and after the place where a clear is missing.
ARM_TWINS = [
    ("neighbours", "teq r2, r1; nop", "teq r1, r3"),
    ("neighbours", "mvn r6, r2", "teq r1, r3"),
    ("neighbours", "teq r5, r4", "teq r1, r3"),  # only the three words together show the key
    ("old-destination", "cmp r2, r1", "movs r3, #0"),
    ("read-port", "adds r2, r1, r1", "tst r2, r2; tst r1, r3"),
    ("read-port", "ldr r2, [sp, #-8]; cmp r1, r1", "tst r2, r2; tst r1, r3"),
    ("latch-a", "cmp r2, r1; adds r6, #1", "cmp r3, r1"),
    ("latch-b", "cmp r1, r2; add sp, #0", "cmp r1, r3"),
    ("result-latch", "eor r6, r2, r1; strd r1, r1, [sp, #-8]", "teq r1, r3"),
    ("memory-bus", "str r2, [sp, #-16]; adds r6, #1", "ldr r6, [r0, #24]"),
    ("write-back", "eor r6, r2, r1; cmp r1, r1", "eor r7, r1, r3"),
    ("last-load", "ldr r6, [r0, #16]; cmp r1, r1", "cmp r1, r3"),
    ("last-move", "movs r6, r2; cmp r1, r1", "cmp r1, r3"),
    ("last-operand", "cmp r1, r2; str r1, [sp, #-8]", "ldr r6, [r0, #24]"),
    ("last-store", "str r2, [sp, #-16]; cmp r1, r1", "cmp r1, r3"),
    ("last-store", "str r6, [sp, #-16]; eor r6, r2, r1; cmp r1, r1", "cmp r1, r3"),
    ("flags", "tst r2, r2; eor r7, r1, r1", "tst r3, r3"),
]
RV32_TWINS = [
    ("neighbours", "and a4, a2, x0", "and a5, x0, a3"),
    ("old-destination", "and a4, a2, x0", "li a3, 0"),
    ("latch-a", "and a4, a2, x0; nop", "and a5, a3, x0"),
    ("memory-bus", "sw a2, -16(sp); nop", "lw a4, 24(a0)"),
]


def peak(target, code, folder, locations=LOCATIONS):
    template, clear = (RV32, RV32_CLEAR) if target == "rv32imc" else (ARM, ARM_CLEAR)
    (folder / "f.s").write_text(template.format(code.format(clear=clear), clear=clear))
    simulator = Simulator(
        BuildConfig(target=target, rotation=0),
        Stimulus(seed=1),
        leakage=LeakageModel(locations),
        program=folder / "f.s",
        entry="f",
    )
    sums = Accumulator(simulator.samples, threads=1)
    for traces, inputs in simulator.batches(20_000):
        sums.update(traces, inputs.groups)
    return sums.peaks()["order-1"]


@pytest.mark.parametrize(
    ("target", "effect", "before", "after"),
    [("cortex-m4", *twin) for twin in ARM_TWINS] + [("rv32imc", *twin) for twin in RV32_TWINS],
)
def test_an_effect_shows_until_it_is_cleared(target, effect, before, after, tmp_path):
    leaking = f"{before}; {after}"
    assert peak(target, leaking, tmp_path, [effect]) > 10
    assert peak(target, leaking, tmp_path) > 7
    assert peak(target, f"{before}; {{clear}}; {after}", tmp_path) < 4.5


def test_every_effect_has_a_twin():
    assert {effect for effect, *_ in ARM_TWINS} == {*EFFECTS, "flags"}


def test_a_sample_is_the_sum_of_its_parts():
    def traces(split):
        leakage = LeakageModel(split=split)
        simulator = Simulator(BuildConfig(), Stimulus(seed=1, rounds=1), leakage=leakage)
        return next(simulator.batches(40))[0].sum(axis=1)

    assert np.ptp(traces(True) - traces(False)) == 0  # constant parts have no sample
