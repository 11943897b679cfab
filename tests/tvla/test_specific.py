"""Tests by one bit of a known value, and the SNR."""

import numpy as np
import pytest

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon.model import AEADS, permute
from mascon_tvla import analyse
from mascon_tvla.simulate.simulator import Simulator
from mascon_tvla.stimulus import Stimulus
from support.tvla_reference import noise, reference_t

COUNT = 1500
KEYS, NONCES = np.random.default_rng(5).integers(0, 256, (2, COUNT, 16), np.uint8)
# The table of NIST SP 800-232. x0 is the top bit.
SBOX = [4, 11, 31, 20, 26, 21, 9, 2, 27, 5, 8, 18, 29, 3, 6, 28]
SBOX += [30, 19, 7, 14, 0, 13, 17, 24, 16, 12, 1, 25, 22, 10, 15, 23]


def stored(folder, traces, **fields):
    np.savez(folder / "set.npz", traces=traces, **{"key": KEYS, "nonce": NONCES} | fields)
    return folder / "set.npz"


def states():
    for key, nonce in zip(KEYS, NONCES, strict=True):
        yield np.frombuffer(AEADS["aead128"].iv + key.tobytes() + nonce.tobytes(), "<u8").tolist()


def after_the_first_sbox(state, word, bit):
    state[2] ^= 0xF0
    return SBOX[sum((x >> bit & 1) << 4 - at for at, x in enumerate(state))] >> 4 - word & 1


@pytest.mark.parametrize(
    ("name", "bits"),
    [
        ("key:11", lambda: KEYS[:, 1] >> 3 & 1),
        ("sbox1.x1:5", lambda: [after_the_first_sbox(state, 1, 5) for state in states()]),
        ("round12.x4:63", lambda: [permute(state, 12)[4] >> 63 for state in states()]),
    ],
)
def test_only_the_bit_that_leaks_shows(name, bits, tmp_path):
    traces, groups = noise(COUNT)[0], np.array(bits())
    traces[:, 3] += groups
    result = analyse(stored(tmp_path, traces), specific=name)
    assert result.verdict == "leak"
    assert np.allclose(result.tests["order-1"].t, reference_t(traces, groups))
    assert analyse(tmp_path / "set.npz", specific="nonce:0").verdict == "no-leak-detected"


def test_the_fixed_group_is_left_out(tmp_path):
    traces, groups = noise(COUNT)
    traces[:, 3] += 5 * groups
    result = analyse(stored(tmp_path, traces, key=KEYS * groups[:, None]), specific="key:0")
    assert (result.verdict, sum(result.groups)) == ("no-leak-detected", groups.sum())


@pytest.mark.parametrize(("zero_masks", "verdict"), [(True, "leak"), (False, "no-leak-detected")])
def test_an_intermediate_value_of_simulated_traces(zero_masks, verdict, tmp_path):
    stimulus = Stimulus(seed=1, rounds=1, zero_masks=zero_masks)
    Simulator(BuildConfig(), stimulus, noise=1).write(tmp_path, 8000)
    assert analyse(tmp_path, specific="round1.x0:5").verdict == verdict


def test_the_snr_is_explained_over_remaining_variance(mascon, tmp_path):
    (traces, groups), values = noise(COUNT), KEYS[:, 2] % 4
    traces[:, 3] += values
    path = stored(tmp_path, traces, labels=groups, value=values)
    found = mascon("tvla", path, "--snr", "value:0", "--out", tmp_path / "out", "--json").json
    traces, values = traces[groups == 1], values[groups == 1]
    means = np.array([traces[values == value].mean(axis=0) for value in range(4)])[values]
    assert np.allclose(np.load(tmp_path / "out/snr.npy"), means.var(0) / (traces - means).var(0))
    assert found["snr"]["at"] == [3]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("key:128", "only 128 bits"),
        ("tag:0", "no field"),
        ("sbox13.x0:0", "1 to 12"),
        ("key", "INDEX"),
    ],
)
def test_a_value_that_is_not_there(name, cause, tmp_path):
    with pytest.raises(MasconError, match=cause):
        analyse(stored(tmp_path, noise(COUNT)[0]), specific=name)
