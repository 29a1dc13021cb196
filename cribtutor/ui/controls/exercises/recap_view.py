"""The end of a lesson or of some practice: how it went, what to remember, and what to try again."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.recap import Recap
from cribtutor.learning.schedule.skills import title_of
from cribtutor.rules.words import shortened
from cribtutor.storage.bookmarks import MOST_STARS
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.progress_art import paint_stars
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import Part, clear, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.mastery import MasteryBar
from cribtutor.ui.controls.prose import Prose, Remark
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_tight_window

_MOST_SHOWN, _MOST_BARS, _WIDEST = 3, 4, 980


class _Stars(QWidget):
    def __init__(self, earned: int) -> None:
        super().__init__()
        self._earned = earned
        self.setFixedHeight(40)
        self.setAccessibleName(f"{earned} of {MOST_STARS} stars")

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            paint_stars(painter, QRectF(self.rect()), self._earned, COLORS.highlight)


class RecapView(QWidget):
    def __init__(self, leave: str) -> None:
        super().__init__()
        self.recap: Recap
        self.leave, self.again, self.onward = Button(leave), Button(""), Button("", look="primary")
        self.setAccessibleName("Recap")
        self._body = column(spacing=12)
        buttons = Flow((self.leave, self.again, self.onward), 8, justified=True)
        self._middle = holding(column((scrolling(holding(self._body)), 1), buttons, spacing=12))
        self.setLayout(row(None, (self._middle, 100), None, spacing=0, margin=MARGIN))

    def show_recap(self, recap: Recap, onward: str) -> None:
        self.recap, missed = recap, len(recap.missed)
        clear(self._body)
        self._body.addWidget(_banner(recap))
        panels = (each for each in (_takeaways(recap), _missed(recap)) if each)
        side_by_side = column if in_tight_window(self) else row
        self._body.addLayout(side_by_side(*((each, 1) for each in panels), spacing=12), 1)
        self._middle.setMaximumWidth(scaled(_WIDEST))
        self.again.setText("Try that one again" if missed == 1 else "Try those again")
        self.again.setVisible(bool(missed))
        self.onward.setText(shortened(onward, 34))
        self.onward.setVisible(bool(onward))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave.click()
        else:
            super().keyPressEvent(event)


def _banner(recap: Recap) -> Panel:
    words = (
        (recap.heading.upper(), "felt-eyebrow"),
        (recap.title, "felt-title"),
        (recap.words, "felt"),
    )
    heading, title, verdict = (Label(text, look, wrap=True) for text, look in words)
    for label in (heading, title, verdict):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    parts = [heading, title, *([_Stars(recap.stars)] if recap.stars else []), verdict]
    return holding(column(*parts[: None if recap.words else -1], spacing=6, margin=18), "felt")


def _takeaways(recap: Recap) -> Panel | None:
    if not (recap.takeaways or recap.growth):
        return None
    shown = sorted(recap.growth, key=lambda each: (each.before or 0) - each.now)[:_MOST_BARS]
    bars = [MasteryBar(title_of(each.skill)) for each in shown]
    for bar, growth in zip(bars, shown, strict=True):
        bar.show_growth(growth)
    heading = Label("Take to the table" if recap.takeaways else "Your skills", "heading")
    lines = map(Prose, recap.takeaways)
    return holding(column(heading, *lines, None, *bars, spacing=10, margin=18), "panel")


def _missed(recap: Recap) -> Panel | None:
    if not recap.missed:
        return None
    parts: list[Part] = [Label("To try again", "heading")]
    for result in recap.missed[:_MOST_SHOWN]:
        cards = [Fan(result.piles, 72)] if result.piles else []
        parts.append(column(*cards, Remark(result.remark, "small"), spacing=4))
    if more := recap.missed[_MOST_SHOWN:]:
        parts.append(Label(f"And {len(more)} more.", "muted"))
    return holding(column(*parts, None, spacing=10, margin=18), "panel")
