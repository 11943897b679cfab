"""Simulated power traces of the cross-compiled permutation."""

from mascon_tvla.acquisition import Storage
from mascon_tvla.simulate.recording import LeakageModel
from mascon_tvla.simulate.simulator import Simulator
from mascon_tvla.stimulus import Stimulus

__all__ = ["LeakageModel", "Simulator", "Stimulus", "Storage"]
