"""The game in progress: the scores, the board, the referee's cards and the log."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from cribtutor.activities.games.table import Help, Table
from cribtutor.activities.scene import Counting
from cribtutor.rules.actions import Peg
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.events import Scored
from cribtutor.rules.journal import Journal
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import clear, column, holding, row
from cribtutor.ui.controls.awake import Awake
from cribtutor.ui.controls.basic import ARROWS
from cribtutor.ui.controls.camera.slot import CameraSlot
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.games.input_bar import InputBar
from cribtutor.ui.controls.games.score_log import ScoreLog
from cribtutor.ui.controls.tabletop.peggable_board import PeggableBoard
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_short_window
from cribtutor.ui.screens.table.score_card import ScoreCard
from cribtutor.ui.screens.table.step_pills import StepPills
from cribtutor.ui.screens.table.toolbar import Toolbar
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.activities.games.watching import Watcher
    from cribtutor.camera.reader import Reading
    from cribtutor.ui.controls.tabletop.tabletop import Tabletop
    from cribtutor.ui.screens.table.correction import Correction
    from cribtutor.ui.screens.table.far_view import FarView

_HOW = "To peg, tap the points or the hole. Or type a number and Enter; ← → choose the side."
_KEYS = "C counts a hand, and Ctrl+R says how things stand."
_LEAST_HEIGHT_FOR_BUTTONS, _LEAST_HEIGHT_FOR_BOARD = 640, 630
_ROW = 26


class Scoreboard(QWidget):
    def __init__(self, table: Table, navigator: Navigator) -> None:
        super().__init__()
        self._table, self._navigator = table, navigator
        self.cards: list[ScoreCard] = []
        self.correction: Correction | None = None
        self._awake = Awake()
        self._watching: Watcher | None = None
        self.far_view: FarView | None = None
        self.board, self.pills = PeggableBoard(legend=False), StepPills()
        self.bar, self.log = InputBar(), ScoreLog()
        self.camera = CameraSlot(lambda: self._watcher.takes_a_hand)
        self.toolbar = Toolbar(table, navigator.new_game, self._open_far_view, self.camera.button)
        self.log.setToolTip("Choose an entry to see why it scored, or to correct it.")
        # Or it would ask for the height of its rows, and the scores would be squeezed for it.
        self.log.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.note = DiagnosisNote(navigator, wide=True)
        self._card_row = row(spacing=10)
        self._scores = holding(self._card_row)
        self._on_the_cloth = column(self.pills, spacing=5)
        self._cloth = holding(self._on_the_cloth)
        middle = row((self.camera, 3), (self._cloth, 7), (self.log, 2), spacing=8)
        self._lower = holding(column((middle, 1), self.note, self.bar, spacing=5))
        parts = (self.toolbar, self._scores, self.board, (self._lower, 1))
        self._column = column(*parts, spacing=6, margin=MARGIN - 8)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Table")
        self.bar.acted.connect(self.refresh)
        self.camera.seen.connect(self._watch)
        self.camera.restarted.connect(self._watch_afresh)
        self.camera.take_pastes_from(self, self.bar.field)
        self.toolbar.acted.connect(self.bar.act)
        self.board.pegged.connect(self._peg)
        self.log.opened.connect(self._correct)

    @cached_property
    def tabletop(self) -> "Tabletop":
        # Many games are only pegged, and never show a card.
        from cribtutor.ui.controls.tabletop.tabletop import Tabletop

        tabletop = Tabletop()
        tabletop.card_clicked.connect(self._tap)
        tabletop.scratchpad.tapped.connect(self._tap)
        self._on_the_cloth.addWidget(tabletop, 1)
        return tabletop

    def refresh(self) -> None:
        table, game = self._table, self._table.game
        prompt, focus = table.prompt, QApplication.focusWidget()
        self._navigator.tell(table, self, _KEYS)
        self._close_correction()
        if len(self.cards) != game.agreement.sides:
            self._make_cards(game.agreement.sides)
        for card in self.cards:
            card.show_side(table)
        self.board.show_ledger(game.ledger, game.agreement.side_names)
        self.pills.show_steps(table.progress)
        if spread := prompt.view is not None or game.over:
            self.tabletop.show_view(prompt.view or prompt.text, prompt.empty_chart)
        self._cloth.setVisible(spread)
        pegging = prompt.take_number and prompt.view is None and table.pending.penalized is None
        text = "" if game.over else prompt.text
        if pegging and not (game.log or table.pending.doubted):
            text = f"{text} {_HOW}"
        typing_for = game.agreement.side_names[table.side] if pegging else ""
        self.bar.show_prompt(prompt, f"{table.notice} {text}".strip(), typing_for)
        self.note.show_diagnosis(table.diagnosis)
        self.log.show_game(game)
        self.log.setVisible(self.camera.isHidden() or not table.entering)
        self.toolbar.refresh()
        self._awake.hold(self.isVisible() and bool(game.log) and not game.over)
        if self.far_view:
            self.far_view.show_game(game, [table.status(side) for side in range(len(self.cards))])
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
            # The key may have led to another screen.
            if self.isVisible():
                self.setFocus()
        elif event.text().upper() == "C" and not table.game.over:
            self.bar.act(partial(table.count_a_hand, table.side_in_focus))
            self.bar.field.setFocus()
        elif event.key() == Qt.Key.Key_Backspace:
            self.bar.act(table.take_back_a_card)
        elif event.key() == Qt.Key.Key_Escape:
            self.bar.act(table.cancel)
        elif not (
            isinstance(self.bar.prompt.view, Counting) and self.tabletop.hand_view.chart.step(event)
        ):
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._awake.hold(False)
            if self.far_view:
                self.far_view.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.cards:
            self._share_room()

    def _share_room(self) -> None:
        """With cards to show, the scores shrink. For a long chart, the board gives way too."""
        height, three = self.window().height(), len(self.cards) == 3
        led, short = self._table.help is not Help.BOARD, in_short_window(self)
        self.pills.setVisible(led and not (short or self._table.game.over))
        showing = self._cloth.isVisibleTo(self._lower) or not self.camera.isHidden()
        compact = led or showing or self.correction is not None
        buttons = not compact or height >= scaled(_LEAST_HEIGHT_FOR_BUTTONS)
        for card in self.cards:
            card.offer_hand_scores(not (compact or short))
            card.tighten(short)
            card.pegging.setVisible(buttons)
        head = height * (0.105 if compact else 0.14 if short or three else 0.17)
        across = (self.width() - 2 * MARGIN) // len(self.cards) - 24
        pegging = self.cards[0].pegging.height_at(across) + 4 if buttons else 0
        self._scores.setFixedHeight(round(max(head, self.cards[0].least_head) + pegging))
        view = self.bar.prompt.view
        charting = (
            _ROW * len(view.chart) if isinstance(view, Counting) and len(view.chart) > 2 else 0
        )
        self.board.setVisible(
            not compact or height - pegging - charting >= scaled(_LEAST_HEIGHT_FOR_BOARD)
        )
        self.board.setFixedHeight(round(height * (0.135 if compact else 0.22)))

    @property
    def _watcher(self) -> "Watcher":
        from cribtutor.activities.games.watching import Watcher

        self._watching = self._watching or Watcher(self._table)
        return self._watching

    def _watch_afresh(self) -> None:
        self._watching = None
        self.refresh()

    def _watch(self, reading: "Reading") -> None:
        try:
            if self._watcher.see(reading):
                self.refresh()
        except CribbageError as error:
            self.bar.complain(str(error))

    def _tap(self, place: int) -> None:
        if tap := self.bar.prompt.tap:
            self.bar.act(partial(tap, place))

    def _open_far_view(self) -> None:
        from cribtutor.ui.screens.table.far_view import FarView

        if self.far_view is None:
            self.far_view = view = FarView()
            self.destroyed.connect(view.deleteLater)
            view.pegged.connect(self._peg_without_query)
            view.undone.connect(partial(self.bar.act, self._table.undo))
            view.next_deal.connect(partial(self.bar.act, self._table.next_deal))
        self.refresh()
        self.far_view.open_on(self.window())

    def _peg_without_query(self, side: int, points: int) -> None:
        """The far view has no room to ask about an odd amount, and shows what was pegged."""
        self.bar.act(partial(self._table.do, Peg(side, points)))

    def _make_cards(self, sides: int) -> None:
        clear(self._card_row)
        self.cards = [ScoreCard(side, sides) for side in range(sides)]
        for side, card in enumerate(self.cards):
            self._card_row.addWidget(card, 1)
            card.pegged.connect(partial(self._peg, side))
            card.count_wanted.connect(
                partial(self.bar.act, partial(self._table.count_a_hand, side))
            )
            card.chosen.connect(partial(self.bar.act, partial(self._table.choose_side, side)))

    def _peg(self, side: int, points: int) -> None:
        self.bar.act(partial(self._table.peg, side, points))

    def _correct(self, line: Scored | int) -> None:
        from cribtutor.ui.screens.table.correction import Correction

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
