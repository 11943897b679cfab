"""What a firmware's verdict covers: every lower order, any subset, and not the program's code."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.targets import get_target
from mascon_verify import Settings, as_html, as_json, as_text, verify_firmware
from support.firmware import link

ABSORB = "mascon_aead_absorb"


def verified(folder, names, config, twins=None, extra="", **settings):
    elf = Elf(link(folder, names, twins, extra, config))
    core = "rv32" if get_target(config.target).is_riscv else None
    return verify_firmware(elf, Settings(core, max_leaks=1, **settings))


def test_a_higher_order_makes_the_demands_of_order_1(tmp_path):
    """The twin adds no masks, and so stores the key as (key, 0, 0). No probe minds that,
    since the key came in unmasked."""
    config, name = BuildConfig("cortex-m4", 3), "mascon_key_from_bytes"
    assert verified(tmp_path, [name], config, leakage="value", order=2).verdict == "secure"
    source = tmp_path / "twin.c"
    source.write_text("void __wrap_mascon_refresh_3(void) {}")
    twin = link_program(config, [source], entry=name, wrap=["mascon_refresh_3"])
    result = verify_firmware(Elf(twin), Settings(order=2, leakage="value"))
    assert (result.verdict, result.order) == ("inconclusive", 2)
    assert "uniform" in result.reason


PROGRAM = """const mascon_random *volatile masks;
    struct blob { uint32_t words[MASCON_KEY_SHARES_BYTES / 4]; } otp;
    mascon_key key, other;
    volatile uint32_t sink, beside;
    __attribute__((noinline)) void send(const void *from) {
        for (unsigned i = 0; i < beside; i++) sink = ((const uint8_t *)from)[i];
    }
    __attribute__((noinline)) void forget(mascon_key *which) { mascon_key_wipe(which); sink = 1; }
    int main(void) { %s }"""
STORED = "the stored shares on the stack"
BODIES = {
    "as the manual says": ("return mascon_key_import(&key, (uint8_t *)&otp, masks) + beside;", ""),
    "a copy of the stored shares": (
        "struct blob copy = otp; return mascon_key_import(&key, (uint8_t *)&copy, masks);",
        f"copies into {STORED}",
    ),
    "a dump of the stored shares": (
        "send(&otp); return mascon_key_import(&key, (uint8_t *)&otp, masks);",
        "loads the stored shares in otp",
    ),
    "a copy of a key": ("other = key; forget(&key); return 0;", "loads the key or context in key"),
}


@pytest.mark.parametrize(
    ("target", "optimise"), [("cortex-m4", "2"), ("cortex-m0", "0"), ("rv32imc", "s")]
)
@pytest.mark.parametrize("name", BODIES)
def test_own_code_that_touches_shares_is_named(name, target, optimise, tmp_path):
    body, deed = BODIES[name]
    config = BuildConfig(target, 2, 1, optimise=optimise)
    result = verified(tmp_path, ["main"], config, extra=PROGRAM % body, leakage="value")
    assert result.verdict == ("inconclusive" if "key or context" in deed else "secure")
    assert [f"{deed}," in text and "at main+" in text for text in result.warnings] == (
        [True] if deed else []
    )
    scope = "at order 1; the program's own code is not checked"
    assert scope in as_text(result).splitlines()[1]
    assert as_json(result)["warnings"] == list(result.warnings)
    assert deed in as_html(result)


@pytest.mark.parametrize(
    ("target", "compiler", "optimise"),
    [("cortex-m4", "gcc", "2"), ("cortex-m0", "clang", "s"), ("rv32i", "gcc", "0")],
)
def test_paths_for_functions_that_are_not_linked_need_no_proof(
    target, compiler, optimise, tmp_path
):
    """Absorbing shares its helpers with encrypting, and passes them null for the output."""
    config = BuildConfig(target, compiler=compiler, optimise=optimise)
    result = verified(tmp_path, [ABSORB], config, leakage="value")
    assert (result.verdict, result.reason) == ("secure", "")


@pytest.mark.parametrize("name", ["mascon_aead_encrypt_update", "mascon_aead_decrypt_update"])
def test_one_direction_alone_gets_a_verdict(name, tmp_path):
    """Only encryption reads its key stream twice, in code that both directions share."""
    result = verified(tmp_path, [name], BuildConfig("cortex-m4"), leakage="value")
    assert (result.verdict, result.reason) == ("secure", "")


HELPER = """__attribute__((noipa)) void helper(const mascon_key *key, int dumps) {
    if (dumps) (void)mascon_release_2(key->words);
}"""


@pytest.mark.parametrize(
    ("argument", "verdict"),
    [
        ("0", "secure"),
        ("key->tag_bits == 77", "inconclusive"),
        ("(key->tag_bits == 77 ? (pointer(key, 1), 0) : 0)", "inconclusive"),
    ],
    ids=["never", "for a rare key", "through a pointer"],
)
def test_a_path_that_some_argument_opens_is_not_dead(argument, verdict, tmp_path):
    declared = "void helper(const mascon_key *, int); extern void (*pointer)(const void *, int);"
    twin = f"{declared} if (key) helper(key, {argument});"
    extra = f'#include "primitives.h"\n{HELPER}\nvoid (*pointer)(const mascon_key *, int) = helper;'
    name = "mascon_key_refresh"
    result = verified(tmp_path, [name], BuildConfig("cortex-m4"), {name: twin}, extra)
    assert result.verdict == verdict
    assert any("not linked" in text for text in result.assumed) == (verdict == "secure")


def test_a_firmware_that_only_seals_gets_a_verdict(tmp_path):
    """Sealing shares its helpers with the calls that mask a nonce, or move an overlapping text."""
    result = verified(tmp_path, ["mascon_stream_seal"], BuildConfig("cortex-m4", 2, 1))
    assert (result.verdict, result.reason) == ("secure", "")
