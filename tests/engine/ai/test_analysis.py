from engine.ai.analysis import best_turns, chance_after, win_chance, winning_line
from engine.duel.commands import format_command
from engine.duel.view import view_of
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
