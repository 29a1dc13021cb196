"""An entry of the log: why it scored, and the means to correct it or its deal's cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from cribtutor.activities.games.replay import grounds
from cribtutor.activities.narrator import Narrator
from cribtutor.rules.actions import Source
from cribtutor.rules.cards import Rank
from cribtutor.rules.corrections import Entered, cards_entered, with_points, with_rank
from cribtutor.rules.events import Scored
from cribtutor.rules.journal import Journal
from cribtutor.rules.rulebook import rules_behind
from cribtutor.rules.words import capitalized, read_number, shortened
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.games.keys import TEN_OR_ACE, RankKeys, is_ten_or_ace, typed_card
from cribtutor.ui.controls.number_field import NumberField

_ACROSS = 12


class Correction(Panel):
    corrected = Signal(object)
    closed = Signal()

    def __init__(self, journal: Journal, line: Scored | int) -> None:
        super().__init__()
        self._journal = journal
        self._picked: Entered | None = None
        self.outcome, self.ranks = Outcome(), RankKeys(self._change_card)
        self.cards: dict[Entered, Button] = {}
        self.leave = Button("Close", self.closed.emit)
        self.setFocusProxy(self.leave)
        deal = line if isinstance(line, int) else line.deal
        body, title = column(spacing=6), f"Deal {deal}"
        if isinstance(line, Scored):
            title += f": {Narrator(journal.game.agreement.names).tell(line)}"
            if cards := grounds(journal, line):
                body.addWidget(Label(cards, "strong", wrap=True))
            body.addWidget(Label(" ".join(rules_behind(line.source)), "muted", wrap=True))
            body.addLayout(self._points_row(line))
        body.addLayout(self._card_rows(cards_entered(journal, deal), alone=isinstance(line, int)))
        body.addStretch(1)
        head = row((Label(title, "heading", wrap=True), 1), self.leave)
        parts = (head, (scrolling(holding(body)), 1), self.outcome, self.ranks)
        self.setLayout(column(*parts, spacing=6, margin=12))
        self.ranks.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the game behind."""
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif self._picked and is_ten_or_ace(event):
            self.outcome.report(TEN_OR_ACE)
        elif self._picked and (card := typed_card(event)):
            self._change_card(card.rank)

    def _points_row(self, entry: Scored) -> QLayout:
        game = self._journal.game
        self.points = NumberField("Points")
        self.points.setText(str(abs(entry.points)))
        self.points.selectAll()
        self.setFocusProxy(self.points)
        self.side = Choices("Side", dict(enumerate(map(shortened, game.agreement.side_names))))
        self.side.choose(game.side(entry.seat))

        def change(text: str) -> None:
            sign = -1 if entry.points < 0 else 1
            seat = self.side.value
            self._try(lambda: with_points(self._journal, entry, sign * read_number(text), seat))

        self.save = Button("Correct", lambda: change(self.points.text()), "primary")
        self.remove = Button("Remove", lambda: change("0"))
        self.points.submitted.connect(self.save.click)
        sides = [self.side] if entry.source is Source.BOARD else []
        return row(
            Label("Back by" if entry.points < 0 else "Points", "strong"),
            self.points,
            *sides,
            self.save,
            self.remove,
            None,
        )

    def _card_rows(self, entered: list[Entered], *, alone: bool) -> QLayout:
        if not entered:
            nothing = "No cards were entered in this deal. Choose a score in the log to correct it."
            return column(Label(nothing if alone else "", "muted", wrap=True))
        grid = QGridLayout()
        grid.setSpacing(3)
        grid.setColumnStretch(_ACROSS + 1, 1)
        line = 0
        for pile in dict.fromkeys(each.pile for each in entered):
            grid.addWidget(Label(f"{capitalized(pile)} "), line, 0)
            cards = [each for each in entered if each.pile == pile]
            for place, each in enumerate(cards):
                button = self.cards[each] = Button(
                    each.card.label, partial(self._pick, each), "key"
                )
                button.setCheckable(True)
                grid.addWidget(button, line + place // _ACROSS, 1 + place % _ACROSS)
            line += (len(cards) - 1) // _ACROSS + 1
        return column(Label("To change a card, choose it:", "strong"), grid, spacing=4)

    def _pick(self, entered: Entered) -> None:
        self._picked = entered
        for each, button in self.cards.items():
            button.setChecked(each == entered)
        with self.outcome.of(f"What should the {entered.card.rank.word} have been?"):
            self.ranks.show()
        self.ranks.keys[entered.card.rank].setFocus()

    def _change_card(self, rank: Rank) -> None:
        if picked := self._picked:
            self._try(lambda: with_rank(self._journal, picked, rank))

    def _try(self, correction: Callable[[], Journal]) -> None:
        with self.outcome.of():
            self.corrected.emit(correction())
