"""What follows from a move, cut into beats, so that the learner sees one thing at a time."""

from dataclasses import dataclass

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.narrator import Narrator, said_with
from cribtutor.rules.actions import Source, Throw
from cribtutor.rules.events import Claimed, Event, Scored, StarterCut
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import Moved


@dataclass(frozen=True, slots=True)
class Beat:
    """An action with the claims that settle it, and the `game` that they leave."""

    game: Game
    events: tuple[Event, ...] = ()

    @classmethod
    def starting_at(cls, journal: Journal, place: int) -> "Beat":
        game, events = journal.game, list[Event]()
        for applied in journal.applied(place):
            game = applied.after
            events += applied.events
            # The learner's throw is no news to them, so it goes with the computer's.
            if not (
                game.due or (isinstance(applied.action, Throw) and applied.action.seat == LEARNER)
            ):
                break
        return cls(game, tuple(events))

    @property
    def slip(self) -> Claimed | None:
        """A card that the learner called wrongly. The game waits while it is explained."""
        claims = (event for event in self.events if isinstance(event, Claimed))
        return next(
            (e for e in claims if not e.earned.hand and e.earned.claimed != e.earned.points), None
        )

    @property
    def computer_says(self) -> str:
        moves = (event for event in self.events if isinstance(event, Moved))
        return next((said_with(moved) for moved in moves if moved.seat == COMPUTER), "")

    def told_by(self, narrator: Narrator) -> list[str]:
        """What a card scored stays untold while the learner has yet to call it."""
        if self.slip:
            return [narrator.tell(self.slip)]
        told = []
        for event in self.events:
            if isinstance(event, Moved):
                told.append(narrator.tell(event) if self.game.due else narrator.call(event))
            elif isinstance(event, StarterCut) or (
                isinstance(event, Scored) and not self._calls(event)
            ):
                told.append(narrator.tell(event))
        return told

    def _calls(self, scored: Scored) -> bool:
        """Whether the points are told with their card."""
        return scored.source is Source.PLAY and any(isinstance(e, Moved) for e in self.events)
