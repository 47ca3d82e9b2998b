from random import Random

import pytest

from engine.ai.player import decide, play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Attack, Draw, End, format_command
from engine.duel.rules import apply
from engine.duel.view import shows_secret, view_of
from tests.support.deals import crowded_duel, varied_duel
from tests.support.secrets import with_other_secrets
from tests.support.table import Table, board

every_level = pytest.mark.parametrize("level", AiLevel)
sound_levels = pytest.mark.parametrize("level", [AiLevel.NORMAL, AiLevel.HARD, AiLevel.MASTER])


def turn(table, level, seed=0):
    return [format_command(command) for command in play_turn(table.duel, level, seed)]


@every_level
def test_other_hidden_cards_give_the_same_decision_which_stops_at_the_first_of_them(level):
    met_face_down = False
    for seed in range(3):
        duel, random = varied_duel(seed), Random(seed)
        while duel.winner is None:
            if duel.active == 1:
                play_turn(duel, AiLevel.NORMAL, seed)
                duel.players[1].board = [each._replace(face_down=each.new) for each in duel.players[1].board]
                continue
            met_face_down |= any(each.face_down for each in duel.defender.board)
            commands = decide(view_of(duel, 0), level, seed)
            assert decide(view_of(with_other_secrets(duel, 0, random), 0), level, seed) == commands
            news = [any(shows_secret(event, 0) for event in apply(duel, command)) for command in commands]
            assert not any(news[:-1])
            assert news[-1] or commands[-1] == End() or duel.winner is not None
    assert met_face_down


@every_level
def test_there_is_nothing_to_decide_out_of_turn_or_after_the_end(level):
    assert decide(view_of(Table().duel, 1), level, 0) == []
    assert decide(view_of(Table().play("concede").duel, 0), level, 0) == []


@every_level
def test_it_draws_its_free_card_first(level):
    assert decide(view_of(Table("mana 3; hand fire 3/3").duel, 0), level, 0) == [Draw()]


@every_level
@pytest.mark.parametrize("seed", range(5))
def test_it_takes_a_plain_win_and_never_throws_a_creature_away(level, seed):
    table = Table("board fire 3/3, air 3/3 down", "life 6")
    turn(table, level, seed)
    assert table.duel.winner == 0
    table = Table("draws 1; board fire 1/8", "board water 9/9")
    assert not any(isinstance(command, Attack) for command in play_turn(table.duel, level, seed))


@sound_levels
def test_it_picks_the_fight_that_its_element_wins(level):
    table = Table("draws 1; board water 3/4", "board earth 3/4, fire 5/6")
    assert turn(table, level) == ["attack b1 e2", "end"]


@sound_levels
def test_it_discards_poor_cards_to_afford_a_strong_one(level):
    table = Table("draws 1; mana 0; hand air 0/1, air 0/3, earth 2/2 ultimate", "board neutral 3/3")
    turn(table, level)
    assert "6/6" in board(table.me)


@sound_levels
def test_it_spends_spare_mana_on_draws_but_not_on_its_last_cards(level):
    assert turn(Table("mana 3; deck " + "fire 9/9," * 20), level).count("draw") >= 3
    assert turn(Table("mana 6; deck air 0/1, air 0/1"), level).count("draw") == 1


def test_hard_heals_a_dying_creature_by_fusing_it():
    table = Table("deck; mana 9; hand fire 6/6; board fire 8/9 damage=8 attacks=1", "board neutral 2/9")
    turn(table, AiLevel.HARD)
    assert board(table.me) == "8/9"


def test_hard_fuses_to_get_out_of_a_disadvantage():
    table = Table("deck; mana 6; hand fire 5/5, earth 4/5", "board water 4/6")
    turn(table, AiLevel.HARD)
    assert ["+".join(each.card.elements) for each in table.me.board] == ["fire+earth"]


def test_hard_takes_a_sure_win_before_it_draws():
    table = Table("draws 1; mana 5; hand air 9/9; board fire 9/9", "life 9")
    assert turn(table, AiLevel.HARD) == ["attack b1 hero"]


def test_hard_breaks_a_pair():
    table = Table("draws 1; board neutral 3/9", "board neutral 2/3, water 1/3, water 5/9 damage=5")
    assert turn(table, AiLevel.HARD)[0] == "attack b1 e2"


def test_hard_plays_face_down_unless_it_needs_the_keyword():
    assert "play h1 down" in turn(Table("deck; mana 4; hand fire 4/4", "board neutral 2/2"), AiLevel.HARD)
    table = Table("deck; mana 5; hand fire 4/4 swift", "board neutral 2/2")
    assert turn(table, AiLevel.HARD) == ["play h1", "attack b1 e1", "end"]


@every_level
@pytest.mark.parametrize(
    "me",
    [
        "deck; turn 0",
        "mana 1000000; turn 1000000; fatigue 1000000; deck; hand air 999999/999999 swift, air 0/1",
        "strong 999999; tough 999999; free-draw 999999; board fire 0/1 down damage=5 attacks=9, air 1/1 new",
    ],
)
def test_it_finishes_its_turn_in_the_oddest_positions(level, me):
    table = Table(me, "life 1000000; board air 9/9 down damage=8, water 0/1 fused")
    turn(table, level)
    assert table.duel.active == 1 or table.duel.winner == 0


@every_level
def test_it_finishes_its_turn_on_a_crowded_table(level):
    duel = crowded_duel(0, hand=60, board=30, face_down=0.3)
    assert len(play_turn(duel, level, 0)) > 20
    assert duel.active == 1 or duel.winner == 0


def test_it_finishes_a_turn_with_dozens_of_reveals():
    duel = crowded_duel(0, hand=100, board=100, face_down=0.5, mana=300)
    assert len(play_turn(duel, AiLevel.MASTER, 0)) > 100
