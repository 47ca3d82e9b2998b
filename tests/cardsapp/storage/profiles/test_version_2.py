"""A data folder as 1.1.0 wrote it, with a running duel of each mode and runs in progress."""

import shutil
from pathlib import Path

import pytest

from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.filed_duels import read_duel, replay_files
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from cardsapp.storage.profiles.profile_store import ProfileStore
from cardsapp.storage.profiles.save import Condition, SaveFile

RELEASED = Path(__file__).parents[3] / "data" / "profiles" / "version-2"


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    root = shutil.copytree(RELEASED, tmp_path_factory.mktemp("released") / "data")
    return {entry.name: entry for entry in ProfileStore(Folders(root)).entries()}


def test_every_profile_opens_whole_and_stays_so_once_written(entries):
    assert list(entries) == ["Jörg", "Mira", "Noor"]
    for entry in entries.values():
        assert SaveFile(entry.folder).read().condition is Condition.INTACT
        written = decode_profile(encode_profile(entry.profile))
        assert (written.profile, written.damage) == (entry.profile, ())


def test_the_player_keeps_what_she_had(entries):
    mira = entries["Mira"].profile
    assert (mira.coins, mira.dust, mira.experience, mira.duels_won) == (5808, 13150, 21998, 61)
    assert (mira.avatar, mira.card_back, mira.deck.name, len(mira.achievements)) == (3, "tide", "Tide", 8)
    assert [len(booster.pulls) for booster in mira.unseen_boosters] == [2]


def test_the_replays_still_name_their_occasion(entries):
    duels = [read_duel(path) for path in replay_files(entries["Mira"].folder)]
    named = [(duel.facts.encounter.mode, duel.facts.encounter.mage.name) for duel in duels[:3]]
    assert named == [("expedition", "Pyrrha"), ("quick", "Lachlan"), ("campaign", "Brandt")]
