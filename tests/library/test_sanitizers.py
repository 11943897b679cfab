"""The scenarios under ASan and UBSan, and under valgrind with every input and mask undefined."""

from pathlib import Path
from random import Random

import pytest

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.harness import harness_program, process_runner
from support.library_scenarios import SCENARIOS, forgery
from support.library_sequences import SEQUENCES
from support.library_session import Session, name_of, run_sessions, runner_for, sessions

EVERYTHING = (*SCENARIOS, *SEQUENCES)
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
LANES_OF_32_BITS = "-DMASCON_SHARED_INTERLEAVED=1"
SANITIZED = [
    (BuildConfig("host", 2, optimise="1"), ()),
    (BuildConfig("host", 2, 1, compiler="clang", optimise="1", plain="c32"), ()),
    (
        BuildConfig("host", 3, 2, variant="80pq", compiler="clang", optimise="0"),
        (LANES_OF_32_BITS,),
    ),
]


@pytest.mark.parametrize(("config", "flags"), SANITIZED, ids=[name_of(c) for c, _ in SANITIZED])
def test_the_sanitizers_find_nothing(config, flags):
    runner = runner_for(config, flags=(*SANITIZERS, *flags))
    run_sessions(runner, sessions(config, EVERYTHING, range(100, 130)))


def test_the_sanitizers_catch_a_buffer_that_is_too_short():
    config = SANITIZED[0][0]
    session = Session(config, Random(0))
    session.call("hash", session.output(31), 32, None, 0, 1)
    with pytest.raises(MasconError, match="failed"):
        run_sessions(runner_for(config, flags=SANITIZERS), [session])


def under_valgrind(config, declassified=True):
    wrapped = {
        "sources": [Path(__file__).parent / "declassify.c"],
        "wrap": [
            "mascon_compare_tag",
            "mascon_draw_identity",
            "mascon_keyed_compare",
            "mascon_settle",
        ],
    }
    program = harness_program(
        config, defines={"HARNESS_VALGRIND": 1}, **(wrapped if declassified else {})
    )
    command = ["valgrind", "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes", program]
    return process_runner("valgrind", command)


@pytest.mark.parametrize(
    "config",
    [
        BuildConfig("host", 2),
        BuildConfig("host", 2, 1),
        BuildConfig("host", 1),
        BuildConfig("host", 4, 2, variant="128a"),
        BuildConfig("host", 3, 1, variant="80pq", compiler="clang"),
    ],
    ids=name_of,
)
def test_no_branch_or_address_depends_on_a_secret(config):
    run_sessions(under_valgrind(config), sessions(config, EVERYTHING, range(200, 210)))


def test_valgrind_sees_the_branch_on_the_verdict_unless_it_is_declared_public():
    config = BuildConfig("host", 2)
    with pytest.raises(MasconError, match="depends on uninitialised value"):
        run_sessions(under_valgrind(config, declassified=False), sessions(config, [forgery], [0]))
