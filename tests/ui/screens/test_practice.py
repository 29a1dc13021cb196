import pytest

from cribtutor.activities.practice.modes import SPRINTS, Sprint
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake
from cribtutor.learning.schedule.skills import GROUPS, SUBJECTS, Skill
from tests.learners import answer_of
from tests.samples import wrong_answer
from tests.ui.hands_on import Key, answer_by_keys, choose_file, click, press, words_on


@pytest.fixture
def practice(window):
    click(window.rail.buttons["practice"])
    window.screens["practice"].menu.rng.seed(0)
    return window.screens["practice"]


def start_drill(menu, subject):
    like = (
        Skill.HANDS if subject in IN_THE_SHOW else Skill.GO if subject in IN_THE_PLAY else subject
    )
    click(menu.groups[next(name for name, skills in GROUPS.items() if like in skills)])
    if subject is like:
        click(menu.drills[subject])
    else:
        menu.mistakes.setCurrentIndex(menu.mistakes.findData(subject.value))
        menu.mistakes.activated.emit(menu.mistakes.currentIndex())


def answer_rightly(view):
    answer_by_keys(view, view.sitting.exercise.task.question.solution)


@pytest.mark.parametrize("way", Way)
def test_every_kind_of_drill_right_and_wrong(practice, way):
    view = practice.player
    click(practice.menu.way.buttons[way])
    for subject in SUBJECTS.values():
        start_drill(practice.menu, subject)
        answer_rightly(view)
        assert view.feedback.headline.plain.startswith("Right")
        press(Key.Key_Return)
        answer_by_keys(view, wrong_answer(view.sitting.exercise.task.question))
        press(Key.Key_Escape)
        assert "1 of 2 right" in words_on(practice)
        press(Key.Key_Escape)


def test_todays_practice_is_one_button_and_shows_in_progress(practice, window):
    press(Key.Key_Return)
    while practice.player.isVisible():
        answer_rightly(practice.player)
        press(Key.Key_Return)
    assert "12 of 12 right first time" in words_on(practice)
    click(window.rail.buttons["progress"])
    assert window.screens["progress"].figures["right first time"].text() == "100%"
    click(window.screens["progress"].go)
    assert window.screens["learn"].player.sitting.lesson.id == "first-deal"


def test_a_diagnosis_links_to_its_lesson_step(practice, window):
    view = practice.player
    start_drill(practice.menu, Mistake.ACE_HIGH)
    answer_by_keys(view, answer_of(view.sitting.exercise.task.question, (Mistake.ACE_HIGH,)))
    assert not view.feedback.note.isVisible()
    press(Key.Key_Return)
    assert "The ace is always low" in words_on(view)
    click(view.feedback.note.lesson)
    sitting = window.screens["learn"].player.sitting
    assert "ace-high" in sitting.lesson.steps[sitting.step].teaches
    press(Key.Key_Escape)
    assert view.isVisible()
    assert window.screens["learn"].home.stops[sitting.lesson.id].stop.step == 0


def test_my_own_deck(practice):
    click(practice.menu.own_deck)
    press("(5h) jh 5d 4c 6s", Key.Key_Return)
    answer_by_keys(practice.player, (8, 2, 6, 0, 1))
    assert practice.player.feedback.headline.plain == "Right: 17 points"


def test_a_sprint_ends_by_itself(practice, monkeypatch, qtbot):
    click(practice.menu.sprints[SPRINTS[0]])
    answer_rightly(practice.player)
    answer_rightly(practice.player)
    monkeypatch.setattr(Sprint, "seconds_left", 0)
    qtbot.waitUntil(lambda: "personal best" in words_on(practice))
    press(Key.Key_Escape)
    assert practice.menu.sprints[SPRINTS[0]].text() == "Fifteens · best 2"


def test_learners_keep_their_progress_apart(practice, window, tmp_path):
    click(practice.menu.today.start)
    answer_rightly(practice.player)
    click(window.rail.buttons["progress"])
    bar, accuracy = (
        window.screens["progress"].people,
        window.screens["progress"].figures["right first time"],
    )
    click(bar.manage)
    click(bar.export)
    choose_file(bar, tmp_path / "first.json")
    bar.name.setText("<b>x</b>")
    click(bar.add)
    assert (bar.who.currentText(), accuracy.text()) == ("<b>x</b>", "–")
    click(bar.restore)
    choose_file(bar, tmp_path / "first.json")
    assert (bar.who.currentText(), accuracy.text()) == ("Learner (2)", "100%")
    click(bar.delete)
    assert bar.who.count() == 2
    bar.who.activated.emit(0)
    assert bar.bar.button.text() == "Undo deleting Learner (2)"
    click(bar.bar.button)
    assert (bar.who.currentText(), accuracy.text()) == ("Learner (2)", "100%")
    click(bar.manage)
    bar.same_as.setCurrentText("<b>x</b>")
    click(bar.merge)
    assert (bar.who.currentText(), bar.who.count(), accuracy.text()) == ("<b>x</b>", 2, "100%")
    window.menus.actions["Undo"].trigger()
    assert (bar.who.currentText(), bar.who.count()) == ("Learner (2)", 3)


def test_the_glossary_is_one_key_away_and_one_key_back(practice, window):
    press(Key.Key_F1)
    assert window.screens["glossary"].isVisible()
    press(Key.Key_F1)
    assert practice.isVisible()
