import pytest

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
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
