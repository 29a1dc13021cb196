"""How a count is said aloud and explained."""

from itertools import accumulate
from typing import NamedTuple

from cribtutor.rules.cards import Cards, Rank, rank_labels, total_value
from cribtutor.rules.show import HEELS_POINTS, Combination, Hand, Kind, Show, heels, suits_wanted
from cribtutor.rules.words import NUMBERS, capitalized, listed

_MULTIPLE_RUNS = {2: "double", 3: "triple", 4: "double double"}


def running_calls(show: Show) -> list[str]:
    """One call for each combination: "Fifteen 2", "Fifteen 4", "Pair is 6"."""
    totals = accumulate(combination.points for combination in show.combinations)
    return [
        f"Fifteen {total}" if found.kind is Kind.FIFTEEN else f"{found.kind.title()} is {total}"
        for found, total in zip(show.combinations, totals, strict=True)
    ]


def title(combination: Combination) -> str:
    """Its name in a list: "Fifteen", "Run of 3", "His nobs"."""
    if combination.kind in (Kind.RUN, Kind.FLUSH):
        return f"{combination.kind.title()} of {len(combination.cards)}"
    return "His nobs" if combination.kind is Kind.NOBS else combination.kind.title()


def addition(cards: Cards) -> str:
    return " + ".join(card.rank.label for card in sorted(cards))


class Working(NamedTuple):
    """A sum written out: "4 + 5 + 6", "= 15" and "for 2". Only a combination has a `worth`."""

    cards: str
    makes: str
    worth: str = ""
    # What comes between the first two parts, when they share a line.
    joint: str = ": "

    @property
    def lines(self) -> tuple[str, str]:
        return self.cards, f"{self.makes}, {self.worth}" if self.worth else self.makes

    @property
    def line(self) -> str:
        return self.joint.join(self.lines)


def working(combination: Combination) -> Working:
    cards, worth = combination.cards, f"for {combination.points}"
    match combination.kind:
        case Kind.FIFTEEN:
            return Working(addition(cards), f"= {total_value(cards)}", worth, " ")
        case Kind.PAIR:
            return Working(f"Two {cards[0].rank.plural}", "a pair", worth)
        case Kind.RUN:
            return Working(rank_labels(sorted(cards)), "a run", worth)
        case Kind.FLUSH:
            return Working(f"{NUMBERS[len(cards)].title()} {_suit_word(cards)}", "a flush", worth)
        case Kind.NOBS:
            return Working(f"{cards[0].label}, starter’s suit", "nobs", worth)


def reason(show: Show, kind: Kind) -> str:
    """Why a subtotal is what it is, in one sentence."""
    found = show.of(kind)
    if not found and kind in suits_wanted(show.hand):
        return "This depends on suits that you did not give."
    match kind:
        case Kind.FIFTEEN if found:
            if len(found) == 1:
                return "One fifteen, worth 2."
            return f"{NUMBERS[len(found)].title()} fifteens, worth 2 each."
        case Kind.FIFTEEN:
            return "No cards add up to 15."
        case Kind.PAIR:
            return _pairs_reason(found)
        case Kind.RUN:
            return _runs_reason(show.hand, found)
        case Kind.FLUSH:
            return _flush_reason(show.hand, found)
        case Kind.NOBS:
            return _nobs_reason(show.hand, found)


def heels_note(hand: Hand) -> str | None:
    if not heels(hand.starter):
        return None
    return (
        f"The starter is a jack: his heels. The dealer pegs {HEELS_POINTS} at the cut, "
        "and it is no part of this count."
    )


def suits_note(hand: Hand) -> str | None:
    """What could not be counted for want of suits, if anything."""
    if all(card.suit is None for card in hand.cards):
        cannot_matter = "" if suits_wanted(hand) else " These ranks allow neither."
        return f"No suits were given, so flush and nobs were not counted.{cannot_matter}"
    if wanted := suits_wanted(hand):
        return f"Some suits were not given, so {listed(wanted)} could not be fully counted."
    return None


def _suit_word(cards: Cards) -> str:
    return cards[0].suit.word if cards[0].suit else "of a suit"


def _pairs_reason(pairs: tuple[Combination, ...]) -> str:
    if not pairs:
        return "No two cards have the same rank."
    ranks = [pair.cards[0].rank for pair in pairs]
    shapes = {1: "a pair of {}", 3: "three {} (three pairs)", 6: "four {} (six pairs)"}
    groups = [shapes[ranks.count(rank)].format(rank.plural) for rank in dict.fromkeys(ranks)]
    return f"{capitalized(listed(groups))}."


def _runs_reason(hand: Hand, runs: tuple[Combination, ...]) -> str:
    if not runs:
        if {Rank.QUEEN, Rank.KING, Rank.ACE} <= {card.rank for card in hand.cards}:
            return "The ace is low, so Q K A is no run."
        return "No three ranks are in a row."
    length = runs[0].points
    if len(runs) == 1:
        return f"A run of {NUMBERS[length]}."
    return f"A {_MULTIPLE_RUNS[len(runs)]} run: {NUMBERS[len(runs)]} runs, worth {length} each."


def _flush_reason(hand: Hand, flush: tuple[Combination, ...]) -> str:
    suits = _suit_word(hand.held)
    if flush and len(flush[0].cards) > len(hand.held):
        return f"All five cards are {suits}."
    if flush:
        return f"Your four cards are {suits}. You do not need the starter."
    if hand.held[0].suit and len({card.suit for card in hand.held}) == 1:
        return f"Four {suits}, but a crib needs the starter to match too."
    return (
        "A crib needs all five of one suit."
        if hand.crib
        else "Your four cards are not of one suit."
    )


def _nobs_reason(hand: Hand, nobs: tuple[Combination, ...]) -> str:
    if nobs:
        return f"{nobs[0].cards[0].label} is the jack of the starter’s suit."
    if heels(hand.starter):
        return "This jack is the starter. Nobs needs the jack in your hand."
    if any(card.rank is Rank.JACK for card in hand.held):
        return "You hold no jack of the starter’s suit."
    return "You hold no jack."
