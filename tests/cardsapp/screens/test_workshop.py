import pytest
from PySide6.QtCore import Qt

from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from tests.support.card_screens import cards_in, choose_card, design_card, visit
from tests.support.game import click, press, texts, toast
from tests.support.profiles import beginner

MOUSE = parse_card("neutral 0/1")


def workshop(game, dust):
    return visit(game, routes.Workshop(), beginner(stages_won=50, dust=dust))


def test_the_locked_door_says_what_opens_it(game):
    visit(game, routes.Workshop(), beginner(stages_won=49, dust=350))
    assert "The workshop opens when you beat the boss of chapter 5." in texts(game)
    assert "You have 350." in texts(game)
    click(game, "To the campaign")
    assert game.navigator.shows(routes.Campaign)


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
    assert len(missing) == 440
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
