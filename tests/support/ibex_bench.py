"""The library's test harness on an Ibex netlist in Verilator, for `mascon.kat`.

The harness needs more than the netlist's few words of data memory, so the bench takes their place.
"""

import ctypes
from dataclasses import replace
from functools import cache
from pathlib import Path

from mascon.binary.elf import Elf
from mascon.harness.runners import harness_program
from mascon.harness.script import Replies, split_replies
from mascon.kat.run import Tester
from mascon.model import AEADS
from support.ibex_programs import IbexConfig, assemble
from support.verilated import SHORT_FUNCTIONS, verilate, widened

_SERVE = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_uint, ctypes.c_void_p, ctypes.c_uint32)
_STACK = 0xF000_0000
_BUSES = ("instr_addr_o", "data_req_o", "data_addr_o", "data_we_o", "data_be_o")
_PATIENCE = 100_000_000


@cache
def _bench(config):
    netlist = config.cpu().netlist
    inputs = {name: netlist.inputs[name] for name in ("rst_ni", "read_i", "write_i")}
    inputs["instr_rdata_i"] = netlist.inputs["instruction_i"]
    inputs["data_rdata"] = netlist.signals["data_rdata_i"]
    outputs = {name: netlist.signals[name] for name in _BUSES}
    outputs["data_wdata"] = netlist.signals["data_wdata_o"]
    outputs["trap_o"] = netlist.signals["core.csr_save_cause"]
    verilog = widened(netlist, inputs, outputs, registered=True)
    options, bench = [*SHORT_FUNCTIONS, "--x-initial", "0"], Path(__file__).with_suffix(".cpp")
    library = ctypes.CDLL(str(verilate(netlist.top, [verilog], options, bench, ["-Og"])))
    library.bench_run.restype = ctypes.c_int64
    return library


class _Runner:
    place = "the Ibex netlist, in Verilator"

    def __init__(self, config):
        self._elf = Elf(harness_program(config), config.target)

    def obstacle(self, _script):
        return None

    def fits(self, _script):
        return True

    def run(self, scripts):
        elf, scripts = self._elf, list(scripts)
        at = {name: elf.symbol(f"harness_{name}").address for name in ("run", "script", "replies")}
        pointer = elf.symbols.get("__global_pointer$")
        start = f"li sp, {_STACK}; li gp, {pointer.address if pointer else 0}"
        boot = assemble(f"{start}; 1: li t0, {at['run']}; jalr t0; sw a0, 0(zero); j 1b")
        # The longest go first, so that the cores finish together.
        waiting = sorted(range(len(scripts)), key=lambda index: len(scripts[index].code))
        running, replies = {}, {}

        def serve(lane, memory, length):
            if lane in running:
                replies[running[lane]] = ctypes.string_at(memory + at["replies"], length)
            else:
                for address, data in [(0, boot), *((s.address, s.data) for s in elf.segments)]:
                    ctypes.memmove(memory + address, data, len(data.rstrip(b"\0")))
            if not waiting:
                return False
            running[lane] = waiting.pop()
            code = bytes(scripts[running[lane]].code) + b"\0"
            ctypes.memmove(memory + at["script"], code, len(code))
            return True

        bench = _bench(IbexConfig(ascon_shares=2))
        cycles = bench.bench_run(_SERVE(serve), ctypes.c_int64(_PATIENCE))
        assert cycles >= 0, "a core trapped, or never finished"
        return (Replies(split_replies(replies[index])) for index in range(len(scripts)))


class NetlistTester(Tester):
    def __init__(self, config):
        super().__init__(config)
        self.config = config

    def runner(self, algorithm):
        variant = algorithm if algorithm in AEADS else self.config.variant
        return _Runner(replace(self.config, variant=variant))
