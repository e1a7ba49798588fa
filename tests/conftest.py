import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from knowledge.settings import load_settings
from tests.scripted_endpoint import ScriptedEndpoint
from ui.cli import main

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own settings or work."""
    for name in [name for name in os.environ if name.startswith("ITEMWRIGHT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ITEMWRIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def workspace(home):
    from knowledge.workspace import Workspace

    opened = Workspace(load_settings())
    yield opened
    opened.close()


@pytest.fixture
def endpoint(home, monkeypatch):
    """A scripted model, chosen in the settings as any other endpoint would be."""
    scripted = ScriptedEndpoint()
    monkeypatch.setenv("ITEMWRIGHT_BASE_URL", scripted.base_url)
    monkeypatch.setenv("ITEMWRIGHT_MODEL", "scripted")
    yield scripted
    scripted.close()


@pytest.fixture
def assistant(endpoint, workspace):
    from agent.assistant import Assistant

    workspace.settings = load_settings()
    return Assistant(workspace)


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data is not beside the checkout")
    return folder


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def itemwright(capsys):
    """Run the command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run
