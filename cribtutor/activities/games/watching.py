"""A camera at the table: it enters a hand that is shown, and follows a refereed deal."""

from collections import deque
from collections.abc import Sequence
from itertools import filterfalse

from cribtutor.activities.games.hand_counting import counts_made
from cribtutor.activities.games.piles import Piles
from cribtutor.activities.games.real_deck import ways_to_lay
from cribtutor.activities.games.session import Pending
from cribtutor.activities.games.table import Table
from cribtutor.activities.shown_cards import ShownCards
from cribtutor.camera.layout import largest_group
from cribtutor.camera.reader import Reading, Sighting
from cribtutor.learning.counting.suits import open_bonuses
from cribtutor.rules.actions import Count, Cut
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.play import Play
from cribtutor.rules.round import Phase
from cribtutor.rules.show import HAND_SIZE

# In frames: how long a count shows, a cleared table stays bare, and a crib stays the same.
_TO_READ_A_COUNT, _TO_CLEAR, _TO_SPREAD_A_CRIB = 28, 7, 7


class Watcher:
    """It does each thing once, so whatever the players undo stays undone."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._deal = table.saved.id, table.ahead.deal
        self._bare_for, self._count_shown_for = _TO_CLEAR, 0
        self._hand: tuple[object, ShownCards] = None, ShownCards()
        self._cribs = deque[set[Card]](maxlen=_TO_SPREAD_A_CRIB)
        self._last_hand: set[Card] = set()
        self._piles = Piles()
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
            self._piles, self._dealt_with, self._pegged = Piles(), set(), set()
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
        self._piles.remember(each for each in reading.sure if each not in new)
        new, doubtful = ([*filterfalse(self._piles.is_an_echo, each)] for each in (new, doubtful))
        if cards.play is None:
            self._cut(reading, new)
        elif self._table.prompt.take_card and cards.phase is Phase.PLAY and (new or doubtful):
            self._play(cards.play, new, doubtful)
        elif cards.phase is Phase.SHOW and cards.starter and not self._table.ahead.due:
            self._show(largest_group(new))

    def _new(self, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A card that was entered by its rank alone accounts for one of that rank."""
        known, new = list(self._table.ahead.round.seen), []
        for sighting in sorted(sightings, key=lambda each: each.card not in self._piles.seen):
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
        sightings = (*new, *doubtful)
        owners = {each: self._piles.owner(each, play) for each in sightings}
        ways = {each: ways_to_lay(play, each.card) for each in sightings}
        in_turn = {each for each in sightings if owners[each] == next(iter(ways[each]))}
        # The card just laid shows both ends. One end alone may be an old card, misread.
        likely = [each for each in new if each.is_whole or owners[each] in (None, *ways[each])]
        likely = likely or [each for each in doubtful if each.is_whole or each in in_turn]
        if not likely:
            return
        first, *others = sorted(likely, key=lambda each: each not in in_turn)
        seat = owners[first]
        if seat is None and len(ways[first]) == 1:
            (seat,) = ways[first]
        elif first not in in_turn and (
            not first.is_whole or self._piles.is_just_where_another_was(first)
        ):
            seat = None
        out_of_order = bool(others) and owners[others[0]] == owners[first]
        self._dealt_with.add(first.card)
        if first in new and seat in ways[first] and not out_of_order:
            self._table.do(*ways[first][seat])
        else:
            self._table.note(glimpsed=first.card)

    def _show(self, new: Cards) -> None:
        table, cards = self._table, self._table.ahead.round
        if len(cards.showing) < HAND_SIZE:
            self._cribs.append(set(new))
            spread = self._cribs.count(set(new)) == _TO_SPREAD_A_CRIB
            if spread and table.prompt.take_card and len(cards.showing + new) == HAND_SIZE:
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
