from hypothesis import given, settings

from cribtutor.coach.keeps import rank_keeps
from cribtutor.rules.cards import DECK
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.show import Hand, count
from tests.samples import cards


@settings(max_examples=10)
@given(cards(6))
def test_each_keep_is_counted_with_all_46_starters(dealt):
    keeps = rank_keeps(dealt)
    assert len({keep.keep for keep in keeps}) == 15
    assert [keep.hand for keep in keeps] == sorted((keep.hand for keep in keeps), reverse=True)
    for keep in keeps:
        scores = [count(Hand(keep.keep, card)).total for card in DECK if card not in dealt]
        assert sorted(keep.keep + keep.throw) == sorted(dealt)
        assert (keep.hand, keep.span) == (sum(scores) / 46, f"{min(scores)} to {max(scores)}")


def test_ranks_alone_still_have_46_starters():
    best = rank_keeps(parse_cards("5 5 5 J 2 9"))[0]
    assert (best.keep, len(best.points), best.span) == (parse_cards("555J"), 46, "14 to 28")
