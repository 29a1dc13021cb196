"""Choosing something longer to present: a lesson, a play, a whole deal or a saved game."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom import sources
from cribtutor.activities.classroom.plays import DealSection, PlaySection
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.lessons.shelf import first_few, open_lesson_file, shelf
from cribtutor.rules.cards import Card
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.play import Move, Play
from cribtutor.rules.posted_play import read_play
from cribtutor.rules.words import scoreline
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games
from cribtutor.ui.controls.arranging import Part, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_for_file

_RECENT_GAMES = 50


class ShowsTab(QWidget):
    presented = Signal(object)
    warned = Signal(str)

    def __init__(self, database: Database, kinds: sources.Kinds) -> None:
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
        self.present_lesson = self._button(lambda: sources.lesson(self.lessons.currentData()))
        self.present_play = self._button(self._play)
        self.present_deal = self._button(self._deal)
        self.present_game = self._button(self._game)
        deal = Label("Shuffled cards, face up, from the throw to the crib.", "muted", wrap=True)
        panels = (
            _panel("A lesson", (self.lessons, 1), self.open, self.present_lesson),
            _panel("A play", (self.play, 1), column(self.present_play, None)),
            _panel("A whole deal", (deal, 1), self.present_deal),
            _panel("A saved game", (self.games, 1), self.present_game),
        )
        choices = scrolling(holding(column(*panels, None)))
        self.setLayout(column(self.outcome, self.problems, (choices, 1)))
        self.play.submitted.connect(self.present_play.click)

    def refresh(self) -> None:
        place = max(0, self.lessons.currentIndex())
        self.lessons.clear()
        found = shelf()
        self.problems.say(first_few(found.problems))
        for lesson in found.lessons:
            self.lessons.addItem(lesson.title, lesson)
        self.lessons.setCurrentIndex(min(place, self.lessons.count() - 1))
        self.games.clear()
        for game in past_games(self._database, _RECENT_GAMES):
            who = scoreline(game.summary.sides, game.summary.scores)
            self.games.addItem(f"{game.started.astimezone():%Y-%m-%d} {who}", game.id)
        self.games.setCurrentIndex(0)
        self.present_game.setEnabled(self.games.count() > 0)

    def _button(self, build: Callable[[], Presentation]) -> Button:
        return Button("Present", lambda: self._present(build), "primary")

    def _present(self, build: Callable[[], Presentation]) -> None:
        with self.outcome.of():
            self.presented.emit(build())

    def _open(self, path: Path) -> None:
        def presentation() -> Presentation:
            lesson, warnings = open_lesson_file(path)
            if warnings:
                self.warned.emit(first_few(warnings))
            return sources.lesson(lesson)

        self._present(presentation)

    def _play(self) -> Presentation:
        moves = _moves(self.play.text or self.play.edit.placeholderText())
        return Presentation.of([PlaySection(moves, self._kinds())])

    def _deal(self) -> Presentation:
        return Presentation.of([DealSection.shuffled(Random(), self._kinds())])

    def _game(self) -> Presentation:
        saved = SavedGame.load(self._database, self.games.currentData())
        if saved is None:
            raise CribbageError("That game is no longer in History.")
        return sources.saved_game(saved.journal)


def _moves(text: str) -> tuple[Move, ...]:
    return read_play(text, Play()).moves if text.strip() else ()


def _read_play(text: str) -> str:
    return " ".join(move.label if isinstance(move, Card) else "go" for move in _moves(text))


def _panel(name: str, *parts: Part) -> QWidget:
    return holding(column(Label(name, "heading"), row(*parts), spacing=4, margin=12), "panel")
