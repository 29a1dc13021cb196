import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from cribtutor.rules.cards import Rank, Suit
from cribtutor.ui.art.court_art import COURT_ASPECT, paint_court
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.style import INK, SCREEN, Style
from cribtutor.ui.art.suit_art import suit_color

COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
FRAME = QRectF(20, 20, 50, 50 / COURT_ASPECT)


def painted(rank, suit, style):
    """The color of each pixel that was touched."""
    image = QImage(90, 145, QImage.Format.Format_ARGB32)
    image.fill(0)
    with painter_on(image) as painter:
        paint_court(painter, FRAME, rank, suit, style)
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {place: image.pixelColor(*place) for place in places if image.pixel(*place)}


@pytest.mark.parametrize("style", [SCREEN, INK, Style.projector(768)])
def test_all_twelve_differ_and_stay_in_their_frames(style):
    figures = [painted(rank, suit, style) for rank in COURTS for suit in Suit]
    assert len({tuple(color.rgba() for color in each.values()) for each in figures}) == 12
    edge = FRAME.adjusted(-1, -1, 1, 1)
    assert all(edge.contains(*place) for each in figures for place in each)


@pytest.mark.parametrize("suit", Suit)
@pytest.mark.parametrize("rank", COURTS)
def test_the_robe_has_its_suits_color_except_in_ink(rank, suit):
    assert painted(rank, suit, SCREEN)[32, 121] == QColor(suit_color(suit, SCREEN))
    assert {color.saturation() for color in painted(rank, suit, INK).values()} == {0}
