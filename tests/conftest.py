import json
import os
from contextlib import closing
from dataclasses import dataclass

import pytest
from hypothesis import settings
from PySide6.QtWidgets import QApplication

from cribtutor.activities.lessons.student import Student
from cribtutor.cli import main
from cribtutor.storage.recovery import open_database
from cribtutor.ui.printing.headless import start_without_display
from tests.learners import Clock

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Keeps wakepy off the session bus. Unlike a fixture, it covers late threads and child processes.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp():
    """In place of pytest-qt's, which would find no fonts on Windows."""
    start_without_display()
    return QApplication.instance()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the data folder of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CRIBTUTOR_HOME", str(folder))
    return folder


@pytest.fixture
def database(home):
    with closing(open_database(home)) as database:
        yield database


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys):
    def run(*args):
        status = main([str(arg) for arg in args])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def student(database):
    return Student(database, Clock())
