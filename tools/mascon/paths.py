"""Where the shipped sources are, in a checkout and in an installed package."""

from pathlib import Path


def source_root() -> Path:
    """The folder that holds include/, leveled/, masked-asm/, netlists/ and their siblings."""
    package = Path(__file__).resolve().parent
    installed = package / "sources"
    return installed if installed.is_dir() else package.parent.parent
