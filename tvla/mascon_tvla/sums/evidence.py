"""What the checks need of the traces, in a bounded size that can be merged and saved.

Traces are chosen by their fingerprints, the smallest first. That is a random sample of the whole
campaign, the same however it is batched, and the copies of a chosen trace are chosen too.
"""

import copy

import numpy as np

from mascon_tvla.arrays import Array, Floats, Groups, Integers, largest
from mascon_tvla.statistics.survey import BatchSurvey, blank_rows
from mascon_tvla.sums.archive import Archive
from mascon_tvla.sums.groups import Overall

_PRINTS = 2048
_KEPT, _FEWEST_KEPT, _KEPT_VALUES = 128, 16, 1 << 23
_SUSPECTS, _SUSPECT_SAMPLES, _SUSPECTS_A_SAMPLE = 128, 4, 8
# In a large batch, outliers that lie less far out than this are so many that some are kept.
_LARGE_BATCH, _RARE = 1000, 6
_BLANKS = 16
_ROW_BITS = 40  # a place is the number of an input, then the number of a trace within it

_SEEN = np.dtype([("print", "<u8"), ("counts", "<i8", 2), ("first", "<i8"), ("last", "<i8")])
_VALUE = np.dtype([("place", "<i8"), ("sample", "<i8"), ("value", "<f8")])
_ARRAYS = ("extremes", "seen", "kept", "suspects", "blanks")
_NUMBERS = ("count", "blank_count", "successive", "cutoff", "names")


def _weights(counts: Integers) -> Floats:
    """A trace that came often is kept in preference."""
    return np.asarray(np.maximum(counts[:, 0] + counts[:, 1] - 1.0, 1) ** 2)


class Evidence:
    def __init__(self, width: int) -> None:
        self.count = 0
        self.names: list[str] = []
        """The inputs, which places refer to."""
        self.extremes: Floats = np.array([[np.inf], [-np.inf]]).repeat(width, axis=1)
        self.seen: Array = np.zeros(0, _SEEN)
        """Different traces by rising fingerprint: how often each group has it, and two places."""
        self.cutoff = 1.0
        """The chance of a trace that came once to be in `seen`."""
        self.kept: Array = np.zeros((0, width), np.uint8)
        """The first traces of `seen`, whole."""
        self.successive = 0
        """Traces that equal the one before."""
        self.suspects: Array = np.zeros(0, _VALUE)
        """Values that lay far from their sample's mean."""
        self.blank_count = 0
        self.blanks: Integers = np.zeros(0, np.int64)
        """The places of the first blank traces. No blank trace is in `seen`."""
        self._last_print: int | None = None

    @property
    def chances(self) -> Floats:
        """Of each entry, to be in `seen`."""
        return np.minimum(self.cutoff * _weights(self.seen["counts"]), 1)

    @property
    def kept_places(self) -> Integers:
        return np.asarray(self.seen["first"][: len(self.kept)])

    def places(self, name: str, numbers: Integers) -> Integers:
        if name not in self.names:
            self.names.append(name)
        return numbers + (self.names.index(name) << _ROW_BITS)

    def input_and_row(self, place: int) -> tuple[str, int]:
        index, row = divmod(int(place), 1 << _ROW_BITS)
        return self.names[index], row

    def add(self, traces: Array, groups: Groups, places: Integers, survey: BatchSurvey) -> None:
        self.count += len(traces)
        self._widen(survey.extremes)
        # The value of a blank trace lies between the extremes of every sample.
        low, high = survey.extremes
        blank = blank_rows(traces) if low.max() <= high.min() else np.zeros(0, np.int64)
        self._add_blanks(len(blank), places[blank])
        rows, prints = np.arange(len(traces)), survey.prints
        if len(blank):
            rows, prints = np.delete(rows, blank), np.delete(prints, blank)
        if not len(rows):
            return
        self.successive += int(np.count_nonzero(prints[1:] == prints[:-1]))
        if int(prints[0]) == self._last_print:
            self.successive += 1
        self._last_print = int(prints[-1])
        # Most traces of a large batch came once and cannot be chosen; they need no entry.
        ordered = np.sort(prints)
        if len(rows) > _PRINTS:
            self.cutoff = min(self.cutoff, int(ordered[_PRINTS]) / 2**64)
        last = np.uint64(min(int(self.cutoff * 2**64), 2**64 - 1))
        wanted, known = prints <= last, self.seen["print"]
        if len(others := np.r_[known[known > last], ordered[1:][ordered[1:] == ordered[:-1]]]):
            wanted |= np.isin(prints, others)
        rows = rows[wanted]
        seen = np.zeros(len(rows), _SEEN)
        seen["print"], seen["first"], seen["last"] = prints[wanted], places[rows], places[rows]
        seen["counts"][np.arange(len(rows)), groups[rows]] = 1
        self._add_seen(seen, traces, rows)

    def suspect(
        self, traces: Array, places: Integers, survey: BatchSurvey, overall: Overall
    ) -> None:
        """Note which traces of a batch lie farthest out, so that a finding can name them."""
        mean, (low, high) = overall.mean, survey.extremes

        def farthest(at: slice | Integers) -> Floats:
            distance, spread = (
                np.maximum(high[at] - mean[at], mean[at] - low[at]),
                overall.spread[at],
            )
            return np.asarray(distance / np.where(spread > 0, spread, np.inf))

        samples = largest(farthest, len(mean), _SUSPECT_SAMPLES)
        if len(traces) > _LARGE_BATCH:
            samples = samples[farthest(samples) > _RARE]
        found = [self.suspects]
        for sample in samples:
            column = traces[:, sample].astype(float)
            rows = np.argsort(np.abs(column - mean[sample]))[-_SUSPECTS_A_SAMPLE:]
            found.append(new := np.zeros(len(rows), _VALUE))
            new["place"], new["sample"], new["value"] = places[rows], sample, column[rows]
        self.suspects = np.concatenate(found)
        self.trim_suspects(overall)

    def trim_suspects(self, overall: Overall) -> None:
        at = self.suspects["sample"]
        spread = np.where(overall.spread[at] > 0, overall.spread[at], np.inf)
        far = np.abs(self.suspects["value"] - overall.mean[at]) / spread
        self.suspects = self.suspects[np.argsort(far)[-_SUSPECTS:]]

    def merge(self, other: "Evidence") -> None:
        # Traces without a name are numbered on from ours.
        starts = [self.places(name, np.array(0 if name else self.count)) for name in other.names]

        def moved(places: Integers) -> Integers:
            index, rows = np.divmod(places, 1 << _ROW_BITS)
            return np.asarray(np.array(starts, np.int64)[index] + rows)

        seen, suspects = other.seen.copy(), other.suspects.copy()
        for array, field in ((seen, "first"), (seen, "last"), (suspects, "place")):
            array[field] = moved(array[field])
        self.count += other.count
        self.successive += other.successive
        self.cutoff = min(self.cutoff, other.cutoff)
        self.suspects = np.concatenate([self.suspects, suspects])
        self._widen(other.extremes)
        self._add_blanks(other.blank_count, moved(other.blanks))
        self._add_seen(seen, other.kept, np.arange(len(seen)))

    def rescaled(self, offset: Floats, gain: float) -> "Evidence":
        """As if each value had been (value - offset) * gain."""
        new = copy.deepcopy(self)
        new.extremes, new.kept = (self.extremes - offset) * gain, (self.kept - offset) * gain
        new.suspects["value"] = (self.suspects["value"] - offset[self.suspects["sample"]]) * gain
        return new

    def store(self, archive: Archive, kind: str) -> None:
        archive.header[kind] = {name: getattr(self, name) for name in _NUMBERS}
        archive.arrays |= {f"{kind}-{name}": getattr(self, name) for name in _ARRAYS}

    @classmethod
    def restored(cls, archive: Archive, kind: str, width: int) -> "Evidence":
        evidence = cls(width)
        for name in _NUMBERS:
            setattr(evidence, name, type(getattr(evidence, name))(archive.header[kind][name]))
        for name in _ARRAYS:
            array, empty = archive.arrays[f"{kind}-{name}"], getattr(evidence, name)
            typed = array.dtype.kind in "iuf" if name == "kept" else array.dtype == empty.dtype
            if not typed or array.shape[1:] != empty.shape[1:]:
                raise ValueError(f"its {name} entry is damaged")
            setattr(evidence, name, array)
        return evidence

    def _widen(self, extremes: Array) -> None:
        np.minimum(self.extremes[0], extremes[0], out=self.extremes[0])
        np.maximum(self.extremes[1], extremes[1], out=self.extremes[1])

    def _add_blanks(self, count: int, places: Integers) -> None:
        self.blank_count += count
        self.blanks = np.concatenate([self.blanks, places])[:_BLANKS]

    def _add_seen(self, new: Array, traces: Array, rows: Integers) -> None:
        """Entry i is of traces[rows[i]], which need exist only if it is among those kept."""
        if not len(new):
            return
        old = len(self.seen)
        both = np.concatenate([self.seen, new])
        order = np.argsort(both["print"], kind="stable")
        both = both.take(order)
        starts = np.flatnonzero(np.r_[True, both["print"][1:] != both["print"][:-1]])
        seen = both.take(starts)
        if len(seen) < len(both):
            seen["counts"] = np.add.reduceat(both["counts"], starts)
            seen["last"] = both["last"][np.r_[starts[1:], len(both)] - 1]

        width = self.kept.shape[1]
        sources = order[starts[: min(max(_KEPT_VALUES // width, _FEWEST_KEPT), _KEPT)]]
        if (is_new := sources >= old).all():
            self.kept = traces[rows[sources - old]]
        elif is_new.any():
            kept = np.empty((len(sources), width), np.result_type(self.kept, traces))
            kept[is_new] = traces[rows[sources[is_new] - old]]
            kept[~is_new] = self.kept[sources[~is_new]]
            self.kept = kept

        ranks = seen["print"] / 2**64 / _weights(seen["counts"])
        ranks[: len(self.kept)] = 0
        if len(seen) > _PRINTS:
            self.cutoff = min(self.cutoff, float(np.partition(ranks, _PRINTS)[_PRINTS]))
        self.seen = seen.compress(ranks <= self.cutoff)
