"""The job of proving one of the Ascon hardware cores."""

from dataclasses import dataclass, replace

from mascon_verify.coprocessors.catalogue import Coprocessor
from mascon_verify.coprocessors.proof import verify_core, verify_messages
from mascon_verify.result import Result
from mascon_verify.settings import Settings


@dataclass(frozen=True)
class CoprocessorJob:
    """Without `rounds`, whole messages of the variant are proven."""

    core: Coprocessor
    rounds: int | None = None
    variant: str = "aead128"

    @property
    def subject(self) -> str:
        return self.core.name

    def verify(self, settings: Settings) -> Result:
        settings = replace(settings, core=None)
        if self.rounds is None:
            return verify_messages(self.core, self.variant, settings)
        return verify_core(self.core, self.rounds, settings)
