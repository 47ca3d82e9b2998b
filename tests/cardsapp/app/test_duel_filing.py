from contextlib import closing

import pytest
from attrs import evolve

from cardsapp.app import duel_entries, duel_filing
from cardsapp.models.heroes import read_cast
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.profiles.replays import read_facts
from cardsapp.storage.records import read_record
from cardsapp.system.language import install_language
from engine.duel.record import Record, replay
from engine.modes.campaign.encounter import StageEncounter
from tests.support.campaign import STAGES
from tests.support.career import decided_match, wait_for_filing
from tests.support.game import settle, texts
from tests.support.profiles import short_duel

FIRST = StageEncounter(STAGES[0])


def win(game):
    decided_match(game.profile, FIRST).finish()
    wait_for_filing(game)


def plays(game):
    with closing(Scorebook(game.profile.folder)) as book:
        return [entry.play for entry in book.all_stored()]


def test_a_finished_duel_is_kept_as_a_replay_and_a_play(game):
    win(game)
    (play,) = plays(game)
    assert [seat.player.name for seat in play.seats] == ["Player", FIRST.mage.name]
    record = read_record(game.profile.folder / "replays" / play.replay)
    assert (replay(record).duel.winner, game.profile.current.unfiled_duels) == (0, ())
    assert (read_facts(record).encounter, read_facts(record).deck_name) == (FIRST, "My deck")
    install_language("de")
    assert read_cast(record).heroes[1].subtitle.startswith("Stufe 1-1")


@pytest.mark.parametrize(
    ("portrait", "written", "shown"),
    [(56, "Stufe 6-7", "Stage 6-7"), (3, "Schnelles Duell · Schwer", "Single player · Hard")],
)
def test_a_released_replay_is_shown_in_todays_language(qapp, portrait, written, shown):
    mage = {"name": STAGES[portrait].mage.name, "subtitle": written, "portrait": portrait}
    record = Record(short_duel(), extra={"cast": {"heroes": [{}, mage]}})
    assert read_cast(record).heroes[1].subtitle.startswith(shown)
    stranger = evolve(record, extra={"cast": {"heroes": [{}, mage | {"name": "Someone"}]}})
    assert read_cast(stranger).heroes[1].subtitle == written


def fail(*_):
    raise OSError


@pytest.mark.parametrize(
    ("module", "step", "stand_in"),
    [
        (duel_entries, "write_record", fail),
        (duel_entries, "record_duel", fail),
        (duel_filing.DuelFiler, "_note_filed", lambda filer, *_: setattr(filer, "is_busy", False)),
    ],
)
def test_filing_that_is_cut_off_loses_and_doubles_nothing(launch, monkeypatch, module, step, stand_in):
    game = launch()
    with monkeypatch.context() as patch:
        patch.setattr(module, step, stand_in)
        win(game)
    coins = game.profile.current.coins
    assert coins and game.profile.current.unfiled_duels
    game = launch()
    wait_for_filing(game)
    assert (game.profile.current.coins, game.profile.current.unfiled_duels) == (coins, ())
    assert (len(plays(game)), len(list(game.profile.folder.glob("replays/*")))) == (1, 1)


def test_a_broken_scorebook_delays_the_entry_and_the_player_is_told(game):
    (game.profile.folder / "scorebook.sqlite").write_text("not a database" * 99)
    win(game)
    settle()
    assert "will be entered later" in texts(game)
    (game.profile.folder / "scorebook.sqlite").unlink()
    win(game)
    assert (game.profile.current.unfiled_duels, len(plays(game))) == ((), 2)
