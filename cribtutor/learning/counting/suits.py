"""Asking about suits, and only while they could change the score."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from msgspec import Struct

from cribtutor.rules.cards import Card, Rank, Suit
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import HAND_SIZE, STARTER_PLACE, Hand, Kind, Places, count, suits_wanted
from cribtutor.rules.words import capitalized, listed


class SuitQuestion(Struct, frozen=True):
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


class Bonus(Enum):
    """What suits could still add to a count. Players announce these, not each card's suit."""

    FLUSH = auto()
    FLUSH_OF_FIVE = auto()
    NOBS = auto()


def open_bonuses(hand: Hand) -> dict[Bonus, dict[Suit, Hand]]:
    """Each that may be so, with the hand that it would be in each suit that is possible.

    If none of them is so, the hand scores just what it does now.
    """
    held, starter = tuple(range(HAND_SIZE)), (STARTER_PLACE,)
    scored = count(hand)
    jacks: list[Places] = [
        (place, *starter) for place, card in enumerate(hand.held) if card.rank is Rank.JACK
    ]
    if scored.of(Kind.FLUSH):
        # Any jack is of the flush's suit, so nobs comes with the starter.
        groups = {Bonus.FLUSH_OF_FIVE: [held + starter]}
    else:
        groups = {Bonus.FLUSH: [held + starter if hand.crib else held]}
        groups[Bonus.NOBS] = [] if scored.of(Kind.NOBS) else jacks
    ways = {
        bonus: {
            suit: made for suit in Suit for each in places if (made := _suited(hand, each, suit))
        }
        for bonus, places in groups.items()
    }
    return {bonus: hands for bonus, hands in ways.items() if hands}


def _suited(hand: Hand, places: Places, suit: Suit) -> Hand | None:
    """None if those cards cannot all be of that suit, or are known to be already."""
    if any(card.suit not in (None, suit) for card in hand.at(places)):
        return None
    cards = [Card(c.rank, suit) if place in places else c for place, c in enumerate(hand.cards)]
    with suppress(IllegalError):
        made = replace(hand, held=tuple(cards[:STARTER_PLACE]), starter=cards[STARTER_PLACE])
        return None if made == hand else made
    return None
