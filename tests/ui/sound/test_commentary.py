import sys
from threading import Event
from types import SimpleNamespace

import pytest
from PySide6 import QtMultimedia
from PySide6.QtCore import QObject, Qt
from PySide6.QtTextToSpeech import QTextToSpeech

from cribtutor.activities.aloud.bulletin import Phrase
from cribtutor.storage import settings
from cribtutor.storage.settings import Speech
from cribtutor.ui.shell import screen_stack
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.sound import voice
from cribtutor.ui.sound.voice import real_engines
from tests.ui.hands_on import Key, click, open_at, press, words_on
from tests.versus import CODE

ENTER = Key.Key_Return


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(screen_stack, "_AFTER_A_FRAME", 0)


@pytest.fixture
def played(monkeypatch):
    """The files that reach a speaker."""
    files = []

    class Effect(QObject):
        def __init__(self, output, parent):
            super().__init__(parent)
            self.audioDevice, self.stop = lambda: output, lambda: None

        def setSource(self, url):
            self.play = lambda: files.append(url.fileName())

    speaker = SimpleNamespace(isNull=lambda: False)
    monkeypatch.setattr(QtMultimedia.QMediaDevices, "defaultAudioOutput", lambda: speaker)
    monkeypatch.setattr(QtMultimedia, "QSoundEffect", Effect)
    return files


@pytest.fixture
def said(window, database):
    settings.SPEECH.set(database, Speech.CALLS)
    phrases, speaker = [], window.screens.commentary.voice
    speaker.began.connect(lambda phrase: phrases.append(phrase.words))
    speaker.load()
    window.findChild(QTextToSpeech).setRate(1)
    return phrases


def at_the_table(window, qtbot):
    window.screens.show_screen(ScreenName.TABLE)
    qtbot.wait(1)


def test_a_peg_sounds_unless_muted_and_speech_starts_off(window, played, qtbot):
    at_the_table(window, qtbot)
    press("4", ENTER)
    qtbot.waitUntil(lambda: played == ["peg.wav"])
    assert window.findChild(QTextToSpeech) is None
    press(Key.Key_F8, "4", ENTER)
    qtbot.wait(1)
    assert (played, window.windowTitle()) == (["peg.wav"], "Table (muted) – Cribtutor")
    press(Key.Key_F8, "4", ENTER)
    qtbot.waitUntil(lambda: played == ["peg.wav"] * 2)


def test_the_cards_lift_as_they_are_counted(window, said, qtbot):
    view, lifted = open_at(window, "fifteens", 5), []
    speaker = window.screens.commentary.voice
    speaker.began.connect(lambda _: lifted.append(view.tabletop.felt.lifted))
    with qtbot.waitSignal(speaker.finished):
        press("8", ENTER)
    assert said[1:] == ["Fifteen two,", "fifteen four,", "fifteen six,", "fifteen eight."]
    assert lifted[1:] == [row.places for row in view.tabletop.hand_view.chart.rows]
    assert view.tabletop.felt.lifted == ()


def test_the_voice_drops_what_it_has_not_said_when_the_game_moves_on(window, said, qtbot):
    at_the_table(window, qtbot)
    press("4", ENTER, "2", ENTER)
    qtbot.waitUntil(lambda: "Player 1 on 6, Player 2 on 0." in said)
    assert said == ["Player 1 pegs 4.", "Player 1 pegs 2.", "Player 1 on 6, Player 2 on 0."]


def test_the_computer_waits_for_the_voice(window, said, qtbot):
    window.screens.show_screen(ScreenName.PLAY)
    play = window.screens["play"]
    play.setup.shuffle.setText(CODE)
    click(play.setup.start)
    view, speaker, cut_short = play.game, window.screens.commentary.voice, []
    view.bar.acted.connect(lambda: cut_short.append(speaker.is_heard))
    view.pace.setInterval(20)
    press("34", ENTER)
    qtbot.waitUntil(lambda: view.bar.prompt.from_hand and bool(said) and not speaker.is_heard)
    press("1")
    qtbot.waitUntil(lambda: view.bar.prompt.from_hand)
    assert len(said) >= 2
    assert not any(cut_short)


def test_a_slow_engine_loads_beside_the_game_and_says_only_the_latest(window, monkeypatch, qtbot):
    ready, said, speaker = Event(), [], window.screens.commentary.voice
    engine = voice._in_english("mock")
    monkeypatch.setattr(engine, "moveToThread", lambda _: None)
    monkeypatch.setattr(voice, "_SLOW_ENGINE", "mock")
    monkeypatch.setattr(voice, "_in_english", lambda _: ready.wait(10) and engine)
    speaker.began.connect(said.append)
    for words in ("Four.", "Six."):
        speaker.say([Phrase(words)])
    assert (said, speaker.is_heard) == ([], False)
    with qtbot.waitSignal(speaker.finished):
        ready.set()
    assert said == [Phrase("Six.")]


def test_a_step_is_read_aloud_when_asked(window, said, database, qtbot):
    open_at(window, "fifteens", 1)
    qtbot.wait(1)
    press("r", modifier=Qt.KeyboardModifier.ControlModifier)
    assert said == ["Make it 15."]
    settings.SPEECH.set(database, Speech.OFF)
    press("r", modifier=Qt.KeyboardModifier.ControlModifier)
    assert "turn on speech" in words_on(window.warning)


def test_settings_says_why_there_is_no_sound_and_no_voice(window, monkeypatch, qtbot):
    monkeypatch.setattr(voice, "real_engines", lambda _: real_engines(["mock"]))
    window.screens.show_screen(ScreenName.SETTINGS)
    screen = window.screens["settings"]
    qtbot.waitUntil(lambda: "no speaker" in words_on(screen))
    click(screen.speech.buttons[Speech.CALLS])
    qtbot.waitUntil(lambda: "no voice was found" in words_on(screen))


def test_the_game_goes_on_if_multimedia_cannot_load(window, monkeypatch, database, qtbot):
    for module in ("PySide6.QtMultimedia", "PySide6.QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, module, None)
    settings.SPEECH.set(database, Speech.CALLS)
    at_the_table(window, qtbot)
    press("4", ENTER)
    qtbot.wait(1)
    assert window.screens["table"].table.game.ledger.scores == (4, 0)
    assert window.screens.commentary.why_silent().count("a library is missing") == 2
