"""Gets words to a screen reader, including one that speaks only of the focused control."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

from cribtutor.activities.aloud.wording import cards_named
from cribtutor.ui.art.theme import application


class _Loan(NamedTuple):
    """The `words` that stand in for a control's `own` description."""

    words: str
    own: str


class Announcer(QObject):
    """All that one key or click brings about is announced together.

    Orca 43 ignores announcements, so the words also stand in for the description of the focused
    control, until the focus leaves it.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._words: dict[str, QWidget] = {}
        self._loans: dict[QWidget, _Loan] = {}
        self._have_them: set[QWidget] = set()
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._turn.timeout.connect(self._finish_turn)
        application().focusChanged.connect(self._follow_focus)

    @classmethod
    def of(cls, widget: QWidget) -> "Announcer":
        window = widget.window()
        found = (child for child in window.children() if isinstance(child, cls))
        return next(found, None) or cls(window)

    def add(self, source: QWidget, words: str) -> None:
        if (named := cards_named(words)) not in self._words:
            self._words[named] = source
            self._have_them.clear()
            self._turn.start()

    def withdraw(self, source: QWidget) -> None:
        """It has been given something else to show before its words were heard."""
        self._words = {words: its for words, its in self._words.items() if its is not source}

    def _follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        """This runs before a screen reader hears of the move, so it reads the words only once."""
        if focus and self._words:
            self._lend(focus)
        elif focus and self._loans:
            self._turn.start()

    def _finish_turn(self) -> None:
        focus = QApplication.focusWidget() or self._window.focusWidget() or self._window
        for control in self._loans.keys() - {focus}:
            loan = self._loans.pop(control)
            if isValid(control) and control.accessibleDescription() == loan.words:
                control.setAccessibleDescription(loan.own)
        if self._words:
            self._lend(focus)
            if isinstance(focus, QAbstractItemView):
                # A screen reader is on one of its rows, and would not notice the description.
                QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))
            words, self._words = " ".join(self._words), {}
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, words))

    def _lend(self, control: QWidget) -> None:
        if control in self._have_them:
            return
        words, present = " ".join(self._words), control.accessibleDescription()
        loan = self._loans.get(control)
        # The same refusal twice must be heard twice, and only a change is spoken.
        words += " " if words == present else ""
        self._loans[control] = _Loan(words, loan.own if loan and loan.words == present else present)
        self._have_them.add(control)
        control.setAccessibleDescription(words)
