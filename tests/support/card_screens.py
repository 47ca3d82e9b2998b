"""Errands on the card screens. Each needs its screen open, and goes by mouse unless given a pad."""

from PySide6.QtCore import QAbstractAnimation, Qt, QTimer
from PySide6.QtTest import QTest

from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area
from cardsapp.models.card_list import entry_at
from cardsapp.screens.workshop.screen import DESIGN_TAB
from engine.cards.elements import Element
from tests.support.game import click, settle, type_text


def choose(game, widget, pad=None):
    if pad:
        pad.choose(widget)
    else:
        click(game, widget)


def cell_centre(view, card):
    """In the window's coordinates, after scrolling there."""
    index = view.index_of(card)
    assert index.isValid(), f"{view.accessibleName()} does not show {card}"
    view.scrollTo(index)
    return area(view.viewport()).topLeft() + view.visualRect(index).center()


def walk_to_card(pad, view, card):
    pad.go_to(view)
    wanted, columns = view.index_of(card).row(), view.columns()
    assert wanted >= 0, f"{view.accessibleName()} does not show {card}"
    while (row := view.currentIndex().row()) != wanted:
        if row // columns != wanted // columns:
            pad.press(PadButton.DOWN if row < wanted else PadButton.UP)
        else:
            pad.press(PadButton.RIGHT if row < wanted else PadButton.LEFT)
        assert view.currentIndex().row() != row


def choose_card(game, view, card, pad=None, button=Qt.MouseButton.LeftButton):
    if pad:
        walk_to_card(pad, view, card)
        pad.press(PadButton.A)
    else:
        QTest.mouseClick(game.window.windowHandle(), button, pos=cell_centre(view, card))
        settle()


def buy_and_open_booster(game, element=Element.NEUTRAL, pad=None):
    """Ends in the shop again, and returns the booster."""
    screen = game.navigator.screen
    choose(game, screen.shop.packs[element], pad)
    (booster,) = game.profile.current.unseen_boosters
    for dealt in screen.page.dealt_cards.cards:
        choose(game, dealt, pad)
    choose(game, screen.page.buttons[0], pad)
    return booster


def add_to_deck(game, card=None, pad=None):
    """By default the cheapest card that is not in the deck. Returns the card."""
    screen = game.navigator.screen
    if card is None:
        cards = (
            card for card in screen.browser.proxy.matching() if not screen.deck_list.index_of(card).isValid()
        )
        card = min(cards, key=lambda card: card.cost)
    choose_card(game, screen.browser.grid, card, pad)
    return card


def remove_from_deck(game, card=None, pad=None):
    """By default the deck's cheapest card. Returns the card."""
    deck_list = game.navigator.screen.deck_list
    card = card or min(deck_list.model().matching(), key=lambda card: card.cost)
    choose_card(game, deck_list, card, pad)
    return card


def learn_skill(game, skill, pad=None):
    choose(game, game.navigator.screen.tree.nodes[skill], pad)


def design_card(game, name, elements=(), keywords=(), pad=None):
    """A 3/3. Returns the card."""
    screen = game.navigator.screen
    designer = screen.designer
    choose(game, screen.tabs.chips[DESIGN_TAB], pad)
    choose(game, designer.name, pad)
    if pad:
        pad.spell(name)
    else:
        type_text(game, name)
    for chip in [*map(designer.elements.get, elements), *map(designer.keywords.get, keywords)]:
        choose(game, chip, pad)
    choose(game, designer.create_button, pad)
    return designer.card


def visit(game, route, profile):
    game.profile.update(profile)
    game.profile.before_deck_changes.clear()
    game.navigator.open(route)
    settle()
    return game.navigator.screen


def cards_in(view):
    model = view.model()
    return [entry_at(model.index(row, 0)).card for row in range(model.rowCount())]


def record_sounds(game):
    """A list that grows with each sound played."""
    sounds = []
    game.audio.play = sounds.append
    return sounds


def running_clocks(screen):
    animations = [
        each
        for each in screen.findChildren(QAbstractAnimation)
        if each.state() is QAbstractAnimation.State.Running
    ]
    return animations + [timer for timer in screen.findChildren(QTimer) if timer.isActive()]
