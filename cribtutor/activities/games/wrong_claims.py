"""The hands and cards that were claimed wrongly in a game for two, to be counted again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cribtutor.activities.games.decisions import ledger_from, play_from
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.practice.drill_tasks import call_drill, count_drill
from cribtutor.learning.counting.ways import Way
from cribtutor.rules.claiming import Earned
from cribtutor.rules.corrections import withdrawn
from cribtutor.rules.events import Claimed
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import Moved


@dataclass(frozen=True, slots=True)
class WrongClaim:
    """`game` is as it stood before the hand was shown, or before the move that is `moved`.

    `given` is what muggins or a penalty took from its player’s lead.
    """

    game: Game
    earned: Earned
    claimed: int
    given: int
    moved: Moved | None

    @property
    def seat(self) -> int:
        return self.earned.seat

    @property
    def missed(self) -> int:
        """It is negative if too much was claimed."""
        return self.earned.points - self.claimed

    @property
    def unpegged(self) -> int:
        """Without muggins, the true count is pegged whatever was claimed."""
        rules = self.game.agreement
        return max(0, self.missed) if rules.muggins or rules.tournament else 0

    def as_task(self, way: Way) -> Task:
        ledger, play = ledger_from(self.game, self.seat), self.game.round.play
        if self.earned.hand:
            task = count_drill(self.earned.hand, ledger, way)
        else:
            assert play is not None
            assert self.moved is not None
            task = call_drill(play_from(play, self.seat), self.moved.move, ledger)
        return replace(task, news=f"In the game you claimed {self.claimed}.")


def wrong_claims(journal: Journal) -> Iterator[WrongClaim]:
    start, moved, taken_back = journal.states[0], None, withdrawn(journal)
    for before, _, after, events in journal.applied():
        for claim in (event for event in events if isinstance(event, Claimed)):
            earned, claimed = claim.earned, claim.earned.claimed
            if claimed is not None and claimed != earned.points and start.applied not in taken_back:
                # A penalty may send its player back, by a negative score.
                given = sum(abs(each.points) for each in claim.taken)
                yield WrongClaim(start, earned, claimed, given, moved)
        # A claim is settled an action or two after the one that earned the points.
        if after.due and after.due.claimed is None and after.due is not before.due:
            start, moved = before, after.moved
