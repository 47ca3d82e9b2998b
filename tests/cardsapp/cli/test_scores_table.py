"""A season whose totals are worked out beside each play."""

import json
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest
from attrs import evolve

from cardsapp.cli import main
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.profile_store import ProfileStore
from engine.scoring.play import Counting
from engine.scoring.results import with_winners
from engine.scoring.season import Season
from engine.scoring.template import Participants, Scoring, WinBy
from tests.support.scorebook import duel, play_with

LONG = "12345678901234567890.12345678"
# Each comment has the points for places (6, 3, 1, 0) of Ada, Ben, Cleo and Dirk.
PLAYS = [
    play_with("0.1", "-3", "0,2+0.1", game="Doko"),  # 3, 1, 6
    play_with("0.2", "-4.5", "-4.5", "-9", game="Doko"),  # 6, 2, 2, 0
    play_with(
        "4", "4", "-4", "-4", teams="AABB", game="Doko", participants=Participants.SHARED
    ),  # 6, 6, 3, 3
    play_with("5", "1", "3", "4", teams="ABCC", game="Doko", participants=Participants.SUMMED),  # 3, 1, 6, 6
    evolve(play_with("1", "2", "", game="Doko"), quantity=3),  # 9, 18, 3
    evolve(play_with("100", "0", game="Doko"), counting=Counting.LEFT_OUT),
    evolve(play_with("100", "0", game="Doko"), counting=Counting.NO_RESULT),
    play_with("72", "70", "90", game="Golf", win_by=WinBy.LOWEST),  # 3, 6, 1
    play_with("60", "60", "60", game="Golf", win_by=WinBy.LOWEST),  # a draw: 10/3 each
    play_with("3", "1", "2", game="Race", scoring=Scoring.PLACEMENT),  # 1, 6, 3
    with_winners(play_with("", "", teams="AA", game="Crew", participants=Participants.SHARED), []),  # 0, 0
    evolve(play_with(LONG, "1", game="Doko"), date=date(2026, 1, 1)),
]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("season")
    main(["--data-dir", str(folder), "scores", "table"])
    profile = ProfileStore(Folders(folder)).last_used().folder
    record_duel(profile, duel())
    with closing(Scorebook(profile)) as book:
        with book.database.transaction():
            for number, play in enumerate(PLAYS):
                book.put_with_names(StoredPlay(evolve(play, id=str(number))))
        book.seasons.save(Season("League", date(2025, 3, 1), date(2025, 12, 31), place_points=(6, 3, 1)))
    return folder


@pytest.fixture
def table(data, capsys):
    def run(*flags):
        capsys.readouterr()
        status = main(["--data-dir", str(data), "scores", "table", *flags])
        output = capsys.readouterr()
        if status or "--json" not in flags:
            return output.out + output.err
        rows = json.loads(output.out, parse_float=str, parse_int=str)
        return [" ".join(map(str, row.values())) for row in rows]

    return run


def test_scores_add_up_exactly(table):
    assert table("--game", "doko", "--to", "2025-12-31", "--json") == [
        "1 Ada 7 2 12.3",  # 0.1 + 0.2 + 4 + 5 + 3 × 1
        "2 Ben 7 4 3.5",  # −3 − 4.5 + 4 + 1 + 3 × 2
        "3 Cleo 7 2 -5.2",  # 0.3 − 4.5 − 4 + 3
        "4 Dirk 3 1 -9",  # −9 − 4 + 4
    ]
    assert Decimal(table("--game", "Doko", "--json")[0].split()[-1]) == Decimal(
        "12345678901234567902.42345678"
    )
    assert table("--game", "Doko", "--from", "2026-01-01", "--json") == [f"1 Ada 1 1 {LONG}", "2 Ben 1 0 1"]


def test_the_lowest_total_leads_where_the_lowest_score_wins(table):
    assert table("--game", "Golf").splitlines() == [
        "    Player  Plays  Wins  Points",
        "1.  Ben         2     1     130",
        "2.  Ada         2     0     132",
        "3.  Cleo        2     0     150",
        "The lowest total leads.",
    ]


def test_across_games_wins_rank_and_duels_against_the_computer_are_left_out(table):
    assert table("--json") == ["1 Ben 12 6 None", "2 Ada 12 3 None", "3 Cleo 10 2 None", "4 Dirk 3 1 None"]
    assert table().endswith("Plays that do not count: 2\n")


def test_a_season_adds_up_points_for_places(table):
    assert table("--season", "league", "--json") == [
        "1 Ben 11 6 43.33",  # 1 + 2 + 6 + 1 + 18 + 6 + 10/3 + 6
        "2 Ada 11 2 34.33",  # 3 + 6 + 6 + 3 + 9 + 3 + 10/3 + 1
        "3 Cleo 10 2 27.33",  # 6 + 2 + 3 + 6 + 3 + 1 + 10/3 + 3
        "4 Dirk 3 1 9",
    ]


def test_what_is_not_there_is_named(table):
    assert "the games are: Cards, Crew, Doko, Golf, Race" in table("--game", "Skat")
    assert "the seasons are: League" in table("--season", "Cup")
    assert "is after --to" in table("--from", "2026-01-01", "--to", "2025-01-01")
    assert table("--from", "2030-01-01", "--json") == []
