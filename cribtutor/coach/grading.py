"""What a throw or a card cost, beside the best that the player could have seen."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cribtutor.coach.throw_reasons import SLIGHT, as_done, as_hint, faults, merit
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Card, Cards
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


@dataclass(frozen=True, slots=True)
class Judgment:
    """`points` and `chance` are what was given up; `win` is the chance of winning that is left.

    `fault` is what is wrong with the choice, if anything is, and `merit` what is good in the best.
    `hint` is the fault without giving the best away. For a card, `reply` is an unseen one that
    would punish it, and `passed_up` says that its fault is to score less than the best does.
    """

    chosen: Decision
    best: Decision
    points: float
    chance: float
    win: float
    merit: str
    figures: str
    fault: str = ""
    hint: str = ""
    reply: Card | None = None
    passed_up: bool = False

    @property
    def reason(self) -> str:
        return f"{self.fault} {self.merit}".strip()

    @property
    def why(self) -> str:
        """The cards come before the decimals."""
        return f"{self.reason} {self.figures}".strip()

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
    from cribtutor.coach.discards import analyze_discards, figures_against

    scores = view.scores if to_win else None
    ranked = analyze_discards(view.hand, dealer=view.dealer, scores=scores)
    best, thrown = ranked[0], tuple(sorted(chosen)) if isinstance(chosen, tuple) else None
    mine = next((each for each in ranked if each.throw == thrown), best)
    crib = f"{'your' if view.dealer else 'your opponent’s'} crib {best.crib:.1f}"
    figures = f"The hand averages {best.hand:.1f} and {crib}."
    if best.win is not None:
        figures += f" No other throw leaves a better chance of winning: {best.win:.0%}."
    found, win = faults(best, mine, scores), mine.win or 0
    return Judgment(
        mine.throw,
        best.throw,
        points=best.worth - mine.worth,
        chance=max(0, (best.win or 0) - win),
        win=win,
        merit=merit(best, scores),
        figures=figures if mine is best else figures_against(best, mine),
        fault=as_done(found),
        hint=as_hint(found),
    )


def _judge_card(view: PlayerView, chosen: Decision | None, to_win: bool) -> Judgment:
    from cribtutor.coach.beliefs import believe
    from cribtutor.coach.pegging import analyze_play
    from cribtutor.coach.play_faults import fault_of
    from cribtutor.coach.play_reasons import explain

    ranked, belief = analyze_play(view), believe(view)
    best = ranked[0] if to_win else max(ranked, key=lambda advice: advice.value)
    rank = chosen.rank if isinstance(chosen, Card) else best.card.rank
    mine = next(each for each in (best, *ranked) if each.card.rank is rank)
    card, gain = chosen if isinstance(chosen, Card) else mine.card, best.value - mine.value
    figures = ""
    if gain >= SLIGHT:
        figures = (
            f"Over all the ways the play can go on, {best.card.label} comes out "
            f"{gain:.1f} points ahead of {card.label}."
        )
    if to_win and best.value < max(advice.value for advice in ranked) - _NEAR_ENOUGH_POINTS:
        figures += (
            f" Another card pegs more, but {best.card.label} wins more often from this score."
        )
    found = Judgment(
        card,
        card if mine is best else best.card,
        points=gain,
        chance=max(0, best.win - mine.win),
        win=mine.win,
        merit=explain(best.card, view, belief, best=True),
        figures=figures.strip(),
    )
    if found.is_sound(to_win=to_win) and found.is_sound(to_win=False):
        # So small a gap cannot be laid to any one cause.
        return found
    # Beside a real deck, the card may have been entered without the suit that the hand has.
    held = card if card in view.hand else mine.card
    fault = fault_of(held, best.card, view, belief, gain, to_win=to_win)
    return replace(
        found, fault=fault.words, hint=fault.words, reply=fault.reply, passed_up=fault.passed_up
    )
