"""Agreeing the players and the rules."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.rules.agreement import Agreement, Skunks, tidy_name
from cribtutor.rules.ledger import TARGETS
from cribtutor.rules.words import shortened
from cribtutor.ui.controls.arranging import column, holding, labeled, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, is_enter
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.workspace import MARGIN

_SEATS = range(4)
_SEATING = {
    2: "The low cut deals first.",
    3: "Name the players clockwise. Five cards each and one to the crib; each throws one.",
    4: "Name the players clockwise: the first and third are partners. Five cards each; throw one.",
}


class NewGame(QWidget):
    agreed = Signal(object)
    canceled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.players = Choices("Players", {2: "Two", 3: "Three", 4: "Partners"}, self._seat)
        self.names = [QLineEdit() for _ in _SEATS]
        self.dealer = Choices("First dealer", dict.fromkeys(_SEATS, ""))
        self.target = Choices("Game to", {target: str(target) for target in TARGETS})
        self.muggins = Choices("Muggins", {False: "Off", True: "Opponents take missed points"})
        self.overcounts = Choices(
            "Overcounts", {False: "Corrected", True: "Opponents also take the excess"}
        )
        self.skunks = Choices(
            "Skunks",
            {
                Skunks.ON: "Win 1, skunk 2, double 3",
                Skunks.CLUB: "Club: win 2, skunk 3",
                Skunks.OFF: "Off",
            },
        )
        self.match = Choices(
            "Match", {0: "Single games", **{n: f"To {n}" for n in (2, 3, 5, 7, 11)}}
        )
        self.deals = Choices("Next game", {True: "The loser deals", False: "Take turns to deal"})
        self.start = Button("Start the game", self._start, "primary")
        self.cancel = Button("Cancel", self.canceled.emit)
        self.outcome, self._seating = Outcome(), Label("", "muted", wrap=True)
        for seat, field in enumerate(self.names):
            field.setPlaceholderText(f"Player {seat + 1}")
            field.setAccessibleName(f"Name of player {seat + 1}")
            field.textChanged.connect(self._seat)
        names = holding(column(row(*self.names), self._seating, spacing=4))
        names.setAccessibleName("Names")
        rules = (self.target, self.muggins, self.overcounts, self.skunks, self.match, self.deals)
        grid = labeled(self.players, names, self.dealer, *rules)
        note = Label("The game on the table stays in History.", "muted", wrap=True)
        foot = row(self.start, self.cancel, (note, 1))
        form = scrolling(holding(column(grid, None)))
        title = Label("New game", "title")
        self.setLayout(column(title, (form, 1), self.outcome, foot, margin=MARGIN))

    def show_agreement(self, agreement: Agreement) -> None:
        for seat, (field, name) in enumerate(zip(self.names, agreement.names, strict=False)):
            field.setText("" if name == f"Player {seat + 1}" else name)
        self.players.choose(agreement.players)
        self.dealer.choose(agreement.dealer)
        self.target.choose(agreement.target)
        self.muggins.choose(agreement.muggins)
        self.overcounts.choose(agreement.overcount_penalty)
        self.skunks.choose(agreement.skunks)
        self.match.choose(agreement.match)
        self.deals.choose(agreement.loser_deals)
        self.outcome.say("")
        self._seat()
        self.names[0].setFocus()
        self.names[0].selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.canceled.emit()
        else:
            super().keyPressEvent(event)

    def _name(self, seat: int) -> str:
        return tidy_name(self.names[seat].text()) or self.names[seat].placeholderText()

    def _seat(self) -> None:
        players = self.players.value
        self._seating.setText(_SEATING[players])
        for seat in _SEATS:
            self.names[seat].setVisible(seat < players)
            self.dealer.buttons[seat].setVisible(seat < players)
            self.dealer.buttons[seat].setText(shortened(self._name(seat)))
        self.dealer.choose(self.dealer.value % players)

    def _start(self) -> None:
        with self.outcome.of():
            agreement = Agreement(
                tuple(map(self._name, range(self.players.value))),
                self.dealer.value,
                self.target.value,
                muggins=self.muggins.value,
                overcount_penalty=self.overcounts.value,
                skunks=self.skunks.value,
                loser_deals=self.deals.value,
                match=self.match.value,
            )
            self.agreed.emit(agreement)
