"""What to tell someone who made a mistake, about the very cards they made it on."""

from collections.abc import Sequence

from cribtutor.learning.counting.totals import tally
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.cards import Card, labels
from cribtutor.rules.play import PegKind, Played
from cribtutor.rules.show import Combination, Kind, Show
from cribtutor.rules.show_words import addition
from cribtutor.rules.words import NUMBERS, listed


def explain_count(mistake: Mistake, right: Show, wrong: Show) -> str:
    """`wrong` is the count with this mistake, and `right` the same count without it."""
    hand = right.hand
    missed, extra = _only_in(right, wrong), _only_in(wrong, right)
    first = (missed or extra)[0]
    match mistake:
        case Mistake.LONG_FIFTEENS:
            more = f", with {len(missed) - 1} more like it" if len(missed) > 1 else ""
            return f"{addition(first.cards)} makes 15{more}. A fifteen can use any number of cards."
        case Mistake.FIFTEENS_AS_ONE:
            return f"A fifteen scores 2, not 1. That makes {2 * len(missed)} for {tally(missed)}."
        case Mistake.FACE_VALUES:
            total = sum(card.value for card in first.cards)
            return f"J, Q and K each add 10, so {addition(first.cards)} is {total}."
        case Mistake.STARTER_IGNORED:
            return f"The starter, {hand.starter.label}, counts too. It is in {tally(missed)} here."
        case Mistake.TENS_PAIR:
            cards = listed(card.label for card in (extra or missed)[0].cards)
            return f"{cards} both add 10, but a pair needs the same rank."
        case Mistake.TRIPLE_AS_PAIR:
            rank = first.cards[0].rank
            alike = max(3, sum(card.rank is rank for card in hand.cards))
            pairs = alike * (alike - 1) // 2
            return f"{NUMBERS[alike].title()} {rank.plural} make {pairs} pairs, for {2 * pairs}."
        case Mistake.SINGLE_RUN:
            ways = NUMBERS[len(missed) + 1]
            return f"A repeated rank makes {_ranks(first.cards)} in {ways} ways, and each scores."
        case Mistake.INNER_RUNS:
            whole = _ranks(right.of(Kind.RUN)[0].cards)
            return f"{_ranks(extra[-1].cards)} lies inside {whole}. Only the longest run scores."
        case Mistake.ACE_HIGH:
            return "The ace is always low, so it cannot follow Q K in a run."
        case Mistake.CRIB_FLUSH:
            return (
                f"In a crib, {labels(hand.held)} is no flush: {hand.starter.label} must match too."
            )
        case Mistake.FLUSH_NEEDS_STARTER:
            return f"{labels(hand.held)} is a flush for 4, whatever suit the starter is."
        case Mistake.FLUSH_WITH_STARTER:
            odd = next(card for card in hand.held if card.suit is not hand.starter.suit)
            return f"A flush needs all four held cards, and {odd.label} is of another suit."
        case Mistake.NOBS_MISSED:
            return f"{first.cards[0].label} has the suit of {hand.starter.label}: nobs, for 1."
        case Mistake.NOBS_ANY_JACK:
            jack = first.cards[0].label
            return f"Nobs needs the starter’s suit, and {jack} does not match {hand.starter.label}."
    return f"{hand.starter.label} is his heels: pegged at the cut, and never counted in the show."


def explain_call(mistake: Mistake, played: Sequence[Played]) -> str:
    last = played[-1]
    series = [entry.card for entry in played if entry.series == last.series]
    latest = " ".join(card.rank.label for card in series[-4:])
    match mistake:
        case Mistake.RUN_IN_ORDER:
            length = next((r.length for r in last.reasons if r.kind is PegKind.RUN), len(series))
            return (
                f"The last cards sort into {_ranks(series[-length:])}. A run can come in any order."
            )
        case Mistake.RUN_PAST_REPEAT:
            return f"Looking back through {latest}, a run stops at the first repeated rank."
        case Mistake.PAIR_APART:
            return f"Another card lies between the {last.card.rank.plural}, and that breaks a pair."
        case Mistake.CARRY_OVER_RESET:
            return f"Only {latest} came after the reset. Earlier cards make no pairs or runs."
        case Mistake.THIRTY_ONE_AND_GO:
            return f"{last.card.label} makes 31 for 2. That takes the place of the 1 for the go."
        case Mistake.GO_FORGOTTEN:
            return f"Nothing can follow {last.card.label} on {last.total}, and that pegs 1 as well."
    return f"The play has no double runs: in {latest}, the repeated rank ends the run."


def _only_in(one: Show, other: Show) -> list[Combination]:
    return [found for found in one.combinations if found not in other.combinations]


def _ranks(cards: Sequence[Card]) -> str:
    return " ".join(card.rank.label for card in sorted(cards))
