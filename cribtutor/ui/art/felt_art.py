"""Where piles of cards lie on the felt, and what is painted around them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from cribtutor.activities.scene import Pile, Rows
from cribtutor.rules.cards import Card
from cribtutor.rules.show_words import Working
from cribtutor.ui.art.card_art import ASPECT, corner_radius, paint_back
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.style import SCREEN, Style

# How far a lifted card rises, as a share of its height.
RISE = 0.08
# All in card widths.
_STEP = 1.11
_STEP_FACE_DOWN = 0.2
_GAP = 0.55
_LABEL = 0.2
_LEAST_LABEL = 12
_EDGE = 6


class Placed(Struct, frozen=True):
    """A pile with a rectangle for each card. An empty pile has one, for its outline."""

    pile: Pile
    slots: tuple[QRectF, ...]
    label: QRectF


def lay_out(rows: Rows, area: QRectF, least_label: float = 20, roomy: float = 0) -> list[Placed]:
    """Where a row has width to spare, its piles lie as much as `roomy` apart, for long labels."""
    if not rows:
        return []
    row_height = area.height() / len(rows)
    height_per_width = (1 + RISE) / ASPECT
    width = min(
        area.width() / max(map(_row_width, rows)),
        (row_height - least_label) / height_per_width,
        row_height / (height_per_width + _LABEL),
        area.width() / 5,
    )
    height, label = width / ASPECT, max(least_label, width * _LABEL)
    spare = row_height - height * (1 + RISE) - label
    placed = []
    for number, row in enumerate(rows):
        across = sum(map(_pile_width, row)) * width
        gap = max(_GAP * width, min(roomy, (area.width() - across) / len(row)))
        left = area.center().x() - (across + gap * (len(row) - 1)) / 2
        top = area.top() + number * row_height + spare / 2 + height * RISE
        for pile in row:
            slots = tuple(
                QRectF(left + place * _step(pile) * width, top, width, height)
                for place in range(max(1, len(pile.cards)))
            )
            span = _pile_width(pile) * width
            under = QRectF(left - gap / 2, top + height + label * 0.15, span + gap, label)
            placed.append(Placed(pile, slots, under))
            left += span + gap
    return placed


def _step(pile: Pile) -> float:
    return _STEP_FACE_DOWN if pile.face_down else _STEP


def _pile_width(pile: Pile) -> float:
    return 1 + _step(pile) * max(0, len(pile.cards) - 1)


def _row_width(row: tuple[Pile, ...]) -> float:
    return sum(map(_pile_width, row)) + _GAP * (len(row) - 1)


def paint_piles(
    painter: QPainter, piles: Sequence[Placed], felt: QRectF, style: Style = SCREEN
) -> None:
    """Labels, the outlines of empty piles, and backs. Face-up cards are the caller's part."""
    for placed in piles:
        first = placed.slots[0]
        if not placed.pile.cards:
            fill_rounded(painter, first, corner_radius(first), COLORS.felt, COLORS.on_felt_muted)
        elif placed.pile.face_down:
            for slot in placed.slots:
                paint_back(painter, slot)
    labels = [(each.pile.label, each.label) for each in piles if each.pile.label]
    if style.projected:
        _paint_large_labels(painter, labels, style.least_text)
    else:
        _paint_labels(painter, [(text.upper(), room) for text, room in labels], felt)


def face_up(piles: Sequence[Placed]) -> Iterator[tuple[Card, QRectF]]:
    for placed in piles:
        if not placed.pile.face_down:
            yield from zip(placed.pile.cards, placed.slots, strict=False)


def paint_caption_above(painter: QPainter, line: QRectF, caption: Working) -> None:
    draw_text(painter, line, caption.line, line.height() * 0.88, COLORS.highlight, bold=True)


def paint_caption_beside(painter: QPainter, room: QRectF, caption: Working) -> None:
    size = max(19, min(room.height() * 0.115, room.width() * 0.13))
    line = QRectF(
        room.left() + _EDGE, room.height() * 0.46 - size * 1.35, room.width(), size * 1.35
    )
    for text, color in zip(caption.lines, (COLORS.on_felt, COLORS.highlight), strict=True):
        draw_text(painter, line, text, size, color, bold=True, align=LEFT)
        line.translate(0, line.height())


def _label_size(text: str, room: QRectF) -> int:
    fitting = _LEAST_LABEL * (room.width() - 8) / text_width(text, _LEAST_LABEL, bold=True)
    return int(max(_LEAST_LABEL, min(room.height() * 0.6, fitting)))


def _paint_labels(painter: QPainter, labels: list[tuple[str, QRectF]], felt: QRectF) -> None:
    """They share the largest size that suits the tightest."""
    size = min((_label_size(text, room) for text, room in labels), default=0)
    for text, room in labels:
        width = min(room.width(), text_width(text, size, bold=True))
        x = min(max(room.center().x(), _EDGE + width / 2), felt.right() - _EDGE - width / 2)
        where = around(x, room.center().y(), width, room.height())
        draw_text(painter, where, text, size, COLORS.on_felt_muted, bold=True)


def _paint_large_labels(painter: QPainter, labels: list[tuple[str, QRectF]], size: int) -> None:
    """They cannot shrink, so they wrap."""
    top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
    for text, room in labels:
        where = room.adjusted(-size * 0.4, -room.height() * 0.1, size * 0.4, 0)
        draw_text(painter, where, text, size, COLORS.on_felt_muted, align=top, least=size)
