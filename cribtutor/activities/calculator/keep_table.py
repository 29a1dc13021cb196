"""The calculator's table of keeps: a line of figures for each, and words for the chosen one."""

from cribtutor.coach.keeps import Keep, rank_keeps, suits_caveat
from cribtutor.rules.cards import Cards
from cribtutor.rules.words import listed

_HAND_ALONE = "This ranks the hand alone, exactly. Say whose crib it is to weigh the throw too."
_HEADINGS = {"hand": "Hand", "crib": "Crib", "pegging": "Peg", "net": "Net", "win": "Win"}
_IN_BRIEF = {"hand": "{} on average", "net": "{} net", "win": "{} to win"}


class KeepTable:
    """`lines` has each keep's figures by their headings, and `ranked_by` sets the order."""

    def __init__(self, dealt: Cards, dealer: bool | None, scores: tuple[int, int] | None) -> None:
        # A score means nothing until it is known whose crib it is.
        self.keeps = rank_keeps(dealt, dealer=dealer, scores=None if dealer is None else scores)
        self.dealt, self.lines = dealt, list(map(_line, self.keeps))
        self.ranked_by = list(self.lines[0])[0 if dealer is None else -1]

    def in_brief(self, place: int) -> str:
        name, figure = self.keeps[place].written().popitem()
        return _IN_BRIEF[name].format(_with_minus_sign(figure))

    def remark(self, place: int) -> str:
        chosen = self.keeps[place]
        spread = " ".join(filter(None, (_spread(chosen), suits_caveat(self.dealt))))
        if chosen.dealer is None:
            return f"{spread}\n\n{_HAND_ALONE}"
        # With a role, NumPy is loaded already.
        from cribtutor.coach.discards import why_better

        return f"{why_better(self.keeps[0], chosen) if place else 'This is the best.'}\n\n{spread}"


def _line(keep: Keep) -> dict[str, str]:
    if keep.dealer is None:
        return {"Hand alone": keep.written()["hand"], "Range": keep.span}
    figures = keep.written(places=1)
    figures["crib"] = f"{'+' if keep.dealer else '-'}{figures['crib']}"
    return {_HEADINGS[name]: _with_minus_sign(figure) for name, figure in figures.items()}


def _with_minus_sign(figure: str) -> str:
    return figure.replace("-", "−")


def _spread(keep: Keep) -> str:
    helping = dict.fromkeys(card.rank.label for card, n in keep.cuts.items() if n >= keep.hand + 1)
    cuts = f" The cuts that help most: {listed(helping)}." if helping else ""
    return f"The hand scores {keep.span}.{cuts}"
