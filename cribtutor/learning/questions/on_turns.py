"""Questions on whose turn it is: to lead, to count, and so to win."""

from collections.abc import Sequence

from msgspec.structs import replace

from cribtutor.learning.questions.question import Pick
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.round import Round
from cribtutor.rules.show import Hand, count

_NOBODY = "Nobody yet"


def first_count_question(names: Sequence[str], dealer: int) -> Pick:
    clue = "Think who leads the first card of the play. The same player counts first."
    why = "The pone counts first, then the dealer, and the crib comes last."
    return Pick.among(names, names[_showers(dealer)[0]], clue, why)


def crib_owner_question(names: Sequence[str], dealer: int) -> Pick:
    clue = "You take turns having the crib, just as you take turns dealing."
    why = "The dealer always gets the crib, and counts it after both hands."
    return Pick.among(names, names[_showers(dealer)[-1]], clue, why)


def next_card_question(names: Sequence[str], play: Play) -> Pick:
    clue = "Look at who played the latest card, and take turns from there."
    why = "After one of you plays, it is the other’s turn, as long as they can still play."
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
            counts.append("That ends the game, so you both stop counting.")
            break
    clue = "Count the pone’s hand first. Does it get them to the game hole?"
    right = _NOBODY if winner is None else names[winner]
    return Pick.among((*names, _NOBODY), right, clue, " ".join(counts))


def _showers(dealer: int) -> list[int]:
    """The seats that make a two-player show's three counts."""
    deal = Round(dealer, ((), ()))
    return [replace(deal, shown=shown).shower for shown in range(deal.players + 1)]
