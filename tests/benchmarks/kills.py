"""Kills saves, imports and migrations at random moments, and checks that nothing is lost.

`kills [ROUNDS]`. Each round forks a writer, which reports every step that it has finished, and sends it
SIGKILL. Afterwards the files must hold the last reported step or the one after it, whole. POSIX only.
"""

import json
import os
import random
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path

from attrs import evolve

from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.storage.profiles.save import Condition, SaveFile
from engine.career.expeditions import deal_run_duel
from engine.modes.expedition.run import Phase
from tests.support import expedition
from tests.support.profiles import beginner
from tests.support.scorebook import SAMPLES, import_files, invented_backup, play_with, plays_in

ROUNDS = 2500
RELEASED_PROFILE = SAMPLES.parent / "profiles" / "version-1"


def lay_out_profile(folder):
    shutil.copytree(RELEASED_PROFILE, folder)


def save_profile(folder, report):
    """The first save also migrates it from version 1."""
    save = SaveFile(folder)
    profile = save.read().profile
    report()
    for step in (1, 2, 3):
        save.write(evolve(profile, coins=step))
        report()


@cache
def expedition_steps():
    """The profile at each step of a whole run, with its duels dealt."""
    profiles = [expedition.on_expedition(beginner(), run) for run in expedition.states() if not run.is_over]
    return [deal_run_duel(each) if each.expedition.phase is Phase.DUEL else each for each in profiles]


def save_expedition(folder, report):
    save = SaveFile(folder)
    save.read()
    report()
    for profile in expedition_steps():
        save.write(profile)
        report()


def profile_in(folder):
    reading = SaveFile(folder).read()
    assert reading.condition is Condition.INTACT
    return reading.profile


def lay_out_released_book(folder):
    folder.mkdir()
    shutil.copy(SAMPLES / "version-1" / FILE_NAME, folder)


def lay_out_book(folder):
    lay_out_released_book(folder)
    Scorebook(folder).close()
    (folder / "backup.json").write_text(json.dumps(invented_backup(12)))


def save_plays(folder, report):
    with closing(Scorebook(folder)) as book:
        report()
        for step in (1, 2, 3):
            book.save(play_with(str(step), "2", play_id=str(step % 2)))
            report()


def import_plays(folder, report):
    with closing(Scorebook(folder)) as book:
        report()
        import_files(book, folder / "backup.json")
        report()


def migrate(folder, report):
    report()
    Scorebook(folder).close()
    report()


def book_in(folder):
    with closing(Scorebook(folder)) as book:
        book.database.check_intact()
        assert book.copies.newest_good().path == book.copies.paths()[0]
        return plays_in(book), book.roster.everyone()


JOBS = {
    "saves of a profile": (lay_out_profile, save_profile, profile_in),
    "steps of an expedition": (lay_out_profile, save_expedition, profile_in),
    "saves of a play": (lay_out_book, save_plays, book_in),
    "imports": (lay_out_book, import_plays, book_in),
    "migrations": (lay_out_released_book, migrate, book_in),
}


def run_and_kill(work, folder, seconds=None):
    """The steps that it finished, how long it ran from its first report, and whether it was killed."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work(folder, lambda: os.write(writing, b"."))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as reports:
        reports.read(1)
        start = time.perf_counter()
        if seconds is not None:
            time.sleep(seconds)
            os.kill(child, signal.SIGKILL)
        steps = len(reports.read())
        elapsed = time.perf_counter() - start
    status = os.waitpid(child, 0)[1]
    assert os.WIFSIGNALED(status) or os.WEXITSTATUS(status) == 0
    return steps, elapsed, os.WIFSIGNALED(status)


def measure(scratch, job, kills, chance):
    """Only a writer that was still running counts as killed."""
    lay_out, work, state_in = job
    template, folder, look = scratch / "template", scratch / "work", scratch / "look"

    def fresh(source, target):
        shutil.rmtree(target, ignore_errors=True)
        return shutil.copytree(source, target)

    shutil.rmtree(template, ignore_errors=True)
    lay_out(template)
    states = []
    work(fresh(template, folder), lambda: states.append(state_in(fresh(folder, look))))
    span = min(run_and_kill(work, fresh(template, folder))[1] for _ in range(5))
    counts = Counter()
    while counts["killed"] < kills:
        steps, _, killed = run_and_kill(work, fresh(template, folder), chance.uniform(0, span))
        counts["killed"] += killed
        counts["in mid-write"] += any(folder.rglob("*-journal")) or any(folder.rglob("*.tmp"))
        try:
            counts["lost"] += state_in(folder) not in states[steps : steps + 2]
        except Exception:
            traceback.print_exc()
            counts["lost"] += 1
    return counts


def main():
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    chance, lost = random.Random(1), 0
    with tempfile.TemporaryDirectory() as scratch:
        for name, job in JOBS.items():
            counts = measure(Path(scratch), job, rounds // len(JOBS), chance)
            print(f"{name}: {', '.join(f'{count} {what}' for what, count in counts.items())}", flush=True)
            lost += counts["lost"]
    print(f"CPU time: {sum(os.times()[:4]):.0f} s")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
