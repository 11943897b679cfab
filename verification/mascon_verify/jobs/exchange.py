"""Handing a job's run to CocoAlma, for a second opinion."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from mascon.errors import MasconError
from mascon_verify.coco.export import check_leakage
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
        if self.installation:
            check_installation(self.installation)

    def hand_over(
        self, result: Result, export: Callable[[Path], None], timeout: float | None
    ) -> Result:
        with tempfile.TemporaryDirectory() as scratch:
            folder = self.export_to or Path(scratch)
            export(folder)
            if self.installation is None:
                return result
            return replace(result, coco=run_coco(self.installation, folder, timeout))
