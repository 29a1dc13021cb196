"""The things that a slide can show: piles, a chart, the scratchpad, a tally and the board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from cribtutor.activities.classroom.slides import Tally
from cribtutor.activities.scene import UNKNOWN, Counting, Pegging, Rows, entries
from cribtutor.rules.agreement import sides_for
from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.rules.show import Places
from cribtutor.ui.art.board_art import BoardLayout, paint_holes, paint_peg, paint_pegs, paint_wood
from cribtutor.ui.art.card_art import ASPECT
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import lay_out, paint_without_faces
from cribtutor.ui.art.lettering import LEFT
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.screens.classroom.slide_pen import Pen

_PAD_COLUMNS = 8


def draw_piles(pen: Pen, area: QRectF, rows: Rows, lifted: Places = ()) -> list[float]:
    """Gives the x of each face-up card."""
    labels = [pile.label for row in rows for pile in row if len(pile.cards) < 3 or pile.face_down]
    lines = 2 if any(" " in label for label in labels) else 1
    centers: list[float] = []
    for placed in lay_out(rows, area, pen.unit * (1.2 * lines + 0.1)):
        pile = placed.pile
        paint_without_faces(pen.painter, placed)
        for card, slot in zip(() if pile.face_down else pile.cards, placed.slots, strict=False):
            raised = len(centers) in lifted
            face = slot.translated(0, -slot.height() * 0.08 * raised)
            pen.card(face, card, lifted=raised, dimmed=bool(lifted) and not raised)
            centers.append(slot.center().x())
        top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        where = placed.label.adjusted(
            -pen.unit * 0.4, -placed.label.height() * 0.1, pen.unit * 0.4, 0
        )
        pen.write(where, pile.label, 1, COLORS.on_felt_muted, align=top)
    return centers


def draw_chart(
    pen: Pen, area: QRectF, view: Counting, xs: Sequence[float], *, lifting: bool
) -> None:
    height = min(pen.unit * 1.9, area.height() / max(1, len(view.chart)))
    for place, row in enumerate(view.chart):
        y, latest = area.top() + (place + 0.5) * height, lifting and place == len(view.chart) - 1
        color = COLORS.highlight if latest else COLORS.on_felt_muted
        spots = [xs[each] for each in row.places]
        pen.painter.setPen(QPen(QColor(color), pen.unit * 0.12))
        pen.painter.drawLine(QPointF(min(spots), y), QPointF(max(spots), y))
        for each, x in zip(row.places, spots, strict=True):
            pen.chip(x, y, min(height * 0.93, pen.unit * 1.4), view.hand.cards[each])
        room = xs[0] - pen.unit * 1.6 - area.left()
        call = QRectF(area.left(), y - pen.unit * 0.65, room, pen.unit * 1.3)
        pen.write(call, row.call, 1, COLORS.highlight if latest else COLORS.on_felt, align=LEFT)


def draw_pad(pen: Pen, area: QRectF, view: Pegging) -> None:
    """With more than two players, the oldest cards make way for the newest."""
    unit, painter = pen.unit, pen.painter
    left, line = area.left() + unit * 4, unit * 1.6
    pitch = (area.right() - left) / _PAD_COLUMNS
    width = min(pitch * 0.86, (area.height() - 2 * line - unit) * ASPECT)
    top = area.center().y() - (width / ASPECT + unit + 2 * line) / 2
    paper = QRectF(area.left(), top + width / ASPECT + unit, area.width(), 2 * line)
    fill_rounded(painter, paper, unit * 0.3, COLORS.paper)
    painter.setPen(QColor(COLORS.outline))
    painter.drawLine(
        QPointF(paper.left(), paper.center().y()), QPointF(paper.right(), paper.center().y())
    )
    for number, name in enumerate(("Total", "Score")):
        where = QRectF(paper.left() + unit * 0.4, paper.top() + number * line, unit * 3.6, line)
        pen.write(where, name, 1, COLORS.muted, align=LEFT)
    for place, entry in enumerate(entries(view)[-_PAD_COLUMNS:]):
        x, side = left + (place + 0.5) * pitch, entry.seat % sides_for(view.play.players)
        if entry.after_reset:
            painter.setPen(QPen(QColor(COLORS.outline), 2, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(x - pitch / 2, top), QPointF(x - pitch / 2, paper.bottom()))
        if entry.card:
            lifted = entry.scoring or entry.score == UNKNOWN
            face = QRectF(x - width / 2, top, width, width / ASPECT)
            pen.card(face, entry.card, lifted=lifted, dimmed=entry.cleared and not lifted)
            paint_peg(painter, QPointF(x, paper.top() - unit / 2), unit * 0.28, side)
        total = around(x, paper.top() + line / 2, pitch, line)
        color = COLORS.muted if entry.cleared else COLORS.ink
        pen.write(total, entry.total, 1.25, color, bold=not entry.cleared)
        pen.write(total.translated(0, line), entry.score, 1.25, COLORS.sides[side], bold=True)


def draw_tally(pen: Pen, area: QRectF, tally: Tally) -> None:
    unit, most = pen.unit, max(votes for _, votes in tally.votes)
    pitch, floor = min(unit * 7, area.width() / len(tally.votes)), area.bottom() - unit * 2.2
    for place, (total, votes) in enumerate(tally.votes):
        x = area.center().x() + (place + 0.5 - len(tally.votes) / 2) * pitch
        height, right = (floor - area.top() - unit * 1.6) * votes / most, total == tally.right
        color = COLORS.highlight if right else COLORS.on_felt_muted
        fill_rounded(
            pen.painter, QRectF(x - pitch * 0.38, floor - height, pitch * 0.76, height), 6, color
        )
        pen.write(around(x, floor - height - unit * 0.8, pitch, unit * 1.4), str(votes))
        label = f"✓{total}" if right else str(total)
        pen.write(around(x, floor + unit * 1.1, pitch, unit * 2.2), label, 1.7, color, bold=True)


def draw_board(pen: Pen, area: QRectF, ledger: Ledger, before: Ledger, share: float) -> None:
    """Only every tenth hole is numbered, so that the numbers can be large."""
    painter, unit = pen.painter, pen.unit
    layout = BoardLayout(area, len(ledger.pegs), ledger.target, margin=unit * 1.15)
    paint_wood(painter, layout)
    paint_holes(painter, layout)
    for hole in range(10, ledger.target, 10):
        y = area.center().y() + (layout.radius + unit * 0.5) * layout.row_sign(hole)
        pen.write(around(layout.x(hole), y, unit * 3, unit * 1.3), str(hole), 1, COLORS.on_wood)
    for side, pegs in enumerate(ledger.pegs):
        was = before.pegs[side] if len(before.pegs) == len(ledger.pegs) else pegs
        # While a hand is counted, it is the front peg that moves on.
        start = was.back if pegs.back == was.front else was.front
        paint_pegs(
            painter, layout, side, pegs, Pegs(1, start), share if pegs.front > was.front else 1
        )
