"""What 1,000 single accidents each cost a used database, before any backup is restored."""

import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cribtutor.storage.files import DATABASE
from cribtutor.storage.recovery import account_of, open_database
from tests.damage import change_a_cell, flip_a_bit, missing
from tests.saved_data import all_attempts, games_by_id, opened

with TemporaryDirectory() as scratch:
    with opened(Path(scratch, "sound")) as database:
        sound, games, attempts = database.path, games_by_id(database), all_attempts(database)
    for damage in (change_a_cell, flip_a_bit):
        costs = Counter()
        for seed in range(1000):
            with TemporaryDirectory() as folder:
                damage(shutil.copy(sound, Path(folder, DATABASE)), Random(seed))
                with closing(open_database(Path(folder))) as database:
                    lost = missing(games_by_id(database), games) + missing(
                        all_attempts(database), attempts
                    )
                    costs[
                        len(lost),
                        "said" if account_of(database) or database.problem else "unnoticed",
                    ] += 1
        print(damage.__name__, "games and answers lost or changed:", dict(sorted(costs.items())))
