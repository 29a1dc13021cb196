"""A play as people post it: gos said once, repeated or left out, and totals in brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, takewhile
from typing import NamedTuple

from cribtutor.rules.cards import Card, labels
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_play
from cribtutor.rules.play import GO, Move, Play, gos_to_end
from cribtutor.rules.renege import BeforeGo, false_go
from cribtutor.rules.words import dashed, quoted

_NOTE = re.compile(
    r"[(\[]\s*(\d{1,2})\s*(?:(?:[-–—,/:]|for|\s)\s*(\d{1,2})\s*)?[)\]]", re.IGNORECASE
)


class PastThirtyOneError(IllegalError):
    """A card does not fit, and no go was said before it."""


class Note(NamedTuple):
    total: int
    points: int | None


@dataclass(frozen=True, slots=True)
class Posted:
    """`moves` has every go that was due, and no other. The rest are sentences, or empty."""

    play: Play
    moves: tuple[Move, ...] = ()
    renege: str = ""
    disagreements: tuple[str, ...] = ()
    gos: tuple[BeforeGo, ...] = ()

    def after(self, move: Move) -> "Posted":
        gos = (*self.gos, BeforeGo(self.play, Ledger(), 0)) if move is GO else self.gos
        play, renege = self.play.apply(move)[0], self.renege
        if not renege and (found := false_go(gos, play)):
            then = found.go.play
            renege = (
                f"Player {then.turn + 1} said go on {then.total}, but held "
                f"{labels(found.cards)}, which fits. That is a renege."
            )
        return Posted(play, (*self.moves, move), renege, gos=gos)

    def closed(self) -> "Posted":
        return reduce(Posted.after, gos_to_end(self.play), self)


def read_play(text: str, play: Play, *, implied_gos: bool = False) -> Posted:
    """Go on from `play`. The first reading that needs no renege stands, or else the very first."""
    typed = _typed(text)
    if not typed:
        raise IllegalError("No cards were given; enter them in the order they were played.")
    search = _Search(typed, implied_gos or any(note for _, note in typed))
    readings = chain(*(search.readings(Posted(play), literal=each) for each in (True, False)))
    first = next(readings, None)
    if first is None:
        raise search.furthest[1]
    best = next((each for each in chain([first], readings) if not each.renege), first)
    return _held_to_notes(best, [note for move, note in typed if move is not GO])


def _typed(text: str) -> list[tuple[Move, Note | None]]:
    moves = parse_play(_NOTE.sub(lambda found: " " * len(found[0]), text))
    notes = {}
    for found in _NOTE.finditer(text):
        before = parse_play(_NOTE.sub(" ", text[: found.start()]))
        cards = [place for place, move in enumerate(before) if move is not GO]
        if not cards:
            raise UnreadableError(f"The note {quoted(found[0])} must follow a card.")
        notes[cards[-1]] = Note(int(found[1]), int(found[2]) if found[2] else None)
    return [(move, notes.get(place)) for place, move in enumerate(moves)]


class _Search:
    """`furthest` is the refusal that came latest in the play, with its place."""

    def __init__(self, typed: list[tuple[Move, Note | None]], implied_gos: bool) -> None:
        self._typed, self._implied = typed, implied_gos
        self._tried: set[object] = set()
        self.furthest = -1, IllegalError()

    def readings(self, start: Posted, *, literal: bool) -> Iterator[Posted]:
        """With `literal`, each go means just that the player on turn cannot play."""
        waiting = [(start, 0)]
        while waiting:
            so_far, place = waiting.pop()
            state = (so_far.play, so_far.gos, place, literal)
            if state in self._tried:
                continue
            self._tried.add(state)
            if place == len(self._typed):
                yield so_far
                continue
            move, note = self._typed[place]
            if move is GO and not literal and self._could_be_a_repeat(so_far.play, place):
                waiting.append((so_far, place + 1))
            try:
                ready = so_far if move is GO else self._ready_for(so_far, move, note, literal)
                waiting.append((ready.after(move), place + 1))
            except CribbageError as error:
                if place > self.furthest[0]:
                    no_room = move is not GO and not so_far.play.fits(move)
                    kind = PastThirtyOneError if no_room else IllegalError
                    self.furthest = place, kind(f"Move {place + 1}: {error}")

    def _ready_for(self, so_far: Posted, card: Card, note: Note | None, literal: bool) -> Posted:
        """With any gos that go without saying before this card."""
        while so_far.play.must_go:
            so_far = so_far.after(GO)
        play = so_far.play
        begins_anew = note and note.total == card.value and play.go_is_possible
        may_close = self._implied or (play.said_go and not literal)
        return so_far.closed() if may_close and (begins_anew or not play.fits(card)) else so_far

    def _could_be_a_repeat(self, play: Play, place: int) -> bool:
        """Each blocked player may say it again after a card, or of a series that has just ended."""
        since_the_card = takewhile(lambda each: each[0] is GO, reversed(self._typed[:place]))
        ended = bool(play.played) and not play.series
        return ended or len(list(since_the_card)) < len(play.said_go)


def _held_to_notes(posted: Posted, notes: list[Note | None]) -> Posted:
    last, play = notes[-1] if notes else None, posted.play
    if last and play.series and play.go_is_possible and last.points == play.played[-1].points + 1:
        # Nothing follows to show the go, but the note counts its point.
        posted = posted.closed()
    laid = posted.play.played[len(posted.play.played) - len(notes) :]
    faults = (
        f"The note on card {number} says {dashed(tuple(n for n in note if n is not None))}, but "
        f"{entry.card.label} makes {entry.total} and scores {entry.points}."
        for number, (entry, note) in enumerate(zip(laid, notes, strict=True), start=1)
        if note and (note.total != entry.total or note.points not in (None, entry.points))
    )
    return replace(posted, disagreements=tuple(faults))
