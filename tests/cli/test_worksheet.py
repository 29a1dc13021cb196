import os
import re
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.learning.sheets.order import Material
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import count
from cribtutor.ui.printing import destinations
from tests.paper import page_texts, text_of
from tests.samples import ROOT

CALL = r"(?:Fifteen|Pair|Run|Flush|Nobs) \+\d \d+"


@pytest.fixture
def worksheet(command, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args: command("worksheet", "--output", "x.pdf", "--seed", 7, "--json", *args)


def hand_of(problem):
    return parse_hand(" ".join([*problem["hand"], problem["starter"]]), crib=problem["crib"])


@pytest.mark.parametrize("topic", ["hands", "crib", "fifteen", "flush"])
def test_the_key_agrees_with_the_engine_and_the_worksheet_has_no_answers(worksheet, topic):
    problems = worksheet("--key", "y.pdf", "--topic", topic).json["problems"]
    shows = [count(hand_of(problem)) for problem in problems]
    key, sheet = text_of("y.pdf"), text_of("x.pdf")
    assert len(shows) == 12
    assert {show.hand.crib for show in shows} == {topic == "crib"}
    assert re.findall(r"Total (\d+)\b(?!\.)", key) == [str(show.total) for show in shows]
    rows = (row for show in shows for row in rows_of(show))
    assert re.findall(CALL, key) == [f"{row.name} +{row.points} {row.so_far}" for row in rows]
    typed = re.findall(r"To type it: ((?:\w\w ?){5})", key)
    assert [sorted(parse_hand(each).cards) for each in typed] == [
        sorted(show.hand.cards) for show in shows
    ]
    assert key.index("Fifteens Pairs Runs Flush Nobs Total") < key.index(
        "Total " + str(shows[0].total)
    )
    for number, show in enumerate(shows, start=1):
        ranks = [card.rank.label for card in show.hand.cards]
        marks = [f"{number}.", *ranks, *show.subtotals, show.total]
        assert "".join(map(str, marks)) in key.replace(" ", "")
    # After the example, the only numbers are those of the problems and the ranks of their cards.
    after = re.sub(r"Cribtutor · .*? Page 2 of 2", "", sheet[sheet.index(" 1. ") :])
    ranks = [card.rank.label for show in shows for card in show.hand.cards]
    numbers = re.findall(r"\d+", re.sub(r"\d+\.", "", after))
    assert sorted(numbers) == sorted(filter(str.isdigit, ranks))


def test_a_pegging_key_agrees_with_the_peg_command(worksheet, command):
    problems = worksheet("--key", "y.pdf", "--topic", "play").json["problems"]
    pegged = [command("peg", "--json", *problem["moves"]).json for problem in problems]
    assert [each["plays"] for each in pegged] == [each["plays"] for each in problems]
    scores = re.findall(r"Pone pegs ?(\d+) ?Dealer pegs ?(\d+)", text_of("y.pdf"))
    assert [list(map(int, each)) for each in scores] == [each["points"] for each in pegged]
    assert len(re.findall(r"Pone pegs ?\d", text_of("x.pdf"))) == 1


def test_a_keeps_key_agrees_with_the_discard_command(worksheet, command):
    (problem,) = worksheet("--key", "y.pdf", "--topic", "discard", "--count", 1).json["problems"]
    keeps = command("discard", "--json", *problem["cards"]).json["keeps"]
    means = re.findall(r"\d+\.\d\d", text_of("y.pdf"))
    assert means[:3] == [f"{keep['hand']:.2f}" for keep in keeps[:3]]
    assert "by the hand alone" in text_of("x.pdf")
    assert not re.search(r"\d\.\d\d|Best", text_of("x.pdf"))


def test_versions_differ_and_each_footer_code_brings_back_its_hands(worksheet):
    args = ("--versions", 3, "--only", "pairs,fifteen", "--seed", -(10**30))
    versions = worksheet(*args).json["versions"]
    assert worksheet(*args).json["versions"] == versions
    assert len({str(version["problems"]) for version in versions}) == 3
    for version, page in zip(versions, page_texts("x.pdf")[::2], strict=True):
        dealing = Dealing.from_code(re.search(r"Code (\S+)", page)[1])
        assert hand_of(version["problems"][4]) == dealing.hand(4)
        assert "Runs" not in page


@pytest.mark.parametrize("topic", ["runs", "pegging", "keeps"])
def test_the_code_in_a_footer_prints_the_same_sheet_again(worksheet, command, topic):
    first = worksheet("--topic", topic, "--count", 3, "--only", "runs,pairs").json["problems"]
    code = re.search(r"Code (\S+)", text_of("x.pdf"))[1]
    again = command("worksheet", "--output", "z.pdf", "--json", "--code", code).json["problems"]
    assert (again, text_of("z.pdf")) == (first, text_of("x.pdf"))


def test_a_code_of_the_first_release_prints_its_hands(worksheet, command):
    sheet = command("worksheet", "--output", "x.pdf", "--json", "--code", "0Z5-1KC").json
    assert str(hand_of(sheet["problems"][0])) == "6S 7C 9S KC TS"
    assert "Code 0Z5-1KC" in text_of("x.pdf")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("topic", ["mixed", "pegging", "keeps"])
def test_the_usual_worksheet_is_two_sides_with_an_example_a_date_and_a_mark(
    worksheet, topic, paper
):
    worksheet("--topic", topic, "--paper", paper)
    front, back = page_texts("x.pdf")
    assert re.search(r"Name.*Date.*Mark.*/ 12.*Example", front)
    assert ("Name" in back, "12." in back) == (True, True)


@pytest.mark.parametrize(
    "what", ["--topic mixed", "--topic pegging", "--topic keeps", "--sheet rules"]
)
def test_large_print_has_the_same_problems_and_cuts_no_word_short(worksheet, what):
    usual = worksheet(*what.split()).json
    pages = len(page_texts("x.pdf"))
    assert worksheet(*what.split(), "--large-print").json == usual
    assert len(page_texts("x.pdf")) >= 2 * pages
    assert "…" not in text_of("x.pdf")


@pytest.mark.parametrize(("sheet", "target"), [("board", 121), ("short-board", 61)])
def test_a_board_has_every_hole_for_both_players_and_then_a_score_sheet(worksheet, sheet, target):
    worksheet("--sheet", sheet)
    board, scores = page_texts("x.pdf")
    holes = "".join(map(str, range(1, target)))
    assert board.replace(" ", "").count(holes) == 2
    assert len(re.findall(r"Hand ?Crib", scores)) == 6


def test_one_page_of_answer_cards_can_show_any_total_or_choice(worksheet):
    worksheet("--sheet", "answer-cards")
    cards = Counter(text_of("x.pdf").rpartition("first.")[2])
    assert all(Counter(str(total)) <= cards for total in range(30))


def test_a_bad_line_is_named_and_the_rest_are_printed(worksheet, tmp_path):
    (tmp_path / "h.csv").write_text("“5C 5D 5S JH 5H”\r\n5C 5C 2D 3D 4D\r\n", encoding="utf-16")
    outcome = worksheet("--file", "h.csv", "--key", "y.pdf")
    assert (outcome.status, "Line 2" in outcome.err) == (2, True)
    assert len(re.findall(CALL, text_of("y.pdf"))) == 15


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("letter", 612)])
@pytest.mark.parametrize("sheet", list(Material))
def test_each_sheet_is_black_and_white_without_pictures(worksheet, sheet, paper, width):
    worksheet("--sheet", sheet, "--paper", paper, "--count", 6)
    page, *more = PdfReader("x.pdf").pages
    assert len(more) == ("board" in sheet)
    assert (round(page.mediabox.width), len(page.images)) == (width, 0)
    colors = re.findall(rb"(\S+) (\S+) (\S+) (?:scn|SCN|rg|RG)", page.get_contents().get_data())
    assert {len(set(color)) for color in colors} == {1}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--count 0", "1 to 500"),
        ("--count 99999999999", "1 to 500"),
        ("--versions 61", "1 to 60"),
        ("--count 500 --versions 60", "limit of 2000"),
        ("--topic poker", "not a topic"),
        ("--only cribs", "not a kind"),
        ("--topic runs --only pairs", "switched off"),
        ("--code 0Z5-1KC", "leave out --seed"),
        ("--sheet board --large-print", "large print"),
        ("--key ./x.pdf", "cannot both"),
        ("--key nowhere/y.pdf", "folder does not exist"),
        ("--key .", "is a folder"),
        (f"--key {'y' * 300}.pdf", "cannot be"),
        ("--key y.pdf --sheet board", "Only a worksheet"),
        ("--file h.txt --key h.txt", "cannot both"),
        ("--file h.txt --output h.txt", "cannot both"),
        ("--file h.txt --topic pegging", "hands to count"),
        ("--file h.txt --count 2", "the file has 1"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause_and_writes_nothing(worksheet, tmp_path, args, cause):
    hands = tmp_path / "h.txt"
    hands.write_text("5C 5D 5S JH 5H")
    outcome = worksheet(*args.split())
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert (list(tmp_path.iterdir()), hands.read_text(encoding="utf-8")) == (
        [hands],
        "5C 5D 5S JH 5H",
    )


@pytest.mark.parametrize("older", [{}, {"x.pdf": b"older"}])
def test_a_key_that_fails_late_takes_its_worksheet_back(worksheet, tmp_path, monkeypatch, older):
    write_whole = destinations.write_whole

    def full_disk(path, data):
        if path.name == "y.pdf":
            raise CribbageError("The disk is full.")
        write_whole(path, data)

    monkeypatch.setattr(destinations, "write_whole", full_disk)
    for name, data in older.items():
        (tmp_path / name).write_bytes(data)
    assert worksheet("--key", "y.pdf").status == 2
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == older


def test_no_display_is_needed(tmp_path):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k} | {"QT_QPA_PLATFORM": "xcb"}
    line = [sys.executable, "-m", "cribtutor", "worksheet", "--output", tmp_path / "x.pdf"]
    subprocess.run(line, env=env, cwd=ROOT, check=True, capture_output=True)
    assert "Counting hands" in text_of(tmp_path / "x.pdf")
