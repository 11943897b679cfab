"""A control campaign, such as one with zero masks: it must leak, and be of the same set-up."""

import math
import statistics

import numpy as np

from mascon_tvla.quality.finding import QualityFinding
from mascon_tvla.quality.markers import CONTROL
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import FIRST_ORDER
from mascon_tvla.sums.provenance import common_settings
from mascon_tvla.verdict.outcome import Assessment, Control, TraceVerdict

_SET_UP = ("board", "target", "phase", "offset", "gain_db", "noise", "locations", "measures")
_CLEAR_WAVEFORM = 0.5  # times the noise
_FAINTER = 0.25


def as_control(name: str, control: Assessment, sums: Accumulator) -> Control:
    """Whether the campaign behind `control` vouches for the traces behind `sums`."""
    finding = None
    if problem := _problem(control, sums):
        message = f"the control campaign {name} {problem}; check the set-up, and measure again"
        finding = QualityFinding(CONTROL, message)
    elif not _would_show(control, sums.counts):
        message = f"these traces are too few to show the leak of the control campaign {name}"
        finding = QualityFinding(CONTROL, f"{message}; measure more traces")
    test = control.tests.get(FIRST_ORDER)
    score, sample = (test.max_abs_t, test.at[0]) if test else (0.0, 0)
    return Control(name, score, sample, True, control.context.files, finding)


def _problem(control: Assessment, sums: Accumulator) -> str | None:
    if control.verdict != TraceVerdict.LEAK or not control.tests[FIRST_ORDER].over_threshold:
        return "shows no leak at order 1"
    if control.controls and any(finding.check == CONTROL for finding in control.findings):
        return "has a marker that does not show throughout"
    if control.simulated != any(origin.simulated for origin in sums.provenance.origins):
        return "is simulated, and the traces are not" if control.simulated else "is not simulated"
    ours, theirs = common_settings(sums.provenance.origins), control.settings
    for name in _SET_UP:
        if name in ours and name in theirs and ours[name] != theirs[name]:
            return f"was made with {name} {theirs[name]}, and the traces with {ours[name]}"
    clarity = _clarity(control.accumulator)
    if clarity > _CLEAR_WAVEFORM and _clarity(sums) < _FAINTER * min(clarity, 1):
        return "shows a waveform that the traces lack"
    return None


def _would_show(control: Assessment, counts: tuple[int, int]) -> bool:
    """Whether the control's leak would pass its threshold in groups of these sizes."""
    test = control.tests[FIRST_ORDER]
    ours, theirs = (statistics.harmonic_mean(each) for each in (counts, control.groups))
    return test.max_abs_t * math.sqrt(ours / theirs) > test.threshold


def _clarity(sums: Accumulator) -> float:
    """The size of the mean waveform over that of the noise, in the traces before any levelling."""
    kept = sums.evidence.kept[:, sums.chronology.outline].astype(float)
    if len(kept) < 2 or kept.shape[1] < 2:
        return float("nan")  # which is neither clear nor faint
    kept -= kept.mean(axis=1, keepdims=True)
    return float(kept.mean(axis=0).std() / (np.sqrt(kept.var(axis=0).mean()) or 1e-30))
