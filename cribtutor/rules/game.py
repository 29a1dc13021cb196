"""A whole game: deals, throws, the cut, the play and the show, until a side reaches the target."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cribtutor.rules.cards import Card, Cards, labels, require_one_deck
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Go, Move, Play
from cribtutor.rules.show import HAND_SIZE, Hand, count, heels
from cribtutor.rules.words import capitalized, counted, listed


class Phase(StrEnum):
    DEAL = "the deal"
    THROW = "the throw"
    CUT = "the cut"
    PLAY = "the play"
    SHOW = "the show"
    OVER = "the end of the game"


class Source(StrEnum):
    HEELS = "heels"
    PLAY = "play"
    HAND = "hand"
    CRIB = "crib"


@dataclass(frozen=True, slots=True)
class Deal:
    """The cards dealt to each seat and, with three players, the one dealt to the crib."""

    hands: tuple[Cards, ...]
    crib: Cards = ()


@dataclass(frozen=True, slots=True)
class Throw:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Cut:
    starter: Card


@dataclass(frozen=True, slots=True)
class Count:
    """Count the hand or crib that is next in the show."""


Action = Deal | Throw | Cut | Move | Count


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int
    points: int
    source: Source
    reason: str


Events = tuple[Scored, ...]


def sides_for(players: int) -> int:
    """Four players are two partnerships."""
    if players not in (2, 3, 4):
        raise IllegalError(f"Cribbage is for two, three or four players, not {players}.")
    return 3 if players == 3 else 2


@dataclass(frozen=True, slots=True)
class Game:
    """Seats are numbered clockwise, and partners sit opposite."""

    players: int
    dealer: int
    ledger: Ledger
    hands: tuple[Cards, ...] = ()
    crib: Cards = ()
    starter: Card | None = None
    play: Play | None = None
    shown: int = 0

    @classmethod
    def new(cls, players: int = 2, dealer: int = 0, target: int = 121) -> "Game":
        return cls(players, dealer, Ledger.starting((0,) * sides_for(players), target))

    @property
    def phase(self) -> Phase:
        if self.ledger.winner is not None:
            return Phase.OVER
        if not self.hands:
            return Phase.DEAL
        if len(self.crib) < HAND_SIZE:
            return Phase.THROW
        if self.play is None:
            return Phase.CUT
        return Phase.SHOW if self.play.finished else Phase.PLAY

    @property
    def pone(self) -> int:
        """The seat on the dealer's left, which cuts, leads and shows first."""
        return (self.dealer + 1) % self.players

    @property
    def cards_dealt(self) -> int:
        return 6 if self.players == 2 else 5

    def side(self, seat: int) -> int:
        return seat % len(self.ledger.pegs)

    def next_show(self) -> tuple[int, Hand]:
        """Whose count is next, and the cards to be counted."""
        self._require(Phase.SHOW)
        assert self.starter is not None
        if self.shown == self.players:
            return self.dealer, Hand(self.crib, self.starter, crib=True)
        seat = (self.pone + self.shown) % self.players
        return seat, Hand(self.hands[seat], self.starter)

    def apply(self, action: Action) -> tuple["Game", Events]:
        match action:
            case Deal():
                return self._deal(action), ()
            case Throw():
                return self._throw(action), ()
            case Cut():
                return self._cut(action.starter)
            case Card() | Go():
                return self._move(action)
            case Count():
                return self._count()

    def _require(self, phase: Phase) -> None:
        if self.phase is Phase.OVER:
            raise IllegalError("The game is over.")
        if self.phase is not phase:
            raise IllegalError(f"It is time for {self.phase}, not {phase}.")

    def _deal(self, deal: Deal) -> "Game":
        self._require(Phase.DEAL)
        if [len(hand) for hand in deal.hands] != [self.cards_dealt] * self.players:
            raise IllegalError(f"Each of {self.players} players is dealt {self.cards_dealt} cards.")
        if len(deal.crib) != (self.players == 3):
            raise IllegalError("One card is dealt to the crib with three players, otherwise none.")
        require_one_deck(sum(deal.hands, deal.crib))
        return replace(self, hands=deal.hands, crib=deal.crib)

    def _throw(self, throw: Throw) -> "Game":
        self._require(Phase.THROW)
        kept = list(self.hands[throw.seat])
        due = len(kept) - HAND_SIZE
        if len(throw.cards) != due:
            thrown = labels(throw.cards) or "none"
            raise IllegalError(f"That player has {counted(due, 'card')} to throw, not {thrown}.")
        for card in throw.cards:
            if card not in kept:
                raise IllegalError(f"{card.label} is not in that player’s hand.")
            kept.remove(card)
        hands = (*self.hands[: throw.seat], tuple(kept), *self.hands[throw.seat + 1 :])
        return replace(self, hands=hands, crib=self.crib + throw.cards)

    def _cut(self, starter: Card) -> tuple["Game", Events]:
        self._require(Phase.CUT)
        require_one_deck((*sum(self.hands, self.crib), starter))
        game = replace(self, starter=starter, play=Play(self.players, self.pone, self.hands))
        if not heels(starter):
            return game, ()
        return game._score(Scored(self.dealer, heels(starter), Source.HEELS, "His heels"))

    def _move(self, move: Move) -> tuple["Game", Events]:
        self._require(Phase.PLAY)
        assert self.play is not None
        play, pegged = self.play.apply(move)
        game = replace(self, play=play)
        if pegged is None:
            return game, ()
        reason = capitalized(listed(pegged.reasons))
        return game._score(Scored(pegged.seat, pegged.points, Source.PLAY, reason))

    def _count(self) -> tuple["Game", Events]:
        seat, hand = self.next_show()
        source = Source.CRIB if hand.crib else Source.HAND
        game, events = self._score(Scored(seat, count(hand).total, source, source.title()))
        if hand.crib and game.ledger.winner is None:
            return Game(self.players, self.pone, game.ledger), events
        return replace(game, shown=self.shown + 1), events

    def _score(self, scored: Scored) -> tuple["Game", Events]:
        ledger = self.ledger.peg(self.side(scored.seat), scored.points)
        return replace(self, ledger=ledger), (scored,)
