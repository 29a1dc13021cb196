import io
import json
import tomllib
import zipfile

import openpyxl
import pytest

from cribtutor.learning.sheets.hand_files import MAX_BYTES
from tests.samples import DATA

CLEAN = "JH 5D 4C 6S 5H\n5C 5D 5H JS 5S\n"


@pytest.fixture
def score_file(command, tmp_path):
    def run(data):
        path = tmp_path / "my hands.csv"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        outcome = command("score", "--file", path, "--json")
        return outcome, [json.loads(line)["total"] for line in outcome.out.splitlines()]

    return run


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r"),
        ("Zoë’s hands\n" + CLEAN.replace(" ", "–")).encode("cp1252"),
        "# week 3\n\n" + CLEAN.replace("\n", " # a good one\n\n"),
        "Card 1,Card 2,Card 3,Card 4,Starter\n" + CLEAN.replace(" ", ",") + ",,,,\n",
        "c1,c2,c3,c4,starter\n" + CLEAN,
        "Starter,Card 1,Card 2,Card 3,Card 4\n5H,JH,5D,4C,6S\n5S,5C,5D,5H,JS\n",
        'Pupil,Hand,Cut,Notes\nZoë,"JH, 5D, 4C, 6S",5H,good\n,5C 5D 5H JS,5S\n',
        "Hand,Starter\n" + CLEAN.replace(" ", ","),
        "Club night\n2026-03-04\n" + CLEAN,
        'sep=;\n"JH";"5D";"4C";"6S";"5H";;\n"5C 5D 5H JS";"5S"',
    ],
)
def test_files_as_people_save_them(score_file, data):
    outcome, totals = score_file(data)
    assert (outcome.status, totals) == (0, [17, 29])


@pytest.mark.parametrize("bad", ["5h 5h 4c 6s jh", "5h 4c 6s jh", "5h 4c 6s jh 11d", "55x44"])
def test_a_bad_line_is_reported_even_when_it_is_first(score_file, bad):
    outcome, totals = score_file(f"Hands\n{bad}\n{CLEAN}banana\n")
    assert (outcome.status, totals) == (2, [17, 29])
    assert [line.split(":")[1] for line in outcome.err.splitlines()] == [" Line 2", " Line 5"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "no hands"),
        (b"PK\x03\x04", "workbook"),
        (b"\x01\x02\x03", "not plain text"),
        pytest.param(b"\n" * (MAX_BYTES + 1), "limit of 20 MB", id="too-large"),
    ],
)
def test_refused_files(score_file, data, words):
    outcome, totals = score_file(data)
    assert (outcome.status, totals) == (2, [])
    assert words in outcome.err


def test_standard_input(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert command("score", "--file", "-").out.splitlines()[1] == "29  5♣ 5♦ 5♥ J♠ + 5♠"


LISTS = tomllib.loads((DATA / "hand-lists.toml").read_text(encoding="utf-8"))["lists"]


@pytest.mark.parametrize("case", LISTS, ids=lambda case: case["text"][:30])
def test_lists_as_people_lay_them_out(score_file, case):
    outcome, totals = score_file(case["text"])
    assert (outcome.err, totals) == ("", case["totals"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KS, 2H 4H 6H 8H", "starter is in doubt"),
        ("KS  2H 4H 6H 8H", "starter is in doubt"),
        ("2H 4H 6H 8H KS not a crib", "Is this a crib?"),
        ("Hand,Starter,Crib\n2H 4H 6H 8H,KS,maybe", "Is this a crib?"),
        ("5H 4C 6S JH a nice one", "Too few"),
        ("5H 4C 6S JH as in the book", "Too few"),
        ("1 JH 5D 4C 6S", "Too few"),
        ("#,Hand,Starter\n1,Zoë,5H", "“Zoë” is not a card"),
        ("Hand,Starter\n2H 4H 6H 8H,", "Too few"),
        ("JH 5D 4C 6S 8 points", "not clear"),
        ("JH 5D 4C 6S 5H 7D remark", "Too many"),
        ("J ♥ 5 ♦ 4 ♣ 6 ♠ 5 ♥ 7 ♦ remark", "Too many"),
        ("JH 5D 4C 6S 5H or 2H 4H 6H 8H KS", "more than one hand"),
        ("Hand,Starter\n2H 4H 6H 8Z,KS", "“8Z” is not a card"),
    ],
)
def test_a_line_in_doubt_is_reported_and_not_counted(score_file, text, words):
    outcome, totals = score_file(text)
    assert (outcome.status, totals) == (2, [])
    assert words in outcome.err


def test_a_workbook_is_read_sheet_by_sheet(score_file):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in (["Week 3"], [], ["#", "Starter", "Hand", "Crib"], [1, "KS", "2H 4H 6H 8H", True]):
        book.active.append(line)
    more = book.create_sheet("More")
    for line in ([5, 5, 5, "J", 5.0], ["JH", "5D"]):
        more.append(line)
    book.save(saved)
    outcome, totals = score_file(saved.getvalue())
    assert totals == [0, 28]
    assert outcome.err.startswith("cribtutor: Sheet “More”, row 2: Too few cards")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(score_file):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MAX_BYTES + 1))
    assert "limit of 20 MB" in score_file(saved.getvalue())[0].err
