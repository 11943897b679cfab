"""The permutation as a lemma on a CPU's netlist, with a twin for each condition."""

import pytest

from mascon.binary.elf import Elf
from mascon.build import assembly_folder
from mascon.config import BuildConfig
from mascon_verify import Library, Settings
from mascon_verify.cores.resolving import resolve
from mascon_verify.programs.run import Run
from mascon_verify.shipped.lemma import Lemmas, LemmaSteps
from mascon_verify.shipped.library import SharedWords
from mascon_verify.shipped.shared_state import SharedState
from support.firmware import link

CONFIG = BuildConfig("rv32i", 2, 1)
SETTINGS = resolve(Settings(order=1, max_leaks=1), CONFIG.target)
CLEAR = "xor zero, zero, zero"
NO_LEMMA = "it was not shown to be secure"
# The first call differs from the second in its place, its stack and all that came before it.
CALLER = """
.option arch, +zicsr
.global caller; caller:
    addi sp, sp, -16; sw ra, 0(sp); sw a0, 4(sp)
    li a1, 1; {before}; jal mascon_permute_2
    lw a0, 4(sp); addi sp, sp, -32; li a1, 1; jal mascon_permute_2
    lw ra, 32(sp); addi sp, sp, 48; ret
.global mascon_permute_2; .type mascon_permute_2, @function; mascon_permute_2:
    addi sp, sp, -16; sw ra, 0(sp); sw a0, 4(sp)
    jal real
    lw t1, 4(sp); {inside}
    lw ra, 0(sp); addi sp, sp, 16; {last}; ret
.size mascon_permute_2, . - mascon_permute_2
"""


def linked(folder, before="", inside="", last=""):
    assembly = (assembly_folder(CONFIG) / "shares2.S").read_text()
    (folder / "real.S").write_text(assembly.replace("MASCON_NAME(permute_2)", "real"))
    (folder / "caller.S").write_text(CALLER.format(before=before, inside=inside, last=last))
    more = [folder / "real.S", folder / "caller.S"]
    extra = "void caller(void); void (*volatile kept)(void) = caller;"
    return Library(
        CONFIG,
        Elf(link(folder, ["mascon_permute_2", "caller"], config=CONFIG, extra=extra, more=more)),
    )


def run_caller(library, uses_lemmas=True):
    run = Run(library.elf, "caller", SETTINGS, {"state": 96})
    address = run.image.buffers["state"].address
    state = SharedState(run, SharedWords(run, 2, CONFIG.rotation), address)
    state.renew("x", [1, 2, 3, 4, 5])
    run.fix(run.argument(0), address)
    steps = LemmaSteps(Lemmas(library, SETTINGS), run, ())
    if uses_lemmas:
        run.hooks[library.elf.symbol("mascon_permute_2").address] = lambda: steps.enter(2)
    run.execute()
    return run, state, steps


def test_stepping_over_leaves_every_flip_flop_as_the_real_code_does(tmp_path):
    library = linked(tmp_path)
    (quick, state, steps), (full, real_state, _) = run_caller(library), run_caller(library, False)
    assert (steps.obstacle, len(steps.used)) == ("", 1)
    assert quick.machine.cycles < full.machine.cycles / 10
    assert state.values() == real_state.values()
    levels = [[*map(run.engine.value, run.machine.snapshot().now)] for run in (quick, full)]
    assert levels[0] == levels[1]
    assert quick.conclude("caller").verdict == "secure"


@pytest.mark.parametrize(
    ("twin", "cause"),
    [
        ({"inside": "lw t0, 0(t1)"}, NO_LEMMA),
        ({"inside": "lw t0, 0(t1); sw t0, 8(sp); li t0, 0"}, NO_LEMMA),
        ({"inside": "sw zero, 88(t1)"}, NO_LEMMA),
        (
            {"inside": f"lw t0, 0(t1); {CLEAR}; lw t2, 8(t1); add t0, t0, t2; li t0, 0; li t2, 0"},
            NO_LEMMA,
        ),
        ({"inside": "andi t0, t1, 4; beqz t0, 1f; nop; 1:"}, NO_LEMMA),
        ({"inside": "csrr t0, mcycle; andi t0, t0, 1; beqz t0, 1f; nop; 1:"}, NO_LEMMA),
        ({"inside": "andi t0, s0, 4; add t0, t0, sp; lw t0, 0(t0)"}, NO_LEMMA),
        ({"last": "lw zero, -4(sp)"}, NO_LEMMA),
        ({"before": "lw t0, 0(a0)"}, "left in the core"),
        ({"before": "lw t0, 0(a0); csrw mscratch, t0; li t0, 0"}, "left in the core"),
    ],
    ids=[
        *("in a register", "on the stack", "a mask is zero", "a leak", "steered by its address"),
        *("steered by a hidden counter", "addressed by the caller's register", "a load under way"),
        *("given a share", "a hidden share"),
    ],
)
def test_anything_else_runs_in_full(twin, cause, tmp_path):
    _, _, steps = run_caller(linked(tmp_path, **twin))
    assert cause in steps.obstacle
