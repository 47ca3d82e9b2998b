import json
from pathlib import Path

import pytest

from cardsapp.storage.profiles.format import DamagedSaveError, NewerSaveError, decode_profile, encode_profile
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.duel.record import replay
from engine.progress.boosters import buy_boosters
from engine.progress.campaign import STAGES, stage_encounter
from engine.progress.dueling import finish_duel, start_duel
from engine.progress.skill_tree import Skill
from tests.support.profiles import veteran

VERSION_1 = Path(__file__).with_name("version-1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields).encode()


def test_a_save_of_version_1_opens():
    profile = decode_profile(VERSION_1)
    assert (profile.name, profile.coins, profile.level, profile.stages_won) == ("Jörg", 1234, 20, 53)
    assert [deck.name for deck in profile.decks] == ["Deck", "Tide"]
    assert profile.collection.designs() == (parse_card('fire+water 4/5 taunt "Kettle Drake"'),)
    assert profile.rank(Skill.PACK_LUCK) == 2
    assert (len(profile.unseen_boosters), len(profile.unfiled_duels), len(profile.discoveries)) == (1, 1, 3)
    assert len(replay(profile.duel.record).steps) == 3
    assert finish_duel(profile)[1].coins == 11


def test_a_profile_comes_back_as_it_was_saved():
    profile = buy_boosters(start_duel(veteran(), stage_encounter(STAGES[49])), Element.AIR)
    loaded = decode_profile(encode_profile(profile))
    assert loaded == profile
    # A plain text equals the enum member that it spells, but cannot stand in for it.
    for field in ("duel", "unseen_boosters", "ranks"):
        assert repr(getattr(loaded, field)) == repr(getattr(profile, field))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_an_editor_rewrote_reads_the_same(encoding):
    rewritten = VERSION_1.decode().replace("\n", "\r\n").encode(encoding)
    assert decode_profile(rewritten) == decode_profile(VERSION_1)


@pytest.mark.parametrize(
    "fields", [{"ranks": {"strong": 1}}, {"ranks": {"merchant": 20}}, {"experience": 100}]
)
def test_ranks_that_no_longer_fit_are_handed_back_as_points(fields):
    profile = decode_profile(changed(**fields))
    assert (profile.ranks, profile.skill_points, profile.coins) == ({}, profile.level, 1234)


def test_a_newer_save_is_not_taken_for_a_damaged_one():
    with pytest.raises(NewerSaveError, match="Jörg"):
        decode_profile(changed(version=2, collection={"kept": "differently"}))


@pytest.mark.parametrize("content", [b"", b"\0" * 99, b"[]", b"{}", b"\xff\xfe\xfd", VERSION_1[:-9]], ids=len)
def test_bytes_that_are_no_profile(content):
    with pytest.raises(DamagedSaveError):
        decode_profile(content)


@pytest.mark.parametrize(
    "fields",
    [
        {"version": "1"},
        {"name": ""},
        {"name": "\ud800"},
        {"coins": -1},
        {"coins": 1e30},
        {"coins": float("inf")},
        {"coinz": 5},
        {"stages_won": 101},
        {"collection": ["fire 1/1"]},
        {"collection": [7]},
        {"active_deck": 2},
        {"decks": [{"name": "Odd", "cards": ["air 11/1"]}], "active_deck": 0},
        {"duel": {}},
        {"duel": json.loads(VERSION_1.replace(b'"draw"', b'"play h99"'))["duel"]},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_json_that_no_game_could_have_written(fields):
    with pytest.raises(DamagedSaveError):
        decode_profile(changed(**fields))
