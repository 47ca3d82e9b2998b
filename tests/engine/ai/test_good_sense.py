"""No level makes a move that a player would take for a fault."""

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from engine.ai.player import play_turn
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.ai_level import AiLevel
from engine.duel.combat import fight
from engine.duel.commands import Attack, Discard, Draw, PlayCard
from engine.duel.state import Creature
from tests.support.table import Table, board

SOUND = [AiLevel.NORMAL, AiLevel.HARD, AiLevel.MASTER]
every_level = pytest.mark.parametrize("level", AiLevel)


def cards(least, most):
    values = st.integers(least, most)
    return st.builds(Card, st.tuples(st.sampled_from(Element)), values, values)


@settings(max_examples=60, deadline=None)
@given(cards(5, 10), cards(1, 3), st.sampled_from(SOUND), st.integers(1, 12), st.integers(0, 99))
@example(Card([Element.FIRE], 9, 9), Card([Element.AIR], 2, 2), AiLevel.NORMAL, 6, 0)
@example(Card([Element.NEUTRAL], 10, 10), Card([Element.NEUTRAL], 1, 1), AiLevel.HARD, 6, 0)
def test_a_big_creature_kills_a_small_one_if_it_keeps_half_its_life(big, small, level, turn, seed):
    table = Table(f"turn {turn}; draws 1", f"turn {turn}")
    table.me.board, table.foe.board = [Creature(big)], [Creature(small)]
    assume(2 * fight(table.me, *table.me.board, table.foe, *table.foe.board).taken <= big.life)
    assert Attack(0, 0) in play_turn(table.duel, level, seed)


@pytest.mark.parametrize("seed", range(5))
def test_easy_takes_a_free_kill_and_plays_a_card_that_it_can_afford(seed):
    table = Table("draws 1; mana 1; hand neutral 1/1; board neutral 10/10", "board neutral 1/1")
    play_turn(table.duel, AiLevel.EASY, seed)
    assert (board(table.me), board(table.foe)) == ("10/9, 1/1", "")


@every_level
def test_it_does_not_pay_for_a_draw_with_mana_that_it_needs(level):
    commands = play_turn(Table("draws 1; mana 5; hand fire 5/5", "board neutral 2/2").duel, level, 0)
    assert not any(isinstance(command, Draw | Discard) for command in commands)


@every_level
def test_it_keeps_a_frail_creature_from_thorns_but_not_a_strong_one(level):
    table = Table("draws 1; board neutral 6/2, water 6/9", "thorns")
    play_turn(table.duel, level, 0)
    assert (board(table.me), table.foe.life) == ("6/2, 6/6", 24)


@every_level
def test_it_does_not_strike_a_hero_whose_ward_is_full(level):
    table = Table("draws 1; board neutral 6/9, water 6/9, earth 6/9", "ward; thorns")
    assert sum(isinstance(command, Attack) for command in play_turn(table.duel, level, 0)) == 2


@every_level
def test_it_plays_face_down_for_an_ambush(level):
    table = Table("ambush; deck; mana 5; hand neutral 6/3", "board neutral 5/5")
    assert PlayCard(0, face_down=True) in play_turn(table.duel, level, 0)
