"""The coach's words, read back and held against the rules. A sentence it cannot read fails."""

import re
from collections import Counter
from dataclasses import replace

from cribtutor.coach.throw_reasons import faults
from cribtutor.rules.cards import DECK, Rank, total_value
from cribtutor.rules.notation import parse_card, parse_cards
from cribtutor.rules.play import score_series
from cribtutor.rules.show import Hand, Kind, count
from tests.coach.test_throw_reasons import check_words, how_many

GAPS = {
    "<card>": r"(\w+[♣♦♥♠])",
    "<cards>": r"((?:\w+[♣♦♥♠] ?)+)",
    "<n>": r"(?:only )?(\d+|none|no card|nothing)",
    "<words>": r"([^.]+?)",
}
MADE = {"thirty-one": "31", "pair": "a pair", "run": "a run"}
CHECKS = []


def reads(sentences):
    pattern = re.sub(r"<\w+>", lambda gap: GAPS[gap[0]], sentences.replace(".", r"\."))
    return lambda check: CHECKS.append((re.compile(pattern), check)) or check


def number(words):
    return int(words) if words.isdigit() else 0


def ranks_in(words):
    tens = set(Rank) - set(range(Rank.TEN)) if "ten-card" in words else set()
    return tens | {rank for rank in Rank if re.search(rf"\b{rank.word}\b(?!-)", words)}


def made(series):
    """What the last card makes, with the points for each."""
    reasons = score_series(series) if total_value(series) <= 31 else ()
    names = (
        str(reason).split(" of ")[0] if reason.kind == "run" else str(reason) for reason in reasons
    )
    return {MADE.get(name, name): each.points for name, each in zip(names, reasons, strict=True)}


def points(series):
    return sum(made(series).values())


def call(series):
    return " and ".join(f"{name} for {worth}" for name, worth in made(series).items())


def before_the_cut(keep):
    worths = {Kind.FIFTEEN: 2, Kind.PAIR: 2, Kind.RUN: 1, Kind.FLUSH: 4}
    return sum(worth * how_many(kind, keep) for kind, worth in worths.items())


class Said:
    """What is said in one position, of the two choices that a judgment has `found`."""

    def __init__(self, view, found=None):
        self.view, self.found = view, found
        seen = {*view.hand, *view.thrown, view.starter, *(card for _, card in view.played)}
        self.unseen = [card for card in DECK if card not in seen]
        if found:
            self.best, self.other = found.advised.choice, found.rival.choice
            self.ours, self.theirs = found.advised.keep, found.rival.keep

    def check(self, words):
        """Gives the names of the checks that it took."""
        used = Counter()
        for pattern, check in CHECKS:
            for match in pattern.finditer(words):
                check(self, *match.groups())
                used[check.__name__] += 1
            words = pattern.sub("", words)
        assert not words.strip(), f"Unread: {words}"
        return used

    def after(self, *cards):
        return (*self.view.series, *cards)

    def making(self, card, what):
        return [each for each in self.unseen if what in made(self.after(card, each))]

    def fitting(self, card):
        return [each for each in self.unseen if total_value(self.after(card, each)) <= 31]

    def rest(self, card):
        return tuple(sorted(set(self.view.hand) - {card}))

    def are_the_two(self, best, other):
        assert (best, other) == (self.best.label, self.other.label)

    def is_our_keep(self, cards):
        assert parse_cards(cards) == self.ours.keep


@reads("There is little to choose between <cards> and <cards>.")
def alike(said, one, other):
    assert one != other
    assert said.found.gap.amount < 0.1


@reads("You passed up the game: another card pegs out at once.")
def passed_up_the_game(said):
    need = 121 - said.view.scores[0]
    assert points(said.after(said.best)) >= need > points(said.after(said.other))


@reads("You passed up <n> points?: your <card> scores <n> here.")
def passed_up(said, lost, other, got):
    assert other == said.other.label
    assert number(got) == points(said.after(said.other))
    assert number(lost) == points(said.after(said.best)) - number(got) > 0


@reads(
    "(?:<card> is safer than <card>. )?After (?:your )?<card>, your opponent could play <words> "
    "and make <words> for <n>( or more)?(, and win the game)?. In all, "
    "<n> unseen cards? would do it. After <card>, <n> would make <words>."
)
def safer(said, safe, risky, other, ranks, what, least, more, wins, many, best, few, same):
    said.are_the_two(best, other)
    assert (safe, risky) in ((None, None), (best, other))
    replies = said.making(said.other, what)
    worths = {made(said.after(said.other, each))[what] for each in replies}
    assert {each.rank for each in replies} == ranks_in(ranks)
    assert (min(worths), len(worths) > 1) == (int(least), bool(more))
    assert bool(wins) == (said.view.scores[1] + int(least) >= 121)
    assert int(many) == len(replies) > len(said.making(said.best, same)) == number(few)
    assert what == same
    assert said.found.reply in replies


@reads(
    "(?:Your <card> makes it likelier that your opponent scores. |<card> is safer than <card>. )?"
    "Going by what they are likely to hold, their next card scores <n>% of the time after <card>, "
    "and <n>% after <card>."
)
def likelier(said, blamed, safe, risky, high, other, low, best):
    said.are_the_two(best, other)
    assert blamed in (None, other)
    assert (safe, risky) in ((None, None), (best, other))
    assert int(high) > int(low)
    for card, chance in ((said.other, high), (said.best, low)):
        assert not int(chance) or any(points(said.after(card, each)) for each in said.unseen)


@reads(
    "(?:Your <card> misses a chance to set up <words>. )?"
    "If your opponent (?:answers <card> with <words>|cannot play on <card>), your <card> makes "
    "<words>. (?:After your|If you play) <card>(?: instead)?, "
    "(?:that reply|a go) would <words>."
)
def set_up(said, blamed, prize, best, ranks, unanswered, answer, makes, other, otherwise):
    said.are_the_two(best or unanswered, other)
    assert blamed in (None, other)
    answer = parse_card(answer)
    assert answer in said.rest(said.best)
    replies = [(each,) for each in said.unseen if each.rank in ranks_in(ranks)] if ranks else [()]
    assert replies
    for reply in replies:
        ours, before = said.after(said.best, *reply, answer), said.after(said.other, *reply)
        theirs = [(*before, card) for card in said.rest(said.other)]
        theirs = [series for series in theirs if total_value(series) <= 31]
        assert max(total_value(ours), total_value(before)) <= 31
        if "to score" in otherwise:
            most = max(map(points, theirs), default=0)
            assert makes == call(ours)
            assert prize in (None, " and ".join(made(ours)))
            assert otherwise == f"leave you {f'only {most}' if most else 'nothing'} to score"
            assert points(ours) > most
        else:
            assert makes == f"{total_value(ours)} and is likely to take the go"
            assert prize in (None, "the go")
            highest = max(map(total_value, theirs), default=0)
            no_card = "leave you no card that fits"
            assert otherwise == (f"let you make only {highest}" if theirs else no_card)
            assert total_value(ours) > highest


@reads(
    "(?:Your <card> makes <n>, which is less likely to win you the go. )?<card> makes <n>, so your "
    "opponent is likelier to say go: <n> of the cards that you cannot see would fit, "
    "against <n> after <card>."
)
def go(said, blamed, low, best, high, few, many, other):
    said.are_the_two(best, other)
    assert (blamed, low) in ((None, None), (other, str(total_value(said.after(said.other)))))
    assert int(high) == total_value(said.after(said.best))
    assert number(few) == len(said.fitting(said.best)) < len(said.fitting(said.other)) == int(many)


@reads("<card> makes <words>(?:(, and wins the game)|, and <card> scores <n>)?.")
def scores_now(said, best, what, wins, other, got):
    ours, theirs = points(said.after(said.best)), points(said.after(said.other))
    assert (best, what) == (said.best.label, call(said.after(said.best)))
    assert ours > theirs
    assert bool(wins) == (said.view.scores[0] + ours >= 121)
    assert other is None or (other, number(got)) == (said.other.label, theirs)


@reads(
    "(?:Your <card> (?:costs you points later in the play|does not suit this score). )?<card> does "
    "better (later on|from here). It leaves you <cards>, and <card> leaves you <cards>."
)
def later(said, blamed, best, how, ours, other, theirs):
    said.are_the_two(best, other)
    assert blamed in (None, other)
    assert (parse_cards(ours), parse_cards(theirs)) == (said.rest(said.best), said.rest(said.other))
    advised, rival, race = said.found.advised, said.found.rival, said.found.gap.race
    if how == "from here":
        assert advised.chances[race] > rival.chances[race]
    else:
        now = points(said.after(said.best)) - points(said.after(said.other))
        assert advised.points - rival.points > max(0, now)


@reads(
    "You need <n> and count first.(?: Your hand has <n>, which is enough.)? "
    "Your opponent needs <n>."
)
def counts_first(said, need, hand, theirs):
    view = said.view
    assert (view.dealer, *view.scores) == (False, 121 - int(need), 121 - int(theirs))
    if hand:
        kept = (*view.hand, *(card for by_me, card in view.played if by_me))
        assert count(Hand(kept, view.starter)).total == int(hand) >= int(need)


@reads("You need <n>, but your opponent needs <n> and counts first.")
def counts_second(said, need, theirs):
    assert (said.view.dealer, *said.view.scores) == (True, 121 - int(need), 121 - int(theirs))


@reads("You are (?:<n> (ahead|behind)|level), and here the score matters.")
def leads(said, lead, side):
    mine, theirs = said.view.scores
    assert mine - theirs == int(lead or 0) * (1 if side == "ahead" else -1)


@reads(
    "The game is all but (lost|won). You need <n> to (escape a skunk|win), "
    "and your opponent needs <n> to (escape a skunk|win)."
)
def skunk_line(said, result, need, aim, theirs, their_aim):
    holes = {"win": 121, "escape a skunk": 91}
    assert said.view.scores == (holes[aim] - int(need), holes[their_aim] - int(theirs))
    assert (aim == "win") == (result == "won") != (their_aim == "win")
    win = next(iter(said.found.advised.chances.values()))
    assert win > 0.98 if result == "won" else win < 0.02


@reads("With <cards> you have <n> points? before the cut, and with <cards> <n>.")
def sure_points(said, ours, more, theirs, fewer):
    assert (parse_cards(ours), parse_cards(theirs)) == (said.ours.keep, said.theirs.keep)
    assert int(more) == before_the_cut(said.ours.keep) > number(fewer)
    assert number(fewer) == before_the_cut(said.theirs.keep)


@reads("With <cards> you have <n> or more if the starter is <words>.")
def grows(said, ours, most, ranks):
    said.is_our_keep(ours)
    starters = [card for card in said.unseen if card.rank in ranks_in(ranks)]
    mine, other = (
        [count(Hand(keep.keep, card)).total for card in starters]
        for keep in (said.ours, said.theirs)
    )
    assert min(mine) == int(most) > max(other)


@reads("The starter is likely to add more to <cards>.")
def grows_on_average(said, ours):
    said.is_our_keep(ours)
    mine, other = (each.hand - before_the_cut(each.keep) for each in (said.ours, said.theirs))
    assert mine > other


@reads("With <cards>, <n> of the 46 starters would give you enough. With <cards>, <n> would.")
def enough(said, ours, more, theirs, fewer):
    need = int(re.search(r"You need (\d+)", said.found.score)[1])
    mine, other = (
        sum(count(Hand(parse_cards(keep), card)).total >= need for card in said.unseen)
        for keep in (ours, theirs)
    )
    said.is_our_keep(ours)
    assert int(more) == mine > other == number(fewer)


@reads("Throwing <cards> (does more for your crib|gives your opponent less to build on).")
def crib(said, thrown, how):
    assert parse_cards(thrown) == said.best
    assert said.view.dealer == ("your crib" in how) == (said.ours.crib > said.theirs.crib)


@reads("(?:For the play, <cards> are better cards|Keeping <cards> does better from this score).")
def pegs_or_wins(said, for_the_play, for_the_score):
    said.is_our_keep(for_the_play or for_the_score)
    found, race = said.found, said.found.gap.race
    wins_more = race and found.advised.chances[race] > found.rival.chances[race]
    near_the_end = race and max(race.scores) > 90
    pegs_more = said.ours.pegging > said.theirs.pegging
    assert (pegs_more or (wins_more and near_the_end)) if for_the_play else wins_more


@reads("(?:You|Throwing <cards> instead) ((?:br|thr|ke|ga|gi|mi|do|le|ch)[^.]+).")
def throw_faults(said, thrown, clauses):
    race = said.found.gap.race
    keeps = [
        replace(each.keep, win=each.chances.get(race))
        for each in (said.found.advised, said.found.rival)
    ]
    for fault in faults(*keeps, race and race.scores):
        assert fault.what in clauses
        check_words(fault, *keeps)
    assert thrown is None or parse_cards(thrown) == said.other
    hand = said.ours.hand - said.theirs.hand
    gift = said.ours.crib - said.theirs.crib
    assert hand > 0 or not re.search("br[eo]|thr[eo]ws? away|scores less|with the starter", clauses)
    assert gift > 0 or "your own crib" not in clauses
    assert gift < 0 or "your opponent" not in clauses
