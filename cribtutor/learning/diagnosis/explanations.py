"""What to tell someone who made a mistake, about the very cards they made it on."""

from collections.abc import Sequence

from cribtutor.learning.counting.totals import tally
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.cards import Card, labels, rank_labels
from cribtutor.rules.play import PegKind, Played
from cribtutor.rules.show import Combination, Kind, Show
from cribtutor.rules.show_words import addition
from cribtutor.rules.words import NUMBERS, counted


def explain_count(mistake: Mistake, right: Show, wrong: Show) -> str:
    """`wrong` is the count with this mistake, and `right` the same count without it."""
    if mistake in (Mistake.COMBINATIONS_NOT_POINTS, Mistake.COUNT_SO_FAR):
        return _explain_entry(mistake, right)
    hand = right.hand
    missed, extra = _only_in(right, wrong), _only_in(wrong, right)
    first, starter = (missed or extra)[0], hand.starter.label
    match mistake:
        case Mistake.LONG_FIFTEENS:
            sums = list(dict.fromkeys(addition(each.cards) for each in missed))
            also = f", and so does {sums[1]}" if sums[1:] else ""
            return f"{sums[0]} makes 15{also}. A fifteen can use any number of cards."
        case Mistake.FIFTEENS_AS_ONE:
            return f"A fifteen scores 2, not 1, so you get {2 * len(missed)} for {tally(missed)}."
        case Mistake.FACE_VALUES:
            total = sum(card.value for card in first.cards)
            return f"A jack, queen or king adds 10, so {addition(first.cards)} is {total}."
        case Mistake.STARTER_IGNORED:
            return f"The starter, {starter}, counts as your card too. It gives you {tally(missed)}."
        case Mistake.TENS_PAIR:
            one, other = (card.rank.word for card in sorted((extra or missed)[0].cards))
            return f"A {one} and a {other} both add 10, but they are not a pair."
        case Mistake.JACK_FIVE_PAIR:
            return "A jack and a five make a fifteen, but they are not a pair: their ranks differ."
        case Mistake.TRIPLE_AS_PAIR:
            rank = first.cards[0].rank
            alike = max(3, sum(card.rank is rank for card in hand.cards))
            pairs = alike * (alike - 1) // 2
            return (
                f"Your {NUMBERS[alike]} {rank.plural} make {NUMBERS[pairs]} different pairs: "
                f"{2 * pairs} points."
            )
        case Mistake.SINGLE_RUN:
            ways = NUMBERS[len(missed) + 1]
            return f"You can make {_ranks(first.cards)} in {ways} ways, and each one scores."
        case Mistake.INNER_RUNS:
            whole = _ranks(right.of(Kind.RUN)[0].cards)
            return f"{_ranks(extra[-1].cards)} lies inside {whole}. You score only the longest run."
        case Mistake.ACE_HIGH:
            return "The ace is always low, so it cannot follow your queen and king in a run."
        case Mistake.CRIB_FLUSH:
            return f"In a crib, {labels(hand.held)} is no flush: {starter} must match too."
        case Mistake.FLUSH_NEEDS_STARTER:
            return f"Your {labels(hand.held)} is a flush for 4, whatever suit the starter is."
        case Mistake.FLUSH_WITH_STARTER:
            odd = next(card for card in hand.held if card.suit is not hand.starter.suit)
            needed = "all five cards in a crib" if hand.crib else "all four of your cards"
            return f"A flush needs {needed}, and {odd.label} is of another suit."
        case Mistake.NOBS_MISSED:
            jack = first.cards[0].label
            return f"Your {jack} has the suit of the starter, {starter}. That is nobs: 1 point."
        case Mistake.NOBS_ANY_JACK:
            jack = first.cards[0].label
            return f"Nobs needs the starter’s suit, and your {jack} does not match {starter}."
        case Mistake.NOBS_FOR_STARTER:
            return "This jack is the starter. Nobs needs the jack in your hand."
    return f"{starter} is his heels. The dealer pegs it at the cut, never in the show."


def explain_call(mistake: Mistake, played: Sequence[Played]) -> str:
    last, series = played[-1], _series(played)
    card, latest = last.card.label, rank_labels(series[-4:])
    match mistake:
        case Mistake.RUN_IN_ORDER:
            length = next((r.length for r in last.reasons if r.kind is PegKind.RUN), len(series))
            run = _ranks(series[-length:])
            return f"Sort the last cards and you get {run}. A run can come in any order."
        case Mistake.RUN_PAST_REPEAT:
            return f"Look back through {latest}, and stop at the first repeated rank."
        case Mistake.PAIR_APART:
            return f"Another card lies between the {last.card.rank.plural}, and that breaks a pair."
        case Mistake.CARRY_OVER_RESET:
            return f"Only {latest} came after the reset. You cannot use the cards before it."
        case Mistake.THIRTY_ONE_AND_GO:
            return f"{card} makes 31, which scores 2. There is no extra point for the go."
        case Mistake.GO_FORGOTTEN:
            return f"Nobody can follow {card} on {last.total}, and that is worth 1 point."
        case Mistake.POINTS_IN_TOTAL:
            return f"Points go on the board, never into the total. {explain_running_total(played)}"
        case Mistake.EARLY_LAST_CARD:
            return f"{card} empties one hand, but only the last card of all scores 1."
    return f"The play has no double runs. In {latest}, the repeated rank ends the run."


def explain_points(last: Played) -> str:
    return f"{last.call}." if last.points else f"{last.card.label} scores nothing here."


def explain_running_total(played: Sequence[Played]) -> str:
    series = _series(played)
    if len(series) == 1:
        return f"{series[0].label} starts the total at {played[-1].total}."
    return f"The cards add up to {played[-1].total}: {' + '.join(str(c.value) for c in series)}."


def _explain_entry(mistake: Mistake, show: Show) -> str:
    """For a count that was found rightly, and entered wrongly."""
    if mistake is Mistake.COMBINATIONS_NOT_POINTS:
        kind = show.combinations[0].kind
        points = counted(show.subtotal(kind), "point")
        return f"Enter the points, not how many you found: {points} for {tally(show.of(kind))}."
    kind = show.combinations[-1].kind
    if show.subtotal(kind) == show.total:
        return f"Give each line only its own points. Here every line after {kind.heading} is 0."
    return (
        f"Give each line only its own points: {show.subtotal(kind)} for {kind.heading}, "
        f"not {show.total}."
    )


def _series(played: Sequence[Played]) -> list[Card]:
    return [entry.card for entry in played if entry.series == played[-1].series]


def _only_in(one: Show, other: Show) -> list[Combination]:
    return [found for found in one.combinations if found not in other.combinations]


def _ranks(cards: Sequence[Card]) -> str:
    return rank_labels(sorted(cards))
