"""Kills a saving process again and again. Prints how often the save held the state before, and after."""

import os
import signal
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

from attrs import evolve

from cardsapp.storage.profiles.save import Condition, SaveFile
from tests.support.profiles import beginner

PROFILE = beginner()


def save_for_ever(folder, coins, pipe):
    """Reports each save as it begins. The lock of the process killed before must not be in the way."""
    save = SaveFile(folder)
    try:
        for attempt in count(coins + 1):
            os.write(pipe, b".")
            save.write(evolve(PROFILE, coins=attempt))
    finally:
        os._exit(1)


def kill_while_saving(folder, coins, delay):
    """The coins of the save that was under way."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        save_for_ever(folder, coins, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as begun:
        begun.read(1)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "saving failed"
        return coins + 1 + len(begun.read())


def main(folder, kills):
    save, random, coins, after = SaveFile(folder), Random(1), 0, 0
    save.write(PROFILE)
    started = time.monotonic()
    for _ in range(5):
        save.write(PROFILE)
    five_saves = time.monotonic() - started
    save.lock.release()
    for _ in range(kills):
        under_way = kill_while_saving(folder, coins, random.uniform(0, five_saves))
        reading = save.read()
        assert reading.condition is Condition.INTACT
        assert reading.profile in (evolve(PROFILE, coins=under_way - 1), evolve(PROFILE, coins=under_way))
        coins = reading.profile.coins
        after += coins == under_way
    print(kills - after, after)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
