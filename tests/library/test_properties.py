"""The C API beside the Python model: random lengths, splits, alignments, overlaps and orders."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mascon.config import BuildConfig
from support.library_scenarios import SCENARIOS
from support.library_sequences import SEQUENCES
from support.library_session import Session, name_of, run_sessions, runner_for, sessions

EVERYTHING = (*SCENARIOS, *SEQUENCES)
HOST = [
    BuildConfig("host", 2),
    BuildConfig("host", 2, 1),
    BuildConfig("host", 1),
    BuildConfig("host", 2, redundancy=2),
    BuildConfig("host", 3, 1, variant="80pq", redundancy=2),
    BuildConfig("host", 3, variant="80pq", refresh="none"),
    BuildConfig("host", 4, 2, variant="128a"),
    BuildConfig("host", 4, 3, variant="128", rotation=0, refresh="none"),
    BuildConfig("host", 3, 1, variant="128a", plain="bi32", interleaved_data=True),
    BuildConfig("host", 3, 2, refresh="round"),
]
EMULATED = [
    BuildConfig("armv6", 2, 1),
    BuildConfig("armv6", 3, 2, variant="80pq", compiler="clang", refresh="none"),
    BuildConfig("cortex-m0", 2, 1),
    BuildConfig("cortex-m0", 4, backend="c", variant="128", optimise="s", refresh="none"),
    BuildConfig("cortex-m4", 2),
    BuildConfig("cortex-m4", 2, 1),
    BuildConfig("cortex-m4", 2, 1, redundancy=2),
    BuildConfig("cortex-m4", 1, variant="128", interleaved_data=True),
    BuildConfig("cortex-m4", 3, refresh="round"),
    BuildConfig("rv32i", 2),
    BuildConfig("rv32i", 3, 1, variant="80pq", rotation=0),
    BuildConfig("rv32zbb", 4, 1, variant="128a", refresh="none"),
]


@pytest.mark.parametrize("scenario", EVERYTHING)
@settings(max_examples=25)
@given(random=st.randoms(use_true_random=True), config=st.sampled_from(HOST[:2]))
def test_the_default_builds_agree_with_the_model(scenario, random, config):
    session = Session(config, random)
    scenario(session)
    run_sessions(runner_for(config), [session])


@pytest.mark.parametrize("config", HOST, ids=name_of)
def test_the_host_agrees_with_the_model(config):
    run_sessions(runner_for(config), sessions(config, EVERYTHING, range(40)))


@pytest.mark.parametrize("config", EMULATED, ids=name_of)
def test_each_core_agrees_with_the_model(config):
    # Unicorn's Cortex-M0 refuses unaligned accesses by itself. Many RV32 cores do too.
    strict = config.target.startswith("rv32") and config.data_shares == 1
    runner = runner_for(config, strict_alignment=True) if strict else runner_for(config)
    run_sessions(runner, sessions(config, EVERYTHING, range(3 if strict else 12)))


@pytest.mark.slow
@pytest.mark.parametrize("config", HOST, ids=name_of)
def test_a_long_run_of_the_fuzzer(config):
    for first in range(1000, 3000, 500):
        run_sessions(runner_for(config), sessions(config, EVERYTHING, range(first, first + 500)))


def test_a_wrong_expectation_is_noticed():
    session = Session(HOST[0], Random(0))
    session.expect(session.input(b"a"), b"b")
    with pytest.raises(AssertionError, match="a buffer holds 62"):
        run_sessions(runner_for(HOST[0]), [session])
