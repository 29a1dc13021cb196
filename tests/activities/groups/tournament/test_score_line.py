import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.score_line import read_score_line, read_scores
from cribtutor.rules.errors import AmbiguousError, CribbageError
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import DrawnRound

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


def read(text, night=NIGHT, shown=0):
    scoring = read_score_line(text, Lineup(night, NAMES), shown)
    return scoring.number, scoring.pairing.table, scoring.pairing.scores


@pytest.mark.parametrize(
    "text",
    [
        *("Ann 121 Bob 97", "bob 97, ANN 121", "Ann 121 - 97 Bob", "Ann beat Bob 121-97"),
        *("an 121 b 97", "Bob 97", "b 97", "Bob: 97", "Ann 121 97", "Bob 97-121"),
        *("Ann by 24", "Ann won by 24", "Ann +24", "Bob lost by 24"),
        *("1 121 97", "table 1: 121–97", "t1 121/97"),
    ],
)
def test_every_form_is_the_same_game(text):
    assert read(text) == (0, 1, (121, 97))


@pytest.mark.parametrize(
    ("text", "table", "scores"),
    [
        ("Ann 97", 1, (97, 121)),
        ("lee 0", 2, (0, 121)),
        ("zoe oneil 97", 2, (121, 97)),
        ("Pupil 1 97", 3, (121, 97)),
        ("p12 97", 4, (121, 97)),
        ("jo 121 pupil 12 97", 4, (121, 97)),
        ("sam 2 97", 6, (97, 121)),
        ("Sam 121 Di 97", 5, (121, 97)),
    ],
)
def test_part_of_a_name_is_enough_if_only_one_game_fits(text, table, scores):
    assert read(text) == (0, table, scores)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("jo 97", "Is “jo” Joan at table 3 or Joe at table 4"),
        ("Sam 97", r"Sam \(1\) at table 5 or Sam \(2\) at table 6"),
        ("jo 121 pupil 97", "Joan at table 3 or Joe at table 4"),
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
        ("Bob -24", "Type “Ann 121"),
        ("121 97", "Nobody here is called “121”"),
        ("", "Type “Ann 121"),
        ("1 " * 200, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(CribbageError, match=cause):
        read(text)


def test_one_name_never_replaces_a_result_or_passes_over_a_missing_one():
    night = NIGHT.with_pairing(0, read_score_line("Bob 97", Lineup(NIGHT, NAMES), 0).pairing)
    with pytest.raises(CribbageError, match="Ann beat Bob 121–97 in this round"):
        read("Bob 80", night)
    with pytest.raises(AmbiguousError, match="for round 1, where Cy has no result"):
        read("Cy 80", night, shown=1)
    assert read("Ann 121 Bob 80", night) == (0, 1, (121, 80))


def test_two_names_find_a_game_that_is_early_or_late():
    assert read("Bob 121 Cy 80") == (1, 2, (121, 80))
    assert read("Ann 121 Bob 80", shown=1) == (0, 1, (121, 80))


def test_of_two_fields_only_the_winners_may_be_blank():
    pairing = ROUNDS[0].pairings[0]
    assert read_scores(["", "0"], NIGHT, 0, pairing).pairing.scores == (121, 0)
    for typed in (["", ""], ["121", " "]):
        with pytest.raises(CribbageError, match="loser’s score"):
            read_scores(typed, NIGHT, 0, pairing)


@given(
    st.lists(
        st.sampled_from([*NAMES, *["1", "2", "97", "121", "-", "+", "by", ",", "beat", "jo", "²"]]),
        max_size=6,
    )
)
def test_any_line_is_a_won_game_or_is_refused(words):
    try:
        *_, scores = read(" ".join(words))
    except CribbageError:
        return
    assert 0 <= min(scores) < max(scores) == 121
