import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from cribtutor.activities.pad_entries import entries
from cribtutor.activities.scenes import Pegging
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_hand
from cribtutor.ui.colors import COLORS, FOUR_SUITS, THEMES
from cribtutor.ui.motion import Motion
from cribtutor.ui.widgets.board import Board
from cribtutor.ui.widgets.board_layout import BoardLayout
from cribtutor.ui.widgets.hand_view import HandView
from cribtutor.ui.widgets.prose import Prose
from tests.samples import SEVENTEEN, played


@pytest.mark.parametrize("target", [121, 61])
@pytest.mark.parametrize("tracks", [2, 3])
@pytest.mark.parametrize("size", [(848, 104), (1100, 190), (3600, 500)])
def test_every_hole_has_its_own_place_on_the_board(size, tracks, target):
    rect = QRectF(0, 0, *size)
    layout = BoardLayout(rect, tracks, target)
    holes = [layout.hole(side, hole) for side in range(tracks) for hole in range(-1, target + 1)]
    assert all(rect.contains(hole) for hole in holes)
    assert len({hole.toTuple() for hole in holes}) == tracks * (target + 1) + 1


def test_the_front_peg_is_drawn_in_its_hole(qtbot, monkeypatch):
    monkeypatch.setattr(Motion, "enabled", False)
    board = Board()
    qtbot.addWidget(board)
    board.resize(1100, 130)
    board.show_ledger(Ledger().peg(1, 87), ("North", "South"))
    hole = BoardLayout(QRectF(board.rect()), 2, 121).hole(1, 87)
    assert board.grab().toImage().pixelColor(hole.toPoint()) == QColor(COLORS.pegs[1])
    assert "South: 87" in board.accessibleDescription()


def test_a_reset_clears_the_total_line_and_never_the_score_line():
    columns = entries(Pegging(played("3 8 4 9 5 go go")))
    assert [(entry.total, entry.cleared) for entry in columns[-2:]] == [("29", True), ("0", False)]
    assert [entry.score for entry in columns] == ["", "", "+2", "", "+1", ""]


def test_the_starter_sits_apart_and_cards_have_spoken_names(qtbot):
    view = HandView()
    qtbot.addWidget(view)
    view.resize(750, 600)
    view.show_hand(parse_hand(SEVENTEEN))
    view.show()
    *_, third, fourth, starter = view.felt.cards
    assert starter.x() - fourth.x() > 1.3 * (fourth.x() - third.x())
    assert starter.accessibleName() == "five of hearts, starter"


def test_prose_keeps_emphasis_and_nothing_else(qtbot):
    prose = Prose("**Bold** <name> ![x](/some/file.png) [go](file:///x) 🂡 *end*")
    qtbot.addWidget(prose)
    assert "<b>Bold</b> &lt;name&gt;" in prose.text()
    assert "🂡 <i>end</i>" in prose.text()
    assert "file" not in prose.text()


def luminance(color):
    parts = QColor(color).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_enough_contrast(theme):
    c = THEMES[theme]
    pairs = [
        *((ink, c.paper) for ink in (c.ink, c.muted, c.right, c.missed, c.wrong, *c.sides)),
        (c.right, c.right_wash),
        (c.missed, c.missed_wash),
        (c.wrong, c.wrong_wash),
        (c.muted, c.quiet_wash),
        (c.on_felt_muted, c.felt),
        (c.highlight, c.felt),
        *((suit, c.card) for suit in (*c.suits, *FOUR_SUITS)),
        *((ink, c.panel) for ink in (c.ink, c.muted, c.right, c.missed, *c.sides)),
        (c.on_accent, c.accent),
        (c.on_felt_muted, c.rail),
        (c.on_wood, c.wood[1]),
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair
