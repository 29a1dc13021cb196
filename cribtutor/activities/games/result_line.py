"""A finished game in one line, such as "yesterday Ann 121, Bob 95". What is in doubt is refused.

A name may hold spaces and digits, so a line is cut up in every way that gives names and scores.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from cribtutor.activities.games.result_dates import DATE, MONTHS, WEEKDAYS, read_day
from cribtutor.rules.agreement import Agreement, folded, tidy_name
from cribtutor.rules.errors import AmbiguousError, UnreadableError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import quoted

# Gives a name as its person has it, or None if nobody is called that.
Known = Callable[[str], str | None]

EXAMPLE = "Ann 121, Bob 95"
LONGEST_LINE = 300
_DASH = r" ?[-–—] ?"
_BETWEEN_SCORES = rf"(?:{_DASH}| to )"
_DATE_FIRST = re.compile(rf"(?:on )?(?P<date>{DATE})(?P<gap>{_DASH}|[ ,:;]+|$)(?P<rest>.*)", re.I)
_DATE_LAST = re.compile(
    rf"(?P<rest>.*?)(?P<gap>(?: [-–—])?[ ,;(]+(?:on )?)(?P<date>{DATE})\)?", re.I
)
_SCORES_LAST = re.compile(rf"(.+?)[ ,:]+(?:by )?(\d+(?:{_BETWEEN_SCORES}\d+){{1,2}})", re.I)
_SCORES_BETWEEN = re.compile(rf"(.+?) (\d+){_BETWEEN_SCORES}(\d+) (.+)", re.I)
_VERB = re.compile(r" (beats?|defeated|lost to|vs?\.?|versus|against) ", re.I)
_NUMBER = re.compile(r"(?<!\w)\d+(?!\w)")
_AFTER_A_SCORE = re.compile(r"^[ ,;/–—-]*(?:(?:and|to|vs?\.?) )?", re.I)
# A dash that touches only the score is left, since it may be a minus.
_BEFORE_A_SCORE = re.compile(r"(?: ?[:=] ?| [-–—] |(?<! )-| )$")
_PARTNERS = re.compile(r" ?[&+/] ?| and ", re.I)
# In a new name, these are more likely a part of the line that was not understood.
_NOT_IN_A_NAME = re.compile(
    r"[,;:&/]|^[-–—]|[-–—]$|(?<!\w)\d+(?!\w)(?<!\(\d)(?!$)|(?<!\w)\d{3}"
    r"|\b(?:and|beats?|lost|won|skunked|vs|today|tonight|yesterday|tomorrow|last|ago"
    rf"|{'|'.join(WEEKDAYS)})\b",
    re.I,
)
_ALSO_NAMES = ("April", "May", "June", "August")
_ONLY_MONTHS = {folded(month) for month in MONTHS if month not in _ALSO_NAMES}


@dataclass(frozen=True, slots=True)
class ResultLine:
    """Names are by seat and scores by side. `new` has the names of people who are not known."""

    day: date
    names: tuple[str, ...]
    scores: tuple[int, ...]
    new: tuple[str, ...] = ()

    @property
    def target(self) -> int:
        return max(self.scores)


class ScoredSides(NamedTuple):
    """The words and the score of each side, and the side that the words say won."""

    sides: Sequence[str]
    scores: Sequence[int]
    winner: int | None = None


class _Reading(NamedTuple):
    names: tuple[str, ...]
    new: tuple[str, ...]
    cut: ScoredSides


def read_result(text: str, today: date, known: Known = lambda _: None) -> ResultLine:
    """Without a date, the game was today."""
    line, known = tidy_name(text).removesuffix("."), cache(known)
    if len(line) > LONGEST_LINE:
        raise UnreadableError("That is too long for one result. Enter one game at a time.")
    day, rest = _dated(line, today, known)
    readings = _readings(rest, known)
    if not readings:
        raise UnreadableError(_fault_in(rest, known))
    (names, new, cut), *others = readings
    if others and len(others[0].new) == len(new):
        raise AmbiguousError("That can be read in two ways. Put a comma after each score.")
    for side, score in zip(cut.sides, cut.scores, strict=True):
        if side in new and (person := known(f"{side} {score}")):
            raise UnreadableError(f"{quoted(person)} has no score.")
    require_a_winner(cut)
    return ResultLine(day, Agreement(names).names, tuple(cut.scores), new)


def _dated(line: str, today: date, known: Known) -> tuple[date, str]:
    """The day, and the rest of the line. "May 20" may be a date, or May and her score."""
    found = list(filter(None, (_DATE_FIRST.fullmatch(line), _DATE_LAST.fullmatch(line))))
    undated = _readings(line, known)
    for match in found:
        if not _readings(match["rest"], known):
            continue
        word = match["date"].split()[0]
        is_marked = ":" in match["gap"] or "on" in match["gap"].lower()
        if undated and not is_marked and any(known(word) in each.names for each in undated):
            raise AmbiguousError(
                f"{quoted(match['date'])} could be a date or a player. "
                "Begin with the date and a colon, as in “today:” or “14 March:”."
            )
        return read_day(match["date"], today), match["rest"]
    if found and not undated:
        return read_day(found[0]["date"], today), found[0]["rest"]
    return today, line


def _readings(text: str, known: Known) -> list[_Reading]:
    """Those with the fewest new people come first."""
    readings = []
    for cut in cuts_of(text):
        for teams in product(*(_teams(side, known) for side in cut.sides)):
            if [len(team) for team in teams] in ([1, 1], [1, 1, 1], [2, 2]):
                # Partners sit opposite each other.
                seats = [name for names in zip(*teams, strict=True) for name in names]
                names = tuple(known(name) or name for name in seats)
                readings.append(_Reading(names, tuple(n for n in seats if not known(n)), cut))
    return sorted(readings, key=lambda reading: len(reading.new))


def cuts_of(text: str) -> Iterator[ScoredSides]:
    """Every way to part the line into sides and scores, whatever the sides are called."""
    if match := _SCORES_LAST.fullmatch(text):
        parts, scores = _VERB.split(match[1]), [int(n) for n in _NUMBER.findall(match[2])]
        sides, verbs = parts[::2], [verb.lower() for verb in parts[1::2]]
        if len(sides) == len(scores):
            if verbs == ["lost to"]:
                # People say both "lost 95–121" and "lost 121–95".
                yield ScoredSides(sides, sorted(scores))
            elif "lost to" not in verbs:
                yield ScoredSides(
                    sides, scores, 0 if verbs[0].startswith(("beat", "def")) else None
                )
    if match := _SCORES_BETWEEN.fullmatch(text):
        yield ScoredSides((match[1], match[4]), (int(match[2]), int(match[3])))
    numbers = list(_NUMBER.finditer(text))
    if numbers and numbers[-1].end() == len(text):
        for others in (*combinations(numbers[:-1], 1), *combinations(numbers[:-1], 2)):
            yield _cut_at(text, (*others, numbers[-1]))


def _cut_at(text: str, scores: Sequence[re.Match[str]]) -> ScoredSides:
    sides, start = [], 0
    for score in scores:
        words = _BEFORE_A_SCORE.sub("", text[start : score.start()])
        sides.append(_AFTER_A_SCORE.sub("", words) if start else words)
        start = score.end()
    return ScoredSides(sides, [int(score[0]) for score in scores])


def _teams(side: str, known: Known) -> list[list[str]]:
    """One player, or partners. Someone may be known as "Mom & Dad"."""
    partners = _PARTNERS.split(side)
    teams = [[side], partners] if len(partners) > 1 else [[side]]
    return [team for team in teams if all(known(name) or _could_be_new(name) for name in team)]


def _could_be_new(name: str) -> bool:
    if _NOT_IN_A_NAME.search(name) or _VERB.search(name) or _PARTNERS.search(name):
        return False
    return any(map(str.isalpha, name)) and folded(name) not in _ONLY_MONTHS


def _fault_in(text: str, known: Known) -> str:
    """Why there is no reading, as nearly as can be told."""
    if len(_NUMBER.findall(text)) < 2:
        return f"Give each player’s name and score, as in “{EXAMPLE}”."
    parts = [part for part in re.split(r" ?[,;] ?", text) if part]
    if len(parts) > 1 and not _SCORES_LAST.fullmatch(text):
        for part in parts:
            if known(part) or not _NUMBER.search(part):
                return f"{quoted(part)} has no score, and is not a date like “14 March”."
    if any(all(_teams(side, known) for side in cut.sides) for cut in cuts_of(text)):
        return "Partners play two against two, as in “Ann & Cy 121, Bob & Di 100”."
    if len(parts) > 3:
        return "Four play as partners, with one score a side: “Ann & Cy 121, Bob & Di 100”."
    return f"The names and scores cannot be told apart. Write them as in “{EXAMPLE}”."


def require_a_winner(cut: ScoredSides) -> None:
    best = Ledger.finished(cut.scores).target
    if cut.winner is not None and cut.scores[cut.winner] != best:
        raise AmbiguousError(
            f"{quoted(cut.sides[cut.winner])} won, but has the lower score. "
            "Put the winner’s score first."
        )
