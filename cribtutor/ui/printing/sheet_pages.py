"""The pages made from one version's problems: its worksheet, key and stacking list."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets import stacking
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.problems import Problem
from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.show import Show
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import around
from cribtutor.ui.art.style import BLACK, INK
from cribtutor.ui.printing.hand_blocks import hand_answer, hand_question, marking_table
from cribtutor.ui.printing.keep_blocks import keep_answer, keep_question
from cribtutor.ui.printing.page import Block, Heading, Page, PageSetup, flow, in_columns, note
from cribtutor.ui.printing.play_blocks import play_block
from cribtutor.ui.printing.problem_frame import name_line, pupil_line
from cribtutor.ui.printing.stationery import paint_number, write

_CARD = 46
# A longer table is cut into pieces, each with its headings, so that it can cross pages.
_TABLE_ROWS = 15


def question_pages(
    sheet: Sheet, setup: PageSetup, example: Problem, advice: str = ""
) -> list[Page]:
    """Any `advice` follows the example that it is about."""
    blocks = [
        pupil_line(sheet.order.count, sheet.pupil),
        note(setup, sheet.instructions),
        _question(sheet, setup, None, example),
        *([note(setup, advice)] if advice else []),
        *(_question(sheet, setup, *numbered) for numbered in enumerate(sheet.problems, 1)),
    ]
    return flow(setup, Heading(sheet.title, sheet.source), blocks, running=[name_line(sheet.pupil)])


def key_pages(sheet: Sheet, setup: PageSetup) -> list[Page]:
    """What a teacher marks against comes first, and then the reasons for it."""
    numbered = list(enumerate(sheet.problems, 1))
    shows = [(n, each) for n, each in numbered if isinstance(each, Show)]
    plays = [(n, each) for n, each in numbered if isinstance(each, PlayToScore)]
    keeps = [(n, each) for n, each in numbered if isinstance(each, KeepChoice)]
    pieces = (shows[start : start + _TABLE_ROWS] for start in range(0, len(shows), _TABLE_ROWS))
    blocks = [
        note(setup, sheet.key_note),
        *(marking_table(piece, sheet.columns) for piece in pieces),
        *in_columns(setup, [hand_answer(n, show, sheet.order.kinds) for n, show in shows]),
        *(play_block(setup, n, play, filled=True) for n, play in plays),
        *in_columns(setup, [keep_answer(n, choice) for n, choice in keeps]),
    ]
    return flow(setup, Heading(f"Answer key · {sheet.title}", sheet.source), blocks)


def stack_pages(sheet: Sheet, setup: PageSetup) -> list[Page]:
    heading = Heading(f"Stacking the decks · {sheet.title}", sheet.source)
    stacks = (_stack(n, stacking.stack_for(each)) for n, each in enumerate(sheet.problems, 1))
    return flow(setup, heading, [note(setup, stacking.INSTRUCTIONS), *stacks])


def _question(sheet: Sheet, setup: PageSetup, number: int | None, problem: Problem) -> Block:
    if isinstance(problem, PlayToScore):
        return play_block(setup, number, problem, filled=number is None)
    if isinstance(problem, KeepChoice):
        return keep_question(setup, number, problem)
    return hand_question(setup, number, problem, sheet.columns)


def _stack(number: int, stack: stacking.StackedDeck) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        write(painter, QRectF(rect.left() + 40, rect.top() + 5, 600, 22), stack.note, 13)
        pitch = (rect.width() - _CARD - 16) / (len(stack.cards) - 1)
        for place, card in enumerate(stack.cards):
            last = place == len(stack.cards) - 1
            x = rect.left() + _CARD / 2 + place * pitch + (16 if last else 0)
            order = str(place + 1) if place else "1 (top)"
            draw_text(painter, around(x, rect.top() + 39, pitch, 14), order, 11, BLACK, bold=True)
            paint_card(painter, around(x, rect.top() + 80, _CARD, _CARD / ASPECT), card, INK)
            owner = "Starter" if last else SEATS[place % len(SEATS)]
            draw_text(painter, around(x, rect.top() + 122, pitch, 14), owner, 11, BLACK)

    return Block(141, art)
