"""What most separates two cards: points now, the reply, the answer to that, or the go."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cribtutor.coach.aims import Scores
from cribtutor.coach.exchange import Exchange, Reply
from cribtutor.coach.play_reasons import Opening, fitting, made_by, openings, scoring_for
from cribtutor.coach.rank_words import any_of
from cribtutor.coach.score_words import hand_to_count
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Rank, labels, total_value
from cribtutor.rules.play import LIMIT, score_series
from cribtutor.rules.words import counted, listed

# A difference is named only if it is worth this many points, and this share of the whole gap.
_LEAST_WORTH, _LEAST_SHARE = 0.05, 1 / 3
# What the game itself counts for, when it is set against points.
_GAME_IN_POINTS = 30


@dataclass(frozen=True, slots=True)
class Contrast:
    """`fault` never names the better card, and `merit` follows it. `advice` stands alone.

    `reply` is an unseen card that would punish the worse one, and `passed_up` says that its fault
    is to score less.
    """

    fault: str
    merit: str
    advice: str = ""
    reply: Card | None = None
    passed_up: bool = False


class _SetUp(NamedTuple):
    """What a reply lets the best card go on to, and what it leads to after the other."""

    prize: str
    answer: str
    otherwise: str


@dataclass(frozen=True, slots=True)
class Rivals:
    """Two cards. `scores` are those of the race that is being run, if any is."""

    best: Exchange
    other: Exchange
    view: PlayerView
    scores: Scores | None

    def contrast(self, gap: float | None) -> Contrast:
        """`gap` is the points between them, or None if it is the score that decides."""
        best, other = self.best, self.other
        if self._goes_out(0, best.points) and not self._goes_out(0, other.points):
            return self._points_now()
        safety, answer = self._risk(other) - self._risk(best), best.taken - other.taken
        if gap is not None:
            # Points that are given and at once won back are only a trade.
            safety, answer = min(safety, safety + answer), min(answer, safety + answer)
        parts: list[tuple[float, Callable[[], Contrast | None]]] = [
            (safety, self._reply),
            (safety, self._likelier_reply),
            (best.go - other.go, self._go),
        ]
        if gap is not None or not self._has_enough:
            parts += [(best.points - other.points, self._points_now), (answer, self._answer)]
        least = max(_LEAST_WORTH, (gap or 0) * _LEAST_SHARE)
        for worth, worded in sorted(parts, key=lambda part: -part[0]):
            if worth >= least and (found := worded()):
                return found
        return self._later(for_points=gap is not None)

    @property
    def _labels(self) -> tuple[str, str]:
        return self.best.card.label, self.other.card.label

    @property
    def _has_enough(self) -> bool:
        """Whether the player has only to last until the show, so that pegging gains nothing."""
        return not self.view.dealer and self._goes_out(0, hand_to_count(self.view))

    def _goes_out(self, side: int, points: int) -> bool:
        return self.scores is not None and self.scores[side] + points >= GAME

    def _wins_the_game(self, side: int, points: int) -> bool:
        """Unlike going out in a race for the skunk line."""
        return self._goes_out(side, points) and self.view.scores[side] + points >= GAME

    def _sting(self, line: Reply) -> float:
        return line.chance * (_GAME_IN_POINTS if self._goes_out(1, line.given) else line.given)

    def _risk(self, exchange: Exchange) -> float:
        return sum(map(self._sting, exchange.lines.values()))

    def _points_now(self) -> Contrast:
        (best, other), most, got = self._labels, self.best.points, self.other.points
        makes = f"{best} makes {scoring_for(score_series(self.best.series))}"
        if self._wins_the_game(0, most):
            fault = "You passed up the game: another card pegs out at once."
            return Contrast(fault, f"{makes}, and wins the game.", passed_up=True)
        scores = f"scores only {got}" if got else "scores nothing"
        fault = f"You passed up {counted(most - got, 'point')}: your {other} {scores} here."
        return Contrast(fault, f"{makes}.", f"{makes}, and {other} {scores}.", passed_up=True)

    def _reply(self) -> Contrast | None:
        """By the way of scoring that makes most difference, of those that more cards could use."""
        safer = {way.made: way for way in openings(self.best.series, self.view)}

        def harm(way: Opening, exchange: Exchange) -> float:
            return sum(self._sting(exchange.lines[r]) for r in way.points if r in exchange.lines)

        def instead(way: Opening) -> Opening:
            return safer.get(way.made, Opening(way.made))

        def difference(way: Opening) -> float:
            more = len(way.cards) > len(instead(way).cards)
            return harm(way, self.other) - harm(instead(way), self.best) if more else 0

        way = max(openings(self.other.series, self.view), key=difference, default=None)
        if way is None or difference(way) < _LEAST_WORTH:
            return None
        (best, other), least = self._labels, min(way.points.values())
        makes = f"{way.made} for {least}{' or more' if max(way.points.values()) > least else ''}"
        wins = ", and win the game" if self._wins_the_game(1, least) else ""
        risk = (
            f"{other}, your opponent could play {any_of(way.points)} and make {makes}{wins}. "
            f"In all, {counted(len(way.cards), 'unseen card')} would do it."
        )
        fewer = len(instead(way).cards)
        merit = f"After {best}, {f'only {fewer}' if fewer else 'no card'} would make {way.made}."
        reply = next(card for card in way.cards if card.rank in self.other.lines)
        return Contrast(
            f"After your {risk}",
            merit,
            f"{best} is safer than {other}. After {risk} {merit}",
            reply if self.other.card.suit else Card(reply.rank),
        )

    def _likelier_reply(self) -> Contrast | None:
        """As many cards may score on each, but the play so far says which are held."""
        (best, other), low, high = self._labels, self.best.punished, self.other.punished
        if high - low < _LEAST_WORTH:
            return None
        odds = (
            f"Going by what they are likely to hold, their next card scores "
            f"{high:.0%} of the time after {other}, and {low:.0%} after {best}."
        )
        return Contrast(
            f"Your {other} makes it likelier that your opponent scores.",
            odds,
            f"{best} is safer than {other}. {odds}",
        )

    def _answer(self) -> Contrast | None:
        """By the likeliest replies that the best card leaves a better answer to."""
        worths: dict[_SetUp, dict[Rank | None, float]] = {}
        for reply, line in self.best.lines.items():
            instead = self.other.lines.get(reply)
            if instead and (words := self._answers_compared(line, instead)):
                gain = line.taken + line.go - instead.taken - instead.go
                worths.setdefault(words, {})[reply] = line.chance * gain
        found = max(worths, key=lambda words: sum(worths[words].values()), default=None)
        if found is None or sum(worths[found].values()) < _LEAST_WORTH:
            return None
        (best, other), ranks = self._labels, [rank for rank in worths[found] if rank]
        replies = f"answers {best} with {any_of(ranks)}" if ranks else f"cannot play on {best}"
        sequel = f"If your opponent {replies}, {found.answer}."
        return Contrast(
            f"Your {other} misses a chance to set up {found.prize}.",
            f"{sequel} After your {other}, {found.otherwise}.",
            f"{sequel} If you play {other} instead, {found.otherwise}.",
        )

    def _answers_compared(self, line: Reply, instead: Reply) -> _SetUp | None:
        """What the same reply leads to after each card, if it is better after the best."""
        if line.answer is None or line.given > max(line.taken, instead.given):
            return None
        reply = (Card(line.reply),) if line.reply else ()
        answer, same = f"your {line.answer.label} makes", "that reply" if reply else "a go"
        otherwise = [(*self.other.series, *reply, card) for card in self.other.rest]
        otherwise = [series for series in otherwise if total_value(series) <= LIMIT]
        most = max((sum(r.points for r in score_series(each)) for each in otherwise), default=0)
        if line.taken > most:
            made = score_series((*self.best.series, *reply, line.answer))
            return _SetUp(
                listed(map(made_by, made)),
                f"{answer} {scoring_for(made)}",
                f"{same} would leave you {f'only {most}' if most else 'nothing'} to score",
            )
        highest = max(map(total_value, otherwise), default=0)
        if line.go <= max(0.5, instead.go) or most > line.taken or highest >= line.total:
            return None
        less = f"let you make only {highest}" if otherwise else "leave you no card that fits"
        takes = f"{answer} {line.total} and is likely to take the go"
        return _SetUp("the go", takes, f"{same} would {less}")

    def _go(self) -> Contrast | None:
        (best, other), totals = self._labels, (self.best.total, self.other.total)
        fewer, more = (len(fitting(each.series, self.view)) for each in (self.best, self.other))
        if fewer >= more or LIMIT in totals:
            return None
        return Contrast(
            f"Your {other} makes {totals[1]}, which is less likely to win you the go.",
            f"{best} makes {totals[0]}, so your opponent is likelier to say go: {fewer or 'none'} "
            f"of the cards that you cannot see would fit, against {more} after {other}.",
        )

    def _later(self, *, for_points: bool) -> Contrast:
        best, other = self._labels
        leaves = (
            f"It leaves you {labels(sorted(self.best.rest))}, "
            f"and {other} leaves you {labels(sorted(self.other.rest))}."
        )
        if for_points:
            fault = f"Your {other} costs you points later in the play."
            return Contrast(fault, f"{best} does better later on. {leaves}")
        fault = f"Your {other} does not suit this score."
        return Contrast(fault, f"{best} does better from here. {leaves}")
