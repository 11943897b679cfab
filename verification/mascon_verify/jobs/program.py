"""The job of proving a user's function, as its labels describe it."""

from dataclasses import dataclass, replace
from pathlib import Path

from mascon_verify.coco.export import export_run
from mascon_verify.jobs.building import BuildOptions, notes_on_idle_options, with_fitting_core
from mascon_verify.jobs.exchange import Exchange
from mascon_verify.labelling.label_file import read_labels
from mascon_verify.labelling.labels import Labels
from mascon_verify.programs.function import label_program, verify_program
from mascon_verify.result import Result
from mascon_verify.settings import Settings
from mascon_verify.sifa.subjects import verify_function


@dataclass(frozen=True)
class ProgramJob:
    """`labels` add to those of the `label_file`."""

    path: Path
    labels: Labels
    label_file: Path | None
    build: BuildOptions
    exchange: Exchange | None = None

    @property
    def subject(self) -> str:
        return self.path.name

    def verify(self, settings: Settings) -> Result:
        labels = read_labels(self.label_file) | self.labels if self.label_file else self.labels
        elf = self.build.load(self.path, settings.core)
        idle_notes = notes_on_idle_options(self.path, self.build.given_besides_target())
        settings, core_notes = with_fitting_core(settings, elf)
        if settings.property == "sifa":
            result = verify_function(elf, labels, settings)
        else:
            result = verify_program(elf, labels, settings)
        if self.exchange:

            def export(folder: Path) -> None:
                export_run(label_program(elf, labels, settings), folder)

            result = self.exchange.hand_over(result, export, settings.timeout)
        return replace(result, notes=(*result.notes, *idle_notes, *core_notes))
