"""Questions on the play: the running total, a card's points, and the go."""

from dataclasses import dataclass
from functools import cached_property, reduce

from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.diagnosis.causes import Beliefs, Diagnosis, diagnose_call
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.questions.question import Fact, NumberQuestion, Numbers
from cribtutor.learning.schedule.skills import Skill, skill_of_call
from cribtutor.rules.cards import Card
from cribtutor.rules.play import GO, Move, PegKind, Play, Played
from cribtutor.rules.words import counted, listed

_ADDING = "An ace adds 1, and a jack, queen or king adds 10."
_CLUES = {
    PegKind.FIFTEEN: "Two running totals score. Is this one of them?",
    PegKind.THIRTY_ONE: "Two running totals score. Is this one of them?",
    PegKind.PAIR: "Compare this card’s rank with the cards just before it.",
    PegKind.RUN: "Put the last few cards in order of rank.",
    PegKind.GO: "Can anyone play after this card?",
    PegKind.LAST_CARD: "Can anyone play after this card?",
}
_ONLY_THE_SERIES = "Only the running total, and the latest cards in an unbroken row, can score."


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
        return _written(self._after)

    def parts(self, answer: Numbers) -> dict[str, bool]:
        return {Skill.RUNNING_TOTAL.value: answer[0] == self.played.total}

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        """Points called on a wrong total say nothing about how the learner scores."""
        if answer[0] != self.played.total:
            return Diagnosis()
        return diagnose_call(self._after.played, answer[1], beliefs)

    @property
    def labels(self) -> tuple[str, ...]:
        return ("Running total", "Points")

    @property
    def solution(self) -> Numbers:
        return (self.played.total, self.played.points)

    @property
    def hint(self) -> str:
        return f"{_ADDING} Then look for 15 or 31, a pair, a run, or the last card."

    def check(self, answer: Numbers) -> Verdict:
        total, points = answer
        if answer == self.solution:
            return Verdict(True, f"Right: {self._announcement}", self._working)
        if total != self.played.total:
            which = "only the cards since the reset" if self.play.resets else "every card played"
            hint = f"Check the total: add {which}. {_ADDING}"
        elif points < self.played.points:
            clues = dict.fromkeys(_CLUES[reason.kind] for reason in self.played.reasons)
            hint = f"The total is right, but there is more to peg. {' '.join(clues)}"
        else:
            hint = f"The total is right, but that is too much to peg. {_ONLY_THE_SERIES}"
        return Verdict(False, self.explain().headline, self._working, hint)

    def explain(self) -> Verdict:
        return Verdict(False, f"It is {self._announcement}", self._working)

    @property
    def _announcement(self) -> str:
        points = self.played.points
        return f"{self.played.total}, for {counted(points, 'point') if points else 'no points'}"

    @property
    def _working(self) -> str:
        before, value = self.play.total, self.card.value
        total = f"{before} + {value} is {before + value}." if before else f"It starts at {value}."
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
        return _written(self.play)

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        if self.about is not Skill.GO:
            return Diagnosis()
        already_pegged = self.play.played[-1].points - self.value
        found = diagnose_call(self.play.played, already_pegged + answer[0], beliefs)
        causes = tuple(c for c in found.causes if c.mistakes == (Mistake.GO_FORGOTTEN,))
        return Diagnosis(causes, (Mistake.GO_FORGOTTEN,))


def _written(play: Play) -> str:
    return " ".join(str(entry.card) for entry in play.played)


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
        why = f"Since the last reset: {' + '.join(str(card.value) for card in play.series)}."
    else:
        why = "No card has been played since the total was reset."
    clue = "Add only the cards since the last reset."
    return _PlayFact("Running total", play.total, clue, why, play, Skill.RUNNING_TOTAL)


def points_so_far_question(play: Play, seat: int) -> Fact:
    calls = [entry.call.lower() for entry in play.played if entry.seat == seat and entry.points]
    return Fact(
        "Your points",
        play.points[seat],
        "Add up your own entries on the score line, from the very first card.",
        f"You scored {listed(calls) or 'nothing'}. A reset takes no points away.",
    )
