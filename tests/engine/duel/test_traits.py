from random import Random

import pytest

from engine.ai.player import decide
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.duel import events
from engine.duel.ai_level import AiLevel
from engine.duel.combat import weaknesses
from engine.duel.commands import End, parse_command
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data
from engine.duel.rules import apply, deal, opening_events
from engine.duel.traits import Trait, suits
from engine.duel.view import view_of
from tests.support.table import Table, board, cards, keywords


def acted(table):
    return [(event.player, event.trait) for event in table.events if isinstance(event, events.TraitActed)]


# The two players, the target of b1, both boards after the attack, the enemy's life, and whose trait acts.
ATTACKS = [
    ("board air 9/5", "thorns", "hero", "9/2", "", 21, 1),
    ("board air 9/3", "thorns", "hero", "", "", 21, 1),
    ("board air 20/1", "ward", "hero", "20/1", "", 18, 1),
    ("board air 12/1", "ward", "hero", "12/1", "", 18, None),
    ("champion; board air 0/1", "", "hero", "2/1", "", 28, 0),
    ("champion; board air 1/1, air 1/1 down", "", "hero", "1/1, 1/1", "", 29, None),
    ("swarm; board air 1/1, air 1/1, air 1/1", "", "hero", "3/1, 3/1, 3/1", "", 27, 0),
    ("swarm; board air 1/1, air 1/1, air 1/1", "board air 1/9", "e1", "1/1, 1/1", "1/6", 30, 0),
    ("last-stand; life 20; board air 1/1", "", "hero", "5/1", "", 25, 0),
    ("last-stand; life 21; board air 1/1", "", "hero", "1/1", "", 29, None),
    ("board air 1/9", "frenzy; board air 2/9", "e1", "1/7", "5/8", 30, None),
    ("board air 1/9", "frenzy; board air 2/9 damage=1", "e1", "1/4", "5/7", 30, 1),
    ("board air 9/2", "ambush; board air 2/2 down", "e1", "", "2/2", 30, 1),
    ("board air 9/3", "ambush; board air 2/2 down", "e1", "9/1", "", 30, None),
    ("board air 9/2", "ambush; board air 2/2", "e1", "", "", 30, None),
    ("overrun; board water 4/1", "board fire 2/3, air 1/1", "e1", "", "1/1", 25, 0),
    ("board air 9/9", "sturdy; board air 1/4", "e1", "9/8", "1/1", 30, 1),
    ("board air 9/9", "sturdy; board air 1/4 damage=1", "e1", "9/8", "", 30, None),
    ("board air 9/9", "sturdy; board air 1/1", "e1", "9/8", "", 30, None),
    ("sturdy; board air 1/4", "board air 9/9", "e1", "", "9/8", 30, None),
    ("alchemy; board air 2/2 fused, air 2/2", "", "hero", "3/3, 2/2", "", 27, 0),
    ("board air 1/1", "harvest; board air 1/1", "e1", "", "", 30, 1),
]


@pytest.mark.parametrize(("me", "foe", "target", "mine", "theirs", "life", "actor"), ATTACKS)
def test_an_attack_its_preview_and_the_trait_in_its_log(me, foe, target, mine, theirs, life, actor):
    table = Table(me, foe)
    preview = view_of(table.duel, 0).preview_attack(parse_command(f"attack b1 {target}"))
    creatures = len(table.me.board)
    table.play(f"attack b1 {target}")
    assert (board(table.me), board(table.foe), table.foe.life) == (mine, theirs, life)
    assert acted(table) == ([] if actor is None else [(actor, *table.duel.players[actor].perks.traits)])
    if "down" not in foe:
        assert (preview.dealt if target == "hero" else preview.excess) == 30 - life
        assert preview.attacker_dies == (len(table.me.board) < creatures)


def test_ward_caps_each_turn_anew_and_overrun_too_but_not_fatigue():
    table = Table("overrun; board air 9/9, air 9/9, air 9/9", "ward; deck; board air 0/1")
    assert table.play("attack b1 e1, attack b2 hero, attack b3 hero").foe.life == 18
    assert table.play("end, end, attack b1 hero").foe.life == 8


def test_overrun_can_win_past_a_taunt():
    table = Table("overrun; board air 9/1", "life 8; board air 5/1 taunt, air 9/9").play("attack b1 e1")
    assert table.events[-1] == events.Won(0)


def test_harvest_pays_once_in_the_next_own_turn():
    table = Table("harvest; board air 1/1", "harvest; board air 1/1").play("attack b1 e1")
    assert table.me.mana == 0
    assert [table.play("end").duel.mover.mana for _ in range(4)] == [5, 5, 5, 5]


def test_kinship_needs_no_second_creature():
    table = Table("kinship; mana 9; hand air 1/1, fire 1/1").play("play h1, play h1 down")
    assert keywords(table.me) == ["swift", ""] and acted(table) == [(0, Trait.KINSHIP)]
    assert [table.me.pair_progress(each) for each in (Element.AIR, Element.FIRE)] == [2, 0]


def test_the_log_does_not_give_a_face_down_fusion_away():
    assert acted(Table("alchemy; mana 9; hand air 2/2 fused").play("play h1 down")) == []
    assert acted(Table("alchemy; mana 9; hand air 2/2 fused").play("play h1")) == [(0, Trait.ALCHEMY)]


def test_the_guard_is_dealt_with_the_rarity_of_the_deck():
    deck = cards("air 1/1 super") * 20 + cards("air 1/1 ultimate") * 10
    duel = deal((deck, deck), Random(0), perks=(NO_PERKS, Perks.of(traits=[Trait.GUARDIAN])))
    assert (board(duel.mover), board(duel.defender), keywords(duel.defender)) == ("", "2/7", ["taunt"])
    assert opening_events(duel)[1:] == [events.TraitActed(1, Trait.GUARDIAN)]


def test_an_even_duel_gives_the_second_player_more_mana_once():
    deck = cards("air 1/1") * 30
    duel = deal((deck, deck), Random(0), first=1, even=True)
    assert [duel.mover.mana, *(apply(duel, End())[-1].mana for _ in range(3))] == [1, 3, 2, 2]


@pytest.mark.parametrize(
    ("foe", "version"),
    [("echo; bulwark; life 60", 1), ("thorns", 2), ("saved_mana 2", 2), ("ward; wounds 5", 2)],
)
def test_a_record_is_version_2_only_where_it_must_be(foe, version):
    record = Record(Table(foe=foe).duel)
    data = record_to_data(record)
    assert data["version"] == version and record_from_data(data) == record
    assert not {"saved_mana", "wounds"} & set(data["players"][0])


def test_weaknesses_and_the_traits_that_suit_an_element():
    assert weaknesses(Element.FIRE) == (Element.WATER,)
    assert weaknesses(Element.FIRE, [Trait.NO_DISADVANTAGE]) == weaknesses(Element.NEUTRAL) == ()
    assert {each for each in Trait if not suits(each, Element.NEUTRAL)} == {
        "no-disadvantage",
        "kinship",
        "pack",
        "devotion",
        "volley",
    }


@pytest.mark.parametrize("trait", Trait)
def test_the_trait_shows_in_the_log_of_a_duel_that_the_computer_plays(trait):
    def logs():
        for seed in range(40):
            random = Random(seed)
            decks = [random.sample(base_cards(element), 30) for element in (Element.FIRE, Element.WATER)]
            decks[0][:3] = cards("fire 3/3 blaze=1") * 3
            duel = deal(decks, random, perks=(Perks.of(traits=[trait]),) * 2)
            yield opening_events(duel)
            while duel.winner is None:
                for command in decide(view_of(duel, duel.active), AiLevel.NORMAL, seed):
                    yield apply(duel, command)

    assert any(
        isinstance(event, events.TraitActed) and event.trait is trait for log in logs() for event in log
    )
