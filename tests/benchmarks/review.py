"""Grading every decision of a game against the expert."""

from statistics import median

from cribtutor.activities.games.review import Review
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.learning.sheets.codes import write_code
from tests.benchmarks.timing import milliseconds, scratch_database
from tests.versus import play_on

with scratch_database() as database:
    times = []
    for number in range(10):
        versus = Versus.start(database, Level.EXPERT, shuffle=write_code([0, 0, 0, 0, number]))
        while not versus.game.over:
            play_on(versus)
        times.append(milliseconds(lambda journal=versus.journal: list(Review(journal).grading())))
    print(f"Reviewing a game: median {median(times):.0f} ms, worst {max(times):.0f} ms")
