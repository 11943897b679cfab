"""ChipWhisperer's own client against the firmware in the emulator."""

import contextlib
import random
import re
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mascon.config import BuildConfig
from mascon.errors import MasconError
from mascon_tvla import Accumulator, open_traces
from mascon_tvla.capture.bench import ScopeSettings, open_simulated
from mascon_tvla.capture.boards import BOARDS
from mascon_tvla.capture.campaign import run_capture
from mascon_tvla.capture.firmware import build_firmware
from mascon_tvla.capture.link import DiscardError, Link, crc8
from mascon_tvla.capture.requests import draw_requests
from mascon_tvla.capture.simulated_board import SimulatedBoard
from mascon_tvla.capture.timeline import names_by_cycle, names_by_sample
from mascon_tvla.formats.traceset import TraceSetWriter
from mascon_tvla.stimulus import Stimulus

pytest.importorskip("chipwhisperer")


def firmware():
    return build_firmware(BuildConfig())


def test_a_killed_capture_resumes_and_loses_nothing(mascon, tmp_path):
    arguments = ["capture", "--simulated", "--zero-masks", "--rounds", "1", "--batch", "25"]
    arguments += ["--traces", "250", "--out", str(tmp_path)]
    command = [sys.executable, "-c", "from mascon_cli.main import main; main()", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "max |t|" in next(line for line in process.stderr if line.startswith("50/"))
        process.kill()
    stored = open_traces(tmp_path).traces.read()
    assert 50 <= len(stored) < 250
    assert mascon(*arguments, "--json").json["resumed_at"] == len(stored)
    assert np.array_equal(open_traces(tmp_path).traces.read(0, len(stored)), stored)
    found = mascon("tvla", tmp_path, "--json").json
    assert (found["verdict"], sum(found["groups"]), found["simulated"]) == ("leak", 250, True)
    assert (found["controlled"], found["reduced_rounds"]) == (True, True)
    assert found["captured"][0] <= found["captured"][1] <= found["date"]
    assert mascon(*arguments, "--vary", "nonce").status == 2


@pytest.mark.parametrize(
    "options",
    [
        "--board stm32f4 --profile leveled --vary nonce --accumulate --rounds 1",
        "--board sam4s --rounds 1",
        pytest.param("--target cortex-m0 --rounds 1", marks=pytest.mark.slow),
        "--shares 3 --vary data --variant 80pq --rounds 1",
    ],
)
def test_other_boards_and_builds_answer_as_the_model_does(options, mascon, tmp_path):
    found = mascon(
        "capture", "--simulated", "--traces", 12, "--out", tmp_path, *options.split(), "--json"
    ).json
    assert (found["traces"], sum(found["discarded"].values())) == (12, 0)


@pytest.mark.parametrize("board", BOARDS)
def test_the_firmware_builds(board, mascon, tmp_path):
    assert mascon("capture", "--firmware-only", "--board", board, "--out", tmp_path).status == 0
    assert (tmp_path / f"firmware-{board}.hex").read_text().startswith(":")


LEVELED = BuildConfig(data_shares=1)


def peak(config, phase, stimulus, traces=120, samples=None):
    """The largest |t| that the scope shows, if it is left to take `samples`."""
    requests = draw_requests(config, stimulus, phase, traces, np.random.default_rng(1))
    with open_simulated(build_firmware(config)) as bench:
        length, _ = bench.configure(ScopeSettings(), requests[0])
        bench.scope.adc.samples = samples or length
        sums = Accumulator(bench.scope.adc.samples, threads=1)
        sums.update([bench.measure(request) for request in requests], [r.group for r in requests])
    return sums.peaks()["order-1"]


@pytest.mark.parametrize(
    ("config", "phase", "vary"),
    [(LEVELED, "start", "key"), (LEVELED, "finalisation", "key"), (BuildConfig(), "data", "data")],
)
def test_no_intended_unmasking_lies_inside_the_trigger(config, phase, vary):
    assert peak(config, phase, Stimulus(vary, rounds=1)) < 5.5
    assert peak(config, phase, Stimulus(vary, rounds=1, zero_masks=True)) > 8


def test_the_scope_sees_the_unmasking_after_the_trigger_so_traces_end_before_it(tmp_path):
    assert peak(LEVELED, "initialisation", Stimulus(rounds=1), samples=2000) > 8
    with open_simulated(build_firmware(LEVELED)) as bench:
        scope = ScopeSettings(samples=2000, offset=10)
        summary = run_capture(bench, tmp_path, 4, Stimulus(rounds=1), scope=scope)
        assert summary.samples == bench.scope.adc.trig_count - 10
    assert "end with the trigger" in summary.warnings[-1]
    assert "after the encryption" not in open_traces(tmp_path).instructions


def test_a_part_of_the_trigger_has_only_its_own_markers(tmp_path):
    with open_simulated(firmware()) as bench:
        run_capture(bench, tmp_path, 2, Stimulus(rounds=1), scope=ScopeSettings(offset=100))
    assert set(open_traces(tmp_path).fields) == {"groups", "key", "marker_end"}


def test_samples_on_the_devices_clock_are_named_by_their_source_line():
    cycles = names_by_cycle(firmware(), bytes([0, 1]))
    duration = 4 * len(cycles) + 8
    names = names_by_sample(cycles, 4, duration, range(duration))
    assert "near show_marker" in names[40]
    assert re.match(r"near mascon_permute_2.*shares2\.S:\d+", names[duration // 2])
    assert names_by_sample(cycles, 4, duration * 5 // 4, range(duration)) is None


def test_a_stored_set_that_runs_past_its_trigger_says_so(tmp_path):
    with TraceSetWriter(tmp_path, samples=50, dtype=np.int16, settings={"offset": 10}) as writer:
        writer.append(np.zeros((2, 50)), [0, 1], progress={"trigger_samples": 40})
    assert "--window 0:30" in open_traces(tmp_path).notes[0]


def test_a_scope_that_repeats_its_buffer_is_reported(tmp_path):
    with open_simulated(firmware()) as bench:
        stimulus = Stimulus(seed=1, rounds=1)
        assert not run_capture(bench, tmp_path, 60, stimulus).warnings
        stale = bench.scope.get_last_trace(as_int=True)
        bench.scope.get_last_trace = lambda as_int: stale
        assert "repeat" in " ".join(run_capture(bench, tmp_path, 120, stimulus).warnings)


class FlakyBoard(SimulatedBoard):
    replies = 0

    def transmit(self, data):
        self.replies += 1
        if self.replies == 12:
            data = data[:5] + bytes([data[5] % 255 + 1]) + data[6:]
        if self.replies != 20:
            super().transmit(data)


def test_damaged_and_lost_replies_are_counted_and_left_out(tmp_path):
    with open_simulated(firmware(), FlakyBoard(firmware())) as bench:
        summary = run_capture(bench, tmp_path, 30, Stimulus(seed=1, rounds=1))
    assert summary.traces == 30
    assert (summary.discarded["bad_crcs"], summary.discarded["timeouts"]) == (1, 1)


def test_clipped_traces_are_not_kept(tmp_path):
    with open_simulated(firmware()) as bench, pytest.raises(MasconError, match="lower --gain"):
        run_capture(bench, tmp_path, 5, Stimulus(seed=1), scope=ScopeSettings(gain_db=55))


def test_the_firmware_survives_garbage_on_the_line(tmp_path):
    board = SimulatedBoard(firmware())
    with open_simulated(firmware(), board) as bench:
        board.line.write(random.Random(0).randbytes(1500))
        assert run_capture(bench, tmp_path, 5, Stimulus(seed=1, rounds=1)).traces == 5
    assert board.fault is None


def frame(command, data):
    body = bytes([ord(command), len(data)]) + data
    return b"\0" + body + bytes([crc8(body), 0])


@given(
    st.binary(min_size=1, max_size=20), st.integers(1, 24), st.integers(0, 255), st.integers(0, 3)
)
def test_a_changed_frame_never_passes_for_a_reply(data, at, change, cut):
    damaged = bytearray(frame("r", data))
    damaged[at % len(damaged)] ^= change
    frames = iter([damaged[: len(damaged) - cut * cut], frame("e", b"\0")])
    link = Link(SimpleNamespace(read_cmd=lambda timeout: next(frames)))
    with contextlib.suppress(DiscardError) if change or cut else contextlib.nullcontext():
        assert link.receive() == data
