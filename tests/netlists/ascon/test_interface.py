"""The bus interface and the mode controller, on the RTL of each kind of datapath."""

from random import Random

import pytest

from mascon import model
from mascon.errors import MasconError
from mascon_verify.coprocessors.catalogue import Coprocessor, CoreDatapath, find_core
from mascon_verify.coprocessors.registers import Command, CoreRegister, CoreStatus
from support.ascon_bench import (
    ERROR,
    OKAY,
    RESET,
    Output,
    load_key,
    message,
    output_of,
    read,
    rtl_bench,
    write,
)

KEY, OTHER_KEY, NONCE, AD, TEXT = map(Random(0).randbytes, (16, 16, 16, 19, 22))
NAMES = ["fast-1", "alu", "serial", "fast-ti-1", "fast-ti-clearing", "serial-ti"]
SETTLE = read(CoreRegister.RESULT)

either_variant = pytest.mark.parametrize("variant", ["aead128", "128"])


def on(*names):
    return pytest.mark.parametrize("core", [*map(find_core, names)], ids=names)


def boot(core, key=KEY):
    return [RESET, *load_key(key, core.shares, Random(1))]


def run_message(core, script, length):
    return output_of(script, rtl_bench(core).run(*script), length)


def assert_encrypts(core, key=KEY):
    output = run_message(core, message("aead128", NONCE, b"", b"abc"), 3)
    assert output == Output(*model.encrypt(key, NONCE, b"", b"abc"), CoreStatus.HAS_KEY)


def flipped(data, *bits):
    return (int.from_bytes(data, "little") ^ sum(1 << bit for bit in bits)).to_bytes(16, "little")


@on(*NAMES)
@either_variant
def test_wrong_tags_are_refused(core, variant):
    _, tag = model.encrypt(KEY, NONCE, b"", b"", variant)
    step = 37 if core.datapath == CoreDatapath.SERIAL else 1
    # The pairs cancel if a comparison folds words with XOR.
    errors = [(bit,) for bit in range(0, 128, step)] + [(0, 32), (5, 69), (31, 127)]
    rtl_bench(core).run(*boot(core))
    for bits in [*errors, ()]:
        script = message(variant, NONCE, b"", b"", flipped(tag, *bits))
        verdict = CoreStatus.REFUSED if bits else CoreStatus.ACCEPTED
        assert run_message(core, script, 0) == Output(b"", bytes(16), CoreStatus.HAS_KEY | verdict)


@on("fast-1", "fast-ti-1")
def test_the_bus_shows_nothing_of_the_expected_tag(core):
    """Cycle by cycle, a tag with three right words looks like one with none."""
    _, tag = model.encrypt(KEY, NONCE, b"", b"")

    def watch(forged, register, delay):
        *script, last_tag_word, _, _ = message("aead128", NONCE, b"", b"", forged)
        polls = [read(register)._replace(idle=delay), *[read(register)] * 30]
        watched = [step for transfer in script for step in (transfer, read(CoreRegister.STATUS))]
        return rtl_bench(core).run(*boot(core), *watched, last_tag_word, *polls)

    for register in (CoreRegister.STATUS, CoreRegister.RESULT):
        for delay in (0, 1):
            all_wrong = watch(flipped(tag, 0, 32, 64, 96), register, delay)
            assert watch(flipped(tag, 100), register, delay) == all_wrong
            assert not any(response.glimpsed for response in all_wrong)


@on("fast-1", "alu", "fast-ti-1", "serial-ti")
def test_no_read_depends_on_the_key(core):
    """Read every address after every write. Only ciphertext and tag may differ between keys."""
    every_address = [read(address) for address in range(0x100)]

    def reads(key):
        script = [*boot(core, key), *message("aead128", NONCE, b"ad", b"text")]
        return [(t, rtl_bench(core).run(t, *every_address)[1:]) for t in script if t.kind]

    differing = []
    for (transfer, ours), (_, theirs) in zip(reads(KEY), reads(OTHER_KEY), strict=True):
        for address, (a, b) in enumerate(zip(ours, theirs, strict=True)):
            assert a.glimpsed == 0
            if address not in (CoreRegister.INFO, CoreRegister.STATUS, CoreRegister.RESULT):
                assert (a.data, a.outcome) == (0, ERROR)
            if a != b:
                differing.append((transfer.address, address))
    assert (
        differing
        == [(CoreRegister.TEXT, CoreRegister.RESULT)]
        + [(CoreRegister.TAG, CoreRegister.RESULT)] * 4
    )


@on("fast-1", "fast-ti-1")
def test_a_key_cannot_be_replaced_in_part(core):
    start = write(CoreRegister.COMMAND, Command.ENCRYPT)
    words = load_key(OTHER_KEY, core.shares, Random(2))
    for count in range(1, len(words)):
        assert rtl_bench(core).run(*boot(core), *words[:count], start)[-1].outcome == ERROR
    rtl_bench(core).run(write(CoreRegister.COMMAND, Command.ABORT), *words)
    assert_encrypts(core, OTHER_KEY)


@on("fast-1", "fast-ti-1")
@pytest.mark.parametrize("ending", [RESET, write(CoreRegister.COMMAND, Command.FORGET)])
def test_a_forgotten_key_is_gone(core, ending):
    start = write(CoreRegister.COMMAND, Command.DECRYPT)
    *_, refusal, status = rtl_bench(core).run(*boot(core), ending, start, read(CoreRegister.STATUS))
    assert (refusal.outcome, status.data) == (ERROR, 0)


@on("fast-1", "fast-ti-1")
@pytest.mark.parametrize("decrypt", [False, True])
def test_writes_out_of_order_are_refused_and_change_nothing(core, decrypt):
    kinds = [{0x10}, {0x14}, {0x18, *range(0x20, 0x30, 4)}, {0x1C, *range(0x30, 0x40, 4)}, {0x40}]
    ciphertext, tag = model.encrypt(KEY, NONCE, AD, TEXT)
    start, *script = message("aead128", NONCE, AD, *((ciphertext, tag) if decrypt else (TEXT,)))
    bench = rtl_bench(core)
    bench.run(*boot(core), start)
    responses = []
    for transfer in script:
        if transfer.kind:
            allowed = next(kind for kind in kinds if transfer.address in kind)
            strays = [write(at, 0xFFFFFFFD) for at in range(0x100) if at not in allowed]
            assert {response.outcome for response in bench.run(*strays)} == {ERROR}
        responses += bench.run(transfer)
    output = output_of(script, responses, len(TEXT))
    if decrypt:
        assert output == Output(TEXT, bytes(16), CoreStatus.HAS_KEY | CoreStatus.ACCEPTED)
    else:
        assert output == Output(ciphertext, tag, CoreStatus.HAS_KEY)


@on(*NAMES)
@either_variant
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_any_pace_of_the_bus_from_any_power_up(core, variant, seed):
    random = Random(f"{core.name} {variant} {seed}")
    ad, text = (random.randbytes(random.randrange(40)) for _ in range(2))
    ciphertext, tag = model.encrypt(KEY, NONCE, ad, text, variant)
    rtl_bench(core).library.bench_power_up(seed)
    for script, expected in (
        (
            boot(core) + message(variant, NONCE, ad, text),
            Output(ciphertext, tag, CoreStatus.HAS_KEY),
        ),
        (
            message(variant, NONCE, ad, ciphertext, tag),
            Output(text, bytes(16), CoreStatus.HAS_KEY | CoreStatus.ACCEPTED),
        ),
    ):
        stalled = [t._replace(idle=random.choice([0, 0, 1, 2, 7, 100])) for t in script]
        assert run_message(core, stalled, len(text)) == expected


@on(*NAMES)
def test_a_busy_core_stalls_writes_but_not_status(core):
    *setup, first_ad = message("aead128", NONCE, b"ad", b"")[:6]
    *_, status, stalled = rtl_bench(core).run(
        *boot(core), *setup, read(CoreRegister.STATUS), first_ad
    )
    assert status.data & CoreStatus.BUSY and status.waits == 0
    assert stalled.outcome == OKAY and stalled.waits > 8


def interruptions(core):
    """Beginnings of a decryption that stop at different depths of each transfer."""
    ciphertext, tag = model.encrypt(KEY, NONCE, AD[:5], TEXT[:9], "128")
    script = message("128", NONCE, AD[:5], ciphertext, tag)
    slow = core.datapath == CoreDatapath.SERIAL
    for cut in range(0, len(script), 5 if slow else 1):
        for patience in (70 * cut,) if slow else (0, 1, 2, 5, 13, 29):
            yield [*script[:cut], script[cut]._replace(patience=patience)]


@on(*NAMES)
def test_a_reset_in_mid_message_leaves_nothing(core):
    bench = rtl_bench(core)
    bench.run(*boot(core))
    for beginning in interruptions(core):
        *_, result, status = bench.run(*beginning, RESET, SETTLE, read(CoreRegister.STATUS))
        assert (result.data, result.glimpsed, status.data) == (0, 0, 0)
        bench.run(*load_key(KEY, core.shares, Random(3)))
        assert_encrypts(core)


@on("fast-1", "alu", "fast-ti-1")
def test_an_abort_at_any_point_keeps_only_the_key(core):
    bench = rtl_bench(core)
    bench.run(*boot(core))
    script = message("128", NONCE, AD, TEXT)
    for cut in range(len(script)):
        abort = write(CoreRegister.COMMAND, Command.ABORT)
        *_, result, status = bench.run(*script[:cut], abort, SETTLE, read(CoreRegister.STATUS))
        assert (result.data, status.data) == (0, CoreStatus.HAS_KEY)
        assert_encrypts(core)


@pytest.mark.parametrize(
    "core",
    [
        Coprocessor("five", rounds=5),
        Coprocessor("two", shares=2),
        Coprocessor("ti", CoreDatapath.ALU, shares=3),
    ],
)
def test_parameters_that_name_no_core_do_not_elaborate(core):
    with pytest.raises(MasconError, match="verilator failed"):
        rtl_bench(core)
