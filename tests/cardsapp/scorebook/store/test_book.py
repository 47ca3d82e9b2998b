import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store import queries
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.store.recovery import recover
from cardsapp.scorebook.store.schema import VERSION
from cardsapp.scorebook.store.summaries import summaries
from engine.scoring.editing import with_rules
from engine.scoring.names import Named, NameKind
from engine.scoring.play_filter import PlayFilter
from engine.scoring.template import Rules, Scoring, WinBy
from tests.support.scorebook import (
    SAMPLES,
    duel,
    import_content,
    import_samples,
    play_with,
    plays_in,
    results,
)


def test_players_games_places_and_notes_are_offered_again(book):
    book.save(evolve(play_with("1", "2"), location="Küche", notes="With the expansion"))
    book.save(play_with("1", play_id="two", game=" HAFENBAU"))
    assert {named.name: n for named, n in book.roster.in_use(NameKind.PLAYER).items()} == {"Ada": 2, "Ben": 1}
    assert [named.name for named in book.roster.in_use(NameKind.GAME)] == ["Hafenbau"]
    assert (queries.places(book), queries.notes(book)) == (["Küche"], ["With the expansion"])


def test_names_stay_text_in_sql(book):
    name = "'); DROP TABLE plays; -- 100%_"
    book.save(play_with("1", game=name))
    book.save(play_with("1", play_id="two"))
    assert plays_in(book)[0].game.name == name
    assert queries.play_ids(book, PlayFilter(text="%_")) == ["one"]


def test_an_unfinished_play_survives_quitting_until_it_is_finished(book, tmp_path):
    play = play_with("3+", "7x")
    book.keep_draft(play)
    with closing(Scorebook(tmp_path)) as reopened:
        assert reopened.draft() == play
    book.save(play)
    assert book.draft() is None


def test_changing_a_template_affects_only_that_play(book):
    first = book.save(play_with("1", "2"))
    book.save(play_with("1", "2", play_id="two", scoring=Scoring.ROUNDS))
    book.save(with_rules(first, Rules(win_by=WinBy.LOWEST)))
    assert [results(play) for play in plays_in(book)] == ["won lost", "lost won"]
    assert book.last_template(Named("hafenbau")).rules == Rules(Scoring.ROUNDS)
    assert book.last_template(Named("Unplayed")) is None


def test_a_deletion_can_be_undone(book):
    play = book.save(play_with("1", "2"))
    entry = book.delete(play.id)
    assert plays_in(book) == []
    book.restore(entry)
    assert (plays_in(book), book.deleted_ids()) == ([play], [])


def test_the_history_is_filtered_by_game_player_date_and_words(book):
    import_samples(book)
    ids = {named.name: named.id for kind in NameKind for named in book.roster.in_use(kind)}

    def found(**wanted):
        return [play_id[-2:] for play_id in queries.play_ids(book, PlayFilter(**wanted))]

    assert found(game=ids["Schach"]) == ["02", "0b"]
    assert found(game=ids["Hafenbau"], player=ids["Player C"], until=date(2025, 3, 5)) == ["06", "04"]
    assert found(since=date(2025, 4, 3)) == ["04", "03"]
    assert found(text="ROMMÉ") == ["05"]
    assert found(text="café example") == found(text="cafe example") == ["01"]
    assert found(text="romme") == found(text="Romme\u0301") == ["05"]


def test_a_duel_is_recorded_once_as_a_binary_play_of_cards(book, tmp_path):
    for _ in range(2):
        record_duel(tmp_path, duel())
    (play,) = plays_in(book)
    assert (play.game.name, play.rules.scoring, play.replay) == ("Cards", Scoring.BINARY, "1.json")
    assert play.seats[0].attributes == {"mode": "campaign", "deck": "Tide", "element": "water"}
    assert results(play) == "won lost"
    assert [summary.is_duel for summary in summaries(book, PlayFilter())] == [True]
    book.delete(play.id)
    record_duel(tmp_path, duel())
    assert plays_in(book) == []


def test_a_database_of_version_1_still_reads(tmp_path):
    shutil.copy(SAMPLES / "version-1.sqlite", tmp_path / FILE_NAME)
    with closing(Scorebook(tmp_path)) as book:
        assert len(plays_in(book)) == 21
        assert results(book.stored("duel-1").play) == "won lost"
        assert book.draft().seats[0].entries == ("3", "25")
        assert queries.play_ids(book, PlayFilter(text="kuche")) != []
        assert import_samples(book) == (0, 0, 20)  # and one that was deleted


def test_a_newer_database_is_refused_and_left_alone(book, tmp_path):
    book.database.run(f"PRAGMA user_version = {VERSION + 1}")
    before = book.database.path.read_bytes()
    with pytest.raises(ScorebookError, match="newer version"):
        record_duel(tmp_path, duel())
    assert book.database.path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"no database" * 99,
        lambda data: data[:9000],
        lambda data: data.replace(b'"seats":[', b'"seats":{'),
    ],
)
def test_a_damaged_database_is_named_and_can_be_set_aside(tmp_path, damage):
    damaged = damage((SAMPLES / "version-1.sqlite").read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.raises(ScorebookError) as error, closing(Scorebook(tmp_path)) as book:
        export_json(book)
    assert (error.value.problem, error.value.file) == (Problem.DAMAGED_BOOK, tmp_path / FILE_NAME)
    assert recover(tmp_path, None).damaged_file.read_bytes() == damaged
    with closing(Scorebook(tmp_path)) as book:
        assert all(not play.seats for play in plays_in(book))  # only what is whole is rescued


def test_a_database_in_use_is_not_called_damaged(book):
    book.database.write_patience_ms = 0
    with closing(sqlite3.connect(book.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(ScorebookError, match="Another program"):
            book.save(play_with("1"))


def test_an_edit_sorts_after_what_it_changed_when_the_clock_is_behind(book):
    book.put_with_names(StoredPlay(play_with("1"), "2999-01-01 20:30:00", True, "2999-01-01 20:00:00"))
    backup = export_json(book)
    book.save(evolve(plays_in(book)[0], notes="newer"))
    book.save(play_with("1", play_id="two", scoring=Scoring.ROUNDS))
    assert import_content(book, backup) == (0, 0, 1)
    assert book.last_template(Named("Hafenbau")).rules == Rules(Scoring.ROUNDS)
