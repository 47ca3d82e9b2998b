from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.career.profile import Discovery
from engine.progress.decks import in_deck
from tests.gallery.scenes import finished_picture
from tests.support.card_screens import cards_in, cell_centre, choose_card, running_clocks, visit, walk_to_card
from tests.support.game import click, find, press, settle, texts, toast, type_text, wait_until
from tests.support.profiles import beginner

IMP, WHALE = "fire 3/2", "water 4/9 super"


def hover(game, point):
    QTest.mouseMove(game.window.windowHandle(), point)
    settle()


def test_the_filter_bar_narrows_sorts_and_resets_the_grid(game):
    browser = visit(game, routes.CollectionRoute(), beginner(IMP, WHALE)).browser
    assert [tab.accessibleDescription() for tab in browser.filters.tabs[:3]] == [
        "112/550",
        "110/110",
        "1/110",
    ]
    assert len(cards_in(browser.grid)) == 550 + 30

    click(game, "Fire")
    click(game, "Cost 2")
    assert {(card.elements, card.cost) for card in cards_in(browser.grid)} == {((Element.FIRE,), 2)}
    click(game, "Show")
    click(game, "Owned")
    assert cards_in(browser.grid) == [parse_card(IMP)]

    click(game, "Reset filters")
    click(game, "Sort")
    click(game, "By rarity")
    assert browser.entry.card == cards_in(browser.grid)[0] == parse_card(WHALE)
    click(game, browser.filters.search)
    type_text(game, "water 3/2")
    assert (cards_in(browser.grid), browser.entry.owned) == ([parse_card("water 3/2")], False)
    assert "In boosters from chapter 3 on." in browser.detail.facts.accessibleName()


def test_a_pad_switches_elements_searches_and_opens_a_card_s_options(game, pad):
    browser = visit(game, routes.CollectionRoute(), beginner(IMP)).browser
    pad.press(PadButton.RIGHT_SHOULDER, PadButton.RIGHT_SHOULDER, PadButton.Y)
    assert pad.focused is find(game, "Fire")
    pad.press(PadButton.Y)
    walk_to_card(pad, browser.grid, parse_card(IMP))
    pad.press(PadButton.RIGHT_TRIGGER)
    assert "Beats Air. Weak against Water." in game.dialogs.top.facts.accessibleName()
    pad.press(PadButton.RIGHT_TRIGGER, PadButton.X)
    assert "boss of chapter 5" in texts(game)
    pad.choose("Remove from deck")
    assert not in_deck(game.profile.current, parse_card(IMP))
    assert pad.focused is browser.grid

    pad.press(PadButton.Y)
    pad.choose("Search")
    pad.spell("10")
    assert all(10 in (card.cost, card.attack, card.life) for card in cards_in(browser.grid))
    assert len(cards_in(browser.grid)) == 20


def test_the_hovered_card_is_explained_and_its_finish_follows_the_pointer(game):
    drake = 'fire 4/5 ultra swift "<b>Drake</b>"'
    browser = visit(game, routes.CollectionRoute(), beginner(drake)).browser
    centre, looks = cell_centre(browser.grid, parse_card(drake)), []
    for aside in (-40, 40):
        hover(game, centre + QPoint(aside, 0))
        finished_picture(game)
        looks.append([widget.grab().toImage() for widget in (browser.grid, browser.detail.preview)])
    assert all(left != right for left, right in zip(*looks, strict=True))
    assert "Swift: May attack in the turn it is played." in browser.detail.facts.accessibleName()

    choose_card(game, browser.grid, parse_card(drake))
    assert "<b>Drake</b>" in texts(game)


def test_the_finish_sweeps_when_the_focus_moves_and_then_nothing_runs(game):
    game.settings.update(speed=Speed.FAST)
    screen = visit(game, routes.CollectionRoute(), beginner())
    press(game, Qt.Key.Key_Right)
    first = screen.browser.shine.phase
    wait_until(lambda: not running_clocks(screen))
    assert screen.browser.shine.phase > first

    game.settings.update(reduced_motion=True)
    press(game, Qt.Key.Key_Right)
    assert not running_clocks(screen)


def test_a_new_card_stays_new_until_it_has_been_looked_at_and_the_player_leaves(game):
    grid = visit(game, routes.CollectionRoute(), beginner(IMP, WHALE)).browser.grid
    hover(game, cell_centre(grid, parse_card(IMP)))
    assert len(game.profile.current.new_cards) == 2
    click(game, "Back")
    assert game.profile.current.new_cards == {parse_card("water 4/9")}

    visit(game, routes.CollectionRoute(), game.profile.current)
    click(game, "Mark all as seen")
    assert not game.profile.current.new_cards


def test_the_fusion_book_shows_recipes_and_keeps_undiscovered_names_secret(game, pad):
    steam = Discovery(parse_card(IMP), parse_card(WHALE))
    book = visit(game, routes.FusionBookRoute(), beginner(discoveries=(steam,)))
    assert "1 of 20 discovered" in texts(game)
    assert [preview.entry.card for preview in (book.result, *book.parents)] == [
        steam.result,
        steam.first,
        steam.second,
    ]
    pad.press(PadButton.A)
    assert game.dialogs.top.preview.entry.card == steam.result

    pad.press(PadButton.B, PadButton.RIGHT, PadButton.A)
    assert "together have Fire + Air" in texts(game)
    assert "Lightning" not in texts(game) + pad.focused.accessibleName()
    assert toast(game) == "Not discovered yet"
