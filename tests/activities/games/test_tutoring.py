from cribtutor.activities.games.table import Help, Table
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import Knowledge
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.actions import Cut, Kept, Skip
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_card, parse_cards, parse_play
from cribtutor.storage.attempts import knowledge_of, points_given_away
from cribtutor.storage.people import People


def test_a_miss_at_the_table_counts_for_the_learner_who_made_it(database):
    ann, table = People(database).add("ann"), Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=1))
    table.set_help(Help.REFEREE)
    table.set_calling(0, True)
    table.do(Cut(parse_card("5H")), Skip(), Kept(0, parse_cards("JH 5D 4C 6S")))
    table.prompt.take_number(14)
    assert list(table.diagnosis.by_id)[:2] == ["overlooked", "single-run"]
    assert points_given_away(database, ann) == 3
    assert knowledge_of(database, ann).beliefs["single-run"] > Mistake.SINGLE_RUN.share
    assert knowledge_of(database, People(database).current) == Knowledge()


def test_a_card_let_pass_without_a_claim_counts_against_calling(database):
    ann, table = People(database).add("ann"), Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=0))
    table.set_help(Help.REFEREE)
    table.set_calling(0, True)
    table.do(Cut(parse_card("5H")), *parse_play("K 5"))
    table.do(parse_card("Q"))
    assert knowledge_of(database, ann).skills[Skill.CALLING].recent == (False,)
