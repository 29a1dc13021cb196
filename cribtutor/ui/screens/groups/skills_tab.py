"""The grid of people by skills, beside what to teach next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.groups.overview import STRANDS, Grasp, Overview
from cribtutor.activities.groups.reports import group_file
from cribtutor.activities.groups.teaching_points import TeachingPoint, teaching_points
from cribtutor.activities.scene import Pile, hand_piles
from cribtutor.rules.show import Show
from cribtutor.rules.words import listed
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import ask_to_save
from cribtutor.ui.controls.zooming import in_short_window, in_tight_window
from cribtutor.ui.screens.groups.tile_grid import Tile, TileGrid

_MOST_POINTS, _MOST_NAMES = 6, 12
_ROOM_FOR_BOTH = 1040
_FIRST_STEPS = (
    "A check-up is 12 hands, chosen so that each misunderstanding gives totals of its own.\n\n"
    "Hand it out, then choose “Mark a worksheet” and type each pupil’s totals."
)
_LEGEND = "Sure is 80% of the latest answers right, and close is half. Choose a tile to see why."
_NO_POINTS = (
    "No answers so far point to a misunderstanding. A check-up looks for those in counting a hand."
)


class SkillsTab(QWidget):
    """`presented` and `printed` give a `TeachingPoint`."""

    presented, printed, check_up_wanted = Signal(object), Signal(object), Signal()

    def __init__(self, overview: Callable[[], Overview], outcome: Outcome) -> None:
        super().__init__()
        self._overview, self._outcome = overview, outcome
        self.grid, self._cards = TileGrid("Skills"), column()
        self.cards: list[PointCard] = []
        self.check_up = Button("Print a check-up", self.check_up_wanted.emit)
        self.export = Button("Save as CSV…", self._ask_to_export, "link")
        self._heading, self._advice = Label("", "heading", wrap=True), Label("", wrap=True)
        self._start = holding(
            column(self._heading, self._advice, self.check_up, margin=14), "panel"
        )
        self._news = Label("", "right", wrap=True)
        self._good = holding(column(self._news, margin=12), "right")
        side = column(self._good, self._cards, self._start, None)
        head = row(Label("TEACH NEXT", "eyebrow"), None, self.export)
        self.export.setFixedHeight(scaled(28))
        self._grounds = Label("", "muted", wrap=True)
        self.grid.selectionModel().currentChanged.connect(self._explain)
        self.grid.clicked.connect(self._explain)
        self._side = holding(column(head, scrolling(holding(side)), spacing=2))
        self._parts = row(
            (column((self.grid, 1), self._grounds, spacing=4), 7), (self._side, 3), spacing=12
        )
        self.setLayout(self._parts)

    def enter(self) -> None:
        overview, strands = self._overview(), list(STRANDS)

        def tile(line: int, place: int) -> Tile:
            pupil, strand = overview.pupils[line], strands[place]
            grasp = pupil.grasp(strand)
            return _tile(grasp)._replace(spoken=f"{pupil.grounds(strand)} {grasp}")

        names = [pupil.name for pupil in overview.pupils]
        self.grid.show_tiles(
            names, [(strand, max(68, 16 + 8 * len(strand)), 1) for strand in strands], tile
        )
        clear(self._cards)
        self.cards = [PointCard(point) for point in teaching_points(overview)[:_MOST_POINTS]]
        for card in self.cards:
            card.present.clicked.connect(partial(self.presented.emit, card.point))
            card.print.clicked.connect(partial(self.printed.emit, card.point))
            self._cards.addWidget(card)
        begun = overview.has_evidence
        self._heading.say(
            "" if self.cards else "Nothing to put right" if begun else "Find out who needs what"
        )
        self._advice.say("" if self.cards else _NO_POINTS if begun else _FIRST_STEPS)
        self._news.setText(overview.best_news)
        self._good.setVisible(bool(self._news.text()))
        self.export.setVisible(begun)
        self.grid.setFocus()
        self._grounds.say(_LEGEND if begun else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < scaled(_ROOM_FOR_BOTH) and not in_short_window(self)
        stacked = narrow or in_tight_window(self)
        stack_when(self._parts, stacked)
        self._parts.setStretch(1, 5 if stacked else 3)
        self._side.setMinimumWidth(0 if stacked else scaled(270))

    def _explain(self, index: QModelIndex) -> None:
        if index.isValid():
            pupil = self._overview().pupils[index.row()]
            self._grounds.say(pupil.grounds(list(STRANDS)[index.column()]))

    def _ask_to_export(self) -> None:
        ask_to_export(self, self._outcome, self._overview())


def ask_to_export(parent: QWidget, outcome: Outcome, overview: Overview) -> None:
    name, data = Path("cribbage-group.csv"), group_file(overview)
    ask_to_save(parent, outcome, "Export the group", "CSV (*.csv)", name, lambda _: data)


class PointCard(Panel):
    def __init__(self, point: TeachingPoint) -> None:
        super().__init__()
        self.point = point
        self.present, self.print = Button("Present it", look="primary"), Button("Print theirs")
        names = [pupil.name for pupil in point.pupils]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more"]
        for button in (self.present, self.print):
            button.setAccessibleDescription(f"{point.headline}: {listed(names)}")
        self.fan, self._pictured = Fan(height=72), False
        parts = (
            Label(point.headline, "heading", wrap=True),
            Label(listed(names), "muted", wrap=True),
            self.fan,
            Flow((self.present, self.print), 6, justified=True),
        )
        self.setLayout(column(*parts, spacing=6, margin=14))

    def paintEvent(self, event: QPaintEvent) -> None:
        """An example takes some finding, so it waits until its card is in view."""
        if not self._pictured:
            self._pictured, problem = True, self.point.example.problem
            if isinstance(problem, Show):
                self.fan.show_piles(hand_piles(problem.hand))
            else:
                self.fan.show_piles([Pile("", problem.play.cards)])
        super().paintEvent(event)


def _tile(grasp: Grasp) -> Tile:
    """A sign and a word, so that color is never the only difference."""
    match grasp:
        case Grasp.SURE:
            return Tile(f"● {grasp}", COLORS.panel, COLORS.right)
        case Grasp.CLOSE:
            return Tile(f"◐ {grasp}", COLORS.ink, COLORS.right_wash)
        case Grasp.SHAKY:
            return Tile(f"○ {grasp}", COLORS.missed, COLORS.missed_wash)
    return Tile("–", COLORS.muted, COLORS.quiet_wash)
