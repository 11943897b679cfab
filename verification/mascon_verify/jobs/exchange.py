"""Handing a job's run to CocoAlma, for a second opinion."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from mascon.errors import MasconError
from mascon.output import OutputFolder, check_folder
from mascon_verify.coco.export import EXPORTED_FILES, check_leakage
from mascon_verify.coco.launch import check_installation, run_coco
from mascon_verify.result import Result
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class Exchange:
    """CocoAlma's files are kept in `export_to`, and the CocoAlma at `installation` is run."""

    export_to: Path | None = None
    installation: Path | None = None

    def check(self, settings: Settings) -> None:
        """Refuse, before the proof, what CocoAlma could not be given after it."""
        check_leakage(settings.leakage)
        if settings.property:
            raise MasconError("CocoAlma decides probing security, and no --property")
        if settings.wires != "all":
            raise MasconError("CocoAlma probes all wires; drop --wires")
        if self.installation:
            check_installation(self.installation)
        if self.export_to:
            check_folder(self.export_to, EXPORTED_FILES)

    def hand_over(
        self, result: Result, export: Callable[[Path], None], timeout: float | None
    ) -> Result:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            export(folder)
            try:
                if self.installation is None:
                    return result
                return replace(result, coco=run_coco(self.installation, folder, timeout))
            finally:
                self._keep(folder)

    def _keep(self, scratch: Path) -> None:
        if self.export_to is None:
            return
        with OutputFolder(self.export_to, "verify --export-coco") as folder:
            for path in filter(Path.is_file, scratch.iterdir()):
                with path.open("rb") as source, folder.open(path.name) as copy:
                    shutil.copyfileobj(source, copy)
