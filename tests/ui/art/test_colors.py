from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtGui import QColor

from cribtutor.ui.art.colors import FOUR_SUITS, THEMES


def luminance(color):
    parts = QColor(color).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_enough_contrast(theme):
    c = THEMES[theme]
    grounds = (c.paper, c.panel, c.right_wash, c.missed_wash, c.wrong_wash, c.quiet_wash)
    suits = (*c.suits_in_text, *replace(c, suits=FOUR_SUITS).suits_in_text)
    pairs = [
        *product(suits, grounds),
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
