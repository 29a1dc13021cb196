"""An answer in numbers, set line by line against the right one."""

from dataclasses import dataclass

from cribtutor.learning.counting.totals import gap
from cribtutor.learning.questions.question import NumberQuestion, Numbers


@dataclass(frozen=True, slots=True)
class MarkedLine:
    """`given` is None if the learner asked to be shown without answering."""

    name: str
    given: int | None
    right: int
    good: bool = True
    remark: str = ""
    is_total: bool = False

    @property
    def spoken(self) -> str:
        said = "" if self.given is None else f"you said {self.given}, "
        return f"{self.name}: {said}it is {self.right}"


def marked_lines(
    question: NumberQuestion, answer: Numbers | None, *, solved: bool
) -> list[MarkedLine]:
    """An answer can be `solved` without being the same number, as nineteen is for nothing."""
    solution, lines = question.solution, []
    for place, (name, right) in enumerate(zip(question.labels, solution, strict=True)):
        if answer is None:
            lines.append(MarkedLine(name, None, right))
        elif solved or answer[place] == right:
            lines.append(MarkedLine(name, answer[place], right, remark="✓"))
        else:
            remark = gap(answer[place], right) if len(solution) > 1 else "✗"
            lines.append(MarkedLine(name, answer[place], right, False, remark))
    if question.adds_up:
        given = None if answer is None else sum(answer)
        lines.append(MarkedLine("Total", given, sum(solution), is_total=True))
    return lines
