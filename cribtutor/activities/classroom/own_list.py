"""The teacher's own list of hands, which is kept from one class to the next."""

from collections.abc import Iterable

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand
from cribtutor.storage import settings
from cribtutor.storage.database import Database

MOST_HANDS = 500


class OwnList:
    def __init__(self, database: Database) -> None:
        self._database = database
        stored = settings.OWN_HANDS.get(database).hands
        self.hands = tuple(parse_hand(cards, crib=crib) for cards, crib in stored)

    def add(self, hands: Iterable[Hand]) -> None:
        longer = (*self.hands, *hands)
        if len(longer) > MOST_HANDS:
            raise IllegalError(f"A list holds at most {MOST_HANDS} hands.")
        self.replace(longer)

    def remove(self, place: int) -> None:
        self.replace(self.hands[:place] + self.hands[place + 1 :])

    def replace(self, hands: tuple[Hand, ...]) -> None:
        self.hands = hands
        stored = settings.StoredHands(tuple((str(hand), hand.crib) for hand in hands))
        settings.OWN_HANDS.set(self._database, stored)
