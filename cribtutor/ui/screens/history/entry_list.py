"""The entries of a review as a list, each with its grade in color, symbol and words."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from cribtutor.activities.games.debrief import Entry
from cribtutor.coach.grading import Grade
from cribtutor.rules.cards import Cards
from cribtutor.ui.art.card_art import paint_chip
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.row_list import RowList
from cribtutor.ui.controls.trend_chart import paint_badge

_SYMBOLS = {Grade.GOOD: "✓", Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??", None: "≠"}
# A row has three lines in a short list, and two in the full one.
_ROOMY, _ROOMIEST, _COMPACT = 78, 104, 54
_BADGE, _LINE, _CHIP = 28, 23, 38


def color_of(entry: Entry) -> str:
    colors = {Grade.GOOD: COLORS.right, Grade.SLIP: COLORS.muted, Grade.BLUNDER: COLORS.wrong}
    return colors.get(entry.grade, COLORS.missed) if entry.grade else COLORS.missed


class EntryList(RowList):
    least_width = 280

    def __init__(self) -> None:
        super().__init__("Moments of the game")
        self.entries: Sequence[Entry] = ()
        self._ranked = False

    def show_entries(self, entries: Sequence[Entry], *, ranked: bool) -> None:
        """Those that are `ranked` have their number in place of a symbol."""
        self.entries, self._ranked = entries, ranked
        self.least_row = _ROOMY if ranked else _COMPACT
        self.set_rows([_spoken(each) for each in entries])

    @property
    def entry(self) -> Entry | None:
        return None if self.current is None else self.entries[self.current]

    def minimumSizeHint(self) -> QSize:
        return QSize(self.least_width, scaled(2 * _ROOMY))

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        entry, color = self.entries[index], color_of(self.entries[index])
        if index == self.current:
            fill_rounded(painter, rect.adjusted(0, 1, 0, -1), 9, COLORS.paper, COLORS.accent, 2.5)
        top = rect.center().y() - _LINE * (3 if self._ranked else 2) / 2
        word = str(index + 1) if self._ranked else _SYMBOLS[entry.grade]
        paint_badge(painter, QRectF(8, top + 4, _BADGE, _BADGE), word, color)
        line = QRectF(_BADGE + 16, top, rect.width() - _BADGE - 24, _LINE)
        second, third = line.translated(0, _LINE), line.translated(0, 2 * _LINE)
        draw_text(
            painter, third if self._ranked else line, entry.scores, 13, COLORS.muted, align=RIGHT
        )
        if self._ranked:
            _paint_chips(painter, third, entry.cards)
        else:
            line.setWidth(line.width() - text_width(entry.scores, 13) - 6)
            # Beside the verdict there is room for a card or a throw, but not for a hand.
            few = entry.cards if len(entry.cards) <= 2 else ()
            second.setWidth(second.width() - len(few) * _CHIP)
            _paint_chips(painter, second.translated(second.width() + 3, 0), few)
        draw_text(painter, line, entry.title, 15, COLORS.ink, bold=True, align=LEFT)
        draw_text(painter, second, entry.verdict, 15, color, align=LEFT)

    @property
    def _tallest_row(self) -> float:
        return _ROOMIEST if self._ranked else _COMPACT


def _paint_chips(painter: QPainter, line: QRectF, cards: Cards) -> None:
    for place, card in enumerate(cards):
        paint_chip(
            painter, QRectF(line.left() + place * _CHIP, line.top(), _CHIP - 3, _LINE - 1), card
        )


def _spoken(entry: Entry) -> str:
    cards = ", ".join(card.name for card in entry.cards)
    return f"{entry.title}, {entry.scores}: {cards}. {entry.verdict}"
