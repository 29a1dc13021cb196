"""The five lessons of 25 minutes, each with what to print for it."""

import secrets
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.plans import Plan, plans
from cribtutor.activities.scene import Pile
from cribtutor.learning.sheets.dealing import SEEDS
from cribtutor.rules.notation import parse_cards
from cribtutor.storage import settings
from cribtutor.storage.classroom import Program, Showing
from cribtutor.storage.database import Database
from cribtutor.ui.art.theme import scaled, set_look
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow

_NEEDS = (
    "Each takes 25 minutes, and runs from the clicker. Each pair of pupils needs a deck, "
    "and one copy of each printout."
)


class PlansTab(QWidget):
    presented = Signal(object)
    print_wanted = Signal(object)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.starts = {plan.id: Button("Start", partial(self._start, plan)) for plan in plans()}
        self.printouts: dict[tuple[str, str], Button] = {}
        rows = holding(
            column(Label(_NEEDS, "muted", wrap=True), *map(self._row, plans()), None, spacing=6)
        )
        self.setLayout(column(scrolling(rows)))

    def refresh(self) -> None:
        taught = settings.CLASS_CHOICES.get(self._database).plans_taught
        due = next((plan for plan in plans() if plan.id not in taught), plans()[0])
        unfinished = bool(settings.LEFT_OFF.get(self._database).heading)
        for plan in plans():
            start = self.starts[plan.id]
            start.setText("✓ Again" if plan.id in taught else "Start")
            start.setAccessibleName(f"Start {plan.title}")
            set_look(start, "primary" if plan is due and not unfinished else "")
        self.setFocusProxy(self.starts[due.id])

    def _row(self, plan: Plan) -> QWidget:
        links = []
        for printout in plan.printouts:
            order = partial(self.print_wanted.emit, plan.order(printout))
            links.append(Button(f"Print {printout.name.lower()}", order, "link"))
            self.printouts[plan.id, printout.name] = links[-1]
        self.starts[plan.id].setMinimumWidth(scaled(110))
        words = column(
            Label(plan.title, "heading", wrap=True),
            Label(plan.aim, wrap=True),
            Label(plan.timetable, "muted", wrap=True),
            spacing=0,
        )
        picture = Fan((Pile("", parse_cards(plan.picture)),), 76, centered=True)
        return holding(
            row(picture, (words, 5), (Flow(links, 14), 4), self.starts[plan.id], margin=10), "panel"
        )

    def _start(self, plan: Plan) -> None:
        teams, seed = settings.CLASS_CHOICES.get(self._database).teams, secrets.randbelow(SEEDS)
        self.presented.emit(Program(Showing.PLAN, plan.id, plan.kinds, seed=seed, teams=teams))
