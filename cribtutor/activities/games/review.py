"""Looking back at a game: what each decision and each wrong claim cost, and how much was luck."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from cribtutor.activities.games.decisions import Moment, moments
from cribtutor.activities.games.wrong_claims import WrongClaim, wrong_claims
from cribtutor.activities.lessons.strategy_tasks import own_first
from cribtutor.coach.grading import Judgment, described, judge
from cribtutor.coach.pegging import playable
from cribtutor.coach.win_chances import win_chance
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import in_notation
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import is_a_choice
from cribtutor.storage.attempts import log_attempt
from cribtutor.storage.games import SavedGame


@dataclass(frozen=True, slots=True)
class Graded:
    moment: Moment
    judgment: Judgment

    @property
    def game(self) -> Game:
        return self.moment.game


@dataclass(frozen=True, slots=True)
class Point:
    """One seat's chance of winning: before a deal, or `at` a decision or a wrong claim."""

    deal: int
    chance: float
    at: Graded | WrongClaim | None = None


@dataclass
class Review:
    """Of a game for two. `graded` fills as `grading` is run through."""

    journal: Journal
    graded: list[Graded] = field(default_factory=list)

    def grading(self) -> Iterator[Graded]:
        """One decision at a time, so that a window can breathe between them."""
        for moment in moments(self.journal):
            if self._is_past(moment.game):
                self.graded.append(Graded(moment, judge(moment.view, moment.chosen)))
                yield self.graded[-1]

    def of(self, seat: int) -> list[Graded]:
        return [each for each in self.graded if each.moment.seat == seat]

    def miscounts(self, seat: int) -> list[WrongClaim]:
        return [each for each in self._wrong_claims if each.seat == seat]

    def in_order(self, seat: int) -> list[Graded | WrongClaim]:
        """A card is chosen before it is called."""
        both: list[Graded | WrongClaim] = [*self.of(seat), *self.miscounts(seat)]
        return sorted(both, key=lambda each: each.game.applied)

    def chances(self, seat: int) -> list[Point]:
        """A wrong claim has the chance as it was last worked out."""
        starts = {game.deal: game for game in reversed(self.journal.states)}
        points, happened = [], self.in_order(seat)
        for deal in sorted(starts):
            points.append(Point(deal, _before_deal(starts[deal], seat)))
            for each in (each for each in happened if each.game.deal == deal):
                chance = each.judgment.win if isinstance(each, Graded) else points[-1].chance
                points.append(Point(deal, chance, each))
        end = self.journal.game
        return [*points, Point(end.deal, end.ledger.winner == seat)] if end.over else points

    def given_up(self, seat: int) -> float:
        """The points that poor choices cost, on average."""
        found = (each.judgment for each in self.of(seat))
        return sum(max(0, each.points) for each in found if not each.is_sound)

    def uncounted(self, seat: int) -> int:
        return sum(max(0, each.missed) for each in self.miscounts(seat))

    def hands_counted(self, seat: int) -> int:
        """How many hands and cribs this player claimed for, rightly or wrongly."""
        settled = (
            each.after.settled for each in self.journal.applied() if self._is_past(each.before)
        )
        claims = (each for each in settled if each and each.hand and each.claimed is not None)
        return sum(each.seat == seat for each in claims)

    def luck(self, seat: int) -> float | None:
        """The part of the lead, in points, that neither side's choices or counting accounts for.

        It is None unless both players' throws are known.
        """
        throwers = {each.moment.seat for each in self.graded if each.moment.view.starter is None}
        if len(throwers) < 2:
            return None
        game = self.journal.game
        start, end = game.agreement.ledger(), game.ledger if game.over else game.opening

        def faultless(side: int) -> float:
            lost = sum(each.unpegged + each.given for each in self.miscounts(side))
            return end.scores[side] - start.scores[side] + self.given_up(side) + lost

        return faultless(seat) - faultless(1 - seat)

    @cached_property
    def _wrong_claims(self) -> list[WrongClaim]:
        return [each for each in wrong_claims(self.journal) if self._is_past(each.game)]

    def _is_past(self, then: Game) -> bool:
        """The deal in progress is left out, or its review would show the opponent's cards."""
        return self.journal.game.over or then.deal < self.journal.game.deal


def _before_deal(game: Game, seat: int) -> float:
    return win_chance(*own_first(game.ledger, seat), dealer=game.round.dealer == seat)


def log_decision(saved: SavedGame, graded: Graded) -> None:
    """A poor decision makes its skill weak, which brings it into today's practice.

    A forced card is no decision.
    """
    moment, learner = graded.moment, saved.person_in(graded.moment.seat)
    if learner is None or (moment.view.starter and not is_a_choice(playable(moment.view))):
        return
    attempt = Attempt(
        f"{saved.id}:{moment.game.deal}:{moment.seat}:{len(moment.view.hand)}",
        datetime.now(UTC),
        str(Skill.PEGGING if moment.view.starter else Skill.DISCARDING),
        graded.judgment.is_sound,
        in_notation(moment.view.hand),
        described(moment.chosen),
    )
    log_attempt(saved.database, learner, attempt)
