"""The report's plots, as PNG. Long curves are thinned so that no peak is lost."""

import io
from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from mascon_tvla.arrays import Floats
from mascon_tvla.campaign.specific import Snr
from mascon_tvla.statistics.welch import pair_matrix
from mascon_tvla.sums.plan import BIVARIATE
from mascon_tvla.verdict.outcome import CLASSIC_THRESHOLD, Assessment

TITLES = {
    "t-curves": "t at each sample",
    "sets": "t in each of the two sets",
    "growth": "Growth with traces",
    "bivariate": "Pairs of samples",
    "bivariate-set-1": "Pairs of samples in set 1",
    "bivariate-set-2": "Pairs of samples in set 2",
    "snr": "Signal-to-noise ratio",
    "traces": "Raw traces",
    "means": "Mean traces",
    "variances": "Variance",
}
_RAW_TRACES = 3  # of each group
_COLUMNS = 2000
_CELLS = 400
_BLUE, _RED, _GREY = "#0969da", "#cf222e", "#57606a"


def _figure(rows: int = 1, height: float = 2.6) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(10, height * rows + 0.4), layout="constrained")
    axes = list(figure.subplots(rows, 1, sharex=True, squeeze=False)[:, 0])
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110, metadata={"Software": None})
    return buffer.getvalue()


def _drawable(values: Floats, floor: float) -> Floats:
    """An infinite t is drawn above all others."""
    top = 1.2 * np.abs(values[np.isfinite(values)]).max(initial=2 * floor)
    return np.clip(values, -top, top)


def _curve(axes: Axes, first: int, values: Floats, colour: str, label: str | None = None) -> None:
    starts = np.arange(0, len(values), -(-len(values) // _COLUMNS))
    extremes = np.stack([f.reduceat(values, starts) for f in (np.minimum, np.maximum)], axis=1)
    marker = "." if len(values) < 50 else None
    axes.plot(
        first + starts.repeat(2), extremes.ravel(), c=colour, lw=0.7, marker=marker, label=label
    )


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=6, frameon=False, borderaxespad=0)


def _named(result: Assessment, quantity: str) -> str:
    return f"simulated {quantity}" if result.simulated else quantity


def _sample_axis(axes: Axes, result: Assessment) -> None:
    rate = result.sample_rate
    axes.set(xlabel=f"sample, {EngFormatter('s')(1 / rate)} apart" if rate else "sample")


def _both_groups(result: Assessment, curves: Floats, quantity: str) -> Figure:
    figure, (axes,) = _figure()
    for curve, colour, name in zip(curves, (_RED, _BLUE), result.group_names, strict=True):
        _curve(axes, result.accumulator.plan.window[0], curve, colour, name)
    if result.accumulator.levelled:
        quantity = f"levelled {quantity}"
    axes.set(ylabel=_named(result, quantity))
    _sample_axis(axes, result)
    _legend(axes)
    return figure


def _raw(result: Assessment) -> Figure:
    figure, (axes,) = _figure()
    evidence, first = result.accumulator.evidence, result.accumulator.plan.window[0]
    for extreme, label in zip(evidence.extremes, ("extremes of all traces", None), strict=True):
        _curve(axes, first, extreme, "#c8ced5", label)
    counts = evidence.seen["counts"][: len(evidence.kept)]
    for group, colour in enumerate((_RED, _BLUE)):
        for number, trace in enumerate(evidence.kept[counts[:, group] > 0][:_RAW_TRACES]):
            _curve(axes, first, trace, colour, None if number else result.group_names[group])
            axes.lines[-1].set_alpha(0.5)
    axes.set(ylabel=_named(result, "value"))
    _sample_axis(axes, result)
    _legend(axes)
    return figure


def _t_panels(result: Assessment, panels: dict[str, tuple[Floats, float | None]]) -> Figure:
    """By title, each curve and its threshold."""
    figure, rows = _figure(len(panels))
    for axes, (title, (t, limit)) in zip(rows, panels.items(), strict=True):
        _curve(
            axes, result.accumulator.plan.window[0], _drawable(t, limit or CLASSIC_THRESHOLD), _BLUE
        )
        levels = [(limit, _RED, "-", f"threshold {limit:.2f}")] if limit else []
        for level, colour, style, label in [*levels, (CLASSIC_THRESHOLD, _GREY, ":", "4.5")]:
            axes.axhline(level, c=colour, ls=style, lw=1, label=label)
            axes.axhline(-level, c=colour, ls=style, lw=1)
        axes.set_title(f"{title}, simulated traces" if result.simulated else title, loc="left")
        axes.set(ylabel="t")
        _legend(axes)
    _sample_axis(rows[-1], result)
    return figure


def _snr(result: Assessment, snr: Snr) -> Figure:
    figure, (axes,) = _figure()
    _curve(
        axes, result.accumulator.plan.window[0], _drawable(snr.curve, snr.floor), _BLUE, snr.value
    )
    axes.axhline(snr.floor, c=_GREY, ls=":", lw=1, label="noise alone")
    axes.set(ylabel=_named(result, "SNR"), ylim=(0, None))
    _sample_axis(axes, result)
    _legend(axes)
    return figure


def growth(result: Assessment) -> list[tuple[int, dict[str, float]]]:
    """max |t| of each test against the number of traces."""
    total = sum(result.groups)
    earlier = [point for point in result.accumulator.chronology.history if point[0] < total]
    return [*earlier, (total, {name: test.max_abs_t for name, test in result.tests.items()})]


def _growth(result: Assessment) -> Figure:
    figure, (axes,) = _figure()
    points = growth(result)
    limit = max(test.threshold for test in result.tests.values())
    for name in result.tests:
        peaks = _drawable(np.array([peak[name] for _, peak in points]), limit)
        axes.plot([count for count, _ in points], peaks, marker=".", label=name)
    axes.axhline(limit, c=_RED, lw=1, label="final threshold")
    axes.set(xscale="log", xlabel="traces", ylabel="max |t|", ylim=(0, None))
    _legend(axes)
    return figure


def _heat_map(result: Assessment, t: Floats) -> Figure:
    test, (first, end) = result.tests[BIVARIATE], result.accumulator.plan.window
    size = pair_matrix(np.abs(_drawable(t, test.threshold)), end - first)
    starts = np.arange(0, end - first, -(-(end - first) // _CELLS))
    pooled = np.maximum.reduceat(np.maximum.reduceat(size, starts, 0), starts, 1)
    figure = Figure(figsize=(7.5, 6), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(
        pooled,
        cmap="magma_r",
        vmin=0,
        vmax=min(max(pooled.max(), test.threshold), 4 * test.threshold) * 1.05,
        origin="lower",
        extent=(first - 0.5, end - 0.5, first - 0.5, end - 0.5),
        interpolation="nearest",
    )
    axes.plot(*test.at, "o", mfc="none", mec=_BLUE, ms=12)
    axes.set(xlabel="sample", ylabel="sample")
    bar = figure.colorbar(image, label=f"|t|; the line is the threshold {test.threshold:.2f}")
    bar.ax.axhline(test.threshold, c=_BLUE)
    return figure


def _figures(result: Assessment) -> Iterator[tuple[str, Figure]]:
    sums = result.accumulator
    curves = {name: test for name, test in result.tests.items() if name != BIVARIATE}
    if curves:
        yield "t-curves", _t_panels(result, {n: (c.t, c.threshold) for n, c in curves.items()})
        if sets := [
            (f"{n}, set {i}", t) for n, c in curves.items() for i, t in enumerate(c.sets, 1)
        ]:
            yield "sets", _t_panels(result, {title: (t, None) for title, t in sets})
        yield "growth", _growth(result)
    if pairs := result.tests.get(BIVARIATE):
        yield "bivariate", _heat_map(result, pairs.t)
        for number, t in enumerate(pairs.sets, 1):
            yield f"bivariate-set-{number}", _heat_map(result, t)
    if result.context.snr:
        yield "snr", _snr(result, result.context.snr)
    if sums.evidence.count:
        yield "traces", _raw(result)
    yield "means", _both_groups(result, sums.means(), "mean")
    if curves:
        yield "variances", _both_groups(result, sums.variances(), "variance")


def draw(result: Assessment) -> dict[str, bytes]:
    """By their names in `TITLES`."""
    return {name: _png(figure) for name, figure in _figures(result)}
