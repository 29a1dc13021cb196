"""Asking the class: a show of hands, and a game in which teams steal missed points."""

from collections import Counter
from dataclasses import dataclass, replace

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.slides import Section, Slide, Tally
from cribtutor.learning.diagnosis.causes import Diagnosis, diagnose_total
from cribtutor.rules.cards import Cards
from cribtutor.rules.claiming import muggins_points
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import count, spoken_total
from cribtutor.rules.words import counted

TEAMS = ("Blue team", "Orange team")
_MOST = 40
_BARS = 10
_EXPLAINED = 3


def _require_total(number: int | None) -> None:
    if number is not None and number > _MOST:
        raise IllegalError(f"{number} is too big to be a count. Enter one total at a time.")


def _why(diagnosis: Diagnosis) -> str:
    """In a whole class someone may hold the mistake, even where a slip is likelier."""
    mistaken = next((cause for cause in diagnosis.causes if cause.mistakes), None)
    first = f"{diagnosis.headline}. {' '.join(diagnosis.causes[0].messages)}"
    if diagnosis.mistake or mistaken is None:
        return first
    return f"{first} Or: {' '.join(mistaken.messages)}"


@dataclass(frozen=True)
class Poll(HandSection):
    seconds: int = 0
    votes: tuple[int, ...] = ()

    def number_wanted(self, place: int) -> str:
        return "Tally each total that is held up" if place <= bool(self.votes) else ""

    def with_number(self, place: int, number: int | None) -> tuple[Section, int]:
        _require_total(number)
        votes = self.votes[:-1] if number is None else (*self.votes, number)
        return replace(self, votes=votes), min(place, bool(votes))

    def with_cards(self, cards: Cards) -> Section:
        return HandSection.with_cards(replace(self, votes=()), cards)

    def build(self) -> list[Slide]:
        asked = self.question()
        words = f"{asked.words} Hold up your total."
        tallied = f" {counted(len(self.votes), 'answer')} so far." if self.votes else ""
        asked = replace(asked, words=words + tallied, seconds=self.seconds)
        if not self.votes:
            return [asked, *self.reveal()]
        popular = Counter(self.votes).most_common(_BARS)
        spread = replace(
            asked,
            title="What the class says",
            view=Tally(tuple(sorted(popular))),
            words="Each bar is a total, with how many chose it above.",
            seconds=0,
            say="Ask someone from each of the tallest bars how they counted.",
        )
        counting, total = self.reveal(), self.show.total
        right = sum(spoken_total(vote, total) == total for vote in self.votes)
        marked = replace(
            spread,
            view=Tally(tuple(sorted(popular)), total),
            ledger=counting[-1].ledger,
            words=f"It is {total}: {right} of {len(self.votes)} had it right.",
            say="Now let us see where the other answers come from.",
        )
        wrong = [vote for vote, _ in popular if spoken_total(vote, total) != total]
        return [
            asked,
            spread,
            *counting,
            marked,
            *(self._thinking(marked, v) for v in wrong[:_EXPLAINED]),
        ]

    def _thinking(self, marked: Slide, vote: int) -> Slide:
        diagnosis = diagnose_total(self.hand, vote, {}, self.kinds)
        if vote == count(self.hand).total:
            words = f"{vote} is the whole hand’s score, with combinations that we are leaving out."
        elif diagnosis.causes:
            words = _why(diagnosis)
        else:
            words = f"No common mistake gives {vote}. It may be a slip in adding."
        say = "Was that how you got it? What will you look for next time?"
        view = self.question().view
        return replace(marked, title=f"Why {vote}?", view=view, words=words, say=say)


@dataclass(frozen=True)
class TeamTurn(HandSection):
    """One team claims a hand, and the other may steal what it missed, as under muggins."""

    claim: int | None = None
    steal: int = 0

    def number_wanted(self, place: int) -> str:
        mine, theirs = self._teams
        return {0: f"{mine} claims", 1: f"{theirs} tries to steal"}.get(place, "")

    def with_number(self, place: int, number: int | None) -> tuple[Section, int]:
        _require_total(number)
        if number is None:
            return replace(self, claim=None, steal=0), 0
        if place == 0:
            return replace(self, claim=spoken_total(number, self.show.total), steal=0), 1
        return replace(self, steal=number), 2

    def with_cards(self, cards: Cards) -> Section:
        return HandSection.with_cards(replace(self, claim=None, steal=0), cards)

    def build(self) -> list[Slide]:
        mine, theirs = self._teams
        asked = replace(self.question(), title=f"{mine} counts", say=f"{mine}, agree on one total.")
        if self.claim is None:
            return [asked]
        stealing = replace(
            asked,
            words=f"{mine} claims {self.claim}. {theirs}: did they miss any points?",
            say=f"{theirs}, how many were missed? If none, go on.",
        )
        total = self.show.total
        pegged, stolen = min(self.claim, total), muggins_points(self.steal, self.claim, total)
        ledger = self.ledger.peg(self.side, pegged).peg(1 - self.side, stolen)
        outcome = f"It is {total}. {mine} pegs {pegged}."
        if ledger.winner == self.side:
            outcome += f" {mine} wins!"
        elif stolen:
            outcome += (
                f" {theirs} steals {stolen}{' and wins!' if ledger.winner is not None else '.'}"
            )
        counting = (
            replace(slide, title=asked.title) for slide in replace(self, pegs=False).reveal()
        )
        return [
            asked,
            stealing,
            *counting,
            replace(asked, ledger=ledger, words=outcome, say=outcome),
        ]

    @property
    def _teams(self) -> tuple[str, str]:
        return self.names[self.side], self.names[1 - self.side]


def out_of_hands(ledger: Ledger) -> Slide:
    """The end of a team game on a list that ran out before either team got home."""
    low, high = sorted(ledger.scores)
    leader = TEAMS[ledger.scores.index(high)]
    words = f"It is a draw at {high}." if low == high else f"{leader} wins, {high}–{low}!"
    return Slide("That was the last hand", None, ledger, TEAMS, words, say=words)
