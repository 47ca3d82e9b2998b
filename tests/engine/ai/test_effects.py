import pytest

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from tests.support.table import Table, board

LEVELS = [AiLevel.NORMAL, AiLevel.HARD, AiLevel.MASTER]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("me", "foe"),
    [
        ("hand fire 3/3 blaze=4+2, fire 5/5", "board earth 6/4, earth 6/4, earth 6/4"),
        ("hand air 2/2 cull+3; board air 9/20", "board neutral 6/16"),
        ("hand fire 3/3; board fire 1/2 blaze=4+2", "board earth 6/4, earth 6/4, earth 6/4"),
        ("hand earth 2/3, earth 2/2 pitfall=4+1", "board fire 6/4, fire 6/4, fire 6/4"),
    ],
    ids=["plays it", "attacks first", "fuses it off the board", "hides a card first"],
)
def test_it_clears_the_board_with_an_effect(me, foe, level):
    table = Table(f"turn 5; mana 5; draws 1; {me}", f"turn 5; {foe}")
    play_turn(table.duel, level, 0)
    assert board(table.foe) == ""


def test_normal_plays_face_down_for_a_trait():
    table = Table("mana 3; draws 1; hand fire 3/3; snare", "board earth 6/2")
    play_turn(table.duel, AiLevel.NORMAL, 0)
    assert board(table.foe) == ""
