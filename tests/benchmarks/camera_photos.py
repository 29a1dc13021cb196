"""Reads folders of real photos: `python -m tests.benchmarks.camera_photos FOLDER…`.

Each has a labels.json of the cards in each photo. `K?` is a king of any suit.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from cribtutor.camera.photos import open_photo, read_either_way


def compared(cards, truth):
    """Those missed, and those read that are not there."""
    missed, wrong = list(truth), []
    for card in map(str, cards):
        label = next((each for each in (card, f"{card[0]}?") if each in missed), None)
        missed.remove(label) if label else wrong.append(card)
    return missed, wrong


whole = Counter()
for folder in map(Path, sys.argv[1:]):
    tally = Counter()
    for name, truth in json.loads((folder / "labels.json").read_text(encoding="utf-8")).items():
        seen = read_either_way(open_photo(folder / name))[1].sure
        missed, wrong = compared([each.card for each in seen], truth)
        few = len(truth) <= 6
        tally.update(cards=len(truth), read=len(truth) - len(missed), wrong=len(wrong))
        tally.update(small_photos=few, entirely_right=few and not (missed or wrong))
        if missed or wrong:
            print(f"  {name}: missed {missed}, wrong {wrong}")
    print(folder.name, dict(tally))
    whole.update(tally)
print("all", dict(whole))
