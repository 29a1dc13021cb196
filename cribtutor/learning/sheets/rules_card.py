"""What the one-page rules card holds: the rules for two players, each under a short name."""

from cribtutor.rules.notation import parse_hand
from cribtutor.rules.rulebook import SCORING_THE_PLAY, SCORING_THE_SHOW, Rule
from cribtutor.rules.show import Kind

EXAMPLE = parse_hand("4C 5D 6S JH 5H")
_PLAY_NAMES = ("15 or 31", "Pairs", "Runs", "Go, last card")

SECTIONS: dict[str, tuple[tuple[str, Rule], ...]] = {
    "A round": (
        ("Goal", Rule.GOAL),
        ("Cards", Rule.VALUES),
        ("Deal", Rule.DEAL),
        ("Throw", Rule.THROW),
        ("Crib", Rule.CRIB),
        ("Starter", Rule.STARTER),
        ("His heels", Rule.HEELS),
        ("Play", Rule.PLAY),
        ("Go", Rule.GO),
        ("Reset", Rule.RESET),
        ("Show", Rule.SHOW),
    ),
    "Points in the play": tuple(zip(_PLAY_NAMES, SCORING_THE_PLAY, strict=True)),
    "Points in the show": tuple(
        zip((kind.heading.title() for kind in Kind), SCORING_THE_SHOW, strict=True)
    ),
}
