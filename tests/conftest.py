import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from mascon_cli import main as cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def test_data():
    """The folder of public vectors/ and traces/, which the project does not carry."""
    folder = os.environ.get("MASCON_TEST_DATA")
    if not folder:
        pytest.skip("MASCON_TEST_DATA is not set")
    return Path(folder).resolve()


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def mascon(capfd):
    """Run the command line in this process: mascon("kat", path, "--json")."""

    def run(*arguments):
        capfd.readouterr()
        status = cli.run([str(argument) for argument in arguments])
        outcome = Outcome(status, *capfd.readouterr())
        assert "Traceback" not in outcome.stderr, outcome.stderr
        return outcome

    return run
