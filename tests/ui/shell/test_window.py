import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from cribtutor.cli.parser import parse
from cribtutor.storage import settings
from cribtutor.storage.history import past_games
from cribtutor.storage.settings import Theme
from cribtutor.ui.art.colors import COLORS, THEMES
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.app import first_screen
from cribtutor.ui.shell.failures import report_errors_to
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.samples import DATA
from tests.ui.hands_on import Key, choose_file, click, press

CONTROL = Qt.KeyboardModifier.ControlModifier
RECORD = DATA / "record-format-1.txt"


@pytest.mark.parametrize("door", ["table", "classroom"])
def test_the_first_run_has_doors_and_the_next_opens_where_it_left(window, database, door):
    settings.SCREEN.set(database, "")
    window.screens.show_screen(first_screen(database))
    click(window.screens["welcome"].doors[door])
    press(Key.Key_F1)
    assert first_screen(database) == door


def test_the_size_is_remembered(window, database, qtbot):
    window.resize(800, 640)
    window.close()
    again = Window(database)
    qtbot.addWidget(again)
    again.show_as_left()
    assert again.height() == 640


def test_menu_shortcuts(window):
    press("6", modifier=CONTROL)
    assert window.screens.current == "calculator"
    press("/", modifier=CONTROL)
    assert window.screens.current == "shortcuts"
    press(Key.Key_Escape)
    assert window.screens.current == "calculator"
    press("n", modifier=CONTROL)
    assert window.screens["table"].new_game.isVisible()


def test_files_open_from_the_menu_a_drop_and_the_command_line(window, database):
    press("o", modifier=CONTROL)
    choose_file(window, DATA / "lesson-format-1.toml")
    assert window.screens["learn"].player.sitting.lesson.id == "every-kind"
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(RECORD)] * 2)
    none = Qt.KeyboardModifier.NoModifier
    window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, none)
    )
    assert (window.screens.current, len(past_games(database))) == ("history", 1)
    assert parse([str(RECORD)]).open == RECORD


def test_settings_take_effect_at_once_and_are_kept(window, database, qapp):
    click(window.rail.buttons["settings"])
    page = window.screens["settings"]
    click(page.theme.buttons[Theme.DARK])
    click(page.deck.buttons[True])
    click(page.motion.buttons[False])
    click(page.text_size.buttons[200])
    assert (COLORS.paper, len(set(COLORS.suits))) == (THEMES[Theme.DARK].paper, 4)
    assert (Motion.enabled, page.leave.font().pixelSize()) == (False, 30)
    press("-", modifier=CONTROL)
    assert settings.APPEARANCE.get(database).text_percent == page.text_size.value == 175


def test_an_unexpected_error_is_logged_and_the_game_is_still_there(window, home):
    window.screens.show_screen(ScreenName.TABLE)
    press("8", Key.Key_Return)
    report_errors_to(window.warning, home)(KeyError, KeyError("boom"), None)
    assert "Something went wrong" in window.warning.words.text()
    assert "KeyError: 'boom'" in (home / "errors.log").read_text(encoding="utf-8")
    press("2", Key.Key_Return)
    assert window.screens["table"].table.game.ledger.scores == (10, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_a_display_that_does_not_answer_is_named():
    env = os.environ | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "not-a-display"}
    result = subprocess.run(
        [sys.executable, "-m", "cribtutor"], env=env, capture_output=True, text=True
    )
    assert result.returncode == 1
    cause = r"nothing answers at the display “not-a-display”|the system library \S+ is missing"
    assert re.fullmatch(rf"cribtutor: The window cannot start: ({cause})\.\n", result.stderr)
