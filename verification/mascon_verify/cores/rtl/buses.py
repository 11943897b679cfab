"""The kinds of bus that a description can name. On each, memory answers in the next cycle."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class BusKind:
    """The widths of a bus's signals by their roles, and what they mean, as Verilog.

    In an expression `{ROLE}` is that signal, and `{answering}` is 1 in the cycle after a request.
    Every kind also has the 32 bits of `read_data`, and a data bus those of `write_data`.
    """

    address: str
    read_data: str
    write_data: str
    outputs: Mapping[str, int]
    """The CPU's other outputs."""
    data_outputs: Mapping[str, int]
    """Those that an instruction bus does not need."""
    handshake: Mapping[str, str]
    """The CPU's one-bit inputs, and their values."""
    request: str
    write: str
    lanes: str
    has_late_data: bool = False
    """The data of a write comes a cycle after its address."""

    def roles(self, carries_data: bool) -> dict[str, tuple[str, int]]:
        """The direction and the width of each signal."""
        outputs = {self.address: 32, **self.outputs}
        if carries_data:
            outputs |= {self.write_data: 32, **self.data_outputs}
        inputs = {self.read_data: 32, **dict.fromkeys(self.handshake, 1)}
        return {
            **{role: ("output", width) for role, width in outputs.items()},
            **{role: ("input", width) for role, width in inputs.items()},
        }


BUS_KINDS = {
    "simple": BusKind(
        "addr",
        "rdata",
        "wdata",
        outputs={"enable": 1},
        data_outputs={"wstrb": 4},
        handshake={},
        request="{enable}",
        write="|{wstrb}",
        lanes="{wstrb}",
    ),
    "obi": BusKind(
        "addr",
        "rdata",
        "wdata",
        outputs={"req": 1},
        data_outputs={"we": 1, "be": 4},
        handshake={"gnt": "1'b1", "rvalid": "{answering}"},
        request="{req}",
        write="{we}",
        lanes="{be}",
    ),
    "ahb-lite": BusKind(
        "haddr",
        "hrdata",
        "hwdata",
        outputs={"htrans": 2},
        data_outputs={"hwrite": 1, "hsize": 3},
        handshake={"hready": "1'b1"},
        request="{htrans}[1]",
        write="{hwrite}",
        lanes="{hsize}[1] ? 4'b1111 : ({hsize}[0] ? 4'b0011 : 4'b0001) << {haddr}[1:0]",
        has_late_data=True,
    ),
    "valid-ready": BusKind(
        "addr",
        "rdata",
        "wdata",
        outputs={"valid": 1},
        data_outputs={"wstrb": 4},
        handshake={"ready": "{answering}"},
        request="{valid} & ~{answering}",
        write="|{wstrb}",
        lanes="{wstrb}",
    ),
}
