"""The card table of a game against the computer: where everything lies, and the two seats."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.seating import Seating
from cribtutor.activities.scene import STARTER
from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.card_art import ASPECT, corner_radius, paint_back
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.theme import scaled

_EDGE = 14
# In card widths.
_STEP, _BACKS_STEP, _CRIB_STEP = 1.08, 0.42, 0.07
THEIRS, CRIB = "theirs", "crib"


class TableLayout:
    """The right of the felt, from `panel` down, is left for what is being asked."""

    def __init__(self, felt: QRectF, panel_width: float) -> None:
        inner = felt.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        left = inner.adjusted(0, 0, -panel_width - _EDGE, 0)
        self.small = min(inner.height() * 0.19, inner.width() * 0.11) * ASPECT
        plate, tall = min(scaled(170), left.width() * 0.27), self.small / ASPECT
        self.large = min(inner.height() * 0.27 * ASPECT, (left.width() - plate) / (5 * _STEP + 1))
        self.plates = {
            COMPUTER: QRectF(left.left(), left.top(), plate, tall),
            LEARNER: QRectF(left.left(), left.bottom() - tall, plate, tall),
        }
        self.deck = QRectF(inner.right() - self.small * 1.15, inner.top(), self.small, tall)
        self.hand_top = left.bottom() - self.large / ASPECT
        self.cards_left = left.left() + plate
        self.pad = QRectF(
            left.topLeft() + QPointF(0, tall + 6), QPointF(left.right(), self.hand_top - 14)
        )
        self.panel = QRectF(
            QPointF(left.right() + _EDGE, self.deck.bottom() + scaled(24)), inner.bottomRight()
        )
        self.show = QRectF(QPointF(self.cards_left, left.top() - 8), left.bottomRight())

    def places(self, seating: Seating) -> dict[Hashable, QRectF]:
        """Of every card but those played. One that is face down goes by its pile and number."""
        large = QSizeF(self.large, self.large / ASPECT)
        places: dict[Hashable, QRectF] = {
            card: QRectF(QPointF(self.cards_left + n * self.large * _STEP, self.hand_top), large)
            for n, card in enumerate(seating.mine)
        }
        places |= {(THEIRS, n): self.theirs(n) for n in range(seating.theirs)}
        return places | {(CRIB, n): self.crib(n) for n in range(seating.crib)}

    def theirs(self, number: int) -> QRectF:
        return QRectF(
            QPointF(self.cards_left + number * self.small * _BACKS_STEP, self.deck.top()),
            self.deck.size(),
        )

    def crib(self, number: int) -> QRectF:
        return self.deck.translated(self.small * (number * _CRIB_STEP - 1.75), 0)


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )


def paint_seats(painter: QPainter, layout: TableLayout, seating: Seating) -> None:
    """Each player's name, score and role, and the places of the crib and the starter."""
    for seat, name in ((LEARNER, "You"), (COMPUTER, seating.opponent)):
        plate = layout.plates[seat].adjusted(0, 0, -8, 0)
        line, write = plate.height() / 4, partial(draw_text, painter, bold=True, align=LEFT)
        named = QRectF(plate.left() + line, plate.top(), plate.width() - line, line)
        paint_peg(painter, QPointF(plate.left() + line * 0.4, named.center().y()), line * 0.3, seat)
        write(named, name, min(line * 0.75, scaled(17)), COLORS.on_felt)
        score = QRectF(plate.left(), named.bottom(), plate.width(), line * 2)
        write(score, str(seating.scores[seat]), line * 1.8, COLORS.on_felt)
        color = COLORS.highlight if seat == seating.dealer else COLORS.on_felt_muted
        role = QRectF(plate.left(), score.bottom(), plate.width(), line)
        write(role, seating.role(seat), min(line * 0.62, scaled(14)), color)
    crib = layout.crib(0)
    fill_rounded(painter, crib, corner_radius(crib), COLORS.felt, COLORS.on_felt_muted)
    paint_back(painter, layout.deck)
    for pile, label in (
        (crib, seating.crib_label),
        (layout.deck, STARTER if seating.starter else "Deck"),
    ):
        under = around(
            pile.center().x(), pile.bottom() + scaled(12), layout.small * 1.6, scaled(20)
        )
        draw_text(
            painter,
            under,
            label.upper(),
            min(scaled(12), layout.small / 4),
            COLORS.on_felt_muted,
            bold=True,
        )


def paint_call(painter: QPainter, layout: TableLayout, seating: Seating) -> None:
    """What the computer has just said, in a bubble beside its cards."""
    cards, size = layout.theirs(HAND_SIZE - 1), min(scaled(20), layout.small / 3)
    room = layout.crib(0).left() - cards.right() - 2 * _EDGE
    width = min(text_width(seating.says, size, bold=True) + size * 1.6, room)
    bubble = QRectF(cards.right() + _EDGE, cards.center().y() - size * 1.4, width, size * 2.8)
    fill_rounded(painter, bubble, size * 0.7, COLORS.card)
    painter.drawPolygon(
        [bubble.bottomLeft() + QPointF(x, y) for x, y in ((-8, 0), (0, -size), (size, 0))]
    )
    draw_text(
        painter,
        bubble.adjusted(6, 0, -6, 0),
        seating.says,
        size,
        COLORS.on_card,
        bold=True,
        wrap=True,
    )
