import wave
from array import array

import sounds
from cribtutor.activities.aloud.bulletin import Sound


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_command_makes_the_sounds_that_ship(tmp_path):
    sounds.write(tmp_path)
    assert {path.stem for path in sounds.FOLDER.iterdir()} == set(Sound)
    for path in sounds.FOLDER.iterdir():
        pairs = zip(samples(path), samples(tmp_path / path.name), strict=True)
        # Sines differ in their last digit from one system to another.
        assert max(abs(shipped - made) for shipped, made in pairs) <= 1
