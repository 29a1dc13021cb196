"""Questions on the cards themselves: suits, ranks and values."""

from collections.abc import Callable

from cribtutor.learning.questions.question import Fact, Pick, PickCards
from cribtutor.rules.cards import Card, Cards, Rank, Suit, listed_labels, total_value
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import LIMIT, Play

_FIFTEEN = 15
_TEN = Card(Rank.TEN).value
_VALUES = "An ace adds 1, a number card adds its number, and a jack, queen or king adds 10."
_SHAPES = {
    Suit.CLUBS: "black, with three round leaves",
    Suit.DIAMONDS: "red, with four corners",
    Suit.HEARTS: "red, with two round tops",
    Suit.SPADES: "black, with one pointed top",
}
_LETTERED = (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)


def suit_question(card: Card) -> Pick:
    suit = _suit_of(card)
    clue = "Look at the color first, and then at the shape."
    return Pick.among((each.word for each in Suit), suit.word, clue, _described(suit))


def rank_question(card: Card) -> Pick:
    ranks = _LETTERED if card.rank in _LETTERED else sorted((card.rank, *_LETTERED[:3]))
    clue = "Look in the corner. If you see a letter, the card’s name starts with it."
    why = f"The corner shows {card.rank.label}, so this is the {card.name}."
    return Pick.among((rank.word for rank in ranks), card.rank.word, clue, why)


def value_question(cards: Cards) -> Fact:
    if len(cards) == 1:
        return Fact("Value", cards[0].value, _VALUES, f"The {cards[0].name} adds {cards[0].value}.")
    return Fact("Total value", total_value(cards), _VALUES, f"{_sum(cards)}.")


def to_fifteen_question(cards: Cards) -> Fact:
    short = _FIFTEEN - total_value(cards)
    if not 0 < short <= _TEN:
        raise IllegalError(f"No one card takes {total_value(cards)} to 15.")
    clue = "Add up what you have, and count on from there to 15."
    return Fact("Value needed", short, clue, f"{_sum(cards)} + {short} is 15.")


def card_question(cards: Cards, card: Card) -> PickCards:
    clue = "Find the right rank first, and then check its suit."
    return _those(cards, card.__eq__, clue, f"{card.label} is the {card.name}.")


def same_suit_question(cards: Cards, card: Card) -> PickCards:
    suit = _suit_of(card)
    why = "You can tell the suit by the symbol alone, whatever the number or letter."
    return _those(cards, lambda each: each.suit is suit, _described(suit), why)


def same_rank_question(cards: Cards, card: Card) -> PickCards:
    clue = "Read the number or letter in each corner, and ignore the suits."
    why = f"A deck has four {card.rank.plural}, one in each suit."
    return _those(cards, lambda each: each.rank is card.rank, clue, why)


def ten_cards_question(cards: Cards) -> PickCards:
    why = "Every 10, jack, queen and king adds 10."
    return _those(cards, lambda card: card.value == _TEN, _VALUES, why)


def lowest_question(cards: Cards) -> PickCards:
    lowest = min(card.rank for card in cards)
    why = "You climb from the ace up to the king, and the suits make no difference."
    clue = "Start from the bottom: ace, 2 to 10, jack, queen, king."
    return _those(cards, lambda card: card.rank is lowest, clue, why)


def fits_question(cards: Cards, play: Play) -> PickCards:
    why = f"The total is {play.total}, so a card fits if it adds {LIMIT - play.total} or less."
    clue = "Try each card on the total. You can reach 31, but you can’t go past it."
    return _those(cards, play.fits, clue, why)


def _those(cards: Cards, test: Callable[[Card], bool], clue: str, why: str) -> PickCards:
    if not (wanted := tuple(filter(test, cards))):
        raise IllegalError(f"None of {listed_labels(cards)} is an answer.")
    return PickCards(cards, wanted, clue, why)


def _suit_of(card: Card) -> Suit:
    if card.suit is None:
        raise IllegalError(f"{card.label} needs a suit here.")
    return card.suit


def _described(suit: Suit) -> str:
    return f"{suit.word.title()} {suit.symbol} are {_SHAPES[suit]}."


def _sum(cards: Cards) -> str:
    return " + ".join(str(card.value) for card in cards)
