"""RV32 functions from raw instructions, for extensions that the assembler may not know."""

import struct

from mascon.programs import run_program

EVERY_EXTENSION = "m2p0_c2p0_zba1p0_zbb1p0_zbkb1p0_zbs1p0_zca1p0_zcb1p0_zcmp1p0"


def link_rv32(folder, body, extensions=EVERY_EXTENSION):
    """An ELF that starts with the function `f`, and says that it has these extensions."""
    start = ".option norelax; .option norvc; .global f; .type f, @function"
    (folder / "f.s").write_text(f"{start}\nf: {body}\n")
    options = ["-march=rv32imc_zicsr", "-mabi=ilp32", "-nostdlib", "-Wl,-e,f", "-o", "f.elf"]
    run_program(["riscv64-unknown-elf-gcc", *options, "f.s"], cwd=folder)
    architecture = f"\5rv32i2p1_{extensions}\0".encode()
    vendor = b"riscv\0\1" + struct.pack("<I", 5 + len(architecture)) + architecture
    (folder / "attributes").write_bytes(b"A" + struct.pack("<I", 4 + len(vendor)) + vendor)
    update = ["--update-section", ".riscv.attributes=attributes", "f.elf"]
    run_program(["riscv64-unknown-elf-objcopy", *update], cwd=folder)
    return folder / "f.elf"
