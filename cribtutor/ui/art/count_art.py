"""A hand counted on the projector: its cards, the routine, each sum, and what has been found."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.activities.scene import STARTER, Counting
from cribtutor.learning.counting.verdict import Row
from cribtutor.rules.cards import Cards
from cribtutor.rules.show import HAND_SIZE, Kind, Places
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.style import Style

# In card widths. They lie closer than on the felt, to be large on a square screen too.
_STEP, _GAP = 1.05, 0.42
_NARROWEST = 0.64
# In units of the least text.
_LABEL, _RISE, _CHIP = 1.5, 1.4, 2.0


def paint_hand(
    painter: QPainter, area: QRectF, view: Counting, lifted: Places, style: Style
) -> None:
    """The cards lie in the same places on every slide about the hand."""
    unit, across = style.least_text, _STEP * 3 + 2 + _GAP
    tallest = area.height() - unit * (_LABEL + _RISE + 0.4)
    width = min(tallest * ASPECT, area.width() / across)
    height = min(tallest, width / _NARROWEST)
    left, top = area.center().x() - across * width / 2, area.top() + unit * _RISE
    offsets = (*(place * _STEP for place in range(HAND_SIZE)), across - 1)
    for place, (card, offset) in enumerate(zip(view.hand.cards, offsets, strict=True)):
        raised = place in lifted
        face = QRectF(left + offset * width, top - (unit * _RISE if raised else 0), width, height)
        paint_card(painter, face, card, style, lifted=raised, dimmed=bool(lifted) and not raised)
    for label, middle in ((view.label, (_STEP * 3 + 1) / 2), (STARTER, across - 0.5)):
        where = around(left + middle * width, top + height + unit * _LABEL * 0.65, width * 4, 0)
        draw_text(painter, where, label, unit * 1.1, COLORS.on_felt_muted, bold=True)


def paint_routine(
    painter: QPainter, head: QRectF, kinds: Sequence[Kind], current: Kind | None, unit: int
) -> float:
    """The kinds in counting order, ending at the right. Gives the x at which they begin."""
    x = head.right()
    for kind in reversed(kinds):
        name, lit = kind.heading.title(), kind is current
        width = text_width(name, unit, bold=True) + unit * 1.2
        x -= width
        pill = around(x + width / 2, head.center().y(), width, unit * 1.8)
        if lit:
            fill_rounded(painter, pill, pill.height() / 2, COLORS.highlight)
        draw_text(
            painter, pill, name, unit, COLORS.on_card if lit else COLORS.on_felt_muted, bold=lit
        )
    return x


def paint_sum(painter: QPainter, line: QRectF, row: Row, unit: int) -> None:
    """Such as “4 + 5 + 6 = 15 for 2”, as large as the line allows."""
    cards, makes, points, joint = row.working
    said = f"{cards}{joint}{makes} "
    size = unit * 2.9
    size = int(size * min(1, line.width() / text_width(f"{said}{points} ", size, bold=True)))
    draw_text(painter, line, said, size, COLORS.on_felt, bold=True, align=LEFT)
    rest = line.adjusted(text_width(said, size, bold=True), 0, 0, 0)
    draw_text(painter, rest, points, size, COLORS.highlight, bold=True, align=LEFT)


def paint_found(
    painter: QPainter, area: QRectF, chart: Sequence[Row], cards: Cards, unit: int, *, lifting: bool
) -> None:
    """A chip for each combination of the kind being counted, and one for each kind before it."""
    chips, x, y = list(_chips(chart, cards, lifting)), area.left(), area.top()
    for place, (text, points) in enumerate(chips, start=1):
        words, figure = text_width(text, unit), text_width(f"+{points}", unit, bold=True)
        width = words + figure + unit * 1.5
        if x + width > area.right():
            x, y = area.left(), y + unit * (_CHIP + 0.25)
        chip, latest = QRectF(x, y, width, unit * _CHIP), lifting and place == len(chips)
        edge = COLORS.highlight if latest else COLORS.on_felt_muted
        fill_rounded(painter, chip, unit * 0.45, COLORS.felt, edge, unit / (9 if latest else 16))
        inner = chip.adjusted(unit * 0.5, 0, -unit * 0.5, 0)
        draw_text(painter, inner, text, unit, COLORS.on_felt, align=LEFT)
        draw_text(painter, inner, f"+{points}", unit, COLORS.highlight, bold=True, align=RIGHT)
        x += width + unit * 0.3


def _chips(chart: Sequence[Row], cards: Cards, lifting: bool) -> Iterator[tuple[str, int]]:
    for kind, rows in groupby(chart, lambda row: row.kind):
        if lifting and kind is chart[-1].kind:
            for row in rows:
                yield " ".join(cards[place].label for place in row.places), row.points
        elif kind:
            yield kind.heading.title(), sum(row.points for row in rows)
