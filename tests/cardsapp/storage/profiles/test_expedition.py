import json
from functools import reduce

import pytest
from attrs import evolve

from cardsapp.storage.profiles.format import decode_profile, encode_profile
from cardsapp.storage.profiles.save import SaveFile
from engine.career.damage import Damage, Part
from engine.career.dueling import finish_duel, start_duel
from engine.career.expeditions import deal_run_duel, give_up_run, put_away_run, start_run
from engine.duel.perks import Perks
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.expedition.encounter import PAST_RUNS_KEPT, with_run
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Phase
from engine.progress.refusal import why_not
from tests.support.campaign import STAGES
from tests.support.expedition import DAY, on_expedition, run_at, states
from tests.support.profiles import beginner, veteran


def in_two_duels():
    profile = with_run(start_duel(beginner(), StageEncounter(STAGES[0])), states("MOSS")[-1])
    return deal_run_duel(on_expedition(profile, run_at(3, Phase.DUEL)))


def damaged(profile, field, **changes):
    data = json.loads(encode_profile(profile))
    part = reduce(dict.get, field.split("."), data)
    (part[0] if field == "past_runs" else part).update(changes)
    return json.dumps(data).encode()


def test_every_state_of_a_run_comes_back_from_the_save_beside_a_campaign_duel():
    waiting = start_duel(beginner(), StageEncounter(STAGES[0]))
    for run in states(level=5, lost_at=(3, 17)):
        profile = on_expedition(waiting, run)
        profile = deal_run_duel(profile) if run.phase is Phase.DUEL else profile
        loaded = decode_profile(encode_profile(profile))
        assert (loaded.profile, loaded.damage) == (profile, ())


def test_a_duel_of_the_run_uses_no_skill_and_changes_nothing_that_the_player_owns():
    before = veteran()
    dealt = deal_run_duel(on_expedition(before, run_at(1, Phase.DUEL)))
    assert dealt.running_duels["expedition"].record.start.players[0].perks == Perks.of(
        traits=dealt.expedition.traits
    )
    assert deal_run_duel(dealt) == dealt
    after = put_away_run(give_up_run(finish_duel(dealt, "expedition")[0]))
    assert [run.lost_at for run in after.past_runs] == [(1,)]
    assert (
        evolve(after, past_runs=(), unfiled_duels=(), duels_started=before.duels_started, achievements=())
        == before
    )


def test_a_win_opens_the_next_level_for_good():
    assert why_not(start_run, beginner(), "A", 2, DAY) is RunRefusal.LEVEL_CLOSED
    profile = with_run(beginner(), states()[-1])
    for _ in range(PAST_RUNS_KEPT):
        profile = give_up_run(start_run(profile, "A", 2, DAY))
    assert [run.won for run in profile.past_runs] == [False] * PAST_RUNS_KEPT
    assert why_not(start_run, profile, "A", 3, DAY) is RunRefusal.LEVEL_CLOSED
    running = start_run(profile, "A", 2, DAY)
    assert why_not(start_run, running, "B", 1, DAY) is RunRefusal.EXPEDITION_IN_PROGRESS


@pytest.mark.parametrize(
    "changes",
    [
        {"path": [0, 9]},
        {"path": [-1, 0]},
        {"path": [0] * 40},
        {"deck": ["fire 1/1"]},
        {"deck": ["no card"]},
        {"level": 11},
        {"phase": "draft"},
        {"phase": "shopping"},
        {"day": "soon"},
        {"seed": ""},
        {"lost_at": [1, 1, 3]},
        {"traits": ["flight"]},
        {"gold": 3},
        {"lands": []},
        {"lands": [{"chapter": 11, "steps": []}] * 3},
        {"lands": [{"chapter": 1, "steps": [[{"kind": "camp", "exits": [0]}]] * 6}] * 3},
        {"lands": [{"chapter": 1, "steps": [[{"kind": "mage", "exits": [0], "mage": "nobody"}]] * 6}] * 3},
        {"pools": {"traits": ["flight"]}},
    ],
    ids=str,
)
def test_a_damaged_run_costs_only_the_run(changes):
    profile = in_two_duels()
    loaded = decode_profile(damaged(profile, "expedition", **changes))
    assert loaded.damage == (Damage(Part.EXPEDITION),)
    assert loaded.profile == evolve(profile, expedition=None, running_duels={"main": profile.duel})


def test_a_damaged_duel_of_the_run_is_dealt_again_as_it_was():
    profile = in_two_duels()
    loaded = decode_profile(damaged(profile, "running_duels.expedition", record=None))
    assert loaded.damage == (Damage(Part.DUEL, "expedition"),)
    assert (
        deal_run_duel(loaded.profile).running_duels["expedition"].record
        == profile.running_duels["expedition"].record
    )


def test_a_damaged_past_run_leaves_its_level_open():
    loaded = decode_profile(damaged(in_two_duels(), "past_runs", deck=7))
    assert (loaded.profile.past_runs, loaded.profile.expedition_level_won) == ((), 1)


@pytest.mark.parametrize(
    ("field", "changes"),
    [
        ("expedition", {"level": 0}),
        *((f"running_duels.{slot}", {"record": None}) for slot in ("main", "expedition")),
    ],
)
def test_a_recent_copy_brings_back_the_run_or_the_campaign_duel_beside_it(tmp_path, field, changes):
    profile, save = in_two_duels(), SaveFile(tmp_path)
    save.write(profile)
    save.write(profile)
    save.path.write_bytes(damaged(profile, field, **changes))
    assert save.read().profile == profile
    save.lock.release()
