import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mascon import model
from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.harness import Script, make_runner
from mascon.kat.files import read_vectors
from mascon.model import suite
from mascon.targets import TARGETS

AEAD_FILES = (
    "lwc-sp800-232/LWC_AEAD_KAT_128_128.txt",
    "wycheproof/ascon_sp800_232_aead128_test.json",
)
MODELLED = [name for name, target in TARGETS.items() if target.core and target.unicorn]
MODELLED.remove("rv32ascon")  # qemu lacks its instructions; tests/netlists/ibex has its vectors
KEY, NONCE = bytes(range(16)), bytes(range(16, 32))


def lwc_text(lengths=(0, 5, 16), variant="aead128"):
    entries = []
    for count, length in enumerate(lengths, 1):
        text = bytes(range(length))
        sealed = b"".join(model.encrypt(KEY, NONCE, text, text, variant))
        fields = {"Key": KEY, "Nonce": NONCE, "PT": text, "AD": text, "CT": sealed}
        entries.append(
            f"Count = {count}\n" + "".join(f"{k} = {v.hex().upper()}\n" for k, v in fields.items())
        )
    return "\n".join(entries)


def counts(outcome):
    return [outcome.json[key] for key in ("passed", "failed", "skipped")]


def test_the_published_files_are_regenerated(mascon):
    passed, failed, skipped = counts(mascon("kat", "--builtin", "--json"))
    assert (passed, failed, skipped) == (5 * 1089 + 8 * 1025 + 17, 0, 0)


def test_a_wrong_vector_fails(mascon, tmp_path):
    (path := tmp_path / "vectors.txt").write_text(
        lwc_text().replace("PT = 0001020304\n", "PT = 0001020305\n")
    )
    outcome = mascon("kat", path, "--json")
    assert (outcome.status, counts(outcome)) == (1, [2, 1, 0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (lwc_text().replace("CT = ", "CT = X"), ":6: CT is not")],
    ids=["empty", "digit"],
)
def test_a_bad_file(text, cause, mascon, tmp_path):
    (path := tmp_path / "vectors.txt").write_text(text)
    outcome = mascon("kat", path)
    assert outcome.status == 2
    assert cause in outcome.stderr


@pytest.mark.parametrize(("held", "named"), [("128a", "aead128"), ("aead128", "128")])
def test_vectors_of_another_variant_are_named(held, named, mascon, tmp_path):
    (path := tmp_path / "LWC_AEAD_KAT_128_128.txt").write_text(lwc_text(variant=held))
    outcome = mascon("kat", path, "--variant", named)
    assert outcome.status == 1
    assert "Ascon v1.2" in outcome.stdout
    assert f"pass --variant {held}\n" in outcome.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_save_it(encoding, tmp_path):
    (clean := tmp_path / "clean.txt").write_text(lwc_text())
    text = f"Prüfvektoren für das Gerät\n{lwc_text()}".replace("\n", "\r\n")
    (saved := tmp_path / "saved.txt").write_bytes(text.encode(encoding))
    first, second = ([v.tag for v in f.vectors] for f in read_vectors([clean, saved]))
    assert first == second


def test_an_acvp_file(mascon, tmp_path):
    ciphertext, tag = model.encrypt(KEY, NONCE, b"ad", b"text")
    fields = {"key": KEY, "nonce": NONCE, "ad": b"ad", "pt": b"text", "ct": ciphertext, "tag": tag}
    case = {name: value.hex() for name, value in fields.items()}
    case |= {"payloadLen": 32, "adLen": 16, "tagLen": 128}
    cases = [case | {"tcId": 1}, case | {"tcId": 2, "tag": "00" * 16}]
    group = {"tgId": 1, "direction": "encrypt", "tests": cases}
    document = {"vsId": 0, "algorithm": "Ascon", "mode": "AEAD128", "testGroups": [group]}
    (path := tmp_path / "set.json").write_text(json.dumps(document))
    assert counts(mascon("kat", path, "--json")) == [1, 1, 0]


def wycheproof_text():
    fields = {"key": KEY, "iv": NONCE, "aad": b"", "msg": b"", "ct": b"", "tag": bytes(16)}
    case = {"tcId": 1, "result": "invalid", **{name: value.hex() for name, value in fields.items()}}
    return json.dumps(
        {"algorithm": "ASCON-AEAD128", "testGroups": [{"tagSize": 128, "tests": [case]}]}
    )


@pytest.mark.parametrize(
    ("name", "sample"), [("a.txt", lwc_text()), ("a.json", wycheproof_text())], ids=["lwc", "json"]
)
def test_a_damaged_file_is_read_or_refused(name, sample, tmp_path):
    (path := tmp_path / name).write_text(sample)
    assert read_vectors([path], [])

    @given(st.integers(0, len(sample)), st.text('=\n "[]{}0g-,', max_size=3), st.integers(0, 9))
    def damage(start, junk, dropped):
        path.write_text(sample[:start] + junk + sample[start + dropped :])
        with contextlib.suppress(MasconError):
            read_vectors([path], [])

    damage()


def test_every_public_file_passes_on_the_host(mascon, test_data):
    outcome = mascon("kat", test_data / "vectors", "--json")
    assert (outcome.status, counts(outcome)[1:]) == (0, [0, 0])


@pytest.fixture(params=["generated", "public"])
def check_aead(request, mascon, tmp_path):
    """Runs AEAD vectors with these options: the model's, or the public ones if they are there."""
    if request.param == "public":
        paths = [request.getfixturevalue("test_data") / "vectors" / name for name in AEAD_FILES]
    else:
        paths = [tmp_path / "aead128.txt", tmp_path / "forged.json"]
        paths[0].write_text(lwc_text(range(34)))
        paths[1].write_text(wycheproof_text())

    def check(*options):
        outcome = mascon("kat", *paths, *options, "--json")
        assert counts(outcome) == [{"public": 1089 + 252, "generated": 35}[request.param], 0, 0]
        return outcome.json["ran_on"]

    return check


@pytest.mark.parametrize("profile", ["full", "leveled"])
@pytest.mark.parametrize("emulator", ["unicorn", "qemu"])
@pytest.mark.parametrize("target", ["cortex-m4", "armv6", "rv32i"])
def test_the_main_targets(target, emulator, profile, check_aead):
    check_aead("--target", target, "--profile", profile, "--emulator", emulator)


@pytest.mark.parametrize(
    "check_aead", ["generated", pytest.param("public", marks=pytest.mark.slow)], indirect=True
)
@pytest.mark.parametrize("emulator", ["unicorn", "qemu"])
@pytest.mark.parametrize("target", MODELLED)
def test_every_core(target, emulator, check_aead):
    place = check_aead("--target", target, "--profile", "leveled", "--emulator", emulator)
    assert ("qemu-system-arm" in place) == (emulator == "qemu" and "cortex" in target)


@pytest.mark.parametrize(
    "options",
    [
        *(f"--plain {plain}" for plain in ("c64", "c32", "bi32", "c8", "avx512")),
        *(f"--plain {plain} --optimise s" for plain in ("c64", "c32", "bi32")),
        "--interleaved-data",
        "--target xtensa",
        "--target m68k",
        "--target avr",
        "--target armv7a --plain neon --emulator qemu",
        pytest.param("--target avr --backend c", marks=pytest.mark.slow),
    ],
)
def test_each_unmasked_back_end(options, check_aead):
    check_aead("--shares", 1, *options.split())


@pytest.mark.slow
@pytest.mark.parametrize("shares", ["1 1", "2 1", "2 2", "3 1", "3 3", "4 1", "4 2", "4 4"])
@pytest.mark.parametrize(
    "build",
    [
        "--target host",
        *(
            f"--target {target} --emulator qemu {backend}"
            for target in MODELLED
            for backend in ("--backend asm", "--backend c", *["--rotation 0"] * ("rv32" in target))
        ),
    ],
)
def test_the_whole_matrix(build, shares, check_aead):
    key, data = shares.split()
    check_aead(*build.split(), "--shares", key, "--data-shares", data)


def suite_text(**fields):
    return "Count = 1\n" + "".join(f"{name} = {data.hex()}\n" for name, data in fields.items())


def test_the_files_of_ascon_suite_are_known_by_name_and_fields(mascon, tmp_path):
    text = {"Key": KEY, "Nonce": NONCE, "PT": b"text", "AD": b""}
    siv = b"".join(suite.siv_encrypt(KEY, NONCE, b"", b"text", "siv-128"))
    isap = b"".join(suite.isap_encrypt(KEY, NONCE, b"", b"text", "isap-a-128a"))
    files = {
        "ASCON-128-SIV": suite_text(**text, CT=siv),
        "ASCON-HMACA": suite_text(Key=KEY, Msg=b"", Tag=suite.hmac(KEY, b"", "hmaca")),
        "ISAP-A-128A": suite_text(**text, CT=isap),
        "ISAP-A-80PQ": suite_text(**text, CT=isap),
        "renamed": suite_text(Key=KEY, Msg=b"", Custom=b"c", Tag=suite.kmac(KEY, b"", b"c", 32)),
    }
    for name, content in files.items():
        (tmp_path / f"{name}.txt").write_text(content)
    outcome = mascon("kat", tmp_path, "--json")
    assert (outcome.status, counts(outcome)) == (0, [4, 0, 1])
    lacking = mascon("kat", tmp_path / "ISAP-A-80PQ.txt")
    assert (lacking.status, "does not have ISAP-A-80PQ" in lacking.stderr) == (2, True)
    wrong = mascon("kat", tmp_path / "ASCON-128-SIV.txt", "--algorithm", "siv-128a")
    assert (wrong.status, "pass --algorithm siv-128\n" in wrong.stdout) == (1, True)
    assert "lacks the modes" in mascon("kat", tmp_path, "--redundancy", 2).stderr


@pytest.mark.parametrize("target", ["host", "cortex-m4"])
@pytest.mark.slow
def test_the_vectors_of_ascon_suite(target, mascon, test_data):
    outcome = mascon("kat", test_data / "suite-vectors", "--target", target, "--json")
    assert counts(outcome) == [7460, 0, 0]


def test_more_bits_than_an_avr_can_count_are_passed_in_pieces(mascon, tmp_path):
    message = bytes(8192)
    (tmp_path / "hash256.txt").write_text(suite_text(Msg=message, MD=model.digest(message)))
    output = model.digest(b"", "xof128", output_bits=65536)
    (tmp_path / "xof128.txt").write_text(suite_text(Msg=b"", MD=output))
    assert counts(mascon("kat", tmp_path, "--target", "avr", "--shares", 1, "--json")) == [2, 0, 0]


def test_a_number_is_never_cut_to_the_size_of_the_target():
    script = Script()
    script.call("hash_update_bits", None, None, 1 << 16)
    with pytest.raises(MasconError, match="too large for the 16-bit size_t"):
        next(make_runner(BuildConfig("avr", 1)).run([script]))
