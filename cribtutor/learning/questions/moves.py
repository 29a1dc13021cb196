"""Things a learner is asked to do rather than to work out: throw, play, choose, type cards."""

from dataclasses import dataclass

from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.questions.question import A, Question
from cribtutor.rules.cards import Card, Cards, labels, listed_labels, without
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_cards, read
from cribtutor.rules.play import Move, Play
from cribtutor.rules.words import NUMBERS, counted

_ACCEPTED = Verdict(True)

_ALLOWED = "You could do that in a real game."


@dataclass(frozen=True)
class MoveQuestion(Question[A]):
    """`suggested` is the only move accepted when `scripted`; otherwise any legal move is."""

    is_move = True

    suggested: A
    scripted: bool

    @property
    def solution(self) -> A:
        return self.suggested


@dataclass(frozen=True)
class ThrowQuestion(MoveQuestion[Cards]):
    dealt: Cards

    @property
    def hint(self) -> str:
        if self.scripted:
            return f"This time, throw your {self._cards}."
        return "Keep cards that work together: fifteens, pairs and ranks in a row."

    def check(self, answer: Cards) -> Verdict:
        if len(answer) != len(self.suggested):
            return Verdict(False, hint=f"Choose {NUMBERS[len(self.suggested)]} cards to throw.")
        if self.scripted and sorted(answer) != sorted(self.suggested):
            return Verdict(False, hint=f"{_ALLOWED} {self.hint}")
        return _ACCEPTED

    def explain(self) -> Verdict:
        kept = labels(without(self.dealt, self.suggested))
        return Verdict(False, f"Throw {self._cards}", f"That leaves you {kept}.")

    @property
    def _cards(self) -> str:
        return listed_labels(self.suggested)


@dataclass(frozen=True)
class TurnQuestion(MoveQuestion[Move]):
    play: Play
    starter: Card | None

    @property
    def hint(self) -> str:
        if self.scripted and isinstance(self.suggested, Card):
            return f"This time, play your {self.suggested.label}."
        if not self.play.total:
            return "You lead, so any card will do. Nobody can make 15 on a card below a five."
        return f"The total is {self.play.total}. Do you have a card that keeps it to 31 or less?"

    @property
    def offers_go(self) -> bool:
        """Not where the learner has been told which card to play."""
        return self.play.go_is_possible and not (self.scripted and isinstance(self.suggested, Card))

    def check(self, answer: Move) -> Verdict:
        if answer == self.starter and answer not in self.play.held_by(self.play.turn):
            return Verdict(False, hint="You never play the starter. Leave it there for the show.")
        try:
            moved = self.play.apply(answer)[1]
        except CribbageError as error:
            return Verdict(False, hint=str(error))
        if self.scripted and answer != self.suggested:
            praise = "That would score: well spotted." if moved.points else _ALLOWED
            return Verdict(False, hint=f"{praise} {self.hint}")
        return _ACCEPTED

    def explain(self) -> Verdict:
        if isinstance(self.suggested, Card):
            return Verdict(False, f"Play {self.suggested.label}")
        return Verdict(
            False, "Say go", f"The total is {self.play.total}, and none of your cards fits."
        )


@dataclass(frozen=True)
class TypedCardsQuestion(MoveQuestion[Cards]):
    """Cards from the learner's own deck, none of which is among those already `seen`."""

    label: str
    seen: Cards

    @property
    def hint(self) -> str:
        return "Type each card’s rank and suit, like 5h 10s jd, or pick your cards from the deck."

    def parse(self, text: str) -> Cards:
        """Read the cards typed so far, however few."""
        cards = parse_cards(text)
        for card in cards:
            if card.suit is None:
                raise CribbageError(f"Which suit is your {card.label}? Add C, D, H or S.")
            if card in self.seen:
                raise CribbageError(f"You have already dealt the {card.label}.")
        return cards

    def check(self, answer: Cards) -> Verdict:
        if len(answer) != len(self.suggested):
            so_far = f" You have typed {counted(len(answer), 'card')}." if answer else ""
            return Verdict(False, hint=self._request + so_far)
        return _ACCEPTED

    def explain(self) -> Verdict:
        return Verdict(False, labels(self.suggested), "Find these in your deck.")

    @property
    def _request(self) -> str:
        return f"Type {counted(len(self.suggested), 'card')} from your deck."


class TypedHandQuestion(TypedCardsQuestion):
    """Four cards and a starter, with or without suits."""

    def parse(self, text: str) -> Cards:
        return read(text).in_order

    @property
    def _request(self) -> str:
        return "Type your four cards, then the starter."


@dataclass(frozen=True)
class Choice(Question[int]):
    """Ways to go on, none of them wrong."""

    is_move = True

    options: tuple[str, ...]

    @property
    def solution(self) -> int:
        return len(self.options) - 1

    @property
    def hint(self) -> str:
        return ""

    def check(self, answer: int) -> Verdict:
        return _ACCEPTED

    def explain(self) -> Verdict:
        return Verdict(False, self.options[self.solution])
