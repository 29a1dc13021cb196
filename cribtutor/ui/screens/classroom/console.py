"""The teacher's private view of a presentation, which also drives the audience window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Slide
from cribtutor.rules.cards import Card
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Label, Outcome, is_enter, quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.screens.classroom.audience import Audience, DisplayChoice, SlideView
from cribtutor.ui.screens.classroom.console_parts import Notes, Swapper

Key = Qt.Key
_FORWARD = (
    Key.Key_PageDown,
    Key.Key_Right,
    Key.Key_Down,
    Key.Key_Space,
    Key.Key_Return,
    Key.Key_Enter,
)
_BACK = (Key.Key_PageUp, Key.Key_Left, Key.Key_Up)
_BLANK = (Key.Key_B, Key.Key_Period)
_UNPLUGGED = "The display was unplugged. Your place is kept: choose a display, and press F5."


class Console(QWidget):
    ended = Signal()
    hand_kept = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.presentation: Presentation
        self._typed, self.seconds_left = "", 0
        self._timed: tuple[int, int] | None = None
        self.audience, self.preview, self.notes = Audience(self.handle_key), SlideView(), Notes()
        self.display, self.outcome = DisplayChoice(), Outcome()
        self.clock = QTimer(self, interval=1000)
        self.back = quiet_button("Back", lambda: self._do(self.presentation.back))
        self.forward = quiet_button("Next", lambda: self._do(self.presentation.forward), "primary")
        self.blank = quiet_button("Blank (B)", lambda: self._do(self.presentation.toggle_blank))
        self.show_class = quiet_button("Show (F5)", self.show_audience)
        self.end = quiet_button("End", self._end)
        self.swapper = Swapper(self._swap, self.hand_kept.emit)
        self.wanted = Label("", "strong", wrap=True)
        self.numbers = {n: quiet_button(str(n), partial(self._give, n), "key") for n in range(30)}
        self.take_back = quiet_button("Undo", partial(self._give, None), "narrow")
        pad = Flow([*self.numbers.values(), self.take_back], 6, justified=True)
        self._number_pad = holding(column(self.wanted, pad, spacing=3))
        others = Flow((self.blank, self.display, self.show_class, self.end), 8)
        controls = row(self.back, (self.forward, 1), others)
        middle = row((self.preview, 5), (self.notes, 3), spacing=12)
        self.setLayout(column((middle, 1), self.outcome, self._number_pad, self.swapper, controls))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Presenter")
        self.audience.clicked.connect(self.forward.click)
        self.audience.dismissed.connect(self._hide_audience)
        self.audience.unplugged.connect(lambda: self.outcome.report(_UNPLUGGED, failed=True))
        self.clock.timeout.connect(self.tick)
        self.destroyed.connect(self.audience.deleteLater)

    def start(self, presentation: Presentation) -> None:
        self.presentation, self._typed, self._timed = presentation, "", None
        # A single display is usually mirrored, so the class would see the answers.
        self.notes.private.setChecked(len(QGuiApplication.screens()) > 1)
        self.outcome.report("")
        self.refresh()
        self.setFocus()
        self.show_audience()

    def show_audience(self) -> None:
        self.outcome.report("")
        self.audience.show_on(self.display.chosen)
        if self.display.chosen is not self.screen():
            self.window().activateWindow()

    def refresh(self) -> None:
        presentation, slide = self.presentation, self.presentation.slide
        self._start_clock(slide)
        if self._typed or presentation.waiting:
            # With one display, the audience window is the only place to see what is being typed.
            typing = f"{self._typed}…" if self._typed else "Type the total, then Enter."
            slide = replace(slide, words=f"{slide.words} {typing}")
        elif presentation.number_wanted and self.outcome.failed:
            slide = replace(slide, words=self.outcome.text())
        for view in (self.audience, self.preview):
            view.show_slide(None if presentation.blank else slide, self.seconds_left)
        self.notes.show_notes(presentation)
        self.back.setEnabled(not presentation.at_start)
        self.forward.setEnabled(presentation.blank or presentation.upcoming is not None)
        self._number_pad.setVisible(bool(presentation.number_wanted))
        self.wanted.setText(
            f"{presentation.number_wanted}: {self._typed or 'click it, or type it and Enter'}"
        )
        self.swapper.show_cards(presentation.section.cards, is_hand=presentation.hand is not None)

    def tick(self) -> None:
        self.seconds_left = max(0, self.seconds_left - 1)
        self.refresh()

    def handle_key(self, event: QKeyEvent) -> bool:
        key, wanted = event.key(), self.presentation.number_wanted
        if wanted and event.text().isdecimal():
            self._typed = (self._typed + event.text())[:3]
            self.refresh()
        elif self._typed and (is_enter(event) or key == Key.Key_Space):
            self._give(int(self._typed))
        elif key == Key.Key_Backspace and wanted:
            self._do(lambda: None if self._typed else self.presentation.give_number(None))
        elif key == Key.Key_Escape:
            (self._hide_audience if self.audience.isVisible() else self._end)()
        elif key == Key.Key_F5:
            self.show_audience()
        elif key in (*_FORWARD, *_BACK, *_BLANK):
            (self.forward if key in _FORWARD else self.back if key in _BACK else self.blank).click()
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.handle_key(event):
            super().keyPressEvent(event)

    def _do(self, action: Callable[[], object]) -> None:
        with self.outcome.of():
            action()
        self._typed = ""
        self.refresh()

    def _give(self, number: int | None) -> None:
        self._do(partial(self.presentation.give_number, number))

    def _start_clock(self, slide: Slide) -> None:
        """It starts when a timed slide comes up, and runs on while answers are tallied."""
        place = (len(self.presentation.sections), self.presentation.place)
        if place != self._timed:
            self._timed, self.seconds_left = place, slide.seconds
            self.clock.start()
        if not self.seconds_left:
            self.clock.stop()

    def _swap(self, place: int, card: Card) -> None:
        self._do(partial(self.presentation.swap, place, card))
        self.setFocus()

    def _hide_audience(self) -> None:
        self.audience.hide()
        self.window().activateWindow()
        self.setFocus()

    def _end(self) -> None:
        self.clock.stop()
        self.audience.hide()
        self.ended.emit()
