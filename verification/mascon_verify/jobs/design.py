"""The job of proving a user's circuit."""

from dataclasses import dataclass
from pathlib import Path

from mascon.errors import MasconError
from mascon_verify.coco.export import export_playback
from mascon_verify.jobs.exchange import Exchange
from mascon_verify.labelling.label_file import read_labels
from mascon_verify.netlist.annotations import annotated_stimulus
from mascon_verify.netlist.playback import Playback
from mascon_verify.netlist.sources import Sources
from mascon_verify.netlist.stimulus import read_stimulus
from mascon_verify.netlist.synthesis import synthesise
from mascon_verify.netlist.verifying import verify_design
from mascon_verify.result import Result
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class DesignJob:
    """Without a `stimulus` file, the attributes of the ports say what they carry."""

    sources: Sources
    stimulus: Path | None = None
    label_file: Path | None = None
    exchange: Exchange | None = None

    @property
    def subject(self) -> str:
        return ", ".join(path.name for path in self.sources.files)

    def verify(self, settings: Settings) -> Result:
        stimulus = read_stimulus(self.stimulus) if self.stimulus else None
        labels = read_labels(self.label_file).bits if self.label_file else ()
        if self.label_file and not labels:
            raise MasconError("for a design, --labels takes a CocoAlma file that labels something")
        netlist = synthesise(self.sources)
        result = verify_design(netlist, stimulus, settings, labels)
        if self.exchange is None:
            return result

        def export(folder: Path) -> None:
            played = stimulus or annotated_stimulus(netlist)
            playback = Playback(netlist, played, result.leakage, labels)
            export_playback(playback, result.order, folder)

        return self.exchange.hand_over(result, export, settings.timeout)
