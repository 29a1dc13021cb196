"""One table's game: its two scores to enter or correct, or to keep on the app's board."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import shortened
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row, scroll_into_view, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.entry_line import YieldingEdit
from cribtutor.ui.controls.flow import Flow

_DIGITS = 3


class _ScoreField(YieldingEdit):
    """A click selects the score, so that the keys under it replace it."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()


class GameCard(Panel):
    """`dealt` gives the seat that deals first at the Table."""

    submitted = Signal()
    swapped = Signal()
    cleared = Signal()
    closed = Signal()
    dealt = Signal(int)

    def __init__(self) -> None:
        super().__init__("panel")
        self._title, self.outcome = Label("", "heading", wrap=True), Outcome()
        self._names = [Label("", "strong", wrap=True) for _ in range(2)]
        self.fields = [self._field() for _ in self._names]
        self.keys = {key: Button(key, partial(self._press, key), "key") for key in "1234567890"}
        self.keys[""] = Button("⌫", partial(self._press, ""), "key")
        self.keys[""].setAccessibleName("Delete a digit")
        self.save = Button("Save result", self.submitted.emit, "primary")
        self.clear, self.leave = (
            Button("Clear", self.cleared.emit),
            Button("Close", self.closed.emit, "plain"),
        )
        self.swap = Button("Swap the winner", self.swapped.emit)
        self.deals = [Button("", partial(self.dealt.emit, seat)) for seat in range(2)]
        self.resume = Button("Go on with the app’s board", partial(self.dealt.emit, 0))
        self._cut = Label(
            "Or score it on the app’s board. The low cut deals first:", "muted", wrap=True
        )
        for key in self.keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        body = column(
            row(
                (
                    column(
                        self._title,
                        Label("Only the loser’s score is needed.", "muted", wrap=True),
                        spacing=0,
                    ),
                    1,
                ),
                self.leave,
            ),
            *(row(field, (name, 1)) for name, field in zip(self._names, self.fields, strict=True)),
            Flow(self.keys.values(), 4, columns=6),
            self.outcome,
            Flow((self.save, self.swap, self.clear, self.resume), 6, justified=True),
            self._cut,
            Flow(self.deals, 6, justified=True),
            None,
            spacing=6,
        )
        self.setLayout(column(scrolling(holding(body)), margin=12))

    @property
    def typed(self) -> list[str]:
        return [field.text() for field in self.fields]

    def show_game(self, lineup: Lineup, pairing: Pairing) -> None:
        self._title.setText(f"Table {pairing.table}")
        self.outcome.report("")
        for seat, name in enumerate(lineup.sides(pairing)):
            field = self.fields[seat]
            self._names[seat].setText(shortened(name, 30))
            field.setAccessibleName(f"Score for {name}")
            field.setPlaceholderText(str(lineup.night.target))
            field.setText(str(pairing.scores[seat]) if pairing.scores else "")
            field.setFixedWidth(scaled(76))
            self.deals[seat].setText(f"{shortened(name)} deals")
        for correction in (self.swap, self.clear):
            correction.setVisible(bool(pairing.scores))
        self.resume.setVisible(bool(pairing.game and not pairing.scores))
        for part in (self._cut, *self.deals):
            part.setVisible(not (pairing.game or pairing.scores))

    def take_focus(self) -> None:
        self.fields[0].setFocus()
        self.fields[0].selectAll()
        scroll_into_view(self.fields[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _field(self) -> _ScoreField:
        field = _ScoreField(maxLength=_DIGITS, alignment=Qt.AlignmentFlag.AlignCenter)
        field.returnPressed.connect(self.submitted)
        return field

    def _press(self, digit: str) -> None:
        field = next((each for each in self.fields if each.hasFocus()), self.fields[0])
        if digit:
            field.insert(digit)
        else:
            field.backspace()
