import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from cribtutor.rules.actions import Peg
from cribtutor.rules.tournament.night import MOST_ROUNDS
from cribtutor.storage import settings
from cribtutor.storage.tournaments import nights_of
from cribtutor.ui.controls.audience import Audience
from cribtutor.ui.printing.page import PageSetup, Paper
from cribtutor.ui.printing.tournament_pages import score_card_pages
from cribtutor.ui.shell.navigator import ScreenName
from tests.nights import CLUB, club, finish, under_way
from tests.paper import text_of
from tests.ui.hands_on import Key, choose_file, click, press, tournament_tab, words_on

CONTROL = Qt.KeyboardModifier.ControlModifier
# After a table and its scores, the answer to "Who won?"
LEFT_WON = (Key.Key_Return, Key.Key_Left)


@pytest.fixture
def tab(window, database):
    """In the first of three rounds, for five players."""
    under_way(database, club(database))
    return tournament_tab(window)


def click_row(view, place):
    QApplication.processEvents()
    click(view.viewport(), view.visualRect(view.model().index(place, 0)).center())


def tab_to(control):
    for _ in range(40):
        if control.hasFocus():
            return
        press(Key.Key_Tab)
    raise AssertionError(f"Tab never reached {control}.")


def scores_in(tab, number):
    return [pairing.scores for pairing in tab.organizer.night.schedule[number].pairings]


def test_a_night_is_run_by_keyboard_alone(window, database):
    group = club(database, ["Ann", "Bob", "Cy", "Di"])
    tab = tournament_tab(window)
    tab_to(tab.season.new)
    press(Key.Key_Return, " ", Key.Key_Right, " ", "d", Key.Key_Return)
    tab_to(tab.check_in.guest.edit)
    press("Gus", Key.Key_Return)
    tab_to(tab.check_in.rounds.field)
    press("2", Key.Key_Return)
    tab_to(tab.check_in.main)
    press(Key.Key_Return)
    assert (tab.title.text(), tab.outcome.text()) == (
        "Round 1 of 2",
        "Drew 2 rounds for 4 players.",
    )
    press("1 121 97", *LEFT_WON, "2 121 80", *LEFT_WON)
    assert tab.title.text() == "Round 2 of 2"
    press("z", modifier=CONTROL)
    assert (tab.title.text(), scores_in(tab, 0)) == ("Round 1 of 2", [(121, 97), None])
    tab_to(tab.rounds.games)
    press(Key.Key_Down, Key.Key_Down, Key.Key_Return, "80", Key.Key_Return)
    press("gus by 10", Key.Key_Return)
    press(f"{tab.organizer.night.rounds[1].to_play[0].table} 121 0", *LEFT_WON)
    assert "finished first" in words_on(tab)
    tab_to(tab.rounds.finish.start)
    press(Key.Key_Return)
    assert (tab.title.text(), tab.rounds.bracket.isVisible()) == ("Semifinals", True)
    for table in (1, 2, 1):
        press(f"{table} 121 100", *LEFT_WON)
    (saved,) = nights_of(database, group)
    assert f"{saved.entrants[saved.night.seeds[0]].name} won the knockout" in words_on(tab)
    assert sorted(each.name for each in saved.entrants) == ["Ann", "Bob", "Di", "Gus"]
    press(Key.Key_PageUp)
    assert tab.title.text() == "Final"
    press(Key.Key_PageDown)
    onward = tab.rounds.finish.to_season
    assert onward.property("look") == "primary"
    tab_to(onward)
    press(Key.Key_Return)
    assert tab.page is tab.season


def test_a_result_is_entered_corrected_and_cleared_by_pointer_alone(tab):
    card = tab.rounds.card
    click_row(tab.rounds.games, 1)
    click(card.save)
    assert card.outcome.text() == "Give the loser’s score."
    for control in (card.fields[1], *(card.keys[key] for key in ("8", "6", "", "5")), card.save):
        click(control)
    assert (scores_in(tab, 0), card.isVisible()) == ([None, (121, 85)], False)
    click(tab.later)
    click(tab.earlier)
    click_row(tab.rounds.games, 1)
    for control in (card.fields[1], card.keys["9"], card.keys["9"], card.save):
        click(control)
    assert (scores_in(tab, 0)[1], "This replaces" in tab.outcome.text()) == ((121, 99), True)
    click_row(tab.rounds.games, 1)
    click(card.swap)
    assert scores_in(tab, 0)[1] == (99, 121)
    click_row(tab.rounds.games, 1)
    click(card.clear)
    assert scores_in(tab, 0) == [None, None]


def test_a_table_and_its_scores_wait_to_hear_who_won(tab):
    press("table 1, 121 to 88", Key.Key_Return, Key.Key_Return, "2 121 97", Key.Key_Escape)
    assert (scores_in(tab, 0), tab.rounds.entry.edit.text()) == ([None, None], "table 1, 121 to 88")
    press(Key.Key_Return)
    click(tab.rounds.query.answers[1])
    assert (scores_in(tab, 0), tab.rounds.entry.edit.hasFocus()) == ([(88, 121), None], True)


def test_a_correction_is_seen_and_confirmed_and_leads_back_to_the_round_in_play(tab):
    press("1 121 97", *LEFT_WON, "2 121 97", *LEFT_WON, Key.Key_PageUp)
    loser = tab.organizer.lineup.sides(tab.organizer.night.rounds[0].pairings[0])[1]
    entry = tab.rounds.entry
    entry.edit.setText(f"{loser} by 8")
    assert entry.message.property("look") == "missed"
    press(Key.Key_Return, Key.Key_Return, Key.Key_Left)
    assert (scores_in(tab, 0)[0], tab.title.text()) == ((121, 97), "Round 1 of 3")
    entry.edit.setText(f"{loser} by 8")
    press(Key.Key_Return, Key.Key_Right)
    assert (scores_in(tab, 0)[0], tab.title.text()) == ((113, 121), "Round 2 of 3")


def test_the_welcome_leads_a_club_to_its_tournament(window, database):
    club(database)
    window.screens.show_screen(ScreenName.WELCOME)
    click(window.screens["welcome"].doors[ScreenName.GROUPS])
    assert window.screens["groups"].view.tournament.season.new.isVisible()


def test_the_date_is_changed_where_players_check_in(tab):
    click(tab.who)
    tab.check_in.date.setFocus()
    press("14 March 2020", Key.Key_Return)
    assert tab.check_in.date.message.text() == "Dated March 14, 2020"


def test_the_next_start_opens_where_the_night_had_got_to(window, tab, launch):
    press("1 121 97", *LEFT_WON, "2 121 97", *LEFT_WON)
    again = launch()
    again.screens.show_screen(ScreenName.GROUPS)
    assert "Round 2 of 3" in words_on(again)


def test_a_refused_line_is_kept_beside_its_cause(tab):
    press("Ned 97", Key.Key_Return)
    entry = tab.rounds.entry
    assert (entry.edit.text(), entry.message.text()) == ("Ned 97", "Nobody here is called “Ned”.")


def test_someone_leaves_with_a_click_and_a_refused_change_is_put_back(tab):
    press("1 121 97", *LEFT_WON, "2 121 97", *LEFT_WON, "1 121 97", *LEFT_WON)
    click(tab.who)
    click_row(tab.check_in.roll, 0)
    assert tab.outcome.text().startswith("<b>Cy</b> & Co has left.")
    assert tab.undo_button.text() == "Undo <b>Cy</b> && Co’s leaving"
    tab.check_in.rounds.field.setValue(1)
    assert (tab.outcome.failed, tab.check_in.rounds.field.value()) == (True, 3)
    click(tab.check_in.main)
    assert tab.rounds.entry.edit.hasFocus()


def test_a_game_goes_to_the_table_and_its_result_comes_back(window, database):
    other = club(database, ["Someone else"])
    settings.GROUP.set(database, group := club(database))
    under_way(database, group)
    tab = tournament_tab(window)
    click_row(tab.rounds.games, 0)
    click(tab.rounds.card.deals[1])
    assert window.screens.current is ScreenName.TABLE
    window.screens["table"].table.do(Peg(0, 100), Peg(1, 121))
    window.screens.show_screen(ScreenName.TABLE)
    settings.GROUP.set(database, other)
    assert list(window.screens["table"].scoreboard.bar.buttons) == ["B"]
    press("b")
    assert tab.rounds.entry.edit.hasFocus()
    assert scores_in(tab, 0) == [(100, 121), None]
    assert tab.outcome.text().startswith("From the app’s board: ")


def test_a_double_click_deletes_one_tournament_and_undo_opens_it_again(tab):
    first = tab.organizer.saved
    for control in (tab.to_season, tab.season.new, tab.to_season):
        click(control)
    click_row(tab.season.nights, 1)
    click(tab.season.delete)
    tab.season.delete.click()
    assert [each.night.is_drawn for each in tab.organizer.seasons.nights] == [False]
    click(tab.undo_button)
    assert (tab.organizer.saved, tab.title.text()) == (first, "Round 1 of 3")


def test_the_projector_shows_only_what_is_asked_for_and_keeps_up(window, database, qtbot):
    def showing():
        shown = (each for each in QApplication.topLevelWidgets() if isinstance(each, Audience))
        return [each.slide for each in shown if each.isVisible()]

    under_way(database, club(database, [f"Pupil {n}" for n in range(17)]))
    tab = tournament_tab(window)
    click(tab.project)
    assert not showing()
    projector = tab.projector
    click(projector.buttons["Standings"])
    tab.rounds.entry.edit.setText("1 121 80")
    tab.rounds.entry.add.click()
    tab.rounds.query.answers[0].click()
    assert showing()[0].view.rows[0][2:] == ("3", "1", "+41")
    projector.clock.timeout.emit()
    assert showing()[0].title == "Standings · page 2 of 2"
    click(projector.audience, QPoint(5, 5))
    assert showing()[0].title == "Standings · page 1 of 2"
    tab.to_season.click()
    assert showing() == [None]
    qtbot.keyClick(projector.audience, Key.Key_Escape)
    assert (showing(), projector.clock.isActive()) == ([], False)


def test_score_cards_and_standings_are_saved_with_names_as_text(window, tab, qtbot, tmp_path):
    def printed(what):
        click(tab.print)
        click(tab.paperwork.prints[what])
        page = window.screens["groups"].printing
        click(page.save)
        with qtbot.waitSignal(page.runner.ended):
            choose_file(page, tmp_path / f"{what}.pdf")
        click(page.leave)
        return text_of(tmp_path / f"{what}.pdf")

    press("1 121 87", *LEFT_WON)
    cards = printed("Score cards")
    # Each name heads a card, and is on those of its opponents.
    assert all(cards.count(name) >= 3 for name in CLUB)
    assert [cards.count(row) for row in ("121 87 3 +34", "87 121 0 −34", "Sit out")] == [1, 1, 3]
    assert "Sitting out" in printed("This round’s tables")
    tab.organizer.add_guest("Gus")
    assert printed("Only the changed cards").count("Total") == 4
    tab.organizer.start_knockout(2)
    finish(tab.organizer)
    standings = printed("Standings")
    assert all(words in standings for words in (*CLUB, "Club of 5", "won the knockout"))
    click(tab.print)
    click(tab.paperwork.files["Season"])
    choose_file(tab, tmp_path / "season.csv")
    assert "3,1,34,34,1,1" in (tmp_path / "season.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("paper", Paper)
def test_the_longest_score_card_fits_its_page(database, paper):
    group = club(database, [f"Pupil {n}" for n in range(31)])
    (page,) = score_card_pages(
        under_way(database, group, MOST_ROUNDS).lineup, [0], PageSetup(paper)
    )
    assert sum(block.height for block in page.blocks) <= page.setup.body.height()


def uncheck_a_player_at_table_1(tab):
    player = tab.organizer.night.rounds[0].pairings[0].players[0]
    click(tab.who)
    place = list(tab.organizer.roll).index(tab.organizer.saved.entrants[player].person)
    click_row(tab.check_in.roll, place)
    assert "Did they finish" in tab.check_in.query.question.text()
    assert not tab.check_in.roll.isEnabled()
    return player


def test_a_leavers_game_is_dropped_only_after_a_question(tab):
    night, player = tab.organizer.night, uncheck_a_player_at_table_1(tab)
    press(Key.Key_Escape)
    assert (tab.organizer.night, len(tab.check_in.roll.here)) == (night, 5)
    click(tab.check_in.main)
    uncheck_a_player_at_table_1(tab)
    press(Key.Key_Left)
    assert tab.organizer.night.rounds[0].pairing_of(player) is None


def test_a_leaver_who_finished_has_the_result_taken_first(tab):
    uncheck_a_player_at_table_1(tab)
    press(Key.Key_Right, "97", Key.Key_Return)
    assert scores_in(tab, 0) == [(97, 121), None]


def test_a_look_at_the_season_leads_back_to_the_round(tab):
    click(tab.to_season)
    press(Key.Key_Return)
    assert (tab.title.text(), len(tab.organizer.seasons.nights)) == ("Round 1 of 3", 1)


def test_names_that_left_the_projector_do_not_come_back_unasked(tab):
    click(tab.project)
    click(tab.projector.buttons["Standings"])
    tab.to_season.click()
    tab.season.go_on.click()
    assert tab.projector.subject == ""
    tab.projector.stop()
