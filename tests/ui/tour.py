"""A way to every page of every screen."""

from functools import partial
from operator import attrgetter

from cribtutor.activities.games.game_files import import_games
from cribtutor.activities.games.table import Help
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.agreement import Agreement
from cribtutor.storage import settings
from cribtutor.ui.shell.navigator import ScreenName
from tests.classes import CHECK_UP, totals, type_row
from tests.nights import club, finish
from tests.readings import in_a_row
from tests.samples import DATA, find_lesson
from tests.ui.hands_on import Key, open_at, press, tournament_tab
from tests.versus import CODE, play_on, played_out


def pages(window):
    """Shows each in turn, and gives its name."""
    saved = import_games(window.database, DATA / "record-format-1.txt")[0]
    for name in ScreenName:
        window.screens.show_screen(name)
        yield name
    for lesson, step in (
        ("practice-round", "fifteen-and-a-pair"),
        ("counting-routine", "fifteens-first"),
        ("counting-routine", "count-it-yourself"),
    ):
        view = open_at(window, lesson, step)
        yield f"{lesson} {step}"
    view.sitting.show_me((4, 2, 6, 0, 1))
    view.show_sitting(view.sitting)
    yield "a checked count"
    view.feedback.which.click()
    yield "which did you have"
    view = open_at(window, "counting-routine", "in-your-head")
    view.show_me.click()
    view.main.click()
    press(Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_Right)
    yield "pegging"
    while view.isVisible():
        (
            view.main
            if view.sitting.exercise.settled
            else view.peg_for_me
            if view.peg_for_me.isVisible()
            else view.show_me
        ).click()
    yield "a recap"
    window.screens["learn"].sittings.recap.leave.click()
    yield "home, with a lesson done"
    window.screens.new_game()
    yield "new game"
    window.screens.show_screen(ScreenName.TABLE)
    press("2", Key.Key_Return, "c", "j35")
    yield "entering a hand"
    press("23")
    yield "counting a hand"
    press(Key.Key_Return)
    window.screens["table"].scoreboard.toolbar.mend.setFocus()
    press(" ")
    yield "oops"
    window.screens["table"].scoreboard.toolbar.mend.click()
    window.screens["table"].scoreboard.toolbar.levels[Help.REFEREE].click()
    window.screens["table"].scoreboard.setFocus()
    press("6kq83465")
    yield "the referee"
    press("k")
    yield "the show"
    window.screens["table"].scoreboard.log.opened.emit(1)
    yield "a correction"
    window.screens["table"].table.start(Agreement(muggins=True))
    window.screens.show_screen(ScreenName.TABLE)
    press("678")
    yield "a claim under muggins"
    press("f")
    yield "a number under muggins"
    camera = window.screens["table"].scoreboard.camera
    camera.button.click()
    yield "the camera at the table"
    camera.button.click()
    window.screens.show_screen(ScreenName.PLAY)
    window.screens["play"].setup.counting.buttons["miscounts"].click()
    yield "choosing an opponent"
    window.screens["play"].setup.shuffle.setText(CODE)
    window.screens["play"].setup.start.click()
    press("h")
    yield "a game"
    game = window.screens["play"].game
    for page, reached in (("a call", "prompt.take_number"), ("a count in a game", "count")):
        while not attrgetter(reached)(game.versus):
            play_on(game.versus)
        game.refresh()
        yield page
    window.screens.show_screen(ScreenName.HISTORY)
    window.screens["history"].replay.click()
    yield "a replay"
    window.screens.open_review(saved)
    while window.screens["history"].review_view.working.isActive():
        press(Key.Key_Shift)
    yield "a review"
    window.screens.open_review(played_out(window.database).saved)
    review = window.screens["history"].review_view
    while review.working.isActive():
        press(Key.Key_Shift)
    yield "the moments that cost most"
    review.every.click()
    review.list.choose([each.grade for each in review.list.entries].index(None))
    yield "a wrong claim among every decision"
    window.screens.show_screen(ScreenName.CALCULATOR)
    camera = window.screens["calculator"].field.camera
    camera.button.click()
    camera.panel.reader.read.emit(in_a_row("2H 3H 5H JH 10D"), None)
    yield "the camera in the calculator"
    camera.button.click()
    window.screens["calculator"].enter()
    press("5h 5d jh 6c 7c 9s")
    window.screens["calculator"].role.buttons[True].click()
    window.screens["calculator"].mine.setText("90")
    window.screens["calculator"].theirs.setText("95")
    yield "the keeps"
    window.screens.show_screen(ScreenName.CLASSROOM)
    for tab in ("shows", "printing", "plans", "hands"):
        window.screens["classroom"].tabs.buttons[tab].click()
        yield tab
    window.screens["classroom"].hands.count.click()
    window.screens["classroom"].console.audience.close()
    yield "the presenter"
    window.screens["classroom"].console.end.click()
    window.screens["classroom"].hands.source.buttons[False].click()
    yield "my own hands"
    window.screens["classroom"].shows.present_deal.click()
    window.screens["classroom"].console.audience.close()
    window.screens["classroom"].console.forward.click()
    yield "presenting a deal"
    yield from _in_the_editor(window)
    yield from _in_a_group(window)
    yield from _in_a_tournament(window)
    window.screens.show_screen(ScreenName.PROGRESS)
    window.screens["progress"].people.manage.click()
    yield "the learners"
    window.screens.show_screen(ScreenName.PRACTICE)
    window.screens["practice"].menu.way.choose(Way.CARDS)
    window.screens.open_drill(Skill.HANDS)
    press("12f")
    yield "a drill, card by card"
    window.screens.new_game()
    window.screens["table"].new_game.players.buttons[3].click()
    yield "a new game for three"
    window.screens["table"].new_game.start.click()
    window.screens["table"].scoreboard.bar.act(
        partial(window.screens["table"].table.set_help, Help.BOARD)
    )
    yield "a game for three"
    window.screens.show_screen(ScreenName.HISTORY)
    window.screens["history"].review_view.closed.emit()
    entry = window.screens["history"].entry
    for line in ("yesterday Ann 121, Bob 95", "Bob 121, Ann 60"):
        entry.edit.setText(line)
        entry.add.click()
    entry.edit.setText("14 March 2020: Annabel & Cyril 121, Robert & Diana 88")
    yield "a result from elsewhere"
    window.screens["history"].lists.buttons["Head to head"].click()
    yield "head to head"


def _in_a_group(window):
    window.screens.show_screen(ScreenName.GROUPS)
    groups = window.screens["groups"]
    groups.names.group_name.setText("Room 12")
    groups.names.text.setPlainText("Lee, Ann\nTom\nOkonkwo-Fairweather, Alexandrina\nLee, Ann")
    yield "pasted names"
    groups.names.save.click()
    yield "a new group"
    groups.view.mark.click()
    groups.chooser.code.setText(CHECK_UP)
    groups.chooser.versions.more.click()
    groups.chooser.by_code.click()
    type_row(groups.marking.marking, totals(Mistake.SINGLE_RUN))
    yield "marking"
    groups.marking.keys["7"].click()
    groups.marking.leave.click()
    yield "what to teach next"
    groups.view.mark.click()
    yield "choosing a worksheet"
    groups.chooser.leave.click()
    groups.view.reports.click()
    yield "the reports"
    groups.printing.leave.click()
    groups.view.tabs.buttons["people"].click()
    groups.view.people.archive.click()
    yield "a group's people"


def _in_a_tournament(window):
    names = ["Wilhelmina Featherstonehaugh-Cholmondeley", *(f"Pupil {n}" for n in range(12))]
    settings.GROUP.set(window.database, club(window.database, names))
    tab = tournament_tab(window)
    yield "no tournaments yet"
    tab.season.new.click()
    tab.check_in.everyone.click()
    tab.check_in.rounds.field.setValue(2)
    yield "checking in"
    tab.check_in.main.click()
    tab.rounds.entry.edit.setText("1 121 80")
    tab.rounds.entry.add.click()
    yield "who won"
    tab.rounds.query.answers[0].click()
    yield "a round"
    tab.rounds.games.choose(1)
    yield "a table’s card"
    for button, popover in ((tab.project, tab.projector), (tab.print, tab.paperwork)):
        button.click()
        yield button.text()
        popover.dismiss()
    finish(tab.organizer)
    tab.enter()
    yield "the finish"
    tab.rounds.finish.players.field.setValue(6)
    tab.rounds.finish.start.click()
    yield "a knockout"
    tab.to_season.click()
    yield "the season"


def _in_the_editor(window):
    window.screens.edit_lesson(find_lesson("first-deal"))
    editor = window.screens["editor"]
    desk = editor.desk
    desk.main.click()
    yield "a saved lesson's cover"
    desk.add.click()
    yield "the kinds of step"
    for kind in ("choice", "count", "ask", "throw"):
        desk.menu.buttons[kind].click()
        yield f"a new {kind} step"
    desk.form.tabs.buttons[True].click()
    yield "a step for a class"
    desk.outline.choose(len(desk.editing.pages) - 3)
    desk.peek.setChecked(True)
    yield "the previews"
    desk.previews.try_it.click()
    yield "trying a step"
    window.screens.edit_lesson(None)
    yield "my lessons"
    editor.lessons.rows[0].buttons["Drop changes"].click()
    yield "my lessons, with something to undo"
    window.screens.show_screen(ScreenName.LEARN)
    yield "home, with a lesson of my own"
