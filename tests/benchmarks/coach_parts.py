"""An engine with only some parts of the expert, for a ladder to measure what each part adds.

`python -m tests.benchmarks.coach_parts discards` throws by net and pegs like the beginner.
`python -m tests.benchmarks.coach_parts search` also searches the play, but ignores the score.
"""

import json
import sys
from functools import partial

from cribtutor.cli.engine import read_question
from cribtutor.cli.output import notation
from cribtutor.coach.building.self_play import FOR_POINTS
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card

PEGGING = {"discards": partial(choose_card, Level.BEGINNER), "search": FOR_POINTS.card}

if __name__ == "__main__":
    peg = PEGGING[sys.argv[1]]
    for view in map(read_question, sys.stdin.buffer):
        if view.starter:
            print(json.dumps({"play": str(peg(view))}), flush=True)
        else:
            print(json.dumps({"throw": notation(FOR_POINTS.throw(view))}), flush=True)
