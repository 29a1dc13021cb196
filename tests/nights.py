"""Tournament nights for tests."""

from dataclasses import replace

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.score_line import Scoring, read_score_line
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.storage.groups import Groups, Newcomer

CLUB = ("Ann", "Bob", "<b>Cy</b> & Co", "=Di", "Zoë")


def night_of(players, rounds):
    return Night(wanted=rounds).drawn(range(players))


def with_results(night, number, losing_score=lambda: 100, games=None):
    """The lower number wins each game of that round, or each of its first `games`."""
    for pairing in night.schedule[number].to_play[:games]:
        lost = losing_score()
        scores = (121, lost) if pairing.players[0] < pairing.players[1] else (lost, 121)
        night = night.with_pairing(number, replace(pairing, scores=scores))
    return night


def played_out(night):
    while not night.is_over:
        night = with_results(night, night.current)
    return night


def most_by_search(players, may_meet):
    """The most pairs that can be made, found by trying every way."""
    if len(players) < 2:
        return 0
    first, *rest = players
    with_first = (
        1 + most_by_search([each for each in rest if each != other], may_meet)
        for other in rest
        if may_meet(first, other)
    )
    return max([most_by_search(rest, may_meet), *with_first])


def club(database, names=CLUB):
    """The id of a new group."""
    return Groups(database).create(f"Club of {len(names)}", [*map(Newcomer, names)]).id


def under_way(database, group, rounds=3):
    """An organizer who has checked off every member, and made the draw."""
    organizer = Organizer(database, group)
    organizer.begin()
    organizer.check_off(organizer.roll)
    organizer.set_rounds(rounds)
    organizer.draw()
    return organizer


def enter(organizer, line):
    (scoring,) = read_score_line(line, organizer.lineup, organizer.night.current)
    return organizer.enter(scoring)


def score(organizer, table, scores, number=None):
    """The scores are in the order of the seats."""
    number = organizer.night.current if number is None else number
    (game,) = (each for each in organizer.night.schedule[number].pairings if each.table == table)
    return organizer.enter(Scoring(number, Pairing(table, game.players, scores)))


def finish(organizer):
    while not (night := organizer.night).is_over:
        score(organizer, night.schedule[night.current].to_play[0].table, (121, 100))
