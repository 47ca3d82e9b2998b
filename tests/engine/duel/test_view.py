from engine.duel import events
from engine.duel.commands import End, parse_command
from engine.duel.legality import CommandRefusal
from engine.duel.view import censor, shows_secret, view_of
from tests.support.table import Table, cards


def test_a_view_shows_counts_and_the_own_face_down_card_but_not_the_others():
    table = Table("board fire 3/2 down", "hand air 1/1, air 2/2; board water 4/4 down, earth 1/1")
    view = view_of(table.duel, 0)
    assert [each.card for each in view.board(0)] == cards("fire 3/2")
    assert [each.card for each in view.board(1)] == [None, *cards("earth 1/1")]
    assert [each.card for each in view.hand(1)] == [None, None] and len(view.other.deck) == 10


def test_discarded_and_dead_cards_are_public():
    table = Table("hand air 7/7; board fire 1/1", "board water 1/9").play("discard h1, attack b1 e1")
    assert list(view_of(table.duel, 1).other.spent) == cards("air 7/7, fire 1/1")


def test_a_view_offers_nothing_in_the_others_turn():
    view = view_of(Table().duel, 1)
    assert view.legal() == [] and view.refusal(End()) is CommandRefusal.NOT_YOUR_TURN


def test_a_preview_is_the_fight_to_come_unless_the_target_is_face_down():
    table = Table("board water 3/4", "board fire 5/6, air 1/1 down")
    view = view_of(table.duel, 0)
    assert view.preview_attack(parse_command("attack b1 e2")) is None
    assert view.preview_attack(parse_command("attack b1 e1")) == table.play("attack b1 e1").events[0].fight


def test_the_other_sees_a_fusion_only_as_far_as_its_parents_were_face_up():
    table = Table("hand air 1/1; board fire 1/1, fire 2/2, fire 3/3").play("fuse h1 b1, fuse b1 b2")
    half_hidden, public = (censor(event, 1) for event in table.events)
    assert [parent.card for parent in half_hidden.parents] == [None, *cards("fire 1/1")]
    assert half_hidden.card is None and public == table.events[1]


def test_own_draws_and_the_others_reveals_are_news():
    table = Table("board fire 1/9 down", "board air 1/9 down").play("draw, attack b1 e1")
    news = [(type(event), event.player) for event in table.events if shows_secret(event, 0)]
    assert news == [(events.Drew, 0), (events.Revealed, 1)]
