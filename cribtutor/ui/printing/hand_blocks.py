"""A hand to count, and its count."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.marks import rows_of
from cribtutor.rules.show import STARTER_PLACE, Hand, Kind, Show, heels, suits_wanted
from cribtutor.ui.printing.page import Block, box, paint_number, write
from cribtutor.ui.widgets.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.widgets.chart_art import paint_row
from cribtutor.ui.widgets.ink import BLACK
from cribtutor.ui.widgets.lettering import draw_text
from cribtutor.ui.widgets.painting import around

_CARD = 48
_ROW = 19
_LINE = 15
_CHART_TOP = 42


def hand_question(number: int, hand: Hand, kinds: tuple[Kind, ...]) -> Block:
    headings = [*(kind.heading.title() for kind in Kind if kind in kinds), "Total"]

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        for place, card in enumerate(hand.cards):
            x = rect.left() + 42 + place * (_CARD + 6) + 26 * (place == STARTER_PLACE)
            where = QRectF(x, rect.top() + 18, _CARD, _CARD / ASPECT)
            paint_card(painter, where, card)
            if caption := _caption(hand, place):
                label = around(where.center().x(), rect.top() + 10, 60, 14)
                draw_text(painter, label, caption, 10, BLACK)
        width = rect.width() / (len(Kind) + 1)
        for place, heading in enumerate(headings):
            x, total = rect.left() + place * width, place == len(headings) - 1
            label = QRectF(x, rect.top() + 88, width - 5, 14)
            draw_text(painter, label, heading, 11, BLACK, bold=total)
            box(painter, QRectF(x, label.bottom() + 1, width - 5, 29), heavy=total)

    return Block(141, art)


def hand_answer(number: int, show: Show, kinds: tuple[Kind, ...]) -> Block:
    hand = show.hand
    subtotals = (f"{kind.heading.title()} {show.subtotal(kind)}" for kind in Kind if kind in kinds)
    lines = [
        ", ".join(subtotals),
        f"As typed: {hand}",
        *(["The jack starter is his heels, and no part of the count."] * bool(heels(hand.starter))),
        *(
            f"Too few suits were given to count {k.heading}."
            for k in suits_wanted(hand)
            if k in kinds
        ),
    ]
    chart = _CHART_TOP + _ROW * len(show.combinations)

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        total = QRectF(rect.left() + 40, rect.top() + 5, 84, 22)
        write(painter, total, f"Total {show.total}", 15, bold=True)
        paint_chart(painter, rect, show)
        for place, line in enumerate(lines):
            y = rect.top() + chart + 3 + place * _LINE
            write(painter, QRectF(rect.left(), y, rect.width(), _LINE), line, 11)

    return Block(chart + _LINE * len(lines) + 12, art)


def paint_chart(painter: QPainter, rect: QRectF, show: Show) -> None:
    """The five cards, and under them a row for each combination."""
    cards = show.hand.cards
    columns = [
        rect.right() - 194 + 41 * place + 10 * (place == STARTER_PLACE) for place in range(5)
    ]
    for place, (x, card) in enumerate(zip(columns, cards, strict=True)):
        paint_chip(painter, around(x, rect.top() + 27, 39, 23), card)
        if caption := _caption(show.hand, place):
            draw_text(painter, around(x, rect.top() + 9, 44, 12), caption, 9, BLACK)
    for place, row in enumerate(rows_of(show)):
        # An unmarked row has no symbol, so its room goes to the call.
        line = QRectF(rect.left(), rect.top() + _CHART_TOP + place * _ROW, rect.width(), _ROW)
        paint_row(painter, line.adjusted(-26, 0, 0, 0), row, cards, columns)


def _caption(hand: Hand, place: int) -> str:
    return {0: "crib" if hand.crib else "hand", STARTER_PLACE: "starter"}.get(place, "")
