"""How long the scorebook takes to import plays, and to count and open its pages with 20,000 of them."""

import gc
import json
import os
import tempfile
import time
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cardsapp.app.launch import application
from cardsapp.models.settings import SettingsModel
from cardsapp.scorebook.models.report import Report
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.spans import Span, season_span
from cardsapp.scorebook.models.standings_report import StandingsReport
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.folders import Folders
from cardsapp.system.workers.base import ignore
from engine.scoring.names import Named, NameKind
from engine.scoring.play_filter import PlayFilter
from engine.scoring.season import Season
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


def time_reports(folder):
    """All that the pages work out for the whole book, from opening it to the last figure."""
    application()
    model = ScorebookModel(folder, SettingsModel(Folders(folder / "data")), Named("Ada"))
    regular = next(iter(model.play_counts(NameKind.PLAYER))).id
    league = Season("League", date(2000, 1, 1), place_points=(4, 3, 2, 1))

    def standings(span):
        report = StandingsReport(model, "", span)
        report.count(model.book, ignore)
        return report.table(), report.plot()

    def statistics(wanted, earlier=None):
        report = Report(model, wanted, earlier)
        report.count(model.book, ignore)
        report.rate(model.book, ignore)
        return report

    def with_collecting(work):
        work()
        gc.collect()

    gc.disable()  # as in the game, where a timer collects
    for name, work in {
        "standings": partial(standings, Span("")),
        "standings by points for places": partial(standings, season_span(league)),
        "statistics": partial(statistics, PlayFilter()),
        "then those of one player, with a rating for each game": partial(
            statistics, PlayFilter(player=regular), statistics(PlayFilter())
        ),
    }.items():
        times = sorted(cpu_seconds(partial(with_collecting, work)) for _ in range(3))
        print(f"{name}, 20,000 plays: {times[1]:.2f} s ({times[0]:.2f} to {times[2]:.2f})")
    model.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = (Path(tempfile.mkdtemp(dir=folder)) for _ in range(2))
        few, many = time_import(small, 2000), time_import(large, 20_000)
        print(f"import 2,000 plays: {few:.2f} s")
        print(f"import 20,000 plays: {many:.2f} s ({many / few:.1f} times as long)")
        time_reports(large)
        scorebook_window.main(folder)


if __name__ == "__main__":
    main()
