"""Each test starts a process, since a process can have only one application."""

import os
import subprocess
import sys

from tests.samples import DATA, ROOT

FROM_THE_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from cribtutor.ui.shell import app

def make_window(application, make=app.make_window):
    application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
    window = make(application)
    window.screens.open_file = lambda path: print(path.name)
    QTimer.singleShot(0, lambda: application.sendEvent(application, QFileOpenEvent("later.crib")))
    QTimer.singleShot(0, application.quit)
    return window

app.make_window = make_window
app.run("about", None, None)
"""

FAILING = """
from cribtutor.cli import main
from cribtutor.ui.shell import app

app.make_window = lambda application: {}["boom"]
raise SystemExit(main([]))
"""


def start(program, *args):
    command, env = [sys.executable, "-c", program, *args], os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")


def test_files_from_the_finder_open_whether_or_not_there_is_a_window_yet():
    done = start(FROM_THE_FINDER, DATA / "record-format-1.txt")
    assert sorted(done.stdout.split()) == ["later.crib", "record-format-1.txt"], done.stderr


def test_an_error_before_there_is_a_window_is_told_and_logged(home):
    home.mkdir()
    done, log = start(FAILING), home / "errors.log"
    told = f"cribtutor: The window cannot start: KeyError('boom'). The details are in {log}."
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, told)
    assert "KeyError: 'boom'" in log.read_text(encoding="utf-8")
