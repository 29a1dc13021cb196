"""A result in one line, with as few keys as leave no doubt. The draw says who can have played.

"Ann 121 Bob 97", "Bob 97", "Ann by 24" and, at table 3, "3 121 97" are all the same game.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from cribtutor.activities.games.result_line import LONGEST_LINE, cuts_of, require_a_winner
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.rules.agreement import folded, tidy_name
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import listed, quoted, read_number

FORMS = "Type “Ann 121 Bob 97”, or only the loser, “Bob 97”, or by table, “3 121 97”."
_SCORES = r"(\d+)(?: ?[-–—,/] ?| to | )(\d+)"
_BY_TABLE = re.compile(rf"(?:table|t|#)? ?(\d+)[:,.]? {_SCORES}", re.I)
# A dash before a score might be a minus, so it ends no name.
_NAME = r"(.*?[^-–— ])"
_BOTH_SCORES = re.compile(rf"{_NAME}[:,]? {_SCORES}", re.I)
_OWN_SCORE = re.compile(rf"{_NAME}[:,]? (\d+)")
_MARGIN = re.compile(rf"{_NAME} (?:(?:won |(lost) )?by |\+ ?)(\d+)", re.I)
_TOLD_APART = re.compile(r" \(\d+\)$")
_MOST_SUGGESTED = 4


@dataclass(frozen=True, slots=True)
class Scoring:
    """A game of the round with this `number`, with the scores that it is to have."""

    number: int
    pairing: Pairing


def read_score_line(text: str, lineup: Lineup, shown: int) -> Scoring:
    """It is a game of the round `shown`, unless two names give another that awaits its result."""
    line = tidy_name(text).removesuffix(".")
    if len(line) > LONGEST_LINE:
        raise UnreadableError("That is too long for one result. Enter one game at a time.")
    found, faults = set[Scoring](), list[CribbageError]()
    for reading in _Reader(lineup, shown).readings(line):
        try:
            found.add(reading())
        except CribbageError as fault:
            faults.append(fault)
    if doubt := next((each for each in faults if isinstance(each, AmbiguousError)), None):
        raise doubt
    if len(found) > 1:
        raise AmbiguousError("That can be read in two ways. Give both names, each with its score.")
    if found:
        return found.pop()
    # A fault in a reading whose names were known says more than one about a name.
    faults.sort(key=lambda fault: isinstance(fault, UnreadableError))
    raise faults[0] if faults else UnreadableError(FORMS)


def read_scores(typed: Sequence[str], night: Night, number: int, pairing: Pairing) -> Scoring:
    """From a field for each player. The winner's may be left blank."""
    first, second = (read_number(text) if text.strip() else night.target for text in typed)
    if first == second and not all(map(str.strip, typed)):
        raise UnreadableError("Give the loser’s score.")
    night.require_result((first, second))
    return Scoring(number, Pairing(pairing.table, pairing.players, (first, second)))


@dataclass
class _Reader:
    lineup: Lineup
    shown: int

    def readings(self, line: str) -> Iterator[Callable[[], Scoring]]:
        """Names may hold numbers, so a line can fit several forms."""
        target = self.lineup.night.target
        if match := _BY_TABLE.fullmatch(line):
            yield partial(self._at_table, *map(int, match.groups()))
        for cut in cuts_of(line):
            if len(cut.sides) == 2 and all(cut.sides):
                yield partial(self._between, cut.sides, cut.scores, partial(require_a_winner, cut))
        if match := _MARGIN.fullmatch(line):
            scores = (target, target - int(match[3]))
            yield partial(self._of, match[1], *(scores[::-1] if match[2] else scores))
        if match := _BOTH_SCORES.fullmatch(line):
            yield partial(self._of, match[1], int(match[2]), int(match[3]))
        if match := _OWN_SCORE.fullmatch(line):
            yield partial(self._of, match[1], int(match[2]), None)

    @property
    def _games(self) -> tuple[Pairing, ...]:
        return self.lineup.schedule[self.shown].pairings

    def _at_table(self, table: int, first: int, second: int) -> Scoring:
        for pairing in self._games:
            if pairing.table == table:
                return self._scored(self.shown, pairing, pairing.players[0], first, second)
        raise IllegalError(f"There is no game at table {table} in this round.")

    def _of(self, name: str, own: int, other: int | None) -> Scoring:
        lineup, players = self.lineup, self._called(name)
        if other is None and own == lineup.night.target:
            raise IllegalError("Give the loser’s score too.")
        other = lineup.night.target if other is None else other
        lineup.night.require_result((own, other))
        games = [(p, each) for each in self._games for p in each.players if p in players]
        if not games:
            raise IllegalError(f"{self._any_of(players)} has no game in this round.")
        if games[1:]:
            raise self._doubt(name, games)
        player, pairing = games[0]
        # It is more likely the next round's, handed in early, than a correction.
        if pairing.scores:
            raise IllegalError(
                f"{lineup.game(pairing)} in this round. To correct that, or for the next round, "
                "give both names."
            )
        for number, earlier in enumerate(lineup.schedule[: self.shown]):
            if any(player in each.players for each in earlier.to_play):
                raise AmbiguousError(
                    f"Is that for {lineup.title(number).lower()}, where {lineup.names[player]} has "
                    "no result yet, or for this round? Give both names."
                )
        return self._scored(self.shown, pairing, player, own, other)

    def _between(
        self, names: Sequence[str], scores: Sequence[int], check: Callable[[], None]
    ) -> Scoring:
        lineup, (ones, others) = self.lineup, map(self._called, names)
        lineup.night.require_result(scores)
        check()
        meetings = [
            (number, pairing, player)
            for number, each in enumerate(lineup.schedule)
            for pairing in each.pairings
            for player in pairing.players
            if player in ones and pairing.opponent_of(player) in others
        ]
        in_reach = max(self.shown, lineup.night.current) + 1
        awaited = [(n, game, p) for n, game, p in meetings if n <= in_reach and not game.scores]
        likely = [each for each in meetings if each[0] == self.shown] or awaited
        if likely[1:]:
            vague = 0 if len({player for *_, player in likely}) > 1 else 1
            games = [(game.opponent_of(p) if vague else p, game) for _, game, p in likely]
            raise self._doubt(names[vague], games)
        if likely:
            return self._scored(*likely[0], *scores)
        raise IllegalError(self._why_not(ones, others, [number for number, *_ in meetings]))

    def _why_not(self, ones: list[int], others: list[int], meet_in: list[int]) -> str:
        lineup = self.lineup
        said = f"{self._any_of(ones)} does not play {self._any_of(others)} in this round."
        if len(meet_in) == 1:
            return f"{said} For their game, go to {lineup.title(meet_in[0]).lower()}."
        if len(ones) == 1 and (pairing := lineup.schedule[self.shown].pairing_of(ones[0])):
            return f"{said} Table {pairing.table} is {' v '.join(lineup.sides(pairing))}."
        return said

    def _scored(self, number: int, pairing: Pairing, player: int, own: int, other: int) -> Scoring:
        self.lineup.night.require_result((own, other))
        scores = (own, other) if player == pairing.players[0] else (other, own)
        return Scoring(number, Pairing(pairing.table, pairing.players, scores))

    def _called(self, typed: str) -> list[int]:
        """Those with just that name or, if there are none, those whose names it begins."""
        names = {player: self.lineup.names[player] for player in self.lineup.night.players}
        wanted = folded(typed)
        whole = [
            p for p, n in names.items() if wanted in (folded(n), folded(_TOLD_APART.sub("", n)))
        ]
        if found := whole or [p for p, name in names.items() if _begins(typed, name)]:
            return found
        raise UnreadableError(f"Nobody here is called {quoted(typed)}.")

    def _any_of(self, players: list[int]) -> str:
        return listed((self.lineup.names[p] for p in players[:_MOST_SUGGESTED]), "or")

    def _doubt(self, typed: str, games: list[tuple[int, Pairing]]) -> AmbiguousError:
        who = [f"{self.lineup.names[player]} at table {game.table}" for player, game in games]
        if len(who) > _MOST_SUGGESTED:
            who[_MOST_SUGGESTED:] = ["someone else"]
        return AmbiguousError(
            f"Is {quoted(typed)} {listed(who, 'or')}? Type more, or choose the table."
        )


def _begins(typed: str, name: str) -> bool:
    """Each word typed begins a later word of the name than the last did. A number must be whole."""
    remaining = iter(_words(name))
    # A number alone is a table.
    return any(map(str.isalpha, typed)) and all(
        any(word == start if start.isdecimal() else word.startswith(start) for word in remaining)
        for start in _words(typed)
    )


@lru_cache(maxsize=2000)
def _words(name: str) -> tuple[str, ...]:
    """Without accents or apostrophes, which are slow to type."""
    letters = unicodedata.normalize("NFKD", folded(name))
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return tuple(re.findall(r"[^\W\d_]+|\d+", plain))
