"""Every core against the LWC vectors, under Verilator, as RTL and as gates."""

import re
from functools import cache
from random import Random

import pytest

from mascon import model
from mascon_verify.coprocessors.catalogue import COPROCESSORS, CoreDatapath, find_core
from mascon_verify.coprocessors.registers import CoreStatus
from mascon_verify.coprocessors.scenario import core_netlist
from support.ascon_bench import (
    RESET,
    Output,
    load_key,
    message,
    netlist_bench,
    output_of,
    rtl_bench,
    wide_netlist_bench,
)

FILES = {
    "aead128": "lwc-sp800-232/LWC_AEAD_KAT_128_128.txt",
    "128": "lwc-v1.2/ascon128v12_LWC_AEAD_KAT_128_128.txt",
}
# The files pair every length of text with every length of associated data, from 0 to 32.
VECTORS_PER_FILE = 33 * 33
BENCHES = {
    "rtl": rtl_bench,
    "netlist": lambda core: netlist_bench(core_netlist(core)),
    "wide-netlist": lambda core: wide_netlist_bench(core_netlist(core)),
}
QUICK = [
    *((name, "rtl") for name in ("serial", "alu", "fast-1", "fast-3", "fast-4")),
    *((name, "rtl") for name in ("serial-ti", "fast-ti-1", "fast-ti-clearing")),
    ("serial-ti", "wide-netlist"),
    ("fast-1", "netlist"),
]


@cache
def read_vectors(path):
    fields = re.findall(r"^(?:Key|Nonce|PT|AD|CT) = *(\w*)", path.read_text(), re.MULTILINE)
    vectors = list(zip(*[map(bytes.fromhex, fields)] * 5, strict=True))
    assert len(vectors) == VECTORS_PER_FILE
    return vectors


def assert_passes(core, form, variant, vectors):
    """Each vector is encrypted and then decrypted, under new shares of its key."""
    random = Random(core.name)
    scripts, expected = [], []
    for key, nonce, text, ad, sealed in vectors:
        ciphertext, tag = sealed[:-16], sealed[-16:]
        for inputs, output in (
            ((text,), Output(ciphertext, tag, CoreStatus.HAS_KEY)),
            ((ciphertext, tag), Output(text, bytes(16), CoreStatus.HAS_KEY | CoreStatus.ACCEPTED)),
        ):
            boot = [RESET, *load_key(key, core.shares, random)]
            scripts.append(boot + message(variant, nonce, ad, *inputs))
            expected.append(output)
    responses = BENCHES[form](core).run_all(scripts)
    for script, answers, output in zip(scripts, responses, expected, strict=True):
        assert output_of(script, answers, len(output.text)) == output


def sample_size(core):
    return 4 if core.datapath == CoreDatapath.SERIAL else 40


@pytest.mark.parametrize(("name", "form"), QUICK)
@pytest.mark.parametrize("variant", FILES)
def test_random_messages_match_the_model(name, form, variant):
    core, random = find_core(name), Random(f"{name} {variant}")
    vectors = []
    for _ in range(sample_size(core)):
        key, nonce, text, ad = map(random.randbytes, (16, 16, *random.sample(range(40), 2)))
        sealed = b"".join(model.encrypt(key, nonce, ad, text, variant))
        vectors.append((key, nonce, text, ad, sealed))
    assert_passes(core, form, variant, vectors)


@pytest.mark.parametrize(("name", "form"), QUICK)
@pytest.mark.parametrize("variant", FILES)
def test_a_sample_of_the_vectors(test_data, name, form, variant):
    core, vectors = find_core(name), read_vectors(test_data / "vectors" / FILES[variant])
    sample = [vectors[0], *Random(name).sample(vectors, sample_size(core) - 2), vectors[-1]]
    assert_passes(core, form, variant, sample)


@pytest.mark.slow
@pytest.mark.parametrize("variant", FILES)
@pytest.mark.parametrize("form", ["rtl", "wide-netlist"])
@pytest.mark.parametrize("core", COPROCESSORS, ids=lambda core: core.name)
def test_every_vector(test_data, core, form, variant):
    assert_passes(core, form, variant, read_vectors(test_data / "vectors" / FILES[variant]))
