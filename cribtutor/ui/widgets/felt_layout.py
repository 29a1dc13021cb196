"""Where piles of cards lie on a felt of a given size."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from cribtutor.activities.piles import Pile, Rows
from cribtutor.ui.widgets.card_art import ASPECT
from cribtutor.ui.widgets.card_button import RISE

# All in card widths.
_STEP = 1.11
_STEP_FACE_DOWN = 0.2
_GAP = 0.55
_LABEL = 0.2


@dataclass(frozen=True, slots=True)
class Placed:
    """A pile with a rectangle for each card. An empty pile has one, for its outline."""

    pile: Pile
    slots: tuple[QRectF, ...]
    label: QRectF


def lay_out(rows: Rows, area: QRectF, least_label: float = 20) -> list[Placed]:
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
        left = area.center().x() - _row_width(row) * width / 2
        top = area.top() + number * row_height + spare / 2 + height * RISE
        for pile in row:
            slots = tuple(
                QRectF(left + place * _step(pile) * width, top, width, height)
                for place in range(max(1, len(pile.cards)))
            )
            span, gap = _pile_width(pile) * width, _GAP * width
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
