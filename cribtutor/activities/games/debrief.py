"""A review in words for one player: how it ended, what cost most, and what went well."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cribtutor.activities.games.comparison import Side, compared
from cribtutor.activities.games.computer import LEARNER
from cribtutor.activities.games.decisions import ledger_from, play_from
from cribtutor.activities.games.review import Graded, Review
from cribtutor.activities.games.views import counted_view
from cribtutor.activities.games.wrong_claims import WrongClaim
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.narrator import Narrator
from cribtutor.activities.scene import NAMES, Pegging, View
from cribtutor.coach.grading import Grade, described
from cribtutor.coach.play_reasons import scoring_for
from cribtutor.coach.throw_reasons import SLIGHT
from cribtutor.learning.counting.totals import check_total
from cribtutor.learning.counting.ways import Way
from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.game import Game
from cribtutor.rules.show import count
from cribtutor.rules.words import capitalized, counted, dashed, shortened

_MOST_MOMENTS = 3
_LONGEST_NAME = 20


@dataclass(frozen=True, slots=True)
class Telling:
    """The reason comes first, and last what it did to the game."""

    headline: str
    detail: str
    stakes: str = ""


class Entry(ABC):
    """One line of a review. `weight` is what it cost, in points, and a wrong claim has no `grade`.

    `what` names the moment, `verdict` says how it went, and `again` offers another try.
    """

    what: str
    cards: Cards
    grade: Grade | None
    verdict: str
    weight: float
    again: str

    def __init__(self, source: Graded | WrongClaim, seat: int) -> None:
        self.source, self.deal = source, source.game.deal
        self.scores = f"at {dashed(ledger_from(source.game, seat).scores)}"

    @property
    def title(self) -> str:
        return f"Deal {self.deal} · {self.what}"

    @abstractmethod
    def telling(self) -> Telling: ...

    @abstractmethod
    def picture(self) -> tuple[Side, ...] | View: ...

    @abstractmethod
    def task(self, way: Way) -> Task: ...


class DecisionEntry(Entry):
    again = "Try this position again"

    def __init__(self, graded: Graded) -> None:
        super().__init__(graded, graded.moment.seat)
        self.graded, found, view = graded, graded.judgment, graded.moment.view
        self.what = "your card" if view.series else "your lead" if view.starter else "your throw"
        self.cards = (found.chosen,) if isinstance(found.chosen, Card) else found.chosen
        self.grade, self.verdict = found.grade, capitalized(found.grade)
        self.weight = 0 if found.is_sound else found.cost if found.deciding_race else found.points
        if not found.is_sound:
            by_points = not found.deciding_race and found.points >= SLIGHT
            self.verdict += f", {found.points:.1f} points" if by_points else " at this score"

    def telling(self) -> Telling:
        found = self.graded.judgment
        if found.is_best:
            return Telling("The coach would have done the same.", found.reason, found.stakes)
        if found.is_sound:
            return Telling(f"About as good as the coach’s choice, to {described(found.best)}.", "")
        headline, stop, more = found.fault.partition(". ")
        return Telling(headline + stop.strip(), f"{more} {found.in_favor}".strip(), found.stakes)

    def picture(self) -> tuple[Side, ...]:
        return compared(self.graded)

    def task(self, way: Way) -> Task:
        return self.graded.moment.as_task()


class ClaimEntry(Entry):
    again, grade = "Count it again", None

    def __init__(self, claim: WrongClaim) -> None:
        super().__init__(claim, claim.seat)
        self.claim, hand, self.weight = claim, claim.earned.hand, abs(claim.missed)
        self.what = f"counting your {'crib' if hand.crib else 'hand'}" if hand else "your call"
        self.cards = hand.held if hand else (claim.moved.last.card,) if claim.moved else ()
        self.verdict = f"Missed {counted(claim.missed, 'point')}"
        if claim.missed < 0:
            self.verdict = f"Claimed {-claim.missed} too many"

    def telling(self) -> Telling:
        claim, earned, cost = self.claim, self.claim.earned, self._cost
        if earned.hand:
            verdict = check_total(count(earned.hand), claim.claimed)
            return Telling(verdict.headline, verdict.detail, cost)
        made = f"makes {scoring_for(earned.reasons)}" if earned.reasons else "scores nothing"
        headline = f"You called {claim.claimed}. It is {earned.points}."
        return Telling(headline, f"Your {self.cards[0].label} {made}.", cost)

    @property
    def _cost(self) -> str:
        unpegged, given = self.claim.unpegged, self.claim.given
        if unpegged and given:
            return f"You pegged {unpegged} too few, and your opponent took {given} by muggins."
        if unpegged:
            return f"You pegged {unpegged} too few."
        if given:
            return f"The penalty cost you {counted(given, 'point')}."
        return "The true count was pegged, so it cost you nothing this time."

    def picture(self) -> View:
        claim, play = self.claim, self.claim.game.round.play
        if claim.earned.hand:
            return counted_view(Narrator(NAMES, claim.seat), claim.earned)
        assert play is not None
        assert claim.moved is not None
        return Pegging(play_from(play, claim.seat).apply(claim.moved.move)[0])

    def task(self, way: Way) -> Task:
        return self.claim.as_task(way)


@dataclass(frozen=True)
class Debrief:
    """Of a review whose grading is done. It speaks to the player in `seat` as "you"."""

    review: Review
    seat: int

    @cached_property
    def entries(self) -> list[Entry]:
        """In the order of the game."""
        return [
            DecisionEntry(each) if isinstance(each, Graded) else ClaimEntry(each)
            for each in self.review.in_order(self.seat)
        ]

    @cached_property
    def costliest(self) -> list[Entry]:
        """The few that cost most. If those are all choices or all counts, one of the others too."""
        ranked = sorted((each for each in self.entries if each.weight), key=lambda e: -e.weight)
        few = ranked[:_MOST_MOMENTS]
        kinds = {type(each) for each in few}
        return [*few, *[each for each in ranked if type(each) not in kinds][:1]]

    @cached_property
    def finest(self) -> list[DecisionEntry]:
        """The best choices where it mattered most to find them."""
        decisions = (each for each in self.entries if isinstance(each, DecisionEntry))
        found = {each: each.graded.judgment for each in decisions}
        best = [each for each in found if found[each].is_best and not found[each].is_close]
        return sorted(best, key=lambda each: -found[each].gap.amount)[:_MOST_MOMENTS]

    @property
    def main_moments(self) -> tuple[str, Sequence[Entry]]:
        """What a review opens on, with a caption."""
        if self.costliest:
            claims = (each.claim for each in self.costliest if isinstance(each, ClaimEntry))
            all_cost = all(claim.unpegged or claim.given for claim in claims)
            return "What cost you most" if all_cost else "What to work on", self.costliest
        if self.entries:
            return "No mistakes. Your best moments", self.finest or self.entries[:_MOST_MOMENTS]
        return "No choices of this player’s are known", ()

    @property
    def praise(self) -> str:
        """Empty if there is none to give."""
        graded, words = self.review.of(self.seat), []
        for entry in self.finest[:1]:
            choice = labels(entry.cards) if entry.graded.moment.view.starter else "throw"
            words.append(f"Well played: your {choice} in deal {entry.deal}.")
        if good := sum(each.judgment.is_sound for each in graded):
            words.append(f"You chose well {good} of {counted(len(graded), 'time')}.")
        hands = self.review.hands_counted(self.seat)
        wrong = sum(bool(each.earned.hand) for each in self.review.miscounts(self.seat))
        if hands > wrong:
            words.append(f"You counted {hands - wrong} of {counted(hands, 'hand')} right.")
        return "\n".join(words)

    @property
    def totals(self) -> list[tuple[str, str]]:
        """Each is a number of points, and what they were."""
        review, seat = self.review, self.seat
        totals = [(review.given_up(seat), "given up by your choices")] if review.of(seat) else []
        if review.hands_counted(seat) or review.miscounts(seat):
            totals.append((review.uncounted(seat), "left uncounted"))
        if (luck := review.luck(seat)) is not None:
            totals.append((abs(luck), "of bad luck" if luck < 0 else "of good luck"))
        return [(counted(round(points), "point"), what) for points, what in totals]


def sides(game: Game, seat: int) -> str:
    """Who played whom."""
    if game.agreement.computer and seat == LEARNER:
        return f"You against the computer ({game.agreement.computer})"
    return f"{_name(game, seat)} against {_name(game, 1 - seat)}"


def other_side(game: Game, seat: int) -> str:
    """An offer to review the game from the other chair."""
    if game.agreement.computer:
        return "See the computer’s side" if seat == LEARNER else "See your own side"
    return f"See {shortened(game.agreement.names[1 - seat])}’s side"


def outcome(game: Game, seat: int) -> str:
    scores = "{} to {}".format(*ledger_from(game, seat).scores)
    if not game.over:
        return f"So far, {scores}"
    name = "You" if game.agreement.computer and seat == LEARNER else _name(game, seat)
    return f"{name} {'won' if game.ledger.winner == seat else 'lost'}, {scores}"


def _name(game: Game, seat: int) -> str:
    return shortened(game.agreement.names[seat], _LONGEST_NAME)
