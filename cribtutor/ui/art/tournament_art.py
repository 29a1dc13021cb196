"""A tournament on felt: rows of names and figures, and the bracket. `unit` is the least text."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from cribtutor.activities.classroom.slides import Bracket, BracketLine, Notice
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import CENTER, LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import color_of, fill_rounded
from cribtutor.ui.art.theme import font

# In units.
_HEADINGS, _TALLEST_ROW, _LARGEST_TEXT = 1.7, 3.3, 1.9


def paint_notice(painter: QPainter, area: QRectF, notice: Notice, unit: float) -> None:
    """Every other row is shaded, to lead the eye across."""
    top = area.top() + (unit * _HEADINGS)
    pitch = min(unit * _TALLEST_ROW, (area.bottom() - top) / max(1, len(notice.rows)))
    size = max(unit, min(unit * _LARGEST_TEXT, pitch * 0.68))
    for place in range(0, len(notice.rows), 2):
        band = QRectF(area.left(), top + place * pitch, area.width(), pitch)
        fill_rounded(painter, band, unit / 3, COLORS.rail)
    x = area.left()
    for column, width in enumerate(_widths(notice, area.width(), size, unit)):
        is_name = column in notice.names
        align, color = (LEFT, COLORS.on_felt) if is_name else (CENTER, COLORS.highlight)
        cell = QRectF(x + unit / 2, area.top(), width - unit, unit * _HEADINGS)
        draw_text(painter, cell, notice.headings[column], unit, COLORS.on_felt_muted, align=align)
        for place, row in enumerate(notice.rows):
            cell = QRectF(cell.left(), top + place * pitch, cell.width(), pitch)
            text, fitting = _fitted(row[column], cell.width(), size, unit, bold=True)
            draw_text(painter, cell, text, fitting, color, bold=True, align=align)
        x += width


def _widths(notice: Notice, whole: float, size: float, unit: float) -> list[float]:
    """Figures take what they need, and names share the rest."""
    figures = {
        column: unit * 1.8
        + max(
            [text_width(heading, unit)]
            + [text_width(row[column], size, bold=True) for row in notice.rows]
        )
        for column, heading in enumerate(notice.headings)
        if column not in notice.names
    }
    share = (whole - sum(figures.values())) / len(notice.names)
    return [figures.get(column, share) for column in range(len(notice.headings))]


def paint_bracket(painter: QPainter, area: QRectF, bracket: Bracket, unit: float) -> None:
    """Each tie stands between the two that lead to it."""
    gap, top = unit * 1.1, area.top() + unit * _HEADINGS
    width = (area.width() + gap) / len(bracket.rounds) - gap
    line = min(unit * _TALLEST_ROW, (area.bottom() - top) / len(bracket.rounds[0]) * 0.44)
    for column, (title, ties) in enumerate(zip(bracket.titles, bracket.rounds, strict=True)):
        x, pitch = area.left() + column * (width + gap), (area.bottom() - top) / len(ties)
        head = QRectF(x, area.top(), width, unit * _HEADINGS)
        draw_text(painter, head, title, unit, COLORS.on_felt_muted)
        for place, lines in enumerate(ties):
            middle = top + (place + 0.5) * pitch
            if column:
                _paint_fork(painter, QPointF(x, middle), gap, pitch / 4, unit)
            _paint_tie(painter, QRectF(x, middle - line, width, 2 * line), lines, unit)


def _paint_fork(painter: QPainter, tip: QPointF, gap: float, reach: float, unit: float) -> None:
    painter.setPen(QPen(color_of(COLORS.on_felt_muted), max(1.5, unit / 12)))
    for rise in (-reach, reach):
        corners = ((-gap, rise), (-gap / 2, rise), (-gap / 2, 0), (0, 0))
        painter.drawPolyline([tip + QPointF(*corner) for corner in corners])


def _paint_tie(painter: QPainter, box: QRectF, lines: Sequence[BracketLine], unit: float) -> None:
    """Whoever goes through is in bold, on a brighter ground."""
    fill_rounded(painter, box, unit / 3, COLORS.rail)
    height = box.height() / 2
    size = max(unit, min(unit * 1.45, box.width() / 10))
    for place, line in enumerate(lines):
        room = QRectF(box.left(), box.top() + place * height, box.width(), height)
        if line.through:
            fill_rounded(painter, room, unit / 3, COLORS.highlight)
        ink = COLORS.on_card if line.through else COLORS.on_felt
        faint = COLORS.on_card if line.through else COLORS.on_felt_muted
        room.adjust(unit * 0.35, 0, -unit * 0.35, 0)
        draw_text(painter, room, line.seed, unit, faint, align=LEFT)
        draw_text(painter, room, line.score, size, ink, bold=line.through, align=RIGHT)
        room.adjust(text_width(f"{line.seed} ", unit) + unit * 0.15, 0, 0, 0)
        room.adjust(0, 0, -text_width(f" {line.score}", size, bold=True), 0)
        color = ink if line.seed else faint
        name, fitting = _fitted(line.name, room.width(), size, unit, bold=line.through)
        draw_text(painter, room, name, fitting, color, bold=line.through, align=LEFT)


def _fitted(text: str, width: float, size: float, unit: float, *, bold: bool) -> tuple[str, float]:
    """A long name shrinks as far as the least text, and is then cut short."""
    if (needed := text_width(text, size, bold=bold)) <= width:
        return text, size
    size = max(unit, int(size * width / needed) - 1)
    metrics = QFontMetricsF(font(size, bold=bold))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width), size
