import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from queue import Queue

import pytest
import wakepy

from cribtutor.ui.controls.awake import Awake

PATIENCE = 10


def holders():
    return [thread for thread in threading.enumerate() if thread.name == "awake"]


@pytest.fixture(autouse=True)
def earlier():
    """Other tests' holds. This test's own must end with it."""
    before = set(holders())
    yield before
    for thread in set(holders()) - before:
        thread.join(PATIENCE)
        assert not thread.is_alive()


@pytest.fixture
def desktop(monkeypatch):
    """What the desktop is asked, in order."""
    asked = Queue()

    @contextmanager
    def presenting(on_fail):
        asked.put(("hold", on_fail, threading.current_thread() is threading.main_thread()))
        yield
        asked.put("release")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    return asked


def test_it_holds_quietly_off_the_main_thread_until_told_to_stop(desktop, earlier):
    awake = Awake()
    awake.hold(False)
    for _ in range(2):
        awake.hold(True)
        awake.hold(True)
        assert desktop.get(timeout=PATIENCE) == ("hold", "pass", False)
        (thread,) = set(holders()) - earlier
        assert desktop.empty()
        awake.hold(False)
        assert desktop.get(timeout=PATIENCE) == "release"
        thread.join(PATIENCE)


def test_dropping_it_ends_the_hold(desktop):
    awake = Awake()
    awake.hold(True)
    desktop.get(timeout=PATIENCE)
    del awake
    assert desktop.get(timeout=PATIENCE) == "release"


def test_a_failure_goes_no_further_than_the_debug_log(monkeypatch, caplog, qtbot):
    def refuse(on_fail):
        raise OSError("no bus")

    monkeypatch.setattr(wakepy.keep, "presenting", refuse)
    caplog.set_level("DEBUG", "cribtutor")
    Awake().hold(True)
    qtbot.waitUntil(lambda: bool(caplog.records))
    assert [record.levelname for record in caplog.records] == ["DEBUG"]


def test_the_suite_gives_the_real_library_only_its_fake_method(qtbot):
    assert os.environ["WAKEPY_FAKE_SUCCESS"]
    awake = Awake()
    awake.hold(True)
    qtbot.waitUntil(lambda: any(mode.active for mode in wakepy.global_modes()))
    assert {str(mode.active_method) for mode in wakepy.global_modes()} == {"WakepyFakeSuccess"}
    awake.hold(False)


def test_a_program_loads_the_library_on_first_use_and_can_end_while_holding():
    program = """
import sys, time
from cribtutor.ui.controls.awake import Awake
awake = Awake()
assert "wakepy" not in sys.modules
awake.hold(True)
import wakepy
while not wakepy.modecount():
    time.sleep(0.01)
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")
