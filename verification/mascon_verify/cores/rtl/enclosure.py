"""The module around a CPU, which joins its ports to mascon's memories."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mascon.paths import source_root
from mascon_verify.cores.rtl.description import Bus, Description
from mascon_verify.netlist.synthesis import Enclosure, Port

PREFIX = "mascon."

# Instructions are public, so whoever runs the module supplies them. That side also selects the
# word of data memory, which lets a few words stand for a memory of any size.
_MODULE = """\
module mascon_system (
    input logic clk_i,
    input logic rst_ni,
    output logic fetch_o,
    output logic [31:0] fetch_address_o,
    input logic [31:0] instruction_i,
    output logic access_o,
    output logic [31:0] address_o,
    output logic write_o,
    output logic [3:0] lanes_o,
    input logic [{words}-1:0] read_i,
    input logic [{words}-1:0] write_i
);
  logic [31:0] read_data;
{buses}
  assign fetch_o = {fetching}_request;
  assign fetch_address_o = {fetch_address};
  assign access_o = {data}_request;
  assign address_o = {address};
  assign write_o = {write};
  assign lanes_o = {lanes};

  mascon_memory #(.Words({words}), .LateData({late})) memory (
      .clk_i, .read_i, .write_i, .storing_i(access_o & write_o), .lanes_i(lanes_o),
      .wdata_i({write_data}), .rdata_o(read_data));
  {top} cpu ({connections});
endmodule
"""


class _Use(NamedTuple):
    """What the `key` of a description wants of a port. A width of None is any."""

    key: str
    port: str
    direction: str
    width: int | None
    expression: str


def _wires(bus: Bus) -> dict[str, str]:
    """The names that the expressions of the bus's kind use."""
    return {role: f"{bus.table}_{role}" for role in (*bus.ports, "answering", "request")}


def _bus_logic(bus: Bus) -> Iterator[str]:
    kind, wires = bus.kind, _wires(bus)
    for role, (_, width) in kind.roles(bus.carries_data).items():
        yield f"logic [{width - 1}:0] {wires[role]};"
    yield f"logic {wires['answering']};"
    yield f"wire {wires['request']} = rst_ni & ({kind.request.format_map(wires)});"
    yield f"always_ff @(posedge clk_i) {wires['answering']} <= {wires['request']};"
    for role, value in kind.handshake.items():
        yield f"assign {wires[role]} = {value.format_map(wires)};"
    if bus.fetch:
        answer = "read_data | instruction_i"
    else:
        answer = "read_data" if bus.carries_data else "instruction_i"
    yield f"assign {wires[kind.read_data]} = {answer};"


def _buses(description: Description) -> list[Bus]:
    if description.data_bus.fetch:
        return [description.data_bus]
    return [description.instruction_bus, description.data_bus]


def _uses(description: Description) -> Iterator[_Use]:
    for clock in description.clocks:
        yield _Use("clock", clock, "input", 1, "clk_i")
    reset = description.reset
    yield _Use("reset", reset.signal, "input", 1, "~rst_ni" if reset.level else "rst_ni")
    for bus in _buses(description):
        for role, (direction, width) in bus.kind.roles(bus.carries_data).items():
            yield _Use(f"{bus.table}.{role}", bus.ports[role], direction, width, _wires(bus)[role])
    for port, value in description.inputs.items():
        yield _Use(f"inputs.{port}", port, "input", None, f"{value.bit_length() + 1}'h{value:x}")


def _connections(description: Description, ports: Mapping[str, Port]) -> dict[str, str]:
    """Every input needs a value: an assumed zero could shut a gate that is really open."""
    top, used = description.sources.top, dict[str, _Use]()
    for use in _uses(description):
        port = ports.get(use.port)
        if port is None or port.direction != use.direction:
            raise description.fault(f"{use.key}: {top} has no {use.direction} {use.port}")
        if use.width not in (None, port.width):
            raise description.fault(f"{use.key}: {use.port} has {port.width} bits, not {use.width}")
        if used.setdefault(use.port, use) is not use:
            raise description.fault(f"{use.key}: {use.port} is {used[use.port].key} already")
    for name, value in description.inputs.items():
        if not 0 <= value < 1 << ports[name].width:
            raise description.fault(f"inputs.{name}: {value} does not fit {ports[name].width} bits")
    unused = [
        name for name, port in ports.items() if port.direction != "output" and name not in used
    ]
    if unused:
        raise description.fault(
            f"give these inputs their values under [inputs]: {', '.join(unused)}"
        )
    return {name: used[name].expression if name in used else "" for name in ports}


def enclosure_of(description: Description, ports: Mapping[str, Port], words: int) -> Enclosure:
    """`ports` are the CPU's, and the data memory has so many `words`."""
    connections = _connections(description, ports)
    fetching, data = description.instruction_bus, description.data_bus
    wires = _wires(data)
    text = _MODULE.format(
        words=words,
        buses="\n".join(f"  {line}" for bus in _buses(description) for line in _bus_logic(bus)),
        fetching=fetching.table,
        fetch_address=_wires(fetching)[fetching.kind.address],
        data=data.table,
        address=wires[data.kind.address],
        write=data.kind.write.format_map(wires),
        lanes=data.kind.lanes.format_map(wires),
        late="1'b1" if data.kind.has_late_data else "1'b0",
        write_data=wires[data.kind.write_data],
        top=description.sources.top,
        connections=", ".join(f".\\{port} ({value})" for port, value in connections.items()),
    )
    memory = source_root() / "netlists" / "cpus" / "mascon_memory.sv"
    return Enclosure("mascon_system", text, [memory], "cpu", PREFIX)
