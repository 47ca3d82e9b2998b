"""How long the scorebook takes to import plays, and to open its pages with 20,000 of them."""

import json
import os
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cardsapp.app.launch import application
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from tests.gallery.scenes import finished_picture
from tests.support.game import launch_game, quit_game, settle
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
    application()
    with tempfile.TemporaryDirectory() as folder:
        game = launch_game(Folders(Path(folder, "data")), size=(1920, 1080))
        few, many = time_import(Path(folder), 2000), time_import(game.profile.folder, 20_000)
        print(f"import 2,000 plays: {few:.2f} s")
        print(f"import 20,000 plays: {many:.2f} s ({many / few:.1f} times as long)")

        def until_painted(step):
            step()
            settle()
            game.window.grab()

        game.navigator.open(routes.Scorebook())
        finished_picture(game)  # the scenery is drawn in the background, and would be counted
        game.navigator.back()
        opening = partial(game.navigator.open, routes.Scorebook())
        print(f"open the scorebook: {cpu_seconds(partial(until_painted, opening)):.2f} s")
        for tab in (Tab.HISTORY, Tab.STATISTICS):
            seconds = cpu_seconds(partial(until_painted, partial(game.navigator.screen.tabs.choose, tab)))
            print(f"open the {tab.name.lower()}: {seconds:.2f} s")
        quit_game(game)


if __name__ == "__main__":
    main()
