"""The scratchpad: the cards played, over one line for the running total and one for the score."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cribtutor.activities.scene import UNKNOWN, Column, Pegging, columns_of
from cribtutor.rules.agreement import sides_for
from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.style import SCREEN, Style
from cribtutor.ui.art.theme import scaled

_MARGIN = 14
_COLUMNS = 2 * HAND_SIZE


class _Ruling(Struct, frozen=True):
    """Where things go on the pad. `size` is that of its figures, and `pitch` of its columns."""

    totals: QRectF
    scores: QRectF
    left: float
    pitch: float
    card_width: float
    size: float

    @classmethod
    def of(cls, inner: QRectF, line: float, names: float, columns: int, size: float) -> "_Ruling":
        """`line` is the height of each of the two lines, and `names` the width before them."""
        scores = QRectF(inner.left(), inner.bottom() - line, inner.width(), line)
        pitch = (inner.width() - names - 4) / columns
        width = min(pitch * 0.9, (inner.height() - line * 2.65) * ASPECT)
        return cls(scores.translated(0, -line), scores, inner.left() + names, pitch, width, size)

    def face(self, x: float) -> QRectF:
        """Of the card in the column whose middle is at `x`."""
        height = self.card_width / ASPECT
        top = self.totals.top() - min(self.size, self.pitch * 0.62) * 0.9 - height
        return QRectF(x - self.card_width / 2, top, self.card_width, height)


def paint_scratchpad(painter: QPainter, rect: QRectF, view: Pegging, style: Style = SCREEN) -> None:
    columns, least = columns_of(view), style.least_text
    if style.projected:
        # Figures cannot shrink here, so with more than two players the oldest cards make way.
        columns, spare = (
            columns[-_COLUMNS:],
            max(0, rect.height() - rect.width() * 0.15 - least * 4.2),
        )
        inner = rect.adjusted(0, spare / 2, 0, -spare / 2)
        ruling = _Ruling.of(inner, least * 1.6, least * 4, _COLUMNS, least * 1.25)
    else:
        inner = rect.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN)
        spare = max(0.0, inner.height() - max(inner.width() * 0.52, scaled(150)))
        inner.adjust(0, spare * 0.45, 0, -spare * 0.55)
        line = min(inner.height() * 0.19, max(inner.width() * 0.095, scaled(26)))
        head = max(line * 0.8, min(max(32, scaled(28)), inner.height() * 0.22))
        _paint_head(painter, QRectF(inner.left(), inner.top(), inner.width(), head), view.call)
        names, across = _names_width(inner), max(_COLUMNS, len(columns))
        ruling = _Ruling.of(inner.adjusted(0, head, 0, 0), line, names, across, line * 0.56)
    _paint_columns(painter, ruling, view, columns, style)


def _paint_columns(
    painter: QPainter, ruling: _Ruling, view: Pegging, columns: list[Column], style: Style
) -> None:
    _paint_paper(painter, ruling, style.least_text)
    for place, column in enumerate(columns):
        x, side = (
            ruling.left + (place + 0.5) * ruling.pitch,
            column.seat % sides_for(view.play.players),
        )
        _paint_column(painter, ruling, x, column, side, style)


def paint_pad_on_the_table(
    painter: QPainter, rect: QRectF, view: Pegging, *, landing: bool
) -> None:
    """With no heading. While the last card is `landing`, its column waits for it."""
    columns = columns_of(view)
    shown = columns[: len(view.play.played) - 1] if landing else columns
    _paint_columns(painter, _on_the_table(rect), view, shown, SCREEN)


def place_on_the_table(rect: QRectF, column: int) -> QRectF:
    ruling = _on_the_table(rect)
    return ruling.face(ruling.left + (column + 0.5) * ruling.pitch)


def _on_the_table(rect: QRectF) -> _Ruling:
    line = min(rect.height() * 0.17, scaled(36))
    ruling = _Ruling.of(rect, line, _names_width(rect), _COLUMNS, line * 0.6)
    spare = ruling.face(0).top() - rect.top()
    return _Ruling.of(
        rect.adjusted(0, 0, 0, -spare / 2), line, _names_width(rect), _COLUMNS, line * 0.6
    )


def column_edges(rect: QRectF, view: Pegging) -> list[float]:
    """The x at which each column begins on a screen, and at which the last ends."""
    inner, across = rect.adjusted(_MARGIN, 0, -_MARGIN, 0), max(_COLUMNS, len(columns_of(view)))
    ruling = _Ruling.of(inner, 0, _names_width(inner), across, 0)
    return [ruling.left + place * ruling.pitch for place in range(across + 1)]


def _names_width(inner: QRectF) -> float:
    return max(78.0, inner.width() * 0.14)


def _paint_head(painter: QPainter, head: QRectF, call: str) -> None:
    size = head.height() * 0.5
    small, title = max(12, size * 0.62), "SCRATCHPAD "
    rest = head.adjusted(text_width(title, small, bold=True), 0, 0, 0)
    # A long call needs the room more than the title does.
    if text_width(call, size, bold=True) < rest.width():
        draw_text(painter, head, title, small, COLORS.on_felt_muted, bold=True, align=LEFT)
    draw_text(painter, head, call, size, COLORS.highlight, bold=True, align=RIGHT, wrap=True)


def _paint_paper(painter: QPainter, ruling: _Ruling, least: int) -> None:
    fill_rounded(painter, ruling.totals.united(ruling.scores), 9, COLORS.paper)
    painter.setPen(QColor(COLORS.outline))
    rule = ruling.scores.adjusted(10, 0, -10, 0)
    painter.drawLine(rule.topLeft(), rule.topRight())
    size = least or max(13, ruling.size * 0.54, min(scaled(13), ruling.size * 0.8))
    room = ruling.left - ruling.totals.left() - 10
    totals = "Running total" if text_width("Running", size * 0.8, bold=True) < room else "Total"
    for line, name in ((ruling.totals, totals), (ruling.scores, "Score")):
        where = QRectF(line.left() + 10, line.top(), room, line.height())
        draw_text(
            painter, where, name, size, COLORS.muted, bold=True, align=LEFT, wrap=True, least=least
        )


def _paint_column(
    painter: QPainter, ruling: _Ruling, x: float, column: Column, side: int, style: Style
) -> None:
    width, size = ruling.card_width, min(ruling.size, ruling.pitch * 0.62)
    face = ruling.face(x)
    if column.after_reset:
        painter.setPen(QPen(QColor(COLORS.outline), 1.5, Qt.PenStyle.DashLine))
        edge = x - ruling.pitch / 2
        painter.drawLine(QPointF(edge, face.top()), QPointF(edge, ruling.scores.bottom() - 4))
    if column.card:
        lifted = column.scoring or column.score == UNKNOWN
        paint_peg(painter, QPointF(x, face.bottom() + size * 0.45), size * 0.25, side)
        face.translate(0, -width * 0.07 if lifted else 0)
        paint_card(
            painter, face, column.card, style, lifted=lifted, dimmed=column.cleared and not lifted
        )
    total = around(x, ruling.totals.center().y(), ruling.pitch, size * 1.5)
    color = COLORS.muted if column.cleared else COLORS.ink
    draw_text(
        painter, total, column.total, size, color, bold=not column.cleared, least=style.least_text
    )
    if column.cleared:
        painter.setPen(QPen(QColor(color), 1.2))
        stroke = QPointF(size * 0.7, -size * 0.2)
        painter.drawLine(total.center() - stroke, total.center() + stroke)
    score = total.translated(0, ruling.totals.height())
    draw_text(
        painter,
        score,
        column.score,
        size * 0.92,
        COLORS.sides[side],
        bold=True,
        least=style.least_text,
    )
