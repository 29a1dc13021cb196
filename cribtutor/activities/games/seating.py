"""A game against the computer as it lies on the card table, seen from the learner's chair."""

from dataclasses import dataclass, replace

from cribtutor.activities.games.beats import Beat
from cribtutor.activities.games.computer import COMPUTER, LEARNER, SHORT_NAMES
from cribtutor.activities.scene import Pegging
from cribtutor.rules.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Seating:
    """The computer's cards and the crib are face down, so only their number is given."""

    deal: int = 0
    dealer: int = COMPUTER
    opponent: str = ""
    scores: tuple[int, ...] = (0, 0)
    mine: Cards = ()
    theirs: int = 0
    crib: int = 0
    starter: Card | None = None
    play: Pegging | None = None
    says: str = ""

    @classmethod
    def at(cls, beat: Beat) -> "Seating":
        game, cards = beat.game, beat.game.round
        play = cards.play
        mine, theirs = (
            play.held_by(seat) if play else cards.hands[seat] for seat in (LEARNER, COMPUTER)
        )
        return cls(
            game.deal,
            cards.dealer,
            f"Computer, {game.agreement.computer}",
            game.ledger.scores,
            mine,
            len(theirs),
            len(cards.crib),
            cards.starter,
            Pegging(replace(play, hands=None), hide_score=bool(game.due), names=SHORT_NAMES)
            if play
            else None,
            beat.computer_says,
        )

    def role(self, seat: int) -> str:
        return "Dealer · has the crib" if seat == self.dealer else "Plays first"

    @property
    def crib_label(self) -> str:
        return "Your crib" if self.dealer == LEARNER else "Their crib"

    @property
    def spoken(self) -> str:
        """For a screen reader."""
        said = [
            f"You {self.scores[LEARNER]}, the computer {self.scores[COMPUTER]}",
            self.crib_label,
        ]
        if self.starter and self.play:
            said += [
                f"The starter is the {self.starter.name}",
                f"The total is {self.play.play.total}",
            ]
        return ". ".join(said)
