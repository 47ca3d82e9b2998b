"""Collection, deck, boosters, workshop, skills and fusion book."""

from attrs import evolve
from PySide6.QtGui import QGuiApplication

from cardsapp.screens.workshop.screen import CRAFT_TAB, DESIGN_TAB
from cardsapp.shell import routes
from cardsapp.system.language import translate
from cardsapp.widgets.deck_note import DeckNote
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.career.profile import Discovery
from engine.progress.boosters import buy_boosters
from tests.gallery.scenes import scene
from tests.support.campaign import CAMPAIGN, beaten, for_stars
from tests.support.card_screens import choose_card, visit
from tests.support.career import show_result
from tests.support.game import click, wait_until
from tests.support.profiles import with_legends


def _open(game, route, **changes):
    return visit(game, route, evolve(game.profile.current, **changes))


@scene
def collection(game):
    browser = _open(game, routes.CollectionRoute()).browser
    click(game, browser.filters.tabs[2])


@scene
def collection_close_up(game):
    browser = _open(game, routes.CollectionRoute()).browser
    choose_card(game, browser.grid, game.profile.current.collection.designs()[0])


def _with_some_legends(game):
    profile = with_legends(game.profile.current, "strawjack", "ashhorn")
    profile = with_legends(profile, "springgill", "leviathan", rarity=Rarity.SUPER)
    return with_legends(profile, "ninefog", "emerald-fang", rarity=Rarity.ULTRA)


@scene
def collection_legends(game):
    browser = visit(game, routes.CollectionRoute(), _with_some_legends(game)).browser
    click(game, browser.filters.tabs[-1])
    browser.grid.setFocus()
    browser.grid.setCurrentIndex(browser.proxy.index(7, 0))


@scene
def collection_goals(game):
    click(game, visit(game, routes.CollectionRoute(), _with_some_legends(game)).goals)


@scene
def legend_won(game):
    show_result(game, for_stars(CAMPAIGN.stage("nerissa"), 2))
    wait_until(lambda: game.dialogs.top)


@scene
def deck(game):
    visit(game, routes.DeckRoute(), _with_some_legends(game))


@scene
def deck_paste(game):
    screen = _open(game, routes.DeckRoute())
    QGuiApplication.clipboard().setText("# Embers\nneutral 3/2\nfire three/2\n\nfire+air 9/9\nneutral 3/2")
    click(game, screen.more)
    click(game, game.dialogs.top.buttons[3])


@scene
def boosters(game):
    _open(game, routes.BoostersRoute(), stars=beaten(34))


@scene
def boosters_opening(game):
    game.profile.update(buy_boosters(game.profile.current, Element.FIRE, 3))
    cards = _open(game, routes.BoostersRoute()).page.dealt_cards.cards
    for dealt in cards[:2] + cards[3:]:
        click(game, dealt)


@scene
def boosters_opened(game):
    game.profile.update(buy_boosters(game.profile.current, Element.AIR))
    click(game, _open(game, routes.BoostersRoute()).page.buttons[0])


@scene
def boosters_summary(game):
    game.profile.update(buy_boosters(game.profile.current, Element.WATER, 5))
    click(game, _open(game, routes.BoostersRoute()).page.buttons[1])


@scene
def boosters_new_cards(game):
    boosters_summary(game)
    click(game, game.navigator.screen.findChildren(DeckNote)[-1].button)


@scene
def workshop_upgrade(game):
    grid = _open(game, routes.WorkshopRoute()).browser.grid
    choose_card(game, grid, next(card for card in grid.model().matching() if card.rarity is Rarity.SUPER))


@scene
def workshop_whole_deck(game):
    click(game, _open(game, routes.WorkshopRoute()).whole_deck)


@scene
def workshop_craft(game):
    _open(game, routes.WorkshopRoute()).tabs.choose(CRAFT_TAB)


@scene
def workshop_design(game):
    screen = _open(game, routes.WorkshopRoute())
    screen.tabs.choose(DESIGN_TAB)
    designer = screen.designer
    designer.name.setText("Old Tusker")
    designer.attack.setValue(5)
    designer.life.setValue(8)
    for chip in (
        *map(designer.elements.get, (Element.FIRE, Element.EARTH)),
        *map(designer.keywords.get, (Keyword.TAUNT, Keyword.DOUBLE_STRIKE)),
    ):
        chip.click()


@scene
def workshop_picture(game):
    workshop_design(game)
    click(game, translate("Workshop", "Picture"))


@scene
def workshop_locked(game):
    _open(game, routes.WorkshopRoute(), stars=beaten(23))


@scene
def skills(game):
    _open(game, routes.SkillsRoute())


@scene
def fusion_book(game):
    pairs = (
        ("water 6/7 super", "air 3/5"),
        ("fire 7/4", "earth 2/8 ultra"),
        ("earth 2/2", "earth 1/4"),
        ("water 1/3", "neutral 2/2"),
    )
    more = tuple(Discovery(*map(parse_card, pair)) for pair in pairs)
    _open(game, routes.FusionBookRoute(), discoveries=game.profile.current.discoveries + more)
