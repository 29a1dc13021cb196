from datetime import UTC
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribtutor.activities.games.replay import frames
from cribtutor.activities.games.table import Help, Table
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.record.text import MAX_BYTES, Record, read_record, write_record
from tests.games import known_game, random_agreement, use_table
from tests.samples import CASES, DATA

PLAIN = """players: North, South
dealer: South
target: 121
start: 0, 0

deal
keep North: 2C 4D TS QH
keep South: 4H 4S 5C 6D
crib: 7H 8C 7S 8D
starter: 6S
play: QH 5C TS 6D 2C 4H 4D 4S
"""
EVERY_LINE = (DATA / "record-format-1.txt").read_text(encoding="utf-8")


@pytest.fixture
def replay(command, tmp_path):
    def run(data):
        path = tmp_path / "game.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return command("replay", path, "--json")

    return run


@pytest.mark.parametrize("case", [c for c in CASES if "record" in c], ids=lambda case: case["id"])
def test_cases(replay, case):
    assert replay(case["record"]).json.items() >= case["expect"].items()


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.upper(),
        PLAIN.lower().replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("North", "Zoë").replace("\n", "\r").encode("cp1252"),
        PLAIN.replace(":", " :\t").replace("\n", "  \n\n   ").encode("utf-8-sig"),
        "# club night\n" + PLAIN.replace("\n", "  # noted\n").replace("deal ", "Deal 1: "),
        PLAIN.replace("2C 4D TS QH", "two of clubs, 4♦, 10s, q♥").replace("TS 6D", "T\nplay: 6"),
        PLAIN.replace("North", "Player #1").replace("0, 0", "0-0"),
        PLAIN.replace("North", "“Ann, Jr”").replace("starter:", "cut"),
        PLAIN + "\ndeal\n",
    ],
)
def test_records_as_people_type_them(replay, data):
    assert replay(data).json == {"scores": [2, 59], "winner": None, "result": None}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("dealer: South", "dealer: West", "Line 2: “West” is not one of the players"),
        ("dealer: South\n", "", "no “dealer” line"),
        ("North, South", "North, north", "Line 1: Two players"),
        ("North, South", "North", "Line 1: Cribbage is for two, three or four"),
        ("121", "100", "Line 3: A game is to 121 or 61"),
        ("0, 0", "0, 121", "Line 4: A game to 121 cannot start"),
        ("0, 0", "0, 0, 0", "Line 4: Give 2 numbers"),
        ("2C 4D TS QH", "2C 4D TS", "Line 7: Too few cards"),
        ("7H 8C", "7H 2C", "Line 9: 2♣ is there twice"),
        ("play: QH 5C", "play: 5C QH", "Line 11: 5♣ is not in the hand"),
        ("play: QH 5C", "play: QH go", "Line 11: Nobody can say go"),
        ("4D 4S\n", "4D\ndeal\n", "Line 12: The deal before this one is unfinished"),
        ("starter: 6S\n", "", "Line 10: It is time for the cut"),
        ("crib:", "crab:", "Line 9: No line of a deal starts with “crab”"),
        ("players", "format: 3\nplayers", "Line 1: This record’s format needs a newer"),
        ("players", "date: 0001-01-01\nplayers", "Line 1: A date in the year 1 cannot be stored"),
        pytest.param("deal\n", "\n" * MAX_BYTES, "limit of 1 MB", id="too-large"),
    ],
)
def test_an_illegal_record_is_refused_with_its_line_and_cause(replay, old, new, words):
    outcome = replay(PLAIN.replace(old, new, 1))
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err


def test_a_record_of_format_1_opens_whole():
    record = read_record(EVERY_LINE)
    assert record.journal.game.ledger.scores == (51, 15)
    assert write_record(record) == EVERY_LINE.replace("format: 1", "format: 2")


@settings(max_examples=15)
@given(st.integers())
def test_games_with_known_hands_round_trip(seed):
    rng = Random(seed)
    journal = known_game(random_agreement(rng), rng)
    assert read_record(write_record(Record(journal))).journal.game == journal.game


@pytest.mark.parametrize("seed", range(12))
def test_table_games_round_trip_wherever_they_stop(database, seed):
    rng, table = Random(seed), Table(database)
    table.start(random_agreement(rng))
    table.set_help(Help.REFEREE)
    for _ in range(6):
        for _ in range(rng.randrange(40)):
            use_table(table, rng)
        assert read_record(write_record(Record(table.journal))).journal.game == table.game
    assert frames(table.journal)[-1].game.ledger == table.game.ledger


@settings(max_examples=300)
@given(st.data())
def test_a_mangled_record_gives_a_game_or_a_clear_error(data):
    lines = data.draw(st.sampled_from([PLAIN, EVERY_LINE])).split("\n")
    place = data.draw(st.integers(0, len(lines) - 1))
    cut = lines[place][: data.draw(st.integers(0, 20))]
    lines[place] = data.draw(st.sampled_from(lines) | st.text(max_size=6).map(cut.__add__))
    try:
        outcome = write_record(read_record("\n".join(lines)))
    except CribbageError as error:
        outcome = str(error)
    assert outcome.startswith(("format: 2", "Line ", "The record has no"))


def test_a_record_of_format_2_opens_whole():
    text = (DATA / "record-format-2.txt").read_text(encoding="utf-8")
    record = read_record(text)
    assert (record.when.astimezone(UTC).hour, record.match[:4]) == (18, "17af")
    assert write_record(record) == text


def test_replay_says_that_a_file_holds_more_games(replay):
    assert "note" not in replay(PLAIN).json
    more = replay(f"{PLAIN}\n# The return game\ndate: 2026-03-14\n{PLAIN}").json
    assert (more["scores"], more["note"][:28]) == ([2, 59], "This is the first of 2 games")


def test_a_typed_record_may_repeat_its_gos():
    head = "players: A, B\ndealer: B\ndeal\nstarter: 7\nplay: "
    repeated, plain = ("J 3 10 A go 3 go A go 10 8", "J 3 10 A go 3 A 10 8")
    assert read_record(head + repeated).journal.game == read_record(head + plain).journal.game
