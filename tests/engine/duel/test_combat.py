import pytest

from engine.duel.legality import CommandRefusal
from tests.support.table import Table, board, keywords


def test_an_attacker_needs_attack_a_turn_on_the_board_and_an_attack_left():
    table = Table("board fire 0/5, air 1/1 new, water 1/1").play("attack b3 hero")
    assert table.refusal("attack b1 hero") is CommandRefusal.NO_ATTACK_VALUE
    assert table.refusal("attack b2 hero") is CommandRefusal.NEW_CREATURE
    assert table.refusal("attack b3 hero") is CommandRefusal.NO_ATTACKS_LEFT
    assert table.play("end, end, attack b2 hero, attack b3 hero").foe.life == 27


@pytest.mark.parametrize("guard", ["air 0/1", "air 0/1 down"])
def test_any_creature_guards_the_hero_and_nothing_carries_over(guard):
    table = Table("board neutral 9/9", f"board {guard}")
    assert table.refusal("attack b1 hero") is CommandRefusal.HERO_GUARDED
    assert table.play("attack b1 e1").foe.life == 30


def test_heroes_know_no_elements_do_not_strike_back_and_lose_at_0():
    table = Table("board fire 3/1, water 3/1", "life 3").play("attack b1 hero")
    assert (table.foe.life, table.duel.winner, board(table.me)) == (0, 0, "3/1, 3/1")
    assert table.refusal("attack b2 hero") is CommandRefusal.DUEL_OVER


def test_both_creatures_strike_at_the_same_moment():
    table = Table("board air 3/2", "board air 2/3").play("attack b1 e1")
    assert board(table.me) == board(table.foe) == ""


def test_damage_stays():
    table = Table("board air 1/5", "board air 2/5").play("attack b1 e1, end, end")
    assert (board(table.me), board(table.foe)) == ("1/3", "2/4")


@pytest.mark.parametrize(
    ("attacker", "target", "dealt", "taken"),
    [
        ("water", "fire", 6, 3),
        ("fire", "air", 6, 3),
        ("air", "earth", 6, 3),
        ("earth", "water", 6, 3),
        ("fire", "water", 2, 10),
        ("fire", "earth", 3, 5),
        ("water", "air", 3, 5),
        ("neutral", "fire", 3, 5),
        ("fire+neutral", "water", 3, 5),
        ("fire+earth", "water", 6, 3),
        ("water", "fire+earth", 2, 10),
        ("fire", "air+neutral", 3, 5),
        ("water+air", "fire+earth", 3, 5),
    ],
)
def test_advantage_doubles_and_disadvantage_halves_rounded_up(attacker, target, dealt, taken):
    table = Table(f"board {attacker} 3/20", f"board {target} 5/20").play("attack b1 e1")
    assert (table.foe.board[0].damage, table.me.board[0].damage) == (dealt, taken)


def test_each_pair_grants_its_keyword_to_its_element_alone():
    pairs = "fire 1/1, fire 1/1, water 1/1, water 1/1, air 1/1, air 1/1, earth 1/1, earth 1/1"
    granted = keywords(Table(f"board {pairs}, neutral 1/1, neutral 1/1").me)
    assert granted[::2] == granted[1::2] == ["double-strike", "regeneration", "swift", "taunt", ""]


def test_a_creature_of_several_elements_counts_for_each_but_is_no_pair_alone():
    assert keywords(Table("board fire+air 1/1").me) == [""]
    table = Table("board fire+air 1/1, fire 1/1, air 1/1")
    assert keywords(table.me) == ["swift double-strike", "double-strike", "swift"]


def test_a_face_down_creature_has_no_keyword_and_makes_no_pair():
    table = Table("board earth 1/1 swift down, earth 1/1")
    assert keywords(table.me) == ["", ""]
    assert keywords(table.play("reveal b1").me) == ["taunt swift", "taunt"]


def test_taunt_must_be_attacked_first_and_ends_with_the_pair():
    table = Table("board neutral 1/9, neutral 1/9", "board earth 0/1, earth 0/1, fire 0/1")
    assert table.refusal("attack b1 e3") is CommandRefusal.TAUNT_FIRST
    assert table.play("attack b1 e1").refusal("attack b2 e2") is None


def test_printed_taunt_needs_no_pair():
    table = Table("board neutral 1/9", "board fire 0/1, air 0/1 taunt")
    assert [each for each in table.legal() if "attack" in each] == ["attack b1 e2"]


def test_swift_creatures_attack_in_the_duels_first_turn():
    table = Table("turn 1; mana 2; hand air 1/1, air 1/1", "turn 0").play("play h1")
    assert table.refusal("attack b1 hero") is CommandRefusal.NEW_CREATURE
    assert table.play("play h1, attack b1 hero, attack b2 hero").foe.life == 28


def test_a_new_face_down_creature_is_not_swift():
    assert Table("board air 1/1 swift down new").refusal("attack b1 hero") is CommandRefusal.NEW_CREATURE


def test_a_pair_made_later_gives_a_second_strike_but_no_third():
    table = Table("hand fire 0/1; board fire 2/2").play("attack b1 hero, play h1, attack b1 hero")
    assert table.foe.life == 26 and table.refusal("attack b1 hero") is CommandRefusal.NO_ATTACKS_LEFT


def test_the_second_strike_goes_with_the_pair():
    table = Table("board fire 1/9, fire 1/1", "board neutral 1/9").play("attack b1 e1, attack b2 e1")
    assert table.refusal("attack b1 e1") is CommandRefusal.NO_ATTACKS_LEFT


def test_regeneration_heals_at_the_end_of_its_owners_turn():
    table = Table("board water 1/5 damage=4, water 1/5", "board air 1/5 regeneration damage=4").play("end")
    assert (board(table.me), board(table.foe)) == ("1/5, 1/5", "1/1")
    assert board(table.play("end").foe) == "1/5"


def test_an_attack_reveals_both_and_goes_ahead_whatever_that_changes():
    table = Table("board neutral 2/5 down", "board earth 0/5, earth 0/5 down, air 0/1 taunt down")
    table.play("attack b1 e2")
    assert not table.me.board[0].face_down
    assert (board(table.foe), keywords(table.foe)) == ("0/5, 0/3, 0/1", ["taunt", "taunt", ""])
