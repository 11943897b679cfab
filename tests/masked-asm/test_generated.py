import pytest

from mascon.paths import source_root
from mascon_gen import portable
from mascon_gen.backends import BACKENDS
from mascon_gen.files import COMMITTED, files

# Folders that share a schedule are generated together.
GROUPS = {}
for folder, (name, rotation) in COMMITTED.items():
    GROUPS.setdefault((BACKENDS[name].isa, rotation), []).append(folder)


@pytest.mark.parametrize(
    "folders",
    [
        pytest.param(folders, marks=() if rotation else pytest.mark.slow)
        for (_, rotation), folders in GROUPS.items()
    ],
    ids="+".join,
)
def test_the_committed_assembly_is_what_the_generator_writes(folders):
    for folder in folders:
        found = {p.name: p.read_text() for p in (source_root() / "masked-asm" / folder).iterdir()}
        is_current = found == files(*COMMITTED[folder])
        assert is_current, f"masked-asm/{folder} is stale; run make generate"


def test_the_committed_portable_s_boxes_are_what_the_generator_writes():
    for name, text in portable.files().items():
        assert (source_root() / "masked-c" / name).read_text() == text, "run make generate"
