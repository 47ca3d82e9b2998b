import json
from pathlib import Path

import pytest
from attrs import asdict, fields_dict, frozen

from cardsapp.storage.profiles.format import DamagedSaveError, NewerSaveError, decode_profile, encode_profile
from cardsapp.storage.profiles.migrations import VERSION
from cardsapp.storage.profiles.saved_duels import SAVED_ENCOUNTERS, SavedDuel
from cardsapp.storage.profiles.saved_profile import SavedProfile
from cardsapp.storage.profiles.saved_runs import SavedPlace, SavedPools, SavedRun
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.career.damage import Damage, Part
from engine.career.dueling import finish_duel, start_duel
from engine.career.profile import Profile
from engine.career.repair import SEPARATE_PARTS
from engine.duel.record import replay
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.track_record import EstimatedDuel
from engine.progress.boosters import buy_boosters
from engine.progress.skill_tree import Skill
from tests.support.campaign import STAGES, beaten
from tests.support.profiles import veteran

VERSION_1 = (Path(__file__).parents[3] / "data" / "profiles" / "version-1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields).encode()


def test_a_save_of_version_1_opens():
    decoded = decode_profile(VERSION_1)
    profile = decoded.profile
    assert decoded.damage == ()
    assert (profile.name, profile.coins, profile.level, profile.stages_won) == ("Jörg", 1234, 20, 53)
    assert [deck.name for deck in profile.decks] == ["Deck", "Tide"]
    assert profile.collection.designs() == (parse_card('fire+water 4/5 taunt "Kettle Drake"'),)
    assert profile.rank(Skill.PACK_LUCK) == 2
    assert (len(profile.unseen_boosters), len(profile.unfiled_duels), len(profile.discoveries)) == (1, 1, 3)
    assert len(replay(profile.duel.record).steps) == 3
    assert finish_duel(profile)[1].coins == 11


def test_a_profile_comes_back_as_it_was_saved():
    starred = veteran(
        stars=beaten(53) | {"runa": 3},
        challenges_won={"pim": 0, "runa": 17},
        track_record=(EstimatedDuel(3, -0.25, True),),
        fixed_challenge=4,
    )
    profile = buy_boosters(start_duel(starred, StageEncounter(STAGES[49]).at(9, 1.5)), Element.AIR)
    loaded = decode_profile(encode_profile(profile)).profile
    assert loaded == profile
    # A plain text equals the enum member that it spells, but cannot stand in for it.
    for field in (
        "duel",
        "unseen_boosters",
        "ranks",
        "stars",
        "challenges_won",
        "track_record",
        "fixed_challenge",
    ):
        assert repr(getattr(loaded, field)) == repr(getattr(profile, field))


def test_a_field_that_the_save_lacks_cannot_be_lost_in_silence():
    @frozen(kw_only=True)
    class LaterProfile(Profile):
        pets: int = 0

    with pytest.raises(TypeError, match="pets"):
        encode_profile(LaterProfile(**asdict(veteran(), recurse=False)))


def test_a_part_that_comes_from_an_earlier_copy_brings_all_its_fields():
    for name, field in fields_dict(SavedProfile).items():
        assert name in SEPARATE_PARTS.get(field.metadata["part"], [name])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_an_editor_rewrote_reads_the_same(encoding):
    rewritten = VERSION_1.decode().replace("\n", "\r\n").encode(encoding)
    assert decode_profile(rewritten) == decode_profile(VERSION_1)


@pytest.mark.parametrize(
    "fields", [{"ranks": {"strong": 1}}, {"ranks": {"merchant": 20}}, {"experience": 100}]
)
def test_ranks_that_no_longer_fit_are_handed_back_as_points(fields):
    profile = decode_profile(changed(**fields)).profile
    assert (profile.ranks, profile.skill_points, profile.coins) == ({}, profile.level, 1234)


def test_a_newer_save_is_not_taken_for_a_damaged_one():
    with pytest.raises(NewerSaveError, match="Jörg"):
        decode_profile(changed(version=VERSION + 1, collection={"kept": "differently"}))


@pytest.mark.parametrize("content", [b"", b"\0" * 99, b"[]", b"{}", b"\xff\xfe\xfd", VERSION_1[:-9]], ids=len)
def test_bytes_that_are_no_profile(content):
    with pytest.raises(DamagedSaveError):
        decode_profile(content)


@pytest.mark.parametrize("version", ["1", 0, None, [1]])
def test_a_version_that_no_game_wrote(version):
    with pytest.raises(DamagedSaveError):
        decode_profile(changed(version=version))


OLD = json.loads(VERSION_1)


@pytest.mark.parametrize(
    ("fields", "part", "lost"),
    [
        ({"name": ""}, Part.NAME, {"name"}),
        ({"name": "\ud800"}, Part.NAME, {"name"}),
        ({"coins": -1}, Part.PURSE, {"coins"}),
        ({"coins": 1e30}, Part.PURSE, {"coins"}),
        ({"coins": float("inf")}, Part.PURSE, {"coins"}),
        ({"coinz": 5}, Part.OTHER, set()),
        ({"stages_won": 101}, Part.CAMPAIGN, {"stars"}),
        ({"stage_stars": [{"stage": 1, "stars": 4}, {"stage": 100, "stars": 2}]}, Part.CAMPAIGN, set()),
        ({"track_record": [{"challenge": 1, "estimate": "nan", "won": True}]}, Part.PROPOSAL, set()),
        ({"collection": [*OLD["collection"], 7, "fire 11/1"]}, Part.COLLECTION, set()),
        ({"new_cards": ["air 11/1"]}, Part.NEW_MARKS, {"new_cards"}),
        ({"active_deck": 2}, Part.DECK, {"active_deck"}),
        ({"decks": 5}, Part.DECK, {"decks", "active_deck"}),
        ({"ranks": {"flying": 1}}, Part.SKILLS, {"ranks"}),
        ({"discoveries": [{}, *OLD["discoveries"]]}, Part.FUSION_BOOK, set()),
        ({"unseen_boosters": [[]]}, Part.UNSEEN_BOOSTERS, {"unseen_boosters"}),
        ({"duel": {}}, Part.DUEL, {"running_duels"}),
        ({"duel": OLD["duel"] | {"encounter": {"mage": -1, "level": "easy"}}}, Part.DUEL, {"running_duels"}),
        (
            {"duel": json.loads(VERSION_1.replace(b'"draw"', b'"play h99"'))["duel"]},
            Part.DUEL,
            {"running_duels"},
        ),
        ({"unfiled_duels": [None, *OLD["unfiled_duels"]]}, Part.UNFILED_DUELS, set()),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_bad_part_costs_only_that_part(fields, part, lost):
    whole, decoded = decode_profile(VERSION_1).profile, decode_profile(changed(**fields))
    assert {damage.part for damage in decoded.damage} == {part}
    kept = asdict(decoded.profile, recurse=False)
    assert {name for name, value in kept.items() if value != getattr(whole, name)} == lost
    assert decode_profile(encode_profile(decoded.profile)).damage == ()


@pytest.mark.parametrize(("card", "names"), [("air 11/1", ["Deck", "Tide"]), ("no card", ["Tide"])])
def test_one_bad_deck_leaves_the_active_one_alone(card, names):
    first, tide = OLD["decks"]
    decoded = decode_profile(changed(decks=[first | {"cards": [*first["cards"], card]}, tide]))
    assert decoded.damage == (Damage(Part.DECK, "Deck"),)
    assert [deck.name for deck in decoded.profile.decks] == names
    assert decoded.profile.deck == decode_profile(VERSION_1).profile.deck


@pytest.mark.parametrize(
    "saved", [SavedProfile, SavedDuel, SavedRun, SavedPlace, SavedPools, *SAVED_ENCOUNTERS.values()]
)
def test_the_page_on_the_format_names_every_field(saved):
    page = (Path(__file__).parents[4] / "docs" / "development" / "save-format.md").read_text(encoding="utf-8")
    assert [name for name in fields_dict(saved) if f"`{name}`" not in page] == []
