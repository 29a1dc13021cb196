"""The problem that is worked at the head of a sheet, to show how the rest are answered."""

from random import Random

from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.learning.sheets.keep_choices import KeepChoice, deal_keep_choices
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.problems import Problem
from cribtutor.learning.sheets.sequences import deal_plays
from cribtutor.learning.sheets.variety import BATCH
from cribtutor.rules.cards import rank_labels
from cribtutor.rules.show import Combination, Kind, Show, count
from cribtutor.rules.show_words import working
from cribtutor.rules.words import capitalized

MOST_LINES = 4


def example_for(order: Order) -> Problem:
    """It has the sheet's topic and kinds, and is the same for every version."""
    if order.topic is PlayTopic.PEGGING:
        # A medium play has two series, and so shows the total starting again.
        level = Difficulty.EASY if order.difficulty is Difficulty.EASY else Difficulty.MEDIUM
        plays = deal_plays(Random(SEEDS), level, order.kinds)
        return max(plays, key=lambda play: (len(play.kinds), -len(play.turns)))
    if order.topic is PlayTopic.KEEPS:
        return next(deal_keep_choices(Random(SEEDS), Difficulty.EASY, order.kinds))
    # No sheet has this seed, so the example gives away none of its answers.
    topic = HandTopic.MIXED if order.topic is HandTopic.CHECK_UP else order.topic
    dealing = Dealing(SEEDS, topic, Difficulty.MEDIUM, order.kinds)
    shows = (count(dealing.hand(number)).only(order.kinds) for number in range(2 * BATCH))
    short = (show for show in shows if len(show.combinations) <= MOST_LINES)

    def worth_showing(show: Show) -> tuple[int, ...]:
        kinds = {found.kind for found in show.combinations}
        lines = len(set(hand_working(show)))
        return (
            show.hand not in order.hands,
            # A check-up is so rich in runs that one of them could have the example's ranks.
            order.topic is not HandTopic.CHECK_UP or Kind.RUN not in kinds,
            lines == len(show.combinations),
            dealing.focus in kinds,
            Kind.FIFTEEN in kinds,
            len(kinds),
            lines,
        )

    return max(short, key=worth_showing)


def hand_working(show: Show) -> list[str]:
    """A line for each combination, as a pupil might write it. A repeat is no misprint."""
    lines = [_line(found) for found in show.combinations]
    return [f"{line} again" if line in lines[:n] else line for n, line in enumerate(lines)]


def _line(found: Combination) -> str:
    written = working(found)
    if found.kind is Kind.NOBS:
        # A font's red suits are solid, and on paper they are hollow.
        written = written._replace(cards=capitalized(found.cards[0].name))
    return written.line


def keep_working(choice: KeepChoice) -> list[str]:
    """The best keep, beside the best of those that fall short of it."""
    return [
        f"{rank_labels(keep.keep)} scores {keep.span}, and {keep.hand:.1f} on average."
        for keep in (choice.keeps[0], choice.keeps[len(choice.best)])
    ]
