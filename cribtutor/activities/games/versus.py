"""A game against the computer, from the learner's seat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from cribtutor.activities.games.beats import Beat
from cribtutor.activities.games.computer import (
    COMPUTER,
    LEARNER,
    SHORT_NAMES,
    answered,
    can_take_its_seat,
    new_shuffle,
)
from cribtutor.activities.games.decisions import Moment, thrown_by, view_for
from cribtutor.activities.games.game_count import GameCount
from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.referee import claim_prompt, count_prompt
from cribtutor.activities.games.review import Graded, log_decision
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.games.views import own_play_view, table_scene
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.narrator import Narrator, Sentence
from cribtutor.activities.scene import Pegging
from cribtutor.coach.grading import Decision, Grade, described, judge
from cribtutor.coach.levels import Level
from cribtutor.coach.view import PlayerView
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.rules.actions import Action, Call, Calling, Count, Source, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card, listed_labels
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.events import Claimed
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import takes_the_go
from cribtutor.rules.round import Phase, matched
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.show import DEALT, HAND_SIZE
from cribtutor.rules.words import capitalized
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import last_against_computer
from cribtutor.storage.people import People

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reporter
    from cribtutor.learning.diagnosis.causes import Diagnosis

_LABELS = Narrator(SHORT_NAMES, LEARNER)
_ANOTHERS = "This game is {name}’s, and counts toward their progress."
_THROW = Sentence("Throw two cards to the computer’s crib.", "Throw two cards to your crib.")


class Versus(GameSession):
    """All that follows from a move is saved at once, and then shown a `beat` at a time.

    `hint` is the advice on the decision or the call at hand, once it has been asked for.
    """

    remembered_in = settings.PLAY_GAME

    beat: Beat
    _count: GameCount | None

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved)
        if saved.people and saved.person_in(LEARNER) != People(self.database).current:
            self.notice = _ANOTHERS.format(name=self.game.agreement.names[LEARNER])
        self.think_again = settings.THINK_AGAIN.get(self.database)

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
        miscounting: bool = False,
    ) -> "Versus":
        people = People(database)
        name, opponent = people.names[people.current], f"Computer ({level})"
        agreement = Agreement(
            (name if name.casefold() != opponent.casefold() else "You", opponent),
            dealer,
            muggins=muggins,
            computer=level.value,
            shuffle=shuffle or new_shuffle(),
        )
        callers = frozenset({LEARNER, COMPUTER} if muggins and miscounting else {LEARNER})
        journal = answered(
            Journal.new(agreement), *([Calling(callers)] if calling or muggins else [])
        )
        return cls(SavedGame(database, journal, people=(people.current, None)))

    @classmethod
    def unfinished(cls, database: Database) -> "Versus | None":
        """The game last played, if it is this learner's, and otherwise their own latest."""
        learner = People(database).current
        saved = SavedGame.load(database, settings.PLAY_GAME.get(database))
        if saved and saved.person_in(LEARNER) != learner:
            saved = SavedGame.load(database, last_against_computer(database, learner) or "")
        if saved and not saved.journal.game.over and can_take_its_seat(saved.journal):
            return cls.resumed(saved)
        return None

    @classmethod
    def resumed(cls, saved: SavedGame) -> "Versus":
        """An imported record may stop just where the computer was to move."""
        ahead = answered(saved.journal)
        if ahead.game != saved.journal.game:
            saved.journal = ahead
        return cls(saved)

    def swapped(self) -> "Versus":
        """A new game on the same cards, in which each side gets what the other had."""
        agreement = self.game.agreement
        return self.start(
            self.database,
            Level(agreement.computer),
            dealer=1 - agreement.dealer,
            shuffle=agreement.shuffle,
            calling=bool(self.game.callers),
            muggins=agreement.muggins,
            miscounting=COMPUTER in self.game.callers,
        )

    @property
    def view(self) -> PlayerView:
        return view_for(self.game, LEARNER, thrown_by(self.journal, LEARNER, self.game.deal))

    @property
    def narrator(self) -> Narrator:
        return Narrator(("You", "The computer"), LEARNER)

    @property
    def play_view(self) -> Pegging:
        return own_play_view(self.game, _LABELS)

    @property
    def prompt(self) -> Prompt:
        game = self.game
        if self.is_behind:
            return self._explaining(self.beat.slip) if self.beat.slip else Prompt("")
        if won := game.won:
            return Prompt(self.narrator.tell(won))
        if not self._in_the_show:
            return claim_prompt(self) or self._deciding
        if not self.pending.seen or self.count:
            text = "The show goes on." if game.round.shown else "The play is over. Now the show."
            return Prompt(text, (Rule.SHOW,), options=(Option("Count", ENTER, self.go_on),))
        return count_prompt(self)

    @property
    def news(self) -> list[str]:
        return self.beat.told_by(self.narrator)

    @property
    def diagnosis(self) -> "Diagnosis | None":
        return self._diagnosis if self.beat.slip and not self.pending.seen else None

    @property
    def is_behind(self) -> bool:
        """Whether more has happened than has been shown."""
        return self.beat.game.applied < self.game.applied

    def reporter(self) -> "Reporter":
        from cribtutor.activities.aloud.games import VersusReporter

        return VersusReporter(self)

    def advance(self) -> None:
        if self.is_behind:
            self.beat = Beat.starting_at(self.journal, self.beat.game.applied)

    def do(self, *actions: Action) -> None:
        since = self.game.applied
        super().do(*actions)
        self.beat = Beat.starting_at(self.journal, since)
        self.note(seen=Count() in actions)

    @property
    def count(self) -> GameCount | None:
        """The count that the learner is making or checking."""
        game = self.game
        if self._count is None and self.pending.seen and self._in_the_show and not self.is_behind:
            seat = game.due.seat if game.due else game.round.shower
            if seat in game.callers:
                student = Student(self.database, person=self.saved.person_in(LEARNER))
                self._count = GameCount(student, game, _LABELS, self._settle)
        return self._count

    def leave_count(self) -> None:
        """One that has not been answered waits, with the table in view."""
        answered, self._count = self._count is not None and self._count.answered, None
        self.beat = Beat(self.game)
        self.note(seen=answered)

    def decide(self, decision: Decision) -> None:
        """With "think again", a blunder is held back until it is made a second time."""
        action = decision if isinstance(decision, Card) else Throw(LEARNER, decision)
        if isinstance(decision, tuple) and len(decision) != 2:
            raise IllegalError("Choose two cards to throw.")
        self.game.apply(action)
        graded = Graded(Moment(self.game, LEARNER, self.view, decision), judge(self.view, decision))
        blunder = graded.judgment.grade is Grade.BLUNDER
        if self.think_again and blunder and action != self.pending.doubted:
            self.note(doubted=action)
            return
        self.do(action)
        log_decision(self.saved, graded)

    @property
    def can_change_counting(self) -> bool:
        """Between moves. Muggins was agreed for the whole game."""
        return self.prompt.from_hand and not self.game.agreement.muggins

    def change_counting(self) -> None:
        self.do(Calling(self.game.callers ^ {LEARNER}))
        self.beat = Beat(self.game)

    @property
    def can_hint(self) -> bool:
        return self.prompt.from_hand or self.prompt.take_number is not None

    def ask_for_hint(self) -> None:
        """The best throw is set against the two cards that are picked, if two are."""
        if self.prompt.from_hand:
            picked = self.pending.cards
            found = judge(self.view, picked if len(picked) == DEALT - HAND_SIZE else None)
            instead = f", not {listed_labels(picked)}" if found.fault else ""
            advice = f"{capitalized(described(found.best))}{instead}."
            parts = (advice, found.reason, found.averages)
            self.hint = "\n".join(filter(None, parts))
        else:
            self.hint = self._call.hint_on_points

    @property
    def can_undo(self) -> bool:
        """The first edit is the first deal."""
        return self._has_pending or self.journal.done > 1

    @property
    def _in_the_show(self) -> bool:
        due = self.game.due
        return not self.game.over and (bool(due.hand) if due else self.game.phase is Phase.SHOW)

    @property
    def _call(self) -> CallQuestion:
        """The last card shown, as a lesson would ask about it."""
        for place in reversed(range(self.beat.game.applied)):
            card, play = self.journal.actions[place], self.journal.states[place].round.play
            if isinstance(card, Card) and play:
                return CallQuestion(replace(play, hands=None), card)
        raise IllegalError("No card has been played yet.")

    def _explaining(self, slip: Claimed) -> Prompt:
        call, onward = self._call, Option("Go on", ENTER, self.advance)
        verdict = call.check((call.played.total, slip.earned.claimed or 0))
        return Prompt(verdict.detail, rules_behind(Source.PLAY), options=(onward,))

    def _settle(self, *actions: Action) -> Game:
        count = self._count
        self.do(*actions)
        self._count = count
        return self.game

    @property
    def _deciding(self) -> Prompt:
        game, picked, doubted = self.game, self.pending.cards, self.pending.doubted
        if game.phase is Phase.THROW:
            asked = Prompt(
                self.narrator.say(_THROW, game.round.dealer),
                (Rule.THROW, Rule.CRIB),
                table_scene(game, _LABELS).view,
                (Option("Throw", ENTER, partial(self.decide, picked)),),
                self._pick,
            )
        else:
            why = (Rule.PLAY, *rules_behind(Source.PLAY))
            asked = Prompt("Play a card.", why, self.play_view, take_card=self._play)
        if doubted:
            decision = doubted if isinstance(doubted, Card) else picked
            anyway = Option("Do it anyway", "Y", partial(self.decide, decision))
            words = f"Think again? You give up a lot if you {described(decision)}."
            asked = structs.replace(asked, text=words, options=(anyway,))
        return structs.replace(asked, from_hand=True, picked=picked)

    def _pick(self, card: Card) -> None:
        """Take a card for the throw, or put it back."""
        picked = set(self.pending.cards)
        if card not in picked:
            card = self._held(card, [each for each in self.view.hand if each not in picked])
        self.note(cards=tuple(sorted(picked ^ {card})), doubted=None)

    def _play(self, card: Card) -> None:
        self.decide(self._held(card, self.view.hand))

    def _held(self, card: Card, among: Iterable[Card]) -> Card:
        if card == self.game.round.starter:
            raise IllegalError("The starter is never played.")
        return matched((card,), tuple(among))[0][0]

    def _with(self, *actions: Action) -> Journal:
        due, play = self.game.due, self.game.round.play
        # "28, and one for the go" is right. That point is pegged once the gos have been said.
        if due and play and actions == (Call(due.points + 1),) and takes_the_go(play):
            actions = (Call(due.points),)
        return answered(self.journal, *actions)

    def _forget(self) -> None:
        super()._forget()
        self.hint = ""
        self.beat = Beat(self.game)
        self._count = None
