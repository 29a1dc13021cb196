"""The problems of each version of a worksheet, and the words around them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from cribtutor.learning.sheets.dealing import HandTopic
from cribtutor.learning.sheets.keep_choices import KeepChoice, deal_keep_choice
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.sequences import PlayToScore, deal_pegging
from cribtutor.rules.show import Hand, Kind, Show, count
from cribtutor.rules.words import listed

Problem = Show | PlayToScore | KeepChoice

_TITLES: dict[str, str] = {
    HandTopic.MIXED: "Counting hands",
    HandTopic.CRIBS: "Counting cribs",
    PlayTopic.PEGGING: "Pegging",
    PlayTopic.KEEPS: "Choosing a keep",
}


@dataclass(frozen=True, slots=True)
class Sheet:
    order: Order
    version: int
    problems: tuple[Problem, ...]

    @property
    def letter(self) -> str:
        """A to Z, then AA."""
        lap, place = divmod(self.version, len(ascii_uppercase))
        return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[place]

    @property
    def title(self) -> str:
        title = _TITLES.get(self.order.topic, f"Counting hands: {self.order.topic}")
        return f"{title} · Version {self.letter}" if self.order.versions > 1 else title

    @property
    def code(self) -> str | None:
        """What brings back these hands in the presenter, if they were dealt to be counted."""
        if self.order.hands or isinstance(self.order.topic, PlayTopic):
            return None
        return self.order.dealing(self.version).code

    @property
    def source(self) -> str:
        if self.order.hands:
            return "The teacher’s own hands"
        mark = f"Code {self.code}" if self.code else f"Seed {self.order.dealing(self.version).seed}"
        return f"{self.order.difficulty.title()} · {mark}"

    @property
    def instructions(self) -> str:
        match self.order.topic:
            case PlayTopic.PEGGING:
                return (
                    "The cards were played from left to right. Under each, write the running total "
                    "and the points it pegs, with any point for the go or last card."
                )
            case PlayTopic.KEEPS:
                return (
                    "Circle the four cards that score most on average once the starter is cut. "
                    f"Judge by the hand alone: leave out the crib and the play. {self._only}"
                )
        what = "crib" if self.order.topic is HandTopic.CRIBS else "hand"
        return (
            f"Count each {what} with its starter, and write the points in the boxes. {self._only}"
        )

    @property
    def key_note(self) -> str:
        match self.order.topic:
            case PlayTopic.PEGGING:
                return "The running total after each card, and what the card pegs."
            case PlayTopic.KEEPS:
                return (
                    "Ranked by the hand alone: its average over all 46 starters, without the crib "
                    f"or the play. {self._only}"
                )
        return f"Every combination, in counting order, under the cards that make it. {self._only}"

    @property
    def _only(self) -> str:
        kinds = [kind.heading for kind in Kind if kind in self.order.kinds]
        return "" if len(kinds) == len(Kind) else f"Only {listed(kinds)} to be counted."


def problems(order: Order, version: int) -> Iterator[Problem]:
    """One at a time, so that a caller can report progress or stop."""
    dealing, own = order.dealing(version), _own_hands(order, version)
    for number in range(order.count):
        rng = Random(f"{order.topic}/{dealing.seed}/{number}")
        if order.topic is PlayTopic.PEGGING:
            yield deal_pegging(rng, order.difficulty, order.kinds)
        elif order.topic is PlayTopic.KEEPS:
            yield deal_keep_choice(rng, order.difficulty, order.kinds)
        else:
            yield count(own[number] if own else dealing.hand(number)).only(order.kinds)


def _own_hands(order: Order, version: int) -> list[Hand]:
    """The first version keeps the file's order. Each later one moves every hand."""
    crib = order.topic is HandTopic.CRIBS
    hands = [replace(hand, crib=crib or hand.crib) for hand in order.hands[: order.count]]
    rng = Random(order.dealing(0).seed)
    for _ in range(version):
        # Sattolo's shuffle, which leaves nothing in its place.
        for place in range(len(hands) - 1, 0, -1):
            other = rng.randrange(place)
            hands[place], hands[other] = hands[other], hands[place]
    return hands
