"""What one worksheet finds in simulated classes, and opening 500 pupils with a year's marks."""

import sys
from datetime import timedelta
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribtutor.activities.groups.marked_papers import Marker
from cribtutor.activities.groups.printed_sheets import sheet_with_code
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.sheets.dealing import HandTopic
from cribtutor.learning.sheets.order import Order
from cribtutor.storage.groups import MOST_MEMBERS, Groups
from cribtutor.storage.markings import MarkedSheet, Markings, PupilPaper
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import forget, scratch_database, timed
from tests.classes import new_group
from tests.learners import START
from tests.pupils import mark_classes, totals_of

CLASSES, WEEKS, KINDS_OF_PUPIL = 50, 40, 10


def simulation():
    for name, options in {
        "A check-up": {},
        "With slips on one answer in four": {"slip_rate": 0.25},
        "With a misunderstanding that shows three times in four": {"steadiness": 0.75},
        "An ordinary mixed sheet": {"topic": HandTopic.MIXED},
    }.items():
        found = mark_classes(Random(1), CLASSES, **options)
        print(
            f"{name}: {found.named / found.mistaken:.1%} of {found.mistaken} named, "
            f"{found.misnamed / found.mistaken:.1%} given another, "
            f"{found.wronged / found.sound:.1%} of {found.sound} with none given one"
        )


def a_year_of_marks(database):
    """Ten pupils are marked week by week, and the rest are copies of them."""
    group, rng = new_group(database, [f"Pupil {n}" for n in range(MOST_MEMBERS)]), Random(0)
    people, markings = list(Groups(database).members(group.id)), Markings(database, group.id)
    for week in range(WEEKS):
        sheet = sheet_with_code(Order(seed=week).code())
        marker = Marker(MarkedSheet.new(sheet, START + timedelta(weeks=week)))
        for person, mistake in zip(people[:KINDS_OF_PUPIL], Mistake, strict=False):
            paper = PupilPaper(totals_of(marker.keys[0], (mistake,), rng))
            markings.save(marker.marked, person, paper)
            marker.log(markings, person, paper)

    def copy(db):
        for number, person in enumerate(people[KINDS_OF_PUPIL:]):
            values = (person, people[number % KINDS_OF_PUPIL])
            for query in (
                """INSERT INTO papers SELECT marking, ?, paper, mark, logged
                    FROM papers WHERE person = ?""",
                """INSERT INTO attempts SELECT ?, id, day, correct, hand_seconds, game,
                    points_missed, attempt FROM attempts WHERE learner = ?""",
                """UPDATE people SET knowledge = (SELECT knowledge FROM people WHERE person = ?2)
                    WHERE person = ?1""",
            ):
                db.execute(query, values)

    database.write(copy, copy)


def opening():
    with scratch_database() as database:
        a_year_of_marks(database)
        print(database.read("SELECT count(*) FROM attempts")[0][0], "answers")
        app = QApplication([])
        window = Window(database)
        window.screens.show_screen(ScreenName.LEARN)
        window.show()
        assert QTest.qWaitForWindowExposed(window)

        def open_groups():
            forget(window, ScreenName.GROUPS)
            window.screens.show_screen(ScreenName.GROUPS)
            app.processEvents()

        timed("Opening the group", open_groups)
        view = window.screens["groups"].view
        timed(
            "Its list of people", lambda: (view.tabs.buttons["people"].click(), app.processEvents())
        )
        view.mark.click()
        window.screens["groups"].chooser.mark.click()
        keys = window.screens["groups"].marking.keys
        timed("A key, saved and drawn", lambda: (keys["1"].click(), app.processEvents()), runs=2)


for part in (simulation, opening):
    if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
        part()
