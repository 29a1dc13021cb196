"""The 15 keeps, valued with the crib, the pegging and the score."""

from dataclasses import replace

from cribtutor.coach.keep_chances import keep_chances
from cribtutor.coach.keeps import Keep, unseen
from cribtutor.coach.shows import count_keeps
from cribtutor.coach.street.forecast import played_out
from cribtutor.coach.street.keeping import street_chances
from cribtutor.coach.street.needs import on_last_street
from cribtutor.coach.tables import table
from cribtutor.coach.throw_reasons import SLIGHT, as_proposed, faults, gaps, wins_more
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Cards, labels

# Chances that agree to this many places are a tie, which points then settle. Fitted ones are
# less exact than those worked out.
_WIN_PLACES, _FITTED_PLACES = 5, 3
# A chance this near to none, or to certainty, is finer than playing it out could tell.
_SURE = 0.002
_WORTH_NAMING = 0.15


def analyze_discards(
    dealt: Cards, *, dealer: bool, scores: tuple[int, int] | None = None
) -> list[Keep]:
    """Best first: by the chance of winning if there are scores, own first, and then by net."""
    keeps = _ranked(dealt, scores, dealer=dealer)
    fitted = keeps[0].win or 0
    if scores is None or not on_last_street(scores) or not _SURE < fitted < 1 - _SURE:
        return keeps
    # There is time to play out only the best keep. The others' odds move in step with its odds.
    found = min(max(played_out(keeps[0], scores, dealer=dealer), _SURE), 1 - _SURE)
    ratio = found / (1 - found) * (1 - fitted) / fitted
    return [replace(each, win=_with_odds_times(ratio, each.win or 0)) for each in keeps]


def best_throw(view: PlayerView) -> Cards:
    """That of the best keep, without the wait for its forecast."""
    return _ranked(view.hand, view.scores, dealer=view.dealer)[0].throw


def _with_odds_times(ratio: float, chance: float) -> float:
    return round(ratio * chance / (ratio * chance + 1 - chance), _WIN_PLACES)


def _ranked(dealt: Cards, scores: tuple[int, int] | None, *, dealer: bool) -> list[Keep]:
    counts, starters = count_keeps(dealt, dealer=dealer), unseen(dealt)
    hands, cribs = counts.hands.mean(axis=1), counts.crib_means
    pegging = table("pegging_means")[int(dealer), counts.keeps]
    nets = hands + (cribs if dealer else -cribs) + pegging
    wins = [None] * len(nets)
    if scores is not None and on_last_street(scores):
        wins = street_chances(counts, scores, dealer=dealer).round(_FITTED_PLACES).tolist()
    elif scores is not None:
        wins = keep_chances(counts, scores, dealer=dealer).round(_WIN_PLACES).tolist()
    columns = (hands.tolist(), cribs.tolist(), pegging.tolist(), nets.tolist(), wins)
    keeps = (
        Keep(*split, *figures, starters=starters, points=tuple(points), dealer=dealer)
        for split, points, *figures in zip(
            counts.splits, counts.hands.tolist(), *columns, strict=True
        )
    )
    return sorted(keeps, key=lambda each: (-(each.win or 0), -round(each.worth, 9)))


def why_better(best: Keep, chosen: Keep) -> str:
    """What is wrong with a keep in terms of its cards, and then the figures."""
    if best.keep == chosen.keep:
        return "That is the best keep."
    return f"{as_proposed(faults(best, chosen))} {figures_against(best, chosen)}".strip()


def figures_against(best: Keep, chosen: Keep) -> str:
    """One sentence that names what the best keep gains, and any price paid for it."""
    keeping = f"Keeping {labels(best.keep)}"
    if best.worth - chosen.worth < SLIGHT:
        if not wins_more(best, chosen):
            return f"{keeping} is worth about the same as your keep."
        loss = chosen.worth - best.worth
        price = f"gives up {_points(loss)}" if loss >= SLIGHT else "gains no points"
        return (
            f"{keeping} {price} on average, but at this score it wins "
            f"{best.win:.1%} of games against {chosen.win:.1%}."
        )
    hand, crib, pegging = gaps(best, chosen)
    whose = "your" if best.dealer else "your opponent’s"
    better, gained = "better" if pegging > 0 else "worse", _points(best.worth - chosen.worth)
    parts = [
        (hand, f"scores {_more(hand)} in the hand"),
        (crib, f"puts {_more(crib if best.dealer else -crib)} in {whose} crib"),
        (pegging, f"does {_points(pegging)} {better} in the play"),
    ]
    (_, gain), (middle, also), (worst, price) = sorted(parts, reverse=True)
    gain += f" and {also}" if middle >= _WORTH_NAMING else ""
    price += f" and {also}" if middle <= -_WORTH_NAMING else ""
    if worst > -_WORTH_NAMING:
        return f"{keeping} {gain}, on average."
    return f"{keeping} {price}, but it {gain}, and gains {gained} in all."


def _points(difference: float) -> str:
    return f"{max(abs(difference), 0.1):.1f} points"


def _more(difference: float) -> str:
    return f"{_points(difference)} {'more' if difference > 0 else 'less'}"
