"""A slide, laid out for a screen of any size. Its lengths are in units of the least text.

The title is at the top, the cards under it, and the words and the working at the bottom.
"""

import html
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cribtutor.activities.classroom.slides import Bracket, Notice, Slide, TeamRace
from cribtutor.activities.scene import Counting, Pegging, Rows, Spread
from cribtutor.learning.counting.verdict import Row
from cribtutor.rules.cards import Cards
from cribtutor.rules.words import shortened
from cribtutor.ui.art import count_art, crowd_art
from cribtutor.ui.art.board_art import BoardLayout, paint_board, paint_peg, paint_pegs
from cribtutor.ui.art.card_art import paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import face_up, lay_out, paint_piles
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, fitted_html, text_width
from cribtutor.ui.art.markdown import inert_html, plain_text
from cribtutor.ui.art.painting import around, color_of
from cribtutor.ui.art.scratchpad_art import paint_scratchpad
from cribtutor.ui.art.stretch_art import paint_peg_jumping
from cribtutor.ui.art.style import Style
from cribtutor.ui.art.tournament_art import paint_bracket, paint_notice

_LONGEST_TITLE = 44
# In units.
_HEAD, _BOARD, _STRETCH, _CORNER = 3.2, 5.4, 7.0, 7.4
_LEAST_FOOT, _CROWDED_WORDS, _MOST_WORDS = 4.2, 5.8, 9.5


def paint_slide(
    painter: QPainter,
    screen: QRectF,
    slide: Slide,
    *,
    seconds_left: int | None = None,
    share: float = 1,
    text_percent: int = 100,
) -> None:
    """Whatever moves is `share` of the way there. Words grow by `text_percent` if they can."""
    painter.fillRect(screen, color_of(COLORS.felt))
    _SlidePainter(painter, screen, slide, text_percent / 100, share).paint(
        slide.seconds if seconds_left is None else seconds_left
    )


def plain_words(slide: Slide) -> str:
    return plain_text(slide.words) if slide.markdown else slide.words


class _SlidePainter:
    """Each part takes its share of `room`, and leaves the rest for the others."""

    def __init__(
        self, painter: QPainter, screen: QRectF, slide: Slide, growth: float, share: float
    ) -> None:
        self.painter, self.screen, self.slide = painter, screen, slide
        self.growth, self.share = growth, share
        # On a tall or square screen it is the width that runs out first.
        self.style = Style.projector(min(screen.height(), screen.width() * 0.8))
        self.unit = unit = self.style.least_text
        side = max(unit * 0.8, (screen.width() - unit * 42) / 5)
        self.room = screen.adjusted(side, unit * 0.5, -side, -unit * 0.7)

    def paint(self, seconds_left: int) -> None:
        slide, view = self.slide, self.slide.view
        if slide.celebrating:
            crowd_art.paint_confetti(self.painter, self.screen, self.unit, self.share)
        self._head(self._from_top(_HEAD))
        if isinstance(view, Counting):
            lifted = view.chart[-1].lifted if slide.lifting else slide.lifted
            cards = self._from_top(max(15, self.screen.height() / self.unit * 0.48))
            count_art.paint_hand(self.painter, cards, view, lifted, self.style)
        self._board()
        if slide.count is not None and isinstance(view, Counting):
            self._working(view.chart, view.hand.cards, slide.count)
        elif isinstance(view, Notice | Bracket):
            self._tournament(view)
        elif isinstance(view, Counting) or not self._has_cards:
            self._options()
            self._say(self.room, seconds_left, 1.9)
        else:
            self._foot(seconds_left)
            self._cards(self.room.adjusted(0, 0, 0, -self.unit * 0.3))

    @property
    def _has_cards(self) -> bool:
        return self.slide.view not in (None, Spread())

    @property
    def _has_board(self) -> bool:
        """Until a peg moves, cards keep its room, and the scores beside the title stand for it."""
        return self.slide.before is not None or (self.slide.board and not self._has_cards)

    def _from_top(self, units: float) -> QRectF:
        taken = QRectF(self.room.topLeft(), QSizeF(self.room.width(), units * self.unit))
        self.room.setTop(taken.bottom())
        return taken

    def _from_bottom(self, height: float) -> QRectF:
        self.room.setBottom(self.room.bottom() - height)
        return QRectF(self.room.bottomLeft(), QSizeF(self.room.width(), height))

    def _head(self, head: QRectF) -> None:
        slide, unit = self.slide, self.unit
        if slide.kinds and not (slide.before or slide.board):
            chart = slide.view.chart if isinstance(slide.view, Counting) and slide.lifting else ()
            current = chart[-1].kind if chart else None
            head.setRight(count_art.paint_routine(self.painter, head, slide.kinds, current, unit))
        elif slide.names and (slide.board or any(slide.ledger.scores)):
            head.setRight(self._scores(head))
        title = shortened(slide.title, _LONGEST_TITLE)
        where = head.adjusted(0, 0, -unit, 0)
        draw_text(
            self.painter,
            where,
            title,
            unit * 1.5,
            COLORS.on_felt,
            bold=True,
            align=LEFT,
            least=unit,
        )

    def _scores(self, head: QRectF) -> float:
        """From the right. Gives the x that they reach."""
        slide, unit, x = self.slide, self.unit, head.right()
        longest = 22 // len(slide.names) - (3 if len(slide.names) > 2 else 0)
        for side, name in reversed(list(enumerate(slide.names))):
            text = f"{shortened(name, longest)} {slide.ledger.scores[side]}"
            x -= text_width(text, unit * 1.1, bold=True)
            where = QRectF(x, head.top(), head.right() - x + unit, head.height())
            draw_text(self.painter, where, text, unit * 1.1, COLORS.on_felt, bold=True, align=LEFT)
            paint_peg(self.painter, QPointF(x - unit * 0.7, head.center().y()), unit * 0.38, side)
            x -= unit * 2
        return x + unit * 0.8

    def _board(self) -> None:
        slide, ledger = self.slide, self.slide.ledger
        if not self._has_board:
            return
        if slide.before and len(ledger.pegs) == 2:
            rect = self._from_bottom(self.unit * _STRETCH)
            paint_peg_jumping(self.painter, rect, slide.before, ledger, self.share, self.style)
        else:
            rect = self._from_bottom(self.unit * _BOARD * (1 if self._has_cards else 1.7))
            layout = BoardLayout(rect, len(ledger.pegs), ledger.target, self.style)
            paint_board(self.painter, layout, self.style)
            paint_pegs(self.painter, layout, ledger, slide.before or ledger, self.share)

    def _corner(self, room: QRectF, figure: str, under: str, size: float = 5.2) -> None:
        """A large figure at the right of `room`, which gives way to it."""
        unit, write = self.unit, partial(draw_text, self.painter, align=RIGHT)
        corner = QRectF(room.right() - unit * _CORNER, room.top(), unit * _CORNER, room.height())
        room.setRight(corner.left() - unit * 0.4)
        figures = around(corner.center().x(), corner.center().y() - unit * 0.7, corner.width(), 0)
        write(figures, figure, unit * size, COLORS.highlight, bold=True)
        write(figures.translated(0, unit * (size * 0.62 + 0.7)), under, unit * 1.2, COLORS.on_felt)

    def _working(self, chart: tuple[Row, ...], cards: Cards, count: int) -> None:
        unit, lifting = self.unit, self.slide.lifting
        self._corner(self.room, str(count), "so far" if lifting else "in all")
        line = self._from_top(3.6 if lifting else 5.4)
        if lifting:
            count_art.paint_sum(self.painter, line, chart[-1], unit)
        else:
            self._words(line, 1.7)
        count_art.paint_found(self.painter, self.room, chart, cards, unit, lifting=lifting)

    def _say(self, room: QRectF, seconds_left: int, size: float) -> None:
        """The words, beside the timer or the tally if there is one."""
        slide = self.slide
        if slide.seconds:
            clock = f"{seconds_left // 60}:{seconds_left % 60:02}" if seconds_left else "Time!"
            if self._has_cards:
                self._corner(room, clock, "", 2.5)
            else:
                line = self._from_bottom(self.unit * 5.6)
                draw_text(
                    self.painter,
                    line,
                    clock,
                    self.unit * 4.4,
                    COLORS.highlight,
                    bold=True,
                    align=RIGHT,
                )
        if slide.tally and not (slide.ballot and slide.ballot.options):
            bars = room.adjusted(room.width() * 0.32, 0, 0, 0)
            crowd_art.paint_tally(self.painter, bars, slide.tally, self.unit)
            room.setRight(bars.left() - self.unit)
        self._words(room, size)

    def _foot(self, seconds_left: int) -> None:
        """What is said about the cards takes the room that it needs under them."""
        slide, unit, size = self.slide, self.unit, 2.6 if self.slide.celebrating else 1.6
        crowded = self._options() or self._has_board
        if slide.tally and not crowded:
            height = unit * 8.0
        else:
            width = self.room.width() - (unit * (_CORNER + 0.4) if slide.seconds else 0)
            room = QSizeF(width, unit * (_CROWDED_WORDS if crowded else _MOST_WORDS))
            words, _ = fitted_html(self._markup, room, unit * size * self.growth, unit)
            height = max(unit * (3 if crowded else _LEAST_FOOT), words.size().height() + 2)
        self._say(self._from_bottom(height), seconds_left, size)

    def _options(self) -> bool:
        """Gives whether there are any."""
        ballot, unit = self.slide.ballot, self.unit
        if ballot is None or not ballot.options:
            return False
        size = unit * (1.2 if self._has_cards else 1.5) * self.growth
        shape = crowd_art.OptionGrid.fitting(ballot.options, self.room.size(), size, unit)
        rect = self._from_bottom(shape.height)
        crowd_art.paint_options(self.painter, rect, shape, self.slide.tally, unit)
        return True

    @property
    def _markup(self) -> str:
        words = self.slide.words
        if not self.slide.markdown:
            return f"<span>{html.escape(words)}</span>"
        return inert_html(words).replace("<b>", f'<b style="color: {COLORS.highlight}">')

    def _words(self, room: QRectF, size: float) -> None:
        unit = self.unit
        words, sized = fitted_html(self._markup, room.size(), unit * size * self.growth, unit)
        spare = max(0, room.height() - words.size().height())
        self.painter.setFont(sized)
        self.painter.setPen(color_of(COLORS.on_felt))
        self.painter.drawStaticText(room.topLeft() + QPointF(0, spare * 0.45), words)

    def _tournament(self, view: Notice | Bracket) -> None:
        unit = self.unit
        if self.slide.words:
            foot = self._from_bottom(unit * 2.4).adjusted(0, unit * 0.4, 0, 0)
            draw_text(self.painter, foot, self.slide.words, unit * 1.45, COLORS.on_felt, align=LEFT)
        if isinstance(view, Notice):
            paint_notice(self.painter, self.room, view, unit)
        else:
            paint_bracket(self.painter, self.room, view, unit)

    def _cards(self, area: QRectF) -> None:
        match view := self.slide.view:
            case Spread(rows):
                self._piles(area, rows)
            case TeamRace(lanes):
                crowd_art.paint_race(self.painter, area, lanes, self.unit, self.share)
            case Pegging(rows=rows):
                # The pad stays in one place, and the cards in hand make way for a peg's jump.
                held = () if self.slide.before else rows
                height = min(
                    area.height() * (0.6 if held else 1), self.unit * (11.5 if rows else 15)
                )
                pad = QRectF(area.topLeft(), QSizeF(area.width(), height))
                paint_scratchpad(self.painter, pad, view, self.style)
                self._piles(area.adjusted(0, height + self.unit * 0.3, 0, 0), held)

    def _piles(self, area: QRectF, rows: Rows) -> None:
        narrow = (pile for row in rows for pile in row if len(pile.cards) < 3 or pile.face_down)
        lines = 2 if any(" " in pile.label for pile in narrow) else 1
        piles = lay_out(rows, area, self.unit * (1.2 * lines + 0.1), self.unit * 3.4)
        numbered = self.slide.numbered
        paint_piles(self.painter, piles, area, self.style)
        for card, slot in face_up(piles):
            dimmed = bool(numbered) and card not in numbered
            paint_card(self.painter, slot, card, self.style, dimmed=dimmed)
            if card in numbered:
                number = numbered.index(card) + 1
                crowd_art.paint_number(self.painter, slot.topLeft(), number, self.unit)
