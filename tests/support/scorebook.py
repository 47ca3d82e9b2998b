"""Plays and backups for the scorebook's tests."""

import csv
import io
import json
import random
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.csv_export import export_csv
from cardsapp.scorebook.exchange.files import batches_of, read_files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.imports import last_import, undo_import
from engine.scoring.duels import FinishedDuel
from engine.scoring.names import Named
from engine.scoring.play import Play, Seat, seat_total
from engine.scoring.results import proposal_of, results_of
from engine.scoring.score import plain, split_entries
from engine.scoring.template import Rules, Template

SAMPLES = Path(__file__).parents[1] / "data" / "scorebook"
SHEETS, RELEASED = SAMPLES / "sheets", SAMPLES / "version-1"
PLAYERS = ("Ada", "Ben", "Cleo", "Dirk", "Elif", "Finn", "Greta", "Hugo")
GAMES = ("Hafenbau", "Rommé", "Sternenpfad", "Lighthouse Crew", "Word Relay", "Gewürzstraße")


def play_with(*scores, teams="", play_id="one", game="Hafenbau", **rules):
    """`play_with("3+4", "", teams="AB", win_by=...)` seats Ada with 3+4 and Ben with no score."""
    seats = tuple(
        Seat(Named(name), teams[index] if teams else "", split_entries(score))
        for index, (name, score) in enumerate(zip(PLAYERS, scores, strict=False))
    )
    return Play(play_id, Named(game), date(2025, 3, 1), template=Template(Rules(**rules)), seats=seats)


def proposed(play):
    return " ".join(result or "?" for result in proposal_of(play))


def results(play):
    return " ".join(results_of(play))


def duel(duel_id="1", **changes):
    won = FinishedDuel(
        duel_id,
        datetime(2025, 5, 1, 20, 15),
        "Ada",
        "Ignar",
        True,
        "campaign",
        "Tide",
        "water",
        "fire",
        "1.json",
    )
    return evolve(won, **changes)


@pytest.fixture
def book(tmp_path):
    with closing(Scorebook(tmp_path)) as opened:
        yield opened


@pytest.fixture
def other_book(tmp_path):
    (tmp_path / "other").mkdir()
    with closing(Scorebook(tmp_path / "other")) as opened:
        yield opened


def summary_of(book, *paths):
    return bring_in(book, batches_of(read_files(paths), book), lambda _: None)


def import_files(book, *paths):
    summary = summary_of(book, *paths)
    return summary.added, summary.updated, summary.unchanged


def import_content(book, content):
    """Text, bytes, or a document to write as JSON."""
    path = book.database.path.with_name("brought")
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return import_files(book, path)


def undo_last_import(book):
    return undo_import(book, last_import(book))


def import_samples(book):
    return import_files(book, SAMPLES / "bgstats.json", SAMPLES / "bgg.xml")


def plays_in(book):
    return [entry.play for entry in book.all_stored()]


def outlines(book):
    """Each play as `2025-03-01 Go: Ada 3 won, Ben lost`."""

    def seat_text(play, seat, result):
        total = seat_total(play.rules, seat)
        return " ".join([seat.player.name, *([] if total is None else [plain(total)]), result])

    return [
        f"{play.date} {play.game.name}: "
        + ", ".join(seat_text(play, *each) for each in zip(play.seats, results_of(play), strict=True))
        for play in plays_in(book)
    ]


def csv_rows(book):
    return list(csv.DictReader(io.StringIO(export_csv(book), newline="")))


def invented_backup(plays, games=6, players=8):
    """A BG Stats backup of game nights, with sums and a score sheet in every tenth play."""
    chance = random.Random(plays)

    def names(stock, count):
        suffixes = ("" if n < len(stock) else f" {n // len(stock) + 1}" for n in range(count))
        labels = [stock[n % len(stock)] + suffix for n, suffix in enumerate(suffixes)]
        return [{"id": n, "uuid": f"uuid-{label}", "name": label} for n, label in enumerate(labels)]

    def play(number):
        seated = chance.sample(range(players), chance.randint(2, 5))
        parts = {str(player): (chance.randint(10, 60), chance.randint(5, 40)) for player in seated}
        best = max(map(sum, parts.values()))
        rows = [
            {"label": label, "scores": {player: str(part[row]) for player, part in parts.items()}}
            for row, label in enumerate(("Ships", "Goods"))
        ]
        return {
            "uuid": f"play-{number}",
            "gameRefId": int(games * chance.random() ** 2),
            "locationRefId": chance.randint(0, 1),
            "playDate": f"{date(2024, 7, 1) + timedelta(chance.randrange(540))} 20:00:00",
            "scoresheet": None if number % 10 else json.dumps({"groups": [{"rows": rows}]}),
            "playerScores": [
                {
                    "playerRefId": int(player),
                    "score": "+".join(map(str, part)),
                    "winner": sum(part) == best,
                    "metaData": json.dumps({"scoreUuid": player}),
                }
                for player, part in parts.items()
            ],
        }

    return {
        "games": names(GAMES, games),
        "players": names(PLAYERS, players),
        "locations": [{"id": 0, "name": "Küche"}, {"id": 1, "name": "Café Meeple"}],
        "plays": [play(number) for number in range(plays)],
    }


def backup_text(plays, people, with_everyone=False):
    """A BG Stats backup of Go. `plays` has `(seats, version)` by their ids at BoardGameGeek."""

    def play(key, seats, version):
        return {
            "uuid": f"00000000-0000-4000-a000-{key:012}",
            "bggId": key,
            "gameRefId": 1,
            "comments": str(key or ""),
            "modificationDate": str(datetime(2025, 1, 1) + timedelta(version)),
            "playerScores": [{"playerRefId": who, "score": str(score)} for who, score in seats],
        }

    plays = {**plays, 0: ([(who, "") for who in people], 0)} if with_everyone else plays
    return json.dumps(
        {
            "games": [{"id": 1, "uuid": "go", "name": "Go"}],
            "players": [{"id": who, "uuid": who, "name": who, "bggUsername": who} for who in people],
            "plays": [play(key, *each) for key, each in plays.items()],
        }
    )
