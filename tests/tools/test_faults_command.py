"""`mascon faults`, and how it judges an output."""

import json
import re
from random import Random

import pytest

from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.errors import Exit
from mascon.faults.campaign import KEYED_FUNCTIONS
from mascon.faults.exposure import Sample, exposure_of, far_secrets, first_secrets, near_secrets
from mascon.faults.stage import BufferRole
from mascon.faults.suite import SUITE_FUNCTIONS
from mascon.model import interleave
from mascon.paths import source_root
from mascon_cli.main import run


def firmware(*functions, shares=2):
    keep = [f"mascon_{function}" for function in functions]
    return str(link_program(BuildConfig("cortex-m4", shares, 1), [], entry=keep[0], keep=keep))


def test_each_keyed_function_has_a_scenario():
    headers = (
        source_root() / "include/mascon" / f"{name}.h"
        for name in ("aead", "key", "mac", "derive", "stream", "suite")
    )
    text = "".join(header.read_text() for header in headers)
    declared = set(re.findall(r"MASCON_API int mascon_(\w+)\(", text))
    assert declared == {*KEYED_FUNCTIONS, *SUITE_FUNCTIONS}


def test_a_firmware_is_tried_for_what_it_links(tmp_path, capsys):
    program = firmware("mac_key_import", "mac_key_refresh")
    assert run(["faults", program, "--json", "--out", str(tmp_path)]) == Exit.PASSED
    report = json.loads(capsys.readouterr().out)
    assert (report["verdict"], report["harmful"]) == ("passed", 0)
    assert report["faults"] == sum(call["skips"] for call in report["calls"]) > 1000
    assert [call["function"] for call in report["calls"]] == [
        "mascon_mac_key_import",
        "mascon_mac_key_refresh",
    ]
    assert json.loads((tmp_path / "report.json").read_text()) == report
    assert "NOTHING HARMFUL" in (tmp_path / "report.html").read_text()


def test_the_result_does_not_depend_on_the_number_of_processes(capsys):
    program, reports = firmware("mac_key_import", "mac_key_refresh", "mac_key_export"), []
    for jobs in ("1", "2"):
        run(["faults", program, "--json", "--corruptions", "300", "--jobs", jobs])
        reports.append(json.loads(capsys.readouterr().out) | {"seconds": 0})
    assert reports[0] == reports[1]


def test_an_unmasked_build_is_harmed_at_a_named_line(tmp_path, capsys):
    program = firmware("prf_short", "mac_key_from_bytes", shares=1)
    assert run(["faults", program, "--call", "prf_short", "--out", str(tmp_path)]) == Exit.FAILED
    assert re.search(r"sponge\.c:\d+", capsys.readouterr().out)
    assert "key or plaintext in the" in (tmp_path / "report.html").read_text()


def test_a_call_that_cannot_be_set_up_is_inconclusive(capsys):
    assert run(["faults", firmware("aead_encrypt")]) == Exit.INCONCLUSIVE
    assert "mascon_key_import, which is not linked" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--target", "host"], "host has none"),
        (["--call", "hash"], "not one of the keyed functions"),
        (["--redundancy", "3"], "must be 1 or 2"),
        (["--shares", "1", "--redundancy", "2"], "at least 2"),
        ([__file__], "not an ELF"),
        ([__file__, "--shares", "3"], "leave --shares out"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert run(["faults", *arguments]) == Exit.BAD_INPUT
    assert message in capsys.readouterr().err


def sound(secrets, name):
    return Random(secrets.key + secrets.text + name).getrandbits(128)


def masks(secrets):
    return Random(secrets.masks).getrandbits(128)


def number(data):
    return int.from_bytes(data, "little")


@pytest.mark.parametrize(
    ("faulty", "expected"),
    [
        (lambda s, right: sound(s, b"other"), None),
        (lambda s, right: right ^ 0xF0F0, None),
        (lambda s, right: right ^ number(s.key[:16]) ^ masks(s), None),
        (lambda s, right: right ^ (sound(s, b"a") & sound(s, b"b") & sound(s, b"c")), None),
        (lambda s, right: interleave(number(s.key[8:16])) ^ 0x1234, "in the output"),
        (lambda s, right: right & ~0xFF | s.text[20], "in the output"),
        (lambda s, right: right ^ number(s.key[:8]) ^ number(s.key[8:16]), "in the difference"),
        (lambda s, right: Random(s.key[:8]).getrandbits(128), "ignores half of the key"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_exposure_is_judged_by_what_an_output_depends_on(faulty, expected, seed):
    def sample(secrets):
        right = sound(secrets, b"right")
        return Sample(faulty(secrets, right), faulty(secrets, right) ^ right)

    first = first_secrets(seed)
    near, far = near_secrets(first), far_secrets(first, secret_text=True)
    found = exposure_of(
        BufferRole.SEALED, 128, sample(first), lambda i: sample(near[i]), lambda i: sample(far[i])
    )
    assert found is None if expected is None else expected in found


def test_a_mode_without_hardening_is_not_called_covered(capsys):
    program = firmware("mac_key_wipe", "isap_decrypt")
    assert run(["faults", program, "--json"]) == Exit.INCONCLUSIVE
    assert (
        "mascon_isap_decrypt: it is not hardened" in json.loads(capsys.readouterr().out)["reason"]
    )


def test_a_firmware_that_only_seals_is_not_asked_to_open(capsys):
    program = firmware("key_import", "stream_seal_start", "stream_seal", "stream_finish")
    assert run(["faults", program, "--quick", "--jobs", "1", "--json"]) == Exit.PASSED
    assert json.loads(capsys.readouterr().out)["faults"] > 1000
    assert run(["faults", program, "--call", "stream_finish"]) == Exit.BAD_INPUT
