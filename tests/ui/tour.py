"""A way to every page of every screen."""

from functools import partial

from cribtutor.activities.games.game_files import import_record
from cribtutor.activities.lessons.sitting import LessonRun
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.schedule.skills import Skill
from cribtutor.ui.shell.screen_list import SCREENS
from tests.samples import DATA, find_lesson
from tests.ui.hands_on import Key, press


def step(window, lesson, number):
    window.open_lesson(find_lesson(lesson))
    window.learn.player.show_run(LessonRun.start(find_lesson(lesson), step=number - 1))


def pages(window):
    """Shows each in turn, and gives its name."""
    saved = import_record(window.database, DATA / "record-format-1.txt")
    for name in SCREENS:
        window.show_screen(name)
        yield name
    for lesson, number in (("practice-round", 6), ("counting-routine", 2), ("counting-routine", 7)):
        step(window, lesson, number)
        yield f"{lesson} {number}"
    view = window.learn.player
    view.worked.emit(view.page.visit.exercise.show_me((4, 2, 6, 0, 1)))
    yield "a checked count"
    window.new_game()
    yield "new game"
    window.show_screen("table")
    window.table.scoreboard.side_panel.referee.click()
    window.table.scoreboard.setFocus()
    press("6kq83465")
    yield "the referee"
    press("k")
    yield "the show"
    window.table.scoreboard.side_panel.log.opened.emit(1)
    yield "a correction"
    window.show_screen("play")
    window.play.setup.start.click()
    press("12", Key.Key_Return, "h")
    yield "a game"
    window.show_screen("history")
    window.history.replay.click()
    yield "a replay"
    window.open_review(saved)
    while window.history.review_view.working.isActive():
        press(Key.Key_Shift)
    yield "a review"
    window.show_screen("calculator")
    press("5h 5d jh 6c 7c 9s")
    window.calculator.role.buttons[True].click()
    window.calculator.mine.setText("90")
    window.calculator.theirs.setText("95")
    yield "the keeps"
    window.show_screen("classroom")
    for tab in ("shows", "printing", "hands"):
        window.classroom.tabs.buttons[tab].click()
        yield tab
    window.classroom.hands.ask.click()
    window.classroom.console.audience.close()
    yield "the presenter"
    window.classroom.console.end.click()
    window.classroom.hands.source.buttons[False].click()
    yield "my own hands"
    window.classroom.shows.present_deal.click()
    window.classroom.console.audience.close()
    yield "presenting a deal"
    window.show_screen("progress")
    window.progress.learners.manage.click()
    yield "the learners"
    window.show_screen("practice")
    window.practice.menu.way.choose(Way.CARDS)
    window.open_drill(Skill.HANDS)
    press("12f")
    yield "a drill, card by card"
    window.new_game()
    window.table.new_game.players.buttons[3].click()
    yield "a new game for three"
    window.table.new_game.start.click()
    window.table.scoreboard.bar.act(partial(window.table.table.set_refereeing, False))
    yield "a game for three"
