"""Rows of large keys: one for each rank, or one for each number of points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_card
from cribtutor.rules.show import BEST_SCORE
from cribtutor.ui.controls.arranging import clear, column, row
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.controls.number_field import NumberPad

_AT_ONCE, _FOR_A_CARD = (*range(13), 14, 16), tuple(range(7))
TEN_OR_ACE = "Type 0 for a ten, or A for an ace."


def is_ten_or_ace(event: QKeyEvent) -> bool:
    """A 1 is as likely to be the start of a 10 as an ace."""
    return text_of(event) == "1"


def typed_card(event: QKeyEvent) -> Card | None:
    try:
        return parse_card(text_of(event))
    except CribbageError:
        return None


class RankKeys(QWidget):
    def __init__(self, pick: Callable[[Rank], object]) -> None:
        super().__init__()
        self.keys = {rank: quiet_button(rank.label, partial(pick, rank), "rank") for rank in Rank}
        for rank, key in self.keys.items():
            key.setAccessibleName(rank.word)
        self.setLayout(row(*self.keys.values(), spacing=4))


class NumberKeys(QWidget):
    """The usual numbers, and a pad for the rest."""

    def __init__(self, pick: Callable[[int], None]) -> None:
        super().__init__()
        self._pick, self._lines = pick, column()
        self._offered: tuple[int, ...] = ()
        self.setLayout(self._lines)

    def offer(self, possible: tuple[int, ...]) -> None:
        """With none given, any number up to the best hand is offered."""
        possible = possible or tuple(range(BEST_SCORE + 1))
        if possible == self._offered:
            return
        self._offered = possible
        common = _AT_ONCE if max(possible) > max(_AT_ONCE) else _FOR_A_CARD
        usual = [n for n in common if n in possible]
        self.keys = {n: quiet_button(str(n), partial(self._pick, n), "points") for n in usual}
        self.more = quiet_button("More", lambda: self.pad.open(), "points")
        self.pad = NumberPad(self.more, [n for n in possible if n not in usual], self._pick)
        self.pad.leftward = True
        clear(self._lines)
        self._lines.addWidget(Flow((*self.keys.values(), self.more), justified=True))
