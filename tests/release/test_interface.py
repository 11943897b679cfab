"""The names that the manual shows. tests/test_docs.py runs its examples."""

import pkgutil
from pathlib import Path

import pytest

from mascon.build import link_program
from mascon.config import BuildConfig

SHOWN = {
    "mascon.config": "BuildConfig",
    "mascon.errors": "MasconError",
    "mascon.model": "MaskGenerator decrypt digest encrypt mac permute",
    "mascon_tvla": "Accumulator analyse open_traces",
    "mascon_verify": "Labels Settings Sharing load load_design read_stimulus verify_design "
    "verify_program",
}


@pytest.mark.parametrize("module", SHOWN)
def test_the_python_interface(module):
    for name in SHOWN[module].split():
        assert callable(pkgutil.resolve_name(f"{module}:{name}"))


def test_the_c_interface():
    config = BuildConfig("host", 2, 1, interleaved_data=True)
    program = Path(__file__).with_name("interface.c")
    assert link_program(config, [program], keep=["functions"]).is_file()
