"""What the calculator makes of the cards typed so far."""

from dataclasses import dataclass

from cribtutor.coach.keeps import Keep, rank_keeps
from cribtutor.rules.cards import Cards, labels
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_cards, read
from cribtutor.rules.show import Hand
from cribtutor.rules.words import counted, listed, read_number

EXAMPLE = "JH 5D 4C 6S 5H"
_HAND_ALONE = "This ranks the hand alone, exactly. Say whose crib it is to weigh the throw too."
_TO_COUNT, _TO_RANK = 5, 6


@dataclass(frozen=True, slots=True)
class Dealt:
    """Six cards, to choose a keep from."""

    cards: Cards

    @property
    def label(self) -> str:
        return labels(self.cards)


@dataclass(frozen=True, slots=True)
class Unfinished:
    cards: Cards = ()

    @property
    def label(self) -> str:
        return labels(self.cards)

    @property
    def prompt(self) -> str:
        if self.cards:
            return f"Add {counted(_TO_COUNT - len(self.cards), 'more card')} to count a hand."
        return "Enter four cards and the starter to count them, or six cards to rank the keeps."


@dataclass(frozen=True, slots=True)
class Ranking:
    """The keeps, best first, with a row of figures for each under `headings`."""

    keeps: list[Keep]
    headings: tuple[str, ...]
    figures: list[tuple[str, ...]]
    verdicts: list[str]
    remarks: list[str]


def rank(dealt: Cards, dealer: bool | None, scores: tuple[int, int] | None = None) -> Ranking:
    """Without knowing whose crib it is, by the hand alone."""
    keeps = rank_keeps(dealt)
    if dealer is None:
        figures: list[tuple[str, ...]] = [
            (f"{keep.mean:.2f}", f"{keep.lowest} to {keep.highest}") for keep in keeps
        ]
        verdicts = [f"{keep.mean:.2f} on average" for keep in keeps]
        remarks = [f"{_spread(keep)}\n\n{_HAND_ALONE}" for keep in keeps]
        return Ranking(keeps, ("Hand alone", "Range"), figures, verdicts, remarks)
    # NumPy and the coach's tables are loaded only when they are wanted.
    from cribtutor.coach.discards import analyze_discards, why_better

    ranked = analyze_discards(dealt, dealer=dealer, scores=scores)
    by_throw, sign = {keep.throw: keep for keep in keeps}, "+" if dealer else "−"
    ranking = Ranking([], ("Hand", "Crib", "Peg", "Net", *["Win"] * bool(scores)), [], [], [])
    for each in ranked:
        keep, win = by_throw[each.throw], [] if each.win is None else [f"{each.win:.1%}"]
        why = (
            "This is the best." if each is ranked[0] else why_better(ranked[0], each, dealer=dealer)
        )
        points = (
            f"{each.hand:.1f}",
            f"{sign}{each.crib:.1f}",
            f"{each.pegging:+.1f}",
            f"{each.net:.1f}",
        )
        ranking.keeps.append(keep)
        ranking.figures.append(tuple(figure.replace("-", "−") for figure in (*points, *win)))
        ranking.verdicts.append(f"{win[0]} to win" if win else f"{each.net:.2f} net")
        ranking.remarks.append(f"{why}\n\n{_spread(keep)}")
    return ranking


def read_scores(mine: str, theirs: str) -> tuple[int, int] | None:
    """None until both are given."""
    if not (mine.strip() and theirs.strip()):
        return None
    scores = read_number(mine), read_number(theirs)
    Ledger.starting(scores)
    return scores


def _spread(keep: Keep) -> str:
    good = keep.mean + 1
    helping = dict.fromkeys(card.rank.label for card, points in keep.cuts if points >= good)
    cuts = f" The cuts that help most: {listed(helping)}." if helping else ""
    return f"The hand scores {keep.lowest} to {keep.highest}.{cuts}"


def understand(text: str, *, crib: bool = False) -> Hand | Dealt | Unfinished:
    reading = read(text)
    number = len(reading.cards)
    if number > _TO_RANK:
        raise IllegalError(
            f"Too many cards: {reading.cards[_TO_RANK].label} is a seventh. "
            "Enter five to count, or six to rank the keeps."
        )
    if number == _TO_RANK:
        return Dealt(parse_cards(text))
    return reading.hand(crib=crib) if number == _TO_COUNT else Unfinished(reading.cards)
