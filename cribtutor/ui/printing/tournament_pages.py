"""A tournament on paper: a score card for each player, a round's tables, and the standings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import ORDER, Ranking
from cribtutor.activities.groups.tournament.score_cards import (
    CARD_HEADINGS,
    PlayerCard,
    how_to_score,
    player_cards,
)
from cribtutor.ui.art.lettering import RIGHT, draw_text
from cribtutor.ui.art.style import BLACK, GRAY
from cribtutor.ui.printing.page import Block, Heading, Page, PageSetup, flow, note, stacked
from cribtutor.ui.printing.stationery import center, rule, write

_ROW, _TO_WRITE_IN, _NAME_LINE, _BETWEEN_CARDS = 26, 32, 34, 30
# The share of the width that a column takes, where it is not one.
_WIDER = {"Name": 3.2, "Opponent": 3.2, "Round": 0.8, "Table": 0.7, "Game points": 1.4}
_NAMES = ("Name", "Opponent")
_TABLE_HEADINGS = ("Table", "Name", "Score", "Opponent", "Score")
_DASH, _NOTE_SIZE = 6, 16


def score_card_pages(lineup: Lineup, players: Iterable[int], setup: PageSetup) -> list[Page]:
    rules = note(setup, how_to_score(lineup.night.target))
    # However many rounds there are, a card fits on one page.
    room = setup.body.height() - _NAME_LINE - _ROW - rules.height - 2 * _BETWEEN_CARDS
    pitch = min(_TO_WRITE_IN, room / (len(lineup.night.rounds) + 1))
    cards = (_card(card, lineup.date, rules, pitch) for card in player_cards(lineup, players))
    return flow(setup, _heading("Score cards", lineup.group, lineup.date), cards)


def table_pages(lineup: Lineup, number: int, setup: PageSetup) -> list[Page]:
    """A round's tables, to pin up, with room to write in each result."""
    head, rows = _row(_TABLE_HEADINGS, _TABLE_HEADINGS, bold=True), []
    for game in lineup.schedule[number].pairings:
        (one, other), scores = lineup.sides(game), game.scores or ("", "")
        cells = (str(game.table), one, str(scores[0]), other, str(scores[1]))
        rows.append(replace(_row(_TABLE_HEADINGS, cells, boxed=True), height=_TO_WRITE_IN))
    notes = _notes(setup, lineup.date, lineup.without_a_game(number))
    heading = _heading(lineup.heading(number), lineup.group, lineup.date)
    return flow(setup, heading, [*notes, head, *rows], [head])


def ranking_pages(ranking: Ranking, setup: PageSetup) -> list[Page]:
    head = _row(ranking.headings, ranking.headings, bold=True)
    rows = (_row(ranking.headings, cells) for cells in ranking.rows(ranking.headings))
    won = f"{ranking.champion} won the knockout." if ranking.champion else ""
    blocks = [*_notes(setup, ranking.dated, won), note(setup, ORDER), head, *rows]
    return flow(setup, _heading(ranking.title, ranking.group, ranking.dated), blocks, [head])


def _heading(title: str, group: str, dated: str) -> Heading:
    return Heading(f"{group} · {title}", dated)


def _notes(setup: PageSetup, *lines: str) -> list[Block]:
    return [note(setup, line, _NOTE_SIZE) for line in lines if line]


def _card(card: PlayerCard, date: str, rules: Block, pitch: float) -> Block:
    """The page is cut along the dashes, so each card has its own date and rules."""

    def name_line(painter: QPainter, rect: QRectF) -> None:
        write(painter, rect.adjusted(0, 0, -150, 0), card.name, 20, bold=True)
        draw_text(painter, rect, date, 13, BLACK, align=RIGHT)

    def dashes(painter: QPainter, rect: QRectF) -> None:
        for x in range(0, int(rect.width()), 2 * _DASH):
            rule(painter, rect.left() + x, rect.center().y(), _DASH)

    head = _row(CARD_HEADINGS, CARD_HEADINGS, bold=True)
    rows = [replace(_row(CARD_HEADINGS, cells, boxed=True), height=pitch) for cells in card.rows]
    gap = Block(4, lambda painter, rect: None)
    parts = (Block(_NAME_LINE, name_line), head, *rows, gap, rules, Block(_BETWEEN_CARDS, dashes))
    return stacked(parts)


def _row(
    headings: Sequence[str], cells: Sequence[str], *, bold: bool = False, boxed: bool = False
) -> Block:
    """`boxed` cells are to be written in."""
    shares = [_WIDER.get(heading, 1) for heading in headings]

    def art(painter: QPainter, rect: QRectF) -> None:
        edges = [
            rect.left() + rect.width() * n / sum(shares) for n in accumulate(shares, initial=0)
        ]
        for heading, text, left, right in zip(headings, cells, edges, edges[1:], strict=False):
            cell = QRectF(left + 4, rect.top(), right - left - 8, rect.height())
            (write if heading in _NAMES else center)(
                painter, cell, text, 12 if bold else 14, bold=bold
            )
        rule(painter, rect.left(), rect.bottom(), rect.width(), BLACK if bold else GRAY)
        for x in edges if boxed else ():
            painter.fillRect(QRectF(x, rect.top(), 0.7, rect.height()), GRAY)

    return Block(_ROW, art)
