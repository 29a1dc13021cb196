import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.controls.tabletop.peggable_board import PeggableBoard, Target

LEFT = Qt.MouseButton.LeftButton


class Hand:
    """A mouse over a board. A place is a side and a hole, or a point."""

    def __init__(self, board):
        self.board, self.pegged = board, []
        self.window = board.window().windowHandle()
        board.pegged.connect(lambda *score: self.pegged.append(score))

    def set_up(self, *fronts, target=121):
        pegs = tuple(Pegs(front, max(0, front - 4)) for front in fronts)
        self.board.show_ledger(Ledger(pegs, target), "ABC"[: len(fronts)])

    def at(self, place):
        if isinstance(place, QPoint):
            return place
        return self.board.board_layout().hole(*place).toPoint()

    def press(self, place, button=LEFT):
        QTest.mousePress(self.window, button, pos=self.at(place))

    def move(self, place):
        QTest.mouseMove(self.window, self.at(place))

    def release(self, place, button=LEFT):
        QTest.mouseRelease(self.window, button, pos=self.at(place))

    def drag(self, *places):
        self.press(places[0])
        for place in places[1:]:
            self.move(place)
        self.release(places[-1])

    def tap(self, place):
        self.drag(place)


@pytest.fixture
def hand(qtbot, monkeypatch):
    monkeypatch.setattr(Motion, "enabled", False)
    window, board = QWidget(), PeggableBoard()
    qtbot.addWidget(window)
    board.setParent(window)
    board.resize(780, 170)
    window.resize(800, 200)
    with qtbot.waitExposed(window):
        window.show()
    yield Hand(board)
    window.close()


@pytest.mark.parametrize("target", [121, 61])
@pytest.mark.parametrize("sides", [2, 3])
def test_a_tap_pegs_up_to_29_ahead_in_each_lane(hand, sides, target):
    front = target // 2 - 10
    hand.set_up(*[front] * sides, target=target)
    for side in range(sides):
        for hole in range(-1, target + 1):
            hand.tap((side, hole))
    assert hand.pegged == [(side, points) for side in range(sides) for points in range(1, 30)]


def test_a_tap_beside_a_hole_takes_the_nearest(hand):
    hand.set_up(0, 0)
    hand.tap(hand.at((1, 7)) + QPoint(3, -6))
    assert hand.pegged == [(1, 7)]


def test_a_tap_on_the_game_hole_counts_only_if_one_side_can_reach_it(hand):
    for scores in ((50, 60, 70), (115, 60, 118), (50, 60, 118)):
        hand.set_up(*scores)
        hand.tap((0, 121))
    assert hand.pegged == [(2, 3)]


@pytest.mark.parametrize(
    ("scores", "target", "path", "score"),
    [
        ((0, 0), 121, [(1, -1), (0, 6)], (1, 6)),
        ((10, 12), 121, [(0, 10), (1, 16)], (0, 6)),
        ((10, 12, 3), 121, [(1, 8), (2, 20)], (1, 8)),
        ((10, 12), 121, [(0, 10), (0, 45)], (0, 35)),
        ((10, 12), 121, [(0, 10), (0, 14), (1, 105)], (0, 6)),
        ((40, 12), 121, [(0, 40), (0, 45), (1, 76)], (0, 5)),
        ((56, 12), 121, [(0, 56), (1, 60), (1, 68)], (0, 12)),
        ((62, 12), 121, [(0, 58), (0, 90)], (0, 28)),
        ((28, 27), 61, [(1, 27), (0, 33)], (1, 6)),
        ((118, 117, 110), 121, [(2, 110), (0, 121)], (2, 11)),
        ((58, 57), 61, [(1, 53), (0, 61)], (1, 4)),
    ],
)
def test_a_dragged_peg_keeps_to_its_side(hand, scores, target, path, score):
    hand.set_up(*scores, target=target)
    hand.drag(*path)
    assert hand.pegged == [score]


@pytest.mark.parametrize("end", [(0, 20), (0, 18), QPoint(300, 180), QPoint(790, 40)])
def test_letting_go_off_the_board_or_not_ahead_pegs_nothing(hand, end):
    hand.set_up(20, 0)
    hand.drag((0, 16), (0, 26), end)
    assert hand.pegged == []
    assert hand.board.ghost is None


def test_the_ghost_is_painted_while_hovering_and_dragging(hand):
    hand.set_up(20, 0)
    bare = hand.board.grab().toImage()
    hand.move((0, 25))
    hand.move((0, 26))
    assert hand.board.ghost == Target(0, 26)
    assert hand.board.grab().toImage() != bare
    QApplication.sendEvent(hand.board, QEvent(QEvent.Type.Leave))
    assert hand.board.grab().toImage() == bare
    hand.press((0, 20))
    hand.move((1, 28))
    assert (hand.board.ghost, hand.pegged) == (Target(0, 28, peg_in_hand=True), [])
    hand.release((1, 28))


def test_a_new_score_or_the_other_button_calls_off_a_drag(hand):
    hand.set_up(20, 0, 0)
    hand.press((2, 0))
    hand.set_up(22, 0)
    hand.release((0, 26))
    hand.press((0, 22))
    hand.press((0, 26), Qt.MouseButton.RightButton)
    hand.release((0, 26), Qt.MouseButton.RightButton)
    hand.release((0, 26))
    assert hand.pegged == []


def test_a_won_or_disabled_board_pegs_nothing(hand):
    hand.set_up(121, 100)
    hand.tap((1, 104))
    hand.drag((1, 100), (1, 104))
    hand.set_up(110, 100)
    hand.move((1, 105))
    hand.board.setEnabled(False)
    hand.tap((1, 104))
    assert (hand.pegged, hand.board.ghost) == ([], None)
