"""All that is done to a group's tournaments. Each action is saved at once, and can be undone."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import dropwhile, takewhile
from random import Random

from cribtutor.activities.groups.tournament.at_the_table import start_game, with_table_results
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.proposal import replaced_by
from cribtutor.activities.groups.tournament.score_line import Scoring
from cribtutor.activities.groups.tournament.season import Seasons
from cribtutor.local_time import in_local_time, in_utc
from cribtutor.rules.agreement import folded, require_name, tidy_name
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import counted, quoted, shortened
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.groups import Groups
from cribtutor.storage.people import drop_if_unused
from cribtutor.storage.schema import new_id
from cribtutor.storage.tournaments import (
    Entrant,
    SavedNight,
    delete_night,
    load_night,
    nights_of,
    save_night,
)

_CHANGED_ELSEWHERE = "This tournament was changed in another window. Check it, and try again."


@dataclass(frozen=True, slots=True)
class _Step:
    """What was done, such as "the draw", and the night before and after. None is no night."""

    what: str
    before: SavedNight | None
    after: SavedNight | None

    @property
    def moved(self) -> list[int]:
        """The players whose tables or opponents it changed."""
        return self.after.night.moved_since(self.before.night) if self.before and self.after else []


class Organizer:
    """`saved` is the night that is open, if one is. An action returns its news, as sentences."""

    def __init__(self, database: Database, group: str) -> None:
        self._database, self._group, self._steps = database, group, list[_Step]()
        self.seasons = self._stored()
        under_way = (
            n for n in self.seasons.nights[-1:] if not n.night.is_over or n.day == date.today()
        )
        self.saved = next(under_way, None)

    @property
    def night(self) -> Night:
        return self._open.night

    @property
    def lineup(self) -> Lineup:
        return self.seasons.lineup(self._open)

    @property
    def here(self) -> list[str]:
        """The people who are checked off."""
        return [self._open.entrants[player].person for player in self.night.present]

    @property
    def roll(self) -> dict[str, str]:
        """Everyone who can be checked off, by id: the members by name, and then the guests."""
        seasons, entered = self.seasons, {each.person for each in self._open.entrants}
        members, labels = seasons.members, seasons.labels
        people = [p for p, each in seasons.people.items() if p in entered or not each.deleted]
        people.sort(key=lambda person: (person not in members, folded(labels[person])))
        return {p: labels[p] if p in members else f"{labels[p]} (guest)" for p in people}

    @property
    def season_before(self) -> int | None:
        """That of the night before this one, if there was one."""
        earlier = [each for each in self.seasons.nights if each.started < self._open.started]
        return earlier[-1].season if earlier else None

    @property
    def starts_a_season(self) -> bool:
        return self.season_before not in (None, self._open.season)

    @property
    def undoable(self) -> str:
        """What Undo would take back, or nothing."""
        return self._steps[-1].what if self._steps else ""

    @property
    def changed_cards(self) -> set[int]:
        """Whose score cards the latest change to the draw outdated. Several in a row are one."""
        own = (step for step in self._steps[::-1] if step.after and step.after.id == self._open.id)
        latest = takewhile(bool, dropwhile(lambda moved: not moved, (step.moved for step in own)))
        return {player for moved in latest for player in moved if player in self.night.present}

    def refresh(self) -> str:
        """Catch up with the group, with another window, and with the games at the Table."""
        was, self.seasons = self.seasons, self._stored()
        self.saved = self.seasons.find(self.saved)
        # Undo would write over what was changed, or bring back someone who was deleted.
        if was.nights != self.seasons.nights or was.members.keys() - self.seasons.members.keys():
            self._steps.clear()
        return self._collect()

    def open(self, saved: SavedNight | None) -> str:
        self.saved = saved
        return self._collect()

    def begin(self) -> str:
        """It is played like the last."""
        saved = SavedNight(self._group)
        for last in self.seasons.nights[-1:]:
            night = Night(wanted=last.night.wanted, target=last.night.target)
            saved = replace(saved, season=last.season, night=night)
        self._take(_Step("the new tournament", None, saved))
        return ""

    def delete(self, saved: SavedNight) -> str:
        day = self.seasons.lineup(saved).date
        self._take(_Step("deleting", saved, None))
        return f"Deleted the tournament of {day}."

    def undo(self) -> str:
        step = self._steps[-1]
        # Results that have come from the Table since are no step of their own, and come again.
        self._store(self.seasons.find(step.after), step.before)
        self._steps.pop()
        self._collect()
        return f"Took back {step.what}."

    def check_off(self, people: Collection[str]) -> str:
        """These are all who are here now. Checking someone again at once undoes their leaving."""
        if self._has_just_lost(set(people)):
            return f"{self.undo()} The tables are as they were."
        return self._attend([self.seasons.people[person] for person in people])

    def game_left_behind(self, people: Collection[str]) -> Pairing | None:
        """The game without a result that would be dropped, if only these were here."""
        night = self.night
        if night.seeds or not night.rounds:
            return None
        gone = {p for p in night.present if self._open.entrants[p].person not in people}
        return next((g for g in night.rounds[night.current].to_play if gone & {*g.players}), None)

    def add_guest(self, typed: str) -> str:
        require_name(name := tidy_name(typed))
        if folded(name) in (folded(self.seasons.labels[person]) for person in self.roll):
            raise IllegalError(
                f"{quoted(name)} is on the list already. For someone else, add an initial."
            )
        here = [self.seasons.people[person] for person in self.here]
        return self._attend([*here, Entrant(new_id(), name)]) or f"{name} is here, as a guest."

    def set_rounds(self, wanted: int) -> str:
        self._change("changing the rounds", self.night.lasting(wanted))
        return self.lineup.shortfall

    def set_target(self, target: int) -> str:
        self._change("changing the games", replace(self.night, target=target))
        return ""

    def set_date(self, day: date) -> str:
        started = in_utc(datetime.combine(day, in_local_time(self._open.started).time()))
        self._take(_Step("changing the date", self._open, replace(self._open, started=started)))
        return f"The tournament is dated {self.lineup.date}."

    def start_a_season(self, on: bool) -> str:
        saved = replace(self._open, season=(self.season_before or 1) + on)
        self._take(_Step("the change of season", self._open, saved))
        return ""

    def draw(self) -> str:
        present = self.night.present
        if len(present) < 2:
            raise IllegalError("Check off at least two players.")
        self._change("the draw", self.night.drawn(Random().sample(present, len(present))))
        rounds = counted(len(self.night.rounds), "round")
        return self.lineup.shortfall or f"Drew {rounds} for {len(present)} players."

    def enter(self, scoring: Scoring) -> str:
        lineup, number, pairing = self.lineup, scoring.number, scoring.pairing
        said = [f"{lineup.place(number, pairing)}: {lineup.game(pairing)}."]
        if was := replaced_by(lineup, scoring):
            said.append(f"This replaces “{lineup.game(was)}”.")
        what = f"{'correcting' if was else 'the result of'} {lineup.mention_game(number, pairing)}"
        self._change(what, self.night.with_pairing(number, pairing))
        if self.night.seeds and number < len(self.night.rounds):
            said.append(self.lineup.on_the_seeds(lineup.night))
        return " ".join(said)

    def clear(self, number: int, pairing: Pairing) -> str:
        game = self.lineup.mention_game(number, pairing)
        blank = Pairing(pairing.table, pairing.players)
        self._change(f"clearing {game}", self.night.with_pairing(number, blank))
        return f"Cleared the result of {game}."

    def game_at_the_table(self, number: int, pairing: Pairing, dealer: int = 0) -> SavedGame:
        """The one that was begun there, or a new one in which that seat deals."""
        if pairing.game and (begun := SavedGame.load(self._database, pairing.game)):
            return begun
        game = start_game(self._database, self._open, self.lineup, pairing, dealer)
        night = self.night.with_pairing(number, replace(pairing, game=game.id))
        self._change("starting a game on the app’s board", night)
        return game

    def catch_up(self) -> str:
        self._change("the catch-up round", self.night.with_catch_up())
        return "Added a round for those who are a game short."

    def start_knockout(self, size: int) -> str:
        self._change("the knockout", self.night.with_knockout(size))
        return f"The top {size} are in the knockout."

    def call_off_knockout(self) -> str:
        self._change("calling off the knockout", self.night.without_knockout())
        return "The knockout is off."

    @property
    def _open(self) -> SavedNight:
        assert self.saved is not None
        return self.saved

    def _has_just_lost(self, people: set[str]) -> bool:
        """Whether all of them were here until the last step."""
        before = self._steps[-1].before if self._steps[-1:] else None
        if not (before and before.night.is_drawn and self._steps[-1].after == self.saved):
            return False
        was = {before.entrants[player].person for player in before.night.present}
        return was == people > set(self.here)

    def _attend(self, here: list[Entrant]) -> str:
        before, entered = self._open, [each.person for each in self._open.entrants]
        entrants = (*before.entrants, *(each for each in here if each.person not in entered))
        players = {each.person: player for player, each in enumerate(entrants)}
        now, was = [players[each.person] for each in here], before.night.present
        came, went = [p for p in now if p not in was], [p for p in was if p not in now]
        night = before.night.attended_by([*(p for p in was if p in now), *came])
        moved = [entrants[player].name for player in (*came, *went)]
        what = "checking off"
        if len(moved) == 1:
            what = f"{shortened(moved[0])}’s {'arrival' if came else 'leaving'}"
        self._take(_Step(what, before, replace(before, night=night, entrants=entrants)))
        return self.lineup.changes_since(before.night)

    def _change(self, what: str, night: Night) -> None:
        self._take(_Step(what, self._open, replace(self._open, night=night)))

    def _take(self, step: _Step) -> None:
        if step.before != step.after:
            self._store(step.before, step.after)
            self._steps.append(step)

    def _stored(self) -> Seasons:
        groups, group = Groups(self._database), self._group
        name = next((each.name for each in groups.all if each.id == group), "")
        return Seasons(name, groups.members(group), nights_of(self._database, group))

    def _store(self, before: SavedNight | None, after: SavedNight | None) -> None:
        if before:
            stored = load_night(self._database, before.id)
            if stored is None or stored.night != before.night:
                self.refresh()
                raise IllegalError(_CHANGED_ELSEWHERE)
        if after:
            save_night(self._database, after)
        elif before:
            delete_night(self._database, before)
        # A guest whose name was mistyped, and then taken back, must not linger as a person.
        for each in before.entrants[len(after.entrants) if after else 0 :] if before else ():
            if each.person not in self.seasons.members:
                drop_if_unused(self._database, each.person)
        others = [each for each in self.seasons.nights if not before or each.id != before.id]
        nights = [*others, after] if after else others
        self.seasons = Seasons(self.seasons.group, self.seasons.members, nights)
        self.saved = after

    def _collect(self) -> str:
        if self.saved is None:
            return ""
        night, changed = with_table_results(self._database, self.saved)
        if changed:
            self._store(self.saved, replace(self.saved, night=night))
        games = (self.lineup.game(pairing) for pairing in changed if pairing.scores)
        return " ".join(f"From the app’s board: {game}." for game in games)
