from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.whole_deal import DealSection
from cribtutor.rules.notation import parse_cards, parse_hand
from tests.slides import slides_of

DEALT = "4D 5C 6H 9S JD KC 2S 3H 7C 8D 8S QH 5D"


def to_a_choice(deal):
    while not deal.slide.numbered:
        deal.forward()


def test_the_class_chooses_the_throw_and_the_cards():
    deal = Presentation([DealSection(parse_cards(DEALT))])
    to_a_choice(deal)
    deal.give(2)
    deal.give(5)
    assert deal.slide.words == "Blue throws 5♣ and J♦."
    deal.forward()
    deal.forward()
    to_a_choice(deal)
    deal.give(4)
    assert deal.slide.words == "Blue plays K♣, making 10."
    hands = {slide.title: slide.view.hand for slide in slides_of(deal) if slide.count is not None}
    assert hands["Blue’s hand"] == parse_hand("4D 6H 9S KC 5D")


def test_another_throw_undoes_the_cards_that_were_chosen_after_it():
    deal = Presentation([DealSection(parse_cards(DEALT))])
    deal.jump(next(each for each in deal.outline if each.title == "The play"))
    deal.give(1)
    deal.home()
    to_a_choice(deal)
    deal.give(1)
    deal.give(2)
    assert deal.section.picks == (parse_cards("4D 5C"),)
