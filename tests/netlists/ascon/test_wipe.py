"""What is left in the netlists' flip-flops, which the bus does not show."""

from random import Random

import pytest

from mascon_verify.coprocessors.catalogue import find_core
from mascon_verify.coprocessors.registers import Command, CoreRegister
from mascon_verify.coprocessors.scenario import core_netlist
from mascon_verify.netlist.design import Design
from support.ascon_bench import RESET, load_key, message, read, write

FORGET = write(CoreRegister.COMMAND, Command.FORGET)


def flip_flops_after(core, seed, ending):
    """Stop a decryption of seeded data in its text phase. The random port stays at zero."""
    random = Random(seed)
    key, nonce, text, tag = map(random.randbytes, (16, 16, 4, 16))
    beginning = load_key(key, core.shares, random) + message("128", nonce, b"", text, tag)[:7]
    design = Design(core_netlist(core))
    for transfer in [RESET, *beginning, *ending, read(CoreRegister.RESULT)]:
        design.set("rst_ni", transfer != RESET)
        design.set("psel_i", transfer != RESET)
        design.set("pwrite_i", transfer.kind == 1)
        design.set("paddr_i", transfer.address)
        design.set("pwdata_i", transfer.data)
        design.set("penable_i", 0)
        design.step()
        if transfer != RESET:
            design.set("penable_i", 1)
            while not design.get("pready_o"):
                design.step()
            design.step()
    return design.simulator.read([flop.output for flop in design.netlist.flops])


@pytest.mark.parametrize("name", ["fast-1", "alu", "serial", "fast-ti-clearing", "serial-ti"])
def test_reset_and_forget_erase_every_trace_of_key_and_data(name):
    core = find_core(name)
    assert flip_flops_after(core, 1, []) != flip_flops_after(core, 2, [])
    for ending in (RESET, FORGET):
        assert flip_flops_after(core, 1, [ending]) == flip_flops_after(core, 2, [ending])
