import pytest

from cribtutor.activities.classroom import sources
from cribtutor.activities.scene import Counting
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import ALL_KINDS
from tests.samples import SEVENTEEN
from tests.slides import slides_of


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_a_chart_never_runs_ahead_of_the_count(lesson):
    shown = 0
    for slide in slides_of(sources.lesson(lesson)):
        rows = len(slide.view.chart) if isinstance(slide.view, Counting) else 0
        assert rows <= shown + 1
        shown = rows


def test_a_team_game_ends_with_a_result_when_the_list_runs_out():
    game = sources.team_game(sources.hand_list([parse_hand(SEVENTEEN)]), lambda: ALL_KINDS)
    game.give_number(13)
    game.give_number(4)
    while game.upcoming:
        game.forward()
    assert game.slide.words == "Blue team wins, 13–4!"
