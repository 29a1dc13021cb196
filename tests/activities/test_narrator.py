import pytest

from cribtutor.activities.narrator import Narrator
from cribtutor.rules.actions import Call, Calling, Count, Cut, Kept, Muggins, NextDeal, Peg, Skip
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.journal import Journal
from cribtutor.rules.notation import parse_card, parse_cards, parse_play

ONLOOKER, FIRST_SEAT = Narrator(("Ann", "Bo")), Narrator(("You", "Bo"), 0)
CALLING = Calling(frozenset({0}))
TO_THE_COUNT = (Cut(parse_card("5H")), Skip(), Kept(0, parse_cards("JH 5D 4C 6S")), Count())


def play(moves):
    return (Cut(parse_card("A")), *parse_play(moves))


def last_events(actions, names=("Ann", "Bo"), **rules):
    return Journal.new(Agreement(names, dealer=1, **rules)).add(*actions).events[-1]


@pytest.mark.parametrize(
    ("actions", "rules", "about", "to_you"),
    [
        ([Cut(parse_card("JH"))], {}, "The starter is J♥. Bo pegs 2: his heels.", None),
        (
            play("4 6 5"),
            {},
            "Ann plays 5. Ann pegs 5: fifteen and run of 3.",
            "You play 5. You peg 5: fifteen and run of 3.",
        ),
        (play("K Q 9 go"), {}, "Bo says go.", None),
        (
            play("K Q 9 go go"),
            {},
            "Ann says go. Nobody can play. Ann pegs 1 for the go.",
            "You cannot play, and say go. Nobody can play. You peg 1 for the go.",
        ),
        ([NextDeal()], {}, "Ann deals next.", "You deal next."),
        (
            [Peg(0, 9)],
            {"start": (115, 80)},
            "Ann pegs 9. Ann wins 121–80: a skunk.",
            "You peg 9. You win, 121–80: a skunk!",
        ),
        (
            [Peg(1, 9)],
            {"start": (80, 115), "skunks": Skunks.OFF},
            "Bo pegs 9. Bo wins 121–80.",
            None,
        ),
        (
            [CALLING, *TO_THE_COUNT, Call(13), Muggins(1, 9)],
            {"muggins": True},
            "Ann claimed 13, but it is 17 points. Bo takes 4. Bo pegs 4: muggins.",
            "You claimed 13, but it is 17 points. Bo takes 4. Bo pegs 4: muggins.",
        ),
        ([CALLING, *play("4"), Call(0)], {}, "", None),
    ],
)
def test_events_are_told_from_a_seat(actions, rules, about, to_you):
    events = last_events(actions, **rules)
    assert (ONLOOKER.tell(*events), FIRST_SEAT.tell(*events)) == (about, to_you or about)


def test_a_move_is_called_with_its_total_and_points():
    calls = [FIRST_SEAT.call(last_events(play(moves))[0]) for moves in ("7", "7 8", "K Q 9 go go")]
    assert calls == [
        "You play 7, making 7.",
        "Bo plays 8, making 15. Fifteen for 2.",
        "Nobody can play. You peg 1 for the go.",
    ]


def test_under_muggins_a_claim_does_not_say_what_was_there():
    events = last_events([CALLING, *play("4 6 5"), Call(2)], muggins=True)
    assert ONLOOKER.tell(*events) == "Ann pegs 2: called."


def test_partners_win_together_and_a_name_is_never_a_template():
    names = ("{name}", "B", "{0}", "D")
    won = last_events([Peg(0, 1)], names, start=(120, 100))[-1]
    assert Narrator(names).tell(won) == "{name} & {0} win 121–100."
