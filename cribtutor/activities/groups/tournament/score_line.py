"""A result in one line, with as few keys as leave no doubt. The draw says who can have played.

"Ann 121 Bob 97", "Bob 97" and "Ann by 24" are all the same game. "3 121 97" gives its table and
its scores but not its winner, since people call out the higher score first wherever they sit.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from cribtutor.activities.games.result_line import (
    LONGEST_LINE,
    ScoredSides,
    cuts_of,
    require_a_winner,
)
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.rules.agreement import folded, tidy_name
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import against, listed, quoted, read_number

FORMS = "Type “Ken by 8”, “Ann beat Bob 121-97”, or only the loser, “Bob 97”."
_NO_SCORE = "Add the margin or the scores, as in “by 24” or “121-97”."
_SCORES = r"(\d+)(?: ?[-–—,/] ?| to | )(\d+)"
_TABLE = r"(?:table|t|#)? ?(\d+)[:,.]? "
_BY_TABLE, _TABLE_FIRST = re.compile(_TABLE + _SCORES, re.I), re.compile(rf"{_TABLE}(.+)", re.I)
# A dash before a score might be a minus, so it ends no name.
_NAME = r"(.*?[^-–— ])"
_WON, _BEAT = "won|wins", "beats?|defeated|skunk(?:ed|s)"
_BY = r"(?:by |\+ ?)(\d+)(?: points?| holes?)?"
_BOTH_SCORES = re.compile(rf"{_NAME}(?: ({_WON})| (lost))?[:,]? {_SCORES}", re.I)
_OWN_SCORE = re.compile(rf"{_NAME}( (?:got|was) skunked(?: on| at| with)?)?[:,]? (\d+)", re.I)
_MINUS = re.compile(rf"{_NAME} [-–−](\d+)")
_ROUND_FIRST = re.compile(r"round (\d+)[:,.]? (.+)", re.I)
_MARGIN = re.compile(rf"{_NAME}(?: (?:{_WON})| (lost))?,? {_BY}", re.I)
_MARGIN_OVER = re.compile(rf"{_NAME} (?:{_BEAT}|(lost to)) {_NAME},? {_BY}", re.I)
_VERDICT = re.compile(rf" (?:{_WON}|{_BEAT}|lost)\b", re.I)
_SKUNKED = re.compile(r" skunk(?:ed|s) ", re.I)
_TOLD_APART = re.compile(r" \(\d+\)$")
_MOST_SUGGESTED = 4
# Under this share of the game, a number is far likelier to be a margin than a loser's score.
_LIKE_A_MARGIN = 0.37


@dataclass(frozen=True, slots=True)
class Scoring:
    """A game of the round with this `number`, with the scores that it is to have."""

    number: int
    pairing: Pairing


# One scoring or, if the line does not say who won, one for each player in the order of their seats.
Scorings = tuple[Scoring, ...]


def read_score_line(text: str, lineup: Lineup, shown: int) -> Scorings:
    """It is a game of the round `shown`, unless it names another, or two names give one."""
    line = tidy_name(text).removesuffix(".")
    if len(line) > LONGEST_LINE:
        raise UnreadableError("That is too long for one result. Enter one game at a time.")
    if match := _ROUND_FIRST.fullmatch(line):
        shown, line = int(match[1]) - 1, match[2]
        if shown not in range(len(lineup.night.rounds)):
            raise IllegalError(f"There is no round {match[1]}.")
    found, faults = set[Scorings](), list[CribbageError]()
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
    if faults:
        raise faults[0]
    raise UnreadableError(_NO_SCORE if _VERDICT.search(line) else FORMS)


def read_scores(typed: Sequence[str], night: Night, number: int, pairing: Pairing) -> Scoring:
    """From a field for each player. The winner's may be blank, or left from an earlier result."""
    first, second = (read_number(text) if text.strip() else night.target for text in typed)
    if pairing.scores and night.target not in (first, second):
        if first == pairing.scores[0]:
            first = night.target
        elif second == pairing.scores[1]:
            second = night.target
    if first == second and not all(map(str.strip, typed)):
        raise UnreadableError("Give the loser’s score.")
    night.require_result((first, second))
    return Scoring(number, Pairing(pairing.table, pairing.players, (first, second)))


def swapped(number: int, pairing: Pairing) -> Scoring:
    """A result that was entered the wrong way round."""
    assert pairing.scores is not None
    return Scoring(number, Pairing(pairing.table, pairing.players, pairing.scores[::-1]))


@dataclass
class _Reader:
    """With a `table`, only its two players are meant."""

    lineup: Lineup
    shown: int
    table: int | None = None

    def readings(self, line: str) -> Iterator[Callable[[], Scorings]]:
        """Names may hold numbers, so a line can fit several forms."""
        if match := _BY_TABLE.fullmatch(line):
            yield partial(self._by_table, *map(int, match.groups()))
        yield from self._by_name(line)
        if (match := _TABLE_FIRST.fullmatch(line)) and any(map(str.isalpha, match[2])):
            yield from replace(self, table=int(match[1]))._by_name(match[2])

    def _by_name(self, line: str) -> Iterator[Callable[[], Scorings]]:
        for cut in cuts_of(_SKUNKED.sub(" beat ", line)):
            if len(cut.sides) == 2 and all(cut.sides):
                yield partial(self._between, cut)
        if match := _MARGIN_OVER.fullmatch(line):
            scores = self._apart(int(match[4]), lost=bool(match[2]))
            yield partial(self._between, ScoredSides((match[1], match[3]), scores))
        if match := _MARGIN.fullmatch(line):
            yield partial(self._of, match[1], *self._apart(int(match[3]), lost=bool(match[2])))
        if match := _BOTH_SCORES.fullmatch(line):
            both = [int(match[4]), int(match[5])]
            if match[2] or match[3]:
                # The verb says whose score is which, in whatever order they come.
                both.sort(reverse=bool(match[2]))
            yield partial(self._of, match[1], *both)
        if match := _OWN_SCORE.fullmatch(line):
            yield partial(self._loser, match[1], int(match[3]), skunked=bool(match[2]))
        if (match := _MINUS.fullmatch(line)) and self._is_like_a_margin(int(match[2])):
            yield partial(self._of, match[1], *self._apart(int(match[2]), lost=True))

    def _is_like_a_margin(self, number: int) -> bool:
        return 0 < number < self.lineup.night.target * _LIKE_A_MARGIN

    def _loser(self, name: str, score: int, *, skunked: bool) -> Scorings:
        target = self.lineup.night.target
        self._called(name)
        if score == target:
            raise IllegalError("Give the loser’s score too.")
        if self._is_like_a_margin(score) and not skunked:
            raise AmbiguousError(
                f"Is {score} the margin or the score? "
                f"Type “{name} by {score}” for a win, or “{name} {score}-{target}”."
            )
        return self._of(name, score, target)

    def _apart(self, margin: int, *, lost: bool) -> tuple[int, int]:
        target = self.lineup.night.target
        return (target - margin, target) if lost else (target, target - margin)

    @property
    def _games(self) -> tuple[Pairing, ...]:
        return self.lineup.schedule[self.shown].pairings

    def _game_at(self, table: int) -> Pairing:
        for pairing in self._games:
            if pairing.table == table:
                return pairing
        raise IllegalError(f"There is no game at table {table} in this round.")

    def _by_table(self, table: int, *scores: int) -> Scorings:
        lineup, pairing = self.lineup, self._game_at(table)
        # Every round has a table of that number, so the line may well be meant for another.
        if pairing.scores:
            raise IllegalError(
                f"{lineup.place(self.shown, pairing)} has a result: {lineup.game(pairing)}. "
                "To replace it, name the winner."
            )
        won, lost = max(scores), min(scores)
        return tuple(self._scored(self.shown, pairing, p, won, lost) for p in pairing.players)

    def _of(self, name: str, own: int, other: int) -> Scorings:
        lineup, players = self.lineup, self._called(name)
        lineup.night.require_result((own, other))
        games = [(p, each) for each in self._games for p in each.players if p in players]
        if not games:
            raise IllegalError(f"{self._any_of(players)} has no game in this round.")
        if games[1:]:
            raise self._doubt(name, games)
        player, pairing = games[0]
        for number, earlier in enumerate(lineup.schedule[: self.shown]):
            if self.table is None and any(player in each.players for each in earlier.to_play):
                raise AmbiguousError(
                    f"Is that for {lineup.mention(number)}, where {lineup.names[player]} has "
                    "no result yet, or for this round? Give both names."
                )
        return (self._scored(self.shown, pairing, player, own, other),)

    def _between(self, cut: ScoredSides) -> Scorings:
        lineup, (ones, others) = self.lineup, map(self._called, cut.sides)
        lineup.night.require_result(cut.scores)
        require_a_winner(cut)
        meetings = [
            (number, pairing, player)
            for number, each in enumerate(lineup.schedule)
            for pairing in each.pairings
            for player in pairing.players
            if player in ones and pairing.opponent_of(player) in others
        ]
        in_reach = max(self.shown, lineup.night.current) + 1
        awaited = [(n, game, p) for n, game, p in meetings if n <= in_reach and not game.scores]
        played = [(n, game, p) for n, game, p in meetings if game.scores]
        # The same two meet again only in a knockout, whose game is then the likelier one.
        again = [{*game.players} for _, game, _ in awaited]
        elsewhere = [*awaited, *(each for each in played if {*each[1].players} not in again)]
        likely = [each for each in meetings if each[0] == self.shown] or elsewhere
        if likely[1:]:
            if len({frozenset(game.players) for _, game, _ in likely}) == 1:
                raise AmbiguousError("Those two have met twice. Go to the round that you mean.")
            vague = 0 if len({player for *_, player in likely}) > 1 else 1
            games = [(game.opponent_of(p) if vague else p, game) for _, game, p in likely]
            raise self._doubt(cut.sides[vague], games)
        if likely:
            return (self._scored(*likely[0], *cut.scores),)
        raise IllegalError(self._why_not(ones, others, [number for number, *_ in meetings]))

    def _why_not(self, ones: list[int], others: list[int], meet_in: list[int]) -> str:
        lineup = self.lineup
        said = f"{self._any_of(ones)} does not play {self._any_of(others)} in this round."
        if len(meet_in) == 1:
            return f"{said} For their game, go to {lineup.mention(meet_in[0])}."
        if len(ones) == 1 and (pairing := lineup.schedule[self.shown].pairing_of(ones[0])):
            return f"{said} Table {pairing.table} is {' v '.join(lineup.sides(pairing))}."
        return said

    def _scored(self, number: int, pairing: Pairing, player: int, own: int, other: int) -> Scoring:
        self.lineup.night.require_result((own, other))
        scores = (own, other) if player == pairing.players[0] else (other, own)
        return Scoring(number, Pairing(pairing.table, pairing.players, scores))

    def _called(self, typed: str) -> list[int]:
        """Those with just that name or, if there are none, those whose names it begins."""
        lineup, table = self.lineup, self.table
        players = lineup.night.players if table is None else self._game_at(table).players
        names = {player: lineup.names[player] for player in players}
        wanted = folded(typed)
        whole = [
            p for p, n in names.items() if wanted in (folded(n), folded(_TOLD_APART.sub("", n)))
        ]
        if found := whole or [p for p, name in names.items() if _begins(typed, name)]:
            return found
        if table is not None:
            raise IllegalError(f"Table {table} is {against(tuple(names.values()))}.")
        raise UnreadableError(f"Nobody here is called {quoted(typed)}.")

    def _any_of(self, players: list[int]) -> str:
        return listed((self.lineup.names[p] for p in players[:_MOST_SUGGESTED]), "or")

    def _doubt(self, typed: str, games: list[tuple[int, Pairing]]) -> AmbiguousError:
        who = [f"{self.lineup.names[player]} (table {game.table})" for player, game in games]
        if len(who) > _MOST_SUGGESTED:
            who[_MOST_SUGGESTED:] = ["someone else"]
        return AmbiguousError(f"Which {quoted(typed)}: {listed(who, 'or')}? Type more of the name.")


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
