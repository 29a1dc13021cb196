from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.activities.games.result_line import read_result
from cribtutor.rules.agreement import folded
from cribtutor.rules.errors import CribbageError

TODAY = date(2026, 6, 10)  # A Wednesday.
PEOPLE = ("Ann", "Bob", "May", "Player 2", "Mom & Dad", "a: b, c", "Ann (2)", "=1+1")


def read(text, today=TODAY):
    return read_result(text, today, lambda name: {folded(n): n for n in PEOPLE}.get(folded(name)))


@pytest.mark.parametrize(
    ("text", "names", "scores"),
    [
        ("Ann 121, Bob 95", "Ann|Bob", (121, 95)),
        ("  ANN 88\tbob 121. ", "Ann|Bob", (88, 121)),
        ("Ann: 121; Bob: 0", "Ann|Bob", (121, 0)),
        ("Ann - 121, Bob - 61", "Ann|Bob", (121, 61)),
        ("Ann 121 and Bob 95", "Ann|Bob", (121, 95)),
        ("Ann 121 - Bob 95", "Ann|Bob", (121, 95)),
        ("Ann 121 – 95 Bob", "Ann|Bob", (121, 95)),
        ("Ann beat Bob 121-95", "Ann|Bob", (121, 95)),
        ("Ann lost to Bob 121 to 95", "Ann|Bob", (95, 121)),
        ("Ann v Bob, 95–121", "Ann|Bob", (95, 121)),
        ("Ann 40 Bob 61", "Ann|Bob", (40, 61)),
        ("Ann 80 Bob 121 Cy 80", "Ann|Bob|Cy", (80, 121, 80)),
        ("Ann v Bob v Cy, 61–20–12", "Ann|Bob|Cy", (61, 20, 12)),
        ("Ann & Cy 121, Bob and Di 100", "Ann|Bob|Cy|Di", (121, 100)),
        ("Player 1 121 player 2 95", "Player 1|Player 2", (121, 95)),
        ("Player 1 121-95 Player 2", "Player 1|Player 2", (121, 95)),
        ("Player 1 beat Player 2 121-95", "Player 1|Player 2", (121, 95)),
        ("P 1 & P 3 121, P 2 & P 4 9", "P 1|P 2|P 3|P 4", (121, 9)),
        ("Mary-Jo O’Neil 121, R2D2 95", "Mary-Jo O’Neil|R2D2", (121, 95)),
        ("mom & dad 121, a: b, c 95", "Mom & Dad|a: b, c", (121, 95)),
        ("=1+1 121, Ann (2) 95", "=1+1|Ann (2)", (121, 95)),
        ("May 20, June 121", "May|June", (20, 121)),
        ("Ann 121 – 20 May", "Ann|May", (121, 20)),
        ("today: May 20, Ann 121, Bob 95", "May|Ann|Bob", (20, 121, 95)),
    ],
)
def test_names_and_scores(text, names, scores):
    line = read(text)
    assert ("|".join(line.names), line.scores, line.day) == (names, scores, TODAY)


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("Yesterday", "2026-06-09"),
        ("last night", "2026-06-09"),
        ("Monday", "2026-06-08"),
        ("last Wednesday", "2026-06-03"),
        ("2026-03-14", "2026-03-14"),
        ("14 March", "2026-03-14"),
        ("on Saturday, 14th of March", "2026-03-14"),
        ("Sat 14 Mar", "2026-03-14"),
        ("Mar 14, 2025", "2025-03-14"),
        ("14/03/2026", "2026-03-14"),
        ("3/14/2026", "2026-03-14"),
        ("4.4.2026", "2026-04-04"),
        ("30 December", "2025-12-30"),
    ],
)
@pytest.mark.parametrize(
    "form",
    ["{} Ann 121 Bob 88", "{}: Ann beat Bob 121-88", "{} Ann 121 – 88 Bob", "Ann 121, Bob 88, {}"],
)
def test_dates(form, written, day):
    line = read(form.format(written))
    assert (line.day.isoformat(), line.names, line.scores) == (day, ("Ann", "Bob"), (121, 88))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "name and score"),
        ("March 14 Ann 121", "name and score"),
        ("03/04/2026 Ann 121 Bob 95", "March 4 or April 3"),
        ("14/3/26 Ann 121 Bob 95", "four figures"),
        ("Ann 121 Bob 95 3/4", "four figures"),
        ("2026-06-11 Ann 121 Bob 95", "in the future"),
        ("tomorrow Ann 121 Bob 95", "in the future"),
        ("12 June Ann 121 Bob 95", "add the year"),
        ("0001-01-01 Ann 121 Bob 95", "cannot be stored"),
        ("1026-03-14 Ann 121 Bob 95", "too long ago"),
        ("30 February Ann 121 Bob 95", "no such date"),
        ("Friday 14 March Ann 121 Bob 95", "was a Saturday"),
        ("May 20, Ann 121, Bob 95", "a date or a player"),
        ("Ann 120, Bob 95", "highest score is 120"),
        ("Ann 61, Bob 95", "highest score is 95"),
        ("Ann 125, Bob 95", "stops at 121"),
        ("Ann 121, Bob 121", "tie"),
        ("Ann beat Bob 95-121", "lower score"),
        ("Ann 121, ann 95", "Two players are called"),
        ("Ann 121, Bob 95, Cy", "“Cy” has no score"),
        ("Ann 121, Player 2", "“Player 2” has no score"),
        ("Ann & Cy 121, Bob 95", "two against two"),
        ("Ann 121, Bob 95, Cy 80, Di 70", "Four play as partners"),
        ("Ann 121, Bob -5", "told apart"),
        ("Ann 121, Bob 9.5", "told apart"),
        ("2 days ago Ann 121 Bob 95", "told apart"),
        ("Ann 121 " * 50, "too long"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(CribbageError, match=cause):
        read(text)


def test_only_strangers_are_new():
    assert read("ann & Cy 121, BOB & Di 100").new == ("Cy", "Di")


WORDS = ["Ann", "Cy", "May", "121", "61", "9", "²", "٣", "-", ",", "&", "beat", "3/4/2026", "\0"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=9).map(" ".join))
def test_any_text_is_a_won_game_or_is_refused(text):
    try:
        line = read(text)
    except CribbageError:
        return
    assert line.target in (61, 121)
    assert line.scores.count(line.target) == 1
