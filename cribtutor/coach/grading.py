"""What a throw or a card cost, beside the best that the player could have seen."""

from dataclasses import dataclass
from enum import StrEnum

from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.words import listed

# A card, or the two cards of a throw.
Decision = Card | Cards


class Grade(StrEnum):
    GOOD = "good"
    SLIP = "small slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least chance of winning that each grade gives up.
_COSTS = {Grade.BLUNDER: 0.04, Grade.MISTAKE: 0.02, Grade.SLIP: 0.006, Grade.GOOD: 0}
# Closer than this, the coach's own figures are not sure enough to call a choice wrong.
_NEAR_ENOUGH_POINTS = 0.3
_CLEAR_POINTS = 1.0


@dataclass(frozen=True, slots=True)
class Judgment:
    """`points` and `chance` are what was given up; `win` is the chance of winning that is left."""

    chosen: Decision
    best: Decision
    points: float
    chance: float
    win: float
    why: str

    @property
    def grade(self) -> Grade:
        return next(grade for grade, cost in _COSTS.items() if round(self.chance, 3) >= cost)

    @property
    def is_bad(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def shows_skill(self) -> bool:
        """Points count too, because in a game already lost no choice costs any chance."""
        return not self.is_bad and self.is_sound(to_win=False)

    def is_sound(self, *, to_win: bool) -> bool:
        return self.grade is Grade.GOOD if to_win else self.points <= _NEAR_ENOUGH_POINTS


def described(decision: Decision) -> str:
    if isinstance(decision, Card):
        return f"play {decision.label}"
    return f"throw {listed(card.label for card in decision)}"


def judge(view: PlayerView, chosen: Decision | None = None, *, to_win: bool = True) -> Judgment:
    """Without a choice, the best one is judged. Unless `to_win`, the best is that for points."""
    if view.starter is None:
        return _judge_throw(view, chosen, to_win)
    return _judge_card(view, chosen, to_win)


def _judge_throw(view: PlayerView, chosen: Decision | None, to_win: bool) -> Judgment:
    # The coach loads NumPy and its tables, which nothing else in a lesson needs.
    from cribtutor.coach.discards import analyze_discards, why_better

    ranked = analyze_discards(view.hand, dealer=view.dealer, scores=view.scores if to_win else None)
    best, thrown = ranked[0], tuple(sorted(chosen)) if isinstance(chosen, tuple) else None
    mine = next((each for each in ranked if each.throw == thrown), best)
    crib = f"{'your' if view.dealer else 'their'} crib {best.crib:.1f}"
    why = f"Keeping {labels(best.keep)}, the hand averages {best.hand:.1f} and {crib}."
    if best.win is not None:
        why += f" No other throw leaves a better chance of winning: {best.win:.0%}."
    if mine is not best:
        why = why_better(best, mine)
    win = mine.win or 0
    return Judgment(
        mine.throw, best.throw, best.worth - mine.worth, max(0, (best.win or 0) - win), win, why
    )


def _judge_card(view: PlayerView, chosen: Decision | None, to_win: bool) -> Judgment:
    from cribtutor.coach.pegging import analyze_play

    ranked = analyze_play(view)
    best = ranked[0] if to_win else max(ranked, key=lambda advice: advice.value)
    rank = chosen.rank if isinstance(chosen, Card) else best.card.rank
    mine = next(each for each in (best, *ranked) if each.card.rank is rank)
    why, gain = best.reason, best.value - mine.value
    if gain >= _CLEAR_POINTS:
        # Only so large a gap is sure to come from what the two reasons name.
        why += f" {mine.card.label} comes out {gain:.1f} points behind. {mine.reason}"
    elif gain >= 0.05:
        why = (
            f"Over all the ways the play can go on, {best.card.label} comes out "
            f"{gain:.1f} points ahead of {mine.card.label}."
        )
    if to_win and best.value < max(advice.value for advice in ranked) - _NEAR_ENOUGH_POINTS:
        why += f" Another card pegs more, but {best.card.label} wins more often from this score."
    card = chosen if isinstance(chosen, Card) else mine.card
    return Judgment(
        card, best.card, best.value - mine.value, max(0, best.win - mine.win), mine.win, why
    )
