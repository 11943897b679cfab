"""A hardware core under Verilator, as RTL or as its netlist, with the C driver linked in."""

import ctypes
import itertools
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mascon.cache import cached_folder
from mascon.paths import source_root
from mascon.programs import run_program
from mascon_verify.coprocessors.catalogue import TOP, CoreDatapath, rtl_files
from mascon_verify.coprocessors.registers import Command, CoreRegister, phase_addresses
from support.verilated import SHORT_FUNCTIONS, verilate, widened

DRIVER = source_root() / "netlists" / "ascon" / "driver"
OKAY, ERROR, GIVEN_UP = range(3)

_MASTERS = Path(__file__).with_suffix(".cpp")
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror"]


class Transfer(NamedTuple):
    kind: int
    address: int = 0
    data: int = 0
    idle: int = 0
    patience: int = 10_000


class Response(NamedTuple):
    data: int
    outcome: int
    waits: int
    glimpsed: int


RESET = Transfer(2)


def read(address):
    return Transfer(0, int(address))


def write(address, data):
    return Transfer(1, int(address), int(data))


def _words(data):
    return [int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)]


def share_key(key, shares, random):
    masks = [random.randbytes(16) for _ in range(shares - 1)]
    for mask in masks:
        key = bytes(a ^ b for a, b in zip(key, mask, strict=True))
    return b"".join([key, *masks])


def load_key(key, shares, random):
    return [write(CoreRegister.KEY, word) for word in _words(share_key(key, shares, random))]


def message(variant, nonce, ad, text, tag=None):
    """The transfers that encrypt, or decrypt if there is a tag. The last one reads STATUS."""

    def phase(whole, last, data):
        # The core must ignore what follows the end.
        words = _words(data + b"\xa5" * (4 - len(data) % 4))
        return map(write, phase_addresses(whole, last, len(data)), words)

    command = Command.ENCRYPT if tag is None else Command.DECRYPT
    script = [write(CoreRegister.COMMAND, command | (Command.ASCON_128 if variant == "128" else 0))]
    script += [write(CoreRegister.NONCE, word) for word in _words(nonce)]
    script += phase(CoreRegister.AD, CoreRegister.AD_LAST, ad)
    tag_writes = [write(CoreRegister.TAG, word) for word in _words(tag or bytes(16))]
    result = read(CoreRegister.RESULT)
    for transfer in [*phase(CoreRegister.TEXT, CoreRegister.TEXT_LAST, text), *tag_writes]:
        script += [transfer, result]
    return [*script, read(CoreRegister.STATUS)]


@dataclass
class Output:
    text: bytes
    tag: bytes
    status: int


def output_of(script, responses, length):
    """What a script that ends in a message of `length` bytes has read."""
    assert all(response.outcome == OKAY for response in responses)
    result = read(CoreRegister.RESULT)[:2]
    data = b"".join(
        response.data.to_bytes(4, "little")
        for transfer, response in zip(script, responses, strict=True)
        if transfer[:2] == result
    )
    assert not any(data[length:-16]), "key stream shows after the end of the text"
    return Output(data[:length], data[-16:], responses[-1].data)


class Bench:
    def __init__(self, library):
        self.library = ctypes.CDLL(str(library))
        self.library.bench_power_up(1)

    def run_all(self, scripts):
        """The responses to each script. On a netlist they run on 64 cores, in any order."""
        starts = np.cumsum([0, *map(len, scripts)], dtype=np.uint32)
        transfers = np.fromiter(itertools.chain.from_iterable(itertools.chain(*scripts)), np.uint32)
        responses = np.zeros((starts[-1], len(Response._fields)), dtype=np.uint32)
        self.library.bench_run(transfers.ctypes, starts.ctypes, len(scripts), responses.ctypes)
        rows = list(map(Response._make, responses.tolist()))
        return [rows[start:end] for start, end in itertools.pairwise(starts.tolist())]

    def run(self, *script):
        return self.run_all([script])[0]


def _build(sources, options, lanes, optimise="-O0"):
    defines = ["-DMASCON_HW_EXTERNAL_BUS", f"-DLANES={lanes}", f"-I{DRIVER}"]

    def compile_driver(folder):
        source = DRIVER / "mascon_hw.c"
        run_program(["gcc", "-std=c99", "-fPIC", *WARNINGS, *defines, "-c", source], folder)

    driver = cached_folder("verilated", [*defines, *sorted(DRIVER.iterdir())], compile_driver)
    flags = [optimise, *defines, str(driver / "mascon_hw.o")]
    return Bench(verilate(TOP, sources, options, _MASTERS, flags))


@cache
def rtl_bench(core):
    """Building also lints the core."""
    parameters = [f"-G{name}={value}" for name, value in core.parameters.items()]
    optimise = "-O1" if core.datapath == CoreDatapath.SERIAL else "-O0"
    return _build(rtl_files(), ["-Wall", *parameters], lanes=1, optimise=optimise)


@cache
def netlist_bench(netlist):
    """The Verilog that Yosys wrote."""
    return _build([netlist.verilog_path], ["-Wno-lint", *SHORT_FUNCTIONS], lanes=1)


@cache
def wide_netlist_bench(netlist):
    """64 copies of the netlist for the price of one, which makes all the vectors affordable."""
    return _build([widened(netlist, netlist.inputs, netlist.outputs)], SHORT_FUNCTIONS, lanes=64)
