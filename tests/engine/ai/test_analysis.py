from random import Random

from engine.ai.analysis import best_turns, chance_after, win_chance, winning_line
from engine.ai.features import features
from engine.ai.player import play_turn
from engine.ai.scouting import Scouting
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.duel.view import view_of
from tests.support.deals import varied_duel
from tests.support.secrets import with_other_secrets
from tests.support.table import Table


def view(me, foe="", seat=0):
    return view_of(Table(me, foe).duel, seat)


def texts(commands):
    return [format_command(command) for command in commands]


def test_the_side_with_the_stronger_board_has_the_better_chance_in_both_views():
    sides = "board fire 8/8, fire 7/7", "life 20; board air 1/1"
    assert win_chance(view(*sides)) > 0.7
    assert win_chance(view(*sides, seat=1)) < 0.3


def test_the_best_turn_leaves_a_better_chance_than_doing_nothing():
    position = view("draws 1; board water 3/4", "board earth 3/4, fire 5/6")
    (best,) = best_turns(position)
    assert texts(best.commands) == ["attack b1 e2", "end"]
    assert best.chance == chance_after(position, best.commands) > chance_after(position)


def test_a_winning_line_never_rests_on_a_hidden_card():
    me = "board fire 5/9, fire 5/9"
    assert len(winning_line(view(me, "life 15; board neutral 1/1"))) == 4
    assert winning_line(view(me, "life 15; board neutral 1/1 down")) is None


def test_the_win_chance_reads_no_hidden_card():
    duel, random = varied_duel(3), Random(0)
    while duel.winner is None:
        duel.players[1].board = [each._replace(face_down=each.new) for each in duel.players[1].board]
        twin = with_other_secrets(duel, 0, random)
        assert win_chance(view_of(twin, 0)) == win_chance(view_of(duel, 0))
        # The training reads whole duels, so the features must leave the secrets alone by themselves.
        seen = [(Scouting(*each.players), each.players) for each in (duel, twin)]
        one, other = (features(*players, True, scouting) + scouting.features for scouting, players in seen)
        assert one == other
        play_turn(duel, AiLevel.NORMAL, 0)
    assert win_chance(view_of(duel, duel.winner)) == 1


def test_a_plain_win_is_certain_and_coming_fatigue_is_nearly_so():
    assert win_chance(view("board fire 9/9", "life 9")) == 1
    wall = "turn 20; board earth 5/9, earth 5/9"
    assert win_chance(view(wall, f"{wall}; life 12; fatigue 4; deck")) > 0.85
