"""A game in progress, whoever has its seats. Every change is saved before anything shows it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.activities.games.prompt import Prompt
from cribtutor.activities.games.views import play_view
from cribtutor.activities.narrator import Narrator
from cribtutor.activities.scene import Pegging
from cribtutor.learning.counting.suits import Bonus
from cribtutor.rules.actions import Action, Muggins
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.corrections import Entered
from cribtutor.rules.events import Claimed
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Applied, Journal
from cribtutor.storage.games import SavedGame
from cribtutor.storage.settings import Setting

if TYPE_CHECKING:
    from cribtutor.learning.diagnosis.causes import Diagnosis

_SPLIT = "This game was also open in another window, so it goes on here as a copy of its own."


class Entering(Struct, frozen=True):
    """A hand that is being entered whole, as it is `typed`. A `starter` may be kept from before."""

    seat: int
    crib: bool
    starter: Card | None
    typed: str = ""


class Pending(Struct, frozen=True):
    """What has been said since the last action, and is not yet one itself.

    `doubted` was queried, and waits to be confirmed. `seen` means that the players have gone on
    from what the last action left to look at. A number is about to be given if a player is
    `calling` a card's points or `muggins`, or if a side is `penalized`. A `bonus` waits for its
    suit. `mending` is a card of the play to change or, if `inserting`, to put another before.
    A card that a camera `glimpsed` may have been played.
    """

    cards: Cards = ()
    doubted: Action | None = None
    too_high: Card | None = None
    muggins_caller: int | None = None
    claim: int | None = None
    seen: bool = False
    calling: bool = False
    muggins: bool = False
    penalized: int | None = None
    bonus: Bonus | None = None
    entering: Entering | None = None
    mending: Entered | None = None
    inserting: bool = False
    glimpsed: Card | None = None


class GameSession(ABC):
    """A screen shows `prompt`, and gives the prompt whatever the players enter."""

    # The setting that says which game to go on with after a restart.
    remembered_in: ClassVar[Setting[str]]

    pending: Pending
    notice: str
    _diagnosis: "Diagnosis | None"

    def __init__(self, saved: SavedGame) -> None:
        self.database, self.saved = saved.database, saved
        self._forget()

    @property
    @abstractmethod
    def prompt(self) -> Prompt: ...

    @property
    def journal(self) -> Journal:
        return self.saved.journal

    @property
    def game(self) -> Game:
        return self.journal.game

    @property
    def ahead(self) -> Game:
        """The game as it will be if nobody calls muggins on the last claim."""
        due = self.game.due
        return self.game.after(Muggins()) if due and due.claimed is not None else self.game

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.game.agreement.names)

    @property
    def play_view(self) -> Pegging:
        return play_view(self.game)

    @property
    def unseen_count(self) -> Claimed | None:
        """A claimed hand that is still being shown, although the game has moved on."""
        events = (event for applied in self._unseen for event in applied.events)
        return next((e for e in events if isinstance(e, Claimed) and e.earned.hand), None)

    @property
    def diagnosis(self) -> "Diagnosis | None":
        """Of the claim just made."""
        return None if self.pending.seen else self._diagnosis

    def do(self, *actions: Action) -> None:
        since = self.game.applied
        self.change(self._with(*actions))
        self._since = since
        for applied in self.journal.applied(since):
            if any(isinstance(event, Claimed) for event in applied.events):
                # The tutor is loaded with the first claim, not at every start.
                from cribtutor.activities.games.tutoring import tutor_claim

                self._diagnosis = tutor_claim(self.saved, applied)

    def change(self, journal: Journal) -> None:
        was = self.saved.id
        self.saved.save(journal)
        self._forget()
        if self.saved.id != was:
            self.notice = _SPLIT
        self.remembered_in.set(self.database, self.saved.id)

    def note(self, **changes: Any) -> None:
        self.pending = replace(self.pending, **changes)

    def go_on(self) -> None:
        self.note(seen=True)

    def cancel(self) -> None:
        self.pending = Pending(seen=self.pending.seen)

    @property
    def can_undo(self) -> bool:
        return self._has_pending or self.journal.can_undo

    def undo(self) -> None:
        """What is only pending goes first, and cards one at a time."""
        if self.pending.cards:
            self.note(cards=self.pending.cards[:-1], doubted=None)
        elif self._has_pending:
            self.cancel()
        elif self.can_undo:
            self._take_back()

    def redo(self) -> None:
        if self.journal.can_redo:
            self.change(self.journal.redo())

    def _with(self, *actions: Action) -> Journal:
        return self.journal.add(*actions)

    def _take_back(self) -> None:
        self.change(self.journal.undo())

    def _forget(self) -> None:
        self.pending, self.notice = Pending(), ""
        self._diagnosis = None
        self._since = max(0, self.game.applied - 1)

    @property
    def _has_pending(self) -> bool:
        return replace(self.pending, seen=False) != Pending()

    @property
    def _unseen(self) -> Iterable[Applied]:
        return () if self.pending.seen else self.journal.applied(self._since)
