"""Hints for a count. Each speaks only of what bears on these cards, and holds no number."""

from collections.abc import Iterable

from cribtutor.learning.counting.overlooking import odds_of_each
from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.show import Hand, Kind, Show
from cribtutor.rules.words import listed

_FIFTEENS = "Try the cards two at a time for fifteen, then in bigger groups."


def first_hint(show: Show, kinds: tuple[Kind, ...]) -> str:
    """For someone who has not answered yet: where the most easily overlooked thing lies."""
    if len(kinds) == 1:
        return where_to_look(show, kinds[0])
    if not show.combinations:
        return "Use every card, the starter too. Some hands score nothing at all."
    odds = odds_of_each(show.combinations)
    hardest = show.combinations[odds.index(max(odds))]
    return f"Use every card, the starter too. {where_to_look(show, hardest.kind)}"


def where_to_look(show: Show, kind: Kind) -> str:
    match kind:
        case Kind.FIFTEEN:
            return _for_fifteens(show)
        case Kind.PAIR if len(show.of(kind)) > 1:
            return "Take the cards two at a time, in every way. There is a pair for each match."
        case Kind.PAIR:
            return "Take the cards two at a time, and compare their ranks."
        case Kind.RUN:
            return _for_runs(show)
        case Kind.FLUSH if show.hand.crib:
            return "This is a crib, so compare the suit of every card, the starter too."
        case Kind.FLUSH:
            return "Compare the suits in your hand first, and only then look at the starter."
        case Kind.NOBS:
            return _for_nobs(show.hand)


def what_they_add(cards: Iterable[Card]) -> list[str]:
    """A sentence for the court cards among these, and one for an ace, which show no number."""
    ranks = {card.rank for card in cards}
    courts = listed((rank.word for rank in sorted(ranks) if rank > Rank.TEN), "or")
    said = [f"A {courts} adds the same as a ten."] if courts else []
    return [*said, "An ace adds the least of any card."] if Rank.ACE in ranks else said


def _for_fifteens(show: Show) -> str:
    fifteens = show.of(Kind.FIFTEEN)
    used = [place for found in fifteens for place in found.places]
    again = ["You can use a card again."] if len(set(used)) < len(used) else []
    return " ".join([_FIFTEENS, *again, *what_they_add(show.hand.at(tuple(used)))[:1]])


def _for_runs(show: Show) -> str:
    runs = show.of(Kind.RUN)
    if len(runs) > 1:
        return "Put the cards in order of rank. A repeated rank lets you make the run again."
    if {Rank.KING, Rank.ACE} <= {card.rank for card in show.hand.cards}:
        return "Put the cards in order of rank, with the ace at the bottom."
    if runs and len(runs[0].cards) > 3:
        return "Put the cards in order of rank. Only the longest run scores."
    return "Put the cards in order of rank. How many are in a row?"


def _for_nobs(hand: Hand) -> str:
    if any(card.rank is Rank.JACK for card in hand.held):
        return "You hold a jack. Compare its suit with the starter’s."
    if hand.starter.rank is Rank.JACK:
        return "Is that jack in your hand, or is it the starter?"
    return "Nobs needs a certain rank in your hand. Do you hold it?"
