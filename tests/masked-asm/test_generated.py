import pytest

from mascon.paths import source_root
from mascon_gen.files import COMMITTED, files
from mascon_gen.isa import ISAS

# Folders that share a schedule are generated together.
GROUPS = {}
for folder, (name, rotation) in COMMITTED.items():
    GROUPS.setdefault((ISAS[name], rotation), []).append(folder)


@pytest.mark.parametrize("folders", list(GROUPS.values()), ids="+".join)
def test_the_committed_assembly_is_what_the_generator_writes(folders):
    for folder in folders:
        found = {p.name: p.read_text() for p in (source_root() / "masked-asm" / folder).iterdir()}
        is_current = found == files(*COMMITTED[folder])
        assert is_current, f"masked-asm/{folder} is stale; run make generate"
