"""What a player should be playing for, and what each choice costs toward that.

The game comes first. Once it is all but won or lost the skunk line does, and after that points.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from math import log

from cribtutor.coach.keeps import Keep
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.ledger import Ledger, Result
from cribtutor.rules.play import score_series

# A card, or the two cards of a throw.
Decision = Card | Cards
Scores = tuple[int, int]

# Chances closer than this do not tell two choices apart.
SLIGHT_CHANCE = 0.001
# A race is settled when its chance is this near to none, or to certainty.
_SETTLED = 0.01
# What a point is worth early in a level game: as a chance, and as the logarithm of the odds.
_CHANCE_A_POINT, _ODDS_A_POINT = 0.02, 0.08
# With this head start, a player reaches the game hole just when they would pass the skunk line.
_HEAD_START = GAME - 1 - Ledger().skunk_lines[Result.SKUNK]


class Aim(Enum):
    """Each value follows "the chance of"."""

    WIN = "winning"
    ESCAPE = "escaping a skunk"
    SKUNK = "winning by a skunk"


@dataclass(frozen=True, slots=True)
class Race:
    """An aim as a game to 121, from the `scores` that make it one."""

    aim: Aim
    scores: Scores


@dataclass(frozen=True, slots=True)
class Option:
    """A choice, with its points on average and its chance in each race. A throw has its `keep`."""

    choice: Decision
    points: float
    chances: dict[Race, float]
    keep: Keep | None = None
    pegs_out: bool = False


@dataclass(frozen=True, slots=True)
class Cost:
    """In points, or their worth in chances. `race` is where it is lost, if not just on points."""

    amount: float
    race: Race | None = None


@dataclass(frozen=True, slots=True)
class Weighing:
    """Every choice, and the one that is advised. `open_race` is the one that is not settled."""

    options: tuple[Option, ...]
    best: Option
    open_race: Race | None = None

    def find(self, choice: Decision | None) -> Option:
        """The option that a choice comes to, and otherwise the best."""
        alike = (each for each in self.options if choice and _key(each.choice) == _key(choice))
        return next(alike, self.best)

    def cost(self, option: Option) -> Cost:
        if option.pegs_out:
            return Cost(0)
        best, points = self.best, self.best.points - option.points
        if race := self.open_race:
            # Far ahead or behind, a point hardly moves the chance, but it still moves the odds.
            odds = _log_odds(best.chances[race]) - _log_odds(option.chances[race])
            points = min(points, odds / _ODDS_A_POINT)
        in_chances = (
            Cost((chance - option.chances[each]) / _CHANCE_A_POINT, each)
            for each, chance in best.chances.items()
        )
        return max((Cost(max(0, points), race), *in_chances), key=lambda cost: cost.amount)


def weigh(view: PlayerView, *, to_win: bool = True) -> Weighing:
    """Unless `to_win`, the score is left out."""
    if not to_win:
        options = tuple(_options(view, None))
        return Weighing(options, max(options, key=lambda each: each.points))
    race = Race(Aim.WIN, view.scores)
    options = tuple(_options(view, race))
    win = max(each.chances[race] for each in options)
    if _is_settled(win) and view.skunks and (second := _skunk_race(view.scores, won=win > 0.5)):
        chances = {_key(each.choice): each.chances for each in _options(view, second)}
        options = tuple(
            replace(each, chances=each.chances | chances[_key(each.choice)]) for each in options
        )
    left = [each for each in options if each.pegs_out] or list(options)
    for race in options[0].chances:
        first = max(left, key=lambda each: (each.chances[race], each.points))
        if not _is_settled(first.chances[race]):
            return Weighing(options, first, race)
        left = [each for each in left if first.chances[race] - each.chances[race] < SLIGHT_CHANCE]
    return Weighing(options, max(left, key=lambda each: each.points))


def _options(view: PlayerView, race: Race | None) -> Iterator[Option]:
    # The coach loads NumPy and its tables, which nothing else in a lesson needs.
    from cribtutor.coach.discards import analyze_discards
    from cribtutor.coach.pegging import analyze_play

    def chances(win: float | None) -> dict[Race, float]:
        return {race: win or 0} if race else {}

    if view.starter is None:
        scores = race.scores if race else None
        for keep in analyze_discards(view.hand, dealer=view.dealer, scores=scores):
            yield Option(keep.throw, keep.worth, chances(keep.win), keep)
        return
    ranks = set()
    for advice in analyze_play(replace(view, scores=race.scores) if race else view):
        if advice.card.rank not in ranks:
            ranks.add(advice.card.rank)
            pegs_out = race is not None and _pegs_out(advice.card, view)
            yield Option(advice.card, advice.value, chances(advice.win), pegs_out=pegs_out)


def _skunk_race(scores: Scores, *, won: bool) -> Race | None:
    mine, theirs = scores
    if won:
        race = Race(Aim.SKUNK, (mine, theirs + _HEAD_START))
    else:
        race = Race(Aim.ESCAPE, (mine + _HEAD_START, theirs))
    return race if max(race.scores) < GAME else None


def _is_settled(chance: float) -> bool:
    return not _SETTLED < chance < 1 - _SETTLED


def _pegs_out(card: Card, view: PlayerView) -> bool:
    scored = score_series((*view.series, card))
    return view.scores[0] + sum(reason.points for reason in scored) >= GAME


def _key(choice: Decision) -> object:
    """Suits do not count in the play, nor order in a throw."""
    return choice.rank if isinstance(choice, Card) else tuple(sorted(choice))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, SLIGHT_CHANCE), 1 - SLIGHT_CHANCE)
    return log(chance / (1 - chance))
