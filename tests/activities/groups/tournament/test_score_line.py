from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.proposal import propose
from cribtutor.activities.groups.tournament.score_line import read_score_line, read_scores
from cribtutor.rules.errors import AmbiguousError, CribbageError
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import DrawnRound, Pairing
from tests.nights import with_results

NAMES = (
    *("Ann", "Bob", "Anna Lee", "Zoë O’Neil", "Joan", "Pupil 1", "Joe", "Pupil 12"),
    *("Sam (1)", "Di", "Sam (2)", "Cy", "Walt"),
)
PLAYERS = tuple(range(len(NAMES)))
ROUNDS = tuple(
    DrawnRound.of(PLAYERS, pairs)
    for pairs in (
        [(0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (10, 11)],
        [(0, 9), (1, 11)],
        [(0, 12)],
    )
)
NIGHT = Night(PLAYERS, len(ROUNDS), rounds=ROUNDS)
BEGUN = NIGHT.with_pairing(0, Pairing(1, (0, 1), (121, 97)))


def proposed(text, night=NIGHT, shown=0):
    lineup = Lineup(night, NAMES)
    return propose(lineup, read_score_line(text, lineup, shown))


def read(text, night=NIGHT, shown=0):
    (scoring,) = read_score_line(text, Lineup(night, NAMES), shown)
    return scoring.number, scoring.pairing.table, scoring.pairing.scores


@pytest.mark.parametrize(
    "text",
    [
        *("Ann 121 Bob 97", "bob 97, ANN 121", "Ann 121 - 97 Bob", "Ann beat Bob 121-97"),
        *("an 121 b 97", "Bob 97", "b 97", "Bob: 97", "Ann 121 97", "Bob 97-121"),
        *("Ann by 24", "Ann won by 24", "Ann +24", "Bob lost by 24"),
        *("Ann beat Bob by 24", "Bob lost to Ann by 24", "Ann beats Bob, by 24 points"),
        *("Ann won 121 to 97", "Ann wins by 24", "Bob lost 121 to 97", "Bob lost 97-121"),
        *("Bob -24", "Round 1, Ann by 24", "round 1 table 1 Bob 97"),
        *("table 1, Ann 121 to 97", "1 a by 24", "t1: Bob 97", "Table 1 Ann beat Bob by 24"),
    ],
)
def test_every_form_is_the_same_game(text):
    assert read(text) == (0, 1, (121, 97))


@pytest.mark.parametrize(
    ("text", "table", "scores"),
    [
        ("Ann 97", 1, (97, 121)),
        ("lee 0", 2, (0, 121)),
        ("Bob 14-121", 1, (121, 14)),
        ("Bob got skunked, 85", 1, (121, 85)),
        ("zoe oneil 97", 2, (121, 97)),
        ("Pupil 1 97", 3, (121, 97)),
        ("p12 97", 4, (121, 97)),
        ("jo 121 pupil 12 97", 4, (121, 97)),
        ("sam 2 97", 6, (97, 121)),
        ("Sam 121 Di 97", 5, (121, 97)),
        ("table 6, Sam won by 8", 6, (121, 113)),
        ("Di skunked Sam 121-80", 5, (80, 121)),
        ("jo lost to pupil 12 by 1", 4, (120, 121)),
    ],
)
def test_part_of_a_name_is_enough_if_only_one_game_fits(text, table, scores):
    assert read(text) == (0, table, scores)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("jo 97", r"Which “jo”: Joan \(table 3\) or Joe \(table 4\)"),
        ("Sam 97", r"Sam \(1\) \(table 5\) or Sam \(2\) \(table 6\)"),
        ("jo 121 pupil 97", r"Joan \(table 3\) or Joe \(table 4\)"),
        ("Ann beat Bob 97-121", "has the lower score"),
    ],
)
def test_what_is_in_doubt_is_asked_about(text, question):
    with pytest.raises(AmbiguousError, match=question):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann 121 Ned 97", "Nobody here is called “Ned”"),
        ("Ann 121 Zoë 97", "Ann does not play Zoë O’Neil in this round. Table 1 is Ann v Bob"),
        ("Ann 121 Walt 97", "go to round 3"),
        ("Walt 97", "Walt has no game in this round"),
        ("Ann 121", "loser’s score"),
        ("Ann 120 Bob 97", "must have 121, not 120"),
        ("Ann 61 Bob 40", "must have 121, not 61"),
        ("Ann 121 Bob 121", "tie"),
        ("Ann by 122", "below 0"),
        ("9 121 97", "no game at table 9"),
        ("table 2, Bob 121 to 88", "Table 2 is Anna Lee v Zoë"),
        ("Ann skunked Bob", "Add the margin"),
        ("Bob -97", "Ken by 8"),
        ("Bob 14", "“Bob by 14” for a win, or “Bob 14-121”"),
        ("round 4 Bob 97", "no round 4"),
        ("121 97", "Nobody here is called “121”"),
        ("", "Ken by 8"),
        ("1 " * 200, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(CribbageError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["1 121 97", "table 1, 121 to 97", "t1 97/121"])
def test_a_table_and_its_scores_do_not_say_who_won(text):
    answers = [(each.label, each.scoring.pairing.scores) for each in proposed(text).answers]
    assert answers == [("Ann", (121, 97)), ("Bob", (97, 121))]


@pytest.mark.parametrize(
    ("text", "shown"), [("Bob by 8", 0), ("table 1, Bob 121 to 113", 0), ("Bob beat Ann by 8", 2)]
)
def test_a_line_replaces_a_result_only_after_a_question(text, shown):
    proposal = proposed(text, BEGUN, shown)
    keep, change = (each.scoring for each in proposal.answers)
    assert (keep, change.number, change.pairing.scores) == (None, 0, (113, 121))
    assert proposal.replaces
    assert "Ann beat Bob 121–97" in proposal.words


def test_a_table_alone_never_replaces_a_result():
    with pytest.raises(CribbageError, match="Round 1, table 1 has a result"):
        proposed("table 1, 121 to 95", BEGUN)


def test_one_name_never_passes_over_a_missing_result():
    with pytest.raises(AmbiguousError, match="for round 1, where Cy has no result"):
        read("Cy 80", BEGUN, shown=1)


def test_two_names_find_a_game_that_is_early_or_late():
    assert read("Bob 121 Cy 80") == (1, 2, (121, 80))
    assert read("Ann 121 Bob 80", shown=1) == (0, 1, (121, 80))


def test_a_name_that_fits_a_game_played_and_one_to_come_is_asked_about():
    night = NIGHT.with_pairing(0, Pairing(5, (8, 9), (121, 97)))
    night = replace(night, rounds=(night.rounds[0], ROUNDS[2], DrawnRound.of(PLAYERS, [(9, 10)])))
    with pytest.raises(AmbiguousError, match="Which “Sam”"):
        read("Di beat Sam by 12", night, shown=1)


def test_a_round_that_is_named_is_meant_whichever_is_showing():
    assert read("round 1 Bob by 8", BEGUN, shown=2) == (0, 1, (113, 121))


def test_a_result_that_both_players_call_out_is_not_taken_for_the_next_game():
    night = with_results(NIGHT, 0)
    skip, enter = proposed("Bob lost by 21", night, shown=1).answers
    assert (skip.scoring, enter.scoring.number) == (None, 1)
    assert len(proposed("Bob lost by 20", night, shown=1).answers) == 1


def test_of_two_fields_only_the_winners_may_be_blank():
    pairing = ROUNDS[0].pairings[0]
    assert read_scores(["", "0"], NIGHT, 0, pairing).pairing.scores == (121, 0)
    for typed in (["", ""], ["121", " "]):
        with pytest.raises(CribbageError, match="loser’s score"):
            read_scores(typed, NIGHT, 0, pairing)


@pytest.mark.parametrize(
    ("typed", "scores"),
    [(["97", "97"], (97, 121)), (["80", "97"], (80, 121)), (["121", "80"], (121, 80))],
)
def test_the_losers_score_is_enough_for_a_correction_too(typed, scores):
    played = BEGUN.rounds[0].pairings[0]
    assert read_scores(typed, BEGUN, 0, played).pairing.scores == scores


@given(
    st.lists(
        st.sampled_from([*NAMES, *["1", "2", "97", "121", "-", "+", "by", ",", "beat", "jo", "²"]]),
        max_size=6,
    )
)
def test_any_line_is_a_won_game_or_is_refused(words):
    try:
        answers = proposed(" ".join(words)).answers
    except CribbageError:
        return
    for scores in (each.scoring.pairing.scores for each in answers):
        assert 0 <= min(scores) < max(scores) == 121
