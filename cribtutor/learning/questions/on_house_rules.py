"""Questions on what is agreed before a game: muggins, penalties, and three or four players."""

from dataclasses import dataclass

from msgspec.structs import replace

from cribtutor.learning.counting.verdict import Row, Verdict, rows_of
from cribtutor.learning.questions.question import Fact, Numbers
from cribtutor.rules.actions import Call, Muggins
from cribtutor.rules.agreement import Agreement, sides_for
from cribtutor.rules.cards import Cards
from cribtutor.rules.claiming import Earned
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.renege import RENEGE_POINTS
from cribtutor.rules.round import Round
from cribtutor.rules.show import HAND_SIZE, Hand, count
from cribtutor.rules.words import counted, listed


@dataclass(frozen=True)
class HandFact(Fact):
    """A fact that rests on a count, whose chart comes out with the answer."""

    rows: tuple[Row, ...]

    def check(self, answer: Numbers) -> Verdict:
        return replace(super().check(answer), rows=self.rows)

    def explain(self) -> Verdict:
        return replace(super().explain(), rows=self.rows)


@dataclass(frozen=True, slots=True)
class ClaimedHand:
    """A seat's claim under muggins. Unless `called` is given, the opponent calls all there is."""

    hand: Hand
    seat: int
    claimed: int
    called: int | None = None

    def settled(self, ledger: Ledger) -> Ledger:
        due = Earned.in_the_show(self.seat, self.hand)
        game = replace(Game.new(Agreement(muggins=True)), ledger=ledger, due=due)
        game = game.after(Call(self.claimed))
        if game.due:
            called = self._worth if self.called is None else self.called
            game = game.after(Muggins(1 - self.seat, called))
        return game.ledger

    def muggins_question(self) -> Fact:
        clue = "Count the hand yourself. You can take only the points that your opponent missed."
        return self._points_for(1 - self.seat, "Points taken", clue)

    def pegged_question(self) -> Fact:
        return self._points_for(self.seat, "Points pegged", "Count the hand yourself first.")

    @property
    def _worth(self) -> int:
        return count(self.hand).total

    def _points_for(self, seat: int, label: str, clue: str) -> Fact:
        why = f"The hand is worth {self._worth}, and your opponent claimed {self.claimed}."
        points = self.settled(Ledger()).scores[seat]
        return HandFact(label, points, clue, why, rows_of(count(self.hand)))


def renege_question(play: Play, held: Cards) -> Fact:
    fitting = [card.label for card in held if play.fits(card)]
    why = f"On {play.total}, {listed(fitting) or 'no card'} would have fit."
    clue = "Try their cards on the total one at a time. Which ones keep it to 31 or less?"
    return Fact("Points taken", RENEGE_POINTS * len(fitting), clue, why)


@dataclass(frozen=True, slots=True)
class CardsDealt:
    """How the cards go out to a number of players."""

    players: int

    def __post_init__(self) -> None:
        sides_for(self.players)

    @property
    def each(self) -> int:
        return Round(0, ((),) * self.players).cards_dealt

    @property
    def thrown(self) -> int:
        return self.each - HAND_SIZE

    @property
    def to_crib(self) -> int:
        return HAND_SIZE - self.thrown * self.players

    def dealt_question(self) -> Fact:
        clue = "Add the cards that you keep to the ones that you throw."
        return Fact("Cards each", self.each, clue, self._why)

    def thrown_question(self) -> Fact:
        return Fact("Cards each throws", self.thrown, "A crib always has four cards.", self._why)

    def crib_question(self) -> Fact:
        clue = "Count the cards that you all throw. How far short of four are you?"
        return Fact("Cards from the deck", self.to_crib, clue, self._why)

    @property
    def _why(self) -> str:
        extra = f" The dealer adds {self.to_crib} from the deck." if self.to_crib else ""
        return f"You each get {counted(self.each, 'card')} and throw {self.thrown}.{extra}"
