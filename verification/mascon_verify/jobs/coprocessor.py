"""The job of proving one of the Ascon hardware cores."""

from dataclasses import dataclass, replace

from mascon_verify.coprocessors.catalogue import Coprocessor
from mascon_verify.coprocessors.proof import DEFAULT_ROUNDS, verify_core
from mascon_verify.result import Result
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class CoprocessorJob:
    core: Coprocessor
    rounds: int | None = None

    @property
    def subject(self) -> str:
        return self.core.name

    def verify(self, settings: Settings) -> Result:
        rounds = DEFAULT_ROUNDS if self.rounds is None else self.rounds
        return verify_core(self.core, rounds, replace(settings, core=None))
