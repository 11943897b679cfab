"""Where the campaign keeps its data, and its source of masks."""

import struct

# The areas' addresses differ in many bits, so that a flipped bit in a pointer to one does not
# reach another. The caller keeps its keys and contexts at the top of the stack.
STACK = range(0x6A5A_0000, 0x6A5A_3000)
OBJECTS = range(STACK.stop - 0x1000, STACK.stop)
# Below the caller's own frame, which starts with the arguments that are not in registers.
ENTRY_SP = OBJECTS.start - 0x400
STACKED_ARGUMENTS = range(ENTRY_SP, ENTRY_SP + 32)
BUFFERS = range(0x75A5_8000, 0x75A5_9000)
MASK_SOURCE = range(0x6CC3_0000, 0x6CC5_0000)
MASKS = range(MASK_SOURCE.start + 0x1000, MASK_SOURCE.stop)

# A mascon_random's `fill`, whose context is a pointer into MASKS: it copies words and moves that.
THUMB_FILL = struct.pack(
    "<10H",
    0xB410,  # push {r4}
    0x6803,  # ldr r3, [r0]
    0xCB10,  # 1: ldmia r3!, {r4}
    0xC110,  # stmia r1!, {r4}
    0x3A04,  # subs r2, #4
    0xDCFB,  # bgt 1b
    0x6003,  # str r3, [r0]
    0xBC10,  # pop {r4}
    0x2000,  # movs r0, #0
    0x4770,  # bx lr
)
RV32_FILL = struct.pack(
    "<10I",
    0x00052683,  # lw a3, 0(a0)
    0x0006A703,  # 1: lw a4, 0(a3)
    0x00E5A023,  # sw a4, 0(a1)
    0x00468693,  # addi a3, a3, 4
    0x00458593,  # addi a1, a1, 4
    0xFFC60613,  # addi a2, a2, -4
    0xFEC046E3,  # bgtz a2, 1b
    0x00D52023,  # sw a3, 0(a0)
    0x00000513,  # li a0, 0
    0x00008067,  # ret
)

# The state of a device is one array: STACK, BUFFERS, and then a 64-bit word for each register.
IN_STACK = slice(0, len(STACK))
IN_OBJECTS = slice(OBJECTS.start - STACK.start, len(STACK))
IN_BUFFERS = slice(len(STACK), len(STACK) + len(BUFFERS))


def place_of(address: int, size: int) -> slice | None:
    """Where these bytes lie in the state of a device."""
    for area, place in ((BUFFERS, IN_BUFFERS), (STACK, IN_STACK)):
        if area.start <= address and address + size <= area.stop:
            start = place.start + address - area.start
            return slice(start, start + size)
    return None
