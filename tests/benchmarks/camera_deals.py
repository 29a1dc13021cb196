"""Simulated film of whole deals, watched by the referee with no key pressed.

`python -m tests.benchmarks.camera_deals [DEALS]`. A question from the referee is a failure.
"""

import sys

from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.table import Help
from cribtutor.rules.agreement import Agreement
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import scratch_database
from tests.deals import random_deal
from tests.filming import Film
from tests.ui.video import show_to

# The watcher was tuned on films with lower seeds.
FIRST_SEED = 1000

app, right, deals = QApplication([]), 0, int(sys.argv[1]) if sys.argv[1:] else 20
with scratch_database() as database:
    window = Window(database)
    window.screens.show_screen(ScreenName.TABLE)
    window.show()
    table, camera = window.screens["table"].table, window.screens["table"].scoreboard.camera
    table.set_help(Help.REFEREE)
    camera.button.click()
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        starter, played, crib, scores = random_deal(seed)
        table.start(Agreement())
        film = Film(seed)
        show_to(camera, film.deal(starter, played, crib))
        ended_right = (table.game.deal, table.game.ledger.scores) == (2, scores)
        right += ended_right
        print(
            seed,
            "right"
            if ended_right
            else f"{table.game.ledger.scores}, not {scores}: {table.prompt.text}",
            flush=True,
        )
    window.close()
print(f"{right} of {deals} deals ended on the right score")
