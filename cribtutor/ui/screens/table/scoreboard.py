"""The game in progress: the scores, the board, the referee's cards and the log."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.activities.games.real_deck import deal_progress
from cribtutor.activities.games.table import Table
from cribtutor.rules.events import Scored
from cribtutor.rules.journal import Journal
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import clear, column, holding, row
from cribtutor.ui.controls.basic import ARROWS
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.games.input_bar import InputBar
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.table.correction import Correction
from cribtutor.ui.screens.table.score_card import ScoreCard
from cribtutor.ui.screens.table.side_panel import SidePanel
from cribtutor.ui.screens.table.step_pills import StepPills
from cribtutor.ui.shell.navigator import Navigator

_KEYS = "← → choose a side. A number and Enter pegs it. Ctrl+Z undoes."
_LEAST_HEIGHT_FOR_ALL = 450
_LEAST_HEIGHT_FOR_LARGEST_SCORES = 600


class Scoreboard(QWidget):
    def __init__(self, table: Table, navigator: Navigator) -> None:
        super().__init__()
        self._table = table
        self.cards: list[ScoreCard] = []
        self.correction: Correction | None = None
        self.board, self.tabletop, self.pills = Board(legend=False), Tabletop(), StepPills()
        self.bar, self.side_panel = InputBar(), SidePanel(table, navigator.new_game)
        self.note = DiagnosisNote(navigator, wide=True)
        self._card_row = row(spacing=10)
        self._scores = holding(self._card_row)
        middle = row(
            (column(self.pills, (self.tabletop, 1), spacing=6), 1), self.side_panel, spacing=10
        )
        self._lower = holding(column((middle, 1), self.note, self.bar, spacing=6))
        self._column = column(self._scores, self.board, (self._lower, 1), margin=MARGIN - 4)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Table")
        self.bar.acted.connect(self.refresh)
        self.side_panel.acted.connect(self.bar.act)
        self.side_panel.log.opened.connect(self._correct)

    def refresh(self) -> None:
        table, game = self._table, self._table.game
        prompt, focus = table.prompt, QApplication.focusWidget()
        self._close_correction()
        if len(self.cards) != game.agreement.sides:
            self._make_cards(game.agreement.sides)
        for card in self.cards:
            card.show_side(table)
        self.board.show_ledger(game.ledger, game.agreement.side_names)
        self.pills.setVisible(table.refereeing and not game.over)
        self.pills.show_steps(deal_progress(table))
        self.tabletop.show_view(prompt.view or prompt.text, prompt.empty_chart)
        pegging = prompt.take_number and not table.refereeing
        text = prompt.text if prompt.view else _KEYS if pegging else ""
        typing_for = game.agreement.side_names[table.side] if pegging else ""
        self.bar.show_prompt(prompt, f"{table.notice} {text}".strip(), typing_for)
        self.note.show_diagnosis(table.diagnosis)
        self.side_panel.refresh()
        self._share_room()
        if not (focus and focus.isVisible() and focus.isEnabled()):
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table, across = self._table, ARROWS.get(event.key(), (0, 0))[0]
        if self.correction or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif across:
            self.bar.act(partial(table.choose_side, table.side + across))
        elif self.bar.handle_key(event):
            self.setFocus()
        elif (event.key() == Qt.Key.Key_Backspace and table.refereeing) or (
            event.key() == Qt.Key.Key_Escape and table.draft.doubted
        ):
            self.bar.act(table.undo)
        elif not (
            self.tabletop.hand_view.isVisible() and self.tabletop.hand_view.chart.step(event)
        ):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.cards:
            self._share_room()

    def _share_room(self) -> None:
        """In a short window, the referee needs the room of the pegging buttons, then the board."""
        height, three = self.window().height(), len(self.cards) == 3
        compact = self._table.refereeing or self.correction
        buttons = not compact or height >= scaled(850 if three else 750)
        for card in self.cards:
            card.pegging.setVisible(buttons)
        tall = height >= scaled(_LEAST_HEIGHT_FOR_ALL)
        largest = height >= scaled(_LEAST_HEIGHT_FOR_LARGEST_SCORES) and not three
        head = height * (0.13 if compact else 0.23 if largest else 0.16)
        pegging = self.cards[0].pegging.sizeHint().height() + 4
        self._scores.setFixedHeight(round(head + buttons * pegging))
        self.board.setVisible(tall or not compact)
        self.board.setFixedHeight(round(height * (0.16 if compact else 0.21)))
        wanted = min(max(scaled(268), self.width() // 4), self.width() * 2 // 5)
        self.side_panel.setFixedWidth(max(wanted, self.side_panel.minimumSizeHint().width()))

    def _make_cards(self, sides: int) -> None:
        clear(self._card_row)
        self.cards = [ScoreCard(side, sides) for side in range(sides)]
        for side, card in enumerate(self.cards):
            self._card_row.addWidget(card, 1)
            card.pegged.connect(partial(self._peg, side))
            card.chosen.connect(partial(self.bar.act, partial(self._table.choose_side, side)))

    def _peg(self, side: int, points: int) -> None:
        self.bar.act(partial(self._table.peg, side, points))

    def _correct(self, line: Scored | int) -> None:
        self.correction = Correction(self._table.journal, line)
        self.correction.corrected.connect(self._corrected)
        self.correction.closed.connect(self.refresh)
        self._lower.hide()
        self._column.addWidget(self.correction, 1)
        self._share_room()
        self.correction.setFocus()

    def _corrected(self, journal: Journal) -> None:
        self.bar.act(partial(self._table.change, journal))

    def _close_correction(self) -> None:
        if self.correction:
            self.correction.hide()
            self.correction.deleteLater()
            self.correction = None
            self._lower.show()
