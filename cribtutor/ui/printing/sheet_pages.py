"""The pages made from one version's problems: its worksheet, key and stacking list."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets import stacking
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.order import PlayTopic
from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.learning.sheets.worksheets import Problem, Sheet
from cribtutor.rules.show import Kind
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import around
from cribtutor.ui.art.style import BLACK, INK
from cribtutor.ui.printing.page import Block, Heading, Page, Paper, flow, paint_number, write
from cribtutor.ui.printing.problem_blocks import (
    hand_answer,
    hand_question,
    keep_answer,
    keep_question,
    pegging_answer,
    pegging_question,
)

_CARD = 46


def question_pages(sheet: Sheet, paper: Paper) -> list[Page]:
    heading = Heading(sheet.title, sheet.instructions, sheet.source, asks_name=True)
    blocks = (_question(n, each, sheet.order.kinds) for n, each in enumerate(sheet.problems, 1))
    return flow(paper, heading, blocks, 1 if sheet.order.topic is PlayTopic.PEGGING else 2)


def key_pages(sheet: Sheet, paper: Paper) -> list[Page]:
    heading = Heading(f"Answer key · {sheet.title}", sheet.key_note, sheet.source)
    blocks = (_answer(n, each, sheet.order.kinds) for n, each in enumerate(sheet.problems, 1))
    return flow(paper, heading, blocks, 2)


def stack_pages(sheet: Sheet, paper: Paper) -> list[Page]:
    heading = Heading(f"Stacking the decks · {sheet.title}", stacking.INSTRUCTIONS, sheet.source)
    stacks = map(stacking.stack_for, sheet.problems)
    return flow(paper, heading, (_stack(n, each) for n, each in enumerate(stacks, 1)))


def _question(number: int, problem: Problem, kinds: tuple[Kind, ...]) -> Block:
    if isinstance(problem, PlayToScore):
        return pegging_question(number, problem)
    if isinstance(problem, KeepChoice):
        return keep_question(number, problem.dealt)
    return hand_question(number, problem.hand, kinds)


def _answer(number: int, problem: Problem, kinds: tuple[Kind, ...]) -> Block:
    if isinstance(problem, PlayToScore):
        return pegging_answer(number, problem)
    if isinstance(problem, KeepChoice):
        return keep_answer(number, problem)
    return hand_answer(number, problem, kinds)


def _stack(number: int, stack: stacking.StackedDeck) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        write(painter, QRectF(rect.left() + 40, rect.top() + 5, 600, 22), stack.note, 13)
        pitch = (rect.width() - _CARD - 16) / (len(stack.cards) - 1)
        for place, card in enumerate(stack.cards):
            last = place == len(stack.cards) - 1
            x = rect.left() + _CARD / 2 + place * pitch + 16 * last
            order = str(place + 1) if place else "1 (top)"
            draw_text(painter, around(x, rect.top() + 39, pitch, 14), order, 11, BLACK, bold=True)
            paint_card(painter, around(x, rect.top() + 80, _CARD, _CARD / ASPECT), card, INK)
            owner = "Starter" if last else SEATS[place % len(SEATS)]
            draw_text(painter, around(x, rect.top() + 122, pitch, 14), owner, 11, BLACK)

    return Block(141, art)
