"""Each generated function: its result, the calling convention, leftovers and constant flow."""

from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from mascon import model
from mascon.binary.elf import Elf
from mascon.build import link_program
from mascon.build.sources import ALL_MODES
from mascon.config import BuildConfig
from mascon.emulator import U64, Machine

ALL_ONES = 2**64 - 1
PER_COUNT = ("permute", "refresh", "xor", "xor_public", "select", "release", "import", "export")
MORE_PER_COUNT = ("share", "copy_shares", "differs", "permute_refreshed")
BUILDS = [
    (target, shares, rotation)
    for target in ("armv6", "cortex-m0", "cortex-m4", "rv32i", "rv32zbb", "rv32e")
    for rotation in ((5, 0) if target.startswith("rv32") else (5,))
    for shares in (2, 3, 4)
]
ARM_KEPT = [*(f"r{n}" for n in range(4, 12)), "sp"]
ARM_SCRATCH = ["r0", "r1", "r2", "r3", "r12", "lr"]
RV32_KEPT = [*(f"s{n}" for n in range(12)), "gp", "tp", "sp"]
RV32_SCRATCH = [*(f"a{n}" for n in range(8)), *(f"t{n}" for n in range(7)), "ra"]


@cache
def machine_for(target, shares, rotation):
    names = [f"{name}_{shares}" for name in (*PER_COUNT, *MORE_PER_COUNT)]
    names += ["wipe_shares", "copy_share", "rotate_share", *[f"merge_{shares}"] * (shares > 2)]
    config = BuildConfig(target, shares, rotation=rotation, refresh="round")
    keep = [f"mascon_{name}" for name in names]
    program = link_program(config, [], entry=keep[0], keep=keep, without=ALL_MODES)
    return Machine(Elf(program), target)


@dataclass
class Footprint:
    addresses: list
    scratch: dict
    stack: bytes


class Bench:
    """Calls functions on fresh sharings, and records what each call leaves behind."""

    def __init__(self, build, seed):
        target, self.shares, rotation = build
        self.machine = machine_for(*build)
        self.machine.free_all()
        self.layout = model.Layout(self.shares, rotation)
        self.random = Random(seed)
        is_narrow = self.shares == 3 and target in ("armv6", "cortex-m4")
        self.refresh_words = (2 if is_narrow else 6) * (self.shares - 1)
        riscv = target.startswith("rv32")
        self.kept, self.scratch = (RV32_KEPT, RV32_SCRATCH) if riscv else (ARM_KEPT, ARM_SCRATCH)
        if target == "rv32e":
            self.kept = ["s0", "s1", "gp", "tp", "sp"]
            self.scratch = [*(f"a{n}" for n in range(6)), "t0", "t1", "t2", "ra"]
        self.footprints = []

    def public(self, *words):
        return self.machine.allocate(
            b"".join(self.layout.store(w).to_bytes(8, "little") for w in words)
        )

    def word(self):
        return self.random.getrandbits(64)

    def shared(self, *words):
        return self.machine.allocate(self.layout.pack(words, self.random))

    def noise(self, words):
        return self.machine.allocate(self.random.randbytes(8 * words))

    def joined(self, pointer, count=1):
        return self.layout.unpack(self.machine.read(pointer, 8 * self.shares * count))

    def raw(self, pointer, count):
        image = self.machine.read(pointer, 8 * count)
        return [int.from_bytes(image[at : at + 8], "little") for at in range(0, len(image), 8)]

    def call(self, name, *arguments):
        machine, addresses = self.machine, []
        bottom = machine.stack.stop - 1024
        machine.write(bottom, bytes(1024))
        expected = {name: 0x5A000000 + n for n, name in enumerate(self.kept[:-1])}
        for register, value in (dict.fromkeys(self.scratch, 0) | expected).items():
            machine.set_register(register, value)
        if "lr" in self.scratch:
            machine.set_register("apsr", 0)  # ARMv6 keeps the flags with the mask of interrupts
        hooks = [
            machine.on_instruction(lambda address, _: addresses.append(address)),
            machine.on_access(lambda _, address, __, ___: addresses.append(address)),
        ]
        result = machine.call64(f"mascon_{name.replace('N', str(self.shares))}", *arguments)
        for hook in hooks:
            machine.remove_hook(hook)
        expected["sp"] = machine.stack.stop
        assert {register: machine.register(register) for register in self.kept} == expected
        left = {register: machine.register(register) for register in self.scratch}
        if name == "release_N":
            left = {r: value for r, value in left.items() if value not in divmod(result, 2**32)}
        self.footprints.append(Footprint(addresses, left, machine.read(bottom, 1024)))
        return result


def check_permute(bench):
    for rounds in (1, 2, 6, 8, 12):
        words = [bench.word() for _ in range(5)]
        state = bench.shared(*words, 0)
        for _ in range(2):  # the second call runs on the guard that the first one left
            assert bench.call("permute_N", state, rounds) % 2**32 == state + rounds
            words = list(model.permute(words, rounds))
            assert bench.joined(state, 5) == words


def check_permute_refreshed(bench):
    words, count = [bench.word() for _ in range(5)], bench.refresh_words
    state, twin = bench.shared(*words, 0), bench.shared(*[0] * 6)
    for rounds in (1, 3):
        bench.machine.write(twin, bench.machine.read(state, 48 * bench.shares))
        masks = bench.noise(rounds * count + 1)
        *drawn, beyond = bench.raw(masks, rounds * count + 1)
        receipt = bench.call("permute_refreshed_N", state, rounds, masks, 0)
        assert receipt % 2**32 == state + rounds
        words = list(model.permute(words, rounds))
        assert bench.joined(state, 5) == words
        assert set(bench.raw(masks, rounds * count + 1)) & {*drawn, beyond} == {beyond}
        bench.call("permute_N", twin, rounds)
        assert not set(bench.raw(state, 5 * bench.shares)) & set(bench.raw(twin, 5 * bench.shares))


def check_permutation_in_parts(bench):
    words = [bench.word() for _ in range(5)]
    state = bench.shared(*words, 0)
    for rounds, later in ((3, 5), (1, 4), (4, 0)):
        masks = bench.noise(rounds * bench.refresh_words)
        assert (
            bench.call("permute_refreshed_N", state, rounds, masks, later) % 2**32 == state + rounds
        )
    assert bench.joined(state, 5) == list(model.permute(words, 8))


def check_copy_shares(bench):
    count, size = bench.shares, 8 * bench.shares
    source, target = bench.noise(3 * count), bench.noise(3 * count)
    expected = bench.raw(target, 3 * count)
    expected[1 : 2 * count : count] = bench.raw(source, 2 * count)[1::count]
    receipt = bench.call("copy_shares_N", target + 8, source + 8, 2)
    assert bench.raw(target, 3 * count) == expected
    assert receipt % 2**32 == (target + source + 16 + 4 * size) % 2**32


def check_refresh(bench):
    words = [bench.word() for _ in range(3)]
    pointer = bench.shared(*words)
    before = bench.raw(pointer, 3 * bench.shares)
    bench.call("refresh_N", pointer, bench.noise(2 * (bench.shares - 1)), 2)
    assert bench.joined(pointer, 3) == words
    changed = [a != b for a, b in zip(before, bench.raw(pointer, 3 * bench.shares), strict=True)]
    assert changed == [True] * 2 * bench.shares + [False] * bench.shares


def check_xor(bench):
    a, b, c, d, e = (bench.word() for _ in range(5))
    pointer, addends = bench.shared(a, b, c), bench.shared(d, e)
    receipt = bench.call("xor_N", pointer, addends, 2)
    assert receipt % 2**32 == (pointer + addends + 4 * 8 * bench.shares) % 2**32
    assert bench.joined(pointer, 3) == [a ^ d, b ^ e, c]


def check_public_operands(bench):
    word, public = bench.word(), 0x0123456789ABCDEF
    pointer, out = bench.shared(word), bench.noise(bench.shares)
    bench.call("select_N", out, pointer, U64(bench.layout.store(public)))
    assert bench.joined(out) == [word & public]
    bench.call("xor_public_N", pointer, U64(bench.layout.store(public)))
    assert bench.call("release_N", pointer) == bench.layout.store(word ^ public)


def check_layout(bench):
    pointer = bench.noise(bench.shares)
    natural = bench.raw(pointer, bench.shares)
    bench.call("import_N", pointer)
    stored = [bench.layout.store(share, index) for index, share in enumerate(natural)]
    assert bench.raw(pointer, bench.shares) == stored
    bench.call("export_N", pointer)
    assert bench.raw(pointer, bench.shares) == natural


def check_share(bench):
    values, pointer = [0x0123456789ABCDEF * n for n in range(5)], bench.noise(6 * bench.shares)
    # With two shares the masks may lie in the upper half of the words.
    masks = pointer + 48 if bench.shares == 2 else bench.noise(6 * bench.shares)
    first_mask = bench.raw(masks, 1)
    bench.call("share_N", pointer, bench.public(*values), masks, 5)
    assert bench.joined(pointer, 5) == values
    assert bench.raw(pointer + 8, 1) == first_mask


def check_differs(bench):
    """Each bit that counts makes a difference, and no other does."""
    counts = ALL_ONES << 64 >> 40 | ALL_ONES
    for flip in (0, *(1 << bit for bit in range(0, 128, 3)), 1 << 70 | 1 << 6, 3 << 126):
        tag, out = bench.random.getrandbits(128), bench.noise(bench.shares)
        given = bench.public(*divmod(0x1234 << 70, 2**64)[::-1], *divmod(counts, 2**64)[::-1])
        words = bench.shared(*divmod(0x1234 << 70 ^ flip ^ tag & ~counts, 2**64)[::-1])
        bench.call("differs_N", out, words, given, bench.noise(12))
        assert bench.joined(out) == [bool(flip & counts)]


def check_merge(bench):
    if bench.shares > 2:
        pointer = bench.shared(word := bench.word())
        bench.call("merge_N", pointer)
        assert bench.joined(pointer) == [word]
        assert bench.raw(pointer, bench.shares)[-1] == 0


def check_single_shares(bench):
    machine = bench.machine
    for count in range(1, 8):
        pointer = bench.noise(9)
        first, *_, last = bench.raw(pointer, count + 2)
        bench.call("wipe_shares", pointer + 8, count)
        assert bench.raw(pointer, count + 2) == [first, *[0] * count, last]
    data = bench.random.randbytes(5)
    source, target = machine.allocate(data, misalign=1), machine.allocate(bytes(12))
    bench.call("copy_share", target + 1, source, 5, 1)
    bench.call("copy_share", target + 10, source, 5, 2**32 - 1)
    assert machine.read(target, 12) == b"\0" + data + data[::-1] + b"\0"
    for bits in (1, 10, 31):
        (share,) = bench.raw(pointer := bench.noise(1), 1)
        bench.call("rotate_share", pointer, bits)
        assert bench.raw(pointer, 1) == [(share >> bits | share << 64 - bits) & ALL_ONES]


CHECKS = [value for name, value in globals().items() if name.startswith("check_")]


def footprints(build, seed):
    bench = Bench(build, seed)
    for check in CHECKS:
        check(bench)
    return bench.footprints


def quick_or_slow(build):
    """Each back end with 2 shares, and one of each emitter with more."""
    target, shares, rotation = build
    is_quick = shares == 2 or (target in ("cortex-m0", "cortex-m4", "rv32i") and rotation)
    return pytest.param(build, marks=() if is_quick else pytest.mark.slow, id=str(build))


@pytest.mark.parametrize("build", [quick_or_slow(build) for build in BUILDS])
def test_results_are_right_and_nothing_else_depends_on_the_shares(build):
    """The instructions run, addresses used, scratch registers and stack match for all secrets."""
    assert footprints(build, seed=1) == footprints(build, seed=2)


@pytest.mark.parametrize(
    "build",
    [pytest.param(("cortex-m4", 3, 7), marks=pytest.mark.slow), ("cortex-m0", 2, 0)],
    ids=str,
)
def test_other_rotations_are_generated_on_demand(build):
    assert footprints(build, seed=1) == footprints(build, seed=2)


@pytest.mark.parametrize(
    "body",
    [
        "ldr r3, [r0]",
        "ldr r3, [r0]; str r3, [sp, #-8]; movs r3, #0",
        "ldrb r3, [r0]; 1: subs r3, #1; bpl 1b",
    ],
    ids=["register", "stack", "timing"],
)
def test_a_careless_function_leaves_a_footprint(body, tmp_path):
    source = tmp_path / "careless.S"
    source.write_text(
        ".syntax unified; .thumb; .global mascon_careless; .type mascon_careless, %function\n"
        f"mascon_careless: {body}; bx lr\n"
    )
    elf = link_program(BuildConfig("cortex-m4"), [source], entry="mascon_careless", library=False)
    left = []
    for seed in (1, 2):
        bench = Bench(BUILDS[6], seed)
        bench.machine = Machine(Elf(elf), "cortex-m4")
        bench.call("careless", bench.shared(0))
        left.append(bench.footprints)
    assert left[0] != left[1]
