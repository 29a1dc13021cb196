"""One slide, laid out for whatever size it is given."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Slide, Tally
from cribtutor.activities.scene import Counting, Pegging, Spread, hand_piles
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import shortened
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.controls.prose import inert_document
from cribtutor.ui.screens.classroom.slide_parts import (
    draw_board,
    draw_chart,
    draw_pad,
    draw_piles,
    draw_tally,
)
from cribtutor.ui.screens.classroom.slide_pen import TOP_LEFT, Pen

_LONGEST_TITLE = 44


class SlideView(QWidget):
    """Without a slide, it is black."""

    def __init__(self) -> None:
        super().__init__()
        self.slide: Slide | None = None
        self.seconds_left = 0
        self._before, self._jump = Ledger(), Motion(self, 380)

    def show_slide(self, slide: Slide | None, seconds_left: int = 0) -> None:
        if slide and self.slide and slide.ledger != self.slide.ledger:
            self._before = self.slide.ledger
            self._jump.play()
        self.slide, self.seconds_left = slide, seconds_left
        self.setAccessibleName(f"{slide.title}. {plain_words(slide)}" if slide else "Blank")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, screen: QRectF) -> None:
        slide = self.slide
        painter.fillRect(screen, QColor(COLORS.felt if slide else "black"))
        if slide is None:
            return
        # On a tall or square screen it is the width that runs out first.
        pen = Pen.for_screen(painter, min(screen.height(), screen.width() * 0.8))
        unit = pen.unit
        area = screen.adjusted(unit * 0.6, unit * 0.2, -unit * 0.6, -unit * 0.2)
        board = QRectF(area.left(), area.bottom() - unit * 4.6, area.width(), unit * 4.6)
        area.setBottom(board.top() - unit * 0.2)
        draw_board(pen, board, slide.ledger, self._before, self._jump.share)
        if isinstance(slide.view, Counting) and slide.count is not None:
            _paint_count(pen, area, slide, slide.view)
        else:
            self._paint_page(pen, area, slide)

    def _paint_page(self, pen: Pen, area: QRectF, slide: Slide) -> None:
        unit, left = pen.unit, self.seconds_left
        scores = QRectF(area.right() - unit * 12.5, area.top(), unit * 12.5, 0)
        taken = _paint_scores(pen, scores, slide)
        head = QRectF(area.left(), area.top(), scores.left() - area.left() - unit, unit * 2.5)
        if slide.seconds:
            clock = f"{left // 60}:{left % 60:02}" if left else "Time!"
            pen.write(head, clock, 1.8, COLORS.highlight, bold=True, align=RIGHT)
            head.setRight(head.right() - unit * 6.5)
        pen.write(head, shortened(slide.title, _LONGEST_TITLE), 1.6, bold=True, align=LEFT)
        area.setTop(area.top() + max(taken, head.height()))
        words = plain_words(slide)
        room = QRectF(area.left(), area.top(), area.width(), unit * (9.6 if slide.view else 20))
        size = 1.4 if len(words) < 120 else 1.1
        area.setTop(area.top() + pen.write(room, words, size, align=TOP_LEFT) + unit * 0.3)
        match slide.view:
            case Counting(hand, label):
                draw_piles(pen, area, (hand_piles(hand, label),))
            case Spread(rows):
                draw_piles(pen, area, rows)
            case Tally():
                draw_tally(pen, area, slide.view)
            case Pegging(rows=rows):
                pad = area.adjusted(0, 0, 0, -area.height() * 0.42 * bool(rows))
                draw_pad(pen, pad, slide.view)
                draw_piles(pen, area.adjusted(0, pad.height() + unit * 0.2, 0, 0), rows)


def plain_words(slide: Slide) -> str:
    if not slide.markdown:
        return slide.words
    return inert_document(slide.words).toPlainText().replace("\ufffc", "")


def _paint_scores(pen: Pen, corner: QRectF, slide: Slide) -> float:
    """Gives the height taken."""
    unit, top = pen.unit, corner.top()
    for side, (name, score) in enumerate(zip(slide.names, slide.ledger.scores, strict=True)):
        if not name:
            continue
        paint_peg(
            pen.painter, QPointF(corner.left() + unit * 0.4, top + unit * 0.62), unit * 0.3, side
        )
        line = QRectF(corner.left() + unit, top, corner.width() - unit, unit * 1.25)
        most = len(name)
        while (
            pen.measure(f"{shortened(name, most)} 121", line.width()).height() > line.height()
            and most > 1
        ):
            most -= 1
        pen.write(line, f"{shortened(name, most)} {score}", align=LEFT)
        top += line.height()
    return top - corner.top()


def _paint_count(pen: Pen, area: QRectF, slide: Slide, view: Counting) -> None:
    unit, row = pen.unit, view.chart[-1] if slide.lifting else None
    side = QRectF(
        area.left(), area.top() + unit * 0.4, max(unit * 10, area.width() * 0.25), unit * 5
    )
    pen.write(side, shortened(slide.title, _LONGEST_TITLE), 1.3, bold=True, align=TOP_LEFT)
    side.translate(0, unit * 5.5)
    lines = row.working if row else (slide.words, "")
    for text, color in zip(lines, (COLORS.on_felt, COLORS.highlight), strict=True):
        side.setHeight(unit * 3.4)
        side.translate(0, pen.write(side, text, 1.4, color, bold=True, align=TOP_LEFT))
    total = QRectF(side.left(), area.top() + unit * 13, side.width(), unit * 6.5)
    pen.write(total, str(slide.count), 5, COLORS.highlight, bold=True, align=LEFT)
    _paint_scores(pen, QRectF(side.left(), area.bottom() - unit * 4, side.width(), 0), slide)
    chart = area.adjusted(side.width() + unit * 0.5, 0, 0, 0)
    cards = QRectF(chart.left() + unit * 5.6, chart.top(), chart.width() - unit * 5.6, unit * 7.4)
    xs = draw_piles(pen, cards, (hand_piles(view.hand, view.label),), row.places if row else ())
    draw_chart(pen, chart.adjusted(0, cards.height(), 0, 0), view, xs, lifting=slide.lifting)
