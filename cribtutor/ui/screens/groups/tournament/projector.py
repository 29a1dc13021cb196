"""Putting a tournament on the projector. Nothing shows there until it is asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Slide
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.audience import Audience, DisplayChoice
from cribtutor.ui.controls.awake import Awake
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.popover import Popover

Key = Qt.Key
# What can be shown now, each by its name.
Offer = Mapping[str, Callable[[], Sequence[Slide]]]

SUBJECTS = ("Tables", "Standings", "Bracket", "Season")
_PAGE_MILLISECONDS = 10_000
_TURNS: dict[int, int] = {
    **dict.fromkeys((Key.Key_Right, Key.Key_Down, Key.Key_PageDown, Key.Key_Space), 1),
    **dict.fromkeys((Key.Key_Left, Key.Key_Up, Key.Key_PageUp), -1),
}
_HINT = "Pages turn by themselves.\nEsc or a right click closes it."


class Projector(Popover):
    """`subject` is what it shows, or nothing."""

    def __init__(self, anchor: QWidget, offer: Callable[[], Offer], display: str) -> None:
        super().__init__(anchor)
        self.leftward, self.subject = True, ""
        self._offer, self._page, self._awake = offer, 0, Awake()
        self.audience, self.display = Audience(self._handle_key), DisplayChoice()
        self.buttons = {name: Button(name, partial(self._show, name)) for name in SUBJECTS}
        self.off = Button("Turn off", self.stop)
        self.clock = QTimer(self, interval=_PAGE_MILLISECONDS)
        parts = (
            Label("Show the room", "strong"),
            *self.buttons.values(),
            self.display,
            self.off,
            Label(_HINT, "muted"),
        )
        self.setLayout(column(*parts, spacing=6, margin=10))
        self.display.prefer(display)
        for button in self.buttons.values():
            button.setCheckable(True)
        self.clock.timeout.connect(partial(self._turn, 1))
        self.audience.clicked.connect(partial(self._turn, 1))
        self.audience.dismissed.connect(self.stop)
        self.audience.unplugged.connect(self.stop)
        self.destroyed.connect(self.audience.deleteLater)

    def open(self) -> None:
        offered = self._offer()
        for name, button in self.buttons.items():
            button.setVisible(name in offered)
            button.setChecked(name == self.subject)
        self.off.setVisible(self.audience.isVisible())
        super().open()
        self.buttons[next(iter(offered))].setFocus()

    def refresh(self) -> None:
        """What is no longer on offer is not replaced by something that was never asked for."""
        if self.subject in (offered := self._offer() if self.subject else {}):
            slides = offered[self.subject]()
            self._page %= len(slides)
            self.audience.show_slide(slides[self._page])
        else:
            self.subject = ""
            self.audience.show_slide(None)

    def stop(self) -> None:
        self.subject = ""
        self.clock.stop()
        self._awake.hold(False)
        self.audience.close()
        self.dismiss()

    def _show(self, subject: str) -> None:
        self.subject, self._page = subject, 0
        self.dismiss()
        self._turn(0)
        self._awake.hold(True)
        self.audience.show_on(self.display.chosen)
        if self.display.chosen is not self.screen():
            self.window().activateWindow()

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.clock.start()
        self.refresh()

    def _handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Key.Key_Escape:
            self.stop()
        elif event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        return True
