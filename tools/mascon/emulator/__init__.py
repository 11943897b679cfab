"""Running cross-compiled code on an emulated core."""

from mascon.emulator.machine import U64, EmulationError, Machine

__all__ = ["U64", "EmulationError", "Machine"]
