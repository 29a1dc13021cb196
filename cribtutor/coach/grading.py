"""What a throw or a card cost, beside the best that the player could have seen, and why."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cribtutor.coach import throw_reasons
from cribtutor.coach.aims import Aim, Candidate, Cost, Race, Weighing, weigh
from cribtutor.coach.aims import Decision as Decision
from cribtutor.coach.keeps import Keep
from cribtutor.coach.score_words import chances_compared, only_points_left, standing
from cribtutor.coach.throw_reasons import SLIGHT
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Card, labels, listed_labels


class Grade(StrEnum):
    GOOD = "good"
    SLIP = "small slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least that each grade costs. Under a slip, the coach's own figures are not sure enough.
_COSTS = {Grade.BLUNDER: 2, Grade.MISTAKE: 1, Grade.SLIP: 0.3, Grade.GOOD: 0}
# Choices that cost less than this are too close to give a reason for.
_ALIKE = 0.1
# It is the score that decides when points make up less than this share of the cost.
_SHARE_IN_POINTS = 1 / 3


def grade_of(cost: float) -> Grade:
    return next(grade for grade, least in _COSTS.items() if round(cost, 2) >= least)


@dataclass(frozen=True, slots=True)
class Judgment:
    """The `advised` option is set against a `rival`: the choice, or if that was the best, another.

    `gap` is what the rival costs, and `win` the chance of winning that the choice leaves. `fault`
    is what is wrong with the choice, if anything is, and `hint` the same without giving the best
    away. `score` says how the game stands, if that is what decides, and `merit` is why the best
    beats its rival. For a card, `reply` is an unseen one that would punish the rival, and
    `passed_up` says that its fault is to score less.
    """

    chosen: Decision
    advised: Candidate
    rival: Candidate
    is_best: bool
    gap: Cost
    win: float
    score: str = ""
    merit: str = ""
    averages: str = ""
    stakes: str = ""
    fault: str = ""
    hint: str = ""
    reply: Card | None = None
    passed_up: bool = False

    @property
    def best(self) -> Decision:
        return self.chosen if self.is_best else self.advised.choice

    @property
    def cost(self) -> float:
        return 0 if self.is_best else self.gap.amount

    @property
    def points(self) -> float:
        """What the choice gives up on average, which is less than nothing if it scores more."""
        return 0 if self.is_best else self.advised.points - self.rival.points

    @property
    def is_close(self) -> bool:
        """Whether the rival is as good as the advice, near enough."""
        return grade_of(self.gap.amount) is Grade.GOOD

    @property
    def deciding_race(self) -> Race | None:
        """Only if points do not account for the gap."""
        in_points = self.advised.points - self.rival.points
        by_score = self.gap.amount >= _ALIKE and in_points < self.gap.amount * _SHARE_IN_POINTS
        return self.gap.race if by_score else None

    @property
    def reason(self) -> str:
        return f"{self.fault} {self.in_favor}".strip()

    @property
    def in_favor(self) -> str:
        """The reason without the fault."""
        parts = (self.merit, self.score) if self.fault else (self.score, self.merit)
        return " ".join(filter(None, parts))

    @property
    def figures(self) -> str:
        """The gap in points, and then what it does to the game."""
        return f"{self.averages} {self.stakes}".strip()

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost)

    @property
    def is_sound(self) -> bool:
        return self.grade is Grade.GOOD


def described(decision: Decision) -> str:
    if isinstance(decision, Card):
        return f"play {decision.label}"
    return f"throw {listed_labels(decision)}"


def judge(view: PlayerView, chosen: Decision | None = None, *, to_win: bool = True) -> Judgment:
    """Without a choice, the best one is judged. Unless `to_win`, the best is that for points."""
    return judge_among(weigh(view, to_win=to_win), view, chosen)


def judge_among(weighing: Weighing, view: PlayerView, chosen: Decision | None) -> Judgment:
    """For judging several choices on one search."""
    best, mine = weighing.best, weighing.find(chosen)
    is_best = mine is best
    if isinstance(chosen, Card) and chosen in view.hand:
        # One card stands for its rank in the search, but the words must name the one played.
        mine = replace(mine, choice=chosen)
    rival = _rival(weighing) if is_best else mine
    found = Judgment(
        chosen if isinstance(chosen, Card) else mine.choice,
        mine if is_best else best,
        rival,
        is_best,
        weighing.cost(rival),
        mine.chances.get(Race(Aim.WIN, view.scores), 0),
    )
    found = _with_the_score(found, view)
    found = _explain_card(found, view) if view.starter else _explain_throw(found, view)
    return replace(found, fault="", hint="") if found.is_sound else found


def _rival(weighing: Weighing) -> Candidate:
    """The choice that scores most if the score rules it out, or else the best of the poor ones."""
    ranked = sorted(weighing.options, key=lambda each: weighing.cost(each).amount)
    greediest = max(ranked, key=lambda each: each.points)
    if weighing.cost(greediest).amount >= _ALIKE:
        return greediest
    others = [each for each in ranked if each is not weighing.best] or ranked
    poor = (each for each in others if grade_of(weighing.cost(each).amount) is not Grade.GOOD)
    return next(poor, others[-1])


def _with_the_score(found: Judgment, view: PlayerView) -> Judgment:
    race, chances = found.gap.race, found.advised.chances
    if found.gap.amount < _ALIKE or not chances:
        return found
    if race is None:
        return replace(found, stakes=only_points_left(chances[Race(Aim.WIN, view.scores)]))
    stakes = chances_compared(race, chances[race], found.rival.chances[race])
    return replace(found, stakes=stakes, score=standing(view, race) if found.deciding_race else "")


def _explain_throw(found: Judgment, view: PlayerView) -> Judgment:
    from cribtutor.coach.discards import figures_against

    race = found.gap.race
    best, other = _keep(found.advised, race), _keep(found.rival, race)
    scores = race.scores if race else None
    faults = throw_reasons.faults(best, other, scores) if found.gap.amount >= _ALIKE else []
    if not faults:
        return replace(found, merit=_alike(labels(best.throw), labels(other.throw)))
    merit = throw_reasons.merit(best, other, faults, scores)
    if found.is_best:
        instead = f"Throwing {labels(other.throw)} instead"
        merit = f"{throw_reasons.as_proposed(faults, instead)} {merit}"
    if race and faults[0].cause is throw_reasons.Loss.FALLS_SHORT:
        found = replace(found, score=standing(view, race))
    gain = best.worth - other.worth
    points = (
        figures_against(best, other)
        if gain >= SLIGHT
        else _price(f"Keeping {labels(best.keep)}", gain)
    )
    return replace(
        found,
        merit=merit,
        averages=points,
        fault=throw_reasons.as_done(faults),
        hint=throw_reasons.as_hint(faults),
    )


def _keep(option: Candidate, race: Race | None) -> Keep:
    assert option.keep is not None
    return replace(option.keep, win=option.chances[race] if race else None)


def _explain_card(found: Judgment, view: PlayerView) -> Judgment:
    from cribtutor.coach.beliefs import believe
    from cribtutor.coach.exchange import exchange
    from cribtutor.coach.play_faults import Rivals
    from cribtutor.coach.play_reasons import what_it_makes

    best, other, belief = found.advised.choice, found.rival.choice, believe(view)
    assert isinstance(best, Card)
    assert isinstance(other, Card)
    if best.rank is other.rank:
        return replace(found, merit=f"You have no choice. {what_it_makes(best, view)}")
    if found.gap.amount < _ALIKE:
        return replace(found, merit=_alike(best.label, other.label))
    race, gain = found.gap.race, found.advised.points - found.rival.points
    scores = race.scores if race else view.scores if found.advised.chances else None
    rivals = Rivals(exchange(best, view, belief), exchange(other, view, belief), view, scores)
    contrast = rivals.contrast(None if found.deciding_race else gain)
    points = _price(f"Playing {best.label}", gain)
    if gain >= SLIGHT:
        points = f"On average, {best.label} comes out {gain:.1f} points ahead of {other.label}."
    return replace(
        found,
        merit=(found.is_sound and contrast.advice) or contrast.merit,
        averages=points,
        fault=contrast.fault,
        hint=contrast.fault,
        reply=contrast.reply,
        passed_up=contrast.passed_up,
    )


def _alike(best: str, other: str) -> str:
    return f"There is little to choose between {best} and {other}."


def _price(best: str, gain: float) -> str:
    """Of a choice that is the best only for the score."""
    return f"{best} gives up {-gain:.1f} points on average." if gain <= -SLIGHT else ""
