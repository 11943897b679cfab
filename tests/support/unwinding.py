"""Unwinds a call from each of its instructions, by the program's .debug_frame."""

from contextlib import contextmanager

from elftools.dwarf.callframe import FDE
from elftools.elf.elffile import ELFFile

from mascon.isa.disassembly import ARM_REGISTERS, RV32_REGISTERS
from mascon.targets import get_target


@contextmanager
def always_unwinding(machine):
    """Each instruction of the calls inside must lead to the same caller, with its registers."""
    record = get_target(machine.target)
    names = RV32_REGISTERS if record.is_riscv else ARM_REGISTERS
    kept = ("s0", "s1", "ra") if record.is_riscv else (*names[4:12], "lr")
    with machine.elf.path.open("rb") as file:
        frames = [f for f in ELFFile(file).get_dwarf_info().CFI_entries() if isinstance(f, FDE)]
    rows = {
        address: row
        for frame in frames
        for row in frame.get_decoded().table
        for address in range(row["pc"], frame["initial_location"] + frame["address_range"])
    }
    callers = set()

    def unwind(address, _size):
        row = rows[address]
        stack = machine.register(names[row["cfa"].reg]) + row["cfa"].offset

        def saved(name):
            rule = row.get(names.index(name))
            if rule and rule.type == "OFFSET":
                return int.from_bytes(machine.read(stack + rule.arg, 4), "little")
            return machine.register(names[rule.arg] if rule and rule.type == "REGISTER" else name)

        callers.add((stack, *map(saved, kept)))

    for number, name in enumerate(kept):
        machine.set_register(name, 0x5A5A00 + number)
    machine.on_instruction(unwind)
    yield
    assert len(callers) == 1
    assert [*map(machine.register, ("sp", *kept[:-1]))] == [*callers.pop()[:-1]]
