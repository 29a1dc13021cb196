import csv
import re

import pytest
from PySide6.QtCore import Qt

from cribtutor.activities.games.rivalries import Period
from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_card
from cribtutor.rules.record.text import read_record
from tests.samples import DATA
from tests.ui.hands_on import Key, choose_file, click, press

RECORD = DATA / "record-format-1.txt"


@pytest.fixture
def history(window, database):
    table = Table(database)
    table.start(Agreement(("=1+1", "Zoë 李"), target=61, match=3))
    for winner in (0, 0):
        for _ in range(3):
            table.peg(winner, 24)
        table.next_game()
    click(window.rail.buttons["history"])
    return window.screens["history"]


def cells(history, name):
    click(history.lists.buttons[name])
    model = (history.rivalries.grid if name == "Head to head" else history.grid).model()
    across = range(model.columnCount())
    return [[model.index(line, n).data() for n in across] for line in range(model.rowCount())]


def test_games_matches_and_head_to_head(history, command):
    assert cells(history, "Games")[0][1:] == ["=1+1 v Zoë 李", "61–0", "=1+1 won (skunk)"]
    assert [line[2:] for line in cells(history, "Matches")] == [["4–0, to 3", "2", "=1+1 won"]]
    assert cells(history, "Head to head") == [
        ["=1+1 v Zoë 李", "2–0", "2–0", "4–0", "+122", "=1+1 won 2", "=1+1 won 2"]
    ]
    newest = command("games", "--json").json["games"][0]
    assert newest == {"players": ["=1+1", "Zoë 李"], "scores": [61, 0], "finished": True}


def test_a_record_comes_in_and_goes_out_the_same(history, tmp_path):
    click(history.bring_in)
    choose_file(history, DATA / "record-format-2.txt")
    click(history.export)
    choose_file(history, tmp_path / "out.txt")
    files = (tmp_path / "out.txt", DATA / "record-format-2.txt")
    exported, imported = (read_record(path.read_text(encoding="utf-8")) for path in files)
    assert exported == imported
    assert ["a: b, c", "0", "10.0", "2.5", "10.0"] in cells(history, "Averages")


def test_replay_and_resume(history, window):
    history.import_from(RECORD)
    click(history.replay)
    view = history.replay_view
    press(Key.Key_Right)
    assert (view.tabletop.banner.text, view.board.ledger.scores) == ("a: b, c pegs 12.", (22, 0))
    press(Key.Key_End)
    assert view.board.ledger.scores == (51, 15)
    press(Key.Key_Escape)
    click(history.resume)
    assert window.screens["table"].scoreboard.board.ledger.scores == (51, 15)


def test_names_stay_text_in_the_results(history, tmp_path):
    click(history.results)
    choose_file(history, tmp_path / "results.csv")
    lines = list(csv.reader((tmp_path / "results.csv").read_text("utf-8-sig").splitlines()))
    assert lines[1][1:9] == ["'=1+1", "61", "Zoë 李", "0", "", "", "'=1+1", "skunk"]


def test_a_typed_result_is_read_added_and_taken_back(history):
    before = cells(history, "Games")
    click(history.entry.edit)
    press("2020-03-14 Ann 121 - 95 Bob")
    assert history.entry.message.text().startswith("Read as Ann 121, Bob 95, on Saturday, March 14")
    press(Key.Key_Return)
    assert history.grid.item.when == "2020-03-14 12:00"
    assert not history.race.isVisible()
    assert history.outcome.text() == "Added Ann v Bob, 121–95, played on March 14, 2020."
    assert (history.entry.edit.text(), history.entry.edit.hasFocus()) == ("", True)
    press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert cells(history, "Games") == before


def test_a_typed_result_can_be_replayed_reviewed_and_resumed(history, window):
    click(history.entry.edit)
    press("Ann 121 Bob 95", Key.Key_Return)
    click(history.replay)
    press(Key.Key_End)
    assert history.replay_view.board.ledger.scores == (121, 95)
    press(Key.Key_Escape)
    click(history.review)
    click(history.review_view.leave)
    click(history.resume)
    assert window.screens["table"].scoreboard.board.ledger.scores == (121, 95)


def test_a_result_in_doubt_stays_in_the_field_with_its_cause(history):
    before = cells(history, "Games")
    click(history.entry.edit)
    press("03/04/2020 Ann 121 Bob 95", Key.Key_Return)
    assert "March 4 or April 3" in history.entry.message.text()
    assert history.entry.edit.text() == "03/04/2020 Ann 121 Bob 95"
    assert cells(history, "Games") == before


def test_a_rivalry_is_charted_for_the_period_chosen(history):
    click(history.lists.buttons["Head to head"])
    click(history.entry.edit)
    for line in ("2020-03-14 Bob 121 Ann 60", "2020-03-15 Ann 121 Bob 99", "Ann 121 Bob 99"):
        press(line, Key.Key_Return)
    view = history.rivalries
    view.grid.selectRow(0)
    assert view.chart.points[1:3] == [("March 14, 2020", -3), ("March 15, 2020", -2)]
    assert "Ann won the last 2 games." in view.words.text()
    click(view.periods.buttons[Period.LAST_7_DAYS])
    assert (view.grid.item.side, [lead for _, lead in view.chart.points]) == ("Ann", [0, 1])


def test_a_bad_record_is_explained(history, tmp_path):
    (tmp_path / "bad.txt").write_text("players: A, B\ndealer: C\n")
    history.import_from(tmp_path / "bad.txt")
    assert history.outcome.text() == "bad.txt: Line 2: “C” is not one of the players."


def test_a_deleted_game_can_be_brought_back(history):
    before = cells(history, "Games")
    click(history.delete)
    assert cells(history, "Games") == before[1:]
    click(history.bar.button)
    assert cells(history, "Games") == before


def test_a_double_click_deletes_one_game_and_every_deletion_can_be_undone(history):
    before = cells(history, "Games")
    history.grid.selectRow(1)
    click(history.delete)
    assert (history.saved, history.delete.isVisible()) == (None, False)
    assert history.outcome.text().startswith(f"Deleted {before[1][1]}")
    history.grid.selectRow(0)
    click(history.delete)
    press("zz", modifier=Qt.KeyboardModifier.ControlModifier)
    assert cells(history, "Games") == before


def test_the_chosen_game_stays_chosen_after_its_review(history):
    history.grid.selectRow(1)
    chosen = history.saved.id
    click(history.review)
    click(history.review_view.leave)
    assert history.saved.id == chosen


def test_a_game_that_is_already_here_is_not_imported_again(history, tmp_path):
    games, record = cells(history, "Games"), tmp_path / "game.crib"
    click(history.export)
    choose_file(history, record)
    text = record.read_text(encoding="utf-8")
    for same in (text, re.sub("date: .*", "", text)):
        record.write_text(same, encoding="utf-8")
        history.import_from(record)
        assert cells(history, "Games") == games
    record.write_text(re.sub("date: .*", "date: 2020-01-01", text), encoding="utf-8")
    for _ in range(2):
        history.import_from(record)
        assert len(cells(history, "Games")) == len(games) + 1


def test_a_record_that_names_the_computer_but_not_its_cards_goes_on_at_the_table(
    history, window, tmp_path
):
    (tmp_path / "x.txt").write_text(
        "players: A, B\ndealer: A\ncomputer: expert\ndeal\nstarter: 5\n"
    )
    history.import_from(tmp_path / "x.txt")
    click(history.resume)
    assert window.screens.current == "table"
    assert window.screens["table"].table.game.round.starter == parse_card("5")


def test_everything_is_backed_up_and_merged_from_the_file_menu(history, window, tmp_path):
    games = cells(history, "Games")
    window.menus.actions["Back up everything…"].trigger()
    choose_file(window, tmp_path / "all.zip")
    click(history.delete)
    window.menus.actions["Restore or merge…"].trigger()
    choose_file(window, tmp_path / "all.zip")
    assert window.warning.words.text() == "all.zip has been merged. Added 1 game."
    assert cells(window.screens["history"], "Games") == games
