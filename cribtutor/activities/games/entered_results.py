"""A result from elsewhere, saved as an ordinary game in which each side pegs once."""

from datetime import date, datetime, time, timedelta

from cribtutor.activities.games.result_dates import WEEKDAYS, written_day
from cribtutor.activities.games.result_line import ResultLine, read_result
from cribtutor.local_time import in_utc
from cribtutor.rules.actions import Peg
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.ledger import SKUNKS
from cribtutor.rules.words import listed, quoted
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import last_start_within
from cribtutor.storage.people import People, drop_if_unused

_READ_AS = "Read as {scores}, on {weekday}, {day}."
_WON = "{winner} won."
_SKUNKED = "{winner} won by a {skunk}."
_SHORT_GAME = "The game was to {target}."
_ONE_NEW, _SEVERAL_NEW = "{names} is a new person.", "{names} are new people."


class EnteredResult:
    """A line that has been understood. Nothing is stored until it is saved."""

    def __init__(self, database: Database, text: str) -> None:
        self._database, self._people = database, People(database)
        self._added: list[str] = []
        self.line = read_result(text, date.today(), self._known)
        self.saved = SavedGame(database, _journal(self.line, settings.AGREEMENT.get(database)))
        if self.line.day != self.saved.day:
            self.saved.started = _noon(database, self.line.day)

    @property
    def reading(self) -> str:
        """All that would be saved, for the person typing to check."""
        line, game = self.line, self.saved.journal.game
        sides = game.agreement.side_names
        scores = ", ".join(f"{side} {n}" for side, n in zip(sides, line.scores, strict=True))
        weekday, winner = WEEKDAYS[line.day.weekday()], sides[line.scores.index(line.target)]
        said = [_READ_AS.format(scores=scores, weekday=weekday, day=written_day(line.day))]
        if game.result and game.result in SKUNKS:
            said.append(_SKUNKED.format(winner=winner, skunk=game.result.label))
        else:
            said.append(_WON.format(winner=winner))
        if line.target != Agreement().target:
            said.append(_SHORT_GAME.format(target=line.target))
        if line.new:
            new = _ONE_NEW if len(line.new) == 1 else _SEVERAL_NEW
            said.append(new.format(names=listed(map(quoted, line.new))))
        return " ".join(said)

    def save(self) -> None:
        self.saved.save(self.saved.journal)
        self._added = list(filter(None, map(self._people.called, self.line.new)))

    def take_back(self) -> None:
        """The people that it brought go too, so that a mistyped name does not linger."""
        self.saved.delete()
        for person in self._added:
            drop_if_unused(self._database, person)

    def _known(self, name: str) -> str | None:
        person = self._people.called(name)
        return self._people.names.get(person) if person else None


def is_only_a_result(game: Game) -> bool:
    """Whether nothing is known of how it went, so that a chart of its race would be made up."""
    return game.over and not any(pegs.back for pegs in game.ledger.pegs)


def _journal(line: ResultLine, last_agreed: Agreement) -> Journal:
    agreement = Agreement(line.names, target=line.target, skunks=last_agreed.skunk_rule)
    pegs = (Peg(side, score) for side, score in enumerate(line.scores) if score)
    # The winner pegs last, since nothing counts after the winning point.
    return Journal.new(agreement).add(*sorted(pegs, key=lambda peg: peg.points))


def _noon(database: Database, day: date) -> datetime:
    """Or just after the last result put there, so that a day's games keep their order."""
    noon = in_utc(datetime.combine(day, time(12)))
    last = last_start_within(database, noon, noon + timedelta(seconds=1))
    return last + timedelta(microseconds=1) if last else noon
