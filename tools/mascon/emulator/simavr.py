"""Running an AVR program under simavr."""

import re
import tempfile
from pathlib import Path

from mascon.programs import pipe_program

_TIME_LIMIT = 600


def run_avr(image: bytes) -> bytes:
    """What the ELF `image` writes through harness/avr_console.h."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "program.elf"
        path.write_bytes(image)
        command = ["simavr", "--mcu", "atmega1284p", "--freq", "16000000", str(path)]
        result = pipe_program(command, b"", _TIME_LIMIT)
    lines = re.findall(rb"=([0-9a-f]+)", result.stdout + result.stderr)
    return bytes.fromhex(b"".join(lines).decode())
