"""A group's tournaments, everyone who might play in one, and the table that they add up to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.rules.agreement import folded
from cribtutor.rules.tournament.standings import season_standings
from cribtutor.rules.words import counted
from cribtutor.storage.people import free_name
from cribtutor.storage.tournaments import Entrant, SavedNight


class Seasons:
    """`group` is its name, `members` are names by id, and `nights` are oldest first.

    `people` are by id: the members, and then the guests. `labels` are their names, told apart.
    """

    def __init__(
        self, group: str, members: Mapping[str, str], nights: Iterable[SavedNight]
    ) -> None:
        self.group = group
        self.members, self.nights = members, sorted(nights, key=lambda saved: saved.started)
        self.people = {person: Entrant(person, name) for person, name in self.members.items()}
        for saved in self.nights:
            self.people |= {
                each.person: each for each in saved.entrants if each.person not in members
            }
        self.labels, taken = dict[str, str](), set[str]()
        for person, each in self.people.items():
            self.labels[person] = free_name(each.name, taken)
            taken.add(folded(self.labels[person]))

    @property
    def under_way(self) -> SavedNight | None:
        """The latest night, if it has games to play."""
        return next((n for n in self.nights[-1:] if n.night.is_drawn and not n.night.is_over), None)

    def find(self, saved: SavedNight | None) -> SavedNight | None:
        """That night as it is here."""
        return next((each for each in self.nights if saved and each.id == saved.id), None)

    def lineup(self, saved: SavedNight) -> Lineup:
        names = tuple(self.labels[each.person] for each in saved.entrants)
        return Lineup(saved.night, names, written_day(saved.day), self.group)

    def ranking(self, season: int) -> Ranking:
        held = [saved for saved in self.nights if saved.season == season]
        nights = [_by_person(saved) for saved in held]
        people = {person for games in nights for game in games for person in game}
        placings = season_standings(nights, sorted(people, key=lambda p: folded(self.labels[p])))
        named = [replace(each, player=self.labels[each.player]) for each in placings]
        first, last = written_day(held[0].day), written_day(held[-1].day)
        days = f"on {last}" if first == last else f"from {first} to {last}"
        dated = f"{counted(len(held), 'tournament')}, {days}"
        return Ranking(f"Season {season}", dated, named, self.group, over_nights=True)


def _by_person(saved: SavedNight) -> Sequence[dict[str, int]]:
    games = (
        {saved.entrants[player].person: score for player, score in game.items()}
        for game in saved.night.results
    )
    # Merging another computer's data can make one person of two opponents.
    return [game for game in games if len(game) == 2]
