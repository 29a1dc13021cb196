"""One side's name and score, large enough to read across a table, over its pegging buttons."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.table import Table
from cribtutor.rules.show import BEST_SCORE
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.number_field import NumberPad

_IN_THE_PLAY = (1, 2, 3, 4, 5, 6, 8)
# With these, one tap pegs the score of nearly every hand.
_IN_THE_SHOW = (7, 9, 10, 11, 12, 14, 16, 17, 20)
_PEG_ROOM = 30


class ScoreCard(QWidget):
    pegged = Signal(int)
    chosen = Signal()
    count_wanted = Signal()

    def __init__(self, side: int, sides: int) -> None:
        super().__init__()
        self._side, self._current = side, False
        self.name, self.status = BigText(0.62, 5.5), BigText(0.55, 15, bold=False)
        self.score = BigText(1.05, 1.6, RIGHT, side=side)
        self.buttons = {
            n: quiet_button(f"+{n}", partial(self.pegged.emit, n), "key")
            for n in sorted(_IN_THE_PLAY + _IN_THE_SHOW)
        }
        self.more = quiet_button("…", lambda: self.pad.open(), "narrow")
        self.more.setAccessibleName("More points")
        self.pad = NumberPad(self.more, range(7, BEST_SCORE + 1), self.pegged.emit)
        self.count = quiet_button("Count a hand", self.count_wanted.emit, "narrow")
        self.pegging = Flow((*self.buttons.values(), self.more, self.count), 3, justified=True)
        named = row((self.name, 1))
        named.setContentsMargins(_PEG_ROOM, 0, 0, 0)
        if sides == 2:
            head = row((column((named, 3), (self.status, 2), spacing=0), 3), (self.score, 2))
        else:
            head = column((row((named, 3), (self.score, 2)), 3), (self.status, 1), spacing=0)
        self._column = column((head, 1), self.pegging, spacing=4)
        self.setLayout(self._column)
        self.tighten(False)

    def tighten(self, tight: bool) -> None:
        name, status, margin = (26, 20, 5) if tight else (32, 26, 10)
        self.name.setMinimumHeight(name)
        self.status.setMinimumHeight(status)
        self._column.setContentsMargins(10, margin, 10, margin)
        self.least_head = name + status + 2 * margin

    def show_side(self, table: Table) -> None:
        game, self._current = table.game, self._side == table.side_in_focus
        name = game.agreement.side_names[self._side]
        self.name.say(name)
        self.status.say(table.status(self._side))
        self.score.say(str(game.ledger.scores[self._side]))
        self.pegging.setEnabled(not game.over)
        for points, button in self.buttons.items():
            button.setAccessibleName(f"Peg {points} for {name}")
        self.count.setAccessibleName(f"Count a hand for {name}")
        self.update()

    def offer_hand_scores(self, offered: bool) -> None:
        for points in _IN_THE_SHOW:
            self.buttons[points].setVisible(offered)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = (COLORS.sides[self._side], 3) if self._current else (COLORS.line, 1)
        name = self.name.geometry()
        with painter_on(self) as painter:
            fill_rounded(painter, self.rect().toRectF(), 12, COLORS.panel, *edge)
            paint_peg(painter, QPointF(name.left() - 17, name.center().y() + 1), 10, self._side)


class BigText(QWidget):
    """The letters are `share` of the height, or less if `ems` of them would not fit across.

    With a `side`, they take its color."""

    def __init__(
        self,
        share: float,
        ems: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        side: int | None = None,
        bold: bool = True,
    ) -> None:
        super().__init__()
        self.text = ""
        self._ems = ems
        self._share, self._align, self._side, self._bold = share, align, side, bold

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.height() * self._share, self.width() / self._ems)
        size = max(size, min(scaled(14), self.height() * 0.8))
        fitting = size * self.width() / max(1.0, text_width(self.text, size, bold=self._bold))
        color = COLORS.ink if self._bold else COLORS.muted
        with painter_on(self) as painter:
            draw_text(
                painter,
                QRectF(self.rect()),
                self.text,
                min(size, max(17.0, fitting)),
                color if self._side is None else COLORS.sides[self._side],
                bold=self._bold,
                align=self._align,
            )
