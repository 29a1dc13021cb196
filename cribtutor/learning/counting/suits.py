"""Asking for suits one card at a time, and only while they could change the score."""

from dataclasses import dataclass, replace

from cribtutor.rules.cards import Card, Suit
from cribtutor.rules.show import STARTER_PLACE, Hand, Kind, count, suits_wanted
from cribtutor.rules.words import capitalized, listed


@dataclass(frozen=True, slots=True)
class SuitQuestion:
    hand: Hand
    place: int
    kinds: tuple[Kind, ...]

    @property
    def card(self) -> Card:
        return self.hand.cards[self.place]

    @property
    def suits(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in Suit if Card(self.card.rank, suit) not in self.hand.cards)

    @property
    def prompt(self) -> str:
        which = "starter" if self.place == STARTER_PLACE else self.card.rank.word
        return f"{capitalized(self._chances('a '))} is possible. What suit is the {which}?"

    @property
    def neither(self) -> str:
        return f"No {self._chances('')}"

    def _chances(self, article: str) -> str:
        flush = "flush of five" if count(self.hand).of(Kind.FLUSH) else "flush"
        return listed((article + flush if k is Kind.FLUSH else k for k in self.kinds), "or")

    def answer(self, suit: Suit) -> Hand:
        cards = list(self.hand.cards)
        cards[self.place] = Card(self.card.rank, suit)
        return replace(self.hand, held=tuple(cards[:STARTER_PLACE]), starter=cards[STARTER_PLACE])


def next_suit_question(hand: Hand) -> SuitQuestion | None:
    wanted = suits_wanted(hand)
    if not wanted:
        return None
    # Nobs needs these suits anyway, and they may rule a flush out.
    place = wanted.get(Kind.NOBS, next(iter(wanted.values())))[0]
    return SuitQuestion(hand, place, tuple(kind for kind in wanted if place in wanted[kind]))
