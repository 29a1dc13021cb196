"""A game against the computer: the card table, or a count that the learner is making."""

from functools import cached_property

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent

from cribtutor.activities.games.computer import SHORT_NAMES
from cribtutor.activities.games.prompt import ENTER
from cribtutor.activities.games.seating import Seating
from cribtutor.activities.games.versus import Versus
from cribtutor.rules.cards import Card
from cribtutor.ui.controls.arranging import Panes, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, is_enter, quiet_button
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.exercises.exercise_view import ExerciseView
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.games.input_bar import InputBar
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.play.card_table import CardTable
from cribtutor.ui.shell.navigator import Navigator

_BEAT_MILLISECONDS = 1100
_BREATH_MILLISECONDS = 150
_KEYS = "Your cards have the keys 1 to 6. H gives a hint, and Ctrl+R says how things stand."


class GameView(Panes):
    new_game_wanted = Signal()
    review_wanted = Signal()
    swap_wanted = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.versus: Versus
        self._navigator = navigator
        self.heading = Label("", "eyebrow", wrap=True)
        self.news, self.advice = Remark(), Remark("", "advice")
        self.note, self.bar = DiagnosisNote(navigator), InputBar(upright=True)
        self.hint = quiet_button("Hint (H)", lambda: self.bar.act(self.versus.ask_for_hint))
        self.undo = quiet_button("Undo", lambda: self.bar.act(self.versus.undo))
        self.counted = quiet_button(
            "Count for me", lambda: self.bar.act(self.versus.change_counting)
        )
        self.counted.setCheckable(True)
        self.review = Button("Review", self.review_wanted.emit)
        self.new_game = Button("New game", self.new_game_wanted.emit)
        self.swap = Button("Same cards, seats swapped", self.swap_wanted.emit)
        self.to_review = Button("See what to learn from it", self.review_wanted.emit, "primary")
        asking = (self.news, self.note, self.advice, self.bar, self.to_review, self.swap)
        panel = scrolling(
            holding(column(None, holding(column(*asking, spacing=6, margin=12), "panel")))
        )
        self.table, self.board = CardTable(panel), Board(legend=False)
        tools = Flow((self.counted, self.hint, self.undo, self.review, self.new_game), 5)
        parts = (row((self.heading, 1), tools), (self.table, 1), self.board)
        self._at_the_table = holding(column(*parts, spacing=6, margin=MARGIN - 8))
        self.addWidget(self._at_the_table)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # It has the focus while the game goes on by itself.
        self.setAccessibleName("One moment")

        self.pace = QTimer(self, singleShot=True, interval=_BEAT_MILLISECONDS)
        self._breath = QTimer(self, singleShot=True, interval=_BREATH_MILLISECONDS)
        for timer in (self.pace, self._breath):
            timer.timeout.connect(self._end_beat)
        self.bar.acted.connect(self.refresh)
        self.table.card_clicked.connect(self._card_clicked)
        self.table.clicked.connect(self._hurry)

    @cached_property
    def counter(self) -> ExerciseView:
        view = ExerciseView(self._navigator)
        view.left.connect(lambda: self.bar.act(self.versus.leave_count))
        self.addWidget(view)
        return view

    def refresh(self) -> None:
        versus = self.versus
        self.pace.stop()
        self._breath.stop()
        self._navigator.tell(versus, self._at_the_table, _KEYS)
        if count := versus.count:
            self.setCurrentWidget(self.counter)
            self.counter.show_sitting(count)
            return
        prompt, game, seating = versus.prompt, versus.beat.game, Seating.at(versus.beat)
        same_cards = (
            prompt.from_hand and self.bar.prompt.from_hand and seating == self.table.seating
        )
        self.setCurrentWidget(self._at_the_table)
        self.heading.setText(f"Deal {game.deal} · shuffle {game.agreement.shuffle}".upper())
        self.news.say(" ".join(filter(None, (versus.notice, *versus.news))))
        self.advice.say(versus.hint)
        self.note.show_diagnosis(versus.diagnosis)
        self.board.show_ledger(game.ledger, SHORT_NAMES)
        self.table.show_seating(seating)
        self.table.show_prompt(prompt)
        self.bar.show_prompt(prompt, prompt.text)
        for ending in (self.to_review, self.swap):
            ending.setVisible(game.over)
        self.counted.setChecked(not game.callers)
        self.counted.setEnabled(versus.can_change_counting)
        self.hint.setEnabled(versus.can_hint)
        self.undo.setEnabled(versus.can_undo)
        self.review.setEnabled(game.over or game.deal > 1)
        if self._waiting:
            self.pace.start()
        if not (same_cards and self.table.isAncestorOf(self.window().focusWidget())):
            self.take_focus()

    def take_focus(self) -> None:
        if self.versus.count:
            self.counter.take_focus()
        elif self.bar.prompt.from_hand:
            self.table.cards[0].setFocus()
        else:
            self.bar.buttons.get(ENTER, self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = self.table
        if self.versus.count or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif self._waiting and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._hurry()
        elif event.text().upper() == "H":
            self.hint.click()
        elif not (
            self.bar.handle_key(event)
            or (table.hand_view.isVisible() and table.hand_view.chart.step(event))
            or table.click_by_key(event)
        ):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self._waiting:
            self.pace.start()

    def hideEvent(self, event: QHideEvent) -> None:
        """Behind another screen the game waits, or its next turn would take the keyboard."""
        self.pace.stop()
        self._breath.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board.setFixedHeight(max(104, round(self.height() * 0.16)))

    @property
    def _waiting(self) -> bool:
        """Whether the game goes on by itself."""
        return self.versus.is_behind and not self.versus.beat.slip

    def _end_beat(self) -> None:
        """The computer lets the voice finish, though it can still be hurried."""
        if self._navigator.commentary.voice.is_heard:
            self._breath.start()
        else:
            self._hurry()

    def _hurry(self) -> None:
        if self._waiting and not self.versus.count:
            self.bar.act(self.versus.advance)

    def _card_clicked(self, card: Card) -> None:
        self.table.show_prompt(self.bar.prompt)
        if self.bar.prompt.from_hand:
            self.bar.give(card)
        else:
            self._hurry()
