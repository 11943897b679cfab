"""The permutation as a lemma, and every length by induction: a twin for each condition."""

from dataclasses import replace

import pytest

from mascon.binary.elf import Elf
from mascon.build import assembly_folder
from mascon_verify import Labels, Library, Settings, Sharing, load, verify_firmware
from mascon_verify.cores.resolving import resolve
from mascon_verify.labelling.places import Register
from mascon_verify.programs.function import label_program
from mascon_verify.shipped import mac
from mascon_verify.shipped.calls import Call
from mascon_verify.shipped.lemma import Lemmas
from mascon_verify.shipped.lemma_proof import prove_on_model
from mascon_verify.shipped.proving import prove
from mascon_verify.shipped.sponges import MacPhase
from support.firmware import LEVELED, link
from support.gadgets import write_gadget

SETTINGS = resolve(Settings(order=1, max_leaks=1), LEVELED.target)
UPDATE, SHORT = "mascon_mac_update", "mascon_prf_short"


def copying(to, source):
    return f"mascon_copy_share((uint8_t *)({to}), (const uint8_t *)({source}), 8, 1);"


@pytest.mark.parametrize(
    "twin",
    [
        "",
        "mascon_wipe_shares(state + 11, 1);",
        copying("state + 11", "state + 1"),
        copying("state + 10", "state + 1"),
        f"static uint64_t kept; {copying('&kept', 'state')}",
        f"uint64_t kept; {copying('&kept', 'state')}",
        "(void)*(volatile uint32_t *)state;",
        "(void)mascon_release_2(state);",
        "static volatile int debug; (void)debug;",
        "mascon_xor_public_2(state, 1);",
        '__asm__ volatile("tst %0, #4; it eq; moveq r3, r3" :: "r"(state) : "cc");',
        "uint64_t kept[2]; mascon_wipe_shares(kept, 2);"
        "mascon_select_2(kept, state, (uintptr_t)state & 4);",
    ],
    ids=[
        *("as it is", "a mask is zero", "two masks are equal", "the guard's unused share"),
        *("in a variable", "on the stack", "in a register", "a leak", "a variable", "not Ascon"),
        *("a condition on its address", "a share left at other addresses"),
    ],
)
def test_a_permutation_that_leaves_anything_else_is_no_lemma(twin, tmp_path):
    assembly = (assembly_folder(LEVELED) / "shares2.S").read_text()
    (tmp_path / "real.S").write_text(assembly.replace("MASCON_NAME(permute_2)", "real"))
    extra = f"""#include "primitives.h"
        uintptr_t real(uint64_t *state, unsigned rounds);
        uintptr_t mascon_permute_2(uint64_t *state, unsigned rounds) {{
            uintptr_t receipt = real(state, rounds); {twin} return receipt; }}"""
    elf = Elf(link(tmp_path, ["mascon_permute_2"], extra=extra, more=[tmp_path / "real.S"]))
    assert bool(prove_on_model(Library(LEVELED, elf), 2, 1, SETTINGS)) == (not twin)


@pytest.mark.parametrize(
    ("line", "verdict"), [("nop", "secure"), ("and a0, a0, a2", "inconclusive")]
)
def test_a_result_must_not_depend_on_masks(line, verdict, tmp_path):
    labels = Labels([Sharing(["a0", "a1"])], ["a2"], entry="f")
    run = label_program(load(write_gadget(tmp_path, line)), labels, Settings("rv32"))
    run.execute()
    first, second = (run.get(Register(index)) for index in (10, 11))
    run.demand_uniform(second, [], zip(first, second, strict=True))
    assert run.conclude("f").verdict == verdict


DRAWING = "if (context->random->fill(0, (uint8_t *)kept, 8)) return;"


@pytest.mark.parametrize(
    ("twin", "cause"),
    [
        ("", ""),
        (f"static uint64_t kept; {copying('&kept', 'context->state + 1')}", "not independent"),
        ("mascon_wipe_shares(context->state + 11, 1);", "not uniform"),
        ("(void)*(volatile uint32_t *)context->state;", "left in the core"),
        (f"static uint64_t kept[2]; {copying('kept + 1', 'kept')} {DRAWING}", "older than"),
        (f"static uint64_t kept[1]; {DRAWING} {copying('context->state', 'kept')}", "on masks"),
    ],
    ids=["as it is", "a copy", "a lost mask", "in a register", "a chain", "a wrong value"],
)
def test_a_block_that_leaves_anything_else_is_no_step(twin, cause, tmp_path):
    library = Library(LEVELED, Elf(link(tmp_path, [UPDATE], {"mac_permute": twin})))
    scenario = mac.step(library, "mac_update", MacPhase.MAC, 0, 64)
    call = Call(library, scenario, SETTINGS, lemmas=Lemmas(library, SETTINGS))
    call.execute()
    assert cause in call.steps.obstacle
    assert bool(call.steps.obstacle) == bool(twin)


def test_a_call_that_is_secure_only_in_full_proves_no_other_length(tmp_path):
    twin = """uint64_t kept[1];
        if (context->random->fill(0, (uint8_t *)kept, 8)) return;
        mascon_copy_share((uint8_t *)(context->state + 10), (uint8_t *)kept, 8, 1);
        mascon_wipe_shares(kept, 1);"""
    library = Library(LEVELED, Elf(link(tmp_path, ["mascon_mac"], {"mac_permute": twin})))
    scenario, lemmas = mac.one_shot(library, "mac", 0, 16, None), Lemmas(library, SETTINGS)
    result = prove(library, replace(scenario, is_inductive=True), SETTINGS, lemmas)
    assert result.verdict == "inconclusive"
    assert "this length is secure" in result.reason


def test_a_leak_at_a_length_that_no_typical_call_has(mascon, tmp_path):
    """Without a branch, that length alone makes a primitive work on two shares of one word."""
    twin = """if (key && key->control.identity) {
        uint64_t copy[2];
        volatile size_t rare = length;
        rare = ((rare ^ 7) - 1) >> 31;
        mascon_wipe_shares(copy, 2);
        mascon_xor_2(copy, key->words, 1);
        mascon_export_2(copy);
        uint64_t sum[2 * 2];
        mascon_wipe_shares(sum, 4);
        mascon_copy_share((uint8_t *)sum, (uint8_t *)copy, 8, 1);
        mascon_copy_share((uint8_t *)(sum + 2), (uint8_t *)(copy + 1), 8 * rare + 1 - rare, 1);
        mascon_wipe_shares(copy, 2);
        mascon_copy_share((uint8_t *)(sum + 2), (uint8_t *)copy, 1, 1);
        mascon_xor_2(sum, sum + 2, 1);
        mascon_wipe_shares(sum, 4);
    }"""
    assert mascon("verify", link(tmp_path, [SHORT], {SHORT: twin})).status == 0
    assert mascon("verify", link(tmp_path, [SHORT], {SHORT: twin}), "--every-length").status == 1
    found = mascon("verify", link(tmp_path, [SHORT]), "--every-length", "--json").json
    assert found["verdict"] == "secure"
    assert any("not proven of the binary" in text for text in found["assumed"])


@pytest.mark.parametrize(
    ("condition", "cause"),
    [("length < 1000", "the other way"), ("length != 100", "if that path can be taken")],
)
def test_a_length_at_which_code_is_skipped(condition, cause, tmp_path):
    """Short messages run every instruction. Without the wipe, one share replaces the other."""
    twin = f"""if (key && key->control.identity) {{
        uint64_t copy[2], cell;
        mascon_wipe_shares(copy, 2);
        mascon_xor_2(copy, key->words, 1);
        mascon_export_2(copy);
        {copying("&cell", "copy")}
        if (__builtin_expect({condition}, 1)) mascon_wipe_shares(&cell, 1);
        __asm__ volatile("" : "+r"(length));
        {copying("&cell", "copy + 1")}
        mascon_wipe_shares(&cell, 1);
        mascon_wipe_shares(copy, 2);
    }}"""
    result = verify_firmware(Elf(link(tmp_path, [SHORT], {SHORT: twin})), SETTINGS, True)
    assert result.verdict == "inconclusive"
    assert cause in result.reason


def test_the_induction_needs_order_1_and_a_model(mascon):
    for options in (("--order", 2), ("--core", "ibex-hardened")):
        assert "at order 1" in mascon("verify", "--every-length", *options).stderr
    assert "--refresh none" in mascon("verify", "--every-length", "--refresh", "round").stderr
