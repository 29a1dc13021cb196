"""What the table asks next. With the board only, that is very little."""

from functools import partial

from cribtutor.activities import narrator as game_words
from cribtutor.activities.games import referee
from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.table import Table
from cribtutor.rules.actions import NextDeal, Peg


def prompt(table: Table) -> Prompt:
    game = table.game
    if table.draft.doubted_peg:
        return _query(table, table.draft.doubted_peg)
    if table.refereeing and (ruling := referee.renege(table)):
        return ruling
    if game.over:
        following = Option("Next game", "N", table.next_game)
        return Prompt(game_words.ending(game), game_words.WIN_RULE, None, (following,))
    if table.refereeing:
        return referee.prompt(table)
    dealer = game.agreement.names[game.round.dealer]
    return Prompt(
        f"Deal {game.deal}: {dealer} deals, and has the crib.",
        game_words.DEAL_RULE,
        options=(Option("Next deal", "N", partial(table.do, NextDeal())),),
        take_number=lambda points: table.peg(table.side, points) if points else None,
    )


def _query(table: Table, peg: Peg) -> Prompt:
    name = table.game.agreement.side_names[peg.seat]
    return Prompt(
        f"No hand scores {peg.points}. Peg it for {name} anyway?",
        game_words.IMPOSSIBLE_RULE,
        options=(
            Option("No, count again", "N", table.undo),
            Option(f"Peg {peg.points}", ENTER, partial(table.do, peg)),
        ),
        take_number=partial(table.peg, peg.seat),
    )
