"""The emulator, which runs the same program beside a netlist, on the values of its concrete run."""

import unicorn

from mascon.binary.elf import Elf
from mascon.emulator.machine import Machine as Emulator
from mascon.isa.disassembly import RV32_REGISTERS
from mascon_verify.cores.interface import Launch

_PAGE = 0x1000
# The emulator runs a stub of several instructions for some that it lacks.
_STEPS_AN_INSTRUCTION = 200


class Reference:
    def __init__(self, elf: Elf, launch: Launch) -> None:
        self._emulator = emulator = Emulator(elf, heap_bytes=_PAGE, stack_bytes=_PAGE)
        self._nowhere = emulator.return_address
        self.address = launch.entry
        mapped = [range(first, last + 1) for first, last, _ in emulator.cpu.mem_regions()]
        for region in reversed(launch.regions):
            for page in range(region.address & -_PAGE, region.end, _PAGE):
                if not any(page in area for area in mapped):
                    emulator.cpu.mem_map(page, _PAGE, unicorn.UC_PROT_ALL)
                    mapped.append(range(page, page + _PAGE))
            emulator.write(region.address, region.data)

    def register(self, index: int) -> int:
        return self._emulator.register(RV32_REGISTERS[index])

    def set_register(self, index: int, value: int) -> None:
        self._emulator.set_register(RV32_REGISTERS[index], value)

    def read(self, address: int, size: int) -> int:
        return int.from_bytes(self._emulator.read(address, size), "little")

    def write(self, address: int, size: int, value: int) -> None:
        self._emulator.write(address, value.to_bytes(size, "little"))

    def reaches(self, address: int, instructions: int) -> bool:
        """Run to the next arrival at `address`, which took the netlist so many instructions."""
        emulator = self._emulator
        if instructions and self.address == address:
            emulator.return_address = self._nowhere
            emulator.run(address, limit=1)
            self.address = emulator.register("pc")
        if self.address != address:
            # Code that was translated before would run past the new end.
            emulator.cpu.ctl_remove_cache(address, address + 4)
            emulator.return_address = address
            emulator.run(self.address, limit=_STEPS_AN_INSTRUCTION * (instructions + 1))
            self.address = emulator.register("pc")
        return self.address == address
