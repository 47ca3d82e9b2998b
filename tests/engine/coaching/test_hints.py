from engine.coaching.hints import plan_turn
from engine.coaching.plans import Reason
from engine.duel.commands import format_command
from engine.duel.view import view_of
from tests.support.table import Table


def hint(me, foe=""):
    plan = next(plan_turn(view_of(Table(me, foe).duel, 0)))
    return plan, [(format_command(each.step.command), each.reason) for each in plan.steps]


def test_a_win_is_shown_whole_with_a_reason_for_each_step():
    plan, steps = hint("draws 1; mana 2; hand air 3/3, earth 0/1; board air 2/2", "life 5")
    assert plan.wins and steps[-1][1] is Reason.WINS
    assert {Reason.PAYS_FOR, Reason.COMPLETES_PAIR, Reason.HITS_HERO} < {reason for _, reason in steps}


def test_the_free_card_comes_first_and_the_plan_waits_for_it():
    plan, steps = hint("mana 3; hand fire 3/3")
    assert steps == [("draw", Reason.FREE_DRAW)] and plan.is_open


def test_it_pays_for_a_draw_only_with_mana_that_is_left_over():
    deck = "deck " + ",".join(["fire 2/2"] * 20)
    assert "draw" not in dict(hint(f"{deck}; draws 1; mana 3; hand fire 3/3 ultimate")[1])
    steps = hint(f"{deck}; draws 1; mana 4; hand fire 3/3 ultimate")[1]
    assert steps[0][0].startswith("play h1") and steps[1:] == [("draw", Reason.SPARE_MANA)]
