"""Capturing fixed-vs-random traces from a CW308 STM32 target with a ChipWhisperer."""

from mascon_tvla.acquisition import Storage
from mascon_tvla.capture.bench import ScopeSettings, open_chipwhisperer, open_simulated
from mascon_tvla.capture.campaign import CaptureSummary, run_capture
from mascon_tvla.capture.firmware import Firmware, build_firmware
from mascon_tvla.stimulus import Stimulus

__all__ = [
    "CaptureSummary",
    "Firmware",
    "ScopeSettings",
    "Stimulus",
    "Storage",
    "build_firmware",
    "open_chipwhisperer",
    "open_simulated",
    "run_capture",
]
