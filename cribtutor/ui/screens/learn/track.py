"""The course as a track: a row of holes for each part, with a lesson at each hole."""

import html
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from cribtutor.activities.lessons.home import Stop
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.progress_art import paint_stars, paint_tick
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row, stack_when
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.controls.flow import Flow

_STOP, _BAND = 138, 30
_MOST_IN_A_ROW = 6


class StopButton(Button):
    def __init__(
        self, lesson: Lesson, on_click: Callable[[], object], *, first: bool, last: bool
    ) -> None:
        super().__init__("", on_click)
        self.stop = Stop(lesson, 0, 0, False, False)
        self._first, self._last, self.room = first, last, 0

    def show_stop(self, stop: Stop) -> None:
        self.stop = stop
        self.setAccessibleName(f"{stop.lesson.title}: {stop.state}")
        self.setAccessibleDescription(stop.lesson.summary)
        self.setToolTip(f"<qt>{html.escape(stop.lesson.summary or stop.lesson.title)}</qt>")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(max(self.room, scaled(_STOP)), _BAND + 8 + scaled(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        stop, whole, line = self.stop, QRectF(self.rect()), scaled(19)
        hole = QPointF(whole.center().x(), 5 + _BAND / 2)
        left = hole.x() - _BAND * 0.75 if self._first else -_BAND
        right = hole.x() + _BAND * 0.75 if self._last else whole.width() + _BAND
        name = QRectF(2, _BAND + 7, whole.width() - 4, line)
        with painter_on(self) as painter:
            if self.hasFocus() or self.underMouse():
                ring = COLORS.focus if self.hasFocus() else None
                fill_rounded(painter, whole, 10, COLORS.quiet_wash, ring, 2)
            fill_rounded(painter, QRectF(left, 5, right - left, _BAND), _BAND / 2, COLORS.wood[0])
            self._paint_hole(painter, hole)
            title = stop.lesson.short or stop.lesson.title
            draw_text(painter, name, title, scaled(14), COLORS.ink, bold=stop.here)
            under = name.translated(0, line - 2)
            if stop.stars and not stop.here:
                paint_stars(painter, under.adjusted(0, 2, 0, -2), stop.stars, COLORS.missed)
            else:
                draw_text(painter, under, stop.state, scaled(13), COLORS.muted)

    def _paint_hole(self, painter: QPainter, hole: QPointF) -> None:
        if self.stop.here:
            fill_rounded(painter, around(hole.x(), hole.y(), 36, 36), 18, COLORS.highlight)
            paint_peg(painter, hole, 12, 0)
        elif self.stop.stars:
            paint_tick(painter, hole, 13)
        else:
            fill_rounded(painter, around(hole.x(), hole.y(), 13, 13), 6.5, COLORS.on_wood)


class PartRow(Panel):
    def __init__(
        self,
        lessons: Sequence[Lesson],
        open_lesson: Callable[[Lesson], object],
        edit: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        self.stops = {
            lesson.id: StopButton(
                lesson,
                partial(open_lesson, lesson),
                first=place == 0,
                last=place == len(lessons) - 1,
            )
            for place, lesson in enumerate(lessons)
        }
        name, note = Label(lessons[0].part, "heading", wrap=True), Label("", "muted", wrap=True)
        editing = [row(Button("Edit or share", edit, "link"), None)] if edit else []
        self._words = holding(column(None, name, note, *editing, None, spacing=0))
        note.say(lessons[0].part_note)
        self._line = row(self._words, (Flow(self.stops.values(), 0), 1))
        self._line.setContentsMargins(16, 5, 8, 4)
        self.setLayout(self._line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the stops need all the width, the part's name goes above them."""
        beside = scaled(180) + max(0, self.width() - scaled(1080)) // 3
        roomy = self.width() >= beside + scaled(_STOP) * _MOST_IN_A_ROW + 32
        self._words.setFixedWidth(beside if roomy else self.width() - 32)
        room = (self.width() - 32 - (beside if roomy else 0)) // _MOST_IN_A_ROW
        for stop in self.stops.values():
            stop.room = min(room, scaled(_STOP * 1.3))
            stop.updateGeometry()
        stack_when(self._line, not roomy)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(_STOP) + 32, super().minimumSizeHint().height())
