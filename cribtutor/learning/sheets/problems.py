"""The problems of each version of a worksheet: dealt, or taken from the teacher's own hands."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from itertools import count as counting
from random import Random

from cribtutor.learning.sheets.dealing import Dealing, HandTopic
from cribtutor.learning.sheets.keep_choices import KeepChoice, deal_keep_choices
from cribtutor.learning.sheets.order import Order, PlayTopic, SheetTopic
from cribtutor.learning.sheets.sequences import PlayToScore, deal_plays
from cribtutor.rules.show import Hand, Show, count

Problem = Show | PlayToScore | KeepChoice


def problems(order: Order, version: int = 0) -> Iterator[Problem]:
    """One at a time, so that a caller can report progress or stop."""
    if order.hands:
        return (count(hand).only(order.kinds) for hand in _own_hands(order, version))
    return islice(_dealt(order.topic, order.dealing(version)), order.count)


def _dealt(topic: SheetTopic, dealing: Dealing) -> Iterator[Problem]:
    """Without end, so that a longer sheet begins with the problems of a shorter one."""
    if isinstance(topic, HandTopic):
        return (count(dealing.hand(number)).only(dealing.kinds) for number in counting())
    deal = deal_plays if topic is PlayTopic.PEGGING else deal_keep_choices
    rngs = (Random(f"{topic}/{dealing.difficulty}/{dealing.seed}/{batch}") for batch in counting())
    return chain.from_iterable(deal(rng, dealing.difficulty, dealing.kinds) for rng in rngs)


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
