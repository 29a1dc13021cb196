"""Reading and writing a whole record."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise

from cribtutor.rules.actions import Action, Call, Calling, Count, Muggins, NextDeal
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card
from cribtutor.rules.dates import require_storable
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal, counts
from cribtutor.rules.play import GO, Go
from cribtutor.rules.posted_play import read_play
from cribtutor.rules.record.header import KEYS, header_lines, with_line
from cribtutor.rules.record.lines import Line, action_line, read_actions, split_line
from cribtutor.rules.round import Phase
from cribtutor.rules.show import HAND_SIZE
from cribtutor.rules.words import quoted, read_number

FORMAT = 2
MAX_BYTES = 1_000_000
MAX_ACTIONS = 5000
_HEADER = ("format", "date", *KEYS)
_RENEGE = re.compile(r"^[ \t]*renege", re.IGNORECASE | re.MULTILINE)
_PLAYERS = re.compile(r"\s*players\b", re.IGNORECASE)
# In a deal, a muggins line names someone.
_ABOVE_A_DEAL = re.compile(
    rf"\s*(#|$|muggins\W*(yes|no|on|off|hands)\b|(?!muggins)({'|'.join(_HEADER)})\b)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Record:
    """`when` is the day or the very time of its start. The games of one `match` share that name."""

    journal: Journal
    when: date | None = None
    match: str = ""


def games_in(text: str) -> list[tuple[int, str]]:
    """The text of each game in a file, with the number of its first line."""
    lines = text.split("\n")
    starts = [0]
    for earlier, start in pairwise(n for n, line in enumerate(lines) if _PLAYERS.match(line)):
        top = start
        while top > earlier + 1 and _ABOVE_A_DEAL.match(lines[top - 1]):
            top -= 1
        if top == earlier + 1:
            # The game before has no deal, so its own lines run right up to this one's.
            top = next((n for n in range(top, start) if lines[n].startswith("format")), start)
        starts.append(top)
    return [(top + 1, "\n".join(lines[top:end])) for top, end in pairwise([*starts, len(lines)])]


def read_record(text: str, first_line: int = 1) -> Record:
    header: dict[str, tuple[int, str]] = {}
    reader, match = None, ""
    for number, raw in enumerate(text.split("\n"), start=first_line):
        if reader and reader.game.over and not raw.strip().lower().startswith("renege"):
            continue
        with _at_line(number):
            line = split_line(raw)
            if line and reader is None and line.word in _HEADER:
                if line.word in header:
                    raise UnreadableError(f"There is already a “{line.word}” line.")
                header[line.word] = (number, line.value or line.who)
                match = line.who if line.word == "match" and line.value else match
                _require_known_format(line)
                continue
            if line and reader is None and "players" not in header:
                raise UnreadableError(f"A “players” line must come before {quoted(raw.strip())}.")
        if line:
            if reader is None:
                exact = "format" in header or _RENEGE.search(text) is not None
                reader = _Reader(_agreement(header), exact=exact)
            with _at_line(number):
                reader.take(line)
    return Record((reader or _Reader(_agreement(header))).finish(), _when(header), match)


def write_record(record: Record) -> str:
    journal = record.journal
    agreement = journal.game.agreement
    lines = [f"format: {FORMAT}", *([f"date: {record.when}"] if record.when else [])]
    lines += header_lines(agreement, record.match)
    deal = 0
    for game, action, *_ in journal.applied():
        if game.deal != deal:
            deal = game.deal
            lines += ["", "deal"]
        if isinstance(action, Card | Go) and lines[-1].startswith("play:"):
            lines[-1] += f" {action}"
        else:
            lines.append(action_line(action, agreement))
    if _follows(journal.game):
        lines.append("stop")
    return "\n".join(lines) + "\n"


def _follows(game: Game) -> Action | None:
    """What a record need not say, because the cards say it: claims, gos and counts."""
    if game.over:
        return None
    if game.due:
        return Call(game.due.points) if game.due.claimed is None else Muggins()
    if game.phase is Phase.PLAY and game.round.play and game.round.play.must_go:
        return GO
    known = game.round.starter and len(game.round.showing) == HAND_SIZE
    return Count() if game.phase is Phase.SHOW and known else None


class _Reader:
    """Unless it is `exact`, as when a program wrote it, gos may be as people say them."""

    def __init__(self, agreement: Agreement, *, exact: bool = True) -> None:
        self.game, self._exact = Game.new(agreement), exact
        self._actions: list[Action] = []
        self._deals = 0
        self._stopped = False

    def take(self, line: Line) -> None:
        if self._stopped:
            raise UnreadableError("Nothing can come after “stop”.")
        if line.word == "stop":
            self._stopped = True
        elif line.word == "deal" and line.who.lstrip("#0123456789") + line.value == "":
            self._next_deal()
        elif line.word in _HEADER and line.word != "muggins":
            raise UnreadableError(f"The “{line.word}” line belongs above the first deal.")
        else:
            for action in self._posted(line) or read_actions(line, self.game.agreement):
                if not (self._deals or isinstance(action, Calling)):
                    # The first deal needs no line to begin it.
                    self._deals = 1
                while isinstance(action, Card) and self._gos_come_first():
                    self._add(GO)
                self._add(action)

    def finish(self) -> Journal:
        if not self._stopped:
            self._play_out()
        journal = Journal.new(self.game.agreement)
        return journal.add(*self._actions) if self._actions else journal

    def _posted(self, line: Line) -> Sequence[Action]:
        """Nothing if the line is to be taken as it stands, which also finds its faults."""
        play = self.game.round.play
        if self._exact or line.word != "play" or play is None:
            return ()
        try:
            posted = read_play(line.value or line.who, play)
        except CribbageError:
            return ()
        if posted.disagreements:
            raise IllegalError(posted.disagreements[0])
        return posted.moves

    def _gos_come_first(self) -> bool:
        play = self.game.round.play
        return self.game.phase is Phase.PLAY and play is not None and play.must_go

    def _next_deal(self) -> None:
        self._play_out()
        self._deals += 1
        if self.game.over or self.game.deal >= self._deals:
            return
        if self.game.round.seen or self.game.round.play:
            lacks = "the crib" if self.game.round.showing_crib else f"all of {self.game.phase}"
            raise IllegalError(f"The deal before this one is unfinished: it lacks {lacks}.")
        self._add(NextDeal())

    def _play_out(self) -> None:
        while action := _follows(self.game):
            self._add(action)

    def _add(self, action: Action) -> None:
        if len(self._actions) >= MAX_ACTIONS:
            raise IllegalError(f"A game cannot have more than {MAX_ACTIONS:,} entries.")
        if counts(self.game, action):
            self.game = self.game.apply(action)[0]
            self._actions.append(action)


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except CribbageError as error:
        raise type(error)(f"Line {number}: {error}") from None


def _require_known_format(line: Line) -> None:
    if line.word == "format" and read_number(line.value or line.who) > FORMAT:
        raise UnreadableError("This record’s format needs a newer Cribtutor.")


def _agreement(header: dict[str, tuple[int, str]]) -> Agreement:
    agreement = Agreement()
    for key in KEYS:
        if key in header:
            with _at_line(header[key][0]):
                agreement = with_line(agreement, key, header[key][1])
        elif key in ("players", "dealer"):
            raise UnreadableError(f"The record has no “{key}” line above its first deal.")
    return agreement


def _when(header: dict[str, tuple[int, str]]) -> date | None:
    if "date" not in header:
        return None
    number, text = header["date"]
    with _at_line(number):
        try:
            when = (datetime if ":" in text else date).fromisoformat(text)
        except ValueError:
            raise UnreadableError("Write the date like 2026-03-14, or 2026-03-14 19:30.") from None
        require_storable(when)
    return when
