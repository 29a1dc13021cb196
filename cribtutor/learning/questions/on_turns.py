"""Questions on whose turn it is: to lead, to count, and so to win."""

from collections.abc import Sequence
from dataclasses import replace

from cribtutor.learning.questions.question import Pick
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.round import Round
from cribtutor.rules.show import Hand, count

_NOBODY = "Nobody yet"


def first_count_question(names: Sequence[str], dealer: int) -> Pick:
    clue = "It is the same player who leads the first card."
    why = "The pone counts first, then the dealer, and the crib comes last."
    return Pick.among(names, names[_showers(dealer)[0]], clue, why)


def crib_owner_question(names: Sequence[str], dealer: int) -> Pick:
    clue = "The crib changes sides with the deal."
    why = "The crib is always the dealer’s, and is counted after both hands."
    return Pick.among(names, names[_showers(dealer)[-1]], clue, why)


def next_card_question(names: Sequence[str], play: Play) -> Pick:
    clue = "Who played the last card? Turns go on from there."
    why = "The turn passes on from whoever played last, to a player who still has a card to play."
    return Pick.among(names, names[play.turn], clue, why)


def shown_in_order(ledger: Ledger, dealer: int, hands: Sequence[Hand]) -> Ledger:
    """The board after the two hands, before the crib."""
    for seat in _showers(dealer)[:-1]:
        ledger = ledger.peg(seat, count(hands[seat]).total)
    return ledger


def winner_question(
    names: Sequence[str], ledger: Ledger, dealer: int, hands: Sequence[Hand]
) -> Pick:
    winner = shown_in_order(ledger, dealer, hands).winner
    counts = []
    for role, seat in zip(("pone", "dealer"), _showers(dealer), strict=False):
        counts.append(f"The {role} needs {ledger.to_go(seat)} and has {count(hands[seat]).total}.")
        if seat == winner:
            counts.append("Nothing more is counted.")
            break
    clue = "Count the pone’s hand first. Is it enough?"
    right = _NOBODY if winner is None else names[winner]
    return Pick.among((*names, _NOBODY), right, clue, " ".join(counts))


def _showers(dealer: int) -> list[int]:
    """The seats that make a two-player show's three counts."""
    deal = Round(dealer, ((), ()))
    return [replace(deal, shown=shown).shower for shown in range(deal.players + 1)]
