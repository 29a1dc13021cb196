"""A hand on paper: to be counted, in the table that a teacher marks against, and in full."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.sheets.examples import hand_working
from cribtutor.rules.show import STARTER_PLACE, Hand, Kind, Show, heels, suits_wanted
from cribtutor.ui.art.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.art.chart_art import paint_heading, paint_row, text_size
from cribtutor.ui.art.painting import around
from cribtutor.ui.art.style import INK, PALE
from cribtutor.ui.printing.page import Block, PageSetup
from cribtutor.ui.printing.problem_frame import problem_block
from cribtutor.ui.printing.stationery import NUMBER_WIDTH, box, center, paint_number, write

CHART_ROW = 19
CHART_TOP = 42

_CARD = 42
_LINE = 15
_TABLE_ROW = 25
_HEELS = "The jack starter is his heels, and no part of the count."


def hand_question(
    setup: PageSetup, number: int | None, show: Show, columns: tuple[Kind, ...]
) -> Block:
    """Without a number it is the example, and is filled in."""
    hand, worked = show.hand, number is None

    def art(painter: QPainter, rect: QRectF) -> None:
        left = rect.left() + NUMBER_WIDTH
        pitch = (rect.width() - NUMBER_WIDTH) / 5.5
        xs = [left + _CARD / 2 + pitch * place for place in (0, 1, 2, 3, 4.5)]
        for x, card in zip(xs, hand.cards, strict=True):
            paint_card(
                painter, QRectF(x - _CARD / 2, rect.top() + 17, _CARD, _CARD / ASPECT), card, INK
            )
        caption = around((xs[1] + xs[2]) / 2, rect.top() + 9, 60, 14)
        words, size = ("CRIB", 14) if hand.crib else ("hand", 11)
        center(painter, caption, words, size, bold=hand.crib)
        center(painter, around(xs[-1], rect.top() + 9, 60, 14), "starter", 11)
        width = rect.width() / (len(Kind) + 1)
        for place, (heading, points) in enumerate(_answers(show, columns).items()):
            label = QRectF(rect.left() + place * width, rect.top() + 77, width - 4, 13)
            total = place == len(columns)
            if not columns:
                label.moveLeft(left)
            center(painter, label, heading, 11, bold=total)
            where = QRectF(label.left(), label.bottom(), label.width(), rect.height() - 94)
            box(painter, where, str(points) if worked else "", heavy=total)

    return problem_block(setup, number, art, hand_working(show) if worked else ())


def marking_table(numbered: Sequence[tuple[int, Show]], columns: tuple[Kind, ...]) -> Block:
    """The boxes of each problem, in the order that the pupil has them."""

    def art(painter: QPainter, rect: QRectF) -> None:
        width = min(72, (rect.width() - NUMBER_WIDTH) / (len(columns) + 1))
        # In large print, six columns of figures leave no room for the cards.
        with_cards = rect.width() - NUMBER_WIDTH - width * (len(columns) + 1) >= 230
        left = rect.left() + NUMBER_WIDTH + (230 if with_cards else 0)

        def cell(line: int, place: int) -> QRectF:
            return QRectF(left + place * width, rect.top() + line * _TABLE_ROW, width, _TABLE_ROW)

        for place, heading in enumerate(_headings(columns)):
            center(painter, cell(0, place), heading, 12, bold=True)
        for line, (number, show) in enumerate(numbered, start=1):
            band = cell(line, len(columns))
            band.setLeft(rect.left())
            if line % 2:
                painter.fillRect(band, PALE)
            write(painter, band.adjusted(3, 0, 0, 0), f"{number}.", 13, bold=True)
            if with_cards:
                xs = _chip_columns(band.left() + NUMBER_WIDTH + 20)
                for x, card in zip(xs, show.hand.cards, strict=True):
                    paint_chip(painter, around(x, band.center().y(), 39, 21), card, INK)
            for place, points in enumerate(_answers(show, columns).values()):
                total = place == len(columns)
                center(painter, cell(line, place), str(points), 17 if total else 15, bold=total)

    return Block(_TABLE_ROW * (len(numbered) + 1) + 14, art)


def hand_answer(number: int, show: Show, kinds: tuple[Kind, ...]) -> Block:
    hand = show.hand
    unsettled = (kind for kind in suits_wanted(hand) if kind in kinds)
    lines = [
        *([_HEELS] if heels(hand.starter) else []),
        *(f"Too few suits were given to count {kind.heading}." for kind in unsettled),
        f"To type it: {hand}",
    ]
    chart = CHART_TOP + CHART_ROW * len(show.combinations)

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        total = QRectF(rect.left() + NUMBER_WIDTH, rect.top() + 5, 84, 22)
        write(painter, total, f"Total {show.total}", 15, bold=True)
        paint_chart(painter, rect, show)
        for place, line in enumerate(lines):
            y = rect.top() + chart + 2 + place * _LINE
            write(painter, QRectF(rect.left(), y, rect.width(), _LINE), line, 11)

    return Block(chart + _LINE * len(lines) + 8, art)


def paint_chart(painter: QPainter, rect: QRectF, show: Show) -> None:
    """The five cards, and under them a row for each combination."""
    cards, columns = show.hand.cards, _chip_columns(rect.right() - 194)
    for x, card in zip(columns, cards, strict=True):
        paint_chip(painter, around(x, rect.top() + 27, 39, 23), card, INK)
    for x, caption in ((columns[0], _held_as(show.hand)), (columns[-1], "starter")):
        center(painter, around(x, rect.top() + 9, 44, 12), caption, 10)
    if show.combinations:
        heading = QRectF(rect.left(), rect.top() + CHART_TOP - _LINE, rect.width(), _LINE)
        paint_heading(painter, heading, text_size(CHART_ROW), INK)
    for place, row in enumerate(rows_of(show)):
        y = rect.top() + CHART_TOP + place * CHART_ROW
        paint_row(
            painter, QRectF(rect.left(), y, rect.width(), CHART_ROW), row, cards, columns, INK
        )


def _chip_columns(first: float) -> list[float]:
    return [first + 41 * place + (10 if place == STARTER_PLACE else 0) for place in range(5)]


def _headings(columns: tuple[Kind, ...]) -> list[str]:
    return [*(kind.heading.title() for kind in columns), "Total"]


def _answers(show: Show, columns: tuple[Kind, ...]) -> dict[str, int]:
    return dict(zip(_headings(columns), [*map(show.subtotal, columns), show.total], strict=True))


def _held_as(hand: Hand) -> str:
    return "crib" if hand.crib else "hand"
