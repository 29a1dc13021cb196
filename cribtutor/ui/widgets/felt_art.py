"""What is painted on the felt. Face-up cards paint themselves."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.ui.colors import COLORS
from cribtutor.ui.widgets.card_art import corner_radius, paint_back
from cribtutor.ui.widgets.felt_layout import Placed
from cribtutor.ui.widgets.lettering import LEFT, draw_text, text_width
from cribtutor.ui.widgets.painting import around, fill_rounded

_LEAST_LABEL = 12
_EDGE = 6


def paint_without_faces(painter: QPainter, placed: Placed) -> None:
    """An empty pile's outline, or a face-down pile's backs."""
    pile, first = placed.pile, placed.slots[0]
    if not pile.cards:
        fill_rounded(painter, first, corner_radius(first), COLORS.felt, COLORS.on_felt_muted)
    elif pile.face_down:
        for slot in placed.slots:
            paint_back(painter, slot)


def paint_piles(painter: QPainter, piles: Sequence[Placed], felt_width: float) -> None:
    """Outlines, backs and labels. The labels share the largest size that suits the tightest."""
    for placed in piles:
        paint_without_faces(painter, placed)
    labels = [(each.pile.label.upper(), each.label) for each in piles if each.pile.label]
    size = min((_label_size(text, room) for text, room in labels), default=0)
    for text, room in labels:
        width = min(room.width(), text_width(text, size, bold=True))
        x = min(max(room.center().x(), _EDGE + width / 2), felt_width - _EDGE - width / 2)
        where = around(x, room.center().y(), width, room.height())
        draw_text(painter, where, text, size, COLORS.on_felt_muted, bold=True)


def paint_caption_above(painter: QPainter, line: QRectF, caption: tuple[str, str]) -> None:
    text = (" " if caption[1].startswith("=") else ": ").join(caption)
    draw_text(painter, line, text, line.height() * 0.88, COLORS.highlight, bold=True)


def paint_caption_beside(painter: QPainter, room: QRectF, caption: tuple[str, str]) -> None:
    size = max(19, min(room.height() * 0.115, room.width() * 0.13))
    line = QRectF(
        room.left() + _EDGE, room.height() * 0.46 - size * 1.35, room.width(), size * 1.35
    )
    for text, color in zip(caption, (COLORS.on_felt, COLORS.highlight), strict=True):
        draw_text(painter, line, text, size, color, bold=True, align=LEFT)
        line.translate(0, line.height())


def _label_size(text: str, room: QRectF) -> int:
    fitting = _LEAST_LABEL * (room.width() - 8) / text_width(text, _LEAST_LABEL, bold=True)
    return int(max(_LEAST_LABEL, min(room.height() * 0.6, fitting)))
