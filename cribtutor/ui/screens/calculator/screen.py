"""The Calculator screen: five cards are counted, and six have their keeps ranked."""

from pathlib import Path

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from cribtutor.activities.calculator.keep_table import KeepTable
from cribtutor.activities.calculator.typed_cards import (
    EXAMPLE,
    Dealt,
    Unfinished,
    read_scores,
    understand,
)
from cribtutor.activities.scene import Pile
from cribtutor.coach.odds import score_odds
from cribtutor.learning.counting.suits import SuitQuestion, next_suit_question
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.cards import Suit
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.show import Hand, count
from cribtutor.rules.show_words import heels_note
from cribtutor.rules.words import counted
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import Panes, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, Switch, announce
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.controls.tabletop.hand_view import HandView
from cribtutor.ui.controls.workspace import Workspace
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.calculator.cut_grid import CutGrid
from cribtutor.ui.screens.calculator.keep_list import KeepList
from cribtutor.ui.screens.calculator.odds_chart import OddsChart
from cribtutor.ui.screens.calculator.subtotals import Subtotals, SuitAsker
from cribtutor.ui.shell.navigator import Navigator

_ROLES: dict[bool | None, str] = {None: "Hand only", True: "My crib", False: "Their crib"}


class CalculatorScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._suit_question: SuitQuestion | None = None
        self.field = CardField("Cards", lambda text: understand(text).label, EXAMPLE, camera=True)
        self.crib = Switch("Crib")
        self.score, self.note = Label("", "title"), Label("", "small", wrap=True)
        self.subtotals, self.suits = Subtotals(), SuitAsker()
        self.hand_view, self.keeps, self.odds, self.cuts = (
            HandView(),
            KeepList(),
            OddsChart(),
            CutGrid(),
        )
        self._so_far, self._kept = Felt(), Felt()
        self._ranking = holding(column((self._kept, 1), (self.keeps, 3)))
        self._cards, self._strip = Panes(), Panes()
        for view in (self.hand_view, self._ranking, self._so_far):
            self._cards.addWidget(view)
        self._strip.addWidget(self.odds)
        self._strip.addWidget(self.cuts)
        self.role = Choices("Whose crib", _ROLES, self._calculate)
        self.mine, self.theirs = QLineEdit(), QLineEdit()
        self.outcome = Outcome()
        scores = row()
        for field, name in ((self.mine, "My score"), (self.theirs, "Their score")):
            field.setAccessibleName(name)
            field.setPlaceholderText("Optional")
            field.textChanged.connect(self._calculate)
            scores.addLayout(column(Label(name, "muted"), field, spacing=2))
        self._scores = holding(column(scores, self.outcome))
        self._situation = holding(column(self.role, self._scores))
        self._hand: Hand | None = None
        self.peg = Button("Peg it at the table", self._peg)
        results = scrolling(holding(column(self.suits, self.subtotals, self.note, self.peg, None)))
        head = row(Label("Calculator", "title"), None, self.crib)
        self.addWidget(workspace := Workspace())
        workspace.arrange(
            column(head, self.field, self._situation, self.score, (results, 1)),
            self._cards,
            self._strip,
        )
        self.field.changed.connect(self._calculate)
        self.crib.toggled.connect(self._calculate)
        self.keeps.chosen.connect(self._show_keep)
        self.suits.answered.connect(self._give_suit)
        self.field.edit.setText(EXAMPLE)

    def enter(self) -> None:
        self.field.setFocus()
        self.field.edit.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows = self.keeps if self.keeps.isVisible() else self.hand_view.chart
        if not (rows.isVisible() and rows.step(event)):
            super().keyPressEvent(event)

    def read_photo(self, path: Path) -> None:
        self.field.camera.read_photo(path)

    def _calculate(self) -> None:
        try:
            cards = understand(self.field.text, crib=self.crib.isChecked())
        except CribbageError:
            # The field says why. An old score left standing would look like this text's.
            cards = Unfinished()
        self._suit_question = next_suit_question(cards) if isinstance(cards, Hand) else None
        self._hand = cards if isinstance(cards, Hand) else None
        self.peg.setVisible(self._hand is not None)
        self.suits.ask(self._suit_question)
        self.subtotals.setVisible(isinstance(cards, Hand))
        self.crib.setEnabled(not isinstance(cards, Dealt))
        self._situation.setVisible(isinstance(cards, Dealt))
        self._scores.setVisible(self.role.value is not None)
        self._strip.setCurrentWidget(self.cuts if isinstance(cards, Dealt) else self.odds)
        match cards:
            case Hand():
                self._show_count(cards)
            case Dealt():
                self._cards.setCurrentWidget(self._ranking)
                scores = None
                with self.outcome.of():
                    scores = read_scores(self.mine.text(), self.theirs.text())
                self.keeps.show_table(KeepTable(cards.cards, self.role.value, scores))
            case Unfinished():
                self._cards.setCurrentWidget(self._so_far)
                self._so_far.show_rows(((Pile("", cards.cards),),))
                self.score.say("")
                self.note.say(cards.prompt)
                self.odds.show_odds(score_odds(crib=self.crib.isChecked()), None)

    def _show_count(self, hand: Hand) -> None:
        show = count(hand)
        self._cards.setCurrentWidget(self.hand_view)
        self.hand_view.show_hand(hand, rows_of(show), placeholder="Nothing here scores.")
        points = counted(show.total, "point")
        self.score.say(f"At least {points}" if self._suit_question else points)
        announce(self, f"{hand.label}: {self.score.text()}.")
        self.subtotals.show_count(show)
        self.note.say(heels_note(hand) or "")
        self.odds.show_odds(score_odds(crib=hand.crib), show.total)

    def _show_keep(self, index: int) -> None:
        keep = self.keeps.table.keeps[index]
        self._kept.show_rows(((Pile("Keep", keep.keep), Pile("Throw", keep.throw)),))
        self.score.say(self.keeps.table.in_brief(index))
        self.note.say(remark := self.keeps.table.remark(index))
        announce(self, f"{self.score.text()}. {remark}")
        self.cuts.show_keep(keep)

    def _give_suit(self, suit: Suit) -> None:
        if self._suit_question:
            self.field.set_cards(self._suit_question.answer(suit).cards)

    def _peg(self) -> None:
        if self._hand:
            self.navigator.peg_at_the_table(self._hand)
