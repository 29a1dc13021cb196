"""How to stack real decks so that every table is dealt the same cards."""

from dataclasses import dataclass
from itertools import chain
from random import Random

from cribtutor.coach.keeps import unseen
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.problems import Problem
from cribtutor.learning.sheets.sequences import PlayToScore
from cribtutor.rules.cards import Cards, in_notation
from cribtutor.rules.show import DEALT

INSTRUCTIONS = (
    "For one deal, find its 13 cards and put them face down on the rest of the deck, the leftmost "
    "on top. Do not shuffle or cut. Deal one at a time, pone first, then turn up the starter."
)


@dataclass(frozen=True, slots=True)
class StackedDeck:
    """From the top of the deck: pone's and the dealer's cards by turns, then the starter."""

    cards: Cards
    note: str


def stack_for(problem: Problem) -> StackedDeck:
    """A whole deal that holds the problem's cards. The same problem gives the same deal."""
    pone: Cards
    dealer: Cards = ()
    starter: Cards = ()
    if isinstance(problem, KeepChoice):
        pone, note = problem.dealt, "Pone is dealt the six cards of this problem."
    elif isinstance(problem, PlayToScore):
        pone, dealer = problem.play.hands or ((), ())
        note = "Each player keeps the first four cards dealt."
    elif problem.hand.crib:
        held = problem.hand.held
        pone, dealer, starter = held[:2], held[2:], (problem.hand.starter,)
        note = "Each player throws the first two cards dealt to make this crib."
    else:
        pone, starter = problem.hand.held, (problem.hand.starter,)
        note = "Pone keeps the first four cards dealt to hold this hand."
    fixed = (*pone, *dealer, *starter)
    spare = [card for card in unseen(fixed) if card.suit]
    Random(in_notation(fixed)).shuffle(spare)

    def filled(cards: Cards, size: int) -> Cards:
        return (*cards, *(spare.pop() for _ in range(size - len(cards))))

    by_turns = chain.from_iterable(zip(filled(pone, DEALT), filled(dealer, DEALT), strict=True))
    return StackedDeck((*by_turns, *filled(starter, 1)), note)
