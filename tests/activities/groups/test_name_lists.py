import openpyxl
import pytest

from cribtutor.activities.groups.name_lists import MAX_BYTES, Layout, read_names, text_of
from cribtutor.rules.errors import CribbageError

THREE = ("Ann Lee", "Zoë O’Day", "Bob van der Berg")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nZoë O’Day\nBob van der Berg",
        "\ufeff  Ann  Lee \r\n\r\nZoe\u0308 O’Day\u200b\r\nBob\xa0van der Berg\r\n",
        "Ann Lee, Zoë O’Day, Bob van der Berg",
        "Ann Lee, Zoë O’Day and Bob van der Berg",
        "Ann Lee, Zoë O’Day, and Bob van der Berg.",
        "Ann Lee,\nZoë O’Day,\nBob van der Berg",
        "Ann Lee, Zoë O’Day,\nBob van der Berg",
        "Ann Lee <ann@example.org>; Zoë O’Day <z@example.org>; Bob van der Berg <b@example.org>",
        "1. Ann Lee\n2) Zoë O’Day\n3 Bob van der Berg",
        "• Ann Lee\n- Zoë O’Day\n* Bob van der Berg",
        "Room 12:\nAnn Lee\nZoë O’Day\nBob van der Berg",
        "# Room 12\nAnn Lee # new\nZoë O’Day\nBob van der Berg",
        "Names\nLee, Ann\nO’Day, Zoë\nvan der Berg, Bob",
        "Lee, Ann\nO’Day, Zoë\nvan der Berg, Bob",
        '"Lee, Ann"\n"O’Day, Zoë"\n"van der Berg, Bob"',
        "Ann\tLee\nZoë\tO’Day\nBob\tvan der Berg",
        "Ann,Lee\nZoë,O’Day\nBob,van der Berg",
        "1\tAnn\tLee\t5B\n2\tZoë\tO’Day\t5B\n3\tBob\tvan der Berg\t5C",
        "17;Ann Lee;Room 12\n18;Zoë O’Day;Room 12\n19;Bob van der Berg;Room 12",
        "Ann Lee\tBlue\nZoë O’Day\tRed\nBob van der Berg\tRed",
        "Surname,First name,Parent name\nLee,Ann,Jo\nO’Day,Zoë,Al\nvan der Berg,Bob,Vi",
        "Term 1,\n,\nID,Student Name\n7,Ann Lee\n8,Zoë O’Day\nID,Student Name\n9,Bob van der Berg",
        "sep=;\nStudent;first_name;last_name\n7;Ann;Lee\n8;Zoë;O’Day\n9;Bob;van der Berg",
        "| Name | Age |\n|---|---|\n| Ann Lee | 9 |\n| Zoë O’Day | 9 |\n| Bob van der Berg | 8 |",
        "Name              Age\nAnn Lee           9\nZoë O’Day         9\nBob van der Berg  8",
        "Class photo\n\nAnn,Lee\nZoë,O’Day\nBob,van der Berg",
        '```\nName,Note\n"Ann\nLee",x\nZoë O’Day,a\tb\nBob van der Berg,c; d\n```',
        "Name,Mark\nAnn Lee,9\nZoë O’Day,9\nBob van der Berg,8\nTotal,26",
    ],
)
def test_every_way_of_writing_a_list_gives_the_same_names(text):
    assert read_names(text).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Bob, Cy\nDi, Ed", ("Ann", "Bob", "Cy", "Di", "Ed")),
        ("Pupil 1\nPupil 2", ("Pupil 1", "Pupil 2")),
        ("Sam B.\nSam T.", ("Sam B.", "Sam T.")),
        ('"Al Day, Jr."\nMary-Jo "MJ" Ng', ("Al Day Jr.", 'Mary-Jo "MJ" Ng')),
        ("Name\n'=cmd\n<b>x</b>\n李雷", ("=cmd", "<b>x</b>", "李雷")),
        ('"Ann\nBob', ("Ann", "Bob")),
    ],
)
def test_odd_names_stay_as_they_are(text, names):
    assert read_names(text).names == names


def test_columns_without_a_heading_say_how_they_were_read_and_can_be_read_otherwise():
    text = "Ann, Bob\nCy, Di"
    assert (read_names(text).layout, read_names("Ann\nBob").layout) == (Layout.LAST_FIRST, None)
    assert [read_names(text, layout).names for layout in Layout] == [
        ("Ann Bob", "Cy Di"),
        ("Bob Ann", "Di Cy"),
        ("Ann", "Bob", "Cy", "Di"),
        ("Ann", "Cy"),
    ]


def test_whatever_is_left_out_is_named():
    assert read_names("Term 1\nName\nAnn").note == "“Term 1” and “Name” are left out."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(f"Pupil {n}" for n in range(501)), "up to 500"),
        (", ".join(f"Pupil {n}" for n in range(100_000)), "up to 500"),
        ("x" * (MAX_BYTES + 1), "up to 500"),
        (f"Ann\n{'x' * 61}", "Number 2: .* longer than 60"),
    ],
    ids=("lines", "commas", "size", "name"),
)
def test_a_list_past_a_limit_is_refused(text, cause):
    with pytest.raises(CribbageError, match=cause):
        read_names(text)


def test_a_workbook_gives_its_first_sheet_with_names_and_says_that_there_are_more(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in (
        [None, "No.", "Last name", "First name"],
        [None, 1, "Lee", "Ann"],
        [],
        [None, 2, "Ng"],
    ):
        sheet.append(row)
    book.create_sheet().append(["Cy"])
    book.save(path := tmp_path / "class.xlsx")
    text, note = text_of(path)
    assert read_names(text).names == ("Ann Lee", "Ng")
    assert note == "Only the first sheet of class.xlsx was read."
