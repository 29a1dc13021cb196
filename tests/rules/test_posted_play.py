from random import Random

import pytest

from cribtutor.rules.cards import DECK
from cribtutor.rules.play import GO, Play
from cribtutor.rules.posted_play import read_play
from tests.samples import played


def read(text, players=2, **options):
    return read_play(text, Play(players), **options)


@pytest.mark.parametrize(
    ("posted", "plain"),
    [
        ("K Q 5 go 3 10", "K Q 5 go 3 go 10"),
        ("K Q 9 go go go 4", "K Q 9 go go 4"),
        ("K Q 9 2 go 4", "K Q 9 2 4"),
        ("K Q 9 (29-1)", "K Q 9 go go"),
        ("K (10) Q [20] 9 (29 for 1) 4 (4)", "K Q 9 go go 4"),
    ],
)
def test_gos_as_people_say_them(posted, plain):
    found = read(posted)
    assert (found.play, found.renege, found.disagreements) == (played(plain), "", ())


def test_a_reading_that_needs_a_renege_is_kept_when_there_is_no_other():
    found = read("K Q 8 go go 2")
    assert found.play == played("K Q 8 go go 2")
    assert found.renege == "Player 2 said go on 28, but held 2, which fits. That is a renege."


def test_a_note_that_disagrees_is_reported():
    assert read("8 7 (15-3) 9 (25)").disagreements == (
        "The note on card 2 says 15–3, but 7 makes 15 and scores 2.",
        "The note on card 3 says 25, but 9 makes 24 and scores 3.",
    )


def random_play(rng, players):
    """The play, and how it is logged by those who repeat their go after every opposing card."""
    deck = rng.sample(DECK, 4 * players)
    play = Play(players, hands=tuple(tuple(deck[seat::players]) for seat in range(players)))
    exact, repeating = [], []
    while not play.finished:
        move = rng.choice(play.playable or (GO,))
        blocked, play = len(play.said_go), play.apply(move)[0]
        exact.append(move)
        repeating += [move] if move is GO else [move] + [GO] * (blocked if play.series else 0)
    return play, exact, repeating


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_go_typed_once_reads_as_it_was_played(players):
    rng = Random(players)
    for _ in range(100):
        play, exact, _ = random_play(rng, players)
        assert read(" ".join(map(str, exact)), players).play.played == play.played


def test_repeated_gos_read_as_they_were_played():
    rng = Random(0)
    for _ in range(300):
        play, _, repeating = random_play(rng, 2)
        assert read(" ".join(map(str, repeating))).play.played == play.played
