"""A data folder as 1.1.0 wrote it, with a running duel of each mode and runs in progress."""

import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.filed_duels import read_duel, replay_files
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from cardsapp.storage.profiles.profile_store import ProfileStore
from cardsapp.storage.profiles.replays import replay_name
from cardsapp.storage.profiles.save import Condition, SaveFile
from engine.career.dueling import finish_duel
from engine.modes.expedition.run import Phase
from engine.modes.expedition.ways import here
from engine.progress.rewards import Tally
from tests.support.campaign import STAGES
from tests.support.expedition import futures, on_expedition, states
from tests.support.profiles import beginner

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


def test_the_running_duel_of_every_mode_goes_on_where_it_was(entries):
    for entry in entries.values():
        old = json.loads((entry.folder / "profile.json").read_bytes())
        stored = [old["duel"], old["expedition_duel"], *old["two_player_duels"][1:]]
        running = entry.profile.running_duels
        assert [list(duel.record.commands) for duel in running.values()] == [
            duel["record"]["commands"] for duel in stored if duel
        ]
        for slot in running:
            assert slot not in finish_duel(entry.profile, slot)[0].running_duels
    modes = [
        [duel.encounter.mode for duel in each.profile.running_duels.values()] for each in entries.values()
    ]
    assert modes == [["quick"], ["campaign", "expedition", "two-players"], ["campaign"]]
    assert "overrun" in entries["Noor"].profile.duel.record.start.players[1].perks.traits


def test_the_duels_that_wait_to_be_filed_keep_their_names_so_that_none_is_filed_twice(entries):
    names = [replay_name(duel) for duel in entries["Mira"].profile.unfiled_duels]
    assert names == ["00075-ondra-4505f181.json", "two-players-395d3d988ce4.json"]


def test_the_runs_stand_where_they_stood(entries):
    jorg, mira, noor = (entry.profile.expedition for entry in entries.values())
    assert (jorg.phase, here(jorg).kind) == (Phase.CHOICE, "shrine")
    assert (mira.phase, here(mira).mage.name, mira.lost_at, mira.level) == (Phase.DUEL, "Aldemar", (3,), 2)
    assert (noor.phase, noor.picks, noor.is_daily) == (Phase.DRAFT, 4, True)
    assert [run.phase for run in entries["Mira"].profile.past_runs] == [Phase.GIVEN_UP, Phase.WON]


def described(run):
    """The pool and the map, line by line, as `version-2-maps.json` has them."""
    yield " ".join(run.pools.traits)
    for land in run.lands:
        yield f"chapter {land.chapter.number}"
        for place in (place for step in land.steps for place in step):
            duel = [place.mage.name, place.ally.value, *place.traits] if place.mage else []
            exits = "".join(map(str, place.exits)) or "-"
            yield " ".join([f"{place.step}.{place.lane}", place.kind, exits, *duel])


def test_a_run_gets_exactly_the_map_that_it_had(entries):
    maps = json.loads(RELEASED.with_name("version-2-maps.json").read_bytes())
    assert list(described(entries["Mira"].profile.expedition)) == maps["FERN"]
    drafting = json.loads((entries["Noor"].folder / "profile.json").read_bytes())["expedition"]
    for seed, checksum in maps["checksums"].items():
        save = {"format": "cards-profile", "version": 2, "expedition": drafting | {"seed": seed}}
        run = decode_profile(json.dumps(save).encode()).profile.expedition
        assert f"{zlib.crc32(chr(10).join(described(run)).encode()):08x}" == checksum, seed


def test_saved_runs_go_on_unchanged_when_a_trait_is_added_though_new_runs_differ(entries, tmp_path):
    present = tmp_path / "profile.json"
    present.write_bytes(encode_profile(on_expedition(beginner(), states()[12])))
    saves = [present, *(entry.folder / "profile.json" for entry in entries.values())]
    command = [sys.executable, "-m", "tests.support.added_trait", *saves]
    new_map, *later = map(int, subprocess.check_output(command, cwd=RELEASED.parents[3]).split())
    old_map, *now = futures(saves)
    assert later == now
    assert new_map != old_map


def test_whole_numbers_that_an_editor_wrote_with_a_point_cost_no_stage(entries):
    mira = entries["Mira"]
    data = json.loads((mira.folder / "profile.json").read_bytes())
    data["stages_won"], data["stage_stars"][0] = 53.0, {"stage": 0.0, "stars": 3.0}
    assert decode_profile(json.dumps(data).encode()).profile == mira.profile


def test_the_stars_stay_and_bring_their_legends(entries):
    for entry in entries.values():
        old, profile = json.loads((entry.folder / "profile.json").read_bytes()), entry.profile
        stars = dict.fromkeys(range(old["stages_won"]), 1) | {
            each["stage"]: each["stars"] for each in old["stage_stars"]
        }
        assert profile.stars == {STAGES[place].id: count for place, count in stars.items()}
        due = {
            STAGES[place].legend.legend
            for place, count in stars.items()
            if count > 1 and STAGES[place].legend
        }
        assert {card.legend for card in profile.collection} == {None, *due}
        assert (profile.challenges_won, profile.fixed_challenge is None) == ({}, old["fixed_stars"] is None)


def test_a_waiting_duel_earns_the_stars_that_it_was_dealt_for_and_no_challenge(entries):
    entry = entries["Noor"]
    dealt_for = json.loads((entry.folder / "profile.json").read_bytes())["duel"]["encounter"]["stars"]
    encounter = decode_profile(encode_profile(entry.profile)).profile.duel.encounter
    won, _ = encounter.settle(entry.profile, Tally(True, 8, 9, 0))
    assert dealt_for > 1 and (won.stars[encounter.stage.id], won.challenges_won) == (dealt_for, {})
