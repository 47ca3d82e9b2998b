from random import Random

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.duel import events
from engine.duel.legality import CommandRefusal
from engine.duel.rules import deal
from tests.support.table import Table, board, hand

DECKS = base_cards(Element.FIRE)[:30], base_cards(Element.AIR)[:30]


def test_the_deal_gives_30_life_and_five_shuffled_cards_and_starts_the_first_turn():
    duel = deal(DECKS, Random(1), first=1)
    for player, deck in zip(duel.players, DECKS, strict=True):
        dealt = player.hand + player.deck
        assert (player.life, len(player.hand)) == (30, 5)
        assert set(dealt) == set(deck) and dealt != list(deck)
    assert [(player.turn, player.mana) for player in duel.players] == [(0, 0), (1, 1)]
    assert duel.active == 1 and duel == deal(DECKS, Random(1), first=1)


def test_mana_is_the_turn_count_without_a_cap_and_is_lost_unspent():
    table = Table("turn 14; mana 9").play("end")
    assert (table.me.mana, table.foe.mana) == (0, 4)
    assert table.play("end").me.mana == 15


def test_draws_take_the_top_card_to_the_right_of_the_hand_for_0_1_2_mana():
    table = Table("mana 5; hand fire 9/9; deck air 1/1, air 2/2, air 3/3, air 4/4").play("draw, draw, draw")
    assert [event.cost for event in table.events] == [0, 1, 2]
    assert hand(table.me) == "fire 9/9, air 1/1, air 2/2, air 3/3"
    assert table.refusal("draw") is CommandRefusal.NOT_ENOUGH_MANA
    assert table.play("end, end").me.draw_cost == 0


def test_an_empty_deck_gives_no_card():
    assert Table("deck").refusal("draw") is CommandRefusal.DECK_EMPTY


def test_the_free_card_is_drawn_at_the_end_only_if_none_was_drawn():
    assert hand(Table("deck air 1/1, air 2/2").play("end").me) == "air 1/1"
    assert hand(Table("deck air 1/1, air 2/2").play("draw, end").me) == "air 1/1"


def test_fatigue_grows_with_each_turn_that_starts_on_an_empty_deck():
    table = Table("deck air 1/1").play("draw")
    assert [table.play("end, end").me.life for _ in range(3)] == [29, 27, 24]


def test_fatigue_can_end_the_duel():
    table = Table(foe="life 3; fatigue 2; deck").play("end")
    assert (table.duel.winner, table.duel.active, table.foe.life, table.foe.turn) == (0, 1, 0, 4)


def test_a_played_card_is_paid_for_and_joins_the_right_of_the_board():
    table = Table("mana 5; hand fire 3/2, air 3/2, water 3/2; board earth 1/1").play("play h1, play h1 down")
    assert (table.me.mana, board(table.me)) == (1, "1/1, 3/2, 3/2")
    assert [(each.new, each.face_down) for each in table.me.board[1:]] == [(True, False), (True, True)]
    assert table.refusal("play h1") is table.refusal("play h1 down") is CommandRefusal.NOT_ENOUGH_MANA


def test_a_creature_is_new_until_its_owners_next_turn():
    table = Table("hand fire 0/2").play("play h1, end")
    assert table.me.board[0].new
    assert not table.play("end").me.board[0].new


def test_a_discard_gives_one_mana():
    table = Table("hand fire 9/9, air 1/1").play("discard h1, play h1")
    assert (table.me.mana, hand(table.me), board(table.me)) == (0, "", "1/1")


def test_hand_and_board_have_no_limit():
    table = Table("hand " + "fire 0/2," * 200).play(",".join(["play h1"] * 100) + ", end")
    assert (len(table.me.hand), len(table.me.board)) == (101, 100)


def test_a_creature_is_revealed_for_free_in_a_later_turn_and_attacks_at_once():
    table = Table("mana 1; hand fire 1/1").play("play h1 down")
    assert table.refusal("reveal b1") is CommandRefusal.NEW_CREATURE
    table.play("end, end, reveal b1, attack b1 hero")
    assert (table.me.mana, table.foe.life) == (4, 29)
    assert table.refusal("reveal b1") is CommandRefusal.ALREADY_FACE_UP


def test_conceding_lets_the_other_win_and_nothing_follows():
    table = Table().play("concede")
    assert table.events == [events.Won(1, conceded=True)] and table.duel.winner == 1
    assert table.legal() == [] and table.refusal("end") is CommandRefusal.DUEL_OVER


def test_fusing_two_hand_cards_is_free_and_puts_the_result_on_the_right():
    table = Table("hand fire 1/1, air 9/9, water 2/2").play("fuse h3 h1")
    assert (hand(table.me), table.me.mana) == ("air 9/9, fire+water 3/3 fused", 0)


def test_face_down_new_damaged_and_spent_creatures_fuse_into_an_unhurt_hand_card():
    table = Table("mana 4; board fire 2/4 down new, air 4/4 damage=3 attacks=1").play("fuse b1 b2")
    assert (hand(table.me), board(table.me)) == ("fire+air 4/5 fused", "")
    assert board(table.play("play h1").me) == "4/5"


def test_a_fusion_inherits_printed_keywords_but_not_those_of_a_pair():
    table = Table("hand air 1/1 taunt; board fire 1/1, fire 1/1").play("fuse h1 b1")
    assert hand(table.me) == "fire+air 2/2 taunt fused"


def test_a_card_does_not_fuse_with_itself_or_with_nothing():
    table = Table("hand air 1/1")
    assert table.refusal("fuse h1 h1") is CommandRefusal.SAME_CARD
    assert table.refusal("fuse h1 b1") is CommandRefusal.NO_SUCH_CARD
