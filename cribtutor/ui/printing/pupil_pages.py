"""Pages that bear a pupil's name: their report, and a sheet aimed at their own mistake."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.reports import Report
from cribtutor.learning.sheets.aimed import Aimed, WorkedExample
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.show import Show
from cribtutor.ui.art.painting import saved
from cribtutor.ui.printing.hand_blocks import CHART_ROW, CHART_TOP, paint_chart
from cribtutor.ui.printing.page import Block, Heading, Page, PageSetup, flow, note, stacked
from cribtutor.ui.printing.play_blocks import play_block
from cribtutor.ui.printing.sheet_pages import key_pages, question_pages
from cribtutor.ui.printing.stationery import rule, ruled, write

_TEXT = 17
_CHART_WIDTH, _CHART_ZOOM = 400, 1.4


def report_pages(report: Report, setup: PageSetup) -> list[Page]:
    def sentences(heading: str, lines: list[str]) -> list[Block]:
        return (
            [_subheading(heading), *(note(setup, each, _TEXT) for each in lines)] if lines else []
        )

    blocks = sentences("How your cribbage is going", report.summary)
    for words, example in report.to_work_on:
        blocks += sentences(
            "One thing to work on" if not report.to_work_on[1:] else "To work on", [words]
        )
        blocks += [_worked(setup, example.problem), note(setup, example.advice, _TEXT)]
    blocks += sentences("To remember", report.reminders)
    blocks += sentences("Your latest worksheets", report.marks)
    space = [_subheading("From your teacher"), Block(110, partial(ruled, lines=3))]
    if stacked([*blocks, *space]).height <= setup.body.height():
        blocks += space
    heading = Heading(report.name, f"{report.group} · {written_day(date.today())}")
    return flow(setup, heading, blocks)


def aimed_pages(
    sheet: Sheet, example: WorkedExample, names: Iterable[str], setup: PageSetup
) -> list[Page]:
    """One copy for each name, and then the key."""
    copies = (replace(sheet, pupil=name) for name in names)
    advice = f"Watch for this: {example.advice}"
    pages = (question_pages(each, setup, example.problem, advice) for each in copies)
    return [*(page for each in pages for page in each), *key_pages(sheet, setup)]


def _subheading(words: str) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        write(painter, rect.adjusted(0, 16, 0, -10), words, 19, bold=True)
        rule(painter, rect.left(), rect.bottom() - 9, rect.width())

    return Block(52, art)


def _worked(setup: PageSetup, problem: Aimed) -> Block:
    if not isinstance(problem, Show):
        return play_block(setup, None, problem, filled=True)

    height = CHART_TOP + CHART_ROW * len(problem.combinations) + 8

    def art(painter: QPainter, rect: QRectF) -> None:
        with saved(painter):
            painter.translate(rect.topLeft())
            painter.scale(_CHART_ZOOM, _CHART_ZOOM)
            write(painter, QRectF(0, 4, 190, 20), f"These cards score {problem.total}.", 12)
            paint_chart(painter, QRectF(0, 0, _CHART_WIDTH, height), problem)

    return Block(height * _CHART_ZOOM, art)
