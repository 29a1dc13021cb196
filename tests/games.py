"""Random games, with the hands known and as they are entered beside a real deck."""

from functools import partial

from cribtutor.activities.games.accidents import mends
from cribtutor.activities.games.table import Help
from cribtutor.rules.actions import Count, Cut, Deal, Throw
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.cards import DECK, Card, Rank
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import GO
from cribtutor.rules.round import Phase

ODD_NAMES = ("<b>x</b>", "A & B", "=1+1", "a: b, c", "Zoë 李", 'Al "#1" O’Day', "nobody", "No. #2")


def random_action(game, rng):
    match game.phase:
        case Phase.DEAL:
            deck, size = rng.sample(DECK, len(DECK)), game.round.cards_dealt
            hands = tuple(tuple(deck[n * size :][:size]) for n in range(game.round.players))
            return Deal(hands, (deck[-1],) if game.round.players == 3 else ())
        case Phase.THROW:
            seat = next(seat for seat, hand in enumerate(game.round.hands) if len(hand) > 4)
            return Throw(
                seat, tuple(rng.sample(game.round.hands[seat], game.round.cards_dealt - 4))
            )
        case Phase.CUT:
            return Cut(
                rng.choice([c for c in DECK if c not in sum(game.round.hands, game.round.crib)])
            )
        case Phase.PLAY:
            return rng.choice(game.round.play.playable or (GO,))
    return Count()


def known_game(agreement, rng):
    journal = Journal.new(agreement)
    while not journal.game.over:
        journal = journal.add(random_action(journal.game, rng))
    return journal


def random_agreement(rng):
    players = rng.randint(2, 4)
    return Agreement(
        tuple(rng.sample(ODD_NAMES, players)),
        rng.randrange(players),
        rng.choice((121, 61)),
        muggins=(muggins := rng.random() < 0.5),
        overcount_penalty=rng.random() < 0.5,
        skunks=rng.choice(list(Skunks)),
        loser_deals=rng.random() < 0.5,
        match=rng.choice((0, 5)),
        muggins_in_the_play=not muggins or rng.random() < 0.7,
        tournament=rng.random() < 0.3,
    )


def use_table(table, rng):
    """Do one thing that the table offers, and say whether it was accepted."""
    prompt, seat = table.prompt, rng.randrange(table.game.agreement.players)
    moves = [
        option.choose
        for option in (*prompt.options, *prompt.claims[:2])
        if option.label != "Next game"
    ]
    if prompt.take_card:
        moves += [partial(prompt.take_card, Card(rng.choice(list(Rank))))] * 6
    if prompt.take_go:
        moves += [prompt.take_go]
    if prompt.take_number:
        moves += [partial(prompt.take_number, rng.choice((0, 1, 2, 4, 8, 19)))] * 2
    if prompt.tap:
        moves += [partial(prompt.tap, rng.randrange(3))]
    if not moves or rng.random() < 0.12:
        accidents = list(mends(table))
        moves = [
            partial(table.set_help, rng.choice([*Help, *[Help.REFEREE] * 6])),
            partial(table.count_a_hand, table.game.side(seat)),
            table.take_back_a_card,
            *(option.choose for option in rng.sample(accidents, min(2, len(accidents)))),
            partial(table.set_calling, seat, rng.random() < 0.5),
            partial(table.peg, table.game.side(seat), 3),
        ]
    try:
        rng.choice(moves)()
    except CribbageError:
        return False
    return True
