import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from cribtutor.rules.actions import Peg
from cribtutor.rules.agreement import MAX_NAME, Agreement
from cribtutor.rules.game import Game
from cribtutor.ui.art.theme import TARGET
from cribtutor.ui.screens.table.far_view import FarView
from tests.ui.hands_on import Key, click, press


def show(view, names, *actions):
    game = Game.new(Agreement(names)).after(*actions)
    view.show_game(game, [f"{game.ledger.to_go(n)} to go" for n in range(game.agreement.sides)])
    QApplication.processEvents()


@pytest.fixture
def view(qtbot):
    owner, view = QWidget(), FarView()
    qtbot.addWidget(owner)
    qtbot.addWidget(view)
    show(view, ("Ann", "Bob"))
    with qtbot.waitActive(view):
        view.open_on(owner)
    return view


@pytest.fixture
def heard(view):
    heard = []
    view.pegged.connect(lambda side, points: heard.append((side, points)))
    view.undone.connect(lambda: heard.append("undone"))
    view.next_deal.connect(lambda: heard.append("next deal"))
    return heard


def test_a_game_is_kept_by_pointer(view, heard):
    assert view.isFullScreen()
    show(view, ("Ann", "Bob", "Cy"))
    click(view.sides[2].buttons[12])
    click(view.board, view.board.board_layout().hole(1, 7).toPoint())
    for button in (view.undo_button, view.deal_button, view.close_button):
        click(button)
    assert heard == [(2, 12), (1, 7), "undone", "next deal"]
    assert not view.isVisible()
    assert not view.isVisible()


def test_it_is_undone_and_closed_by_key(view, heard):
    show(view, ("Ann", "Bob"))
    press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    press(Key.Key_Escape)
    assert heard == ["undone"]
    assert not view.isVisible()


def test_it_tells_the_last_score_and_then_the_winner(view):
    names = ("Ann", "<b>Bob</b>")
    assert view.headline.text == "Ann deals."
    show(view, names, Peg(0, 4), Peg(1, 6))
    assert view.headline.text == "<b>Bob</b> pegs 6."
    assert [side.accessibleName() for side in view.sides] == ["Ann: 4", "<b>Bob</b>: 6"]
    press(Key.Key_Tab)
    show(view, names, Peg(1, 100), Peg(0, 121))
    assert view.hasFocus()
    assert view.headline.text == "Ann wins 121–100."
    enabled = [each for each in view.findChildren(QPushButton) if each.isEnabled()]
    assert set(enabled) == {view.undo_button, view.close_button}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_longest_names_leave_every_button_whole_on_a_small_display(view, players):
    view.showNormal()
    view.resize(910, 480)
    show(view, tuple(letter * MAX_NAME for letter in "WMXO"[:players]), Peg(1, 8))
    QApplication.processEvents()
    assert view.size().toTuple() == (910, 480)
    buttons = [each for side in view.sides for each in side.buttons.values()]
    for button in (*buttons, view.undo_button, view.deal_button, view.close_button):
        assert button.visibleRegion().boundingRect() == button.rect()
        assert min(button.width(), button.height()) >= TARGET
