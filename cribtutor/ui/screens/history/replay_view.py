"""A saved game, a step at a time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.games.replay import Frame, frames
from cribtutor.rules.journal import Journal
from cribtutor.rules.words import against
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import ARROWS, Button, Label, announce
from cribtutor.ui.controls.games.score_log import ScoreLog
from cribtutor.ui.controls.step_bar import StepBar
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.workspace import Workspace


class ReplayView(Workspace):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.frames: list[Frame] = []
        self.place = 0
        self.title, self.words = Label("", "heading", wrap=True), Label("", "news", wrap=True)
        self.board, self.tabletop, self.log, self._steps = (
            Board(),
            Tabletop(),
            ScoreLog(),
            StepBar(),
        )
        self.back = Button("Back", lambda: self.go_to(self.place - 1))
        self.forward = Button("Next", lambda: self.go_to(self.place + 1), "primary")
        self.next_deal = Button("Next deal", self._to_next_deal)
        self.leave = Button("Close", self.closed.emit)
        buttons = row(self.back, self.next_deal, (self.forward, 1), spacing=5)
        head = row((self.title, 1), self.leave)
        words = column(head, self._steps, self.words, (self.log, 1), buttons)
        self.arrange(words, self.tabletop, self.board)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_journal(self, journal: Journal) -> None:
        self.frames = frames(journal)
        self.title.setText(against(journal.game.agreement.side_names))
        self.go_to(0)
        self.forward.setFocus()

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.frames) - 1))
        frame = self.frames[self.place]
        self._steps.show_steps(self.place + 1, len(self.frames))
        self.words.say(frame.words if frame.view else "")
        self.tabletop.show_view(frame.view or frame.words)
        self.log.show_game(frame.game)
        self.board.show_ledger(frame.game.ledger, frame.game.agreement.side_names)
        announce(self, frame.words)
        at_end = self.place == len(self.frames) - 1
        if at_end or not self.place:
            self.setFocus()
        self.back.setEnabled(self.place > 0)
        self.forward.setEnabled(not at_end)
        self.next_deal.setEnabled(not at_end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if across := ARROWS.get(event.key(), (0, 0))[0]:
            self.go_to(self.place + across)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if event.key() == Qt.Key.Key_Home else len(self.frames))
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _to_next_deal(self) -> None:
        deal = self.frames[self.place].game.deal
        later = (place for place, frame in enumerate(self.frames) if frame.game.deal > deal)
        self.go_to(next(later, len(self.frames)))
