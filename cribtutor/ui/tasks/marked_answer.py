"""The learner's numbers beside the right ones."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribtutor.activities.marking import MarkedLine
from cribtutor.ui.colors import COLORS
from cribtutor.ui.theme import BODY_SIZE, text_scale
from cribtutor.ui.widgets.lettering import LEFT, draw_text
from cribtutor.ui.widgets.zooming import zoomed

_LEAST_WIDTH = 250
_HEAD, _LINE, _WRAPPED_LINE = 20, 28, 42
_FIGURE, _REMARK = 46, 66
_LETTERS_A_LINE = 14


class MarkedAnswer(QWidget):
    """It is painted: making a label for each figure took longer than a frame of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[MarkedLine] = ()
        self.setAccessibleName("The answer")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_lines(self, lines: Sequence[MarkedLine]) -> None:
        self.lines = lines
        self.setAccessibleDescription(". ".join(line.spoken for line in lines))
        self.updateGeometry()
        self.show()

    def sizeHint(self) -> QSize:
        height = _HEAD + sum(map(_height, self.lines))
        return QSize(_LEAST_WIDTH, round(height * text_scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, _LEAST_WIDTH) as (painter, whole):
            strip = QRectF(0, 0, whole.width(), _HEAD)
            _, given, right, _ = _cells(strip)
            if self.lines[0].given is not None:
                draw_text(painter, given, "You", 12, COLORS.muted, bold=True)
            draw_text(painter, right, "Right", 12, COLORS.muted, bold=True)
            for line in self.lines:
                strip = QRectF(0, strip.bottom(), whole.width(), _height(line))
                _paint_line(painter, strip, line)


def _height(line: MarkedLine) -> int:
    return _WRAPPED_LINE if len(line.name) > _LETTERS_A_LINE else _LINE


def _cells(strip: QRectF) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    remark = strip.adjusted(strip.width() - _REMARK, 0, 0, 0)
    right = QRectF(remark.left() - _FIGURE, strip.top(), _FIGURE, strip.height())
    given = right.translated(-_FIGURE, 0)
    return QRectF(strip.topLeft(), given.bottomLeft()), given, right, remark


def _paint_line(painter: QPainter, strip: QRectF, line: MarkedLine) -> None:
    name, given, right, remark = _cells(strip)
    size, wrap = BODY_SIZE + 3 * line.is_total, _height(line) == _WRAPPED_LINE
    color = COLORS.ink if line.is_total else COLORS.right if line.good else COLORS.missed
    draw_text(painter, name, line.name, size, COLORS.ink, bold=line.is_total, align=LEFT, wrap=wrap)
    draw_text(painter, right, str(line.right), size, color, bold=True)
    if line.given is not None:
        draw_text(painter, given, str(line.given), size, COLORS.ink, bold=True)
        draw_text(painter, remark, line.remark, size, color, bold=True)
