"""The ways that people misunderstand scoring. Each value is an id that `check` reports."""

from enum import StrEnum

# The id of a plain slip. It is no mistake: there is nothing to teach, and nothing to drill.
OVERLOOKED = "overlooked"


class Mistake(StrEnum):
    """`share` is a judgment, not a measurement, of how many new players make it."""

    about: str
    share: float

    def __new__(cls, value: str, words: str = "", share: float = 0) -> "Mistake":
        member = str.__new__(cls, value)
        member._value_, member.about, member.share = value, words, share
        return member

    LONG_FIFTEENS = "long-fifteens", "fifteens of three or more cards", 0.20
    FIFTEENS_AS_ONE = "fifteens-as-one", "what a fifteen is worth", 0.02
    FACE_VALUES = "face-values", "what J, Q and K add", 0.025
    STARTER_IGNORED = "starter-ignored", "counting the starter", 0.025
    TENS_PAIR = "tens-pair", "pairing ten-cards", 0.06
    TRIPLE_AS_PAIR = "triple-as-pair", "three of a kind", 0.10
    SINGLE_RUN = "single-run", "double runs", 0.15
    INNER_RUNS = "inner-runs", "runs inside a longer run", 0.07
    ACE_HIGH = "ace-high", "the low ace", 0.06
    CRIB_FLUSH = "crib-flush", "the flush in the crib", 0.12
    FLUSH_NEEDS_STARTER = "flush-needs-starter", "the four-card flush", 0.09
    FLUSH_WITH_STARTER = "flush-with-starter", "which cards make a flush", 0.07
    NOBS_MISSED = "nobs-missed", "spotting nobs", 0.18
    NOBS_ANY_JACK = "nobs-any-jack", "which jack is nobs", 0.05
    HEELS_IN_HAND = "heels-in-hand", "a jack as the starter", 0.05
    COMBINATIONS_NOT_POINTS = "combinations-not-points", "points, not how many", 0.035
    COUNT_SO_FAR = "count-so-far", "each line’s own points", 0.05
    JACK_FIVE_PAIR = "jack-five-pair", "a jack with a five", 0.045
    NOBS_FOR_STARTER = "nobs-for-starter", "where nobs must lie", 0.06

    RUN_IN_ORDER = "run-in-order", "runs played out of order", 0.14
    RUN_PAST_REPEAT = "run-past-repeat", "runs broken by a repeat", 0.08
    PAIR_APART = "pair-apart", "pairs with a card between", 0.06
    CARRY_OVER_RESET = "carry-over-reset", "scoring across a reset", 0.06
    THIRTY_ONE_AND_GO = "thirty-one-and-go", "31 and the go", 0.10
    GO_FORGOTTEN = "go-forgotten", "the go and last card", 0.14
    DOUBLE_RUN_IN_PLAY = "double-run-in-play", "double runs in the play", 0.05
    POINTS_IN_TOTAL = "points-in-total", "points and the running total", 0.08
    EARLY_LAST_CARD = "early-last-card", "which card is last", 0.07


# Each follows "You", "You probably", "Perhaps you" or "Nine pupils".
WHAT_YOU_DID = {
    Mistake.LONG_FIFTEENS: "looked only for two-card fifteens",
    Mistake.FIFTEENS_AS_ONE: "took 1 for each fifteen",
    Mistake.FACE_VALUES: "added a court card as more than 10",
    Mistake.STARTER_IGNORED: "left the starter out",
    Mistake.TENS_PAIR: "paired two different ten-cards",
    Mistake.TRIPLE_AS_PAIR: "stopped at the first pair",
    Mistake.SINGLE_RUN: "stopped at the first run",
    Mistake.INNER_RUNS: "counted a run inside a run",
    Mistake.ACE_HIGH: "put the ace above the king",
    Mistake.CRIB_FLUSH: "took a four-card flush in the crib",
    Mistake.FLUSH_NEEDS_STARTER: "thought a flush needs the starter",
    Mistake.FLUSH_WITH_STARTER: "filled out a flush with the starter",
    Mistake.NOBS_MISSED: "forgot about nobs",
    Mistake.NOBS_ANY_JACK: "took nobs for the wrong jack",
    Mistake.HEELS_IN_HAND: "counted his heels in the hand",
    Mistake.COMBINATIONS_NOT_POINTS: "counted combinations, not points",
    Mistake.COUNT_SO_FAR: "put the count so far on each line",
    Mistake.JACK_FIVE_PAIR: "paired a jack with a five",
    Mistake.NOBS_FOR_STARTER: "took nobs for the starter",
    Mistake.RUN_IN_ORDER: "missed a run that came out of order",
    Mistake.RUN_PAST_REPEAT: "took a run past a repeated rank",
    Mistake.PAIR_APART: "paired cards that lie apart",
    Mistake.CARRY_OVER_RESET: "used cards from before the reset",
    Mistake.THIRTY_ONE_AND_GO: "added a go to 31",
    Mistake.GO_FORGOTTEN: "forgot the point for playing last",
    Mistake.DOUBLE_RUN_IN_PLAY: "counted a double run in the play",
    Mistake.POINTS_IN_TOTAL: "added points to the running total",
    Mistake.EARLY_LAST_CARD: "took the last card too soon",
}

_FIRST_IN_THE_PLAY = list(Mistake).index(Mistake.RUN_IN_ORDER)
IN_THE_SHOW = tuple(Mistake)[:_FIRST_IN_THE_PLAY]
IN_THE_PLAY = tuple(Mistake)[_FIRST_IN_THE_PLAY:]

Mistakes = tuple[Mistake, ...]
