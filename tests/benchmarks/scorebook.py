"""How long the scorebook takes to import plays, and to open its pages with 20,000 of them."""

import json
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from cardsapp.scorebook.store.book import Scorebook
from tests.benchmarks import scorebook_window
from tests.support.scorebook import import_files, invented_backup

GAMES, PLAYERS = 200, 60


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def time_import(folder, plays):
    backup = folder / "backup.json"
    backup.write_text(json.dumps(invented_backup(plays, GAMES, PLAYERS)))
    with closing(Scorebook(folder)) as book:
        return cpu_seconds(partial(import_files, book, backup))


def main():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (time_import(Path(tempfile.mkdtemp(dir=folder)), plays) for plays in (2000, 20_000))
        print(f"import 2,000 plays: {few:.2f} s")
        print(f"import 20,000 plays: {many:.2f} s ({many / few:.1f} times as long)")
        scorebook_window.main(folder)


if __name__ == "__main__":
    main()
