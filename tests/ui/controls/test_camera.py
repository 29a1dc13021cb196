import sys

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from cribtutor.activities.games.table import Help
from cribtutor.rules.notation import parse_card
from cribtutor.ui.controls.camera.background_reader import BackgroundReader
from cribtutor.ui.shell.navigator import ScreenName
from tests.filming import needs_the_reader, picture_of
from tests.ui.hands_on import Key, as_image, choose_file, click, press, words_on
from tests.ui.video import PATIENCE, show_to


@pytest.fixture
def board(window):
    window.screens.show_screen(ScreenName.TABLE)
    return window.screens["table"].scoreboard


@pytest.fixture
def field(window):
    window.screens.show_screen(ScreenName.CALCULATOR)
    return window.screens["calculator"].field


@needs_the_reader
def test_a_hand_held_up_is_counted_and_pegged(window, board):
    click(board.camera.button)
    show_to(board.camera, [picture_of("2H 3H 5H JH", "3D")] * 3)
    assert board.bar.prompt.text.endswith("is 12.")
    press(Key.Key_Return)
    show_to(board.camera, [picture_of("2H 3H 5H JH", "3D")])
    table = window.screens["table"].table
    assert (table.game.ledger.scores, table.entering) == ((12, 0), None)


@needs_the_reader
def test_the_referee_enters_each_card_as_it_lands_and_it_can_be_undone(window, board):
    table = window.screens["table"].table
    click(board.toolbar.levels[Help.REFEREE])
    click(board.camera.button)
    show_to(
        board.camera, [picture_of(play, "KD") for play in ("", "7H", "7H 8C") for _ in range(3)]
    )
    assert sum(table.game.ledger.scores) == 2
    click(board.toolbar.undo)
    show_to(board.camera, [picture_of("7H 8C", "KD")] * 2)
    assert sum(table.game.ledger.scores) == 0


@needs_the_reader
def test_a_photo_is_opened_and_a_card_corrected(field, qtbot, tmp_path):
    picture_of("2H 3H 5H JH", "3D").save(tmp_path / "hand.png")
    click(field.camera.button)
    panel = field.camera.panel
    assert panel.words.text() == "No camera was found. You can open a photo, or type the cards."
    click(panel.photo)
    with qtbot.waitSignal(panel.seen, timeout=PATIENCE):
        choose_file(panel, tmp_path / "hand.png")
    assert field.text == "2♥ 3♥ 5♥ J♥ 3♦"
    for place, card, typed in ((1, "9S", "9♠ 3♥ 5♥ J♥ 3♦"), (0, "9S", "3♦ 3♥ 5♥ J♥ 9♠")):
        click(panel.cards.cards[place])
        click(panel.cards.picker.cards[parse_card(card)])
        assert field.text == typed


@needs_the_reader
def test_a_photo_can_be_pasted_or_dropped_on_the_window(window, field, qtbot, tmp_path):
    QGuiApplication.clipboard().setImage(as_image(picture_of("AS 2D 3C 4H")))
    press("v", modifier=Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: field.text == "A♠ 2♦ 3♣ 4♥", timeout=PATIENCE)
    QGuiApplication.clipboard().clear()
    (tmp_path / "IMG_1.HEIC").write_bytes(b"ftypheic")
    window.screens.open_file(tmp_path / "IMG_1.HEIC")
    qtbot.waitUntil(lambda: "as JPEG first" in words_on(field), timeout=PATIENCE)
    assert field.text == "A♠ 2♦ 3♣ 4♥"


def test_the_camera_is_on_only_while_its_panel_shows(window, field, monkeypatch):
    click(field.camera.button)
    calls = []
    monkeypatch.setattr(field.camera.panel.feed, "start", lambda _: calls.append("on"))
    monkeypatch.setattr(field.camera.panel.feed, "stop", lambda: calls.append("off"))
    for step, state in (
        (lambda: window.screens.show_screen(ScreenName.LEARN), "off"),
        (lambda: window.screens.show_screen(ScreenName.CALCULATOR), "on"),
        (field.camera.button.click, "off"),
    ):
        step()
        assert calls[-1] == state


@pytest.mark.parametrize("module", ["feed", "panel"])
def test_a_missing_library_is_named_as_the_cause_and_typing_still_works(field, monkeypatch, module):
    monkeypatch.setitem(sys.modules, f"cribtutor.ui.controls.camera.{module}", None)
    click(field.camera.button)
    press("5h")
    assert "library is missing" in words_on(field)
    assert field.text == "5h"


def test_a_refused_permission_says_where_to_allow_it(field, qapp, monkeypatch):
    monkeypatch.setattr(qapp, "checkPermission", lambda _: Qt.PermissionStatus.Denied)
    click(field.camera.button)
    assert "privacy settings" in words_on(field)


@needs_the_reader
def test_a_frame_that_comes_too_soon_is_not_read(qtbot):
    parent = QObject()
    reader, frame = BackgroundReader(parent), as_image(picture_of("2H"))
    with qtbot.waitSignal(reader.read, timeout=PATIENCE):
        reader.read_frame(frame)
    reader.pace = 3600
    reader.read_frame(frame)
    assert not reader.busy
