"""Every mutant of the shipped assembly that leaks in simulated traces is caught."""

import random
import re

import pytest

from mascon.build import assembly_folder
from mascon.config import BuildConfig
from mascon_gen import files, permutation
from mascon_tvla import Accumulator, judge
from mascon_tvla.simulate.simulator import Simulator
from mascon_tvla.stimulus import Stimulus
from mascon_verify import Library, Settings, load, verify_permutation
from mascon_verify.shipped.permutation import label_permutation

BUILDS = [(BuildConfig("rv32i", rotation=0), "rv32"), (BuildConfig("cortex-m4"), "cortex-m4")]


def registers_of_partner(earlier, line):
    """The last one that was given the other share of the first word that `line` names."""
    word, share, half = re.search(r"(x\d|r)\.(\d)(\w)", line).groups()
    partner = f"/* {word}.{1 - int(share)}{half} */"
    return [each.split()[1].rstrip(",") for each in earlier if partner in each][-1:]


def lined_up(line):
    """With its own word as the second operand too, rotated like the other share. Shares that do
    not line up seldom leak."""
    operation, destination, own = re.findall(r"\w+", line)[:3]
    share = re.search(r"(?:x\d|r)\.(\d)", line)[1]
    return f"    {operation} {destination}, {own}, {own}, ror #{27 if share == '1' else 5}"


def mutant(config, rng):
    """Drop a clear, swap an operand's register or rotation, or reuse a slot, within the round."""
    lines = (assembly_folder(config) / "shares2.S").read_text().split("\n")
    first = lines.index("permute_2_round:")
    if lines[first + 1] == "#if MASCON_MASK_INTERRUPTS":  # which these builds do not set
        first = lines.index("#endif", first)
    last = next(i for i in range(first + 1, len(lines)) if "permute_2_round" in lines[i])
    shares = [i for i in range(first, last) if re.search(r"/\* .*(x\d|r)\.\d", lines[i])]
    kinds = [
        (r".+", [i for i in range(first, last) if "/* clear" in lines[i]]),
        (
            r"(?<=, )[rast]\d+\b",
            [i for i in shares if re.match(r"\s*(e|x)?or|\s*and", lines[i])],
        ),
        (r"\[sp, #\d+\]|\d+\(sp\)", [i for i in shares if re.match(r"\s*(ldr|lw)", lines[i])]),
    ]
    ((pattern, candidates),) = rng.choices(kinds, [len(candidates) for _, candidates in kinds])
    index = rng.choice(candidates)
    near = [i for i in candidates if pattern != ".+" and abs(i - index) < 12]
    others = [found for i in near for found in re.findall(pattern, lines[i].partition("/*")[0])]
    if pattern.startswith("(?<=") and rng.random() < 0.5:
        partners = registers_of_partner(lines[first:index], lines[index])
        others = partners or others
        if partners and config.target == "cortex-m4":
            lines[index] = lined_up(lines[index])
    lines[index] = re.sub(pattern, rng.choice(others or [""]), lines[index], count=1)
    return "\n".join(lines)


def leaks_in_traces(config, path):
    simulator = Simulator(config, Stimulus(seed=0, rounds=2), program=path)
    sums = Accumulator(simulator.samples, threads=1)
    for traces, inputs in simulator.batches(4000):
        sums.update(traces, inputs.groups)
    return judge(sums).verdict == "leak"


def count_caught(config, core, seeds, folder):
    caught = 0
    for seed in seeds:
        (path := folder / "mutant.S").write_text(mutant(config, random.Random(seed)))
        if leaks_in_traces(config, path):
            library = Library(config, load(path, config))
            run = label_permutation(library, 2, Settings(core, order=1, max_leaks=1))
            run.execute()
            assert run.conclude("a mutant").verdict == "leak", seed
            caught += 1
    return caught


@pytest.mark.parametrize(("config", "core"), BUILDS, ids=["rv32i", "cortex-m4"])
def test_some_mutants(config, core, tmp_path):
    assert count_caught(config, core, range(32), tmp_path) >= 3


@pytest.mark.slow
@pytest.mark.parametrize(("config", "core"), BUILDS, ids=["rv32i", "cortex-m4"])
def test_many_mutants(config, core, tmp_path):
    assert count_caught(config, core, range(100, 300), tmp_path) >= 10


def test_a_guard_that_is_not_blinded_leaks_only_across_the_cut(monkeypatch, tmp_path):
    monkeypatch.setattr(permutation, "_BLINDING", None)
    monkeypatch.setattr(files, "_functions", files._functions.__wrapped__)
    monkeypatch.setattr(files, "SHARE_COUNTS", (3,))
    config = BuildConfig("rv32i", 3, rotation=0, refresh="none")
    (path := tmp_path / "guard.S").write_text(files.files("rv32i", 0)["shares3.S"])
    library, settings = (
        Library(config, load(path, config)),
        Settings("rv32", 2, "value", max_leaks=1),
    )
    assert verify_permutation(library, 1, settings).verdict == "secure"
    found = verify_permutation(library, 2, settings)
    first, second = (probe.cycle for probe in found.leaks[0].probes)
    assert first < found.cycles / 2 < second
