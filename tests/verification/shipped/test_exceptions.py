"""What the verifier grants the checks against faults and a partial byte, and a twin for each."""

import pytest

from mascon.binary.elf import Elf
from mascon.config import BuildConfig
from mascon_verify import Library, Settings, verify_firmware
from mascon_verify.cores.resolving import resolve
from mascon_verify.shipped import aead
from mascon_verify.shipped.proving import prove
from mascon_verify.shipped.sponges import Phase
from support.firmware import LEVELED, link

SETTINGS = resolve(Settings(order=1, max_leaks=1), LEVELED.target)
MASKED = BuildConfig("cortex-m4", 2, 2)
REFRESH, SHORT = "mascon_key_refresh", "mascon_prf_short"
BITS = "mascon_aead_encrypt_update_bits"


@pytest.mark.parametrize(("missing", "verdict"), [("0", "secure"), ("word[0] & 1", "leak")])
def test_a_share_may_not_steer_the_check_against_faults(missing, verdict, tmp_path):
    """Portable C may load a share. Whatever its value, the call goes on as it should."""
    config = BuildConfig("cortex-m4", 2, 1, backend="c")
    twin = f"""if (key && key->control.identity) {{
        const volatile uint32_t *word = (const volatile void *)key->words;
        (void)word[0];
        (void)settle(0, {missing});
    }}"""
    elf = Elf(link(tmp_path, [REFRESH], {REFRESH: twin}, config=config))
    result = verify_firmware(elf, Settings(leakage="value", max_leaks=1))
    assert result.verdict == verdict


@pytest.mark.parametrize("target", ["cortex-m4", "rv32i"], ids=["on a model", "on a netlist"])
def test_data_that_the_check_has_seen_may_steer_nothing_else(target, tmp_path):
    twin = """static volatile unsigned debug;
        const unsigned flag = debug;
        if (key && key->control.identity) {
            (void)settle(0, flag);
            if (flag) return -3;
        }"""
    elf = Elf(link(tmp_path, [REFRESH], {REFRESH: twin}, config=BuildConfig(target, 2, 1)))
    result = verify_firmware(elf, Settings(order=1, max_leaks=1))
    assert result.verdict == "inconclusive"
    assert "data steers" in result.reason


@pytest.mark.parametrize(
    "check",
    ["settle(0, (length - 1000) >> 31)", "settle((int)(length - 1000) >> 31, 0)"],
    ids=["by what is missing", "by the status"],
)
def test_a_refused_call_may_not_skip_code_at_a_great_length(check, tmp_path):
    """Every listed call that gets here fails, but the check passes from 1,000 bytes on. Without the
    wipe, one share then replaces the other."""
    twin = f"""if (key && key->control.identity && !random) {{
        uint64_t copy[2], cell;
        mascon_wipe_shares(copy, 2);
        mascon_xor_2(copy, key->words, 1);
        mascon_export_2(copy);
        mascon_copy_share((uint8_t *)&cell, (uint8_t *)copy, 8, 1);
        if (__builtin_expect({check} != 0, 1)) mascon_wipe_shares(&cell, 1);
        __asm__ volatile("" : "+r"(length));
        mascon_copy_share((uint8_t *)&cell, (uint8_t *)(copy + 1), 8, 1);
        mascon_wipe_shares(&cell, 1);
        mascon_wipe_shares(copy, 2);
    }}"""
    result = verify_firmware(Elf(link(tmp_path, [SHORT], {SHORT: twin})), SETTINGS, True)
    assert result.verdict == "inconclusive"
    assert "if that path can be taken" in result.reason or "the other way" in result.reason


def ending_inside_a_byte(folder, twins):
    library = Library(MASKED, Elf(link(folder, [BITS], twins, config=MASKED)))
    message = aead.Message(Phase.ENCRYPTING, text=12)
    return prove(library, aead.update(library, message, Phase.STARTED, 0, bits=91), SETTINGS)


def test_a_partial_byte_stays_public_past_a_cut(tmp_path):
    result = ending_inside_a_byte(tmp_path, {})
    assert result.verdict == "secure"
    assert result.statistics["cuts"]


def test_the_rest_of_a_partial_byte_stays_secret(tmp_path):
    """The release joins one bit more than it is asked for, and drops that bit again."""
    twin = """if (bits < 8) {
        const unsigned at = context->position % 64;
        const uint64_t due = bit_span(at, at + bits), more = bit_span(at, at + bits + 1);
        return to_block_layout(data_reveal(duplex_word(context), more) & due);
    }"""
    assert ending_inside_a_byte(tmp_path, {"peek_part": twin}).verdict == "leak"
