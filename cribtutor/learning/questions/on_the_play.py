"""Questions on the play: the running total, a card's points, and the go."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from cribtutor.learning.counting.hints import what_they_add
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.diagnosis.causes import (
    Beliefs,
    Diagnosis,
    diagnose_call,
    diagnose_running_total,
)
from cribtutor.learning.diagnosis.explanations import explain_running_total
from cribtutor.learning.diagnosis.miscalls import miscall
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.questions.question import Fact, NumberQuestion, Numbers
from cribtutor.learning.schedule.skills import Skill, skill_of_call
from cribtutor.rules.cards import Card, Rank, in_notation, rank_labels, total_value
from cribtutor.rules.play import GO, Move, PegKind, Play, Played
from cribtutor.rules.words import counted, listed

_A_TOTAL_SCORES = "Some running totals score. Is this such a total?"
_CLUES = {
    PegKind.FIFTEEN: _A_TOTAL_SCORES,
    PegKind.THIRTY_ONE: _A_TOTAL_SCORES,
    PegKind.PAIR: "Compare this card’s rank with the cards just before it.",
    PegKind.RUN: "Put the latest cards in order of rank.",
    PegKind.GO: "Can anyone play after this card?",
    PegKind.LAST_CARD: "Can anyone play after this card?",
}
# What to look at on cards that tempt each mistake of pegging too much.
_WARNINGS = {
    Mistake.CARRY_OVER_RESET: "You cannot use the cards from before the reset.",
    Mistake.PAIR_APART: "Does another card lie between the cards that match?",
    Mistake.RUN_PAST_REPEAT: "Look back from this card, and stop when a rank repeats.",
    Mistake.DOUBLE_RUN_IN_PLAY: "Look back from this card, and stop when a rank repeats.",
    Mistake.THIRTY_ONE_AND_GO: "Reaching this total takes the place of the go.",
    Mistake.EARLY_LAST_CARD: "Does anyone still hold a card?",
}
_WHOLE_TOTAL = "Those two cards add to 15, but in the play only the whole running total counts."
_ANYTHING_AT_ALL = "Does this card score at all?"


@dataclass(frozen=True)
class CallQuestion(NumberQuestion):
    """Announce the running total that a card makes, and call its points."""

    play: Play
    card: Card

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """A player who can see that nobody can follow a card calls the go with it."""
        after = self.play.apply(self.card)[0]
        return (self.card, GO) if after.must_go and after.turn == self.play.turn else (self.card,)

    @cached_property
    def _after(self) -> Play:
        return reduce(lambda play, move: play.apply(move)[0], self.moves, self.play)

    @property
    def played(self) -> Played:
        return self._after.played[-1]

    @property
    def skill(self) -> str:
        return skill_of_call(self._after)

    @property
    def cards(self) -> str:
        return in_notation(self._after.cards)

    def parts(self, answer: Numbers) -> dict[str, bool]:
        return {Skill.RUNNING_TOTAL.value: answer[0] == self.played.total}

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        """Points called on a wrong total say nothing about how the learner scores."""
        adding = diagnose_running_total(self._after.played, answer[0], beliefs)
        if answer[0] != self.played.total:
            return adding
        calling = diagnose_call(self._after.played, answer[1], beliefs)
        return replace(
            calling, exposed=calling.exposed + adding.exposed, ruled_out=adding.ruled_out
        )

    @property
    def labels(self) -> tuple[str, ...]:
        return ("Running total", "Points")

    @property
    def solution(self) -> Numbers:
        return (self.played.total, self.played.points)

    @property
    def hint(self) -> str:
        return f"{self._how_to_add} {self.hint_on_points}"

    @property
    def hint_on_points(self) -> str:
        return self._clues or _ANYTHING_AT_ALL

    def check(self, answer: Numbers) -> Verdict:
        total, points = answer
        if answer == self.solution:
            return Verdict(True, f"Right: {self._announcement}", self._working)
        if total != self.played.total:
            hint = f"Check your total. {self._how_to_add}"
        elif points < self.played.points:
            hint = f"Your total is right, but there is more to peg. {self._clues}"
        else:
            hint = f"Your total is right, but that is too much to peg. {self._warning(points)}"
        two_cards = total_value((*self.play.series[-1:], self.card)) == 15 != self.played.total
        aside = _WHOLE_TOTAL if two_cards and points > self.played.points else ""
        aside = self._gap_in_the_run(points - self.played.points) or aside
        return Verdict(False, self.explain().headline, f"{self._working} {aside}".strip(), hint)

    def explain(self) -> Verdict:
        return Verdict(False, f"It is {self._announcement}", self._working)

    def _gap_in_the_run(self, length: int) -> str:
        """For as many points too many as a run that one more rank would complete."""
        if length < 3:
            return ""
        cards = sorted((*self.play.series, self.card)[-length:])
        ranks = {card.rank for card in cards}
        gaps = [Rank(rank) for rank in range(min(ranks), max(ranks)) if rank not in ranks]
        if length == len(ranks) and len(gaps) == 1:
            return f"{rank_labels(cards)} is no run without the {gaps[0].word}."
        return ""

    @property
    def _how_to_add(self) -> str:
        if self.play.series:
            start = "Add this card to the running total."
        elif self.play.resets:
            start = "After a reset, this card starts the total again."
        else:
            start = "This card starts the running total."
        return " ".join([start, *what_they_add([self.card]), *_points_stay_out(self.play)])

    @property
    def _clues(self) -> str:
        return " ".join(dict.fromkeys(_CLUES[reason.kind] for reason in self.played.reasons))

    def _warning(self, points: int) -> str:
        tempted = (m for m in _WARNINGS if miscall(self._after.played, (m,)) == points)
        otherwise = "Name each thing that it scores for." if self._clues else _ANYTHING_AT_ALL
        return next(map(_WARNINGS.__getitem__, tempted), otherwise)

    @property
    def _announcement(self) -> str:
        points = self.played.points
        return f"{self.played.total}, for {counted(points, 'point') if points else 'no points'}"

    @property
    def _working(self) -> str:
        before, value = self.play.total, self.card.value
        total = (
            f"{before} + {value} is {before + value}."
            if before
            else f"The total starts at {value}."
        )
        return f"{total} {self.played.call or 'Nothing scores'}."


@dataclass(frozen=True)
class _PlayFact(Fact):
    play: Play
    about: Skill

    @property
    def skill(self) -> str:
        return self.about

    @property
    def cards(self) -> str:
        return in_notation(self.play.cards)

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        played = self.play.played
        if self.about is Skill.RUNNING_TOTAL:
            in_play = bool(self.play.series)
            return diagnose_running_total(played, answer[0], beliefs) if in_play else Diagnosis()
        # The card's own points are pegged already, so only one mistake can touch this answer.
        exposed = (Mistake.GO_FORGOTTEN,)
        if answer != (0,):
            return Diagnosis((), exposed)
        found = diagnose_call(played, played[-1].points - self.value, beliefs)
        causes = tuple(cause for cause in found.causes if cause.mistakes in (exposed, ()))
        return replace(found, causes=causes, exposed=exposed)


def _points_stay_out(play: Play) -> list[str]:
    """A reminder, if this series has scored."""
    scored = any(entry.points for entry in play.played if entry.series == play.resets)
    return ["Leave out the points that were pegged."] if scored else []


def go_question(play: Play) -> Fact:
    """For a play in which the next go ends the series."""
    (after, moved), total = play.apply(GO), play.total
    return _PlayFact(
        "Points for the go",
        moved.points,
        "Getting nearest to 31 is worth a little less than reaching it.",
        f"Nobody can play on {total}, so whoever played last pegs {moved.points}. "
        "The running total goes back to 0.",
        after,
        Skill.GO,
    )


def running_total_question(play: Play) -> Fact:
    if play.series:
        why = explain_running_total(play.played)
    elif play.resets:
        why = "Nobody has played a card since the reset."
    else:
        why = "Nobody has played a card yet."
    which = (
        "Add only the cards since the last reset." if play.resets else "Add up the cards played."
    )
    clue = " ".join([which, *what_they_add(play.series), *_points_stay_out(play)])
    return _PlayFact("Running total", play.total, clue, why, play, Skill.RUNNING_TOTAL)


def points_so_far_question(play: Play, seat: int) -> Fact:
    calls = [entry.call.lower() for entry in play.played if entry.seat == seat and entry.points]
    why = f"You scored {listed(calls) or 'nothing'}."
    return Fact(
        "Your points",
        play.points[seat],
        "Add up your own entries on the score line, from the very first card.",
        f"{why} A reset takes no points away." if play.resets else why,
    )
