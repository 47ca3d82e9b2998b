import pytest

from engine.duel.legality import CommandRefusal
from tests.support.table import Table, board, hand


def test_tough_strong_and_bulwark_add_to_every_own_card():
    table = Table("tough 2; strong 1; board air 0/1", "bulwark; board air 1/1").play("attack b1 e1")
    assert (board(table.me), board(table.foe)) == ("1/2", "1/1")


def test_skills_apply_to_a_fusion_but_do_not_feed_into_it():
    table = Table("mana 2; tough 2; strong 2; hand air 1/1, air 1/1").play("fuse h1 h2")
    assert hand(table.me) == "air 2/2 fused"
    assert board(table.play("play h1").me) == "4/4"


def test_free_draw_delays_the_prices():
    table = Table("mana 3; free-draw 1").play("draw, draw, draw, draw")
    assert [event.cost for event in table.events] == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("perk", "mana"), [("strong-start 2", [3, 2]), ("prepared", [3, 2]), ("wellspring", [2, 3])]
)
def test_more_mana_in_the_first_turn_or_in_each(perk, mana):
    table = Table(foe=f"turn 0; {perk}")
    assert [table.play("end").foe.mana, table.play("end, end").foe.mana] == mana


@pytest.mark.parametrize(("rank", "least"), [(1, 7), (2, 5), (3, 3)])
def test_thrifty_takes_one_off_the_dearer_cards(rank, least):
    table = Table(f"mana 20; thrifty {rank}; hand air {least}/{least}, air {least - 1}/{least - 1}")
    assert [event.cost for event in table.play("play h1, play h1").events] == [least - 1, least - 1]


@pytest.mark.parametrize(
    ("me", "foe", "left"),
    [
        ("no-disadvantage; board fire 4/9", "board water 4/9", ("4/5", "4/5")),
        ("board water 4/9", "no-disadvantage; board fire 4/9", ("4/5", "4/5")),
        ("no-disadvantage; board fire 4/9", "board air 4/9", ("4/7", "4/1")),
    ],
)
def test_no_disadvantage_evens_a_bad_fight_for_both_and_keeps_a_good_one(me, foe, left):
    table = Table(me, foe).play("attack b1 e1")
    assert (board(table.me), board(table.foe)) == left


def test_echo_gives_mana_after_the_first_card_of_each_turn_is_paid_for():
    assert Table("echo; hand air 1/1").refusal("play h1") is CommandRefusal.NOT_ENOUGH_MANA
    table = Table("echo; mana 1; hand air 1/1, air 1/1, air 1/1").play("play h1, play h1")
    assert table.me.mana == 0
    assert table.play("end, end, play h1").me.mana == 4
