"""The score on the whole display, to be read from across a room and kept from there."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribtutor.activities.narrator import DEALS, Narrator
from cribtutor.rules.game import Game
from cribtutor.rules.words import shortened
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.arranging import clear, column, row
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.controls.tabletop.peggable_board import PeggableBoard
from cribtutor.ui.screens.table.far_side import FarSide

# A longer name would push the points off the end of the headline.
_LONGEST_IN_A_HEADLINE = 16


class FarView(QWidget):
    """A window that changes nothing itself: its owner acts on the signals, and shows the result."""

    pegged = Signal(int, int)
    undone = Signal()
    next_deal = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sides: list[FarSide] = []
        self.board, self.headline = PeggableBoard(legend=False), Headline()
        self.undo_button = quiet_button("Undo", self.undone.emit)
        self.deal_button = quiet_button("Next deal", self.next_deal.emit)
        self.close_button = quiet_button("Close", self.close)
        self._side_row = row(spacing=12)
        self._commands = (self.undo_button, self.deal_button, self.close_button)
        foot = row((self.headline, 1), *self._commands)
        self.setLayout(
            column((self._side_row, 13), (self.board, 6), (foot, 2), spacing=12, margin=14)
        )
        self.setWindowTitle("Score – Cribtutor")
        self.setAccessibleName("Score")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.board.pegged.connect(self.pegged)

    def show_game(self, game: Game, statuses: Sequence[str]) -> None:
        """`statuses` has a line for each side, such as “34 to go · has the crib”."""
        if game.over:
            # From a button that is disabled, the focus would go to Undo, and Enter undo the win.
            self.setFocus()
        if len(self.sides) != game.agreement.sides:
            self._make_sides(game.agreement.sides)
        for side, status in zip(self.sides, statuses, strict=True):
            side.show_game(game, status)
        self.board.show_ledger(game.ledger, game.agreement.side_names)
        self.headline.show_game(game)
        self.deal_button.setEnabled(not game.over)

    def open_on(self, window: QWidget) -> None:
        """Fill the display that `window` is on."""
        display = window.screen()
        self.setScreen(display)
        self.setGeometry(display.geometry())
        self.showFullScreen()
        self.activateWindow()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.undone.emit()
        else:
            super().keyPressEvent(event)

    def _make_sides(self, count: int) -> None:
        clear(self._side_row)
        self.sides = [FarSide(number) for number in range(count)]
        for number, side in enumerate(self.sides):
            self._side_row.addWidget(side, 1)
            side.pegged.connect(partial(self.pegged.emit, number))
        keys = (button for side in self.sides for button in (*side.buttons.values(), side.more))
        for first, second in pairwise((*keys, *self._commands)):
            self.setTabOrder(first, second)


class Headline(QWidget):
    """Who won, or else the last score pegged, in that side's color."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self._side = "", 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_game(self, game: Game) -> None:
        names = (shortened(name, _LONGEST_IN_A_HEADLINE) for name in game.agreement.names)
        narrator = Narrator(tuple(names))
        if won := game.won:
            seat, self.text = won.seats[0], narrator.tell(won)
        elif game.log:
            seat, self.text = game.log[-1].seat, narrator.tell(game.log[-1])
        else:
            seat = game.round.dealer
            self.text = narrator.say(DEALS, seat)
        self._side = game.side(seat)
        self.setAccessibleName(self.text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, color = QRectF(self.rect()), COLORS.sides[self._side]
        size = min(room.height() * 0.7, room.width() / 20)
        with painter_on(self) as painter:
            draw_text(painter, room, self.text, size, color, bold=True, align=LEFT)
