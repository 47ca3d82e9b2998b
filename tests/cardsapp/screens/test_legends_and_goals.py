from attrs import evolve
from PySide6.QtCore import Qt

from cardsapp.art.card_back import BackDesign
from cardsapp.art.portraits import LEGEND_PORTRAITS
from cardsapp.input.bindings import PadButton
from cardsapp.models.faces import avatar, card_back
from cardsapp.screens.result.legend_reveal import LegendReveal
from cardsapp.screens.workshop.screen import CRAFT_TAB
from cardsapp.shell import routes
from cardsapp.storage.legends import shipped_legends
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.collection_goals import LegendGoal, RarityGoal
from engine.progress.decks import count_legends
from tests.support.campaign import CAMPAIGN, for_stars
from tests.support.card_screens import cards_in, choose_card, visit
from tests.support.career import show_result
from tests.support.game import click, find, settle, texts, toast, type_text, wait_until
from tests.support.profiles import beginner, with_legends

LEGENDS = shipped_legends()
MERLE = CAMPAIGN.stage("merle")


def test_the_collection_shows_all_legends_and_leads_to_the_mage_who_has_one(game):
    browser = visit(game, routes.CollectionRoute(), with_legends(beginner(stages_won=3), "ashhorn")).browser
    click(game, "Legends")
    assert find(game, "Legends").accessibleDescription() == "1/30"
    assert cards_in(browser.grid)[:2] == [LEGENDS["ashhorn"], MERLE.legend]
    assert len(cards_in(browser.grid)) == 30
    choose_card(game, browser.grid, MERLE.legend, button=Qt.MouseButton.RightButton)
    assert "Merle has it: Stage 1-4: the second star wins it." in browser.detail.facts.accessibleName()
    click(game, "Go to Merle")
    assert game.navigator.route == routes.CampaignRoute(MERLE)


def test_the_search_finds_a_legend_by_its_effect(game):
    browser = visit(game, routes.CollectionRoute(), beginner()).browser
    click(game, browser.filters.search)
    type_text(game, "half life")
    assert cards_in(browser.grid) == [LEGENDS["forestcrown"]]


def test_the_deck_counts_its_legends_and_refuses_a_fourth(game):
    profile = with_legends(beginner(), "ashhorn", "ninefog", "reckoner", "leviathan")
    screen = visit(game, routes.DeckRoute(), profile)
    click(game, screen.browser.filters.tabs[-1])
    assert len(cards_in(screen.browser.grid)) == 4 and "3/3" in texts(game)
    choose_card(game, screen.browser.grid, LEGENDS["leviathan"])
    assert toast(game) == "A deck can have up to 3 legends."
    choose_card(game, screen.browser.grid, LEGENDS["ashhorn"])
    assert "2/3" in texts(game) and count_legends(game.profile.current.deck.cards) == 2


def test_the_workshop_upgrades_a_legend_but_offers_none_to_craft(game):
    screen = visit(game, routes.WorkshopRoute(), with_legends(beginner(stages_won=50, dust=900), "ashhorn"))
    click(game, "Legends")
    choose_card(game, screen.browser.grid, LEGENDS["ashhorn"])
    assert find(game, "Dismantle +50").refusal == "A legend never leaves your collection."
    click(game, "Upgrade −100")
    click(game, "Close")
    assert game.profile.current.collection[LEGENDS["ashhorn"]].rarity is Rarity.RARE
    click(game, screen.tabs.chips[CRAFT_TAB])
    choose_card(game, screen.browser.grid, MERLE.legend)
    assert "Merle has it" in game.dialogs.top.facts.accessibleName()
    assert screen.browser.grid.tag_for(screen.browser.entry) is None


def test_a_goal_can_be_bought_its_look_used_and_both_are_kept(launch):
    game = launch()
    visit(game, routes.CollectionRoute(), beginner(stages_won=50, dust=11_000))
    click(game, "Goals: 1 new")
    tile = game.dialogs.top.tiles[RarityGoal(Element.NEUTRAL, Rarity.RARE)]
    assert tile.accessibleName() == "Neutral: Rare, 0/110"
    click(game, tile)
    click(game, "Upgrade them all −11,000")
    assert tile.accessibleName() == "Neutral: Rare, New"
    click(game, tile)
    kept = launch().profile.current
    assert card_back(kept.card_back) is BackDesign.NEUTRAL_RARE
    assert (kept.dust, kept.collection_goals) == (0, ("neutral-common", "neutral-rare"))


def test_by_pad_a_goal_shows_its_missing_cards_and_an_elements_legends_open_a_portrait(game, pad):
    of_fire = [name for name, card in LEGENDS.items() if Element.FIRE in card.elements]
    screen = visit(game, routes.CollectionRoute(), with_legends(beginner(), *of_fire, "ninefog"))
    pad.choose(screen.goals)
    tiles = game.dialogs.top.tiles
    pad.choose(tiles[LegendGoal(Element.FIRE)])
    assert avatar(game.profile.current.avatar) == LEGEND_PORTRAITS[0]
    pad.choose(tiles[LegendGoal(Element.AIR)])
    pad.choose("Show the missing cards")
    assert game.dialogs.top is None and len(cards_in(screen.browser.grid)) == 5
    game.profile.update(evolve(game.profile.current, card_back=BackDesign.LAURELS.value))
    game.navigator.open(routes.AchievementsRoute())
    settle()
    pad.press(PadButton.RIGHT_SHOULDER)
    pad.choose("Compass")
    assert game.profile.current.card_back == "compass"


def test_a_won_legend_is_revealed_once(game):
    game.profile.update(beginner(stages_won=3))
    show_result(game, for_stars(MERLE, 2))
    wait_until(lambda: isinstance(game.dialogs.top, LegendReveal))
    settle()
    assert "Strawjack" in texts(game) and "It has joined your deck. You have 1 of the 30 legends." in texts(
        game
    )
    click(game, "Continue")
    click(game, "Watch replay")
    game.navigator.back()
    settle()
    assert game.dialogs.top is None
    show_result(game, for_stars(MERLE, 2))
    settle()
    assert game.dialogs.top is None
