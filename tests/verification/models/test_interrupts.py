"""Each way in which an interrupt brings two shares together has code that shows it, and a twin."""

import subprocess

import pytest

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.paths import source_root
from mascon_verify import Labels, Release, Settings, Sharing, as_json, as_text, load, verify_program
from mascon_verify.result import Cover
from support.gadgets import verify_gadget

# The two shares lie 8 bytes apart, with public words between and after them.
IN_MEMORY = Labels([Sharing(["data+0:4", "data+8:4"])], entry="f", publics=["data+4:4"])
DATA = ".data; .balign 4; data: .space 16; .size data, 16; .text"


class Arm:
    """r7 points to the data. Only the buses and the registers matter under `transition`."""

    target, core = "cortex-m4", "cortex-m4"
    start = ".syntax unified; .thumb; .type f, %function; f: ldr r7, =data; mov r6, lr"
    end = "bx r6"
    flush = "ldr r7, =data; str r7, [r7, #12]"
    mask, unmask = "mrs r11, primask; cpsid i", "msr primask, r11"

    @classmethod
    def load(cls, register, share):
        return f"ldr {register}, [r7, #{8 * share}]; {cls.flush}"

    @staticmethod
    def clear(register):
        return f"mov {register}, #0"


class Armv6(Arm):
    target, core = "armv6", "arm1176"
    start = Arm.start.replace(".thumb", ".arm")
    mask, unmask = "mrs r11, cpsr; cpsid i", "msr cpsr_c, r11"


class Rv32:
    target, core = "rv32i", "rv32"
    start = ".option arch, +zicsr; .global f; f: la s11, data"
    end = "ret"
    flush = "lw zero, 4(s11); sw zero, 12(s11)"
    mask, unmask = "csrrci s10, mstatus, 8; andi s10, s10, 8", "csrs mstatus, s10"

    @classmethod
    def load(cls, register, share):
        return f"lw {register}, {8 * share}(s11); {cls.flush}"

    @staticmethod
    def clear(register):
        return f"li {register}, 0"


def verify(folder, isa, *lines, labels=IN_MEMORY, **settings):
    path = folder / "twin.S"
    path.write_text("\n".join([DATA, isa.start, *lines, isa.end, ""]))
    settings = {"core": isa.core, "leakage": "transition", **settings}
    return verify_program(load(path, BuildConfig(isa.target)), labels, Settings(**settings))


def wires(result):
    assert all(leak.witness and leak.remedy for leak in result.leaks)
    return [leak.probes[-1].location for leak in result.leaks]


def one_after_the_other(isa, register):
    return [isa.load(register, 0), isa.clear(register), isa.load(register, 1), isa.clear(register)]


@pytest.mark.parametrize(
    ("isa", "first", "neighbour", "other"),
    [
        (Arm, "r1", "r2", "r3"),
        (Arm, "r3", "r12", "r4"),
        (Arm, "r8", "r9", "r10"),
        (Armv6, "r3", "r4", "r5"),
        (Rv32, "a0", "a1", "a2"),
        (Rv32, "t2", "a0", "a1"),
        (Rv32, "t2", "t3", "t4"),
        (Rv32, "s1", "s2", "s3"),
        (Rv32, "a2", "a6", "a7"),
    ],
)
def test_neighbours_in_a_frame_meet_even_if_interrupts_are_masked(
    isa, first, neighbour, other, tmp_path
):
    def run(second, **settings):
        lines = isa.load(first, 0), isa.load(second, 1), isa.clear(first), isa.clear(second)
        return verify(tmp_path, isa, isa.mask, *lines, isa.unmask, **settings)

    assert wires(run(neighbour)) == [f"interrupt: {first} saved next to {neighbour}"]
    assert (run(other).verdict, run(other).interrupts) == ("secure", Cover.ANY)
    without = run(neighbour, interrupts="none")
    assert (without.verdict, as_json(without)["interrupts"]) == ("secure", False)


def test_a_cortex_m0_saves_high_registers_through_low_ones(tmp_path):
    class M0(Arm):
        target = "cortex-m0"

    lines = [Arm.load("r1", 0), "mov r9, r1; movs r1, #0", Arm.load("r4", 1)]
    result = verify(tmp_path, M0, *lines, core="cortex-m0")
    assert wires(result) == ["interrupt: r4 saved next to r9"]
    assert verify(tmp_path, M0, *lines, core="cortex-m4").verdict == "secure"


@pytest.mark.parametrize(
    ("isa", "end", "middle", "other", "wire"),
    [
        (Arm, "r0", "r2", "r4", "first word saved"),
        (Arm, "lr", "r2", "r4", "last word restored"),
        (Rv32, "t6", "t4", "a4", "last word restored"),
        (Rv32, "t0", "t2", "a4", "last word restored"),
    ],
)
def test_the_ends_of_a_frame_meet_the_buses(isa, end, middle, other, wire, tmp_path):
    def run(register):
        return verify(tmp_path, isa, isa.load(register, 0), isa.load(other, 1))

    assert wires(run(end)) == [f"interrupt: {wire}"]
    assert run(middle).verdict == "secure"


def test_the_first_word_of_an_exception_meets_the_instruction_before_it(tmp_path):
    def run(register, leakage):
        clear = "eor r8, r8, r8; eor r8, r8, r8"
        lines = Arm.load("r4", 1), clear, Arm.load(register, 0), clear, "eor r9, r8, r4"
        return verify(tmp_path, Arm, *lines, leakage=leakage)

    assert wires(run("r0", "pipeline")) == ["interrupt: first word saved"]
    assert run("r0", "transition").verdict == run("r2", "pipeline").verdict == "secure"


@pytest.mark.parametrize(("isa", "register"), [(Arm, "r2"), (Armv6, "r2"), (Rv32, "a2")])
def test_a_frame_overwrites_an_earlier_one_unless_interrupts_are_masked(isa, register, tmp_path):
    lines = one_after_the_other(isa, register)
    assert wires(verify(tmp_path, isa, *lines)) == ["interrupt: frame over an earlier one"]
    separate = verify(tmp_path, isa, *lines, interrupts="separate")
    assert (separate.verdict, as_json(separate)["interrupt_cover"]) == ("secure", "separate")
    assert "do not overwrite" in " ".join(as_text(separate).splitlines()[:5])
    masked = verify(tmp_path, isa, isa.mask, *lines, isa.unmask)
    assert (masked.verdict, as_json(masked)["interrupts"]) == ("secure", True)
    window = f"{isa.unmask}; {isa.mask}"
    for at, verdict in ((1, "leak"), (2, "secure")):
        code = *lines[:at], window, *lines[at:3], isa.unmask
        assert verify(tmp_path, isa, isa.mask, *code).verdict == verdict


@pytest.mark.parametrize(
    ("isa", "register", "code"),
    [
        (Arm, "r2", "cpsid f"),
        (Arm, "r2", "cpsid i; cpsie i"),
        (Arm, "r2", "mov r3, #16; msr basepri, r3"),
        (Arm, "r2", "cpsid i; msr primask, r3"),
        (Rv32, "a2", "csrci mstatus, 16"),
        (Rv32, "a2", "csrci mie, 8"),
        (Rv32, "a2", "csrc mstatus, a5"),
        (Rv32, "a2", "csrci mstatus, 8; csrwi mstatus, 8"),
    ],
)
def test_only_a_mask_that_is_certain_counts(isa, register, code, tmp_path):
    assert verify(tmp_path, isa, code, *one_after_the_other(isa, register)).verdict == "leak"


def test_a_change_of_mode_is_not_followed(tmp_path):
    result = verify(tmp_path, Armv6, "mov r3, #0xd3; msr cpsr_c, r3", Arm.load("r2", 0))
    assert (result.verdict, "mode of the core" in result.reason) == ("inconclusive", True)


def test_under_two_stack_pointers_any_registers_overwrite_each_other(tmp_path):
    def run(between):
        return verify(tmp_path, Arm, Arm.load("r2", 0), "mov r2, #0", between, Arm.load("r4", 1))

    assert wires(run("sub sp, #8")) == ["interrupt: frame over an earlier one"]
    assert run("nop").verdict == "secure"


def test_one_frame_may_follow_another_at_once(tmp_path):
    def run(**settings):
        lines = Arm.load("r2", 0), Arm.load("r4", 1), "mov r0, r2; eor r8, r8, r8; mov lr, r4"
        return verify(tmp_path, Arm, *lines, **settings)

    assert wires(run()) == ["interrupt: first word saved"]
    assert run(interrupts="separate").verdict == "secure"


def test_saved_flags_overwrite_each_other(tmp_path):
    def run(after):
        def flags_of(share):
            body = f"{Arm.load('r2', share)}; movs r2, r2; mov r2, #0; {after}"
            return f"{Arm.mask}; {body}; {Arm.unmask}; cmp r7, r7"

        return verify(tmp_path, Arm, flags_of(0), flags_of(1))

    assert wires(run("nop")) == ["interrupt: frame over an earlier one"]
    assert run("cmp r7, r7").verdict == "secure"


def test_a_frame_lies_on_the_stack(tmp_path):
    def run(*lines):
        return verify(tmp_path, Arm, Arm.mask, *lines, interrupts="separate")

    spill = f"str r4, [sp]; mov r4, #0; {Arm.flush}"
    # A share is stored over a frame.
    early = Arm.load("r2", 0), "mov r2, #0; sub sp, #8"
    assert wires(run(*early, Arm.load("r4", 1), spill)) == ["interrupt: frame on the stack"]
    assert run(*early, "str r7, [sp]", Arm.load("r4", 1), spill).verdict == "secure"
    # A frame is stored over a share.
    early = "sub sp, #8", Arm.load("r4", 1), spill
    assert wires(run(*early, "add sp, #8", Arm.load("r2", 0))) == ["interrupt: frame on the stack"]
    assert run(*early, "str r7, [sp]; add sp, #8", Arm.load("r2", 0)).verdict == "secure"
    # A frame is loaded.
    result = run(Arm.load("r2", 0), "sub sp, #8; ldr r4, [sp]")
    assert (result.verdict, "may have saved a share" in result.reason) == ("inconclusive", True)


def test_too_many_pairs_are_not_secure(tmp_path):
    lines = [Rv32.load("a2", 0), ".rept 200; xori a2, a2, 1; slli a3, a2, 1; xor a2, a2, a3; .endr"]
    result = verify(tmp_path, Rv32, *lines)
    assert (result.verdict, "too many" in result.reason) == ("inconclusive", True)
    assert verify(tmp_path, Rv32, Rv32.mask, *lines).verdict == "secure"


def test_above_order_1_only_masked_code_is_covered(tmp_path):
    labels = Labels([Sharing(["data+0:4", "data+8:4", "data+4:4"])], entry="f")

    def run(*lines, **settings):
        result = verify(tmp_path, Arm, *lines, labels=labels, order=2, **settings)
        return result.verdict, result.interrupts

    lines = Arm.load("r2", 0), Arm.clear("r2")
    assert run(Arm.mask, *lines, Arm.unmask) == ("secure", Cover.MASKED)
    assert run(*lines) == ("secure", Cover.NONE)
    assert run(*lines, interrupts="any")[0] == "inconclusive"
    with pytest.raises(MasconError, match="order 1 only"):
        run(*lines, interrupts="separate")


def test_shares_that_arrive_side_by_side_are_checked_without_interrupts_unless_asked(tmp_path):
    lines = ["xor t1, a0, a2"]
    result = verify_gadget(tmp_path, lines, core="rv32")
    assert (result.verdict, as_json(result)["interrupts"]) == ("secure", False)
    assert "interrupts: not covered" in as_text(result).splitlines()[3]
    asked = verify_gadget(tmp_path, lines, core="rv32", interrupts="any")
    assert wires(asked) == ["interrupt: a0 saved next to a1"]
    with pytest.raises(MasconError, match="instruction-level model"):
        verify_gadget(tmp_path, lines, core="ibex-hardened", interrupts="any")


def test_several_verdicts_cover_what_each_does():
    assert Cover.least([Cover.ANY, Cover.MASKED]) == Cover.MASKED
    assert Cover.least([Cover.SEPARATE, Cover.MASKED]) == Cover.NONE
    assert Cover.least([Cover.ANY, Cover.NONE]) == Cover.NONE


@pytest.mark.parametrize(("joins", "cover"), [(True, Cover.MASKED), (False, Cover.NONE)])
def test_a_release_is_public_only_once_it_is_joined(joins, cover, tmp_path):
    shares = ["data+0:4", "data+8:4", "data+4:4"]
    labels = Labels([Sharing(shares)], entry="f", releases=[Release("join", Sharing(shares))])
    lines = [Arm.mask, "join: ldr r2, [r7]; ldr r3, [r7, #8]; eor r2, r3; ldr r3, [r7, #4]"]
    lines += ["eor r2, r3"] * joins + ["mov r3, #0; ror r4, r2, #3", Arm.unmask]
    result = verify(tmp_path, Arm, *lines, labels=labels, order=2)
    assert (result.verdict, result.interrupts) == ("secure", cover)


@pytest.mark.parametrize(
    ("macros", "masks"),
    [
        ("", 0),
        ("PICO_RISCV", 1),
        ("__ZEPHYR__", 1),
        ("__ZEPHYR__ CONFIG_USERSPACE", 0),
        ("ESP_PLATFORM", 1),
        ("ESP_PLATFORM CONFIG_SECURE_ENABLE_TEE", 0),
        ("PICO_RISCV MASCON_MASK_INTERRUPTS=0", 0),
    ],
)
def test_rv32_masks_by_default_only_under_an_sdk_in_machine_mode(macros, masks, tmp_path):
    (tmp_path / "sdkconfig.h").write_text('#define CONFIG_IDF_TARGET "esp32c3"\n')
    command = [
        "riscv64-unknown-elf-gcc",
        "-march=rv32i",
        "-mabi=ilp32",
        "-E",
        "-dM",
        "-I",
        tmp_path,
    ]
    command += [f"-D{macro}" for macro in macros.split()]
    defined = subprocess.check_output(
        [*command, source_root() / "include/mascon/config.h"], text=True
    )
    assert f"#define MASCON_MASK_INTERRUPTS {masks}\n" in defined


def test_a_verdict_on_values_says_that_saved_flags_are_not_probed(tmp_path):
    """Z is 1 only if the secret's bit is 0, and an interrupt would store Z."""
    source = tmp_path / "flags.S"
    source.write_text(
        ".syntax unified; .thumb; .global f; .type f, %function; f:\n"
        "and r0, r0, #1; and r4, r4, #1; orrs r0, r0, r4, lsl #1; bx lr\n"
    )
    elf, labels = load(source, BuildConfig("cortex-m4")), Labels([Sharing(["r0", "r4"])], entry="f")
    assert verify_program(elf, labels, Settings(leakage="transition")).verdict == "leak"
    on_values = verify_program(elf, labels, Settings(leakage="value"))
    assert on_values.verdict == "secure"
    assert any("flags are not probed" in text for text in on_values.assumed)
