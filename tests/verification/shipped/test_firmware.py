"""`mascon verify firmware.elf`: what it proves, what it names, and a twin for each."""

import re
import subprocess

import pytest

from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.export.files import export_files
from mascon.paths import source_root
from mascon.targets import get_target
from mascon_verify import Library, Settings, verify_firmware
from mascon_verify.shipped import interface
from support.firmware import LEVELED, definition, joining, link, sources

QUICK = Settings(leakage="transition", max_leaks=1)
REFRESH, ABSORB = "mascon_key_refresh", "mascon_aead_absorb"
LOADS_A_SHARE = (
    "if (context && context->key) { (void)*(volatile uint32_t *)context->key;"
    "uint64_t clear; mascon_wipe_shares(&clear, 1); }"
)


def functions_of(config):
    """The modes of mascon/suite.h have tests of their own."""
    library = Library(config)
    family = tuple(each for each in interface.EVERYTHING if each not in interface.SUITE)
    return [library.symbol(name) for name in interface.scenarios_of(library, family)]


def judged(folder, name, twin, **options):
    result = verify_firmware(Elf(link(folder, [name], {name: twin}, **options)), QUICK)
    return result, next(function for function in result.functions if function.name == name)


def test_each_function_of_the_headers_has_calls_or_touches_no_share():
    library = Library(BuildConfig("cortex-m4"))
    headers = "".join(path.read_text() for path in (source_root() / "include/mascon").glob("*.h"))
    names = set(re.findall(r"#define (mascon_\w+) MASCON_NAME", headers))
    masked = {name for name in names if not interface.touches_no_share(library, name)}
    called = map(library.symbol, interface.scenarios_of(library, interface.EVERYTHING))
    assert masked == {name for name in called if "crypto" not in name}


def test_one_command_proves_what_is_linked(mascon, tmp_path):
    names = ["mascon_key_import", REFRESH, "mascon_mac_key_export", "mascon_aead_encrypt_update"]
    outcome = mascon("verify", link(tmp_path, [*names, "mascon_hash"]), "--json", "--out", tmp_path)
    functions = {function["name"]: function for function in outcome.json["functions"]}
    assert (outcome.status, outcome.json["leakage"]) == (0, "pipeline")
    assert {*names, "mascon_refresh_2"} <= functions.keys()
    assert "mascon_hash" not in functions
    assert {function["verdict"] for function in functions.values()} == {"secure"}
    assert "key_refresh: draw 1 fails" in [call["subject"] for call in outcome.json["calls"]]
    for report in ("report.txt", "report.html"):
        text = " ".join((tmp_path / report).read_text().replace("&#39;", "'").split())
        assert all(sentence in text for sentence in (*names, *outcome.json["assumed"]))


@pytest.mark.parametrize(
    "twin",
    [
        joining("key"),
        "uint64_t m; if (random && random->fill && random->fill(0, (uint8_t *)&m, 8)) {"
        f"{joining('key')} return -2; }}",
        f"if (!random) {{ {joining('key')} }}",
        "if (key) (void)mascon_release_2(key->words);",
    ],
    ids=["always", "after a failed generator", "without a generator", "by the primitive"],
)
def test_a_function_that_unmasks_leaks(twin, tmp_path):
    result, function = judged(tmp_path, REFRESH, twin)
    assert result.verdict == function.verdict == "leak"


@pytest.mark.parametrize(
    ("name", "twin", "cause"),
    [
        (ABSORB, f"if (length == 4242) {{ {joining('context->key')} }}", "no proof executes"),
        (ABSORB, 'if (length > 99999) __asm__ volatile("mov r3, r3");', "no proof executes"),
        (ABSORB, 'if (length > 99999) __asm__ volatile(".short 0x461b");', "no proof executes"),
        (ABSORB, 'if (length > 99999) __asm__ volatile("b 1f; 1: mov r3, r3");', "no proof"),
        (REFRESH, f"if (key && key->tag_bits == 77) {{ {joining('key')} }}", "can be taken"),
        (REFRESH, "if (key && key->tag_bits == 77) mascon_release_2(key->words);", "no proof"),
        (REFRESH, "static volatile int debug; if (debug) return -3;", "data steers"),
        (
            REFRESH,
            "if (key && key->tag_bits && random) { uint64_t m; "
            "if (random->fill && random->fill(0, (uint8_t *)&m, 8)) return 0; }",
            "not the model's",
        ),
        (
            REFRESH,
            "if (key && key->tag_bits && random && random->fill) { volatile uint32_t left;"
            "int status = keyed_remask(key->words, 2, random);"
            "left = *(volatile uint32_t *)key; (void)left; return status; }",
            "on the stack",
        ),
        (ABSORB, LOADS_A_SHARE, "while interrupts are"),
    ],
    ids=[
        "a rare length",
        "harmless",
        "as data",
        "behind a jump",
        "a rare key",
        "a rare release",
        "a variable",
        "a failure ignored",
        "a share left behind",
        "a share in compiled code",
    ],
)
def test_what_is_not_proven_is_not_secure(name, twin, cause, tmp_path):
    result, function = judged(tmp_path, name, twin)
    assert result.verdict == function.verdict == "inconclusive"
    assert cause in function.reason
    assert bool(function.uncovered) == ("no proof" in cause)


def test_compiled_code_may_not_load_a_share_even_without_interrupts(tmp_path):
    elf = Elf(link(tmp_path, [ABSORB], {ABSORB: LOADS_A_SHARE}))
    result = verify_firmware(elf, Settings(leakage="transition", interrupts="none"))
    assert result.verdict == "inconclusive"
    assert "loads a share" in result.reason


def test_sharings_that_depend_on_each_other_are_not_secure(tmp_path):
    """No probe in this call sees a secret, but the next call's proof would start from a lie."""
    twin = """if (key && key->tag_bits && shares && random && random->fill) {
        uint64_t word[2];
        for (int i = 0; i < 2; i++) {
            wipe_shares(word, 2);
            mascon_xor_2(word, key->words + 2 * i, 1);
            mascon_export_2(word);
            for (int share = 0; share < 2; share++)
                mascon_copy_share(shares + 16 * share + 8 * i, (uint8_t *)(word + share), 8, 1);
        }
        wipe_shares(word, 2);
        return 0;
    }"""
    assert "independent sharings" in judged(tmp_path, "mascon_key_export", twin)[1].reason


@pytest.mark.parametrize(
    ("config", "leakage"),
    [(LEVELED, "value"), (BuildConfig("rv32i", 2, 1), "glitch")],
    ids=["without transitions", "on a netlist"],
)
def test_a_share_in_a_variable_is_not_secure(config, leakage, tmp_path):
    """The second call adds one share of the key to the other, which the first has left."""
    twin = """if (key && key->tag_bits) {
        static uint64_t kept[2];
        uint64_t word[2], sum[2];
        wipe_shares(word, 2);
        wipe_shares(sum, 2);
        mascon_xor_2(word, key->words, 1);
        mascon_export_2(word);
        mascon_copy_share((uint8_t *)sum, (uint8_t *)word, 8, 1);
        mascon_xor_2(sum, kept, 1);
        mascon_copy_share((uint8_t *)kept, (uint8_t *)(word + 1), 8, 1);
        wipe_shares(sum, 2);
        wipe_shares(word, 2);
    }"""
    elf = Elf(link(tmp_path, [REFRESH], {REFRESH: twin}, config=config))
    assert "in a variable" in verify_firmware(elf, Settings(leakage=leakage)).reason


def test_a_share_in_the_output_of_a_failed_call_is_not_secure(tmp_path):
    twin = """if (key && key->control.identity && output && !random) {
        mascon_copy_share(output, (const uint8_t *)key->words, 1, 1);
        return MASCON_ERROR_ARGUMENT;
    }"""
    assert "no share in" in judged(tmp_path, "mascon_prf_short", twin)[1].reason


@pytest.mark.parametrize("name", ["mascon_debug_dump", "mascon_key_import.constprop.0"])
def test_an_unknown_function_with_the_prefix_is_not_secure(name, tmp_path):
    extra = f'int other(void) __asm__("{name}"); int other(void) {{ return 1; }}'
    result = verify_firmware(Elf(link(tmp_path, [REFRESH, name], extra=extra)), QUICK)
    assert result.verdict == "inconclusive"
    assert name in result.reason


@pytest.mark.parametrize("target", ["cortex-m4", "cortex-m0", "rv32i", "rv32imc"])
@pytest.mark.parametrize("then", ["", "+ 1"], ids=["a jump", "a call"])
def test_code_that_goes_past_the_interface_is_not_secure(target, then, tmp_path):
    extra = f"""#include "primitives.h"
        uint64_t inlined(mascon_key *key) {{ return mascon_release_2(key->words) {then}; }}"""
    elf = link(tmp_path, [REFRESH, "inlined"], extra=extra, config=BuildConfig(target, 2, 1))
    core = "rv32" if get_target(target).is_riscv else None
    assert "inlined: it calls mascon_release_2" in verify_firmware(Elf(elf), Settings(core)).reason


def test_a_family_of_calls_names_what_it_skips(mascon, tmp_path):
    elf = link(tmp_path, [ABSORB, "mascon_mac_key_refresh"])
    for option, skipped in (("--aead", "mascon_mac_key_refresh"), ("--mac", ABSORB)):
        found = mascon("verify", elf, option, "--json").json
        assert found["verdict"] == "secure"
        assert [note for note in found["notes"] if "NOT verified" in note and skipped in note]


@pytest.mark.parametrize(
    "option", [("--profile", "full"), ("--shares", 3), ("--variant", "128a"), ("--rotation", 0)]
)
def test_options_that_contradict_the_file_are_refused(option, mascon, tmp_path):
    outcome = mascon("verify", link(tmp_path, [REFRESH]), *option)
    assert outcome.status == 2
    assert "is built with" in outcome.stderr


def test_a_file_that_does_not_state_its_options_needs_the_right_ones(mascon, tmp_path):
    old, elf = tmp_path / "old.elf", link(tmp_path, ["mascon_key_export"])
    strip = ["--wildcard", "--strip-symbol=mascon_built_with_*"]
    subprocess.run(["arm-none-eabi-objcopy", *strip, elf, old], check=True)
    found = mascon("verify", old, "--profile", "leveled", "--json").json
    assert found["verdict"] == "secure"
    assert any("does not state" in text for text in found["assumed"])
    assert "give the options" in mascon("verify", old, "--rotation", 3).stderr


def test_a_program_without_the_library_is_refused(mascon):
    outcome = mascon("verify", link_program(LEVELED, [], entry="memset", library=False))
    assert outcome.status == 2
    assert "--entry" in outcome.stderr


def exported(folder, target, compiler, flags, names):
    """As a user builds it: a few files, one command."""
    for name, text in export_files(BuildConfig(target, 2, 1)).items():
        (folder / name).write_text(text)
    files = [*folder.glob("*.[cS]"), source_root() / "tools/mascon/build/runtime.c"]
    record, flags = get_target(target), ["-ffreestanding", "-ffunction-sections", *flags.split()]
    subprocess.run([*record.compiler(compiler), *flags, "-c", *files], cwd=folder, check=True)
    linker = [*record.compiler("gcc"), *(flags if compiler == "gcc" else []), *record.link_flags]
    keep = [
        f"-Wl,--gc-sections,-e,{names[0]}",
        *(f"-Wl,-u,{name}" for name in [*names, "memset", "memcpy"]),
    ]
    objects = list(folder.glob("*.o"))
    subprocess.run([*linker, "-nostdlib", *keep, *objects, "-lgcc", "-o", folder / "f"], check=True)
    return Elf(folder / "f")


HARD_FLOAT = "-mfloat-abi=hard -mfpu=fpv4-sp-d16"
QUICK_BUILDS = [
    ("cortex-m4", "gcc", f"-O2 -flto {HARD_FLOAT}"),
    ("cortex-m23", "clang", "-Os"),
    ("cortex-m55", "gcc", "-O1 -mfloat-abi=hard"),
    ("rv32e", "gcc", "-Os"),
]
WHOLE_BUILDS = [
    ("cortex-m4", "gcc", f"-O2 {HARD_FLOAT}"),
    ("cortex-m0", "clang", "-Os"),
    ("cortex-m23", "gcc", "-Os"),
    *(("cortex-m33", "gcc", flags) for flags in ("-O0", "-O1", "-Os -flto")),
    *(("cortex-m33", "clang", flags) for flags in ("-O0", "-O1")),
    ("cortex-m7", "gcc", "-O3 -mfloat-abi=hard -mfpu=fpv5-d16"),
    ("cortex-m55", "gcc", "-O2 -mfloat-abi=hard"),
    ("cortex-m55", "clang", "-O3 -mfloat-abi=softfp"),
    ("rv32imc", "clang", "-O2"),
    ("rv32e", "gcc", "-Os"),
    ("rv32zbb", "gcc", "-O2 -march=rv32imac_zba_zbb_zbs_zbkb"),
]
BUILDS = [*QUICK_BUILDS, *(pytest.param(*build, marks=pytest.mark.slow) for build in WHOLE_BUILDS)]


@pytest.mark.parametrize(("target", "compiler", "flags"), BUILDS)
def test_what_compilers_emit(target, compiler, flags, tmp_path, request):
    names = ["mascon_key_import", "mascon_aead_decrypt_update", "mascon_aead_decrypt_finish"]
    if request.node.get_closest_marker("slow"):
        names = [name for name in functions_of(LEVELED) if "crypto" not in name]
    elf = exported(tmp_path, target, compiler, flags, names)
    result = verify_firmware(elf, Settings("rv32" if get_target(target).is_riscv else None))
    assert (result.verdict, result.reason) == ("secure", "")


@pytest.mark.parametrize(
    ("config", "leakage"),
    [
        (BuildConfig("cortex-m4", 3, 2, variant="80pq", refresh="none"), "pipeline"),
        (BuildConfig("cortex-m4", refresh="round"), "pipeline"),
        (BuildConfig("cortex-m4", backend="c"), "value"),
    ],
    ids=["80pq", "refreshed", "portable"],
)
def test_other_builds_leave_the_context_that_the_next_proof_starts_from(config, leakage):
    elf = Elf(link_program(config, [], entry="mascon_aead_start"))
    result = verify_firmware(elf, Settings(order=1, leakage=leakage))
    assert (result.verdict, result.reason) == ("secure", "")


def test_the_whole_interface_is_proven(tmp_path):
    names = functions_of(LEVELED)
    result = verify_firmware(Elf(link(tmp_path, [*names, "combine_shares_decrypt"])))
    assert (result.verdict, result.reason) == ("secure", "")
    assert any("not verified: combine_shares_decrypt" in note for note in result.notes)
    assert {function.name for function in result.functions if function.is_called} == set(names)


# Without redundancy, a macro gives these definitions their public names.
DEFINED_AS = {"mascon_aead_wipe": "duplex_wipe", "mascon_mac_wipe": "sponge_wipe"}


def twin_of(name):
    found = next(filter(None, (definition(name).search(path.read_text()) for path in sources())))
    parameters = re.findall(r"\w+", found[1])
    if "ks" in parameters:
        return joining("ks", second=1, rotation=22)
    if "k" in parameters:
        share = "mascon_key early; int no = mascon_key_from_bytes(&early, k, &from_randombytes);"
        return share + joining("(no ? NULL : &early)")
    if "key" in parameters:
        return joining("key")
    if "stream" in parameters:
        return joining("(stream ? stream->key : NULL)")
    return joining("(context ? context->key : NULL)" if "aead" in name else "context")


@pytest.mark.slow
@pytest.mark.parametrize("config", [LEVELED, BuildConfig("cortex-m4")], ids=["2-1-2", "2-2-2"])
def test_a_twin_of_each_function_is_caught_in_that_function(config, tmp_path):
    names = [name for name in functions_of(config) if config == LEVELED or name.endswith("_shared")]
    names = [name for name in names if name != "mascon_stream_finish"]  # Its proof has no key.
    twins = {DEFINED_AS.get(name, name): twin_of(name) for name in names}
    elf = Elf(link(tmp_path, names, twins, config=config))
    result = verify_firmware(elf, QUICK)
    verdicts = {function.name: function.verdict for function in result.functions}
    assert {verdicts[name] for name in names} == {"leak"}
    assert {leak.probes[-1].site.function for leak in result.leaks} == set(names)
