"""Copy the version from pyproject.toml into the files that must spell it out."""

import re
import tomllib
from pathlib import Path

from mascon.errors import MasconError
from mascon.paths import source_root

_CRATE = r'(?<=name = "mascon"\nversion = ")[^"]+'
# Each is a file, what to replace in it, and the parts of the version that stand there.
_COPIES = (
    ("include/mascon/common.h", r"(?<=#define MASCON_VERSION_MAJOR )\d+", "{0}"),
    ("include/mascon/common.h", r"(?<=#define MASCON_VERSION_MINOR )\d+", "{1}"),
    ("include/mascon/common.h", r"(?<=#define MASCON_VERSION_PATCH )\d+", "{2}"),
    ("include/mascon/common.h", r'(?<=#define MASCON_VERSION_STRING ")[^"]+', "{}.{}.{}"),
    ("CMakeLists.txt", r"(?<=project\(mascon VERSION )\S+", "{}.{}.{}"),
    ("idf_component.yml", r'(?<=\Aversion: ")[^"]+', "{}.{}.{}"),
    ("rust/Cargo.toml", _CRATE, "{}.{}.{}"),
    ("rust/Cargo.lock", _CRATE, "{}.{}.{}"),
    ("rust/firmware/Cargo.lock", _CRATE, "{}.{}.{}"),
)


def project_version() -> str:
    return str(tomllib.loads((source_root() / "pyproject.toml").read_text())["project"]["version"])


def outdated_files(version: str) -> dict[Path, str]:
    """Each file that gives another version, with the text that it should have."""
    texts = {source_root() / name: (source_root() / name).read_text() for name, _, _ in _COPIES}
    for name, pattern, form in _COPIES:
        path = source_root() / name
        texts[path], count = re.subn(pattern, form.format(*version.split(".")), texts[path])
        if count != 1:
            raise MasconError(f"{name} must have one version that matches {pattern}")
    return {path: text for path, text in texts.items() if text != path.read_text()}


if __name__ == "__main__":
    for outdated, current in outdated_files(project_version()).items():
        outdated.write_text(current)
