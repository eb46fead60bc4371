import os
import signal
import sys

import pytest
from hypothesis import settings

from picofair_desktop.marking import runners
from rigs import unix_port, warm

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A run in the background ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Or each of the many commands that tests start would compile all of Picofair afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the user's own scores, or opens a window or a speaker, unless it asks to."""
    home = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("PICOFAIR_DATA", str(home))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture(scope="session")
def micropython():
    return unix_port.program()


@pytest.fixture
def warm_checker(monkeypatch):
    monkeypatch.setattr(runners, "SealedPython", warm.Lent)
