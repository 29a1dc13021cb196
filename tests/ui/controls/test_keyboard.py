import sys

import pytest
from PySide6.QtCore import QEvent, Qt, QTranslator
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from cribtutor.activities.games.table import Help
from cribtutor.activities.scene import columns_of
from cribtutor.storage import settings
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.classes import CHECK_UP, new_group
from tests.ui.hands_on import Key, click, open_at, press

Modifier = Qt.KeyboardModifier
AZERTY = "&é\"'(-è_çà"
# The scan code and the virtual key of each, from 1 to 0.
NUMBER_ROWS = {
    "linux": [(code, 0) for code in range(10, 20)],
    "win32": [(code, 0) for code in range(0x02, 0x0C)],
    "darwin": [(0, key) for key in (0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D)],
}


def key_event(text, codes, modifier=Modifier.NoModifier):
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifier, *codes, 0, text)


def press_on_azerty(letters):
    for letter in letters:
        codes = NUMBER_ROWS[sys.platform][AZERTY.index(letter)]
        QApplication.sendEvent(QApplication.focusWidget(), key_event(letter, codes))
        QApplication.processEvents()


@pytest.mark.parametrize("system", NUMBER_ROWS)
def test_the_number_row_gives_digits_unless_shift_is_held(monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    row = NUMBER_ROWS[system]
    assert "".join(map(text_of, map(key_event, AZERTY, row))) == "1234567890"
    assert text_of(key_event("*", row[7], Modifier.ShiftModifier)) == "*"
    assert text_of(key_event("-", (20, 27))) == "-"


def test_azerty_marks_a_six_and_not_an_absence(window, database):
    settings.GROUP.set(database, new_group(database).id)
    window.screens.show_screen(ScreenName.GROUPS)
    groups = window.screens["groups"]
    click(groups.view.mark)
    groups.chooser.code.setText(CHECK_UP)
    click(groups.chooser.by_code)
    press_on_azerty("&-")
    assert groups.marking.marking.total(0, 0) == 16


def test_azerty_picks_cards_and_types_a_count_without_shift(window):
    view = open_at(window, "counting-routine", "in-your-head")
    press_on_azerty("&è")
    assert view.form.fields[0].text() == "17"
    view.tabletop.felt.focus_cards()
    press_on_azerty("é(")
    assert view.tabletop.felt.lifted == (1, 4)


def test_azerty_pegs_and_gives_the_referee_cards_without_shift(window):
    window.screens.show_screen(ScreenName.TABLE)
    board = window.screens["table"].scoreboard
    press_on_azerty("&é")
    press(Key.Key_Return)
    assert window.screens["table"].table.game.ledger.scores == (12, 0)
    click(board.toolbar.levels[Help.REFEREE])
    press_on_azerty("-(à")
    assert len(columns_of(board.tabletop.scratchpad.view)) == 2


class AsOnAMac(QTranslator):
    """Elsewhere, Qt's native names for keys are the translated ones."""

    def translate(self, context, text, *_):
        return {"Ctrl": "⌘", "Alt": "⌥"}.get(text) if context == "QShortcut" else None


def test_keys_are_labeled_as_the_system_names_them(window, qapp, request):
    qapp.installTranslator(names := AsOnAMac())
    request.addfinalizer(lambda: qapp.removeTranslator(names))
    for name in ScreenName:
        window.screens.show_screen(name)
    open_at(window, "counting-routine", "in-your-head")
    words = " ".join(
        [label.text() for label in window.findChildren(QLabel)]
        + [
            f"{each.toolTip()} {each.accessibleDescription()}"
            for each in window.findChildren(QWidget)
        ]
    )
    assert [name for name in ("⌘", "⌥", "Ctrl", "Alt+") if name in words] == ["⌘", "⌥"]


def test_no_menu_takes_a_key_that_macos_keeps(database, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    qtbot.addWidget(window := Window(database))
    actions = window.menus.actions
    keys = {key.toString() for action in actions.values() for key in action.shortcuts()}
    assert keys & {"F11", "Ctrl+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab"} == set()
    assert actions["Full screen"].shortcut() == "Meta+Ctrl+F"
