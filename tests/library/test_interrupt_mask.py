"""The assembly gives the interrupt mask back as it found it, and as soon as the manual says."""

import pytest

from manual import latency


@pytest.mark.parametrize("target", latency.TARGETS)
@pytest.mark.parametrize(
    "shares", [2, *(pytest.param(each, marks=pytest.mark.slow) for each in (3, 4))]
)
def test_interrupts_wait_as_long_as_the_manual_says(target, shares):
    """`make figures ONLY=interrupt-latency` writes the limits, and the manual's table of them."""
    stated = latency.read_limits()[target][latency.SHARES.index(shares)]
    assert 0.85 * stated <= latency.longest_wait(target, shares) <= stated


@pytest.mark.parametrize("target", latency.TARGETS)
def test_interrupts_that_the_caller_has_masked_stay_masked(target):
    steps = latency.trace(latency.program(target, 2), caller_masks=True)
    assert {masked for _, masked in steps} == {True}
