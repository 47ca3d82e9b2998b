"""A profile's folder as version 1 wrote it, whole and with one part spoiled."""

import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from cardsapp.storage.profiles.replays import replay_name
from cardsapp.storage.profiles.save import Condition, SaveFile
from engine.career.achievement import Achievement
from engine.career.damage import Damage, Part
from engine.career.dueling import finish_duel
from engine.career.goals import due_achievements
from engine.duel.ai_level import AiLevel
from engine.duel.record import replay
from engine.modes.campaign.stars import total_stars
from engine.modes.quick_duel import Difficulty
from tests.support.campaign import STAGES

RELEASED = Path(__file__).parents[3] / "data" / "profiles" / "version-1"


@pytest.fixture
def save(tmp_path):
    save = SaveFile(shutil.copytree(RELEASED, tmp_path / "profile"))
    yield save
    save.lock.release()


def spoil(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def make_duel_illegal(data):
    data["duel"]["record"]["commands"][0] = "play h99"


def test_it_opens_whole_and_stays_so_once_written(save):
    reading = save.read()
    profile = reading.profile
    assert reading.condition is Condition.INTACT
    assert (profile.coins, profile.dust, profile.experience, profile.stages_won) == (5352, 10900, 21732, 59)
    assert (len(profile.collection), len(profile.unseen_boosters), sum(profile.ranks.values())) == (353, 2, 6)
    assert (profile.duel.encounter.stage, profile.duel.ai) == (STAGES[59], AiLevel.HARD)
    assert len(replay(profile.duel.record).steps) == 28
    assert (total_stars(profile), profile.duel.encounter.stars) == (59, 1)
    assert [player.life for player in profile.duel.record.start.players] == [30, 30]
    (unfiled,) = profile.unfiled_duels
    assert unfiled.encounter.difficulty is Difficulty.HARD
    assert replay_name(unfiled) == "00072-tjark-235d2c21.json"  # or it could be filed twice
    assert finish_duel(profile)[0].duel is None
    save.write(profile)
    assert save.read() == reading


def test_a_duel_that_is_illegal_in_every_copy_costs_only_the_duel(save):
    whole = save.read().profile
    for path in save.folder.rglob("*.json"):
        spoil(path, make_duel_illegal)
    reading = save.read()
    assert (reading.profile, reading.damage) == (
        evolve(whole, running_duels={}),
        (Damage(Part.DUEL, "main"),),
    )


def test_a_bad_duel_goes_on_from_the_recent_copy_and_the_rest_stays_new(save):
    spoil(save.path, make_duel_illegal)
    spoil(save.path, lambda data: data.update(coins=1))
    reading = save.read()
    assert (reading.profile.coins, len(reading.profile.duel.record.commands)) == (1, 12)
    assert reading.damage == (Damage(Part.DUEL, "main", restored=True),)


@pytest.mark.parametrize("bad", [{"cards": ["no card"]}, {"cards": ["air 11/1"]}])
def test_a_bad_deck_comes_from_the_recent_copy_and_the_others_stay_new(save, bad):
    first, tide = save.read().profile.decks
    spoil(save.path, lambda data: (data["decks"][0].update(bad), data["decks"][1]["cards"].pop()))
    profile = save.read().profile
    assert first in profile.decks and len(profile.decks) == 2
    assert profile.deck.cards == tide.cards[:-1]


def test_a_copy_is_better_than_a_save_without_its_coins_and_that_is_better_than_nothing(save):
    spoil(save.path, lambda data: data.update(coins="many"))
    reading = save.read()
    assert (reading.profile.coins, reading.condition) == (5352, Condition.FROM_COPY)
    shutil.rmtree(save.folder / "copies")
    reading = save.read()
    assert (reading.profile.coins, reading.profile.dust, reading.damage) == (0, 10900, (Damage(Part.PURSE),))


def test_it_has_the_achievements_that_it_proves(save):
    assert set(due_achievements(save.read().profile)) == {
        Achievement.FIRST_WIN,
        Achievement.FIRST_CHAPTER,
        Achievement.HALF_THE_CAMPAIGN,
        Achievement.FIRST_FUSION,
        Achievement.ULTIMATE_CARD,
        Achievement.OWN_DESIGN,
    }
