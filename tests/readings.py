"""What the reader would give, made without a picture."""

from math import pi

from cribtutor.camera.corners import Corner
from cribtutor.camera.reader import Reading, Sighting
from cribtutor.rules.notation import parse_card


def sighting(card, x, y=100, confidence=0.99, height=40, ends=2):
    card = parse_card(card) if isinstance(card, str) else card
    corners = Corner(x, y, height, 0), Corner(x + 2.7 * height, y + 3.4 * height, height, pi)
    return Sighting(card, confidence, corners[:ends])


def in_a_row(text, **more):
    """A dash leaves a gap."""
    cards = enumerate(text.split())
    return Reading(tuple(sighting(card, 100 * n) for n, card in cards if card != "-"), **more)
