"""The buttons that act on the game as a whole."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.accidents import mends
from cribtutor.activities.games.prompt import Option
from cribtutor.activities.games.table import Help, Table
from cribtutor.rules.words import shortened
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import clear, column, holding, row
from cribtutor.ui.controls.basic import Button, Label, quiet_button
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.popover import Popover
from cribtutor.ui.controls.zooming import in_short_window

_LEVELS = {Help.BOARD: "Board only", Help.HANDS: "Hands", Help.REFEREE: "Referee"}
_ABOUT_LEVELS = {
    Help.BOARD: "You peg everything yourselves.",
    Help.HANDS: "You peg the play, and are led through the counts.",
    Help.REFEREE: "You enter each card, and every point is pegged.",
}
_WHO_COUNTS = {False: "Count for me", True: "I count, check me"}
_WHOSE_PROGRESS = "Your own counts go toward your progress."
_OTHER_MENDS = "To change a card, tap it. To change an earlier score, tap it in the log."


class Toolbar(Flow):
    """`acted` gives something to do to the table."""

    acted = Signal(object)

    def __init__(
        self,
        table: Table,
        new_game: Callable[[], object],
        far_view: Callable[[], object],
        camera: Button,
    ) -> None:
        self._table = table
        self.levels = {
            level: quiet_button(name, partial(self._act, table.set_help, level))
            for level, name in _LEVELS.items()
        }
        self.undo = quiet_button("Undo", partial(self._act, table.undo))
        self.redo = quiet_button("Redo", partial(self._act, table.redo))
        self.mend = quiet_button("Oops…", self._offer_mends)
        self.who_counts = quiet_button("Who counts", self._ask_who_counts)
        self.far, self.new_game = (
            quiet_button("Big view", far_view),
            quiet_button("New game", new_game),
        )
        others = (self.undo, self.redo, self.mend, self.who_counts, camera, self.far, self.new_game)
        super().__init__((*self.levels.values(), *others), justified=True)
        for level, button in self.levels.items():
            button.setCheckable(True)
            button.setToolTip(_ABOUT_LEVELS[level])
            button.setAccessibleDescription(_ABOUT_LEVELS[level])
        self.counting: list[Choices[bool]] = []
        self.mends: dict[str, Button] = {}
        self._popovers = {button: Popover(button) for button in (self.mend, self.who_counts)}
        for popover in self._popovers.values():
            popover.setLayout(column(margin=12, spacing=5))

    def refresh(self) -> None:
        table = self._table
        for level, button in self.levels.items():
            button.setChecked(level is table.help)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.journal.can_redo)
        self.mend.setEnabled(any(mends(table)))
        self.who_counts.setEnabled(not table.game.over)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Smaller letters keep it to one line, where a second could not be spared."""
        for button in self.findChildren(Button, options=Qt.FindChildOption.FindDirectChildrenOnly):
            set_look(button, "narrow" if in_short_window(self) else "")

    def _act(self, action: Callable[..., object], *given: object) -> None:
        self.acted.emit(partial(action, *given))

    def _offer_mends(self) -> None:
        def choose(option: Option) -> None:
            self._popovers[self.mend].dismiss()
            self._act(option.choose)

        self.mends = {
            each.label: Button(each.label, partial(choose, each)) for each in mends(self._table)
        }
        self._pop(self.mend, *self.mends.values(), Label(_OTHER_MENDS, "muted", wrap=True))

    def _ask_who_counts(self) -> None:
        game, self.counting = self._table.game, []
        lines = []
        for seat, name in enumerate(game.agreement.names):
            choices = Choices(name, _WHO_COUNTS, partial(self._counting_chosen, seat))
            choices.choose(seat in game.callers)
            self.counting.append(choices)
            lines.append(holding(row((Label(shortened(name), "strong"), 1), choices)))
        self._pop(self.who_counts, *lines, Label(_WHOSE_PROGRESS, "muted"))

    def _counting_chosen(self, seat: int) -> None:
        self._act(self._table.set_calling, seat, self.counting[seat].value)

    def _pop(self, button: Button, *parts: QWidget) -> None:
        """A second press puts it away."""
        popover = self._popovers[button]
        was_open, lines = popover.isVisible(), popover.layout()
        assert lines is not None
        popover.hide()
        clear(lines)
        for part in parts:
            lines.addWidget(part)
        if not was_open:
            popover.open()
            if button.hasFocus():
                (parts[0].findChild(Button) or parts[0]).setFocus()
