"""`mla` may add a public product to a share, but may not multiply one."""

import pytest

from mascon.config import BuildConfig
from mascon_verify import Labels, Settings, Sharing, load, verify_program

START = ".syntax unified\n.thumb\n.global f\n.type f, %function\nf:\n"


@pytest.mark.parametrize(
    ("code", "leakage", "verdict"),
    [
        ("mla r4, r6, r7, r0", "pipeline", "secure"),
        ("mla r4, r6, r7, r0\nmls r8, r6, r7, r2", "pipeline", "leak"),
        ("mla r4, r6, r7, r0\nmovs r6, #0\neor r8, r7, r2", "pipeline", "leak"),
        ("movs r6, #0\nmla r4, r6, r6, r0\neors r4, r2", "value", "leak"),
        ("mla r4, r0, r7, r6", "pipeline", "inconclusive"),
    ],
)
def test_a_share_as_the_addend(code, leakage, verdict, tmp_path):
    (tmp_path / "f.S").write_text(f"{START}{code}\nbx lr\n")
    program = load(tmp_path / "f.S", BuildConfig("cortex-m4"))
    settings = Settings("cortex-m4", leakage=leakage, interrupts="none")
    result = verify_program(program, Labels([Sharing(["r0", "r2"])], entry="f"), settings)
    assert result.verdict == verdict
