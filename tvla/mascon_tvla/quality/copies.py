"""Traces that are no new measurement: blank ones, and copies of others."""

import itertools
import math
from collections import defaultdict

import numpy as np
from scipy import special

from mascon_tvla.quality.finding import Advice, QualityFinding
from mascon_tvla.quality.inspection import CHANCE, Inspection, counted
from mascon_tvla.sums.runs import RunSummary

_CORRELATED = 3  # samples that are taken to tell as much as one independent sample
_RICH_BITS = 10
_HARMLESS_SHARE = 0.01
_LOW_SPREAD = 0.5
_LEAVE_OUT = "leave them out with {}"
COUNTED_TWICE = "counted-twice"


def _bits(look: Inspection) -> float:
    """A low estimate of -log2 of the chance that two traces of one group are equal.

    It comes from how often different traces agree at each sample. Short traces without noise
    repeat by chance, and that is no fault.
    """
    seen, kept = look.raw.seen, look.raw.kept.take(look.even_samples, axis=1)
    if (seen["counts"] == look.sums.counts).any():
        return 0  # a group that is one trace throughout: unmasked code without noise
    groups = [kept[counts > 0] for counts in seen["counts"][: len(kept)].T]
    bits = [
        -np.log2(((group[1:] == group[:-1]).sum(axis=0) + 1) / len(group)).sum()
        for group in ([group for group in groups if len(group) > 1] or [kept])
        if len(group)
    ]
    return float(min(bits, default=0)) / _CORRELATED


def _is_unlikely(count: float, expected: float) -> bool:
    return count >= 1 and special.pdtrc(count - 1, expected) < CHANCE


def blank(look: Inspection) -> QualityFinding | None:
    count = look.measured.blank_count
    if not count or (count < look.total / 2 and _bits(look) < _RICH_BITS):
        return None
    what = f"blank, with one value throughout: {count:,} of {counted(look.total)}"
    return look.finding("blank", what, Advice(_LEAVE_OUT, "--drop-blank"), look.measured.blanks)


def repeated(look: Inspection) -> QualityFinding | None:
    seen, chances, total = look.raw.seen, look.raw.chances, look.total
    counts = seen["counts"].sum(axis=1)
    if not (counts > 1).any() and not look.raw.successive:
        return None
    copies = max(((counts - 1) / chances).sum(), look.raw.successive)
    pairs = (counts * (counts - 1.0) / 2 / chances).sum()
    bits = _bits(look)
    is_rich = bits >= _RICH_BITS and _is_unlikely(pairs, total**2 / 2 * 2**-bits)
    # In any order, a trace equals the one before it as often as it equals any other of its group.
    alike = ((seen["counts"] * (seen["counts"] - 1.0)).T / chances).sum(axis=1)
    by_chance = (alike / look.sums.counts).sum() + 1 / look.raw.cutoff
    if not (is_rich or _is_unlikely(look.raw.successive, 2 * by_chance)):
        return None
    about = "about " if look.raw.cutoff < 1 else ""
    shared = (seen["counts"].min(axis=1) / chances).sum()
    twin = seen[counts.argmax()]
    if shared > min(look.sums.counts) / 2 and counts.max() == 2:
        what = f"the groups are the same traces: {about}{counted(shared)} lie in both"
        remedy = Advice("check the inputs and the labels")
        return look.finding("same-traces", what, remedy, (twin["first"], twin["last"]))
    # The variance of the difference of the means, over what it would be without copies.
    weighted = seen["counts"] / look.sums.counts
    excess = (weighted[:, 0] - weighted[:, 1]) ** 2 - (weighted / look.sums.counts).sum(axis=1)
    inflation = 1 + (excess / chances).sum() / sum(1 / count for count in look.sums.counts)
    return look.finding(
        "repeated",
        f"exact copies of an earlier trace: {about}{round(copies):,} of {counted(total)}",
        Advice(_LEAVE_OUT, "--drop-repeats"),
        seen["last"][counts > 1],
        hides=bool(copies >= _HARMLESS_SHARE * total),
        inflation=max(1.0, float(inflation)),
    )


def _are_twins(first: RunSummary, second: RunSummary) -> bool:
    """Also after the rounding of another file format."""
    marks = np.array([first.signature, second.signature])
    marks = marks[:, np.isfinite(marks).all(axis=0) & marks.any(axis=0)]
    tolerance = 1e-3 if marks.shape[1] > 3 else 1e-9
    close = math.isclose(first.noise, second.noise, rel_tol=tolerance / 10)
    return bool(close and marks.size and np.abs(marks[0] - marks[1]).max() < tolerance)


def counted_twice(look: Inspection) -> QualityFinding | None:
    """Needs no fingerprints, so it also holds for sums that were saved without them."""
    alike: dict[tuple[int, int], list[RunSummary]] = defaultdict(list)
    for run in look.sums.pooling.runs:
        alike[run.counts].append(run)
    pairs = (pair for runs in alike.values() for pair in itertools.combinations(runs, 2))
    twins = [pair for pair in pairs if _are_twins(*pair)]
    if not twins:
        return None
    first, second = twins[0]
    what = f"{first.name} and {second.name} hold the same {counted(sum(first.counts))}"
    inflation = 1 + 2 * sum(sum(run.counts) for run, _ in twins) / look.total
    return look.finding(COUNTED_TWICE, what, Advice("name only one of them"), inflation=inflation)


def low_spread(look: Inspection) -> QualityFinding | None:
    """With no leak, the mean of t² is that of a chi-squared variable.

    Its degrees of freedom are tr(C)² / tr(C²) for the samples' correlations C (Satterthwaite).
    Few traces overstate the correlations, which errs towards no finding.
    """
    # Whole numbers can have equal means by chance, in one or two samples.
    varying = np.count_nonzero(look.spread)  # t is 0 at the other samples
    if varying < 3 or (spread := float(look.t @ look.t) / varying) >= _LOW_SPREAD:
        return None
    freedom = 1.0
    if len(look.tested.kept) > 2:
        values = look.tested.kept.take(look.even_samples, axis=1).astype(float)
        values = values[:, np.ptp(values, axis=0) > 0]
        if values.shape[1] > 1:
            freedom = values.shape[1] ** 2 / (np.corrcoef(values.T) ** 2).sum()
    if special.chdtr(freedom, spread * freedom) >= CHANCE:
        return None
    what = f"the t-values spread {math.sqrt(spread):.2g} where noise alone gives 1"
    remedy = Advice("are both groups the same traces? Check the inputs and the labels")
    return look.finding("low-spread", what, remedy)
