"""Agreeing the players and the rules."""

from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement, Skunks, stand_in, tidy_name
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.ledger import TARGETS
from cribtutor.rules.rulebook import Rule
from cribtutor.rules.words import dashed, shortened
from cribtutor.storage.people import People
from cribtutor.ui.controls.arranging import column, holding, labeled, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, Switch, is_enter
from cribtutor.ui.controls.choosers import Choices, NameField
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.workspace import MARGIN

_SEATS = range(4)
# Whether there is muggins, and whether it covers the play.
_MUGGINS = {
    (False, True): "Off",
    (True, True): "Opponents take missed points",
    (True, False): "In the hands only",
}
_SEATING = {
    2: "The low cut deals first.",
    3: "Name the players clockwise. Five cards each and one to the crib; each throws one.",
    4: "Name the players clockwise: the first and third are partners. Five cards each; throw one.",
}


class NewGame(QWidget):
    closed = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.players = Choices("Players", {2: "Two", 3: "Three", 4: "Partners"}, self._seat)
        self.names = [NameField(f"Name of player {seat + 1}", stand_in(seat)) for seat in _SEATS]
        self.dealer = Choices("First dealer", dict.fromkeys(_SEATS, ""))
        self.target = Choices("Game to", {target: str(target) for target in TARGETS})
        self.muggins = Choices("Muggins", _MUGGINS)
        self.rules = Choices("Rules", {False: "Our own", True: "Tournament"}, self._seat)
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
            "Match", {0: "Single games", **{n: f"To {n}" for n in (2, 3, 5, 7, 11)}}, self._seat
        )
        self.deals = Choices("Next game", {True: "The loser deals", False: "Take turns to deal"})
        self.start = Button("Start the game", self._start, "primary")
        self.cancel = Button("Cancel", self.closed.emit)
        self.rename = Button("Only change the names", self._rename)
        self.carry_on, self._tournament = Switch(""), Label(Rule.TOURNAMENT, "muted", wrap=True)
        self.outcome, self._seating = Outcome(), Label("", "muted", wrap=True)
        for field in self.names:
            field.editTextChanged.connect(self._seat)
        names = holding(
            column(row(*((field, 1) for field in self.names)), self._seating, spacing=4)
        )
        names.setAccessibleName("Names")
        rules = (
            self.target,
            self.rules,
            self.muggins,
            self.overcounts,
            self.skunks,
            self.match,
            self.deals,
        )
        self._grid = grid = labeled(self.players, names, self.dealer, *rules)
        note = Label("The game on the table stays in History.", "muted", wrap=True)
        foot = Flow((self.start, self.carry_on, self.rename, self.cancel), 8)
        form = scrolling(holding(column(grid, self._tournament, note, None)))
        title = Label("New game", "title")
        self.setLayout(column(title, (form, 1), self.outcome, foot, margin=MARGIN))

    def show_agreement(self, agreement: Agreement) -> None:
        known = People(self._table.database).to_offer
        for field in self.names:
            field.offer(known)
        for seat, (field, name) in enumerate(zip(self.names, agreement.names, strict=False)):
            field.edit.setText("" if name == stand_in(seat) else name)
        self.carry_on.setChecked(True)
        self.players.choose(agreement.players)
        self.dealer.choose(agreement.dealer)
        self.target.choose(agreement.target)
        self.muggins.choose((agreement.muggins, agreement.muggins_in_the_play))
        self.rules.choose(agreement.tournament)
        self.overcounts.choose(agreement.overcount_penalty)
        self.skunks.choose(agreement.skunks)
        self.match.choose(agreement.match)
        self.deals.choose(agreement.loser_deals)
        self.outcome.say("")
        self._seat()
        self.setFocusProxy(self.names[0])
        self.setFocus()
        self.names[0].edit.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _name(self, seat: int) -> str:
        return tidy_name(self.names[seat].edit.text()) or stand_in(seat)

    def _seat(self) -> None:
        players, at_table = self.players.value, self._table.game.agreement.names
        for own_rule in (self.overcounts, self.skunks):
            self._grid.setRowVisible(own_rule, not self.rules.value)
        self._tournament.setVisible(self.rules.value)
        self._seating.setText(_SEATING[players])
        for seat in _SEATS:
            self.names[seat].setVisible(seat < players)
            self.dealer.buttons[seat].setVisible(seat < players)
            self.dealer.buttons[seat].setText(shortened(self._name(seat)))
        self.dealer.choose(self.dealer.value % players)
        self.rename.setVisible(len(self._names) == len(at_table) and self._names != at_table)
        standing: tuple[int, ...] = ()
        with suppress(CribbageError):
            standing = self._table.standing_for(self._agreement())
        self.carry_on.setText(f"Carry on the match, at {dashed(standing)}")
        self.carry_on.setVisible(bool(standing))

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(map(self._name, range(self.players.value)))

    def _agreement(self) -> Agreement:
        return Agreement(
            self._names,
            self.dealer.value,
            self.target.value,
            muggins=self.muggins.value[0],
            muggins_in_the_play=self.muggins.value[1],
            tournament=self.rules.value,
            overcount_penalty=self.overcounts.value,
            skunks=self.skunks.value,
            loser_deals=self.deals.value,
            match=self.match.value,
        )

    def _start(self) -> None:
        with self.outcome.of():
            self._table.start(self._agreement(), carry_on=self.carry_on.isChecked())
            self.closed.emit()

    def _rename(self) -> None:
        with self.outcome.of():
            self._table.rename_players(self._names)
            self.closed.emit()
