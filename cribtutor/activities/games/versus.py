"""The learner's side of a game against the computer. Like a table game, it is saved as it goes."""

from contextlib import suppress
from itertools import pairwise

from cribtutor.activities.games.computer import LEARNER, answered, new_shuffle
from cribtutor.activities.games.decisions import Moment, thrown_by, view_for
from cribtutor.activities.games.review import Graded, log_decision
from cribtutor.activities.games.tutoring import tutor_claim
from cribtutor.coach.grading import Decision, Grade, described, judge
from cribtutor.coach.levels import Level
from cribtutor.coach.view import PlayerView
from cribtutor.learning.diagnosis.causes import Diagnosis
from cribtutor.rules.actions import Action, Calling, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.words import capitalized
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.learners import Learners


class Versus:
    """`since` is how many actions there were before the learner's latest.

    `unseen` is a count that is still being shown, although the game has moved on.
    """

    def __init__(self, database: Database, saved: SavedGame) -> None:
        self._database, self.saved = database, saved
        self._learner = Learners(database).current
        self.think_again = settings.THINK_AGAIN.get(database)
        self.doubted: Decision | None
        self.unseen: Game | None
        self._forget(saved.journal.game.applied)

    @classmethod
    def start(
        cls,
        database: Database,
        level: Level,
        *,
        dealer: int = 1,
        shuffle: str = "",
        calling: bool = False,
        muggins: bool = False,
    ) -> "Versus":
        learners = Learners(database)
        name, opponent = learners.names[learners.current], f"Computer ({level})"
        agreement = Agreement(
            (name if name.casefold() != opponent.casefold() else "You", opponent),
            dealer,
            muggins=muggins,
            computer=level.value,
            shuffle=shuffle or new_shuffle(),
        )
        callers = [Calling(frozenset({LEARNER}))] if calling or muggins else []
        return cls(database, SavedGame(database, answered(Journal.new(agreement), *callers)))

    @classmethod
    def unfinished(cls, database: Database) -> "Versus | None":
        with suppress(CribbageError):
            saved = SavedGame.load(database, settings.PLAY_GAME.get(database))
            if saved and not saved.journal.game.over:
                return cls.resumed(database, saved)
        return None

    @classmethod
    def resumed(cls, database: Database, saved: SavedGame) -> "Versus":
        """An imported record may stop just where the computer was to move."""
        ahead = answered(saved.journal)
        if ahead.game != saved.journal.game:
            saved.journal = ahead
        return cls(database, saved)

    def swapped(self) -> "Versus":
        """A new game on the same cards, in which each side gets what the other had."""
        agreement = self.game.agreement
        return self.start(
            self._database,
            Level(agreement.computer),
            dealer=1 - agreement.dealer,
            shuffle=agreement.shuffle,
            calling=bool(self.game.callers),
            muggins=agreement.muggins,
        )

    @property
    def journal(self) -> Journal:
        return self.saved.journal

    @property
    def game(self) -> Game:
        return self.journal.game

    @property
    def view(self) -> PlayerView:
        return view_for(self.game, LEARNER, thrown_by(self.journal, LEARNER, self.game.deal))

    def decide(self, decision: Decision) -> None:
        """With "think again", a blunder is held back until it is made a second time."""
        action = decision if isinstance(decision, Card) else Throw(LEARNER, decision)
        if isinstance(decision, tuple) and len(decision) != 2:
            raise IllegalError("Choose two cards to throw.")
        if decision == self.game.round.starter:
            raise IllegalError("The starter is never played.")
        self.game.apply(action)
        graded = Graded(Moment(self.game, LEARNER, self.view, decision), judge(self.view, decision))
        blunder = graded.judgment.grade is Grade.BLUNDER
        if self.think_again and blunder and decision != self.doubted:
            self.doubted = decision
            return
        self.do(action)
        log_decision(self._database, self._learner, self.saved.id, graded)

    def do(self, *actions: Action) -> None:
        since = self.game.applied
        self._save(answered(self.journal, *actions))
        self._forget(since)
        for before, game in pairwise(self.journal.states[since:]):
            if game.settled and game.settled.claimed is not None:
                self.diagnosis = tutor_claim(
                    self._database, before, game, self.saved.id, self._learner
                )
                self.unseen = game if game.settled.hand else None

    def ask_for_hint(self) -> None:
        best = judge(self.view)
        self.hint = f"{capitalized(described(best.best))}. {best.why}"

    def look_on(self) -> None:
        """Leave the end of the play, or a count, that was being shown."""
        self._forget(self.game.applied)
        self.play_seen = True

    @property
    def can_undo(self) -> bool:
        return self.journal.done > 1

    def undo(self) -> None:
        if self.can_undo:
            self._save(self.journal.undo())
            self._forget(self.game.applied)

    def _save(self, journal: Journal) -> None:
        self.saved.save(journal)
        settings.PLAY_GAME.set(self._database, self.saved.id)

    def _forget(self, since: int) -> None:
        self.since, self.hint, self.play_seen = since, "", False
        self.doubted = self.unseen = None
        self.diagnosis = Diagnosis()
