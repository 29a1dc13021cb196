"""The game on the table. Every change is saved before anything can show it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cribtutor.learning.diagnosis.causes import Diagnosis
from cribtutor.rules import match
from cribtutor.rules.actions import Action, Calling, Peg
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.round import Phase
from cribtutor.rules.show import is_possible_score
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame, new_id

_SPLIT = "This game was also open in another window, so it goes on here as a copy of its own."


@dataclass(frozen=True, slots=True)
class Draft:
    """What has been said since the last action, and is not yet one itself."""

    cards: Cards = ()
    doubted_peg: Peg | None = None
    too_high: Card | None = None
    muggins_caller: int | None = None
    claim: int | None = None
    seen: bool = False


class Table:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.refereeing = settings.REFEREE.get(database)
        self.draft, self.notice, self.side = Draft(), "", 0
        self.diagnosis = Diagnosis()
        self._just_finished: SavedGame | None = None
        self.reneges_waived: set[object] = set()
        self.saved = self._last_game() or self._following(Agreement(), None)

    @property
    def journal(self) -> Journal:
        return self.saved.journal

    @property
    def game(self) -> Game:
        return self.journal.game

    def start(self, agreement: Agreement) -> None:
        """The game that was on the table stays in the history."""
        self._take(self._following(agreement, new_id() if agreement.match else None))
        self.database.back_up()

    def next_game(self) -> None:
        """If the next game has been played already, it takes this one's standing."""
        before, following = self.saved, self._next_of(self.saved)
        if later := before.next_in_match():
            old, standing = later.journal, following.journal.game.agreement.standing
            agreement = replace(old.game.agreement, standing=standing)
            later.save(Journal.new(agreement).restored(old.edits, old.done))
            self.resume(later)
        else:
            self._take(following)
            self._just_finished = before
        self.database.back_up()

    def resume(self, saved: SavedGame) -> None:
        if saved.id != self.saved.id:
            self._take(saved)
            settings.TABLE_GAME.set(self.database, saved.id)

    def do(self, *actions: Action) -> None:
        self.change(self.journal.add(*actions))
        if self.game.settled and self.game.settled.claimed is not None:
            # The tutor is loaded with the first claim, not at every start.
            from cribtutor.activities.games.tutoring import tutor_claim

            self.diagnosis = tutor_claim(
                self.database, self.journal.states[-2], self.game, self.saved.id
            )

    def change(self, journal: Journal) -> None:
        was = self.saved.id
        self.saved.save(journal)
        self.diagnosis, self._just_finished = Diagnosis(), None
        self.draft, self.notice = Draft(), "" if self.saved.id == was else _SPLIT
        settings.TABLE_GAME.set(self.database, self.saved.id)

    def note(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def peg(self, side: int, points: int) -> None:
        """An amount that no hand can score is queried first."""
        self.side = side
        if is_possible_score(points):
            self.do(Peg(side, points))
        else:
            self.game.apply(Peg(side, points))
            self.note(doubted_peg=Peg(side, points))

    def choose_side(self, side: int) -> None:
        self.side = max(0, min(side, self.game.agreement.sides - 1))

    @property
    def side_in_focus(self) -> int:
        """The side that typed points go to or, with the referee, the one whose turn it is."""
        game, cards = self.game, self.game.round
        if game.ledger.winner is not None:
            return game.ledger.winner
        if not self.refereeing:
            return self.side
        if game.due:
            return game.side(game.due.seat)
        return game.side(
            cards.play.turn if cards.play and cards.phase is Phase.PLAY else cards.shower
        )

    @property
    def last_agreed(self) -> Agreement:
        return settings.AGREEMENT.get(self.database)

    def set_refereeing(self, on: bool) -> None:
        settings.REFEREE.set(self.database, on)
        self.refereeing, self.draft = on, Draft(seen=True)

    def set_calling(self, seat: int, calling: bool) -> None:
        callers = self.game.callers
        if calling != (seat in callers):
            draft = self.draft
            self.do(Calling(callers ^ {seat}))
            self.draft = replace(draft, claim=None)

    @property
    def can_undo(self) -> bool:
        return self.journal.can_undo or self._has_draft or self._just_finished is not None

    def undo(self) -> None:
        if self.draft.cards:
            self.note(cards=self.draft.cards[:-1])
        elif self._has_draft:
            self.draft = Draft(seen=self.draft.seen)
        elif self._just_finished:
            self.resume(self._just_finished)
        elif self.journal.can_undo:
            self.reneges_waived.clear()
            self.change(self.journal.undo())

    def redo(self) -> None:
        if self.journal.can_redo:
            self.change(self.journal.redo())

    @property
    def _has_draft(self) -> bool:
        return replace(self.draft, seen=False) != Draft()

    def _take(self, saved: SavedGame) -> None:
        self.saved, self.draft, self.notice, self.side = saved, Draft(), "", 0
        self.diagnosis, self._just_finished = Diagnosis(), None
        self.reneges_waived.clear()
        if not saved.stamp_seen:
            # A game joins the history with its first entry, so until then none is the current one.
            settings.TABLE_GAME.set(self.database, "")
            settings.AGREEMENT.set(self.database, saved.journal.game.agreement)
            settings.TABLE_MATCH.set(self.database, saved.match or "")

    def _following(
        self, agreement: Agreement, match_id: str | None, callers: frozenset[int] = frozenset()
    ) -> SavedGame:
        journal = Journal.new(agreement)
        # Muggins means nothing unless the players make their own claims.
        if callers := callers or frozenset(range(agreement.players) if agreement.muggins else ()):
            journal = journal.add(Calling(callers))
        return SavedGame(self.database, journal, match=match_id)

    def _next_of(self, saved: SavedGame) -> SavedGame:
        game = saved.journal.game
        match_id = new_id() if match.match_is_over(game) else saved.match
        return self._following(match.next_agreement(game), match_id, game.callers)

    def _last_game(self) -> SavedGame | None:
        """The game left unfinished, the next of its match, or one agreed but not begun."""
        current = settings.TABLE_GAME.get(self.database)
        if not current:
            match_id = settings.TABLE_MATCH.get(self.database)
            return self._following(self.last_agreed, match_id or None)
        with suppress(CribbageError):
            if saved := SavedGame.load(self.database, current):
                game = saved.journal.game
                if not game.over:
                    return saved
                mid_match = game.agreement.match and not match.match_is_over(game)
                if mid_match or game.agreement.players == 2:
                    return self._next_of(saved)
        return None
