"""Choosing hands for the class, and what to do with them."""

import itertools
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.classroom.class_session import remember
from cribtutor.activities.classroom.team_game import read_teams
from cribtutor.activities.scene import hand_piles
from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.record.lines import written_name
from cribtutor.rules.show import Hand
from cribtutor.storage import settings
from cribtutor.storage.classroom import ClassChoices, Program, Showing
from cribtutor.storage.database import Database
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.screens.classroom.hand_list import HandList
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches

_TIMERS = {0: "No timer", 20: "20 s", 40: "40 s", 60: "60 s"}


class HandsTab(QWidget):
    presented = Signal(object)

    def __init__(self, database: Database, switches: StageSwitches) -> None:
        super().__init__()
        self._database, self._switches = database, switches
        self._shuffled = Dealing(secrets.randbelow(SEEDS))
        self._rematches = itertools.count()
        self.source = Choices("Hands", {True: "Dealt for me", False: "My own list"}, self.refresh)
        topics = {topic: topic.capitalize() for topic in (HandTopic.MIXED, *HandTopic)}
        self.topic = Choices("Topic", topics, self.refresh)
        self.difficulty = Choices(
            "Difficulty", {each: each.title() for each in Difficulty}, self.refresh
        )
        self.difficulty.choose(Difficulty.MEDIUM)
        self.code, self.shuffle = QLineEdit(), Button("New hands", self._shuffle)
        self.code.setAccessibleName("Code")
        self.own, self.timer, self.outcome = (
            HandList(database, switches.kinds),
            Choices("Timer", _TIMERS, self.refresh),
            Outcome(),
        )
        self.count = Button("Count with the class", partial(self._start, Showing.COUNTS), "primary")
        self.teams = Button("Team game", partial(self._start, Showing.TEAM_GAME))
        self.team_names = QLineEdit(placeholderText="Two to six names, with commas")
        self.team_names.setAccessibleName("Teams")
        advice = Label("The same code gives the same hands on any computer.", "muted", wrap=True)
        coding = row(Label("Code", "strong"), self.code, self.shuffle, (advice, 1))
        self._first = Felt()
        self._dealt = holding(column(self.topic, self.difficulty, coding, (self._first, 1)))
        choosing = holding(column(self.source, (self._dealt, 1), (self.own, 1), margin=14), "panel")
        starting = Flow(
            (
                holding(row((self.count, 1), self.timer)),
                holding(row(self.teams, Label("for", "muted"), (self.team_names, 1))),
            ),
            16,
            justified=True,
        )
        self.setLayout(column(self.outcome, (scrolling(holding(column(choosing))), 1), starting))
        self.setFocusProxy(self.count)
        self.code.editingFinished.connect(self._read_code)
        self.own.field.changed.connect(lambda: self.outcome.say(""))
        self.team_names.editingFinished.connect(self._read_teams)
        self._recall(settings.CLASS_CHOICES.get(database))

    def refresh(self) -> None:
        self.difficulty.setVisible(self.topic.value is not HandTopic.CHECK_UP)
        kinds, dealt = self._switches.kinds(), self.source.value
        for topic, button in self.topic.buttons.items():
            button.setEnabled(topic.kind in (None, *kinds))
        if self.topic.value.kind not in (None, *kinds):
            self.topic.choose(HandTopic.MIXED)
        self._dealt.setVisible(dealt)
        self.own.setVisible(not dealt)
        self.code.setText(self._dealing.code)
        self.code.setFixedWidth(scaled(130))
        self._first.show_rows((hand_piles(self._dealing.hand(0), "The first hand"),))
        self.outcome.say("")
        remember(
            self._database, code=self._dealing.code, own_hands=not dealt, seconds=self.timer.value
        )

    @property
    def _dealing(self) -> Dealing:
        topic, difficulty, kinds = self.topic.value, self.difficulty.value, self._switches.kinds()
        return replace(self._shuffled, topic=topic, difficulty=difficulty, kinds=kinds)

    def _shuffle(self) -> None:
        self._shuffled = Dealing(secrets.randbelow(SEEDS))
        self.refresh()

    def _read_code(self) -> None:
        with self.outcome.of():
            self._take(Dealing.from_code(self.code.text()))

    def _take(self, dealing: Dealing) -> Dealing:
        self._shuffled = dealing
        self.topic.choose(dealing.topic)
        self.difficulty.choose(dealing.difficulty)
        self._switches.set_kinds(dealing.kinds)
        self.refresh()
        return dealing

    def _recall(self, choices: ClassChoices) -> None:
        self.source.choose(not choices.own_hands)
        self.timer.choose(choices.seconds)
        self.team_names.setText(", ".join(map(written_name, choices.teams)))
        with suppress(CribbageError):
            self._take(replace(Dealing.from_code(choices.code), kinds=self._switches.kinds()))
        self.refresh()

    def _read_teams(self) -> None:
        with self.outcome.of():
            remember(self._database, teams=read_teams(self.team_names.text()))

    def _start(self, showing: Showing) -> None:
        with self.outcome.of():
            hands: tuple[Hand, ...] = ()
            if self.source.value:
                self._take(Dealing.from_code(self.code.text()))
            else:
                hands = self.own.ready_hands()
            game = showing is Showing.TEAM_GAME
            self.presented.emit(
                Program(
                    showing,
                    self._dealing.code,
                    self._switches.kinds(),
                    tuple((str(hand), hand.crib) for hand in hands),
                    seconds=self.timer.value,
                    teams=read_teams(self.team_names.text()) if game else (),
                    rematches=next(self._rematches) if game else 0,
                )
            )
