"""Each kind of problem on paper, and its answer: a hand, six cards to keep from, and a play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.show import STARTER_PLACE, Hand, Kind, Show, heels, suits_wanted
from cribtutor.ui.art.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.art.chart_art import paint_heading, paint_row, text_size
from cribtutor.ui.art.lettering import RIGHT, draw_text
from cribtutor.ui.art.painting import around
from cribtutor.ui.art.style import BLACK, INK
from cribtutor.ui.printing.page import Block, box, paint_number, write

_CARD = 48
_ROW = 19
_LINE = 15
_CHART_TOP = 42
_HEELS = "The jack starter is his heels, and no part of the count."
_KEEP_ROW = 22
_PLAYED_CARD = 42


def hand_question(number: int, hand: Hand, kinds: tuple[Kind, ...]) -> Block:
    headings = [*(kind.heading.title() for kind in Kind if kind in kinds), "Total"]

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        for place, card in enumerate(hand.cards):
            x = rect.left() + 42 + place * (_CARD + 6) + (26 if place == STARTER_PLACE else 0)
            where = QRectF(x, rect.top() + 18, _CARD, _CARD / ASPECT)
            paint_card(painter, where, card, INK)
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
        *([_HEELS] if heels(hand.starter) else []),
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
        rect.right() - 194 + 41 * place + (10 if place == STARTER_PLACE else 0)
        for place in range(5)
    ]
    for place, (x, card) in enumerate(zip(columns, cards, strict=True)):
        paint_chip(painter, around(x, rect.top() + 27, 39, 23), card, INK)
        if caption := _caption(show.hand, place):
            draw_text(painter, around(x, rect.top() + 9, 44, 12), caption, 9, BLACK)
    if show.combinations:
        heading = QRectF(rect.left(), rect.top() + _CHART_TOP - _LINE, rect.width(), _LINE)
        paint_heading(painter, heading, text_size(_ROW), INK)
    for place, row in enumerate(rows_of(show)):
        line = QRectF(rect.left(), rect.top() + _CHART_TOP + place * _ROW, rect.width(), _ROW)
        paint_row(painter, line, row, cards, columns, INK)


def _caption(hand: Hand, place: int) -> str:
    return {0: "crib" if hand.crib else "hand", STARTER_PLACE: "starter"}.get(place, "")


def keep_question(number: int, dealt: Cards) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        pitch = (rect.width() - _CARD) / (len(dealt) - 1)
        for place, card in enumerate(dealt):
            x = rect.left() + place * pitch
            paint_card(painter, QRectF(x, rect.top() + 42, _CARD, _CARD / ASPECT), card, INK)

    return Block(141, art)


def keep_answer(number: int, choice: KeepChoice) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        head = QRectF(rect.left(), rect.top() + 7, rect.width(), 20)
        write(painter, head.adjusted(40, 0, 0, 0), "Keep", 11)
        write(painter, head.adjusted(206, 0, 0, 0), "Throw", 11)
        draw_text(painter, head, "Average", 11, BLACK, align=RIGHT)
        for place, keep in enumerate(choice.leading):
            line = QRectF(rect.left(), rect.top() + 29 + place * _KEEP_ROW, rect.width(), _KEEP_ROW)
            best = keep in choice.best
            write(painter, line, "Best" if best else "Next", 12, bold=best)
            for start, cards in ((40, keep.keep), (206, keep.throw)):
                for step, card in enumerate(cards):
                    x = line.left() + start + step * 38
                    paint_chip(painter, QRectF(x, line.top() + 1, 36, _KEEP_ROW - 2), card, INK)
            draw_text(painter, line, keep.written()["hand"], 13, BLACK, bold=best, align=RIGHT)

    return Block(41 + _KEEP_ROW * len(choice.leading), art)


def pegging_question(number: int, pegging: PlayToScore) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        top = rect.top()
        for y, name in ((82, "Total"), (109, "Points")):
            write(painter, QRectF(rect.left(), top + y, 46, 24), name, 12)
        pitch = min(56, (rect.width() - 140) / len(pegging.turns))
        for place, (seat, move) in enumerate(pegging.turns):
            x = rect.left() + 46 + pitch * (place + 0.5)
            draw_text(painter, around(x, top + 11, pitch, 14), SEATS[seat], 10, BLACK)
            where = around(x, top + 48, _PLAYED_CARD, _PLAYED_CARD / ASPECT)
            if isinstance(move, Card):
                paint_card(painter, where, move, INK)
                box(painter, around(x, top + 94, _PLAYED_CARD, 24))
                box(painter, around(x, top + 121, _PLAYED_CARD, 24))
            else:
                draw_text(painter, where, "Go", 15, BLACK, bold=True)
        for seat, name in enumerate(SEATS):
            label = QRectF(rect.right() - 78, top + 18 + seat * 60, 78, 16)
            draw_text(painter, label, f"{name} pegs", 11, BLACK, bold=True)
            box(painter, QRectF(label.left(), label.bottom() + 2, 78, 34), heavy=True)

    return Block(141, art)


def pegging_answer(number: int, pegging: PlayToScore) -> Block:
    play = pegging.play
    scores = ", ".join(f"{name} {pegs}" for name, pegs in zip(SEATS, play.points, strict=True))

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        write(painter, QRectF(rect.left() + 40, rect.top() + 5, 280, 22), scores, 15, bold=True)
        for place, entry in enumerate(play.played):
            line = QRectF(rect.left(), rect.top() + 30 + place * _ROW, rect.width(), _ROW)
            write(painter, line, SEATS[entry.seat], 11)
            paint_chip(
                painter, QRectF(line.left() + 42, line.top() + 1, 36, _ROW - 2), entry.card, INK
            )
            total = QRectF(line.left() + 80, line.top(), 20, _ROW)
            draw_text(painter, total, str(entry.total), 12, BLACK, bold=True, align=RIGHT)
            call = ", ".join(f"{reason} for {reason.points}" for reason in entry.reasons)
            write(painter, line.adjusted(110, 0, 0, 0), call, 12)

    return Block(42 + _ROW * len(play.played), art)
