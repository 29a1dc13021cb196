"""A camera at the table: it enters a hand that is shown, and follows a refereed deal."""

import math
from collections.abc import Sequence

from cribtutor.activities.games.hand_counting import counts_made
from cribtutor.activities.games.real_deck import ways_to_lay
from cribtutor.activities.games.session import Pending
from cribtutor.activities.games.table import Table
from cribtutor.activities.shown_cards import ShownCards
from cribtutor.camera.layout import Point, middles
from cribtutor.camera.reader import Reading, Sighting
from cribtutor.learning.counting.suits import open_bonuses
from cribtutor.rules.actions import Count, Cut
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.play import Play
from cribtutor.rules.round import Phase
from cribtutor.rules.show import HAND_SIZE

# In frames: how long a count shows before it is pegged, and how long a cleared table stays bare.
_TO_READ_A_COUNT, _TO_CLEAR = 28, 7
# In the heights of a corner. A card is about five long.
_PILES_APART, _SAME_PLACE = 5.5, 0.2
_CLEARLY_NEARER = 1.4


class Watcher:
    """It does each thing once, so whatever the players undo stays undone."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._deal = table.saved.id, table.ahead.deal
        self._bare_for, self._count_shown_for = _TO_CLEAR, 0
        self._hand: tuple[object, ShownCards] = None, ShownCards()
        self._last_hand: set[Card] = set()
        self._seen: dict[Card, Sighting] = {}
        self._dealt_with: set[Card] = set()
        self._pegged: set[int] = set()

    @property
    def takes_a_hand(self) -> bool:
        return self._table.entering is not None or not self._table.refereeing

    def see(self, reading: Reading) -> bool:
        """Gives whether that changed anything."""
        table = self._table
        before = table.journal, table.pending
        if (deal := (table.saved.id, table.ahead.deal)) != self._deal:
            self._deal, self._bare_for = deal, 0
            self._seen, self._dealt_with, self._pegged = {}, set(), set()
        if self.takes_a_hand:
            self._enter_a_hand(reading)
        elif not table.game.over and table.pending in (Pending(), Pending(seen=True)):
            self._referee(reading)
        return table.journal is not before[0] or table.pending != before[1]

    def _enter_a_hand(self, reading: Reading) -> None:
        table, in_view = self._table, {each.card for each in reading.sure}
        if not (table.entering or table.game.over) and len(in_view - self._last_hand) >= HAND_SIZE:
            table.count_a_hand(table.side_in_focus)
        entering, made = table.entering, counts_made(table.journal)
        whose = entering and (self._deal, entering.seat, len(made))
        if whose != self._hand[0]:
            self._hand = whose, ShownCards()
        self._last_hand = in_view if entering or not in_view else self._last_hand
        if entering and (take_text := table.prompt.take_text):
            counted = [card for each in made for card in each.hand.held if entering.starter]
            if typed := self._hand[1].news(reading, entering.starter, counted):
                take_text(typed)

    def _referee(self, reading: Reading) -> None:
        cards = self._table.ahead.round
        new, doubtful = (self._new(each) for each in (reading.sure, reading.doubtful))
        self._seen |= {each.card: each for each in reading.sure if each not in new}
        if cards.play is None:
            self._cut(reading, new)
        elif self._table.prompt.take_card and cards.phase is Phase.PLAY and (new or doubtful):
            self._play(cards.play, new, doubtful)
        elif cards.phase is Phase.SHOW and cards.starter and not self._table.ahead.due:
            self._show(tuple(each.card for each in new))

    def _new(self, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A card that was entered by its rank alone accounts for one of that rank."""
        known, new = list(self._table.ahead.round.seen), []
        for sighting in sorted(sightings, key=lambda each: each.card not in self._seen):
            card = sighting.card
            if card not in known and Card(card.rank) in known:
                known.remove(Card(card.rank))
            elif card not in known and card not in self._dealt_with:
                new.append(sighting)
        return new

    def _cut(self, reading: Reading, new: Sequence[Sighting]) -> None:
        """The starter is the first card turned up once the last deal has been cleared away."""
        if self._bare_for < _TO_CLEAR:
            self._bare_for = 0 if reading.sure else self._bare_for + 1
        elif len(new) == len(reading.sure) == 1:
            self._dealt_with.add(new[0].card)
            self._table.do(Cut(new[0].card))

    def _play(self, play: Play, new: Sequence[Sighting], doubtful: Sequence[Sighting]) -> None:
        """Of two cards that landed together, the first is in the pile of whoever was to play."""
        owners = {each.card: self._whose(each, play) for each in (*new, *doubtful)}
        sighting, *others = sorted(new or doubtful, key=lambda s: owners[s.card] != play.turn)
        card, ways = sighting.card, ways_to_lay(play, sighting.card)
        seat = next(iter(ways)) if len(ways) == 1 else owners[card]
        # A card that is partly covered may be misread as another in just the same place.
        misread = any(
            a.distance(b) < _SAME_PLACE
            for old in self._seen.values()
            for a in old.corners
            for b in sighting.corners
        )
        out_of_order = bool(others) and owners[others[0].card] == owners[card]
        self._dealt_with.add(card)
        if new and seat in ways and not misread and not out_of_order:
            self._table.do(*ways[seat])
        elif new or not misread:
            self._table.note(glimpsed=card)

    def _whose(self, sighting: Sighting, play: Play) -> int | None:
        """By the pile that it lies on, where the players keep theirs apart."""
        places, height = middles([*self._seen.values(), sighting]), sighting.corners[0].height
        piles: dict[int, list[Point]] = {}
        for played in play.played:
            if alike := [card for card in self._seen if played.card in (card, Card(card.rank))]:
                piles.setdefault(played.seat, []).append(places[alike[0]])
        reaches = sorted(
            (min(math.dist(places[sighting.card], place) for place in pile), seat)
            for seat, pile in piles.items()
        )
        if len(reaches) < 2:
            return None
        (near, seat), (far, other) = reaches[:2]
        apart = math.dist(piles[seat][0], piles[other][0]) > height * _PILES_APART
        return seat if apart and far > near * _CLEARLY_NEARER else None

    def _show(self, new: Cards) -> None:
        table, cards = self._table, self._table.ahead.round
        if len(cards.showing) < HAND_SIZE:
            if table.prompt.take_card and len(cards.showing + new) == HAND_SIZE:
                self._dealt_with.update(new)
                for card in new:
                    table.prompt.take(card)
            return
        # A suit that was never given may matter, and a player may want to count for themselves.
        seat, hand = cards.next_show()
        if cards.shown in self._pegged or seat in table.game.callers or open_bonuses(hand):
            return
        self._count_shown_for += 1
        if self._count_shown_for >= _TO_READ_A_COUNT:
            self._count_shown_for = 0
            self._pegged.add(cards.shown)
            table.do(Count())
