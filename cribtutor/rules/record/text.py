"""Reading and writing a whole record."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date

from cribtutor.rules.actions import Action, Call, Calling, Count, Muggins, NextDeal
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal, counts
from cribtutor.rules.play import GO, Go
from cribtutor.rules.record.header import KEYS, header_lines, with_line
from cribtutor.rules.record.lines import Line, action_line, read_actions, split_line
from cribtutor.rules.round import Phase
from cribtutor.rules.show import HAND_SIZE
from cribtutor.rules.words import quoted, read_number

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_ACTIONS = 5000
_HEADER = ("format", "date", *KEYS)


@dataclass(frozen=True, slots=True)
class Record:
    journal: Journal
    day: date | None = None


def read_record(text: str) -> Record:
    header: dict[str, tuple[int, str]] = {}
    reader = None
    for number, raw in enumerate(text.split("\n"), start=1):
        if reader and reader.game.over and not raw.strip().lower().startswith("renege"):
            continue
        with _at_line(number):
            line = split_line(raw)
            if line and reader is None and line.word in _HEADER:
                if line.word in header:
                    raise UnreadableError(f"There is already a “{line.word}” line.")
                header[line.word] = (number, line.value or line.who)
                _require_known_format(line)
                continue
            if line and reader is None and "players" not in header:
                raise UnreadableError(f"A “players” line must come before {quoted(raw.strip())}.")
        if line:
            reader = reader or _Reader(_agreement(header))
            with _at_line(number):
                reader.take(line)
    return Record((reader or _Reader(_agreement(header))).finish(), _day(header))


def write_record(record: Record) -> str:
    journal = record.journal
    agreement = journal.game.agreement
    lines = [f"format: {FORMAT}", *([f"date: {record.day}"] if record.day else [])]
    lines += header_lines(agreement)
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
    return Count() if game.phase is Phase.SHOW and len(game.round.showing) == HAND_SIZE else None


class _Reader:
    def __init__(self, agreement: Agreement) -> None:
        self.game = Game.new(agreement)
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
            for action in read_actions(line, self.game.agreement):
                self._deals = max(self._deals, not isinstance(action, Calling))
                while isinstance(action, Card) and self._gos_come_first():
                    self._add(GO)
                self._add(action)

    def finish(self) -> Journal:
        if not self._stopped:
            self._play_out()
        journal = Journal.new(self.game.agreement)
        return journal.add(*self._actions) if self._actions else journal

    def _gos_come_first(self) -> bool:
        play = self.game.round.play
        return self.game.phase is Phase.PLAY and play is not None and play.must_go

    def _next_deal(self) -> None:
        self._play_out()
        self._deals += 1
        if self.game.over or self.game.deal >= self._deals:
            return
        if self.game.round.seen:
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


def _day(header: dict[str, tuple[int, str]]) -> date | None:
    if "date" not in header:
        return None
    number, text = header["date"]
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UnreadableError(f"Line {number}: Write the date like 2026-03-14.") from None
