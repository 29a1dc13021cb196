"""The 15 keeps, valued with the crib, the pegging and the score."""

from dataclasses import dataclass

from cribtutor.coach.keep_chances import keep_chances
from cribtutor.coach.shows import Counts, count_keeps
from cribtutor.coach.tables import table
from cribtutor.rules.cards import Cards, labels

# Chances that agree to this many places are a tie, which points then settle.
_WIN_PLACES = 5
_SLIGHT = 0.05
_WORTH_NAMING = 0.15


@dataclass(frozen=True, slots=True)
class Discard:
    """Mean points. `crib` is its count, whoever owns it, and `pegging` is own less opposing."""

    keep: Cards
    throw: Cards
    hand: float
    crib: float
    pegging: float
    net: float
    win: float | None

    def why_better(self, chosen: "Discard", *, dealer: bool) -> str:
        """One sentence that names what this keep gains, and any price paid for it."""
        if self.keep == chosen.keep:
            return "That is the best keep."
        keeping = f"Keeping {labels(self.keep)}"
        hand, crib = self.hand - chosen.hand, self.crib - chosen.crib
        pegging = self.pegging - chosen.pegging
        if self.net - chosen.net < _SLIGHT:
            if self.win is None or chosen.win is None or self.win - chosen.win < 0.001:
                return f"{keeping} is worth about the same as your keep."
            loss = chosen.net - self.net
            price = f"gives up {_points(loss)}" if loss >= _SLIGHT else "gains no points"
            return (
                f"{keeping} {price} on average, but at this score it wins "
                f"{self.win:.1%} of games against {chosen.win:.1%}."
            )
        whose = "your" if dealer else "your opponent’s"
        better, gained = "better" if pegging > 0 else "worse", _points(self.net - chosen.net)
        parts = [
            (hand, f"scores {_more(hand)} in the hand"),
            (crib if dealer else -crib, f"puts {_more(crib)} in {whose} crib"),
            (pegging, f"does {_points(pegging)} {better} in the play"),
        ]
        (_, gain), (middle, also), (worst, price) = sorted(parts, reverse=True)
        gain += f" and {also}" if middle >= _WORTH_NAMING else ""
        price += f" and {also}" if middle <= -_WORTH_NAMING else ""
        if worst > -_WORTH_NAMING:
            return f"{keeping} {gain}, on average."
        return f"{keeping} {price}, but it {gain}, and gains {gained} in all."


def analyze_discards(
    dealt: Cards, *, dealer: bool, scores: tuple[int, int] | None = None
) -> list[Discard]:
    """Best first: by the chance of winning if there are scores, own first, and then by net."""
    return discards_of(count_keeps(dealt, dealer=dealer), dealer=dealer, scores=scores)


def discards_of(counts: Counts, *, dealer: bool, scores: tuple[int, int] | None) -> list[Discard]:
    hands, cribs = counts.hands.mean(axis=1), counts.crib_means
    pegging = table("pegging_means")[int(dealer), counts.keeps]
    nets = hands + (cribs if dealer else -cribs) + pegging
    wins = [None] * len(nets)
    if scores is not None:
        wins = keep_chances(counts, scores, dealer=dealer).round(_WIN_PLACES).tolist()
    columns = (hands.tolist(), cribs.tolist(), pegging.tolist(), nets.tolist(), wins)
    discards = (Discard(*split, *row) for split, *row in zip(counts.splits, *columns, strict=True))
    return sorted(discards, key=lambda each: (-(each.win or 0), -round(each.net, 9)))


def _points(difference: float) -> str:
    return f"{max(abs(difference), 0.1):.1f} points"


def _more(difference: float) -> str:
    return f"{_points(difference)} {'more' if difference > 0 else 'less'}"
