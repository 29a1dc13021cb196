from contextlib import suppress
from random import Random

import pytest

from cribtutor.activities.classroom.counts import HandSection, numbered_counts
from cribtutor.activities.classroom.plays import PlaySection
from cribtutor.activities.classroom.polls import read_tally_entry
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Tally
from cribtutor.activities.classroom.team_game import TeamGame
from cribtutor.activities.classroom.whole_deal import DealSection
from cribtutor.rules.cards import DECK, total_value
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_hand, parse_play
from cribtutor.rules.show import ALL_KINDS, Kind
from tests.samples import SEVENTEEN, TWENTY_NINE
from tests.slides import slides_of


@pytest.fixture
def counts():
    return Presentation(numbered_counts(map(parse_hand, (SEVENTEEN, TWENTY_NINE)), ALL_KINDS))


def test_the_peg_waits_for_the_total_and_only_then_is_the_board_shown():
    section = HandSection(parse_hand(SEVENTEEN), names=("Ann", "Bo"), side=1, pegs=True)
    *counting, total, pegged = slides_of(Presentation([section]))
    assert {(s.ledger.scores, s.before, s.board) for s in (*counting, total)} == {
        ((0, 0), None, False)
    }
    assert (pegged.words, pegged.ledger.scores, pegged.before) == ("Bo pegs 17.", (0, 17), Ledger())


def test_only_what_was_asked_is_said_to_score_nothing():
    slides = HandSection(parse_hand("2H 6H 9H QS 8S"), (Kind.PAIR, Kind.RUN)).slides
    assert slides[-1].words == "Nothing scores for pairs and runs."


def test_a_count_is_revealed_or_skipped_in_one_press(counts):
    counts.forward()
    counts.reveal()
    assert (counts.slide.count, counts.slide.lifting, counts.can_reveal) == (17, False, False)
    counts.home()
    counts.skip()
    assert (counts.slide.title, counts.slide.count) == ("Hand 2", None)
    counts.end()
    assert (counts.slide.count, counts.slide.celebrating) == (29, True)


def test_the_outline_knows_the_place_and_jumps_to_any_other(counts):
    first, second = counts.outline
    counts.jump(second)
    counts.forward()
    assert (counts.landmark, counts.hand) == (second, parse_hand(TWENTY_NINE))
    counts.jump(first)
    assert counts.at_start


def test_a_poll_is_tallied_explained_and_summed_up(counts):
    for answer, pupils in ((13, 9), (17, 4), (14, 2), (5, 1)):
        counts.give(answer, pupils)
    counts.give(None)
    assert counts.wanted.words == "9 said 13 · 4 said 17 · 2 said 14"
    _, spread, *_, marked, why, _ = (s for s in slides_of(counts) if s.title != "Hand 2")
    assert spread.tally == Tally(((13, 9), (14, 2), (17, 4)))
    assert (marked.words, why.title) == ("The answer is 17, and 4 of 15 had it right.", "Why 13?")
    assert "only for two-card fifteens" in why.watch
    assert counts.to_reteach.startswith(
        "4 of 15 answers right. Go over finding every fifteen (9 wrong)"
    )


def test_a_card_of_the_play_can_be_polled_too():
    play = Presentation([PlaySection(parse_play("7 8 9"))])
    for _ in range(2):
        play.forward()
    play.give(2, 5)
    play.give(0, 3)
    assert [slide.words for slide in slides_of(play)][2:5] == [
        "The total is 15. Fifteen for 2.",
        "The answer is 2, and 5 of 8 had it right.",
        "Blue plays 9. What does it score?",
    ]


@pytest.mark.parametrize(("typed", "read"), [("13", (13, 1)), ("9x13", (13, 9)), ("12*0", (0, 12))])
def test_a_tally_is_typed_as_it_is_said(typed, read):
    assert read_tally_entry(typed) == read


@pytest.mark.parametrize(("answer", "pupils"), [(1317, 1), (13, 0), (13, 501)])
def test_a_slip_of_the_keys_is_not_tallied(counts, answer, pupils):
    with pytest.raises(IllegalError):
        counts.give(answer, pupils)
    assert counts.to_reteach == ""


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_teacher_does_it_comes_back_from_its_whereabouts(seed):
    rng, hand = Random(seed), parse_hand(SEVENTEEN)
    sections = [
        HandSection(hand),
        DealSection.shuffled(rng, ALL_KINDS),
        TeamGame((hand, hand), ("A", "B")),
        PlaySection(parse_play("7 8 9")),
    ]
    shown = Presentation(sections)
    moves = [
        *[shown.forward] * 4,
        *(shown.back, shown.skip, shown.reveal),
        *[lambda: shown.give(rng.choice((None, 1, 2, 3, 17)), rng.randint(1, 3))] * 5,
        lambda: shown.jump(rng.choice(shown.outline)),
        lambda: shown.section.cards and shown.swap(0, rng.choice(DECK)),
        lambda: shown.follow(ALL_KINDS[: rng.randint(1, 5)]),
    ]
    for _ in range(120):
        with suppress(IllegalError):
            rng.choice(moves)()
    again = Presentation(sections, shown.whereabouts)
    assert list(slides_of(again)) == list(slides_of(shown))
    assert again.to_reteach == shown.to_reteach


def test_a_short_count_is_explained_with_cards_that_were_missed():
    shown = Presentation(numbered_counts([parse_hand("4C 5D KH KS KC")], (Kind.FIFTEEN,)))
    shown.give(2, 4)
    *_, why = slides_of(shown)
    assert "missed two fifteens" in why.words
    assert total_value(why.view.hand.at(why.lifted)) == 15
