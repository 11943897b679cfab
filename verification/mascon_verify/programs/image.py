"""The memory of one call: the program, a stack, buffers, and somewhere to return to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from mascon.binary.elf import Elf
from mascon.errors import MasconError
from mascon_verify.cores.interface import Launch, Region
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.patches import Patch, return_code

STACK_BYTES = 16 << 10
# Above the stack pointer: the caller's frame, where further arguments lie.
_CALLER_BYTES = 256
# Unmapped space after each area, so that an overrun faults.
_GAP = 64
_SPIN = {"rv32": "6f000000", "thumb": "fee7fee7", "arm": "feffffea"}


@dataclass(frozen=True)
class Image:
    """`stub` points to a function that only returns."""

    launch: Launch
    stack_pointer: int
    buffers: Mapping[str, Memory]
    stub: int


def _free_space(regions: Iterable[Region], size: int) -> int:
    taken = [(region.address, region.end) for region in regions]
    for start in range(0x7000_0000, 0, -0x0100_0000):
        if all(end <= start or start + size <= begin for begin, end in taken):
            return start
    raise MasconError("the program leaves no room in memory for a stack")


def _patched(region: Region, patch: Patch) -> Region:
    if not region.address <= patch.address < region.end:
        return region
    at = patch.address - region.address
    return replace(region, data=region.data[:at] + patch.code + region.data[at + len(patch.code) :])


def lay_out(
    elf: Elf,
    entry: int,
    buffers: Mapping[str, int],
    mapped: Iterable[Memory] = (),
    patches: Iterable[Patch] = (),
    fresh: Iterable[Memory] = (),
    observes_addresses: bool = False,
) -> Image:
    """The memory for a call of the function at `entry`.

    `buffers` gives sizes by name. They hold arbitrary values, as do the stack, the `mapped` memory
    and the program's variables, whatever those are linked with. `fresh` memory may lie over any.
    """
    regions = [Region(s.address, s.data, s.writable) for s in elf.segments]
    for patch in patches:
        regions = [_patched(region, patch) for region in regions]
    regions[:0] = [Region(v.start, elf.read(v.start, len(v)), True, True) for v in elf.variables]
    for extra in mapped:
        if any(extra.address < r.end and r.address < extra.address + extra.size for r in regions):
            raise MasconError(f"the memory at {extra.address:#x} is mapped already")
        regions.append(Region(extra.address, bytes(extra.size), True, arbitrary=True))
    regions[:0] = [
        Region(place.address, bytes(place.size), writable=True, arbitrary=True, fresh=True)
        for place in fresh
    ]
    start = _free_space(regions, STACK_BYTES + sum(s + 2 * _GAP for s in buffers.values()) + 4096)
    isa = elf.isa_at(entry)
    thumb = isa == "thumb"
    spin = bytes.fromhex(_SPIN[isa]) * 4
    regions.append(Region(start, spin + return_code(isa).ljust(4, b"\0") + spin, False))

    def allocate(size: int) -> Memory:
        address = (regions[-1].end + 2 * _GAP) // _GAP * _GAP
        regions.append(Region(address, bytes(size + -size % 4), True, arbitrary=True))
        return Memory(address, size)

    stack = allocate(STACK_BYTES + _CALLER_BYTES)
    placed = {name: allocate(size) for name, size in buffers.items()}
    launch = Launch(tuple(regions), entry | thumb, start | thumb, observes_addresses, elf)
    return Image(launch, stack.address + STACK_BYTES, placed, start + len(spin) | thumb)
