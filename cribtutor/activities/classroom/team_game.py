"""A game for teams who all count the same hands, so that only the counting decides it."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.polls import require_a_count
from cribtutor.activities.classroom.slides import Lane, Race, Section, Slide, Wanted
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.rules.agreement import folded, require_name
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.record.lines import read_names
from cribtutor.rules.show import ALL_KINDS, BEST_SCORE, Hand, Kind, count, spoken_total
from cribtutor.rules.words import listed, quoted, shortened

HANDS_IN_A_GAME = 5
# With the count and the scores after each hand, a game takes about seven minutes.
_SECONDS_TO_COUNT = 30
_FEWEST_TEAMS, _MOST_TEAMS = 2, 6
_RULES = """\
Every team counts the same cards, and holds up one total.

- **Exactly right:** peg it, and steal what the lowest count missed.
- **Too low:** peg only what you said.
- **Too high:** peg nothing."""
_OWN_SCORES = "Peg on your own boards: all of it if you were right, and nothing if you were over."

# A total for each team, as far as the teacher has entered them.
Claims = tuple[int, ...]


def read_teams(text: str) -> tuple[str, ...]:
    teams = read_names(text)
    if not _FEWEST_TEAMS <= len(teams) <= _MOST_TEAMS:
        raise IllegalError("Name two to six teams, with commas between them.")
    for place, team in enumerate(teams):
        require_name(team)
        if folded(team) in map(folded, teams[:place]):
            raise IllegalError(f"Two teams are called {quoted(team)}.")
    return teams


def hands_for_a_game(dealing: Dealing, rematches: int = 0) -> tuple[Hand, ...]:
    """Each scores something, or a right count would earn nothing."""
    dealt = map(dealing.hand, itertools.count())
    scoring = (hand for hand in dealt if count(hand).only(dealing.kinds).total)
    first = rematches * HANDS_IN_A_GAME
    return tuple(itertools.islice(scoring, first, first + HANDS_IN_A_GAME))


def points_for(claims: Claims, total: int) -> list[int]:
    """Only an exact count steals, so no guess does as well as counting."""
    claims = tuple(spoken_total(claim, total) for claim in claims)
    missed = total - min((total, *claims))
    return [total + missed if n == total else n if n < total else 0 for n in claims]


@dataclass(frozen=True)
class TeamGame(Section):
    """Where no totals are entered, the teams keep their own scores."""

    hands: tuple[Hand, ...]
    teams: tuple[str, ...]
    kinds: tuple[Kind, ...] = ALL_KINDS
    claims: tuple[Claims, ...] = ((),) * HANDS_IN_A_GAME

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        """Hands that have been claimed keep the score that they had."""
        return self if any(self.claims) else replace(self, kinds=kinds)

    def wanted(self, place: int) -> Wanted | None:
        number = self._hand_asked_at(place)
        if number is None:
            return None
        waiting = self.teams[len(self.claims[number]) :]
        words = f"What does {waiting[0]} say?" if waiting else "Every total is in."
        return Wanted(words, {n: str(n) for n in range(BEST_SCORE + 1)} if waiting else {})

    def with_number(self, place: int, number: int | None) -> tuple[Section, int]:
        hand = self._hand_asked_at(place)
        assert hand is not None
        claims = list(self.claims)
        if number is None:
            claims[hand] = claims[hand][:-1]
        elif len(claims[hand]) == len(self.teams):
            raise IllegalError("Every total is in. Backspace takes the last one back.")
        else:
            require_a_count(number)
            claims[hand] += (number,)
        return replace(self, claims=tuple(claims)), place

    def build(self) -> list[Slide]:
        say = "Form the teams, and give each a set of answer cards."
        watch = "Enter each team’s total as it is held up, or let them peg on their own boards."
        slides = [Slide("Team game", words=_RULES, markdown=True, say=say, watch=watch)]
        lanes = tuple(Lane(team, 0) for team in self.teams)
        for number, (hand, claims) in enumerate(zip(self.hands, self.claims, strict=False), 1):
            section = HandSection(hand, self.kinds, f"Hand {number} of {len(self.hands)}")
            asked, *reveal = section.slides
            said = (f"{shortened(t)}: {n}" for t, n in zip(self.teams, claims, strict=False))
            slides += [
                replace(
                    asked,
                    words=" · ".join(said) or asked.words,
                    ballot=None,
                    seconds=_SECONDS_TO_COUNT,
                    say="When the time is up, every team holds up its total at once.",
                ),
                *reveal,
            ]
            if claims:
                lanes = _lanes_after(lanes, claims, section.show.total)
                words = f"It was {section.show.total}."
                slides.append(Slide(asked.title, Race(lanes), words=words, say="Who is in front?"))
            else:
                slides[-1] = replace(slides[-1], say=_OWN_SCORES)
        return [*slides, self._ending(lanes)]

    def _hand_asked_at(self, place: int) -> int | None:
        asked = [at for at, slide in enumerate(self.slides) if slide.seconds]
        return asked.index(place) if place in asked else None

    def _ending(self, lanes: Sequence[Lane]) -> Slide:
        ending = Slide("The winners", celebrating=True, say="A round of applause for every team.")
        if not any(self.claims):
            return replace(ending, words="Look at your boards. The team in front wins!")
        best = max(lane.score for lane in lanes)
        winners = [shortened(lane.team, 20) for lane in lanes if lane.score == best]
        if len(winners) == len(lanes):
            words = f"Every team has {best}. It is a tie!"
        elif len(winners) > 1:
            words = f"{listed(winners)} share the win!"
        else:
            words = f"The game goes to {winners[0]}!"
        ranked = sorted((Lane(each.team, each.score) for each in lanes), key=lambda n: -n.score)
        return replace(ending, view=Race(tuple(ranked)), words=words)


def _lanes_after(lanes: Sequence[Lane], claims: Claims, total: int) -> tuple[Lane, ...]:
    """A team that gave no total stays where it is."""
    moved = [
        Lane(lane.team, lane.score + points, points, _remark(claim, total, points))
        for lane, claim, points in zip(lanes, claims, points_for(claims, total), strict=False)
    ]
    return (*moved, *(Lane(lane.team, lane.score) for lane in lanes[len(moved) :]))


def _remark(claim: int, total: int, points: int) -> str:
    if spoken_total(claim, total) != total:
        return f"{claim} is too high" if claim > total else f"{claim} is too low"
    return f"right, steals {points - total}" if points > total else "right"
