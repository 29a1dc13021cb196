from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QColor

from cribtutor.learning.counting.totals import check_total
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import count
from cribtutor.ui.art.board_art import BoardLayout
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.hand_view import HandView
from tests.samples import SEVENTEEN


def test_the_front_peg_is_drawn_in_its_hole(qtbot, monkeypatch):
    monkeypatch.setattr(Motion, "enabled", False)
    board = Board()
    qtbot.addWidget(board)
    board.resize(1100, 130)
    board.show_ledger(Ledger().peg(1, 87), ("North", "South"))
    hole = BoardLayout(QRectF(board.rect()), 2, 121).hole(1, 87)
    assert board.grab().toImage().pixelColor(hole.toPoint()) == QColor(COLORS.pegs[1])
    assert "South: 87" in board.accessibleDescription()


def test_the_starter_sits_apart_and_cards_have_spoken_names(qtbot):
    view = HandView()
    qtbot.addWidget(view)
    view.resize(750, 600)
    view.show_hand(parse_hand(SEVENTEEN))
    view.show()
    *_, third, fourth, starter = view.felt.cards
    assert starter.x() - fourth.x() > 1.3 * (fourth.x() - third.x())
    assert starter.accessibleName() == "five of hearts, starter"


def test_a_screen_reader_finds_each_row_of_the_chart(qtbot):
    view, hand = HandView(), parse_hand(SEVENTEEN)
    qtbot.addWidget(view)
    view.show_hand(hand, check_total(count(hand), 16).rows)
    view.show()
    chart = QAccessible.queryAccessibleInterface(view.chart)
    last = chart.child(chart.childCount() - 1)
    assert (chart.childCount(), last.state().selected) == (8, True)
    assert (
        last.text(QAccessible.Text.Name) == "Nobs for 1, 17 so far, jack of hearts, likely missed"
    )
