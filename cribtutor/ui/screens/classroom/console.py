"""The teacher's private view of a presentation, which also drives the audience window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, Qt, QTime, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.class_session import ClassSession, remember
from cribtutor.activities.classroom.polls import read_tally_entry
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.rules.cards import Card
from cribtutor.storage import settings
from cribtutor.storage.classroom import AUDIENCE_TEXT_SIZES
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.audience import Audience, DisplayChoice
from cribtutor.ui.controls.basic import Button, Label, Outcome, quiet_button
from cribtutor.ui.controls.card_swapper import CardSwapper
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.controls.slide_view import SlidePicture
from cribtutor.ui.screens.classroom.console_parts import Notes, SlideList
from cribtutor.ui.screens.classroom.entry_pad import EntryPad

Key = Qt.Key
_MOVES: dict[int, Callable[[Presentation], None]] = {
    **dict.fromkeys(
        (
            Key.Key_PageDown,
            Key.Key_Right,
            Key.Key_Down,
            Key.Key_Space,
            Key.Key_Return,
            Key.Key_Enter,
        ),
        Presentation.forward,
    ),
    **dict.fromkeys((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), Presentation.back),
    **dict.fromkeys((Key.Key_B, Key.Key_Period), Presentation.toggle_blank),
    Key.Key_Home: Presentation.home,
    Key.Key_End: Presentation.end,
    Key.Key_A: Presentation.reveal,
    Key.Key_S: Presentation.skip,
}
_TEXT_SIZES = dict(
    zip(AUDIENCE_TEXT_SIZES, ("Usual text", "Larger text", "Largest text"), strict=True)
)
_LONGEST_ENTRY = 7
_UNDER_THE_SLIDE = 300
_TICK_MILLISECONDS = 500
_UNPLUGGED = "The display was unplugged. Your place is kept: choose a display, and press F5."


class Console(QWidget):
    ended = Signal()
    hand_kept = Signal()
    ticked = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.session: ClassSession
        self._database, self._typed = database, ""
        self.audience, self.preview = Audience(self.handle_key), SlidePicture(240)
        self.outline, self.notes, self.pad = SlideList(), Notes(), EntryPad()
        self.display, self.outcome, self.time = DisplayChoice(), Outcome(), Label("", "strong")
        self.text_size = DropDown("Text size for the class", 9)
        self.text_size.addItems(list(_TEXT_SIZES.values()))
        self.clock = QTimer(self, interval=_TICK_MILLISECONDS)
        self.back = self._button("Back", Presentation.back)
        self.forward = self._button("Next", Presentation.forward, "primary")
        self.reveal = self._button("Reveal all (A)", Presentation.reveal)
        self.skip = self._button("Skip (S)", Presentation.skip)
        self.blank = self._button("Blank (B)", Presentation.toggle_blank)
        self.rematch = quiet_button("Rematch (R)", lambda: self._take(self.session.rematch()))
        self.pause = quiet_button("", self._toggle_pause)
        self.show_class = quiet_button("Show (F5)", self.show_audience)
        self.end = quiet_button("End", self._end)
        self.swapper = CardSwapper("Swap", self._swap)
        self.keep = quiet_button("Add to my list", self.hand_kept.emit)
        self._swapping = holding(row(Label("Swap", "strong"), (self.swapper, 1), self.keep))

        room = Flow((self.display, self.text_size, self.show_class, self.end), 4, justified=True)
        steering = (self.back, self.forward, self.reveal, self.skip, self.blank, self.rematch)
        below = scrolling(holding(column(self.outcome, self.pad, None, spacing=4)))
        showing = column(self.preview, Flow(steering, 4, justified=True), (below, 1), spacing=4)
        place = column(self.time, (self.outline, 1), self.pause, spacing=2)
        middle = row((place, 5), (showing, 13), (self.notes, 7), spacing=10)
        self.setLayout(column((middle, 1), row((self._swapping, 1), (room, 1)), spacing=6))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Presenter")

        self.audience.clicked.connect(self.forward.click)
        self.audience.dismissed.connect(self._close_audience)
        self.audience.unplugged.connect(lambda: self.outcome.report(_UNPLUGGED, failed=True))
        self.outline.jumped.connect(lambda landmark: self.do(lambda shown: shown.jump(landmark)))
        self.pad.given.connect(self._give)
        self.text_size.activated.connect(self._choose_text_size)
        self.display.activated.connect(self._choose_display)
        self.clock.timeout.connect(self._show_slide)
        self.destroyed.connect(self.audience.deleteLater)

    @property
    def presentation(self) -> Presentation:
        return self.session.presentation

    def start(self, session: ClassSession) -> None:
        choices = settings.CLASS_CHOICES.get(self._database)
        self.display.prefer(choices.display)
        self._size_text(choices.text_percent)
        # A single display is usually mirrored, so the class would see the answers.
        self.notes.private.setChecked(len(QGuiApplication.screens()) > 1)
        self._take(session)
        self.clock.start()
        self.setFocus()
        self.show_audience()

    def show_audience(self) -> None:
        self.outcome.report("")
        self.audience.show_on(self.display.chosen)
        if self.display.chosen is not self.screen():
            self.window().activateWindow()

    def do(self, action: Callable[[Presentation], object]) -> None:
        with self.outcome.of():
            self.session.do(action)
        self._type("")

    def refresh(self) -> None:
        presentation = self.presentation
        self._show_slide()
        self.notes.show_notes(presentation)
        self.outline.show_place(self.session.title, presentation)
        self.pad.show_wanted(presentation.wanted, self._typed)
        self.swapper.show_cards(presentation.section.cards)
        self._swapping.setVisible(bool(presentation.section.cards))
        self.keep.setVisible(presentation.hand is not None)
        self.back.setEnabled(not presentation.at_start)
        self.forward.setEnabled(presentation.blank or not presentation.at_end)
        self.skip.setEnabled(not presentation.at_end)
        self.reveal.setEnabled(presentation.can_reveal or presentation.slide.lifting)
        self.pause.setText("Run timer (P)" if self.session.paused else "Pause timer (P)")
        self.pause.setVisible(presentation.slide.seconds > 0)
        self.rematch.setVisible(self.session.can_rematch)

    def handle_key(self, event: QKeyEvent) -> bool:
        key, text, wanted = event.key(), text_of(event).lower(), self.presentation.wanted
        if event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            return False
        if wanted and text.isdecimal() and wanted.takes_one_key:
            self._give(int(text))
        elif wanted and (
            text.isdecimal() or (wanted.tallied and self._typed and text in ("x", "*"))
        ):
            self._type((self._typed + text)[:_LONGEST_ENTRY])
        elif self._typed and _MOVES.get(key) is Presentation.forward:
            self.do(lambda shown: shown.give(*read_tally_entry(self._typed)))
        elif key == Key.Key_Backspace and self._typed:
            self._type(self._typed[:-1])
        elif key == Key.Key_Backspace:
            self._give(None)
        elif key == Key.Key_Escape:
            (self._close_audience if self.audience.isVisible() else self._end)()
        elif key == Key.Key_F5:
            self.show_audience()
        elif key == Key.Key_P and self.pause.isVisibleTo(self):
            self.pause.click()
        elif key == Key.Key_R and self.session.can_rematch:
            self.rematch.click()
        elif key in _MOVES:
            self.do(_MOVES[key])
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons under the slide stay in one place, whether or not there is a tally."""
        self.preview.setFixedHeight(
            max(135, min(round(self.width() * 0.29), self.height() - _UNDER_THE_SLIDE))
        )

    def _button(self, text: str, action: Callable[[Presentation], None], look: str = "") -> Button:
        return quiet_button(text, partial(self.do, action), look)

    def _take(self, session: ClassSession) -> None:
        self.session = session
        self.outcome.report("")
        self._type("")

    def _show_slide(self) -> None:
        presentation, slide = self.presentation, self.presentation.slide
        wanted, on_top = presentation.wanted, self.audience.display is self.screen()
        # With one display, the audience window is the only place to see what is being entered.
        if wanted and on_top and self.outcome.failed:
            slide = replace(slide, words=self.outcome.text(), markdown=False)
        elif wanted and on_top and (self._typed or wanted.so_far) and not slide.tally:
            entered = f"{self._typed}…" if self._typed else wanted.so_far
            slide = replace(slide, words=entered, markdown=False)
        for view in (self.audience, self.preview):
            view.show_slide(None if presentation.blank else slide, self.session.seconds_left)
        self.ticked.emit()
        now = QLocale().toString(QTime.currentTime(), QLocale.FormatType.ShortFormat)
        self.time.setText(f"{now} · {self.session.time_taken}")

    def _toggle_pause(self) -> None:
        self.session.toggle_pause()
        self.refresh()

    def _type(self, typed: str) -> None:
        self._typed = typed
        self.refresh()

    def _give(self, number: int | None, pupils: int = 1) -> None:
        self.do(lambda shown: shown.give(number, pupils))

    def _swap(self, place: int, card: Card) -> None:
        self.do(lambda shown: shown.swap(place, card))
        self.setFocus()

    def _choose_text_size(self, place: int) -> None:
        remember(self._database, text_percent=AUDIENCE_TEXT_SIZES[place])
        self._size_text(AUDIENCE_TEXT_SIZES[place])
        self.setFocus()

    def _size_text(self, percent: int) -> None:
        self.text_size.setCurrentText(_TEXT_SIZES.get(percent, ""))
        for view in (self.audience, self.preview, self.notes.next_slide):
            view.text_percent = percent
            view.update()

    def _choose_display(self) -> None:
        remember(self._database, display=self.display.chosen.name())
        self.setFocus()
        self.show_audience()

    def _close_audience(self) -> None:
        self.audience.close()
        self.window().activateWindow()
        self.setFocus()

    def _end(self) -> None:
        self.clock.stop()
        self.audience.close()
        self.ended.emit()
