"""Cards that are shown to a camera: what to enter for them, and how to show them better."""

from collections.abc import Collection
from statistics import median

from cribtutor.camera.layout import left_to_right, lying_apart
from cribtutor.camera.reader import Reading
from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.show import HAND_SIZE
from cribtutor.rules.words import counted

_DIM = 0.35
# A corner's height, as a share of the picture's longest side.
_SMALL = 0.02


class ShownCards:
    """Only news is entered, so a hand that is lowered stays, and so does a card typed over it."""

    def __init__(self) -> None:
        self._entered: tuple[frozenset[Card], Cards] = frozenset(), ()

    def news(
        self, reading: Reading, starter: Card | None = None, elsewhere: Collection[Card] = ()
    ) -> str | None:
        """As they would be typed, with any starter last. Cards known to be `elsewhere` are not."""
        seen = [each for each in reading.sure if each.card not in elsewhere]
        cards = left_to_right(seen)
        last = _as_seen(starter, cards) or lying_apart(seen)
        cards = tuple(card for card in cards if card != last)
        if last and len(cards) == HAND_SIZE:
            cards += (last,)
        shown = frozenset(cards), cards[HAND_SIZE:] if len(cards) == HAND_SIZE + 1 else ()
        if shown == self._entered or shown[0] < self._entered[0]:
            return None
        self._entered = shown
        return labels(cards)


def _as_seen(starter: Card | None, cards: Cards) -> Card | None:
    """One that was entered without its suit can be told only among five, by its rank."""
    if starter is None or starter.suit:
        return starter if starter in cards else None
    alike = [card for card in cards if card.rank is starter.rank]
    return alike[0] if len(alike) == 1 and len(cards) > HAND_SIZE else None


def how_it_went(reading: Reading, *, in_a_hand: bool) -> str:
    """How many cards were read, and what would help."""
    seen, read = (*reading.sure, *reading.doubtful), f"{counted(len(reading.sure), 'card')} read."
    lacking = bool(reading.doubtful) or len(reading.sure) < (HAND_SIZE if in_a_hand else 0)
    if reading.brightness < _DIM and (lacking or not seen):
        return f"{read} More light, please."
    if not seen:
        return "No cards yet. Show their corners, close to the camera."
    if lacking and median(each.corners[0].height for each in seen) < reading.side * _SMALL:
        return f"{read} Bring them closer."
    if lacking:
        return f"{read} Spread the corners to show any more."
    if in_a_hand and len(reading.sure) == HAND_SIZE + 1 and not lying_apart(reading.sure):
        return f"{read} Check the starter: none lies apart."
    return read
