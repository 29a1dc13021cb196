"""Names on their way into a group, and who each is taken to be, before anything is saved."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cribtutor.rules.agreement import folded
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import quoted
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group, Groups, Newcomer, require_room
from cribtutor.storage.people import FIRST_NAME, free_name


@dataclass(frozen=True, slots=True)
class Namesake:
    """Someone already known by a name. `group` is one of theirs, if they have any."""

    person: str
    group: str
    in_this_group: bool = False


@dataclass(slots=True)
class Arrival:
    """One name of the list. `same` takes it for its namesake, and `label` is what is saved."""

    name: str
    namesake: Namesake | None = None
    same: bool = False
    label: str = ""

    @property
    def joins(self) -> bool:
        return not (self.same and self.namesake and self.namesake.in_this_group)

    @property
    def remark(self) -> str:
        other = self.namesake
        if not self.joins:
            return "Already in this group"
        if self.label != self.name:
            return f"Another {self.name}. An initial would tell them apart."
        if other is None:
            return "New"
        where = f"in {other.group}" if other.group else "who has used this computer"
        return f"The {self.name} {where}" if self.same else f"New, and not the {self.name} {where}"


class Intake:
    """A list of names about to be added to a `group`, or without one to make a new group."""

    def __init__(self, database: Database, group: Group | None, names: Sequence[str]) -> None:
        self._groups, self.group = Groups(database), group
        self._members = self._groups.members(group.id) if group else {}
        known = defaultdict[str, list[Namesake]](list)
        for person, name in self._members.items():
            known[folded(name)].append(Namesake(person, "", in_this_group=True))
        others = {
            each[0]: each for each in reversed(self._groups.elsewhere(group.id if group else None))
        }
        for person, name, its_group in reversed(others.values()):
            if name != FIRST_NAME:
                known[folded(name)].append(Namesake(person, its_group))
        self.arrivals: list[Arrival] = []
        labels = set[str]()
        for name in names:
            # The second Sam of a list that is pasted again is the group's “Sam (2)”.
            labels.add(label := folded(free_name(name, labels)))
            other = next(iter(known[label]), None)
            # Another class's Sam is seldom this one, but the Sam who plays here mostly is.
            self.arrivals.append(Arrival(name, other, bool(other and not other.group)))
        self._label()

    @property
    def joining(self) -> list[Arrival]:
        return [arrival for arrival in self.arrivals if arrival.joins]

    def switch(self, arrivals: Sequence[Arrival]) -> None:
        """Take each for their namesake, or no longer."""
        for arrival in arrivals:
            arrival.same = bool(arrival.namesake) and not arrival.same
        self._label()

    def check(self) -> None:
        require_room(len(self._members) + len(self.joining))

    def save(self, group_name: str = "") -> Group:
        newcomers = [
            Newcomer(each.label, each.namesake.person if each.namesake and each.same else None)
            for each in self.joining
        ]
        if self.group is None:
            if not newcomers:
                raise IllegalError("Type or paste the names of the people in the group.")
            return self._groups.create(group_name, newcomers)
        if not newcomers:
            raise IllegalError(f"There is nobody here to add to {quoted(self.group.name)}.")
        self._groups.add(self.group, newcomers)
        return self.group

    def _label(self) -> None:
        taken = set(map(folded, self._members.values()))
        for arrival in self.arrivals:
            arrival.label = free_name(arrival.name, taken) if arrival.joins else arrival.name
            taken.add(folded(arrival.label))
