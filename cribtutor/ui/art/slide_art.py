"""A slide, laid out for a screen of any size. Its lengths are in units of the least text."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cribtutor.activities.classroom.slides import Slide, Tally
from cribtutor.activities.scene import Counting, Pegging, Rows, Spread, hand_piles
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import Places
from cribtutor.rules.words import shortened
from cribtutor.ui.art.board_art import BoardLayout, paint_board, paint_peg, paint_pegs
from cribtutor.ui.art.card_art import paint_card
from cribtutor.ui.art.chart_art import paint_heading, paint_row
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import RISE, face_up, lay_out, paint_piles
from cribtutor.ui.art.lettering import LEFT, RIGHT, TOP_LEFT, draw_text, inert_document, text_width
from cribtutor.ui.art.painting import around, color_of, fill_rounded
from cribtutor.ui.art.scratchpad_art import paint_scratchpad
from cribtutor.ui.art.style import Style

_LONGEST_TITLE = 44


def paint_slide(
    painter: QPainter, screen: QRectF, slide: Slide, seconds_left: int, before: Ledger, share: float
) -> None:
    """The pegs are `share` of the way from where they were `before`."""
    painter.fillRect(screen, color_of(COLORS.felt))
    # On a tall or square screen it is the width that runs out first.
    style = Style.projector(min(screen.height(), screen.width() * 0.8))
    unit, ledger = style.least_text, slide.ledger
    area = screen.adjusted(unit * 0.6, unit * 0.2, -unit * 0.6, -unit * 0.2)
    board = QRectF(area.left(), area.bottom() - unit * 4.6, area.width(), unit * 4.6)
    area.setBottom(board.top() - unit * 0.2)
    layout = BoardLayout(board, len(ledger.pegs), ledger.target, style)
    paint_board(painter, layout, style)
    paint_pegs(painter, layout, ledger, before, share)
    if isinstance(slide.view, Counting) and slide.count is not None:
        _paint_count(painter, area, slide, slide.view, style)
    else:
        _paint_page(painter, area, slide, seconds_left, style)


def plain_words(slide: Slide) -> str:
    if not slide.markdown:
        return slide.words
    return inert_document(slide.words).toPlainText().replace("\ufffc", "")


def _paint_page(painter: QPainter, area: QRectF, slide: Slide, left: int, style: Style) -> None:
    unit = style.least_text
    write = partial(draw_text, painter, least=unit)
    scores = QRectF(area.right() - unit * 12.5, area.top(), unit * 12.5, 0)
    taken = _paint_scores(painter, scores, slide, unit)
    head = QRectF(area.left(), area.top(), scores.left() - area.left() - unit, unit * 2.5)
    if slide.seconds:
        clock = f"{left // 60}:{left % 60:02}" if left else "Time!"
        write(head, clock, unit * 1.8, COLORS.highlight, bold=True, align=RIGHT)
        head.setRight(head.right() - unit * 6.5)
    title, words = shortened(slide.title, _LONGEST_TITLE), plain_words(slide)
    write(head, title, unit * 1.6, COLORS.on_felt, bold=True, align=LEFT)
    area.setTop(area.top() + max(taken, head.height()))
    room = QRectF(area.left(), area.top(), area.width(), unit * (9.6 if slide.view else 20))
    size = unit * (1.4 if len(words) < 120 else 1.1)
    area.setTop(area.top() + write(room, words, size, COLORS.on_felt, align=TOP_LEFT) + unit * 0.3)
    match slide.view:
        case Counting(hand, label):
            _paint_cards(painter, area, (hand_piles(hand, label),), style)
        case Spread(rows):
            _paint_cards(painter, area, rows, style)
        case Tally():
            _paint_tally(painter, area, slide.view, unit)
        case Pegging(rows=rows):
            pad = area.adjusted(0, 0, 0, -area.height() * 0.42 if rows else 0)
            paint_scratchpad(painter, pad, slide.view, style)
            _paint_cards(painter, area.adjusted(0, pad.height() + unit * 0.2, 0, 0), rows, style)


def _paint_count(
    painter: QPainter, area: QRectF, slide: Slide, view: Counting, style: Style
) -> None:
    unit, latest = style.least_text, view.chart[-1] if slide.lifting else None
    write = partial(draw_text, painter, bold=True, align=TOP_LEFT, least=unit)
    side = QRectF(area.left(), area.top() + unit * 0.4, max(unit * 10, area.width() / 4), unit * 5)
    write(side, shortened(slide.title, _LONGEST_TITLE), unit * 1.3, COLORS.on_felt)
    side.translate(0, unit * 5.5)
    side.setHeight(unit * 3.4)
    lines = latest.working if latest else (slide.words, "")
    for text, color in zip(lines, (COLORS.on_felt, COLORS.highlight), strict=True):
        side.translate(0, write(side, text, unit * 1.4, color))
    total = QRectF(side.left(), area.top() + unit * 13, side.width(), unit * 6.5)
    write(total, str(slide.count), unit * 5, COLORS.highlight, align=LEFT)
    _paint_scores(
        painter, QRectF(side.left(), area.bottom() - unit * 4, side.width(), 0), slide, unit
    )
    chart = area.adjusted(side.width() + unit * 0.5, 0, 0, 0)
    cards = QRectF(chart.left() + unit * 9.2, chart.top(), chart.width() - unit * 9.2, unit * 7.4)
    piles = (hand_piles(view.hand, view.label),)
    xs = _paint_cards(painter, cards, piles, style, latest.places if latest else ())
    height = min(unit * 1.9, (chart.height() - cards.height()) / max(1, len(view.chart)))
    if view.chart:
        heading = QRectF(chart.left(), cards.bottom() - unit * 1.3, chart.width(), unit * 1.3)
        paint_heading(painter, heading, style.least_text, style)
    for place, row in enumerate(view.chart):
        rect = QRectF(chart.left(), cards.bottom() + place * height, chart.width(), height)
        paint_row(painter, rect, row, view.hand.cards, xs, style, chosen=row is latest)


def _paint_cards(
    painter: QPainter, area: QRectF, rows: Rows, style: Style, lifted: Places = ()
) -> list[float]:
    """Gives the x of each face-up card."""
    narrow = (pile for row in rows for pile in row if len(pile.cards) < 3 or pile.face_down)
    lines = 2 if any(" " in pile.label for pile in narrow) else 1
    piles = lay_out(rows, area, style.least_text * (1.2 * lines + 0.1))
    paint_piles(painter, piles, area, style)
    for place, (card, slot) in enumerate(face_up(piles)):
        raised = place in lifted
        face = slot.translated(0, -slot.height() * RISE) if raised else slot
        paint_card(painter, face, card, style, lifted=raised, dimmed=bool(lifted) and not raised)
    return [slot.center().x() for _, slot in face_up(piles)]


def _paint_scores(painter: QPainter, corner: QRectF, slide: Slide, unit: int) -> float:
    """Gives the height taken."""
    line = QRectF(corner.left() + unit, corner.top(), corner.width() - unit, unit * 1.25)
    for side, (name, score) in enumerate(zip(slide.names, slide.ledger.scores, strict=True)):
        if not name:
            continue
        paint_peg(painter, QPointF(line.left() - unit * 0.6, line.center().y()), unit * 0.3, side)
        cuts = (shortened(name, most) for most in range(len(name), 1, -1))
        short = next((cut for cut in cuts if text_width(f"{cut} 121", unit) <= line.width()), name)
        draw_text(painter, line, f"{short} {score}", unit, COLORS.on_felt, align=LEFT, least=unit)
        line.translate(0, line.height())
    return line.top() - corner.top()


def _paint_tally(painter: QPainter, area: QRectF, tally: Tally, unit: int) -> None:
    write, most = partial(draw_text, painter, least=unit), max(votes for _, votes in tally.votes)
    pitch, floor = min(unit * 7, area.width() / len(tally.votes)), area.bottom() - unit * 2.2
    for place, (total, votes) in enumerate(tally.votes):
        x = area.center().x() + (place + 0.5 - len(tally.votes) / 2) * pitch
        height, right = (floor - area.top() - unit * 1.6) * votes / most, total == tally.right
        color = COLORS.highlight if right else COLORS.on_felt_muted
        fill_rounded(
            painter, QRectF(x - pitch * 0.38, floor - height, pitch * 0.76, height), 6, color
        )
        write(
            around(x, floor - height - unit * 0.8, pitch, unit * 1.4),
            str(votes),
            unit,
            COLORS.on_felt,
        )
        label = f"✓{total}" if right else str(total)
        write(around(x, floor + unit * 1.1, pitch, unit * 2.2), label, unit * 1.7, color, bold=True)
