import secrets
from contextlib import ExitStack, closing
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices
from PySide6.QtWidgets import QApplication

from cribtutor.storage.recovery import open_database
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from cribtutor.ui.sound import voice


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Every shuffle that the window makes for itself is the same on every run."""
    seeds, seed = Random(0), Random.seed
    monkeypatch.setattr(secrets, "randbelow", seeds.randrange)
    monkeypatch.setattr(secrets, "randbits", seeds.getrandbits)
    monkeypatch.setattr(
        Random,
        "seed",
        lambda rng, a=None, *rest: seed(rng, seeds.random() if a is None else a, *rest),
    )


@pytest.fixture(autouse=True)
def windows_deleted():
    """They would linger, to be restyled with each new one and to keep their databases open."""
    yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(database, qtbot):
    window = Window(database)
    qtbot.addWidget(window)
    window.screens.show_screen(ScreenName.LEARN)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


@pytest.fixture
def launch(home, qtbot):
    """Opens a window on the data folder as a test has left it."""
    with ExitStack() as opened:

        def launching():
            window = Window(opened.enter_context(closing(open_database(home))))
            qtbot.addWidget(window)
            window.show()
            return window

        yield launching


@pytest.fixture(autouse=True)
def no_real_camera(monkeypatch):
    monkeypatch.setattr(QMediaDevices, "videoInputs", list)


@pytest.fixture(autouse=True)
def no_real_sound(monkeypatch):
    monkeypatch.setattr(QMediaDevices, "defaultAudioOutput", QAudioDevice)
    monkeypatch.setattr(voice, "real_engines", lambda _: ["mock"])
