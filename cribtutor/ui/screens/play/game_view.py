"""A game against the computer."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.games.prompt import ENTER
from cribtutor.activities.games.versus import SHORT_NAMES, Versus
from cribtutor.ui.controls.arranging import column, holding, scrolling
from cribtutor.ui.controls.basic import Button, Label, announce
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.games.input_bar import InputBar
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.workspace import Workspace
from cribtutor.ui.shell.navigator import Navigator


class GameView(Workspace):
    new_game_wanted = Signal()
    review_wanted = Signal()
    swap_wanted = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.versus: Versus
        self.heading, self.scores = Label("", "eyebrow", wrap=True), Label("", "title", wrap=True)
        self.news, self.advice = Remark("", "news"), Remark()
        self.note, self.bar = DiagnosisNote(navigator), InputBar(upright=True)
        self.tabletop, self.board = Tabletop(), Board()
        self.hint = Button("Hint (H)", lambda: self.bar.act(self.versus.ask_for_hint))
        self.undo = Button("Undo", lambda: self.bar.act(self.versus.undo))
        self.review = Button("Review", self.review_wanted.emit)
        self.new_game = Button("New game", self.new_game_wanted.emit)
        self.swap = Button("Same cards, seats swapped", self.swap_wanted.emit)
        words = column(
            column(self.heading, self.scores, spacing=0),
            (scrolling(holding(column(self.news, self.advice, self.note, None))), 1),
            self.swap,
            self.bar,
            Flow((self.hint, self.undo, self.review, self.new_game), 5, justified=True),
        )
        self.arrange(words, self.tabletop, self.board)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.bar.acted.connect(self.refresh)
        self.tabletop.card_clicked.connect(self._card_clicked)

    def refresh(self) -> None:
        versus, game, prompt = self.versus, self.versus.game, self.versus.prompt
        agreement, (mine, theirs) = game.agreement, game.ledger.scores
        same_cards = prompt.from_hand and prompt.view == self.bar.prompt.view
        self.heading.setText(
            f"{agreement.computer} · deal {game.deal} · shuffle {agreement.shuffle}".upper()
        )
        self.scores.setText(f"You {mine}, them {theirs}")
        self.news.say("\n".join(filter(None, (versus.notice, *versus.news))))
        self.advice.say(versus.hint)
        self.note.show_diagnosis(versus.diagnosis)
        self.board.show_ledger(game.ledger, SHORT_NAMES)
        self.tabletop.show_view(prompt.view or prompt.text, prompt.empty_chart)
        if prompt.from_hand:
            self.tabletop.felt.show_keys()
            self.tabletop.felt.lift_cards(prompt.picked)
        announce(self, f"{self.news.plain} {versus.hint}".strip())
        self.bar.show_prompt(prompt, prompt.text)
        self.bar.setVisible(prompt.view is not None)
        self.swap.setVisible(prompt.view is None)
        self.hint.setEnabled(prompt.from_hand)
        self.undo.setEnabled(versus.can_undo)
        self.review.setEnabled(game.over or game.deal > 1)
        if not (same_cards and self.tabletop.isAncestorOf(self.window().focusWidget())):
            self.take_focus()

    def take_focus(self) -> None:
        if self.bar.prompt.from_hand:
            self.tabletop.felt.focus_cards()
        else:
            self.bar.buttons.get(ENTER, self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().upper() == "H":
            self.hint.click()
        elif not (self.bar.handle_key(event) or self.tabletop.handle_key(event)):
            super().keyPressEvent(event)

    def _card_clicked(self, place: int) -> None:
        felt = self.tabletop.felt
        if self.bar.prompt.from_hand:
            felt.lift_cards(self.bar.prompt.picked)
            self.bar.give(felt.cards[place].card)
