"""Looking back through a game: a step at a time, or at the cards behind one score."""

from msgspec import Struct

from cribtutor.activities.games.views import latest_view
from cribtutor.activities.narrator import DEALS, DEALS_AGAIN, DEALS_FIRST, Narrator, total_and_call
from cribtutor.activities.scene import View
from cribtutor.learning.counting.totals import summary
from cribtutor.rules.actions import DealtBy, Misdeal
from cribtutor.rules.cards import labels
from cribtutor.rules.events import GameWon, Scored
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.show import count


class Frame(Struct, frozen=True):
    game: Game
    words: str

    @property
    def view(self) -> View | None:
        return latest_view(self.game)


def frames(journal: Journal) -> list[Frame]:
    """One for the start, and one for each action that there is something to say about."""
    start = journal.states[0]
    narrator = Narrator(start.agreement.names)
    found = [Frame(start, narrator.say(DEALS_FIRST, start.round.dealer))]
    for _, action, game, events in journal.applied():
        if isinstance(action, Misdeal | DealtBy):
            sentence = DEALS_AGAIN if isinstance(action, Misdeal) else DEALS
            found.append(Frame(game, narrator.say(sentence, game.round.dealer)))
        words = narrator.tell(*(event for event in events if not isinstance(event, GameWon)))
        if game.over:
            words = f"{words} {narrator.ending(game)}".strip()
        if words:
            found.append(Frame(game, words))
    return found


def grounds(journal: Journal, entry: Scored) -> str:
    """The cards behind an entry of the log, unless an opponent may still call muggins on them."""
    after = journal.states[entry.action + 1]
    earned, play = after.due or after.settled, after.round.play
    if earned is None or (journal.game.due and after.log == journal.game.log):
        return ""
    if earned.hand:
        show = count(earned.hand)
        return f"{earned.hand.label} is {show.total}. {summary(show)}"
    if play is None or not play.played:
        return ""
    last = play.played[-1]
    series = labels(each.card for each in play.played if each.series == last.series)
    return f"{series}. {total_and_call(last)}"
