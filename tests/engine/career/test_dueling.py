from fractions import Fraction

import pytest

from engine.cards.fusion import FusionKind
from engine.career.dueling import finish_duel, mark_filed, save_duel, start_duel
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress import tuning
from engine.progress.chapters import Unlock
from engine.progress.decks import deck_cards, set_cards
from engine.progress.refusal import ProgressRefusal, why_not
from engine.progress.rewards import CoinSource, Tally, reward_lines
from engine.progress.skill_tree import Skill
from tests.support.campaign import STAGES
from tests.support.profiles import WINNING_COMMANDS, beginner, short_duel

FIRST = StageEncounter(STAGES[0])


def finish(commands, seconds=(), profile=None, encounter=FIRST, **lives):
    profile = start_duel(profile or beginner(), encounter)
    return finish_duel(save_duel(profile, Record(short_duel(**lives), tuple(commands)), seconds))


def lines(outcome):
    return {line.source: line.coins for line in outcome.prizes.lines if line.coins}


def test_a_duel_is_dealt_from_the_active_deck_and_cannot_be_dealt_again():
    profile = beginner(stages_won=9)
    boss = StageEncounter(STAGES[9])
    started = start_duel(profile, boss)
    start = started.duel.record.start
    player, mage = start.players
    assert set(player.deck + player.hand) == set(deck_cards(profile))
    assert (start.active, mage.perks.traits) == (1, boss.stage.traits[:1])
    assert start_duel(profile, boss) == started
    assert start_duel(finish_duel(started)[0], boss).duel.record.start != start
    assert why_not(start_duel, started, boss) is ProgressRefusal.DUEL_IN_PROGRESS


def test_a_draft_cannot_be_played():
    assert why_not(start_duel, set_cards(beginner(), []), FIRST) is ProgressRefusal.DECK_TOO_SMALL


def test_a_first_win_doubles_the_sum_adds_the_reward_and_opens_the_next_stage():
    profile, outcome = finish(WINNING_COMMANDS, [14.99, 15])
    assert lines(outcome) == {
        CoinSource.TURNS: 10,
        CoinSource.CARDS_PLAYED: 5,
        CoinSource.QUICK_TURNS: 5,
        CoinSource.WIN: 20,
        CoinSource.FIRST_WIN: STAGES[0].reward,
    }
    assert profile.coins == profile.experience == outcome.coins == 40 + STAGES[0].reward
    assert (profile.stages_won, profile.duels_won) == (1, 1)


def test_a_stage_pays_its_reward_once():
    profile, outcome = finish(WINNING_COMMANDS, [1, 1], beginner(stages_won=5))
    assert (outcome.coins, profile.stages_won) == (50, 5)


def test_a_duel_is_paid_once_and_then_waits_to_be_filed():
    profile, outcome = finish(WINNING_COMMANDS)
    assert why_not(finish_duel, profile) is ProgressRefusal.NO_DUEL
    assert profile.unfiled_duels == (outcome.duel,)
    assert mark_filed(profile, outcome.duel).unfiled_duels == ()


@pytest.mark.parametrize("last", [["concede"], []])
def test_a_turn_cut_short_by_conceding_or_leaving_does_not_count(last):
    profile, outcome = finish(["end", "end", "play h1", *last], [1, 1])
    assert lines(outcome) == {CoinSource.TURNS: 5, CoinSource.CARDS_PLAYED: 5, CoinSource.QUICK_TURNS: 5}
    assert (outcome.won, profile.stages_won) == (False, 0)


def test_a_turn_cut_short_by_fatigue_does_not_count():
    _, outcome = finish(["end", "end"], [1, 0], own_life=1)
    assert (outcome.won, lines(outcome)) == (False, {CoinSource.TURNS: 5, CoinSource.QUICK_TURNS: 5})


def test_a_win_by_the_other_s_fatigue_counts_the_last_turn_once():
    _, outcome = finish(["end"], [20], other_life=1)
    assert (outcome.won, lines(outcome)[CoinSource.TURNS]) == (True, 5)


def test_the_opponent_s_cards_and_fusions_do_not_count():
    _, outcome = finish(["end", "fuse h1 h2", "discard h1", "play h1", "end", "concede"], [20, 20])
    assert (lines(outcome), outcome.discoveries) == ({CoinSource.TURNS: 5}, ())


@pytest.mark.parametrize(("difficulty", "coins"), list(zip(Difficulty, (15, 22, 30), strict=True)))
def test_a_quick_duel_has_a_factor_and_no_stage_reward(difficulty, coins):
    encounter = quick_encounter(beginner(), difficulty)
    assert finish(["play h1", "end"], [1], encounter=encounter)[1].coins == coins
    profile, outcome = finish(WINNING_COMMANDS, encounter=encounter)
    assert (CoinSource.FIRST_WIN in lines(outcome), profile.stages_won) == (False, 0)


def test_the_sum_is_rounded_down_once_at_the_end():
    profile = beginner(ranks={Skill.WINDFALL: 2})
    for turns in range(20):
        coins = sum(line.coins for line in reward_lines(profile, Tally(False, turns, 0, 0), Fraction(3, 2)))
        assert coins == 5 * turns * 3 * (100 + 2 * tuning.WINDFALL_PERCENT) // 200


def test_windfall_leaves_the_stage_reward_alone():
    _, outcome = finish(WINNING_COMMANDS, [1, 1], beginner(ranks={Skill.WINDFALL: 2}))
    assert outcome.coins == 50 + tuning.WINDFALL_PERCENT + STAGES[0].reward


def test_a_boss_announces_its_unlocks_the_first_time_only():
    boss = StageEncounter(STAGES[49])
    profile, outcome = finish(WINNING_COMMANDS, (), beginner(stages_won=49), boss)
    assert Unlock.WORKSHOP in outcome.prizes.unlocks
    assert finish(WINNING_COMMANDS, (), profile, boss)[1].prizes.unlocks == ()


def test_a_fusion_enters_the_book_once_and_never_the_collection():
    profile, outcome = finish(["fuse h1 h2", "concede"])
    assert [discovery.kind for discovery in profile.discoveries] == [FusionKind.STEAM]
    assert (outcome.discoveries, len(profile.collection)) == (profile.discoveries, 110)
    again, outcome = finish(["fuse h1 h2", "concede"], (), profile)
    assert (outcome.discoveries, again.discoveries) == ((), profile.discoveries)
