"""Tasks that share a key or a generator: every outcome is right, or an error."""

import shutil
from functools import cache
from itertools import count, islice, product
from pathlib import Path
from random import Random

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.config import BuildConfig
from mascon.harness import Status
from mascon.paths import source_root
from support.library_session import join
from support.library_tasks import LIMIT, SHARED, System

TARGETS = ("cortex-m0", "cortex-m4", "rv32imc")
KEY, NONCE_KEY, MAC_KEY, SEED, GENERATOR = (SHARED + 0x100 * index for index in range(5))
OLD, NEW, NONCE_MASK, NONCE, TEXT = (Random(seed).randbytes(16) for seed in range(5))
MASKED_NONCE = join([NONCE, NONCE_MASK])
SEALED = b"".join(model.encrypt(OLD, MASKED_NONCE, b"", TEXT))
FUNCTIONS = [
    *("aead_encrypt", "aead_decrypt", "aead_verify", "aead_start", "aead_encrypt_finish"),
    *("key_mask_nonces", "key_unwrap", "key_derive", "mac", "mac_verify", "prf_short"),
    *(
        f"{kind}_{name}"
        for kind in ("key", "mac_key")
        for name in ("import", "from_bytes", "refresh", "export", "make_read_only", "wipe")
    ),
    *(f"generator_{name}" for name in ("start", "reseed", "fill", "wipe")),
]


# A job gives its status and its output.
def encrypt(task, masks=None):
    out, nonce, masks = task.put(32), task.put(NONCE), masks or task.own_masks()
    status = task.call("aead_encrypt", out, out + 16, task.put(TEXT), 16, 0, 0, nonce, KEY, masks)
    return status, task.machine.read(out, 32)


def _opening(task):
    sealed = task.put(SEALED)
    return sealed + 16, sealed, 16, 0, 0, task.put(NONCE), KEY, task.own_masks()


def decrypt(task):
    out = task.put(16)
    return task.call("aead_decrypt", out, *_opening(task)), task.machine.read(out, 16)


def verify(task):
    return task.call("aead_verify", *_opening(task)), b""


def _stored(task, key, kind="key"):
    out = task.put(32)
    status = task.call(f"{kind}_export", out, key, task.own_masks())
    return status, join([task.machine.read(out + at, 16) for at in (0, 16)])


def unwrap(task):
    key, (tag, wrapped, _, *rest) = task.put(128), _opening(task)
    status = task.call("key_unwrap", key, tag, wrapped, *rest)
    return status, _stored(task, key)[1]


def incremental(task):
    context, tag = task.put(256), task.put(16)
    status = task.call("aead_start", context, task.put(NONCE), KEY, task.own_masks())
    return status or task.call("aead_encrypt_finish", context, tag), task.machine.read(tag, 16)


def mac(task):
    tag = task.put(16)
    status = task.call("mac", tag, task.put(TEXT), 16, MAC_KEY, task.own_masks())
    return status, task.machine.read(tag, 16)


def mac_verify(task):
    tag = task.put(model.mac(OLD, TEXT))
    return task.call("mac_verify", tag, task.put(TEXT), 16, MAC_KEY, task.own_masks()), b""


def prf_short(task):
    out = task.put(16)
    status = task.call("prf_short", out, 16, task.put(TEXT), 16, MAC_KEY, task.own_masks())
    return status, task.machine.read(out, 16)


def derive(task):
    key = task.put(128)
    status = task.call("key_derive", key, task.put(TEXT), 16, MAC_KEY, task.own_masks())
    return status, _stored(task, key)[1]


def lifetime(kind, key):
    """The jobs that only use a key of this kind, and those that end or change it."""

    def export(task):
        return _stored(task, key, kind)

    def refresh(task):
        return task.call(f"{kind}_refresh", key, task.own_masks()), b""

    def make_read_only(task):
        return task.call(f"{kind}_make_read_only", key), b""

    def replace(task):
        shares = task.put(join([NEW, TEXT]) + TEXT)
        return task.call(f"{kind}_import", key, shares, task.own_masks()), b""

    def from_bytes(task):
        return task.call(f"{kind}_from_bytes", key, task.put(NEW), task.own_masks()), b""

    def wipe(task):
        task.call(f"{kind}_wipe", key)
        return Status.OK, b""

    return [export, refresh], [make_read_only, replace, from_bytes, wipe]


def generator_masks(task):
    return task.random("mascon_generator_fill", GENERATOR)


def encrypt_with_the_generator(task):
    return encrypt(task, generator_masks(task))


def fill(task, length=48):
    out = task.put(b"\xa5" * length)
    return task.call("generator_fill", GENERATOR, out, length), task.machine.read(out, length)


def fill_past_a_batch(task):
    return fill(task, 236)


def reseed(task):
    return task.call("generator_reseed", GENERATOR), b""


def start(task):
    return task.call("generator_start", GENERATOR, task.random("xorshift_fill", SEED), 8), b""


def stop(task):
    task.call("generator_wipe", GENERATOR)
    return Status.OK, b""


def set_up(task):
    task.machine.write(SEED, b"seed")
    for kind, key, value in (
        ("key", KEY, OLD),
        ("key", NONCE_KEY, NONCE_MASK),
        ("mac_key", MAC_KEY, OLD),
    ):
        assert task.call(f"{kind}_from_bytes", key, task.put(value), task.own_masks()) == Status.OK
    assert task.call("key_mask_nonces", KEY, NONCE_KEY) == start(task)[0] == Status.OK


def outputs_under(key, nonce):
    sealed, tag = (b"".join(model.encrypt(key, nonce, b"", text)) for text in (TEXT, b""))
    return {
        **dict.fromkeys(("encrypt", "encrypt_with_the_generator"), sealed),
        **dict.fromkeys(("decrypt", "unwrap"), TEXT),
        "incremental": tag,
        "export": key,
        "mac": model.mac(key, TEXT),
        "prf_short": model.mac(key, TEXT, "prfshort"),
        "derive": model.mac(key, TEXT, "prf"),
    }


UNDER_OLD, UNDER_NEW = outputs_under(OLD, MASKED_NONCE), outputs_under(NEW, NONCE)
KEY_USES, KEY_CHANGES = lifetime("key", KEY)
MAC_USES, MAC_CHANGES = lifetime("mac_key", MAC_KEY)
AEAD_JOBS = [encrypt, decrypt, verify, unwrap, incremental, *KEY_USES]
MAC_JOBS = [mac, mac_verify, prf_short, derive, *MAC_USES]
DRAWS = [fill, fill_past_a_batch]
GENERATOR_JOBS = [*DRAWS, reseed, encrypt_with_the_generator]


def fault_of_key(system, jobs, results):
    """Unless a job changes the key, none may fail. Two more messages try both of its copies."""
    message = mac if jobs[0] in MAC_JOBS + MAC_CHANGES else encrypt
    is_changed = any(job in KEY_CHANGES + MAC_CHANGES for job in jobs)
    before = system.save()
    later = [(message, system.alone(message)) for _ in range(2)]
    for job, (status, output) in [*zip(jobs, results, strict=True), *later]:
        right = [UNDER_OLD.get(job.__name__, b"")]
        if is_changed:
            right.append(UNDER_NEW.get(job.__name__))
        if status != Status.OK and not is_changed:
            return f"{job.__name__} fails"
        if status == Status.OK and output not in right:
            return f"{job.__name__} is wrong"
    return "the key is no longer refreshed" if system.save() == before and not is_changed else None


def fault_of_generator(system, jobs, results):
    """No word is zero or given twice, and a generator that nobody stops or starts goes on."""
    later = system.alone(fill_past_a_batch)
    words = []
    for job, (status, output) in [*zip(jobs, results, strict=True), (fill, later)]:
        if status == Status.OK and job in DRAWS:
            words += [output[at : at + 4] for at in range(0, len(output), 4)]
        elif status == Status.OK and output != UNDER_OLD.get(job.__name__, b""):
            return f"{job.__name__} is wrong"
        elif status != Status.OK and any(output):
            return f"{job.__name__} fails, and gives output"
    if len({*words, bytes(4)}) <= len(words):
        return "masks are zero or repeated"
    return "it has stopped" if later[0] != Status.OK and not {start, stop} & {*jobs} else None


def system_of(target, sources=()):
    sources = [Path(__file__).with_name("xorshift.c"), *sources]
    keep = [f"mascon_{name}" for name in FUNCTIONS]
    program = link_program(BuildConfig(target, 2, 1), sources, entry="xorshift_fill", keep=keep)
    system = System(Elf(program), tasks=4)
    system.alone(set_up)
    return system


shipped = cache(system_of)


def faults_of_pairs(system, pairs, fault_of):
    found, points = set(), 0
    for pair in pairs:
        judged = set()
        for results in system.preemptions(*pair):
            points += 1
            if (outcome := (results, system.save())) in judged:
                continue
            judged.add(outcome)
            if fault := fault_of(system, pair, results):
                found.add(f"{pair[1].__name__} inside {pair[0].__name__}: {fault}")
    assert points > 10
    return sorted(found)


def faults_of_interleavings(system, jobs, fault_of, seeds):
    """Most turns are of a few accesses, which is where claims race."""
    found, memory = set(), system.save()
    for seed in seeds:
        random = Random(seed)

        def turns(waiting, random=random):
            return random.choice(waiting), random.choice((1, 1, 2, 3, 5, 9, 40, 200))

        chosen = random.choices(jobs, k=random.choice((3, 4)))
        if fault := fault_of(system, chosen, system.interleave(chosen, turns)):
            found.add(f"seed {seed}: {fault}")
        system.restore(memory)
    return sorted(found)


def fault_in_lockstep(system, tasks):
    """As on several cores that start a draw in the same cycle."""
    jobs, order, memory = [fill] * tasks, count(), system.save()
    results = system.interleave(jobs, lambda waiting: (waiting[next(order) % len(waiting)], 1))
    fault = fault_of_generator(system, jobs, results)
    system.restore(memory)
    return fault


def with_each(job, others):
    return [*((job, other) for other in others), *((other, job) for other in others)]


@pytest.mark.parametrize("target", TARGETS)
def test_a_message_is_right_wherever_another_call_on_its_key_pre_empts_it(target):
    pairs = [(encrypt, encrypt), (mac, MAC_USES[1]), *with_each(encrypt, KEY_CHANGES[1::2])]
    assert faults_of_pairs(shipped(target), pairs, fault_of_key) == []


@pytest.mark.parametrize("target", TARGETS)
def test_a_draw_is_fresh_or_fails_wherever_another_pre_empts_it(target):
    pairs = [(fill, fill), (fill, stop), (fill, reseed)]
    assert faults_of_pairs(shipped(target), pairs, fault_of_generator) == []


def test_a_refresh_that_ends_inside_a_replacement_leaves_no_wrong_key():
    """As when the task that makes the new key waits for the generator's lock."""
    system, jobs = shipped("cortex-m4"), (KEY_USES[1], KEY_CHANGES[1])
    memory, found = system.save(), []
    system.alone(jobs[0])
    inside_refresh = len(system.tasks[0].accesses) // 3
    system.alone(jobs[1])
    for point in range(1, len(system.tasks[0].accesses)):
        system.restore(memory)
        turns = iter([(0, inside_refresh), (1, point), (0, LIMIT), (1, LIMIT)])
        results = system.interleave(jobs, lambda _, turns=turns: next(turns))
        if fault := fault_of_key(system, jobs, results):
            found.append((point, fault))
    system.restore(memory)
    assert found == []


@pytest.mark.slow
def test_a_wipe_early_in_the_start_of_a_generator():
    """The rest of a start repeats these steps, for 20,000 more points."""
    system = system_of("cortex-m4")
    for results in islice(system.preemptions(start, stop), 250):
        assert fault_of_generator(system, (start, stop), results) is None


def test_three_or_four_tasks_in_any_order():
    system = shipped("cortex-m4")
    assert faults_of_interleavings(system, KEY_USES, fault_of_key, range(100)) == []
    assert faults_of_interleavings(system, [fill], fault_of_generator, range(100)) == []
    assert [fault_in_lockstep(system, tasks) for tasks in (2, 3, 4)] == [None] * 3


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "jobs", [AEAD_JOBS + KEY_CHANGES, MAC_JOBS + MAC_CHANGES], ids=["aead", "mac"]
)
def test_each_call_pre_empted_by_each_other_on_its_key(jobs, target):
    assert faults_of_pairs(shipped(target), product(jobs, jobs), fault_of_key) == []


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_each_call_pre_empted_by_each_other_on_its_generator(target):
    pairs = [*product(GENERATOR_JOBS, repeat=2), *with_each(stop, [fill])]
    pairs += [(stop, reseed), (stop, encrypt_with_the_generator)]
    # Elsewhere ChaCha works in the shared memory, and a start makes 100,000 accesses.
    if target == "cortex-m4":
        pairs += [*with_each(start, [fill]), (start, reseed), (stop, start)]
    assert faults_of_pairs(shipped(target), pairs, fault_of_generator) == []


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_many_orders_of_three_or_four_tasks(target):
    system, seeds = shipped(target), range(100, 600)
    assert faults_of_interleavings(system, AEAD_JOBS, fault_of_key, seeds) == []
    assert faults_of_interleavings(system, [*DRAWS, reseed], fault_of_generator, seeds) == []


def twin_of(folder, file, defence, without):
    twin = Path(shutil.copytree(source_root() / "leveled", folder / "twin")) / file
    text = twin.read_text()
    assert defence in text
    twin.write_text(text.replace(defence, without))
    return system_of("cortex-m4", [twin.with_name("generator.c" if file == "claim.h" else file)])


@pytest.mark.parametrize(
    ("file", "defence", "without", "pair", "fault"),
    [
        (
            "key_copies.c",
            "!claim_release(&control->claim, masks)",
            "0",
            (encrypt, KEY_CHANGES[1]),
            "is wrong",
        ),
        (
            "key_copies.c",
            "control->identity == identity",
            "1",
            (encrypt, KEY_CHANGES[3]),
            "is wrong",
        ),
        (
            "generator.c",
            "!claim_try_inline(&generator->claim, buffer)",
            "claim_try_inline(&generator->claim, buffer) < 0",
            (fill, fill),
            "it has stopped",
        ),
    ],
    ids=["a lost claim", "a wiped key", "no claim on the generator"],
)
def test_a_twin_without_one_defence_fails_in_a_pair(file, defence, without, pair, fault, tmp_path):
    fault_of = fault_of_generator if fill in pair else fault_of_key
    assert fault in " ".join(
        faults_of_pairs(twin_of(tmp_path, file, defence, without), [pair], fault_of)
    )


def test_a_twin_that_uses_a_torn_copy_fails_among_several_tasks(tmp_path):
    twin = twin_of(tmp_path, "key_copies.c", "control->version != version", "0")
    assert any(faults_of_interleavings(twin, KEY_USES, fault_of_key, [seed]) for seed in range(99))


def test_a_twin_that_does_not_check_its_claim_fails_in_lockstep(tmp_path):
    check = "*owner != name"
    assert fault_in_lockstep(twin_of(tmp_path, "claim.h", check, "0"), 2)
