"""What the host sends for each trace, and the reply that the model expects."""

from dataclasses import dataclass

import numpy as np

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.model import AEADS
from mascon.model.state import State, to_bits, to_bytes
from mascon_tvla.stimulus import FIELDS, MARKER_BYTES, MARKERS, Stimulus, split_into_shares

# In the firmware's order.
PHASES = ("initialisation", "data", "finalisation", "start")
_SEED_BYTES = 16


@dataclass(frozen=True)
class Request:
    group: int
    fields: dict[str, bytes]
    payload: bytes
    expected: bytes


def choose_phase(config: BuildConfig, stimulus: Stimulus, phase: str | None) -> str:
    phase = phase or ("data" if stimulus.vary == "data" else "initialisation")
    if phase not in PHASES:
        raise MasconError(f"unknown phase {phase!r}; choose from {', '.join(PHASES)}")
    if phase == "data" and config.data_shares == 1:
        raise MasconError(f"the data phase of {config.name} is not masked; choose another --phase")
    if stimulus.vary == "data" and phase in ("initialisation", "start"):
        raise MasconError(f"the {phase} phase ends before the data is used, so it cannot leak it")
    if stimulus.vary == "nonce" and phase == "start":
        raise MasconError("the start phase reads the nonce, which is public and always shows")
    return phase


def expected_reply(
    variant: str, phase: str, rounds: int, key: bytes, nonce: bytes, data: bytes
) -> bytes:
    """The ciphertext and tag of one block, when the permutation of `phase` has `rounds` rounds."""
    cipher = AEADS[variant]
    schedule = {"initialisation": 12, "data": cipher.rounds, "finalisation": 12}
    schedule["initialisation" if phase == "start" else phase] = rounds
    rate, key_bits = 8 * cipher.rate_bytes, to_bits(key, cipher.order)
    state = State(to_bits(cipher.iv + key + nonce, cipher.order), cipher.order)
    state.permute(schedule["initialisation"])
    state.add(key_bits, -len(key_bits))
    state.add("1", -1)
    state.add(to_bits(data, cipher.order))
    ciphertext = state.bits[:rate]
    state.permute(schedule["data"])
    state.add("1")
    state.add(key_bits, rate)
    state.permute(schedule["finalisation"])
    state.add(key_bits[-128:], -128)
    return to_bytes(ciphertext + state.bits[-128:], cipher.order)


def draw_requests(
    config: BuildConfig, stimulus: Stimulus, phase: str, count: int, random: np.random.Generator
) -> list[Request]:
    """The key and the data are shared here, so the target never holds them whole.

    The whole batch is prepared first: the host's timing between traces must not reveal the group.
    """
    inputs = stimulus.draw(config.variant, count, random)
    live = [0] if stimulus.zero_masks else None
    plan = [PHASES.index(phase), stimulus.rounds, stimulus.zero_masks]
    columns = [np.tile(np.array(plan, np.uint8), (count, 1))]
    for name, shares in zip(FIELDS, (config.shares, 1, config.data_shares), strict=True):
        shared = split_into_shares(inputs.fields[name], shares, random, live)
        columns.append(shared.transpose(0, 2, 1).reshape(count, -1))
    seeds = random.integers(256, size=(count, _SEED_BYTES), dtype=np.uint8)
    columns.append(seeds)
    requests = []
    for row, payload in enumerate(np.hstack(columns)):
        fields = {name: inputs.fields[name][row].tobytes() for name in FIELDS}
        expected = expected_reply(config.variant, phase, stimulus.rounds, **fields)
        # The firmware takes its markers from the first words of the seed.
        words = seeds[row].reshape(-1, MARKER_BYTES)
        fields |= {name: word.tobytes() for name, word in zip(MARKERS, words, strict=False)}
        requests.append(Request(int(inputs.groups[row]), fields, payload.tobytes(), expected))
    return requests
