"""A hint speaks only of what bears on the cards, and holds no number."""

import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from cribtutor.learning.counting.ways import Way
from cribtutor.learning.questions.on_the_play import CallQuestion, running_total_question
from cribtutor.learning.questions.on_the_show import count_question
from cribtutor.learning.questions.random_cards import close_hands, random_moves
from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.play import Play
from cribtutor.rules.show import ALL_KINDS, Kind
from tests.samples import hands

NAMED_RANKS = (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)


def stray_words(hint, cards, **bearing):
    """`bearing` says, for each other word, whether it has anything to do with these cards."""
    bearing |= {rank.word: any(card.rank is rank for card in cards) for rank in NAMED_RANKS}
    said = [word for word in bearing if re.search(rf"\b{word.replace('_', ' ')}s?\b", hint.lower())]
    return [word for word in said if not bearing[word]] + re.findall(r"\d+", hint)


@given(hands, st.sampled_from(Way), st.sampled_from([ALL_KINDS, *zip(Kind)]), st.data())
def test_a_hint_for_a_count(hand, way, kinds, data):
    question = count_question(hand, way, kinds)
    # A kind has a bearing if it scores, is the very thing asked, or was wrongly entered.
    about = {kind for kind in kinds if question.show.of(kind) or len(kinds) == 1}
    hints = [(question.hint, about)]
    if way is Way.CARDS:
        hints.append((question.check(question.solution[1:]).hint, about))
    else:
        answer = data.draw(st.tuples(*(st.integers(0, right + 1) for right in question.solution)))
        entered = {kind for kind, n in zip(kinds, answer, strict=False) if n and question.adds_up}
        hints.append((question.check(answer).hint, about | entered))
    for hint, subjects in hints:
        suits = subjects & {Kind.FLUSH, Kind.NOBS}
        assert stray_words(hint, hand.cards, suit=suits, pair=Kind.PAIR in subjects) == []


@given(st.integers().map(Random))
def test_a_hint_in_the_play(rng):
    for play, card, after in random_moves(rng, Play(hands=close_hands(rng, (4, 13)))):
        if not isinstance(card, Card):
            continue
        call = CallQuestion(play, card)
        total, points = call.solution
        answers = [(total + 1, points), *((total, said) for said in range(points + 4))]
        pair = any(entry.card.rank is card.rank for entry in play.played)
        for hint in (call.hint, *(call.check(answer).hint for answer in answers)):
            bearing = {"reset": play.resets, "pair": pair, "last_card": after.finished}
            assert stray_words(hint, [card], suit=False, **bearing) == []
        hint = running_total_question(after).hint
        assert stray_words(hint, after.series, suit=False, reset=after.resets) == []
