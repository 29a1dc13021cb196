"""Tournament nights for tests."""

from dataclasses import replace

from cribtutor.rules.tournament.night import Night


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
