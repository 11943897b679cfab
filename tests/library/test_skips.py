"""No single skip is harmful, and with redundancy no single fault releases a wrong value.

Each twin lacks one defence, and the campaign must find what that lets through.
"""

import re
import shutil
from itertools import pairwise, product
from pathlib import Path

import pytest

from mascon.config import BuildConfig
from mascon.faults.campaign import CampaignSettings, built_library, run_campaign
from mascon.faults.fault import Corruption, Skip
from mascon.faults.judge import Judge
from mascon.faults.lengths import LENGTH_SCENARIOS
from mascon.faults.memory import OBJECTS
from mascon.faults.rig import Rig
from mascon.faults.scenarios import SCENARIOS
from mascon.harness import Status
from mascon.paths import source_root
from support.library_session import name_of

LEVELED = BuildConfig("cortex-m4", 2, 1)
REDUNDANT = BuildConfig("cortex-m4", 2, 1, redundancy=2)
TARGETS = ("cortex-m0", "cortex-m4", "rv32imc")
UNSETTLED = ("tally.c", "((unsigned)status | missing) == 0", "status == 0", "tally.c")


def effects(result):
    return {finding.effect for call in result.calls for finding in call.findings}


def assert_passes(result):
    findings = [(call.name, finding) for call in result.calls for finding in call.findings]
    assert (findings, result.reason) == ([], None)
    assert result.faults > 1000


def twin(folder, config, file, defence, without, compiled):
    copy = Path(shutil.copytree(source_root() / "leveled", folder / "twin"))
    text = (copy / file).read_text()
    assert defence in text
    (copy / file).write_text(text.replace(defence, without))
    return built_library(config, [copy / compiled])


def scenario_of(function):
    return next(scenario for scenario in SCENARIOS if scenario.function == function)


def judge_of(config, function):
    rig = Rig(built_library(config))
    return rig, Judge(rig, scenario_of(function), seed=0)


def test_no_skip_in_any_call_is_harmful():
    assert_passes(run_campaign(built_library(LEVELED), CampaignSettings(quick=True)))


def test_no_fault_in_a_redundant_call_gives_a_wrong_output():
    settings = CampaignSettings(["aead_encrypt", "prf_short"], corruptions=3000, quick=True)
    assert_passes(run_campaign(built_library(REDUNDANT), settings))


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (
            "aead_encrypt",
            {
                "key or plaintext in the output",
                "key or plaintext in the difference from the right output",
                "an output that ignores half of the key",
                "an output from a permutation that was cut short",
            },
        ),
        ("prf_short", {"key or plaintext in the output"}),
        ("mac_verify", {"a forgery, by a tag that does not depend on the key"}),
    ],
)
def test_a_twin_that_ignores_its_tally_is_harmed(function, expected, tmp_path):
    library = twin(tmp_path, LEVELED, *UNSETTLED)
    assert effects(run_campaign(library, CampaignSettings([function], quick=True))) >= expected


@pytest.mark.parametrize(
    ("function", "change", "effect"),
    [
        (
            "aead_decrypt_finish",
            ("tag.h", "compare(context, tag, masks + TAG_MASKS)", "MASCON_OK", "aead.c"),
            "an accepted forgery",
        ),
        (
            "aead_decrypt",
            ("aead.c", "IS_HARDENED && verdict_refuses(&verdict)", "0", "aead.c"),
            "plaintext left after a refusal",
        ),
        (
            "key_from_bytes",
            ("sharing.inc", "MASCON_ERROR_FAULT & -", "0 & -", "sharing.c"),
            "a weak or known key",
        ),
    ],
)
def test_a_twin_without_another_defence_is_harmed(function, change, effect, tmp_path):
    library = twin(tmp_path, LEVELED, *change)
    assert effect in effects(run_campaign(library, CampaignSettings([function], quick=True)))


@pytest.mark.parametrize(
    ("function", "config", "change", "effect"),
    [
        (
            "aead_encrypt",
            BuildConfig("rv32imc", 2, 2),
            ("duplex.c", "end >= 8 * MASCON_RATE", "context->position == 0", "duplex.c"),
            "key or plaintext in the output",
        ),
        (
            "aead_encrypt_update",
            LEVELED,
            ("duplex.c", "as_held(bits) + count", "as_held(bits) + bits / 8", "duplex.c"),
            "key or plaintext in the difference from the right output",
        ),
    ],
    ids=["no bytes pass for a block", "a piece runs over the next"],
)
def test_some_twins_are_harmed_only_at_further_lengths(function, config, change, effect, tmp_path):
    result = run_campaign(twin(tmp_path, config, *change), CampaignSettings([function], quick=True))
    further = {scenario.case for scenario in LENGTH_SCENARIOS}
    assert effect in effects(result)
    assert {call.case for call in result.calls if call.findings} <= further


def test_a_known_key_that_passes_by_coincidence_is_not_called_harmless(tmp_path):
    """The twin accepts one particular tag after a fault in a round, and gives a key of zeros."""
    rig, judge = judge_of(LEVELED, "key_unwrap")
    rig.device.restore(judge.first.entry)
    tag = int.from_bytes(rig.device.read(judge.first.call.tag, 4), "little")
    check = "aead_check(verdict, &context, own->tag);"
    lucky = f"""{{
        {check}
        if (verdict_status(verdict) != MASCON_OK && load_32(own->tag) == {tag}u) {{
            zero_bytes(shares, MASCON_SHARES * own->size);
            zero_bytes(again, MASCON_SHARES * own->size);
            verdict->first = FIRST_SEAL, verdict->second = SECOND_SEAL;
        }}
    }}"""
    library = twin(tmp_path, LEVELED, "unwrap.c", check, lucky, "unwrap.c")
    judge = Judge(Rig(library), scenario_of("key_unwrap"), seed=0)
    steps = [step for step, rounds in enumerate(judge.rounds_after) if rounds == 1][-150:-100]
    outcomes = {judge.outcome_of(Skip(step))[0] for step in steps}
    assert "undecided" in outcomes
    assert "wrong" not in outcomes


def test_a_redundant_twin_that_confirms_nothing_gives_wrong_outputs(tmp_path):
    library = twin(tmp_path, REDUNDANT, *UNSETTLED)
    result = run_campaign(library, CampaignSettings(["aead_encrypt_update"], 1000, quick=True))
    faults = {finding.fault for call in result.calls for finding in call.findings}
    assert effects(result) == {"a wrongly computed output"}
    assert "skip" in faults and len(faults) > 1


@pytest.mark.parametrize("config", [LEVELED, REDUNDANT], ids=name_of)
@pytest.mark.parametrize("function", ["aead_encrypt_update", "aead_encrypt_finish", "prf_squeeze"])
def test_a_noticed_fault_has_its_own_status_and_leaves_nothing(config, function):
    rig, judge = judge_of(config, function)
    elf = rig.library.elf
    call = next(
        index
        for index, (step, following) in enumerate(pairwise(judge.steps))
        if rig.library.holds(step.address)
        and elf.instruction_at(step.address).mnemonic == "bl"
        and re.search("permute|plain_encrypt", elf.describe(following.address))
    )
    trial = judge.first
    assert trial.run(Skip(call)).status == Status.FAULT
    assert not any(trial.call.outputs[0].read(rig.device))
    assert not any(rig.device.read(trial.call.arguments[0], 112 * config.redundancy))


@pytest.mark.parametrize("offset", [0, 8, 32, 56, 92])
def test_a_redundant_build_refuses_a_key_with_a_flipped_bit(offset):
    """In either sharing, or in the length of its tags."""
    _, judge = judge_of(REDUNDANT, "aead_encrypt")
    key = judge.first.call.arguments[7]
    assert key in OBJECTS
    assert judge.first.run(Corruption(0, key + offset, 1 << 6)).status == Status.FAULT


@pytest.mark.slow
@pytest.mark.parametrize(
    "config",
    [
        BuildConfig(target, 2, data_shares, compiler=compiler, optimise=optimise)
        for target, data_shares, compiler, optimise in product(
            TARGETS, (1, 2), ("gcc", "clang"), "2s"
        )
    ],
    ids=lambda config: f"{name_of(config)}_{config.compiler}_O{config.optimise}",
)
def test_no_skip_is_harmful_in_the_matrix(config):
    assert_passes(run_campaign(built_library(config)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "data_shares"), [*((target, 1) for target in TARGETS), ("cortex-m4", 2)]
)
def test_no_fault_at_all_gives_a_wrong_output_with_redundancy(target, data_shares):
    config = BuildConfig(target, 2, data_shares, redundancy=2)
    assert_passes(run_campaign(built_library(config)))


def test_a_changed_register_that_stops_an_erasure_is_no_changed_argument(tmp_path):
    """The same change at the call's entry is refused too, but leaves no plaintext."""
    second_erasure = "IS_HARDENED && verdict_refuses(&verdict)"
    library = twin(tmp_path, LEVELED, "aead.c", second_erasure, "0", "aead.c")
    forged = next(s for s in SCENARIOS if (s.function, s.case) == ("aead_decrypt", "forged"))
    judge, erase = Judge(Rig(library), forged, 0), library.address_of("zero_bytes")
    step = max(index for index, step in enumerate(judge.steps) if step.address == erase)
    no_length = Corruption(step, "r1", len(judge.first.call.erases))
    assert judge.outcome_of(no_length) == ("harmful", "plaintext left after a refusal")


@pytest.mark.parametrize("function", ["aead_encrypt", "aead_absorb", "mac_verify", "key_unwrap"])
def test_no_bit_of_the_stack_pointer_leads_from_a_callee_to_the_last_return(function):
    rig, judge = judge_of(REDUNDANT, function)
    symbols = rig.library.elf.all_symbols
    starts = {symbol.address for symbol in symbols if symbol.is_function}
    calls = [index for index, step in enumerate(judge.steps) if index and step.address in starts]
    depths = [judge.first.entry.sp - judge.first.before(index).sp for index in calls]
    assert 512 < min(depths) < max(depths) < 1000


@pytest.mark.parametrize("data_shares", [1, 2])
def test_no_skip_changes_the_key_stream_that_is_left_in_a_word(data_shares):
    """These skips are neither the first nor the last run of their instructions."""
    library = built_library(BuildConfig("cortex-m4", 2, data_shares))
    assert_passes(run_campaign(library, CampaignSettings(["aead_encrypt_update_bits"])))
