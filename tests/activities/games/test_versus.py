from collections import Counter

import pytest
from msgspec.structs import replace

from cribtutor.activities.games.computer import COMPUTER, LEARNER, answered
from cribtutor.activities.games.decisions import moments, view_for
from cribtutor.activities.games.game_files import import_games, record_file
from cribtutor.activities.games.review import Review
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.lessons.student import Student
from cribtutor.coach.grading import judge
from cribtutor.coach.levels import Level
from cribtutor.learning.schedule.knowledge import Mastery
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.actions import Cut, Kept, Renege, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK
from cribtutor.rules.journal import Journal
from cribtutor.rules.notation import parse_card, parse_cards, parse_play
from cribtutor.rules.record.text import read_record
from tests.versus import CODE, first_choice, play_on


@pytest.mark.parametrize("level", Level)
def test_a_whole_game_is_saved_and_resumed_at_every_step(database, level):
    versus = Versus.start(database, level, shuffle=CODE)
    for _ in range(12):
        play_on(versus)
        assert Versus.unfinished(database).journal == versus.journal
    while not versus.game.over:
        play_on(versus)
    assert Versus.unfinished(database) is None


def test_a_code_replays_the_shuffle_with_the_seats_swapped(database):
    one, other = (Versus.start(database, Level.CLUB, shuffle=CODE, dealer=d) for d in (0, 1))
    assert one.game.round.hands == other.game.round.hands[::-1]


@pytest.mark.parametrize("level", Level)
def test_the_computer_and_the_hints_cannot_see_hidden_cards(database, level):
    versus = Versus.start(database, level, shuffle=CODE, dealer=LEARNER)
    game = versus.game
    versus.decide(first_choice(versus))
    others = tuple(card for card in DECK if card not in versus.game.round.seen)[:6]

    def with_hand(seat):
        hands = tuple(others if n == seat else hand for n, hand in enumerate(game.round.hands))
        return replace(game, round=replace(game.round, hands=hands), applied=0)

    changed = answered(Journal((with_hand(LEARNER),)), Throw(LEARNER, others[:2]))
    assert changed.actions[1:4] == versus.journal.actions[2:5]
    assert changed.game.round.play.laid_by(COMPUTER)
    assert view_for(with_hand(COMPUTER), LEARNER) == view_for(game, LEARNER)


def test_under_muggins_the_computer_takes_what_is_missed(database):
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE, muggins=True)
    while versus.game.deal < 3:
        play_on(versus)
    taken = sum(entry.points for entry in versus.game.log if entry.source == "muggins")
    assert taken == Review(versus.journal).uncounted(LEARNER) > 0


def test_a_whole_game_is_reviewed_and_bad_decisions_come_back(database, tmp_path):
    versus = Versus.start(database, Level.EXPERT, shuffle=CODE)
    while not versus.game.over:
        play_on(versus)
    review = Review(versus.journal)
    assert len(list(review.grading())) > 20
    chances = review.chances(LEARNER)
    assert chances[-1].chance == (versus.game.ledger.winner == LEARNER)
    assert review.given_up(LEARNER) > 10 * review.given_up(COMPUTER)
    for graded in review.graded:
        question = graded.moment.as_task().question
        assert question.check(graded.judgment.best).correct
    student = Student(database)
    assert student.knowledge.level(Skill.DISCARDING, student.clock()) is Mastery.WEAK
    (tmp_path / "game.txt").write_bytes(record_file(versus.saved))
    assert import_games(database, tmp_path / "game.txt")[0].id == versus.saved.id
    versus.saved.delete()
    assert import_games(database, tmp_path / "game.txt")[0].journal.game == versus.game


def test_a_refereed_game_is_reviewed_as_far_as_its_cards_are_known():
    text = "players: A, B\ndealer: B\ndeal\nstarter: 2\nplay: 5 K 9 7 4 6 8 3\n"
    text += "pass\ndeal\nstarter: 9\nplay: 4 4"
    found = list(moments(read_record(text).journal))
    assert [str(moment.chosen) for moment in found] == ["5", "K", "9", "7", "4", "6"]
    assert judge(found[0].view, found[0].chosen).points > 0


def test_the_review_of_an_unfinished_game_keeps_the_present_deal_hidden(database):
    versus = Versus.start(database, Level.CLUB, shuffle=CODE)
    play_on(versus)
    assert list(Review(versus.journal).grading()) == []


def test_a_card_taken_back_after_a_renege_is_not_reviewed():
    journal = Journal.new(Agreement(dealer=1)).add(
        Kept(0, parse_cards("K 9 2 3")), Cut(parse_card("A")), *parse_play("K Q 9 go go 4 2")
    )
    assert [each.chosen for each in moments(journal)] == list(parse_cards("K 9 2"))
    ruled = journal.add(Renege(1))
    assert [each.chosen for each in moments(ruled)] == list(parse_cards("K 9"))


def test_a_point_for_the_go_may_be_called_with_the_card_that_takes_it(database):
    versus, called = Versus.start(database, Level.GENTLE, shuffle=CODE, calling=True), Counter()
    while not versus.game.over:
        due, play = versus.game.due, versus.game.round.play
        if versus.is_behind or not due or due.hand:
            play_on(versus)
            continue
        stuck = all(play.total + c.value > 31 for seat in (0, 1) for c in play.held_by(seat))
        is_a_go = stuck and not play.finished
        versus.prompt.take(due.points + 1)
        assert (versus.beat.slip is None) == is_a_go
        called[is_a_go] += 1
    assert min(called[True], called[False]) > 0


def test_counting_can_be_handed_over_and_taken_back_in_mid_game(database):
    versus = Versus.start(database, Level.GENTLE, shuffle=CODE, calling=True)
    versus.change_counting()
    while versus.game.deal == 1 or versus.is_behind:
        assert (versus.count, versus.prompt.take_number) == (None, None)
        play_on(versus)
    versus.change_counting()
    assert Versus.unfinished(database).game.callers == {LEARNER}
    assert not Versus.start(database, Level.GENTLE, muggins=True).can_change_counting
