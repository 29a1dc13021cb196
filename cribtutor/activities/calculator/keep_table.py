"""The calculator's table of keeps: a line of figures for each, and words for the chosen one."""

from dataclasses import dataclass

from cribtutor.coach.keeps import Keep, Ranked, ranking, suits_caveat
from cribtutor.rules.cards import Cards
from cribtutor.rules.words import listed

_HAND_ALONE = "This ranks the hand alone, exactly. Say whose crib it is to weigh the throw too."


@dataclass(frozen=True, slots=True)
class KeepLine:
    """`figures` has each under its heading, and `ranked_by` is the heading that sets the order."""

    ranked: Ranked
    figures: dict[str, str]
    ranked_by: str
    verdict: str


@dataclass(frozen=True, slots=True)
class KeepTable:
    dealt: Cards
    dealer: bool | None
    lines: list[KeepLine]

    @classmethod
    def of(cls, dealt: Cards, dealer: bool | None, scores: tuple[int, int] | None) -> "KeepTable":
        """A score means nothing until it is known whose crib it is."""
        found = ranking(dealt, dealer=dealer, scores=None if dealer is None else scores)
        return cls(dealt, dealer, [_line(each, dealer=bool(dealer)) for each in found])

    def remark(self, place: int) -> str:
        chosen, best = self.lines[place].ranked, self.lines[0].ranked
        spread = " ".join(filter(None, (_spread(chosen.alone), suits_caveat(self.dealt))))
        if not (best.discard and chosen.discard):
            return f"{spread}\n\n{_HAND_ALONE}"
        why = best.discard.why_better(chosen.discard, dealer=bool(self.dealer))
        return f"{why if place else 'This is the best.'}\n\n{spread}"


def _line(ranked: Ranked, *, dealer: bool) -> KeepLine:
    keep, discard = ranked.alone, ranked.discard
    if discard is None:
        figures = {"Hand alone": f"{keep.mean:.2f}", "Range": keep.span}
        return KeepLine(ranked, figures, "Hand alone", f"{keep.mean:.2f} on average")
    figures = {
        "Hand": f"{discard.hand:.1f}",
        "Crib": f"{'+' if dealer else '−'}{discard.crib:.1f}",
        "Peg": f"{discard.pegging:+.1f}".replace("-", "−"),
        "Net": f"{discard.net:.1f}".replace("-", "−"),
    }
    if discard.win is None:
        return KeepLine(ranked, figures, "Net", f"{discard.net:.2f} net".replace("-", "−"))
    win = f"{discard.win:.1%}"
    return KeepLine(ranked, figures | {"Win": win}, "Win", f"{win} to win")


def _spread(keep: Keep) -> str:
    helping = dict.fromkeys(card.rank.label for card, n in keep.cuts if n >= keep.mean + 1)
    cuts = f" The cuts that help most: {listed(helping)}." if helping else ""
    return f"The hand scores {keep.span}.{cuts}"
