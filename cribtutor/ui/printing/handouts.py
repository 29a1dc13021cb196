"""The pages that hold no problems: the rules card, boards, the score sheet and answer cards."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cribtutor.learning.sheets.examples import hand_working
from cribtutor.learning.sheets.order import Material
from cribtutor.learning.sheets.rules_card import EXAMPLE, SECTIONS
from cribtutor.rules.show import count
from cribtutor.rules.show_words import running_calls
from cribtutor.ui.art.painting import around, color_of
from cribtutor.ui.art.style import BLACK, GRAY
from cribtutor.ui.printing.hand_blocks import CHART_ROW, CHART_TOP, paint_chart
from cribtutor.ui.printing.page import Block, Heading, Page, PageSetup, flow, note, stacked
from cribtutor.ui.printing.paper_board import paint_paper_board
from cribtutor.ui.printing.score_sheet import deal_block, players_line
from cribtutor.ui.printing.stationery import center, paragraph, paragraph_height, rule, write

_RULE_NAMES = 104
_RULE_SIZE = 13
_CHART_WIDTH = 340
_DEALS = 6
# With a second 1 and 2, for 11 and 22, two cards show any total.
_ANSWER_CARDS = ("1234", "5678", "9012")
_ALIKE_UPSIDE_DOWN = "69"


def _rules_pages(setup: PageSetup) -> list[Page]:
    blocks = [
        note(
            setup,
            "Six-card cribbage for two. On paper, hearts and diamonds are hollow, "
            "and clubs and spades are solid.",
        )
    ]
    for title, lines in SECTIONS.items():
        first, *rest = (_rule(setup, name, text) for name, text in lines)
        blocks += [stacked([_subtitle(title), first]), *rest]
    return flow(setup, Heading("Cribbage: rules and counting"), [*blocks, _counted_hand(setup)])


def _subtitle(title: str) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        rule(painter, rect.left(), rect.top() + 4, rect.width())
        write(painter, rect.adjusted(0, 6, 0, 0), title, 17, bold=True)

    return Block(38, art)


def _rule(setup: PageSetup, name: str, text: str) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        line = paragraph_height(name, _RULE_SIZE, rect.width())
        write(
            painter, QRectF(rect.left(), rect.top(), _RULE_NAMES, line), name, _RULE_SIZE, bold=True
        )
        paragraph(painter, rect.adjusted(_RULE_NAMES, 0, 0, 0), text, _RULE_SIZE)

    return Block(paragraph_height(text, _RULE_SIZE, setup.body.width() - _RULE_NAMES) + 7, art)


def _counted_hand(setup: PageSetup) -> Block:
    show = count(EXAMPLE)

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_chart(painter, QRectF(rect.left(), rect.top(), _CHART_WIDTH, rect.height()), show)
        if setup.large_print:
            return
        beside = QRectF(rect.left(), rect.top() + CHART_TOP, rect.width(), CHART_ROW)
        beside.adjust(_CHART_WIDTH + 24, 0, 0, 0)
        for call, why in zip(running_calls(show), hand_working(show), strict=True):
            write(painter, beside, f"“{call}”", _RULE_SIZE, bold=True)
            write(painter, beside.adjusted(120, 0, 0, 0), why, _RULE_SIZE)
            beside.translate(0, CHART_ROW)

    chart = Block(CHART_TOP + CHART_ROW * len(show.combinations), art)
    return stacked([_subtitle(f"Counting aloud: a hand of {show.total}"), chart])


def _board_pages(target: int, setup: PageSetup) -> list[Page]:
    """The score sheet follows, to go beside the board."""
    how = note(
        setup,
        "Take a track and two counters each. To score, jump your back counter past your front one.",
    )
    board = Block(setup.body.height() - how.height, partial(paint_paper_board, target=target))
    page = Page(setup, Heading(f"Cribbage board to {target}"), (how, board), "")
    return [page, *_score_sheet_pages(setup)]


def _score_sheet_pages(setup: PageSetup) -> list[Page]:
    how = note(
        setup,
        "After a go or 31 the running total starts again from 0, but the score never does. "
        "On the right, write what each player pegs, and the hole they reach.",
    )
    head = stacked([players_line(), how])
    height = (setup.body.height() - head.height) / _DEALS
    deals = (deal_block(number, height) for number in range(1, _DEALS + 1))
    return [Page(setup, Heading("Score sheet"), (head, *deals), "")]


def _answer_card_pages(setup: PageSetup) -> list[Page]:
    how = note(
        setup,
        "Cut along the dashes. Hold up one card for a choice or a total up to 9. For 10 to 29, "
        "hold up two, with the tens in your right hand so that your teacher reads them first.",
    )
    cards = Block(setup.body.height() - how.height, _paint_answer_cards)
    return [Page(setup, Heading("Answer cards"), (how, cards), "")]


def _paint_answer_cards(painter: QPainter, rect: QRectF) -> None:
    width, height = rect.width() / len(_ANSWER_CARDS[0]), rect.height() / len(_ANSWER_CARDS)
    painter.setPen(QPen(color_of(GRAY), 1, Qt.PenStyle.DashLine))
    for line in range(len(_ANSWER_CARDS) + 1):
        y = rect.top() + line * height
        painter.drawLine(QLineF(rect.left(), y, rect.right(), y))
    for place in range(len(_ANSWER_CARDS[0]) + 1):
        x = rect.left() + place * width
        painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()))
    for line, digits in enumerate(_ANSWER_CARDS):
        for place, digit in enumerate(digits):
            card = QRectF(rect.left() + place * width, rect.top() + line * height, width, height)
            center(painter, card.translated(0, -10), digit, 230, bold=True)
            if digit in _ALIKE_UPSIDE_DOWN:
                painter.fillRect(around(card.center().x(), card.center().y() + 108, 120, 14), BLACK)


HANDOUTS: Mapping[Material, Callable[[PageSetup], list[Page]]] = {
    Material.RULES: _rules_pages,
    Material.BOARD: partial(_board_pages, 121),
    Material.SHORT_BOARD: partial(_board_pages, 61),
    Material.SCORE_SHEET: _score_sheet_pages,
    Material.ANSWER_CARDS: _answer_card_pages,
}
