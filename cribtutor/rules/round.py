"""The cards of one deal, as far as they are known. Beside a real deck, that is what was played."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.rules.cards import Card, Cards, labels, require_one_deck
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import Move, Moved, Play
from cribtutor.rules.show import DEALT, HAND_SIZE, Hand
from cribtutor.rules.words import counted

CARDS_IN_A_DEAL = 2 * DEALT + 1


class Phase(StrEnum):
    DEAL = "the deal"
    THROW = "the throw"
    CUT = "the cut"
    PLAY = "the play"
    SHOW = "the show"
    OVER = "the end of the game"


class Round(Struct, frozen=True):
    """Seats are numbered clockwise. A hand that is not known is empty."""

    dealer: int
    hands: tuple[Cards, ...]
    crib: Cards = ()
    starter: Card | None = None
    play: Play | None = None
    play_skipped: bool = False
    shown: int = 0

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def pone(self) -> int:
        """The seat on the dealer's left, which cuts, leads and shows first."""
        return (self.dealer + 1) % self.players

    @property
    def cards_dealt(self) -> int:
        return 6 if self.players == 2 else 5

    @property
    def phase(self) -> Phase:
        if self.play:
            return Phase.SHOW if self.play.finished or self.play_skipped else Phase.PLAY
        if any(len(hand) > HAND_SIZE for hand in self.hands):
            return Phase.THROW
        return Phase.CUT if any(self.hands) else Phase.DEAL

    @property
    def showing_crib(self) -> bool:
        return self.shown >= self.players

    @property
    def shower(self) -> int:
        """Whose count is next."""
        return self.dealer if self.showing_crib else (self.pone + self.shown) % self.players

    @property
    def showing(self) -> Cards:
        """What is known of the cards to be counted next."""
        return self.crib if self.showing_crib else self.held(self.shower)

    @property
    def seen(self) -> Cards:
        held = (card for seat in range(self.players) for card in self.held(seat))
        return (*held, *self.crib, *([self.starter] if self.starter else []))

    def held(self, seat: int) -> Cards:
        return self.hands[seat] or (self.play.laid_by(seat) if self.play else ())

    def next_show(self) -> tuple[int, Hand]:
        self.require(Phase.SHOW)
        if self.starter is None:
            raise IllegalError("The starter is not known.")
        if len(self.showing) < HAND_SIZE:
            raise IllegalError(f"The {'crib' if self.showing_crib else 'hand'} is not known.")
        return self.shower, Hand(self.showing, self.starter, self.showing_crib)

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            now = Phase.CUT if self.phase is Phase.DEAL else self.phase
            raise IllegalError(f"It is time for {now}, not {phases[0]}.")

    def passed(self) -> "Round":
        return Round(self.pone, ((),) * self.players)

    def deal(self, hands: tuple[Cards, ...], crib: Cards) -> "Round":
        self.require(Phase.DEAL)
        if [len(hand) for hand in hands] != [self.cards_dealt] * self.players:
            raise IllegalError(f"Each of {self.players} players is dealt {self.cards_dealt} cards.")
        if len(crib) != (self.players == 3):
            raise IllegalError("One card is dealt to the crib with three players, otherwise none.")
        return replace(self, hands=hands, crib=crib)._checked()

    def throw(self, seat: int, cards: Cards) -> "Round":
        self.require(Phase.THROW)
        due = len(self.hands[seat]) - HAND_SIZE
        if len(cards) != due:
            thrown = labels(cards) or "none"
            raise IllegalError(f"That player has {counted(due, 'card')} to throw, not {thrown}.")
        thrown_cards, kept = matched(cards, self.hands[seat])
        if len(self.crib) + due > HAND_SIZE:
            raise IllegalError("The crib already has its four cards.")
        return replace(self, crib=self.crib + thrown_cards)._holding(seat, kept)

    def keep(self, seat: int, cards: Cards) -> "Round":
        if len(self.hands[seat]) > HAND_SIZE:
            return self.throw(seat, matched(cards, self.hands[seat])[1])
        return self._holding(seat, _merged(self.held(seat), cards))._checked()

    def name_crib(self, cards: Cards) -> "Round":
        return replace(self, crib=_merged(self.crib, cards))._checked()

    def cut(self, starter: Card) -> "Round":
        if self.starter:
            if not _agree(self.starter, starter):
                raise IllegalError(f"The starter is {self.starter.label}, not {starter.label}.")
            return replace(self, starter=starter if starter.suit else self.starter)._checked()
        return replace(self if self.play else self.begin_play(), starter=starter)._checked()

    def begin_play(self) -> "Round":
        self.require(Phase.CUT, Phase.DEAL)
        return replace(self, play=self._opening())

    def after_showing(self, seat: int, *, crib: bool) -> "Round":
        """A count that was made apart from the deal's cards is not asked for again."""
        if crib:
            return replace(self, dealer=seat, shown=self.players + 1)
        is_next = self.phase is Phase.SHOW and (seat, False) == (self.shower, self.showing_crib)
        return self.skip() if is_next else self

    def move(self, move: Move) -> tuple["Round", Moved]:
        if self.play is None or self.play_skipped:
            self.require(Phase.PLAY)
        assert self.play is not None
        seat = self.play.turn
        if isinstance(move, Card) and self.hands[seat] and not self.play.finished:
            in_hand = matched(self.play.laid_by(seat), self.hands[seat])[1]
            move = in_hand[_place(move, in_hand, "the hand of the player whose turn it is")]
        play, moved = self.play.apply(move)
        return replace(self, play=play)._checked(), moved

    def skip(self) -> "Round":
        self.require(Phase.PLAY, Phase.SHOW)
        if self.phase is Phase.PLAY:
            return replace(self, play_skipped=True)
        return replace(self, shown=self.shown + 1)

    def _opening(self) -> Play:
        return Play(self.players, self.pone, self.hands if all(self.hands) else None)

    def _holding(self, seat: int, cards: Cards) -> "Round":
        after = replace(self, hands=(*self.hands[:seat], cards, *self.hands[seat + 1 :]))
        unplayed = self.play and not self.play.played
        return replace(after, play=after._opening()) if unplayed else after

    def _checked(self) -> "Round":
        require_one_deck(self.seen)
        return self


def _agree(one: Card, other: Card) -> bool:
    return one.rank is other.rank and (one.suit is other.suit or not (one.suit and other.suit))


def _place(card: Card, among: Cards, where: str) -> int:
    """The very card if it is there, or else one that differs only by a suit not given."""
    places = [place for place, other in enumerate(among) if _agree(card, other)]
    if not places:
        raise IllegalError(f"{card.label} is not in {where} ({labels(among)}).")
    return max(places, key=lambda place: among[place] == card)


def matched(some: Cards, among: Cards) -> tuple[Cards, Cards]:
    """Those of `among` that `some` name, with any suit that either gives, and the rest."""
    named, rest = [], among
    for card in sorted(some, key=lambda card: card.suit is None):
        place = _place(card, rest, "those cards")
        named.append(card if card.suit else rest[place])
        rest = rest[:place] + rest[place + 1 :]
    return tuple(named), rest


def _merged(known: Cards, stated: Cards) -> Cards:
    """Four stated cards, in the order stated unless that would drop a known suit."""
    if len(stated) != HAND_SIZE:
        raise IllegalError(f"That is {counted(len(stated), 'card')}, and it takes four.")
    named, rest = matched(known, stated)
    return stated if sorted(named + rest) == sorted(stated) else named + rest


def deal_out(deck: Sequence[Card]) -> tuple[tuple[Cards, Cards], Card]:
    """The pone's hand and the dealer's, each in order of rank, and the starter."""
    pones, dealers = sorted(deck[:DEALT]), sorted(deck[DEALT : 2 * DEALT])
    return (tuple(pones), tuple(dealers)), deck[2 * DEALT]
