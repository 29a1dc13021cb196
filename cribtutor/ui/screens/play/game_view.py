"""A game against the computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.games import versus_prompts as prompts
from cribtutor.activities.games.prompt import Prompt
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.games.versus_prompts import Picking
from cribtutor.activities.scene import Pegging
from cribtutor.rules.words import read_number
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, announce, is_enter
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.number_field import NumberField
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.workspace import Workspace


class GameView(Workspace):
    new_game_wanted = Signal()
    review_wanted = Signal()
    swap_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.versus: Versus
        self.prompt, self.picking = Prompt("", ""), Picking.NOTHING
        self.heading, self.scores = Label("", "eyebrow", wrap=True), Label("", "title", wrap=True)
        self.news, self.asking = Label("", "news", wrap=True), Label("", "heading", wrap=True)
        self.advice, self.outcome, self.note = Label(wrap=True), Outcome(), DiagnosisNote()
        self.points, self.tabletop, self.board = NumberField("Points"), Tabletop(), Board()
        self.main = Button("", self._go_ahead, "primary")
        self.hint = Button("Hint (H)", lambda: self._act(self.versus.ask_for_hint, keep_cards=True))
        self.undo = Button("Undo", lambda: self._act(self.versus.undo))
        self.review = Button("Review", self.review_wanted.emit)
        self.new_game = Button("New game", self.new_game_wanted.emit)
        self.swap = Button("Same cards, seats swapped", self.swap_wanted.emit)
        parts = (self.news, self.asking, self.points, self.outcome, self.advice, self.note, None)
        words = column(
            column(self.heading, self.scores, spacing=0),
            (scrolling(holding(column(*parts))), 1),
            self.swap,
            row(self.hint, (self.main, 1), spacing=5),
            row(self.undo, self.review, self.new_game, spacing=5),
        )
        self.arrange(words, self.tabletop, self.board)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tabletop.card_clicked.connect(self._card_clicked)
        self.points.submitted.connect(self._go_ahead)

    def refresh(self, *, keep_cards: bool = False) -> None:
        versus, game = self.versus, self.versus.game
        self.prompt, self.picking = prompt, picking = prompts.prompt(versus)
        agreement, (mine, theirs) = game.agreement, game.ledger.scores
        self.heading.setText(
            f"{agreement.computer} · deal {game.deal} · shuffle {agreement.shuffle}".upper()
        )
        self.scores.setText(f"You {mine}, them {theirs}")
        self.news.say(prompts.news(versus))
        self.asking.say(prompt.text if prompt.view else "")
        self.advice.say(versus.hint)
        self.note.show_diagnosis(versus.diagnosis)
        self.board.show_ledger(game.ledger, prompts.NAMES)
        if not (keep_cards or versus.doubted):
            self.tabletop.show_view(prompt.view or prompt.text, prompt.empty_chart)
            self.tabletop.felt.show_keys(shown=picking is not Picking.NOTHING)
        self.points.clear()
        self.points.setPlaceholderText(self._blank)
        self.points.setVisible(prompt.take_number is not None)
        action = "Throw" if picking is Picking.THROW else "Peg" if prompt.take_number else ""
        self.main.setText(prompt.options[0].label if prompt.options else action or "Go on")
        self.main.setEnabled(bool(prompt.options or action))
        self.hint.setEnabled(picking is not Picking.NOTHING)
        self.undo.setEnabled(versus.can_undo)
        self.review.setEnabled(game.over or game.deal > 1)
        self.swap.setVisible(prompt.view is None)
        self.take_focus()
        announce(self, f"{self.news.text()} {prompt.text} {versus.hint}".strip())

    def take_focus(self) -> None:
        if self.picking is not Picking.NOTHING:
            self.tabletop.felt.focus_cards()
        else:
            (
                self.points if self.prompt.take_number else self.main if self.prompt.view else self
            ).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter, felt = event.text().upper(), self.tabletop.felt
        if letter == "H":
            self.hint.click()
        elif (self.prompt.options and letter == self.prompt.options[0].key) or is_enter(event):
            self.main.click()
        elif not (felt.click_by_key(event) or self.tabletop.hand_view.chart.step(event)):
            super().keyPressEvent(event)

    def _act(self, action: Callable[[], object], *, keep_cards: bool = False) -> None:
        with self.outcome.of():
            action()
            self.refresh(keep_cards=keep_cards)

    def _go_ahead(self) -> None:
        felt, take_number = self.tabletop.felt, self.prompt.take_number
        if self.picking is Picking.THROW and (felt.lifted or not self.prompt.options):
            self._act(partial(self.versus.decide, felt.lifted_cards))
        elif self.prompt.options:
            self._act(self.prompt.options[0].choose)
        elif take_number:
            self._act(lambda: take_number(read_number(self.points.text().strip() or self._blank)))

    @property
    def _blank(self) -> str:
        """Most cards score nothing, so Enter alone says so. A hand's count must be given."""
        return "0" if isinstance(self.prompt.view, Pegging) else ""

    def _card_clicked(self, place: int) -> None:
        if self.picking is Picking.CARD:
            self.tabletop.felt.lift(())
            self._act(partial(self.versus.decide, self.tabletop.felt.cards[place].card))
        elif self.picking is Picking.THROW:
            self.main.setText("Throw")
