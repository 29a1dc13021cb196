from cribtutor.activities.classroom import sources
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import ALL_KINDS
from tests.samples import SEVENTEEN


def test_a_team_game_ends_with_a_result_when_the_list_runs_out():
    game = sources.team_game(sources.hand_list([parse_hand(SEVENTEEN)]), lambda: ALL_KINDS)
    game.give_number(13)
    game.give_number(4)
    while game.upcoming:
        game.forward()
    assert game.slide.words == "Blue team wins, 13–4!"
