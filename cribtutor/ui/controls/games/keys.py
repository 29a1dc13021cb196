"""Rows of large keys: one for each rank, or one for each number of points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_card
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.number_field import NumberPad

_AT_ONCE = (*range(13), 14, 16)
TEN_OR_ACE = "Type 0 for a ten, or A for an ace."


def is_ten_or_ace(event: QKeyEvent) -> bool:
    """A 1 is as likely to be the start of a 10 as an ace."""
    return event.text() == "1"


def typed_card(event: QKeyEvent) -> Card | None:
    try:
        return parse_card(event.text())
    except CribbageError:
        return None


class RankKeys(QWidget):
    def __init__(self, pick: Callable[[Rank], object]) -> None:
        super().__init__()
        self.keys = {rank: quiet_button(rank.label, partial(pick, rank), "rank") for rank in Rank}
        for rank, key in self.keys.items():
            key.setAccessibleName(rank.word)
        self.setLayout(row(*self.keys.values(), spacing=4))


class NumberKeys(Flow):
    def __init__(self, pick: Callable[[int], None]) -> None:
        keys = {n: quiet_button(str(n), partial(pick, n), "points") for n in _AT_ONCE}
        more = quiet_button("More", lambda: self.pad.open(), "points")
        super().__init__((*keys.values(), more), columns=len(keys) + 1)
        self.keys, self.more, self.pad = (
            keys,
            more,
            NumberPad(more, [n for n in range(37) if n not in keys], pick),
        )
