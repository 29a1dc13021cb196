"""A dozen hands whose totals tell the mistakes apart, from each other and from a right count.

Printed codes are dealt through here. To choose differently, add an `Edition`.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from random import Random

from cribtutor.learning.diagnosis.miscounts import Miscounter
from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW, Mistake
from cribtutor.learning.questions import random_cards
from cribtutor.learning.sheets.variety import BATCH
from cribtutor.rules.cards import Rank
from cribtutor.rules.show import Hand, Kind

# A mistake that is added later must not change what a code deals.
_MISTAKES = tuple(m for m in IN_THE_SHOW[:19] if m is not Mistake.COUNT_SO_FAR)
_CANDIDATES = 300
_BY_RANK = (
    random_cards.alike,
    random_cards.alike,
    random_cards.run,
    random_cards.run,
    random_cards.around_the_ace,
    random_cards.ten_cards,
    random_cards.jack_and_five,
)
# What is left of the need to tell two pupils apart, after a hand that does.
_LEFT = 0.3
# Telling a mistake from a right count matters more than telling it from any one other mistake.
_AGAINST_RIGHT = 30
# Past this, a hand tests patience.
_MOST_COMBINATIONS = 6

# Six mistakes turn on a jack, but a sheet full of them would hint at it.
_MOST_WITH_A_JACK = 7

_Totals = tuple[int, ...]


@lru_cache(maxsize=64)
def check_up(seed: str, kinds: tuple[Kind, ...]) -> tuple[Hand, ...]:
    """Each is the hand that parts most of the pupils whom those before it leave alike."""
    rng = Random(f"check-up/{seed}")
    pool = dict(_candidate(rng, kinds) for _ in range(_CANDIDATES))
    pairs = list(combinations(range(len(_MISTAKES) + 1), 2))
    alike = {hand: [p for p in pairs if says[p[0]] == says[p[1]]] for hand, says in pool.items()}
    need = {pair: 1.0 if pair[0] else _AGAINST_RIGHT for pair in pairs}
    chosen: list[Hand] = []
    used = Counter[int]()

    def drawbacks(hand: Hand) -> tuple[bool, bool, float]:
        # An answer that comes up too often would be worth guessing.
        common = used[pool[hand][0]] >= BATCH // 4
        jacks = _has_a_jack(hand) and sum(map(_has_a_jack, chosen)) >= _MOST_WITH_A_JACK
        return common, jacks, sum(map(need.__getitem__, alike[hand]))

    while len(chosen) < BATCH:
        taken = list(map(_ranks, chosen))
        hand = min((each for each in alike if _ranks(each) not in taken), key=drawbacks)
        for pair in set(pairs).difference(alike[hand]):
            need[pair] *= _LEFT
        used[pool[hand][0]] += 1
        chosen.append(hand)
    rng.shuffle(chosen)
    return tuple(chosen)


def _candidate(rng: Random, kinds: tuple[Kind, ...]) -> tuple[Hand, _Totals]:
    """With its right total, and then the total that each mistake gives."""
    while True:
        by_suit = (
            shape for shape in (random_cards.suited, random_cards.jack) if rng.random() < 0.6
        )
        shapes = [rng.choice(_BY_RANK), *by_suit]
        crib = Kind.FLUSH in kinds and random_cards.suited in shapes and rng.random() < 0.3
        counter = Miscounter(random_cards.deal_hand(rng, shapes, crib=crib), kinds)
        if len(counter.right.combinations) <= _MOST_COMBINATIONS:
            return counter.hand, (counter.total(()), *(counter.total((m,)) for m in _MISTAKES))


def _has_a_jack(hand: Hand) -> bool:
    return any(card.rank is Rank.JACK for card in hand.cards)


def _ranks(hand: Hand) -> list[int]:
    return sorted(card.rank for card in hand.held)
