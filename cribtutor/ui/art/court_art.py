"""The jack, the queen and the king, as outlines that are sharp at any size.

Each is drawn in a frame 100 wide and 210 high, with x measured from its middle and y from its top.
"""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform

from cribtutor.rules.cards import Rank, Suit
from cribtutor.ui.art.painting import around, color_of, saved
from cribtutor.ui.art.style import BLACK, WHITE, Style
from cribtutor.ui.art.suit_art import paint_suit, suit_color

_FRAME = QRectF(-50, 0, 100, 210)
COURT_ASPECT = _FRAME.width() / _FRAME.height()
_CORNER = 9
_PIP = around(0, 179, 29, 29)
_LINE_WIDTH = 1.7
# In the painter's own units. Any thinner, and a small card's lines fade away.
_LEAST_LINE_WIDTH = 0.55


class _Paint(Enum):
    ROBE = auto()
    SKIN = auto()
    BLUSH = auto()
    LIPS = auto()
    GOLD = auto()
    LINEN = auto()
    BROWN = auto()
    AUBURN = auto()
    SILVER = auto()
    DARK = auto()


# The robe takes its suit's color.
_COLORS = {
    _Paint.SKIN: "#f8d5b4",
    _Paint.BLUSH: "#f2ab97",
    _Paint.LIPS: "#c8453f",
    _Paint.GOLD: "#f5b83d",
    _Paint.LINEN: WHITE,
    _Paint.BROWN: "#8a5530",
    _Paint.AUBURN: "#c9702f",
    _Paint.SILVER: "#e6e4de",
    _Paint.DARK: "#3a2a22",
}


class _Part(NamedTuple):
    """With no `paint` it is only a line."""

    path: QPainterPath
    paint: _Paint | None = None
    outlined: bool = True


def paint_court(painter: QPainter, rect: QRectF, rank: Rank, suit: Suit, style: Style) -> None:
    """The figure in its frame, as wide as `rect`, which should have the shape of `COURT_ASPECT`."""
    scale, colors = rect.width() / _FRAME.width(), _colors(suit, style)
    width = max(_LINE_WIDTH, _LEAST_LINE_WIDTH / scale)
    line = QPen(
        color_of(colors[_Paint.DARK]),
        width,
        c=Qt.PenCapStyle.RoundCap,
        j=Qt.PenJoinStyle.RoundJoin,
    )
    frame = QPainterPath()
    frame.addRoundedRect(_FRAME, _CORNER, _CORNER)
    with saved(painter):
        painter.translate(rect.center().x(), rect.top())
        painter.scale(scale, scale)
        painter.fillPath(frame, color_of(style.colors.court))
        for part in _figure(rank):
            if part.paint:
                painter.fillPath(part.path, color_of(colors[part.paint]))
            if part.outlined:
                painter.strokePath(part.path, line)
        paint_suit(painter, _PIP, suit, style)
        painter.strokePath(frame, QPen(color_of(suit_color(suit, style)), width * 1.4))


def _colors(suit: Suit, style: Style) -> dict[_Paint, str]:
    if not style.on_paper:
        return {**_COLORS, _Paint.ROBE: suit_color(suit, style)}
    # A red suit's robe is hollow, as its pips are.
    robe = WHITE if suit.is_red else BLACK
    return {**dict.fromkeys(_Paint, WHITE), _Paint.DARK: BLACK, _Paint.ROBE: robe}


@cache
def _figure(rank: Rank) -> tuple[_Part, ...]:
    """Back to front."""
    parts = {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king}[rank]()
    x, y = _PIP.center().x(), _PIP.center().y()
    return (*parts, _Part(_dot(x, y, 24), _Paint.GOLD), _Part(_dot(x, y, 20), _Paint.LINEN))


def _jack() -> list[_Part]:
    hair = _symmetric("M0 56 C26 56 38 70 38 92 Q38 102 41 110 Q34 119 20 116 L0 116")
    collar = _both("M0 140 L13 124 L33 136 L18 153 Z")
    smile = _path("M-10 108 Q0 118 10 108")
    bangs = _path("M-30 86 L-31 62 L31 62 L30 86 Q24 80 22 71 Q4 79 -8 71 Q-22 76 -30 86 Z")
    cap = _path("M-33 66 C-54 56 -42 34 -12 33 C14 31 42 38 34 60 Z")
    band = _path("M-34 62 Q0 50 34 55 L34 65 Q0 60 -33 72 Z")
    feather = _path("M14 57 C-2 36 14 10 43 8 Q43 17 38 22 L41 24 Q39 32 33 36 L35 39 Q28 52 14 57")
    quill = _path("M14 57 Q19 32 34 17")
    return [
        _Part(hair, _Paint.BROWN),
        *_body(),
        _Part(collar, _Paint.LINEN),
        *_face(),
        _Part(smile),
        _Part(bangs, _Paint.BROWN),
        _Part(cap, _Paint.ROBE),
        _Part(band, _Paint.GOLD),
        _Part(feather, _Paint.LINEN),
        _Part(quill),
        _Part(_dot(14, 58, 5), _Paint.GOLD),
    ]


def _queen() -> list[_Part]:
    hair = _symmetric("M0 60 L26 70 L34 140 L0 140")
    trim = _symmetric("M0 130 L26 134 Q22 154 0 155")
    neck = _symmetric("M0 116 L10 116 Q10 130 20 133 Q16 148 0 148")
    necklace = ((-13, 135), (-7, 139.5), (13, 135), (7, 139.5), (0, 141))
    lashes = _both("M14 89 L18.5 86.5")
    lips = _symmetric("M0 110.5 Q5 110.5 9 108.5 Q6 115.5 0 115.5")
    tresses = _both(
        "M0 50 C25 48 38 66 38 90 C38 106 46 116 45 132 C44 146 36 150 38 164 "
        "C22 156 26 140 26 128 C26 114 28 104 26 90 Q22 74 0 66 Z"
    )
    tiara = _symmetric("M0 24 Q3 40 9 44 Q14 41 17 33 Q18 44 22 48 Q27 47 31 42 L27 63 Q14 56 0 56")
    pearls = ((0, 21), (-17, 30), (17, 30), (-31, 39), (31, 39))
    jewel = _symmetric("M0 41 L4.5 47 L0 53")
    return [
        _Part(hair, _Paint.AUBURN),
        *_body(),
        _Part(trim, _Paint.GOLD),
        _Part(neck, _Paint.SKIN),
        *(_Part(_dot(x, y, 3.2), _Paint.LINEN) for x, y in necklace),
        *_face(),
        _Part(lashes),
        _Part(lips, _Paint.LIPS),
        _Part(tresses, _Paint.AUBURN),
        _Part(tiara, _Paint.GOLD),
        *(_Part(_dot(x, y, 4), _Paint.LINEN) for x, y in pearls),
        _Part(jewel, _Paint.ROBE),
    ]


def _king() -> list[_Part]:
    hair = _symmetric("M0 56 L30 56 C40 70 36 84 40 96 Q44 114 26 118 L0 118")
    ermine = _both("M0 128 L22 126 Q42 131 50 146 L50 160 Q24 162 0 146 Z")
    spots = _both("M31 137 Q35 144 31 144 Q27 144 31 137 M42 147 Q46 154 42 154 Q38 154 42 147")
    beard = _symmetric("M0 106 Q20 108 28 94 C33 116 26 132 16 139 Q10 149 0 153")
    smile = _path("M-7 117 Q0 123 7 117")
    mustache = _both("M0 104 C8 99 14 108 23 104 C20 116 6 115 0 109 Z")
    curls = _both("M8 128 Q9 134 6 140")
    velvet = _symmetric("M0 52 L28 52 C32 34 18 26 0 27")
    crown = _symmetric("M0 18 L16 44 L35 26 L31 62 L0 62")
    band = _symmetric("M0 55 Q18 55 33 58 L32 70 Q18 67 0 67")
    knobs, jewels = ((0, 15), (-35, 23), (35, 23)), ((0, 61), (-19, 62), (19, 62))
    return [
        _Part(hair, _Paint.SILVER),
        *_body(),
        _Part(ermine, _Paint.LINEN),
        _Part(spots, _Paint.DARK, outlined=False),
        *_face(),
        _Part(beard, _Paint.SILVER),
        _Part(smile),
        _Part(mustache, _Paint.SILVER),
        _Part(curls),
        _Part(velvet, _Paint.ROBE),
        _Part(crown, _Paint.GOLD),
        _Part(band, _Paint.GOLD),
        *(_Part(_dot(x, y, 4.5), _Paint.GOLD) for x, y in knobs),
        *(_Part(_dot(x, y, 3), _Paint.ROBE) for x, y in jewels),
    ]


def _body() -> list[_Part]:
    """The hem follows the corners of the frame."""
    robe = _symmetric("M0 130 L16 130 Q44 136 50 156 L50 201 Q50 210 41 210 L0 210")
    braid = _both("M31 139 Q36 170 33 210 L39 210 Q42 172 38 142 Z")
    neck = _symmetric("M0 116 L11 116 L11 131 L0 141")
    return [_Part(robe, _Paint.ROBE), _Part(braid, _Paint.GOLD), _Part(neck, _Paint.SKIN)]


def _face() -> list[_Part]:
    head = _symmetric("M0 58 C18 58 28 70 28 90 C28 112 16 125 0 125")
    brows, nose = _both("M7 82 Q12 79 17 82"), _path("M-3 100 Q0 103.5 3 100")
    return [
        _Part(head, _Paint.SKIN),
        *(_Part(_dot(x, 102, 5.5), _Paint.BLUSH, outlined=False) for x in (-17, 17)),
        *(_Part(_dot(x, 90, 3.5), _Paint.DARK, outlined=False) for x in (-11.5, 11.5)),
        _Part(brows),
        _Part(nose),
    ]


def _path(steps: str) -> QPainterPath:
    """From the notation of SVG: Move, Line, Quadratic and Cubic curves, and Z to close."""
    path = QPainterPath()
    for letter, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", steps):
        numbers = list(map(float, text.split()))
        match letter:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "Q":
                path.quadTo(*numbers)
            case "C":
                path.cubicTo(*numbers)
            case _:
                path.closeSubpath()
    return path


def _symmetric(right_half: str) -> QPainterPath:
    """One shape, from a half that begins and ends on the middle line."""
    path = _path(right_half)
    path.connectPath(_mirrored(path).toReversed())
    path.closeSubpath()
    return path


def _both(right_one: str) -> QPainterPath:
    """A shape and its twin on the left."""
    path = _path(right_one)
    path.addPath(_mirrored(path))
    return path


def _mirrored(path: QPainterPath) -> QPainterPath:
    return QTransform.fromScale(-1, 1).map(path)


def _dot(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path
