"""Assembly for a build whose rotation is not shipped."""

from pathlib import Path

from mascon.cache import cached_folder
from mascon_gen.files import files


def cached_assembly(isa: str, rotation: int) -> Path:
    """The folder of its files, which are generated again whenever the generator changes."""

    def fill(folder: Path) -> None:
        for name, text in files(isa, rotation).items():
            (folder / name).write_text(text, "ascii")

    package = sorted(Path(__file__).parent.rglob("*"))
    generator = [path for path in package if path.is_file() and path.suffix != ".pyc"]
    return cached_folder("assembly", [isa, str(rotation), *generator], fill)
