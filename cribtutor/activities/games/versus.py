"""A game against the computer, from the learner's seat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from cribtutor.activities.games.computer import (
    COMPUTER,
    LEARNER,
    answered,
    can_take_its_seat,
    new_shuffle,
)
from cribtutor.activities.games.decisions import Moment, thrown_by, view_for
from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.referee import claim_prompt, count_prompt, outcome_prompt
from cribtutor.activities.games.review import Graded, log_decision
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.games.views import own_play_view, table_scene
from cribtutor.activities.narrator import Narrator, Sentence
from cribtutor.activities.scene import Pegging
from cribtutor.coach.grading import Decision, Grade, described, judge
from cribtutor.coach.levels import Level
from cribtutor.coach.view import PlayerView
from cribtutor.rules.actions import Action, Calling, Source, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.events import Claimed, Event, Scored, StarterCut
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import GO, Moved
from cribtutor.rules.round import Phase, matched
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.words import capitalized
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import last_against_computer
from cribtutor.storage.people import People

# Under a pile or beside a peg there is no room for the whole name.
SHORT_NAMES = ("You", "Computer")
_LABELS = Narrator(SHORT_NAMES, LEARNER)
_ANOTHERS = "This game is {name}’s, and counts toward their progress."
_THROW = Sentence("Throw two cards to the computer’s crib.", "Throw two cards to your crib.")


class Versus(GameSession):
    """`hint` is the coach's advice on the decision at hand, once it has been asked for."""

    remembered_in = settings.PLAY_GAME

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
        callers = [Calling(frozenset({LEARNER}))] if calling or muggins else []
        journal = answered(Journal.new(agreement), *callers)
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
        if asked := outcome_prompt(self):
            return asked
        if won := game.won:
            return Prompt(self.narrator.tell(won))
        if asked := claim_prompt(self):
            return asked
        if game.phase is not Phase.SHOW:
            return self._deciding
        if game.round.shown or self.draft.seen:
            return count_prompt(self)
        onward = Option("Go on", ENTER, self.go_on)
        return Prompt("The play is over.", (Rule.SHOW,), self.play_view, (onward,))

    def is_news(self, event: Event) -> bool:
        if isinstance(event, Moved):
            return event.seat == COMPUTER or event.move is GO
        if isinstance(event, Claimed):
            # A claimed count has a prompt of its own.
            return not event.earned.hand
        return isinstance(event, StarterCut | Scored)

    def decide(self, decision: Decision) -> None:
        """With "think again", a blunder is held back until it is made a second time."""
        action = decision if isinstance(decision, Card) else Throw(LEARNER, decision)
        if isinstance(decision, tuple) and len(decision) != 2:
            raise IllegalError("Choose two cards to throw.")
        self.game.apply(action)
        graded = Graded(Moment(self.game, LEARNER, self.view, decision), judge(self.view, decision))
        blunder = graded.judgment.grade is Grade.BLUNDER
        if self.think_again and blunder and action != self.draft.doubted:
            self.note(doubted=action)
            return
        self.do(action)
        log_decision(self.saved, graded)

    def ask_for_hint(self) -> None:
        best = judge(self.view)
        self.hint = f"{capitalized(described(best.best))}. {best.why}"

    @property
    def can_undo(self) -> bool:
        """The first edit is the first deal."""
        return self._has_draft or self.journal.done > 1

    @property
    def _deciding(self) -> Prompt:
        game, picked, doubted = self.game, self.draft.cards, self.draft.doubted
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
            asked = replace(asked, text=words, options=(anyway,))
        return replace(asked, from_hand=True, picked=picked)

    def _pick(self, card: Card) -> None:
        """Take a card for the throw, or put it back."""
        picked = set(self.draft.cards)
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
        return answered(self.journal, *actions)

    def _forget(self) -> None:
        super()._forget()
        self.hint = ""
