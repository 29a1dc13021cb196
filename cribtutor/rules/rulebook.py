"""The rules in words. The rules card, the glossary and “Why?” all quote them from here."""

from enum import StrEnum

from cribtutor.rules.actions import Source


class Rule(StrEnum):
    """Each can be read alone. Those on the rules card must fit one line of it."""

    GOAL = "Be first to 121, or to 61 by agreement. The game ends the moment a peg gets there."
    DECK = "The deck has 52 cards and no jokers. The lowest cut deals first."
    VALUES = "An ace is always low, and adds 1. A jack, queen or king adds 10."
    DEAL = "Two players get six cards each. The deal passes to the left after each crib."
    THROW = "Each player throws two cards, face down, to the crib."
    CRIB = "The crib is an extra hand, and always belongs to the dealer."
    STARTER = "The pone, on the dealer’s left, cuts. The dealer turns up the starter."
    HEELS = "When the starter is a jack, the dealer pegs 2 at once, for his heels."

    PLAY = "The pone leads. Take turns laying a card and saying the total, which may not pass 31."
    GO = "A player with no card that fits says go, and the others play on while they can."
    RESET = "When nobody can play, the player after the one who played last leads from 0."
    FIFTEEN_OR_31 = "Making the total exactly 15, or exactly 31, pegs 2."
    PLAY_PAIRS = "Matching the rank just played pegs 2. A third alike pegs 6, and a fourth 12."
    PLAY_RUNS = "If the last three or more cards are ranks in a row, in any order, they peg 1 each."
    LAST_CARD = "The last card of a series pegs 1, unless it makes 31."
    NOT_IN_THE_PLAY = (
        "No pair or run reaches across a reset, and the play has no double runs, flushes or nobs."
    )

    SHOW = "Count with the starter: the hands from the dealer’s left around, and then the crib."
    FIFTEENS = "Each different set of cards that adds up to 15 scores 2."
    PAIRS = "Each pair scores 2. Three of a kind is three pairs, and four of a kind six pairs."
    RUNS = "Three or more ranks in a row score 1 for each card. Only the longest runs count."
    FLUSH = "Four held cards of one suit score 4, or 5 with the starter. A crib needs all five."
    NOBS = "The jack of the starter’s suit, in a hand or crib, scores 1 for nobs."
    NINETEEN = (
        "No four cards and a starter score 19, 25, 26, 27 or more than 29. "
        "“Nineteen” is what players call a hand worth nothing."
    )

    ORDER = "Points are taken in this order: his heels, the play, the hands, the crib."
    SKUNKS = (
        "In a game to 121, a loser on 90 or less is skunked, and on 60 or less double-skunked. "
        "In a game to 61, 30 or less is a skunk."
    )
    MATCH_POINTS = "A win earns 1 game point, a skunk 2 and a double skunk 3."
    BY_HAND = "These points were pegged by hand, without the cards."
    MUGGINS = (
        "Under muggins, an opponent may take points left unclaimed in the play, a hand or the "
        "crib, but not his heels. They get what they call or what was missed, whichever is less."
    )
    OVERCOUNT = (
        "An overcount is always corrected. By agreement, the opponents also take the excess."
    )
    RENEGE = (
        "Saying go with a card that fits is a renege. Play goes back to that point, and the "
        "opponents take 2 for each card that could have been played."
    )
    MISDEAL = (
        "After a misdeal, what was pegged in it is taken back, and the same player deals again."
    )
    TOURNAMENT = (
        "Under tournament rules, a short count stands, and the opponent takes the excess of an "
        "overcount. An overcount that claims the game also costs 15, and a false call of muggins "
        "gives the points called to the accused. A win earns 2 game points, and a skunk 3."
    )
    THREE_PLAYERS = (
        "Three players get five cards each, one more goes to the crib, and each throws one."
    )
    PARTNERS = (
        "Four play as two partnerships, sitting opposite, with one score a side. "
        "They get five cards each, and each throws one."
    )


SCORING_THE_PLAY = (Rule.FIFTEEN_OR_31, Rule.PLAY_PAIRS, Rule.PLAY_RUNS, Rule.LAST_CARD)
SCORING_THE_SHOW = (Rule.FIFTEENS, Rule.PAIRS, Rule.RUNS, Rule.FLUSH, Rule.NOBS)
_BEHIND = {
    Source.BOARD: (Rule.BY_HAND,),
    Source.HEELS: (Rule.HEELS,),
    Source.PLAY: (*SCORING_THE_PLAY, Rule.NOT_IN_THE_PLAY),
    Source.HAND: (Rule.SHOW, *SCORING_THE_SHOW),
    Source.CRIB: (Rule.CRIB, *SCORING_THE_SHOW),
    Source.MUGGINS: (Rule.MUGGINS,),
    Source.OVERCOUNT: (Rule.OVERCOUNT,),
    Source.RENEGE: (Rule.RENEGE,),
    Source.PENALTY: (Rule.TOURNAMENT,),
}


def rules_behind(source: Source) -> tuple[Rule, ...]:
    """Those that explain points from there."""
    return _BEHIND[source]
