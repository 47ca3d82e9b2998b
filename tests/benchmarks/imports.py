"""How long large spreadsheets take to import, and oversized files to be refused."""

import csv
import io
import json
import random
import tempfile
import threading
import time
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from tests.support.scorebook import GAMES, PLAYERS, import_files, undo_last_import
from tests.support.workbooks import xlsx

ROWS, CROWD = 20_000, 200_000


def timed(label, work):
    start = time.process_time()
    result = work()
    print(f"{label}: {time.process_time() - start:.2f} s", flush=True)
    return result


def sheets():
    chance = random.Random(1)
    plays = [
        (date(2010, 1, 1) + timedelta(n // 4), chance.choice(GAMES), chance.sample(PLAYERS, 4))
        for n in range(ROWS)
    ]
    score = partial(chance.randint, 0, 200)
    rows = [[day, game, player, score()] for day, game, players in plays[: ROWS // 4] for player in players]
    columns = [
        [day, game, *(score() if each in players else "" for each in PLAYERS)] for day, game, players in plays
    ]
    yield "a row for each player, CSV", as_csv([["Date", "Game", "Player", "Score"], *rows])
    yield "a column for each player, .xlsx", xlsx(Plays=[["Date", "Game", *PLAYERS], *columns])


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def oversized():
    yield "99 MB of empty lists", b"[" + b"[]," * 33_000_000 + b"[]]"
    results = [{"playerRefId": number, "score": "1"} for number in range(CROWD)]
    yield (
        "200,000 players, BG Stats",
        json.dumps({"plays": [{"uuid": "a", "playerScores": results}]}).encode(),
    )
    yield "200,000 players, XML", b"<plays><play>" + b'<player name="Ada"/>' * CROWD + b"</play></plays>"
    rows = ([1, "2025-03-14", "Go", f"Ada {number}", 1, "won"] for number in range(CROWD))
    yield "200,000 players, CSV", as_csv([["play_id", "date", "game", "player", "score", "result"], *rows])
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as workbook:
        workbook.writestr("xl/worksheets/sheet1.xml", b" " * 201_000_000)
    yield "a workbook that unpacks to 201 MB", archive.getvalue()


def refuse(book, path):
    try:
        import_files(book, path)
    except ScorebookError:
        return
    raise AssertionError("it was imported")


def longest_read_during(folder, work):
    """In wall-clock seconds, by a second connection in another thread."""
    waits, done = [], threading.Event()

    def read():
        with closing(Scorebook(folder)) as book:
            while not done.wait(0.02):
                start = time.perf_counter()
                book.database.run("SELECT max(number) FROM plays")
                waits.append(time.perf_counter() - start)

    reader = threading.Thread(target=read)
    reader.start()
    work()
    done.set()
    reader.join()
    return max(waits)


def main():
    with tempfile.TemporaryDirectory() as scratch, closing(Scorebook(Path(scratch))) as book:
        path = Path(scratch, "file")
        for label, content in oversized():
            path.write_bytes(content)
            timed(f"refuse {label}", partial(refuse, book, path))
        for label, content in sheets():
            path.write_bytes(content)
            work = partial(timed, f"import {ROWS:,} rows, {label}", partial(import_files, book, path))
            print(f"  the longest read meanwhile: {longest_read_during(Path(scratch), work):.2f} s")
            timed("  undo it", partial(undo_last_import, book))


if __name__ == "__main__":
    main()
