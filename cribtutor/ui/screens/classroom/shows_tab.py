"""Choosing something longer to present: a lesson, a play, a whole deal or a saved game."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.shelf import first_few, open_lesson_file, shelf
from cribtutor.learning.course.lesson_files import course
from cribtutor.local_time import in_local_time
from cribtutor.rules.cards import Card
from cribtutor.rules.play import Move, Play
from cribtutor.rules.posted_play import read_play
from cribtutor.rules.words import scoreline
from cribtutor.storage.classroom import Program, Showing
from cribtutor.storage.database import Database
from cribtutor.storage.history import past_games
from cribtutor.ui.controls.arranging import Part, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_for_file
from cribtutor.ui.screens.classroom.stage_switches import Kinds

_RECENT_GAMES = 50


class ShowsTab(QWidget):
    presented = Signal(object)
    warned = Signal(str)
    edit_wanted = Signal(object)

    def __init__(self, database: Database, kinds: Kinds) -> None:
        super().__init__()
        self._database, self._kinds = database, kinds
        self.lessons, self.games, self.outcome = (
            DropDown("Lesson"),
            DropDown("Saved game"),
            Outcome(),
        )
        self.problems = Label("", "error", wrap=True)
        self.games.setPlaceholderText("Games from Table and Play appear here")
        self.play = CardField("The play", _read_play, "K Q 9 go go 4 8 6 7 3")
        self.open = Button(
            "Open a file…", lambda: ask_for_file(self, "Open a lesson", LESSON_FILES, self._open)
        )
        self.edit = Button("Edit this one", self._edit)
        self.write = Button("Write your own…", partial(self.edit_wanted.emit, None))
        self.present_lesson = self._button(self._lesson)
        self.present_play = self._button(self._play)
        self.present_deal = self._button(self._deal)
        self.present_game = self._button(self._game)
        deal = Label(
            "Shuffled cards, face up. The class chooses each throw and each card.",
            "muted",
            wrap=True,
        )
        panels = (
            _panel(
                "A lesson",
                (
                    column(
                        row((self.lessons, 1), self.present_lesson),
                        Flow((self.write, self.edit, self.open)),
                    ),
                    1,
                ),
            ),
            _panel("A play", (self.play, 1), column(self.present_play, None)),
            _panel("A whole deal", (deal, 1), self.present_deal),
            _panel("A saved game", (self.games, 1), self.present_game),
        )
        choices = scrolling(holding(column(*panels, None)))
        self.setLayout(column(self.outcome, self.problems, (choices, 1)))
        self.play.submitted.connect(self.present_play.click)

    def refresh(self) -> None:
        chosen = self.lessons.currentData()
        self.lessons.clear()
        found = shelf()
        self.problems.say(first_few(found.problems))
        # The teacher's own come first.
        for lesson in sorted(found.lessons, key=lambda each: each in course()):
            self.lessons.addItem(lesson.title, lesson.id)
        self.lessons.setCurrentIndex(max(0, self.lessons.findData(chosen)))
        self.games.clear()
        for game in past_games(self._database, _RECENT_GAMES):
            who = scoreline(game.summary.sides, game.summary.scores)
            self.games.addItem(f"{in_local_time(game.started):%Y-%m-%d} {who}", game.id)
        self.games.setCurrentIndex(0)
        self.present_game.setEnabled(self.games.count() > 0)

    def _button(self, build: Callable[[], Program]) -> Button:
        return Button("Present", lambda: self._present(build))

    def _present(self, build: Callable[[], Program]) -> None:
        with self.outcome.of():
            self.presented.emit(build())

    def _open(self, path: Path) -> None:
        def program() -> Program:
            if warnings := open_lesson_file(path)[1]:
                self.warned.emit(first_few(warnings))
            return Program(Showing.LESSON, str(path.absolute()))

        self._present(program)

    def _edit(self) -> None:
        with self.outcome.of():
            self.edit_wanted.emit(shelf().find(self.lessons.currentData()))

    def _lesson(self) -> Program:
        return Program(Showing.LESSON, self.lessons.currentData())

    def _play(self) -> Program:
        return Program(
            Showing.PLAY, self.play.text or self.play.edit.placeholderText(), self._kinds()
        )

    def _deal(self) -> Program:
        return Program(Showing.DEAL, kinds=self._kinds(), seed=secrets.randbits(32))

    def _game(self) -> Program:
        return Program(Showing.SAVED_GAME, self.games.currentData())


def _moves(text: str) -> tuple[Move, ...]:
    return read_play(text, Play()).moves if text.strip() else ()


def _read_play(text: str) -> str:
    return " ".join(move.label if isinstance(move, Card) else "go" for move in _moves(text))


def _panel(name: str, *parts: Part) -> QWidget:
    return holding(column(Label(name, "heading"), row(*parts), spacing=4, margin=12), "panel")
