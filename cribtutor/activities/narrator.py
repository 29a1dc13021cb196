"""How a game's state and events are put in words."""

from cribtutor.learning.counting.totals import summary
from cribtutor.rules import match
from cribtutor.rules.actions import Source
from cribtutor.rules.cards import labels
from cribtutor.rules.events import Earned, Scored
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.ledger import SKUNKS
from cribtutor.rules.show import count
from cribtutor.rules.words import counted, listed, shortened

RULES = {
    Source.BOARD: "These points were pegged by hand, without the cards.",
    Source.HEELS: "When the starter is a jack, the dealer pegs 2 at once, for his heels.",
    Source.PLAY: (
        "Making 15 or 31 pegs 2. Matching the rank just played pegs 2, then 6, then 12. If the "
        "latest cards are ranks in a row, in any order, they peg 1 each. The last card of a series "
        "pegs 1, unless it makes 31. Nothing reaches across a reset."
    ),
    Source.HAND: (
        "With the starter, each fifteen is 2, each pair 2, and each longest run 1 a card. Four "
        "held cards of a suit are 4, or 5 with the starter. The jack of the starter’s suit is 1. "
        "Hands are counted from the dealer’s left, and the crib last."
    ),
    Source.CRIB: (
        "The crib is the dealer’s and is counted last. It scores like a hand, except that a flush "
        "needs all five cards."
    ),
    Source.MUGGINS: (
        "Under muggins, an opponent may take points left unclaimed in the play, a hand or the "
        "crib. They get what they call or what was missed, whichever is less."
    ),
    Source.OVERCOUNT: "An overcount is corrected, and by agreement the opponents take the excess.",
    Source.RENEGE: (
        "Saying go with a card that fits is a renege. Play goes back to that point, and the "
        "opponents take 2 for each card that could have been played."
    ),
}
GO_RULE = (
    "The total may not pass 31. A player with no card that fits says go, and the others play on "
    "while they can. Whoever played last pegs 1, and the next player leads from 0."
)
DEAL_RULE = "The deal passes to the left after each crib. The crib always belongs to the dealer."
IMPOSSIBLE_RULE = (
    "No four cards and a starter score 19, 25, 26, 27 or more than 29. “Nineteen” is what players "
    "call a hand worth nothing."
)
WIN_RULE = (
    "The game ends the moment a side reaches the target, even in the middle of a count. In a game "
    "to 121, a loser on 90 or less is skunked, and on 60 or less double-skunked. In a game to 61, "
    "30 or less is a skunk."
)


def dashed(numbers: tuple[int, ...]) -> str:
    return "–".join(map(str, numbers))


def against(sides: tuple[str, ...]) -> str:
    return " v ".join(sides)


def scoreline(sides: tuple[str, ...], scores: tuple[int, ...]) -> str:
    return f"{against(sides)}, {dashed(scores)}"


def named(game: Game) -> str:
    return scoreline(game.agreement.side_names, game.ledger.scores)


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
    return f"{series} makes {last.total}. {last.call or 'Nothing scores'}."


def pegged(game: Game, entry: Scored) -> str:
    name = game.agreement.names[entry.seat]
    why = "" if entry.source is Source.BOARD else f": {entry.reason.lower()}"
    return f"{name} pegs {entry.points}{why}."


def side_status(game: Game, side: int) -> str:
    """ "34 to go · has the crib"."""
    if game.over:
        return "Won" if game.ledger.winner == side else f"{game.ledger.to_go(side)} short"
    partners = game.agreement.players > game.agreement.sides
    parts = [f"{game.ledger.to_go(side)} to go"]
    if game.agreement.match:
        parts.append(f"match {match.standing(game)[side]}/{game.agreement.match}")
    for seat, role in ((game.round.dealer, "has the crib"), (game.round.pone, "plays first")):
        if game.side(seat) == side:
            parts.append(f"{shortened(game.agreement.names[seat], 9)} {role}" if partners else role)
    return " · ".join(parts)


def skunk_words(game: Game) -> str:
    result = match.result(game)
    return f": a {result.label}" if result in SKUNKS else ""


def ending(game: Game) -> str:
    """Who won and how, the match score, and who deals next."""
    agreement, winner = game.agreement, game.ledger.winner
    assert winner is not None
    wins = "win" if agreement.players > agreement.sides else "wins"
    scores = dashed(tuple(sorted(game.ledger.scores, reverse=True)))
    tally = listed(
        f"{name} ({points})"
        for name, points in zip(agreement.side_names, match.standing(game), strict=True)
    )
    goal = f" (first to {agreement.match})" if agreement.match else ""
    heading = "That wins the match" if match.match_is_over(game) else f"Match points{goal}"
    dealer = agreement.names[match.next_agreement(game).dealer]
    return (
        f"{agreement.side_names[winner]} {wins} {scores}{skunk_words(game)}. "
        f"{heading}: {tally}. {dealer} deals next."
    )


def claim_outcome(game: Game, earned: Earned) -> str:
    """How a settled claim compared with the cards."""
    name, claimed = game.agreement.names[earned.seat], earned.claimed
    if claimed is None or (claimed == earned.points == 0 and not earned.hand):
        return ""
    if claimed == earned.points:
        return f"{name} claimed {claimed}: right."
    why = "" if earned.hand or not earned.points else f" ({earned.reason.lower()})"
    taken = (
        f" {game.agreement.names[entry.seat]} takes {entry.points}."
        for entry in game.log[-2:]
        if entry.action == game.applied - 1 and entry.source in (Source.MUGGINS, Source.OVERCOUNT)
    )
    worth = counted(earned.points, "point")
    return f"{name} claimed {claimed}, but it is {worth}{why}.{''.join(taken)}"
