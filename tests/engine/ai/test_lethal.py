import pytest

from engine.ai.analysis import winning_line
from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.view import view_of
from tests.support.lethal import most_damage, position
from tests.support.table import Table

WINS = {
    "a pair": ("hand fire 0/1; board fire 5/1", "life 10"),
    "a discard": ("hand air 0/9, earth 9/9, fire 2/1; board fire 5/1", "life 10"),
    "a reveal": ("board fire 0/1 down, fire 5/1", "life 10"),
    "an air pair": ("mana 6; hand air 4/1, air 4/1", "life 8"),
    "fusing and replaying": ("mana 5; hand earth 4/4; board air 4/4, air 0/1", "life 9"),
    "fusing for a cheaper card": ("mana 6; hand fire 10/10; board fire 5/1, earth 0/1", "life 10"),
    "the right order": (
        "board neutral 9/9, neutral 1/1, neutral 2/1",
        "life 9; board air 5/2 taunt, air 5/1",
    ),
    "four cards fused into one": (
        "mana 2; hand air 4/3, earth 6/2 ultra double-strike, earth 6/2; "
        "board earth 5/3 ultra swift, fire 0/3 rare, earth 3/4",
        "life 26",
    ),
    "fatigue": ("board neutral 3/3, neutral 1/1", "life 7; fatigue 3; deck; board air 9/1"),
}


@pytest.mark.parametrize(("me", "foe"), WINS.values(), ids=WINS)
def test_hard_finds_a_win_that_needs(me, foe):
    table = Table(f"deck; {me}", foe)
    play_turn(table.duel, AiLevel.HARD, 0)
    assert table.duel.winner == 0


def test_hard_deals_the_most_damage_that_an_exhaustive_search_finds():
    positions = [duel for duel in map(position, range(120)) if len(duel.mover.hand + duel.mover.board) <= 4]
    winnable = [(duel, damage) for duel in positions if (damage := most_damage(duel))]
    assert len(winnable) > 20
    for duel, damage in winnable:
        duel.defender.life, duel.mover.deck = damage, []
        play_turn(duel, AiLevel.HARD, 0)
        assert duel.winner == 0


TRAIT_WINS = {
    "overrun": ("overrun; board neutral 9/9", "life 7; board earth 1/2 taunt, earth 9/9"),
    "swarm": ("swarm; mana 1; hand earth 0/1; board neutral 3/3, water 3/3", "life 10"),
    "champion": ("champion; board neutral 5/5, earth 0/1, water 0/1", "life 7"),
    "last stand": ("last-stand; life 20; board neutral 1/1", "life 5"),
    "frenzy": ("frenzy; board fire 3/5 double-strike", "life 6; board neutral 1/1"),
    "kinship": ("kinship; mana 4; hand air 5/1", "life 5"),
    "alchemy": ("alchemy; mana 4; hand air 3/1 swift, air 3/1", "life 5"),
    "thorns": ("board fire 1/1, fire 5/9", "thorns; life 11"),
    "sturdy": ("board neutral 1/9, neutral 2/9, neutral 9/9", "sturdy; life 9; board neutral 0/3"),
}


@pytest.mark.parametrize(("me", "foe"), TRAIT_WINS.values(), ids=TRAIT_WINS)
def test_hard_finds_a_win_that_turns_on_the_trait(me, foe):
    table = Table(f"deck; {me}", foe)
    play_turn(table.duel, AiLevel.HARD, 0)
    assert table.duel.winner == 0


def test_ward_rules_out_a_win_past_its_cap():
    assert winning_line(view_of(Table("board fire 9/9, fire 9/9", "ward; life 13").duel, 0)) is None
    assert winning_line(view_of(Table("board fire 9/9, fire 9/9", "ward; life 12").duel, 0))


@pytest.mark.parametrize("level", [AiLevel.NORMAL, AiLevel.HARD, AiLevel.MASTER])
def test_a_full_hand_does_not_hide_the_win_with_two_air_cards(level):
    table = Table(
        "turn 7; mana 7; draws 1; hand air 1/2, air 8/3, water 7/7, water 6/1, water 6/7; "
        "board fire 8/3, fire 3/9, neutral 7/5",
        "board neutral 0/3",
    )
    play_turn(table.duel, level, 0)
    assert table.duel.winner == 0
