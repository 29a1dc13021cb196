"""Two choices set out side by side: the cards of each, and bars for what they come to."""

from dataclasses import dataclass

from cribtutor.activities.games.review import Graded
from cribtutor.activities.scene import Pile
from cribtutor.coach.aims import Aim, Candidate
from cribtutor.coach.beliefs import believe
from cribtutor.coach.exchange import exchange
from cribtutor.coach.score_words import percents
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Card, labels, total_value, without

# A bar for the play is worth its room only if two keeps differ by this much there.
_WORTH_A_BAR = 0.3
_CHANCE_OF = {
    Aim.WIN: "Chance of winning",
    Aim.ESCAPE: "Chance to escape a skunk",
    Aim.SKUNK: "Chance to skunk them",
}


@dataclass(frozen=True, slots=True)
class Bar:
    """`share` is how much of its track it fills."""

    name: str
    figure: str
    share: float
    in_your_favor: bool


@dataclass(frozen=True, slots=True)
class Side:
    """`laid` labels the pile with the card that is being judged. A throw has none."""

    piles: tuple[Pile, ...]
    bars: tuple[Bar, ...]
    laid: str

    @property
    def spoken(self) -> str:
        piles = (f"{pile.label}: {labels(pile.cards)}" for pile in self.piles)
        return ". ".join((*piles, *(f"{bar.name}: {bar.figure}" for bar in self.bars)))


@dataclass(frozen=True, slots=True)
class _Figure:
    """Points that are the player's own unless `theirs`, or if `net`, own less the opponent's."""

    name: str
    points: float
    theirs: bool = False
    net: bool = False

    def bar(self, longest: float) -> Bar:
        style = "+z.1f" if self.net else "d" if isinstance(self.points, int) else ".1f"
        figure = format(self.points, style).replace("-", "−")
        mine = self.points >= 0 if self.net else not self.theirs
        return Bar(self.name, figure, abs(self.points) / longest, mine)


def compared(graded: Graded) -> tuple[Side, ...]:
    """One's own choice first, and then the one that the coach sets it against."""
    found, view = graded.judgment, graded.moment.view
    options = (found.advised, found.rival) if found.is_best else (found.rival, found.advised)
    other = "Better"
    if found.is_sound:
        other = "Worse" if found.is_best and not found.is_close else "About as good"
    names = ("You played" if view.starter else "You kept", other)
    if view.starter is None:
        piles = [_kept(*each) for each in zip(options, names, strict=True)]
        figures = _of_keeps(options)
    else:
        replies = [found.reply if each is found.rival else None for each in options]
        laid = zip(options, names, replies, strict=True)
        piles, figures = [_laid(view, *each) for each in laid], _of_cards(view, options)
    longest = max(2.0, *(abs(each.points) for side in figures for each in side))
    bars = [[each.bar(longest) for each in side] for side in figures]
    if race := found.deciding_race:
        chances = [option.chances[race] for option in options]
        for side, chance, figure in zip(bars, chances, percents(*chances), strict=True):
            side[2:] = [Bar(_CHANCE_OF[race.aim], figure, chance, in_your_favor=True)]
    return tuple(
        Side(cards, tuple(side), name if view.starter else "")
        for name, cards, side in zip(names, piles, bars, strict=True)
    )


def _kept(option: Candidate, label: str) -> tuple[Pile, ...]:
    assert option.keep is not None
    crib = "Your crib" if option.keep.dealer else "Their crib"
    return Pile(label, option.keep.keep), Pile(crib, option.keep.throw)


def _of_keeps(options: tuple[Candidate, Candidate]) -> list[list[_Figure]]:
    keeps = [option.keep for option in options if option.keep]
    first, second = (keep.figures["pegging"] for keep in keeps)
    sides = []
    for keep in keeps:
        crib = f"{'Your' if keep.dealer else 'Their'} crib, on average"
        side = [
            _Figure("Your hand, on average", keep.hand),
            _Figure(crib, keep.figures["crib"], theirs=not keep.dealer),
        ]
        if abs(first - second) >= _WORTH_A_BAR:
            side.append(_Figure("Your gain in the play", keep.figures["pegging"], net=True))
        sides.append(side)
    return sides


def _laid(view: PlayerView, option: Candidate, label: str, reply: Card | None) -> tuple[Pile, ...]:
    card = option.choice
    assert isinstance(card, Card)
    piles = (
        Pile(f"Total {total_value(view.series)}", view.series),
        Pile(label, (card,)),
        Pile("If they play", (reply,) if reply else ()),
        Pile("Still held", without(sorted(view.hand), (card,))),
    )
    return tuple(pile for pile in piles if pile.cards)


def _of_cards(view: PlayerView, options: tuple[Candidate, Candidate]) -> list[list[_Figure]]:
    """The three add up to what the search found."""
    sides, belief = [], believe(view)
    for option in options:
        assert isinstance(option.choice, Card)
        first = exchange(option.choice, view, belief)
        sides.append(
            [
                _Figure("You score now", first.points),
                _Figure("Their reply, on average", first.given, theirs=True),
                _Figure(
                    "Your gain after that", option.points - first.points + first.given, net=True
                ),
            ]
        )
    return sides
