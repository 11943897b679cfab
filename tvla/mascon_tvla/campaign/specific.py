"""Specific tests and the SNR: traces sorted by a part of a value that the device handles."""

import dataclasses
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mascon.errors import MasconError
from mascon.model import AEADS
from mascon.model.permutation import diffuse, substitute
from mascon_tvla import resources
from mascon_tvla.arrays import Array, Floats, as_samples
from mascon_tvla.campaign.grouping import ContradictionError, Grouping, Labels, group_traces
from mascon_tvla.campaign.parts import LEFT_OUT, Part, TraceRun
from mascon_tvla.formats.source import Source, some
from mascon_tvla.repair.repairer import Repairer
from mascon_tvla.statistics.moments import Moments
from mascon_tvla.statistics.survey import BatchSurvey
from mascon_tvla.stimulus import FIELDS, MAX_ROUNDS, Bytes, TraceInputs, starting_states

_ROWS = 1 << 16


@dataclass(frozen=True)
class Snr:
    """At each sample, the variance that `value` explains over the variance that it leaves.

    Noise alone gives about `floor`.
    """

    value: str
    curve: Floats
    floor: float


@dataclass(frozen=True)
class Selector:
    """Bit or byte `index` of `value`, which is a stored field or a word of Ascon's state.

    Bit 0 is the lowest of a field's first byte, or the lowest of a word.
    """

    value: str
    index: int
    bits: int
    variant: str | None

    @classmethod
    def parse(cls, text: str, bits: int, variant: str | None) -> "Selector":
        if not (match := re.fullmatch(r"(.+):([0-9]{1,9})", text.strip())):
            raise MasconError(f"{text!r} is not VALUE:INDEX, such as key:0 or sbox1.x0:5")
        if variant and variant not in AEADS:
            raise MasconError(f"unknown variant {variant!r}; choose from {', '.join(AEADS)}")
        return cls(match[1], int(match[2]), bits, variant)

    def of(self, part: Part) -> Bytes:
        """For each trace."""
        found: list[Array] = [np.zeros(0, np.uint8)]
        byte, bit = divmod(self.index * self.bits, 8)
        for start in range(0, size := part.size, _ROWS):
            values = self._values(part.section(start, min(start + _ROWS, size)))
            if byte >= values.shape[1]:
                count = (
                    f"{values.shape[1] * 8 // self.bits} {'bits' if self.bits == 1 else 'bytes'}"
                )
                raise MasconError(f"{self.value} has only {count}, counted from 0")
            found.append(values[:, byte] >> bit & (1 << self.bits) - 1)
        return np.concatenate(found)

    def _values(self, part: Part) -> Bytes:
        word = re.fullmatch(r"(sbox|round)([0-9]{1,2})\.x([0-4])", self.value)
        if not word:
            return _field(part, self.value)
        settings, number = part.source.settings, int(word[2])
        rounds = settings.get("rounds", MAX_ROUNDS)
        if not 1 <= number <= rounds:
            raise MasconError(f"{self.value}: {part.name} has the rounds 1 to {rounds}")
        state = list(self._starting_state(part).T)
        # A permutation of few rounds has the last constants.
        for index in range(MAX_ROUNDS - rounds, MAX_ROUNDS - rounds + number):
            substituted = substitute(state, index)
            state = diffuse(substituted)
        chosen = (substituted if word[1] == "sbox" else state)[int(word[3])]
        return np.array(chosen, "<u8").view(np.uint8).reshape(-1, 8)

    def _starting_state(self, part: Part) -> Array:
        settings = part.source.settings
        variant = settings.get("variant", self.variant or "aead128")
        if self.variant not in (None, variant):
            raise MasconError(f"{part.name} was made with the variant {variant}")
        is_data = settings.get("vary") == "data"
        if settings.get("phase") not in (
            None,
            *(["data"] if is_data else ["initialisation", "start"]),
        ):
            raise MasconError(
                "intermediate values are known for the initialisation, and for the data phase "
                f"with --vary data; {part.name} has the phase {settings['phase']}"
            )
        fields = {name: _field(part, name) for name in (FIELDS if is_data else FIELDS[:2])}
        for name, size in (("key", AEADS[variant].key_bytes), ("nonce", 16)):
            if fields[name].shape[1] != size:
                raise MasconError(
                    f"{part.name}: a {name} of {variant} has {size} bytes; see --variant"
                )
        return starting_states(
            TraceInputs(part.groups, fields), "data" if is_data else "key", variant
        )


def _field(part: Part, name: str) -> Bytes:
    source, count = part.source, len(part.groups)
    if name not in source.fields:
        if fixed := source.settings.get(f"fixed_{name}"):
            return np.tile(np.frombuffer(bytes.fromhex(fixed), np.uint8), (count, 1))
        held = some(list(source.fields)) or "none"
        raise MasconError(f"{source.name} has no field {name!r}; its fields: {held}")
    values = part.field(name).read()
    is_whole = len(source.fields[name]) == source.count
    if is_whole and values.dtype.kind in "biuf" and np.isin(values, np.arange(256)).all():
        return values.reshape(count, -1).astype(np.uint8)
    raise MasconError(f"{source.name}: the field {name} does not hold bytes for each trace")


def random_traces(
    sources: Sequence[Source], labels: Sequence[Labels], field: str | None
) -> Grouping:
    """Without the fixed group, if there is one: it would show any leak at every bit."""
    if labels or field:
        return group_traces(sources, labels, field)
    inputs, origins = [], []
    for source in sources:
        try:
            found = group_traces([source])
        except ContradictionError:
            raise
        except MasconError:  # nothing says that any trace is fixed
            inputs.append(TraceRun.of(Part(source, source.traces, np.ones(source.count, np.uint8))))
        else:
            inputs += found.inputs
            origins.append(found.origin)
    return Grouping(inputs, some(list(dict.fromkeys(origins))))


def by_bit(grouping: Grouping, bit: Selector) -> Grouping:
    """The traces of group 1, grouped anew."""
    inputs = [
        TraceRun.of(dataclasses.replace(part, groups=np.where(part.groups, bit.of(part), LEFT_OUT)))
        for whole in grouping.inputs
        for part in whole.parts
        if part.groups.any()
    ]
    if not inputs:
        raise MasconError("the random group is empty, and a specific test uses only that")
    origin = f"bit {bit.index} of {bit.value}"
    if grouping.origin:
        origin += f", among the random traces by {grouping.origin}"
    return Grouping(inputs, origin, grouping.files)


def snr_of(
    inputs: Sequence[TraceRun], byte: Selector, repairer: Repairer, threads: int | None
) -> Snr:
    """Σ nₖ(mₖ - m)² / Σ Σ (x - mₖ)², over the traces x of group 1 with each value k of `byte`.

    mₖ is the mean of the nₖ traces with that value, and m the mean of all.
    """
    width, runner = repairer.window[1] - repairer.window[0], resources.runner(threads)
    resources.require_memory(256 * 24 * width, "the SNR", "choose fewer samples with --window A:B")
    classes = [Moments(width, 1, False) for _ in range(256)]
    for part in (part for whole in inputs for part in whole.parts):
        values, start = byte.of(part), 0
        for batch in part.traces.batches():
            rows = np.flatnonzero(part.groups[start : start + len(batch)] == 1)
            traces, kept, *_ = repairer.apply(batch[rows])
            chosen, start = values[start + rows[kept]], start + len(batch)
            if len(traces):
                traces = as_samples(traces[:, slice(*repairer.window)])
                survey = BatchSurvey.of(traces)
                for value in np.unique(chosen):
                    classes[value].add(traces, np.flatnonzero(chosen == value), runner, survey)
    classes = [each for each in classes if each.count]
    total = sum(each.count for each in classes)
    name = f"byte {byte.index} of {byte.value}"
    if len(classes) < 2 or total < 2 * len(classes):
        raise MasconError(
            f"an SNR needs several values with several traces each; {name} has "
            f"{len(classes)} value(s) in {total:,} random traces"
        )
    first = classes[0].mean()
    mean = first + sum(each.count * (each.mean() - first) for each in classes) / total
    between = sum(each.count * (each.mean() - mean) ** 2 for each in classes)
    within = np.maximum(sum(each.sums_about(each.mean(), 2) for each in classes), 0)
    curve = np.divide(between, within, out=np.where(between > 0, np.inf, 0), where=within > 0)
    return Snr(name, curve, (len(classes) - 1) / (total - len(classes)))
