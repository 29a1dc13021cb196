"""The lesson's pages as a list: its cover, and then each step."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from cribtutor.activities.editor.editing import Editing, OutlineRow
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.theme import font
from cribtutor.ui.controls.row_list import RowList

_BADGE = 24


class Outline(RowList):
    stacked_width = 190

    def __init__(self) -> None:
        super().__init__("Steps")
        self._rows: list[OutlineRow] = []
        self.stack(True)

    def show_pages(self, editing: Editing) -> None:
        """It sends no `chosen`."""
        rows, scrolled = editing.outline, self.verticalScrollBar().value()
        self.blockSignals(True)
        if rows != self._rows:
            self._rows = rows
            self.set_rows(
                [f"{place or 'Lesson'}: {row.title}. {row.note}" for place, row in enumerate(rows)]
            )
            self.verticalScrollBar().setValue(scrolled)
        self.choose(editing.place)
        self.keep_in_view(editing.place)
        self.blockSignals(False)

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        row, chosen = self._rows[index], index == self.current
        if chosen:
            fill_rounded(
                painter, rect.adjusted(0, 1, 0, -1), 8, COLORS.right_wash, COLORS.accent, 2
            )
        words = QRectF(8, rect.center().y() - 18, rect.width() - 12, 19)
        if index:
            badge = around(6 + _BADGE / 2, rect.center().y(), _BADGE, _BADGE)
            fill, ink = (
                (COLORS.accent, COLORS.on_accent) if chosen else (COLORS.quiet_wash, COLORS.ink)
            )
            fill_rounded(painter, badge, _BADGE / 2, fill)
            draw_text(painter, badge, str(index), 13, ink, bold=True)
            words.setLeft(badge.right() + 6)
        note = COLORS.missed if row.unfinished else COLORS.muted
        _write(painter, words, row.title, 14, COLORS.ink, bold=not index)
        _write(painter, words.translated(0, 18), row.note, 12, note, bold=row.unfinished)


def _write(painter: QPainter, rect: QRectF, text: str, size: int, color: str, bold: bool) -> None:
    """Cut short rather than shrunk, so that the rows are alike."""
    metrics = QFontMetricsF(font(size, bold=bold))
    short = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() - 1)
    draw_text(painter, rect, short, size, color, bold=bold, align=LEFT)
