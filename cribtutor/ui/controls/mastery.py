"""Small widgets that show how learning is going, for the home, the recap, Practice and Progress."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor import TYPE_CHECKING
from cribtutor.activities.lessons.home import Week
from cribtutor.learning.schedule.knowledge import Mastery
from cribtutor.learning.schedule.skills import Skill, title_of
from cribtutor.rules.words import listed
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.progress_art import paint_bar, paint_tick
from cribtutor.ui.art.theme import BODY_SIZE, scaled, set_look
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Button, Label, Panel

if TYPE_CHECKING:
    from cribtutor.activities.lessons.recap import Growth


class MasteryBar(QWidget):
    """A skill's name and a remark, over its bar."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.remark, self._mastery = name, "", 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_growth(self, growth: "Growth | None", level: str = "") -> None:
        self._mastery, self.remark = growth.now if growth else 0, level
        if growth and not level:
            risen = growth.before is not None and growth.now > growth.before
            self.remark = f"{growth.now}%, ▲ from {growth.before}%" if risen else f"{growth.now}%"
        self.setAccessibleName(f"{self.name}: {self.remark}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(230), scaled(22) + 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        line, small = QRectF(0, 0, self.width(), self.height() - 11), scaled(13)
        with painter_on(self) as painter:
            draw_text(painter, line, self.remark, small, COLORS.muted, align=RIGHT)
            line.setWidth(line.width() - text_width(self.remark, small) - 6)
            draw_text(
                painter, line, self.name, scaled(BODY_SIZE), COLORS.ink, bold=True, align=LEFT
            )
            paint_bar(painter, QRectF(0, self.height() - 9, self.width(), 8), self._mastery)


class SkillButton(Button):
    """It starts a drill on the skill whose mastery it shows."""

    def __init__(self, skill: Skill, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, "tile")
        self.bar = MasteryBar(title_of(skill))
        self.setLayout(column(self.bar, margin=9))

    def show_standing(self, growth: "Growth | None", level: Mastery) -> None:
        wanting = level in (Mastery.WEAK, Mastery.DUE)
        self.bar.show_growth(growth, level if wanting or growth is None else "")
        self.setAccessibleName(self.bar.accessibleName())
        set_look(self, "tile-missed" if wanting else "tile")

    def sizeHint(self) -> QSize:
        return self.bar.sizeHint() + QSize(18, 18)


class _Days(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._week: Week | None = None

    def show_week(self, week: Week) -> None:
        self._week = week
        days = (f"{day:%A}" for day in week.days if day in week.practiced)
        self.setAccessibleName(f"Practiced this week: {listed(days) or 'not yet'}")
        self.setFixedSize(7 * min(scaled(34), self.window().width() // 30), scaled(32))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        week, radius = self._week, min(self.height(), self.width() / 7 - 2) / 2 - 1
        with painter_on(self) as painter:
            for place, day in enumerate(week.days if week else ()):
                box = around(
                    (place + 0.5) * self.width() / 7, self.height() / 2, 2 * radius, 2 * radius
                )
                if week and day in week.practiced:
                    paint_tick(painter, box.center(), radius)
                    continue
                ring = COLORS.highlight if week and day == week.today else None
                fill_rounded(painter, box, radius, COLORS.quiet_wash, ring, 2.5)
                draw_text(painter, box, f"{day:%a}"[0], radius * 0.85, COLORS.ink, bold=True)


class TodayCard(Panel):
    def __init__(self, start: Callable[[], object]) -> None:
        super().__init__()
        self.headline, self.running = Label("", "heading", wrap=True), Label("", "muted")
        self.start, self._days = Button("Practice", start, "primary"), _Days()
        self.start.setAccessibleName("Today’s practice")
        heading = Label("TODAY’S PRACTICE · 5 MINUTES", "eyebrow", wrap=True)
        foot = row(self.start, None, self.running)
        self.setLayout(column(heading, self.headline, self._days, None, foot, spacing=6, margin=16))

    def show_week(self, week: Week) -> None:
        self.headline.setText(week.headline)
        self.running.say(week.running_words)
        self._days.show_week(week)
