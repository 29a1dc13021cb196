"""The log, with the buttons that act on the game as a whole."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.table import Table
from cribtutor.rules.words import shortened
from cribtutor.ui.controls.arranging import clear, column, row
from cribtutor.ui.controls.basic import Label, Switch, quiet_button
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.games.score_log import ScoreLog
from cribtutor.ui.controls.popover import Popover

_HELP = {False: "Count for me", True: "I count, check me"}
_WHOSE_PROGRESS = "Claims count under Progress, for the learner of that name."


class SidePanel(QWidget):
    acted = Signal(object)

    def __init__(self, table: Table, new_game: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self.log = ScoreLog()
        self.log.setToolTip("Choose an entry to see why it scored, or to correct it.")
        self.referee = Switch("Referee")
        self.referee.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.referee.clicked.connect(lambda on: self.acted.emit(partial(table.set_refereeing, on)))
        self.new_game = quiet_button("New game", new_game)
        self.undo = quiet_button("Undo", lambda: self.acted.emit(table.undo))
        self.redo = quiet_button("Redo", lambda: self.acted.emit(table.redo))
        self.who_counts = quiet_button("Who counts", self._ask_who_counts, "narrow")
        self.help: list[Choices[bool]] = []
        self._popover, self._help_lines = Popover(self.who_counts), column(margin=12)
        self._popover.setLayout(self._help_lines)
        top = row(self.referee, self.new_game, spacing=4)
        bottom = row(self.undo, self.redo, self.who_counts, spacing=4)
        self.setLayout(column(top, (self.log, 1), bottom, spacing=6))

    def refresh(self) -> None:
        table = self._table
        self.log.show_game(table.game)
        self.referee.setChecked(table.refereeing)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.journal.can_redo)
        self.who_counts.setVisible(table.refereeing)
        self.who_counts.setEnabled(not table.game.over)

    def _ask_who_counts(self) -> None:
        if self._popover.isVisible():
            self._popover.hide()
            return
        game = self._table.game
        clear(self._help_lines)
        self.help = []
        for seat, name in enumerate(game.agreement.names):
            choices = Choices(name, _HELP, partial(self._help_chosen, seat))
            choices.choose(seat in game.callers)
            self.help.append(choices)
            self._help_lines.addLayout(row((Label(shortened(name), "strong"), 1), choices))
        self._help_lines.addWidget(Label(_WHOSE_PROGRESS, "muted"))
        self._popover.open()
        if self.who_counts.hasFocus():
            self.help[0].buttons[self.help[0].value].setFocus()

    def _help_chosen(self, seat: int) -> None:
        self.acted.emit(partial(self._table.set_calling, seat, self.help[seat].value))
