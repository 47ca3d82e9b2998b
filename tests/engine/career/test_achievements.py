import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.career.achievement import Achievement
from engine.career.dueling import finish_duel, save_duel, start_duel
from engine.career.feats import Feat, with_feats_of
from engine.career.goals import GOALS, award, due_achievements, is_earned, progress
from engine.duel.record import Record, replay
from engine.modes.campaign.encounter import StageEncounter
from engine.progress.collection import Collection
from tests.support.campaign import STAGES, beaten
from tests.support.profiles import WINNING_COMMANDS, beginner, short_duel
from tests.support.table import Table


def feats(me, foe, commands, before=()):
    record = Record(Table(me, foe).duel, tuple(commands.split(",")))
    assert not replay(record).refused
    return with_feats_of(dict(before), record, replay(record))


@pytest.mark.parametrize(
    ("me", "foe", "commands", "feat", "count"),
    [
        ("life 1; board fire 2/2", "life 2", "attack b1 hero", Feat.WINS_FROM_ONE_LIFE, 1),
        ("life 2; board fire 2/2", "life 2", "attack b1 hero", Feat.WINS_FROM_ONE_LIFE, 0),
        ("life 1", "", "concede", Feat.WINS_FROM_ONE_LIFE, 0),
        ("board fire 2/2", "life 2", "attack b1 hero", Feat.WINS_UNHURT, 1),
        ("turn 5; board fire 2/2", "life 2", "attack b1 hero", Feat.QUICK_WINS, 1),
        ("turn 6; board fire 2/2", "life 2", "attack b1 hero", Feat.QUICK_WINS, 0),
        ("", "life 1; deck", "end", Feat.WINS_BY_FATIGUE, 1),
        ("board water 2/2", "board fire 1/4", "attack b1 e1", Feat.KILLS_WITH_ADVANTAGE, 1),
        ("board fire 4/2", "board fire 1/4", "attack b1 e1", Feat.KILLS_WITH_ADVANTAGE, 0),
        ("board fire 4/2 down", "board fire 1/4", "end,attack b1 e1", Feat.KILLS_FROM_HIDING, 1),
        ("board fire 4/2", "board fire 1/4", "end,attack b1 e1", Feat.KILLS_FROM_HIDING, 0),
        (
            "board air 3/2, earth 4/1",
            "",
            "attack b1 hero,attack b2 hero,end,end,attack b1 hero",
            Feat.DAMAGE_IN_A_TURN,
            7,
        ),
        ("hand air 1/1, air 1/2, air 1/3", "", "fuse h1 h2,fuse h1 h2", Feat.FUSIONS_IN_A_DUEL, 2),
        ("mana 9; hand fire 1/1; board fire+air 1/1, air 1/1", "", "play h1", Feat.PAIRS_AT_ONCE, 2),
        (
            "life 2; board air 9/9, earth 9/9",
            "life 18",
            "draw,attack b1 hero,attack b2 hero",
            Feat.LIFE_BEHIND_IN_A_WIN,
            16,
        ),
        ("life 2", "life 18", "draw,concede", Feat.LIFE_BEHIND_IN_A_WIN, 0),
    ],
)
def test_feats_are_read_from_the_duel(me, foe, commands, feat, count):
    assert feats(me, foe, commands).get(feat, 0) == count


def test_counts_add_up_and_bests_are_kept():
    before = {Feat.QUICK_WINS: 2, Feat.DAMAGE_IN_A_TURN: 9}
    after = feats("board fire 2/2", "life 2", "attack b1 hero", before)
    assert (after[Feat.QUICK_WINS], after[Feat.DAMAGE_IN_A_TURN]) == (3, 9)


def test_each_has_a_goal_and_a_new_profile_has_none():
    assert set(GOALS) == set(Achievement)
    assert due_achievements(beginner()) == ()


def test_a_duel_awards_an_achievement_once():
    profile, awarded = beginner(), []
    for _ in range(2):
        started = start_duel(profile, StageEncounter(STAGES[0]))
        profile, settlement = finish_duel(save_duel(started, Record(short_duel(), WINNING_COMMANDS), []))
        awarded.append(settlement.achievements)
    assert awarded == [(Achievement.FIRST_WIN, Achievement.QUICK_WIN), ()]


def test_three_stars_must_lie_in_one_chapter():
    profile = beginner(stars=beaten(20) | beaten(14, 3) | beaten(4))
    assert progress(profile, Achievement.THREE_STAR_CHAPTER) == 6


def test_an_awarded_one_stays_when_its_cards_are_gone():
    fresh = beginner()
    collector, _ = award(evolve(fresh, collection=Collection((*fresh.collection, *base_cards(Element.AIR)))))
    assert is_earned(evolve(collector, collection=fresh.collection), Achievement.WHOLE_ELEMENT)
