"""Looking back at a game: what each decision cost, and how much was luck."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from cribtutor.activities.games.decisions import Moment, moments
from cribtutor.activities.lessons.strategy_tasks import own_first
from cribtutor.coach.grading import Judgment, described, judge
from cribtutor.coach.pegging import playable
from cribtutor.coach.win_chances import win_chance
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import labels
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
    def explanation(self) -> str:
        found, series = self.judgment, self.moment.view.series
        after = f"After {labels(series)}: " if series else ""
        better = "" if found.best == found.chosen else f"The coach would {described(found.best)}. "
        return f"{after}{better}{found.why}"


@dataclass(frozen=True, slots=True)
class Point:
    """One seat's chance of winning, before a deal or after a decision of its own."""

    deal: int
    chance: float
    graded: Graded | None = None


@dataclass
class Review:
    """Of a game for two. `graded` fills as `grading` is run through."""

    journal: Journal
    graded: list[Graded] = field(default_factory=list)

    def grading(self) -> Iterator[Graded]:
        """One decision at a time, so that a window can breathe between them."""
        game = self.journal.game
        for moment in moments(self.journal):
            # The deal in progress is left out, or its review would show the opponent's cards.
            if game.over or moment.game.deal < game.deal:
                self.graded.append(Graded(moment, judge(moment.view, moment.chosen)))
                yield self.graded[-1]

    def of(self, seat: int) -> list[Graded]:
        return [each for each in self.graded if each.moment.seat == seat]

    def chances(self, seat: int) -> list[Point]:
        starts = {game.deal: game for game in reversed(self.journal.states)}
        points = []
        for deal in sorted(starts):
            points.append(Point(deal, _before_deal(starts[deal], seat)))
            mine = (each for each in self.of(seat) if each.moment.game.deal == deal)
            points += [Point(deal, each.judgment.win, each) for each in mine]
        end = self.journal.game
        return [*points, Point(end.deal, end.ledger.winner == seat)] if end.over else points

    def cost(self, seat: int) -> float:
        return sum(each.judgment.chance for each in self.of(seat))

    def luck(self, seat: int) -> float:
        """The change in the chance of winning that neither player's decisions account for."""
        points = self.chances(seat)
        return points[-1].chance - points[0].chance + self.cost(seat) - self.cost(1 - seat)

    def uncounted(self, seat: int) -> int:
        settled = (game.settled for game in self.journal.states)
        claims = (each for each in settled if each and each.seat == seat)
        return sum(max(0, c.points - c.claimed) for c in claims if c.claimed is not None)

    def summary(self, seat: int) -> list[tuple[str, str]]:
        bad = sum(each.judgment.is_bad for each in self.of(seat))
        return [
            (f"{self.chances(seat)[0].chance:.0%}", "chance at the start"),
            (_signed(-self.cost(seat)), f"own decisions{f', {bad} of them bad' if bad else ''}"),
            (_signed(self.cost(1 - seat)), "the opponent’s decisions"),
            (_signed(self.luck(seat)), "luck"),
            (str(self.uncounted(seat)), "points left uncounted"),
        ]


def _signed(chance: float) -> str:
    return f"{chance:+.0%}".replace("-", "−") if round(chance, 2) else "0%"


def _before_deal(game: Game, seat: int) -> float:
    return win_chance(*own_first(game.ledger, seat), dealer=game.round.dealer == seat)


def log_decision(saved: SavedGame, graded: Graded) -> None:
    """A bad decision makes its skill weak, which brings it into today's practice.

    A forced card is no decision.
    """
    moment, learner = graded.moment, saved.person_in(graded.moment.seat)
    if learner is None or (moment.view.starter and not is_a_choice(playable(moment.view))):
        return
    attempt = Attempt(
        f"{saved.id}:{moment.game.deal}:{moment.seat}:{len(moment.view.hand)}",
        datetime.now(UTC),
        str(Skill.PEGGING if moment.view.starter else Skill.DISCARDING),
        graded.judgment.shows_skill,
        " ".join(map(str, moment.view.hand)),
        described(moment.chosen),
    )
    log_attempt(saved.database, learner, attempt)
