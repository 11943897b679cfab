"""What the two jobs on machine code share: getting the code, and a core that runs it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

from mascon.binary.elf import Elf
from mascon.config import BuildConfig, build_config
from mascon_verify.cores.catalogue import get_core
from mascon_verify.cores.resolving import default_core
from mascon_verify.cores.rtl.description_file import read_description
from mascon_verify.programs.loading import DEFAULT_CORE, is_source, load
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class BuildOptions:
    """As on the command line. None stands for an option that was not given."""

    target: str | None = None
    shares: int | None = None
    profile: str | None = None
    data_shares: int | None = None
    refresh: str | None = None
    mask_interrupts: bool | None = None
    redundancy: int | None = None
    backend: str | None = None
    variant: str | None = None
    rotation: int | None = None
    compiler: str | None = None
    optimise: str | None = None

    def given_besides_target(self) -> list[str]:
        names = (field.name for field in fields(self) if field.name != "target")
        return [name for name in names if getattr(self, name) is not None]

    def config(self, core: str | None, **defaults: object) -> BuildConfig:
        """Unless a target is named, the build is for the first that the core runs."""
        given = {name: value for name, value in asdict(self).items() if value is not None}
        return build_config(defaults | given, get_core(core or DEFAULT_CORE).targets[0])

    def load(self, path: Path, core: str | None) -> Elf:
        return load(path, self.config(core) if is_source(path) else None, self.target)


def notes_on_idle_options(path: Path, options: Iterable[str]) -> list[str]:
    """These options bear on compiling, and so do nothing to a file that is linked already."""
    flags = [f"--{name.replace('_', '-')}" for name in options]
    if is_source(path) or not flags:
        return []
    return [f"{', '.join(flags)} had no effect: {path.name} is linked already"]


def with_fitting_core(settings: Settings, elf: Elf) -> tuple[Settings, list[str]]:
    """Where the default netlist cannot run the code, its model is the default; a note says so."""
    default = default_core(elf.target)
    if settings.core or not default.description:
        return settings, []
    lacking = read_description(default.description).lacking(elf.extensions)
    if not lacking:
        return settings, []
    note = f"{default.name} lacks {', '.join(lacking)}, so the core is a model"
    return replace(settings, core=default.rehearsal), [note]
