import pytest

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.debrief import ClaimEntry, Debrief, DecisionEntry, outcome
from cribtutor.activities.games.review import Review
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.coach.grading import judge
from cribtutor.coach.levels import Level
from cribtutor.learning.counting.ways import Way
from cribtutor.rules.actions import Call, Calling, Muggins, NextDeal, Shown
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.journal import Journal
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.record.text import read_record
from tests.versus import CODE, play_on, played_out


def debriefed(journal, seat=LEARNER):
    review = Review(journal)
    list(review.grading())
    return Debrief(review, seat)


def test_every_point_left_uncounted_has_a_row_that_can_be_counted_again(database):
    debrief = debriefed(played_out(database, deals=20).journal)
    claims = [each for each in debrief.entries if isinstance(each, ClaimEntry)]
    uncounted = sum(each.claim.missed for each in claims)
    assert (f"{uncounted} points", "left uncounted") in debrief.totals
    assert {each.what for each in claims} == {
        "counting your hand",
        "counting your crib",
        "your call",
    }
    for entry in claims:
        exercise = Exercise(entry.task(Way.TOTAL))
        assert exercise.question.solution[-1] == entry.claim.earned.points
        assert str(entry.claim.earned.points) in entry.telling().headline
        assert exercise.submit(exercise.question.solution).solved


def test_points_lost_by_miscounting_are_not_luck(database):
    careless, counted = (
        debriefed(played_out(database, deals=3, muggins=muggins).journal).review
        for muggins in (True, False)
    )
    assert careless.uncounted(LEARNER) > 10
    assert careless.luck(LEARNER) == pytest.approx(counted.luck(LEARNER), abs=2)
    assert careless.luck(COMPUTER) == -careless.luck(LEARNER)


def test_a_review_opens_on_what_cost_most_with_both_choices_and_counts(database):
    debrief = debriefed(played_out(database, deals=20).journal)
    caption, opening = debrief.main_moments
    weights = sorted((each.weight for each in debrief.entries), reverse=True)
    assert caption == "What cost you most"
    assert [each.weight for each in opening[:3]] == weights[:3]
    assert {type(each) for each in opening} == {ClaimEntry, DecisionEntry}


def test_ones_own_cards_lie_above_the_better_ones(database):
    debrief = debriefed(played_out(database, deals=4, muggins=False).journal)
    poor = [each for each in debrief.entries if each.weight]
    assert {len(each.cards) for each in poor} == {1, 2}
    for entry in poor:
        own, better = entry.picture()
        best = entry.graded.judgment.best
        assert entry.cards in [pile.cards for pile in own.piles]
        piles = {pile.label: pile.cards for pile in better.piles}
        assert best == (piles["Better"][0] if better.laid else better.piles[1].cards)


def test_a_faultless_player_is_shown_their_best_moments(database):
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE)
    while versus.game.deal < 3:
        versus.decide(judge(versus.view).best) if versus.prompt.from_hand else play_on(versus)
    debrief = debriefed(versus.journal)
    caption, opening = debrief.main_moments
    assert caption.startswith("No mistakes")
    assert f"in deal {opening[0].deal}." in debrief.praise
    assert "Worse" in [pile.label for pile in opening[0].picture()[1].piles]
    assert debrief.totals[0] == ("0 points", "given up by your choices")


@pytest.mark.parametrize(
    ("rules", "claim", "verdict", "cost"),
    [
        ({}, [Call(6)], "Missed 2 points", "it cost you nothing"),
        ({}, [Call(10)], "Claimed 2 too many", "it cost you nothing"),
        ({"muggins": True}, [Call(6), Muggins(None, 0)], "Missed 2 points", "2 too few."),
        ({"muggins": True}, [Call(6), Muggins(0, 2)], "Missed 2 points", "took 2 by muggins"),
        ({"tournament": True}, [Call(10)], "Claimed 2 too many", "penalty cost you 2 points"),
    ],
)
def test_a_wrong_claim_at_a_real_table_says_what_it_cost(rules, claim, verdict, cost):
    shown = Shown(1, parse_hand("AS 4H QD QS TD"))
    journal = Journal.new(Agreement(**rules)).add(Calling(frozenset({0, 1})), shown, *claim)

    (entry,) = debriefed(journal.add(NextDeal()), seat=1).entries
    assert entry.verdict == verdict
    assert cost in entry.telling().stakes
    assert entry.picture().label == "Your hand"


def test_without_the_throws_nothing_is_put_down_to_luck():
    text = "players: Ann, Bob\ndealer: Bob\ndeal\nstarter: 2\nplay: 5 K 9 7 4 6 8 3\npass\ndeal\n"
    journal = read_record(text).journal
    debrief = debriefed(journal, seat=1)
    assert [what for _, what in debrief.totals] == ["given up by your choices"]
    assert all(each.picture() and each.telling() for each in debrief.entries)
    assert outcome(journal.game, 1) == "So far, {1} to {0}".format(*journal.game.ledger.scores)
