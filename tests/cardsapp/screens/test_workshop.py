from collections import Counter

import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from cardsapp.input.bindings import PadButton
from cardsapp.screens.workshop.screen import DESIGN_TAB
from cardsapp.shell import routes
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.progress.boosters import buy_boosters
from engine.progress.decks import deck_cards
from tests.support.card_screens import cards_in, choose_card, design_card, visit
from tests.support.game import click, press, settle, texts, toast
from tests.support.profiles import beginner

MOUSE = parse_card("neutral 0/1")


def workshop(game, dust):
    return visit(game, routes.WorkshopRoute(), beginner(stages_won=50, dust=dust))


def test_the_locked_door_says_what_opens_it(game):
    visit(game, routes.WorkshopRoute(), beginner(stages_won=49, dust=350))
    assert "The workshop opens when you beat the boss of chapter 5." in texts(game)
    assert "You have 350." in texts(game)
    click(game, "To the campaign")
    assert game.navigator.shows(routes.CampaignRoute)


def test_a_card_is_upgraded_until_the_dust_runs_out(game):
    choose_card(game, workshop(game, 300).browser.grid, MOUSE)
    assert game.dialogs.top.then.preview.entry.card == MOUSE.with_rarity(Rarity.RARE)
    for price in (100, 200, 500):
        click(game, f"Upgrade −{price}")
    assert (game.profile.current.collection[MOUSE].rarity, game.profile.current.dust) == (Rarity.SUPER, 0)
    assert toast(game) == "You do not have enough dust."


def test_dismantling_asks_first_and_spares_a_card_that_the_deck_needs(game):
    grid = workshop(game, 0).browser.grid
    choose_card(game, grid, MOUSE)
    click(game, "Dismantle +50")
    assert "leaves your collection and every deck. You get 50 dust." in texts(game)
    press(game, Qt.Key.Key_Return)  # the focus starts on Cancel
    assert MOUSE in game.profile.current.collection
    click(game, "Dismantle +50")
    click(game, "Dismantle")
    assert (MOUSE in cards_in(grid), game.profile.current.dust, game.dialogs.top) == (False, 50, None)

    choose_card(game, grid, game.profile.current.deck.cards[0])
    click(game, "Dismantle +50")
    assert toast(game) == "Without this card your deck would have fewer than 30 cards."


def test_a_pad_crafts_a_missing_card(game, pad):
    grid = workshop(game, 200).browser.grid
    pad.press(PadButton.RIGHT_SHOULDER)
    missing = cards_in(grid)
    assert len(missing) == 440 + 30
    pad.press(PadButton.A, PadButton.A, PadButton.B)
    assert missing[0] in game.profile.current.collection
    assert (pad.focused, grid.entry.card, game.profile.current.dust) == (grid, missing[1], 0)


@pytest.mark.parametrize(
    ("by_pad", "name"), [(False, "<b>{x}</b> & %n"), (True, "Bär")], ids=["mouse", "pad"]
)
def test_a_design_is_priced_term_by_term_and_joins_the_collection(game, pad, by_pad, name):
    workshop(game, 600)
    design_card(game, name, [Element.FIRE, Element.AIR], [Keyword.DOUBLE_STRIKE], pad if by_pad else None)
    (made,) = game.profile.current.collection.designs()
    assert made == parse_card(f'fire+air 3/3 double-strike "{name}"')
    assert game.profile.current.dust == 100
    bill = " ".join(texts(game).splitlines())
    assert (
        "Mana cost 6 Attack 3, life 3 3 Taunt – Swift – Regeneration – Double Strike +2 Further elements +1"
        in bill
    )
    assert "Price 500 2 × card value 200 400 Further elements +100" in bill
    assert f"“{name}” is in your collection now." in bill


def test_the_preview_follows_the_sliders_and_a_nameless_design_is_refused(game, pad):
    designer = workshop(game, 600).designer
    pad.press(PadButton.LEFT_SHOULDER, PadButton.RIGHT, PadButton.DOWN, PadButton.LEFT)
    assert (designer.preview.entry.card.attack, designer.preview.entry.card.life) == (4, 2)
    pad.press(PadButton.Y)
    assert (toast(game), game.profile.current.dust) == ("Enter a name.", 600)


def test_a_card_goes_to_the_top_in_one_step_or_not_at_all(game):
    choose_card(game, workshop(game, 1799).browser.grid, MOUSE)
    click(game, "To the top −1,800")
    assert (toast(game), game.profile.current.dust) == ("You do not have enough dust.", 1799)
    game.profile.update(evolve(game.profile.current, dust=1850))
    click(game, "Upgrade −100")
    click(game, "To the top −1,700")
    assert (game.profile.current.collection[MOUSE].rarity, game.profile.current.dust) == (Rarity.ULTIMATE, 50)


def test_the_whole_deck_is_upgraded_for_the_price_shown(game):
    def rarities():
        return Counter(card.rarity for card in deck_cards(game.profile.current))

    workshop(game, 3450)
    click(game, "Whole deck")
    assert "All to Rare\n30 cards · Strength 100 → 200" in texts(game)
    click(game, "All to Ultimate Rare −54,000")
    assert (toast(game), rarities()) == ("You do not have enough dust.", {Rarity.COMMON: 30})
    click(game, "All to Rare −3,000")
    assert (rarities(), game.profile.current.dust) == ({Rarity.RARE: 30}, 450)
    click(game, "Whole deck")
    click(game, "As far as your dust goes −400")
    assert (rarities(), game.profile.current.dust) == ({Rarity.RARE: 28, Rarity.SUPER: 2}, 50)


def test_a_crafted_and_a_designed_card_say_that_they_joined_the_deck_and_can_leave_it(game):
    def take_out():
        assert "1 new card joined your deck, which now has 31. Strength 100 → 100." in texts(game)
        click(game, "Remove from deck")
        assert game.profile.current.deck == deck

    screen = workshop(game, 600)
    deck = game.profile.current.deck
    click(game, "Craft")
    choose_card(game, screen.browser.grid, parse_card("fire 0/1"))
    click(game, "Craft −200")
    take_out()
    click(game, "Close")
    design_card(game, "Moth")
    take_out()
    assert len(game.profile.current.collection) == 112


@pytest.mark.parametrize("by_pad", [False, True])
def test_a_designs_picture_is_chosen_saved_and_changes_no_rule(game, pad, by_pad):
    screen = workshop(game, 600)
    screen.tabs.choose(DESIGN_TAB)
    settle()
    for name in ("Picture", "Basilisk"):
        pad.choose(name) if by_pad else click(game, name)
    screen.designer.name.setText("Rex")
    click(game, "Create")
    (made,) = game.profile.current.collection.designs()
    plain = evolve(made, picture=None)
    assert (made.picture, made.cost, made.value) == ("basilisk", plain.cost, plain.value)
    assert decode_profile(encode_profile(game.profile.current)).profile.collection.designs() == (made,)
    click(game, "Basilisk")
    click(game, "Owl")
    assert screen.designer.create_button.refusal  # another picture does not make it another design


def test_the_deck_s_size_counts_the_cards_of_an_unopened_booster(game):
    profile = buy_boosters(beginner(stages_won=50, dust=1000, coins=200), Element.FIRE)
    screen = visit(game, routes.WorkshopRoute(), profile)
    screen.tabs.choose(DESIGN_TAB)
    screen.designer.name.setText("Tusker")
    click(game, screen.designer.create_button)
    assert len(game.profile.current.deck.cards) == 34
    assert "which now has 34." in texts(game)
