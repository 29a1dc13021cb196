"""One version of a worksheet, and the words around its problems."""

from dataclasses import dataclass
from string import ascii_uppercase

from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.sheets.dealing import HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.problems import Problem
from cribtutor.rules.show import Kind
from cribtutor.rules.words import listed

_TITLES: dict[str, str] = {
    HandTopic.MIXED: "Counting hands",
    HandTopic.CRIBS: "Counting cribs",
    HandTopic.CHECK_UP: "Check-up",
    PlayTopic.PEGGING: "Pegging",
    PlayTopic.KEEPS: "Choosing a keep",
}


def version_letter(version: int) -> str:
    """A to Z, then AA."""
    lap, place = divmod(version, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[place]


@dataclass(frozen=True, slots=True)
class Sheet:
    """With an `aim`, it is practice against that mistake, and may bear one `pupil`'s name."""

    order: Order
    version: int
    problems: tuple[Problem, ...]
    aim: Mistake | None = None
    pupil: str = ""

    @property
    def letter(self) -> str:
        return version_letter(self.version)

    @property
    def subject(self) -> str:
        if self.aim:
            return f"Practice: {self.aim.about}"
        return _TITLES.get(self.order.topic, f"Counting hands: {self.order.topic}")

    @property
    def title(self) -> str:
        return self.subject + (f" · Version {self.letter}" if self.order.versions > 1 else "")

    @property
    def code(self) -> str | None:
        return None if self.aim else self.order.code(self.version)

    @property
    def source(self) -> str:
        if self.aim:
            return ""
        if self.order.hands:
            return "The teacher’s own hands"
        if self.order.topic is HandTopic.CHECK_UP:
            return f"Code {self.code}"
        return f"{self.order.difficulty.title()} · Code {self.code}"

    @property
    def columns(self) -> tuple[Kind, ...]:
        """The subtotals that are asked for. With one kind, the total says it all."""
        return self.order.kinds if len(self.order.kinds) > 1 else ()

    @property
    def instructions(self) -> str:
        match self.order.topic:
            case PlayTopic.PEGGING:
                return (
                    "The cards were played from left to right. Under each, write the running total "
                    "and the points it pegs, with any point for the go or last card."
                )
            case PlayTopic.KEEPS:
                return (
                    "Circle the four cards that score most on average once the starter is cut. "
                    f"Judge by the hand alone: leave out the crib and the play. {self._only}"
                )
            case HandTopic.CRIBS:
                task = "Count each crib with its starter."
            case HandTopic.CHECK_UP:
                task = "Count each hand or crib with its starter."
            case _:
                task = "Count each hand with its starter."
        how = "Write what you find on the lines, and the points in the boxes. Write 0 for none."
        return " ".join(filter(None, (task, self._only, how)))

    @property
    def key_note(self) -> str:
        match self.order.topic:
            case PlayTopic.PEGGING:
                return "Each play as it should be filled in, with the reason for every point."
            case PlayTopic.KEEPS:
                return (
                    "Ranked by the hand alone: its average over all 46 starters, without the crib "
                    f"or the play. {self._only}"
                )
        return f"Mark against the table. Every combination is shown after it. {self._only}"

    @property
    def _only(self) -> str:
        kinds = [kind.heading for kind in Kind if kind in self.order.kinds]
        return "" if len(kinds) == len(Kind) else f"Count only {listed(kinds)}."
