"""A show of hands on any question: the tally, the thinking behind it, and what to reteach."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cribtutor.activities.classroom.slides import Ballot, Slide, Tally, Wanted
from cribtutor.activities.scene import Counting
from cribtutor.learning.counting.totals import tally
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.diagnosis.causes import diagnose_total
from cribtutor.learning.diagnosis.mistakes import WHAT_YOU_DID
from cribtutor.rules.errors import IllegalError, UnreadableError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import BEST_SCORE, Hand, Kind, Places, count
from cribtutor.rules.words import counted, listed, shortened

MOST_PUPILS = 500
MOST_ANSWER = 200
_BARS, _EXPLAINED, _RETAUGHT = 8, 3, 3
_TALLY_ENTRY = re.compile(r"(?:(\d+)[x*])?(\d+)")
_MISSED = "If you said {answer}, you may have missed {missed}. Did you see these cards?"
_FINDING_ALL = {
    Kind.FIFTEEN: "finding every fifteen",
    Kind.PAIR: "finding every pair",
    Kind.RUN: "finding every run",
    Kind.FLUSH: "noticing a flush",
    Kind.NOBS: "noticing nobs",
}


@dataclass(frozen=True, slots=True)
class Poll:
    """`entries` are as the teacher gave them: an answer, and how many pupils held it up."""

    asked: Slide
    entries: tuple[tuple[int, int], ...] = ()

    @property
    def ballot(self) -> Ballot:
        assert self.asked.ballot is not None
        return self.asked.ballot

    @property
    def votes(self) -> Counter[int]:
        return Counter(answer for answer, pupils in self.entries for _ in range(pupils))

    @property
    def wanted(self) -> Wanted:
        if options := self.ballot.options:
            labels = {n: f"{n}) {shortened(each, 22)}" for n, each in enumerate(options, start=1)}
        else:
            right = self.ballot.right[0]
            least = right - BEST_SCORE // 2 if right > BEST_SCORE else 0
            labels = {n: str(n) for n in range(least, least + BEST_SCORE + 1)}
        so_far = f"{counted(self.votes.total(), 'answer')} so far." if self.entries else ""
        return Wanted(self.told or "To poll the class, tally its answers.", labels, True, so_far)

    @property
    def told(self) -> str:
        """Such as “9 said 13 · 4 said 17”."""
        return " · ".join(f"{pupils} said {answer}" for answer, pupils in self.votes.most_common())

    def with_vote(self, answer: int | None, pupils: int = 1) -> "Poll":
        """None takes back the last entry."""
        if answer is None:
            return replace(self, entries=self.entries[:-1])
        if (options := len(self.ballot.options)) and not 1 <= answer <= options:
            raise IllegalError(f"The answers are numbered 1 to {options}, not {answer}.")
        if self.asked.kinds:
            require_a_count(answer)
        elif answer > MOST_ANSWER:
            raise IllegalError(f"{answer} is too big to be an answer. Enter one at a time.")
        if not 0 < pupils <= MOST_PUPILS - self.votes.total():
            raise IllegalError(f"A poll holds from 1 to {MOST_PUPILS} answers.")
        return replace(self, entries=(*self.entries, (answer, pupils)))

    def spread(self) -> Slide:
        """What the class says, before anyone knows who is right."""
        say = "Ask someone who gave each of the commonest answers how they got it."
        return replace(
            self.asked,
            words=self.asked.words if self.ballot.options else "What the class says",
            tally=Tally(tuple(sorted(self.votes.most_common(_BARS)))),
            seconds=0,
            say=say,
        )

    def outcome(self, ledger: Ledger) -> list[Slide]:
        """Who was right and, for a count, where the other answers come from."""
        spread, right = self.spread(), self.ballot.right
        assert spread.tally is not None
        score = f"{self.votes.total() - self._wrong.total()} of {self.votes.total()} had it right."
        marked = replace(
            spread,
            ledger=ledger,
            words=score if self.ballot.options else f"The answer is {right[0]}, and {score}",
            markdown=False,
            tally=replace(spread.tally, right=right),
            say="Praise the thinking before you correct it.",
        )
        commonest = (answer for answer, _ in self._wrong.most_common(_EXPLAINED))
        return [marked, *(self._why(marked, answer) for answer in commonest if self._hand)]

    def weak_points(self) -> Counter[str]:
        """What the wrong answers point to, each with how many there were."""
        points = Counter[str]()
        for answer, pupils in self._wrong.items():
            points[self._weak_point(answer)] += pupils
        return points

    @property
    def _hand(self) -> Hand | None:
        view = self.asked.view
        return view.hand if self.asked.kinds and isinstance(view, Counting) else None

    @property
    def _wrong(self) -> Counter[int]:
        return Counter({n: said for n, said in self.votes.items() if n not in self.ballot.right})

    def _weak_point(self, answer: int) -> str:
        if self._hand is None:
            return f"“{self.asked.title}”"
        diagnosis = diagnose_total(self._hand, answer, {}, self.asked.kinds)
        if diagnosis.mistake:
            return diagnosis.mistake.about
        found = count(self._hand).only(self.asked.kinds).combinations
        missed = diagnosis.causes[0].missed if diagnosis.causes else ()
        return _FINDING_ALL[found[min(missed)].kind] if missed else "adding up a count"

    def _why(self, marked: Slide, answer: int) -> Slide:
        assert self._hand is not None
        diagnosis = diagnose_total(self._hand, answer, {}, self.asked.kinds)
        likeliest, lifted = next(iter(diagnosis.causes), None), Places()
        if answer == count(self._hand).total:
            words = f"{answer} is the whole hand’s score, with combinations that we leave out."
        elif likeliest is None:
            words = f"No common mistake gives {answer}. It may be a slip in adding."
        elif likeliest.mistakes or not likeliest.missed:
            words = f"{diagnosis.headline}. {' '.join(likeliest.messages)}"
        else:
            show = count(self._hand).only(self.asked.kinds)
            missed = [show.combinations[place] for place in sorted(likeliest.missed)]
            lifted = rows_of(show)[max(likeliest.missed)].lifted
            words = _MISSED.format(answer=answer, missed=tally(missed))
        # In a whole class someone may hold a mistake, even where a slip is likelier.
        held = [cause.mistakes[0] for cause in diagnosis.causes[1:] if len(cause.mistakes) == 1]
        return replace(
            marked,
            title=f"Why {answer}?",
            words=words,
            lifted=lifted,
            ballot=None,
            tally=None,
            say="Was that how you got it? What will you look for next time?",
            watch=f"Or ask: “Perhaps you {WHAT_YOU_DID[held[0]]}?”" if held else "",
        )


def require_a_count(number: int) -> None:
    """A pupil may count over the best hand, but not so far over as two totals run together."""
    if number > 40:
        raise IllegalError(f"{number} is too big to be a count. Enter one total at a time.")


def read_tally_entry(text: str) -> tuple[int, int]:
    """The answer, and how many gave it: “9x13” is nine who said 13."""
    if not (parts := _TALLY_ENTRY.fullmatch(text)):
        raise UnreadableError("For nine who said 13, type 9x13 and Enter.")
    return int(parts[2]), int(parts[1] or 1)


def with_polls(slides: Sequence[Slide], polls: Mapping[int, Poll]) -> Iterator[tuple[int, Slide]]:
    """Each slide with its place. Those that a poll adds have the place of its question."""
    waiting: tuple[int, Poll] | None = None
    for place, slide in enumerate(slides):
        yield place, slide
        if waiting and not slide.lifting:
            yield from ((waiting[0], each) for each in waiting[1].outcome(slide.ledger))
            waiting = None
        if (poll := polls.get(place)) and poll.entries:
            yield place, poll.spread()
            waiting = place, poll
    if waiting:
        yield from ((waiting[0], each) for each in waiting[1].outcome(slides[-1].ledger))


def to_reteach(polls: Iterable[Poll]) -> str:
    """A summary of every poll so far, for the teacher."""
    taken = [poll for poll in polls if poll.entries]
    if not taken:
        return ""
    weak = sum((poll.weak_points() for poll in taken), Counter[str]())
    answers = sum(poll.votes.total() for poll in taken)
    score = f"{answers - weak.total()} of {counted(answers, 'answer')} right."
    points = (f"{point} ({wrong} wrong)" for point, wrong in weak.most_common(_RETAUGHT))
    return f"{score} Go over {listed(points)}." if weak else score
