"""Cards that a lesson lays out to be looked at, outside any deal."""

from cribtutor.activities.piles import STARTER, Pile
from cribtutor.activities.scenes import NAMES, YOU, Spread, hand_label
from cribtutor.learning.club_questions import CardsDealt
from cribtutor.rules.cards import DECK, Cards
from cribtutor.rules.show import DEALT, HAND_SIZE, Hand

_MOST_IN_A_ROW = 7

IDLE = Spread(((Pile("Deck", DECK[:DEALT], face_down=True),),))


def loose(cards: Cards) -> Spread:
    starts = range(0, len(cards), _MOST_IN_A_ROW)
    return Spread(tuple((Pile("", cards[n : n + _MOST_IN_A_ROW]),) for n in starts))


def both_hands(hands: tuple[Hand, Hand], dealer: int) -> Spread:
    def pile(seat: int) -> Pile:
        role = "dealer" if seat == dealer else "pone"
        return Pile(f"{hand_label(seat, hands[seat])} ({role})", hands[seat].held)

    return Spread(((pile(1 - YOU),), (pile(YOU), Pile(STARTER, (hands[YOU].starter,)))))


def before_the_show(dealer: int) -> Spread:
    labels = (f"{name} (dealer)" if seat == dealer else name for seat, name in enumerate(NAMES))
    return Spread((tuple(_backs(label, HAND_SIZE) for label in (*labels, "Crib")),))


def seats(dealing: CardsDealt, *, dealt: bool) -> Spread:
    """Empty places until the cards are `dealt`, so that they give no answer away."""
    hands = [_backs(f"Player {n + 1}", dealing.each * dealt) for n in range(dealing.players)]
    return Spread((tuple(hands[:2]), (*hands[2:], _backs("Crib", dealing.to_crib * dealt))))


def _backs(label: str, number: int) -> Pile:
    return Pile(label, DECK[:number], face_down=True)
