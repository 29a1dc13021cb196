from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QApplication

from cribtutor.activities.classroom import sources
from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.classroom.plays import DealSection
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Tally
from cribtutor.activities.games.game_files import import_record
from cribtutor.activities.lessons.shelf import lessons_folder, shelf
from cribtutor.activities.scene import Counting
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK
from cribtutor.rules.notation import parse_card, parse_hand
from cribtutor.rules.show import ALL_KINDS, Kind
from cribtutor.ui.screens.classroom.slide_view import SlideView
from tests.games import known_game
from tests.samples import DATA, SEVENTEEN, TWENTY_NINE
from tests.ui.hands_on import Key, choose_file, click, press

ENTER = Key.Key_Return


@pytest.fixture
def classroom(window):
    click(window.rail.buttons["classroom"])
    yield window.screens["classroom"]
    window.screens["classroom"].console.audience.hide()


def present(classroom, cards, button="count"):
    page = classroom.hands
    click(page.source.buttons[False])
    page.own.field.edit.setText(cards)
    click(getattr(page, button))
    console = classroom.console
    assert console.audience.isFullScreen()
    assert QApplication.focusWidget() is console.audience
    return console


@pytest.mark.parametrize("teachers_window", [False, True])
def test_clicker_keys_go_forward_and_back_in_both_windows(classroom, database, teachers_window):
    console = present(classroom, SEVENTEEN)
    if teachers_window:
        press(Key.Key_Escape)
        assert QApplication.focusWidget() is console
    seen = [console.audience.slide]
    assert (seen[0].view.chart, seen[0].count, seen[0].ledger.scores) == ((), None, (0, 0))
    assert console.notes.answer.text().startswith("17 points")
    for key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space) * 2:
        press(key)
        seen.append(console.audience.slide)
    assert [slide.count for slide in seen[1:]] == [2, 4, 6, 8, 10, 13, 16, 17]
    assert [slide.ledger.scores[0] for slide in seen[1:]] == [slide.count for slide in seen[1:]]
    press("b")
    assert console.audience.slide is None
    press(Key.Key_PageDown)
    for key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_PageUp) * 2:
        assert console.audience.slide == console.preview.slide == seen.pop()
        press(key)
    assert database.read("SELECT * FROM attempts") == database.read("SELECT * FROM lessons") == []


def test_unplugging_the_projector_keeps_the_place(classroom):
    console = present(classroom, SEVENTEEN)
    press(Key.Key_Space)
    QGuiApplication.instance().screenRemoved.emit(console.audience.display)
    assert not console.audience.isVisible()
    assert "unplugged" in console.outcome.text()
    click(console.show_class)
    assert (console.audience.isVisible(), console.audience.slide.count) == (True, 2)


def test_swapping_a_card_and_switching_stages(classroom):
    console = present(classroom, TWENTY_NINE)
    press(Key.Key_Space, Key.Key_Escape)
    click(console.swapper.cards[4])
    click(console.swapper.picker.cards[parse_card("JS")])
    assert console.notes.answer.text().startswith("28 points")
    assert console.audience.slide.count is None
    click(classroom.switches.switches[Kind.PAIR])
    assert console.notes.answer.text().startswith("16 points")


def test_a_code_brings_back_the_hands_and_the_stage(classroom):
    page = classroom.hands
    click(classroom.switches.switches[Kind.RUN])
    code = page.code.text()
    click(page.count)
    first = classroom.console.presentation.hand
    press(Key.Key_Escape, Key.Key_Escape)
    click(classroom.switches.switches[Kind.RUN])
    click(page.shuffle)
    page.code.setText(code.lower().replace("-", " "))
    click(page.count)
    assert classroom.console.presentation.hand == first
    assert Kind.RUN not in classroom.switches.kinds()


def test_asking_the_class(classroom):
    click(classroom.hands.timer.buttons[20])
    console = present(classroom, SEVENTEEN, "ask")
    console.tick()
    press(*["17", ENTER] * 3, *["13", ENTER] * 2, "5", ENTER, Key.Key_Backspace)
    assert 10 < console.audience.seconds_left < 20
    press(Key.Key_PageDown)
    assert console.audience.slide.view == Tally(((13, 2), (17, 3)))
    press(*[Key.Key_PageDown] * 10)
    assert console.audience.slide.words == "It is 17: 3 of 5 had it right."
    press(Key.Key_PageDown)
    assert console.audience.slide.title == "Why 13?"
    assert "4 + 5 + 6 makes 15" in console.audience.slide.words


def test_a_team_steals_what_the_other_missed(classroom):
    console = present(classroom, SEVENTEEN, "teams")
    press(Key.Key_PageDown)
    assert console.presentation.at_start
    press("13", ENTER, "6", ENTER, *[Key.Key_PageDown] * 9)
    assert console.audience.slide.ledger.scores == (13, 4)


def test_an_illegal_play_is_refused_before_it_is_shown(classroom):
    click(classroom.tabs.buttons["shows"])
    classroom.shows.play.edit.setText("K Q 8 4")
    click(classroom.shows.present_play)
    assert "passes 31" in classroom.shows.outcome.text()
    assert not classroom.console.audience.isVisible()


@pytest.mark.parametrize("what", ["lesson", "play", "deal", "game"])
def test_everything_can_be_presented_to_its_end_and_back(classroom, database, what):
    import_record(database, DATA / "record-format-1.txt")
    click(classroom.tabs.buttons["shows"])
    click(getattr(classroom.shows, f"present_{what}"))
    console, seen = classroom.console, []
    while console.forward.isEnabled():
        seen.append(console.audience.slide)
        press(Key.Key_PageDown)
    assert len(seen) > 10
    while seen:
        press(Key.Key_PageUp)
        assert console.audience.slide == seen.pop()


def test_a_list_of_hands_becomes_a_lesson_that_plays(classroom, window):
    own = classroom.hands.own
    click(classroom.hands.source.buttons[False])
    for cards in (SEVENTEEN, "555J5"):
        own.field.edit.setText(cards)
        click(own.add)
    click(own.save)
    choose_file(own, lessons_folder() / "Zoë’s <b> hands.toml")
    (lessons_folder() / "broken.toml").write_text("title = “Oops”")
    lesson = shelf().lessons[-1]
    assert (lesson.title, len(lesson.steps)) == ("Zoë’s <b> hands", 2)
    click(window.rail.buttons["learn"])
    assert "broken.toml: line 1 has curly quotes" in window.screens["learn"].lessons.problems.text()
    click(window.screens["learn"].lessons.rows[lesson.id].button)
    assert window.screens["learn"].player.sitting.exercise.task.question.solution == (8, 2, 6, 0, 1)


class Watchful(QPainter):
    """Notes the size and the extent of everything written."""

    def __init__(self, device):
        super().__init__(device)
        self.written = []

    def drawText(self, rect, flags, text):
        if text:
            extent = self.boundingRect(rect, flags, text).adjusted(1, 5, -1, -5)
            self.written.append((text, self.font().pixelSize(), self.transform().mapRect(extent)))


def slides_of(presentation):
    yield presentation.slide
    while presentation.upcoming:
        presentation.forward()
        yield presentation.slide


@cache
def every_slide():
    hands = sources.hand_list([parse_hand(TWENTY_NINE), parse_hand("AC 2C 3C 4C 5C")])
    poll, teams = (
        sources.polling(hands, lambda: ALL_KINDS, 60),
        sources.team_game(hands, lambda: ALL_KINDS),
    )
    for number in (*range(12, 30), 21, 21):
        poll.give_number(number)
    teams.give_number(20)
    names = ("Wilhelmina Featherstonehaugh", "B", "C", "D")
    game = sources.saved_game(known_game(Agreement(names, target=61), Random(0)))
    deal = Presentation.of([DealSection(tuple(Random(3).sample(DECK, 13)))])
    presentations = (poll, teams, game, deal, *map(sources.lesson, course()))
    slides = (slide for presentation in presentations for slide in slides_of(presentation))
    return [slide for slide in slides if not slide.lifting or slide.count > 24]


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768)])
def test_nothing_is_small_clipped_or_overlapping(qtbot, size):
    view, screen, image = SlideView(), QRectF(0, 0, *size), QImage(1, 1, QImage.Format.Format_RGB32)
    qtbot.addWidget(view)
    faults = set()
    for view.slide in every_slide():
        with Watchful(image) as painter:
            view.paint(painter, screen)
        for place, (text, pixels, extent) in enumerate(painter.written):
            others = [other for other, _, box in painter.written[:place] if box.intersects(extent)]
            if pixels < size[1] / 30 or not screen.contains(extent) or others:
                faults.add((view.slide.title, text, pixels, *others))
    assert sorted(faults)[:8] == []


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_a_chart_never_runs_ahead_of_the_count(lesson):
    shown = 0
    for slide in slides_of(sources.lesson(lesson)):
        rows = len(slide.view.chart) if isinstance(slide.view, Counting) else 0
        assert rows <= shown + 1
        shown = rows


def test_the_teachers_list_is_kept_and_clearing_it_can_be_undone(classroom, database):
    page = classroom.hands
    click(page.source.buttons[False])
    hands = (parse_hand(SEVENTEEN), parse_hand("5 5 J Q K", crib=True))
    page.own.append(list(hands))
    assert OwnList(database).hands == hands
    click(page.own.clear)
    assert OwnList(database).hands == ()
    click(page.own.clear)
    assert OwnList(database).hands == hands


def test_a_team_game_ends_with_a_result_when_the_list_runs_out():
    game = sources.team_game(sources.hand_list([parse_hand(SEVENTEEN)]), lambda: ALL_KINDS)
    game.give_number(13)
    game.give_number(4)
    while game.upcoming:
        game.forward()
    assert game.slide.words == "Blue team wins, 13–4!"
