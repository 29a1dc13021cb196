"""What a class makes happen on the projector: its choices, its votes, a race, and confetti."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cribtutor.activities.classroom.slides import Lane, Tally
from cribtutor.rules.words import shortened
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded, saved

_CONFETTI = 70
# In units of the least text.
_BADGE, _VOTES, _SPACE = 2.3, 3.8, 0.35


def paint_number(painter: QPainter, center: QPointF, number: int, unit: int) -> None:
    """What pupils hold up to choose a card or an answer."""
    badge = around(center.x(), center.y(), unit * 1.6, unit * 1.6)
    fill_rounded(painter, badge, badge.height() / 2, COLORS.highlight)
    draw_text(painter, badge, str(number), unit * 1.1, COLORS.on_card, bold=True)


@dataclass(frozen=True, slots=True)
class OptionGrid:
    """Answers to choose from, so many `across`, in letters of this `size`."""

    options: tuple[str, ...]
    across: int
    size: float
    line: float

    @classmethod
    def fitting(
        cls, options: tuple[str, ...], room: QSizeF, size: float, unit: int
    ) -> "OptionGrid":
        """The lowest that gives each answer one line, or else one column with lines that wrap."""
        margins = unit * (_BADGE + _VOTES + _SPACE)
        for letters in (size, unit):
            widest = max(text_width(option, letters) for option in options) + margins + 2
            across = min(len(options), int(room.width() // widest))
            if across > 1 or (across and letters * 1.8 * len(options) < room.height() * 0.6):
                across = math.ceil(len(options) / math.ceil(len(options) / across))
                return cls(options, across, letters, letters * 1.35 + unit * 0.9)
        lines = math.ceil((widest - margins) * 1.1 / (room.width() - margins))
        return cls(options, 1, unit, unit * (1.25 * lines + 0.75))

    @property
    def height(self) -> float:
        return self.line * math.ceil(len(self.options) / self.across)


def paint_options(
    painter: QPainter, rect: QRectF, grid: OptionGrid, tally: Tally | None, unit: int
) -> None:
    width, votes = rect.width() / grid.across, dict(tally.votes) if tally else {}
    for place, option in enumerate(grid.options):
        down, along = divmod(place, grid.across)
        box = QRectF(rect.left() + along * width, rect.top() + down * grid.line, width, grid.line)
        box.adjust(0, unit * _SPACE / 2, -unit * _SPACE, -unit * _SPACE / 2)
        right = tally is not None and place + 1 in tally.right
        color = COLORS.highlight if right else COLORS.on_felt
        fill_rounded(painter, box, unit * 0.45, COLORS.felt, color, unit / (7 if right else 16))
        paint_number(painter, QPointF(box.left() + unit * 1.1, box.center().y()), place + 1, unit)
        words = box.adjusted(unit * _BADGE, 0, -unit * _VOTES, 0)
        draw_text(painter, words, option, grid.size, color, align=LEFT, least=unit)
        if tally:
            said = f"{'✓' if right else ''}\N{MULTIPLICATION SIGN}{votes.get(place + 1, 0)}"
            where = box.adjusted(0, 0, -unit * 0.4, 0)
            draw_text(painter, where, said, unit * 1.1, color, bold=True, align=RIGHT)


def paint_tally(painter: QPainter, area: QRectF, tally: Tally, unit: int) -> None:
    """A bar for each answer, with how many gave it on top."""
    most = max(votes for _, votes in tally.votes)
    pitch, floor = min(unit * 6, area.width() / len(tally.votes)), area.bottom() - unit * 2
    for place, (answer, votes) in enumerate(tally.votes):
        x = area.center().x() + (place + 0.5 - len(tally.votes) / 2) * pitch
        height, right = (floor - area.top() - unit * 1.8) * votes / most, answer in tally.right
        color = COLORS.highlight if right else COLORS.on_felt_muted
        bar = QRectF(x - pitch * 0.38, floor - height, pitch * 0.76, height)
        fill_rounded(painter, bar, unit / 4, color)
        above = around(x, bar.top() - unit * 0.8, pitch * 2, 0)
        draw_text(
            painter,
            above,
            f"{votes} said" if pitch > unit * 4 else str(votes),
            unit,
            COLORS.on_felt,
        )
        label = f"✓{answer}" if right else str(answer)
        under = around(x, floor + unit * 1.1, pitch, unit * 2)
        draw_text(painter, under, label, unit * 1.6, color, bold=True, least=unit)


def paint_race(
    painter: QPainter, area: QRectF, lanes: Sequence[Lane], unit: int, share: float
) -> None:
    """A bar for each team, whose gain from the last hand is brighter, and `share` grown."""
    line, best = min(unit * 5, area.height() / len(lanes)), max(lane.score for lane in lanes)
    size, names = min(unit * 1.7, line * 0.5), area.width() * 0.26
    reach = (area.width() - names - unit * 13.5) / max(best, 12)
    for place, lane in enumerate(lanes):
        y = area.center().y() + (place + 0.5 - len(lanes) / 2) * line
        name = QRectF(area.left(), y - line / 2, names - unit / 2, line)
        team = shortened(lane.team, 20)
        draw_text(painter, name, team, size, COLORS.on_felt, bold=True, align=LEFT, least=unit)
        bar = QRectF(area.left() + names, y - line * 0.3, 0, line * 0.6)
        had = lane.score - lane.gained
        gain = COLORS.highlight
        old = COLORS.on_felt_muted if any(each.remark for each in lanes) or had < best else gain
        for points, color in ((had + lane.gained * share, gain), (had, old)):
            fill_rounded(painter, bar.adjusted(0, 0, max(points * reach, 4), 0), unit / 4, color)
        after = QRectF(bar.left() + lane.score * reach + unit * 0.6, name.top(), unit * 14, line)
        draw_text(painter, after, str(lane.score), size, COLORS.on_felt, bold=True, align=LEFT)
        after.translate(text_width(f"{lane.score}  ", size, bold=True), 0)
        draw_text(painter, after, lane.remark, unit, COLORS.on_felt_muted, align=LEFT)


def paint_confetti(painter: QPainter, screen: QRectF, unit: int, share: float) -> None:
    """It falls into place behind everything, and is faint enough to read over."""
    rng = Random(0)
    with saved(painter):
        painter.setClipRect(screen)
        painter.setOpacity(1 - 0.72 * share**4)
        for _ in range(_CONFETTI):
            x, y, size = rng.random(), rng.random(), unit * rng.uniform(0.5, 1)
            with saved(painter):
                fallen = y - (1 - share) * rng.uniform(1, 1.6)
                painter.translate(
                    screen.topLeft() + QPointF(x * screen.width(), fallen * screen.height())
                )
                painter.rotate(rng.uniform(0, 360) * (2 - share))
                color = rng.choice((COLORS.highlight, COLORS.on_felt, COLORS.focus_on_felt))
                fill_rounded(painter, around(0, 0, size, size / 2), size / 8, color)
