import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cribtutor.rules.cards import Suit
from cribtutor.ui.art.style import INK
from cribtutor.ui.art.suit_art import paint_suit


@pytest.mark.parametrize("suit", Suit)
def test_red_suits_are_hollow_on_paper(suit):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paint_suit(painter, QRectF(image.rect()), suit, INK)
    assert image.pixelColor(20, 20).name() == ("#ffffff" if suit.is_red else "#000000")
