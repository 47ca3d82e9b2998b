import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.progress.holdings import Deck
from engine.progress.workshop import dismantle
from tests.support.card_screens import (
    add_to_deck,
    cards_in,
    cell_centre,
    choose_card,
    remove_from_deck,
    visit,
)
from tests.support.game import click, find, press, settle, texts, toast, type_text
from tests.support.profiles import beginner


def deck(game):
    return game.profile.current.deck


def option(game, name):
    click(game, "Deck options")
    click(game, name)


@pytest.mark.parametrize("by_pad", [False, True], ids=["mouse", "pad"])
def test_cards_go_in_and_out_and_the_figures_follow(game, pad, by_pad):
    screen, pad = visit(game, routes.DeckRoute(), beginner()), pad if by_pad else None
    added = add_to_deck(game, parse_card("neutral 0/1"), pad)
    assert added in deck(game).cards
    assert "31 cards" in texts(game)
    assert "Strength 100" in texts(game)
    assert screen.statistics.curve.counts[0] == 1
    assert screen.prompts()[0].label == "Remove"

    removed = {remove_from_deck(game, pad=pad), remove_from_deck(game, pad=pad)}
    assert len(deck(game).cards) == len(cards_in(screen.deck_list)) == 29
    assert not removed & set(deck(game).cards)
    assert "A deck needs at least 30 cards." in texts(game)


def test_the_focus_moves_to_a_neighbour_as_cards_leave_and_the_trigger_undoes(game, pad):
    screen = visit(game, routes.DeckRoute(), beginner())
    before, listed = deck(game), cards_in(screen.deck_list)
    pad.go_to(screen.deck_list)
    pad.press(PadButton.DOWN, PadButton.A, PadButton.A)
    assert cards_in(screen.deck_list) == [listed[0], *listed[3:]]
    assert screen.browser.entry.card == listed[3]
    pad.press(PadButton.LEFT_TRIGGER, PadButton.LEFT_TRIGGER)
    assert deck(game) == before
    pad.press(PadButton.LEFT_TRIGGER)
    assert toast(game) == "There is nothing to undo."


def test_a_double_click_adds_once_but_quick_clicks_on_the_list_all_count(game):
    screen, mouse = visit(game, routes.DeckRoute(), beginner()), parse_card("neutral 0/1")
    for view, size in ((screen.browser.grid, 31), (screen.deck_list, 29)):
        QTest.mouseDClick(game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=cell_centre(view, mouse))
        settle()
        assert len(deck(game).cards) == size


def test_a_right_click_opens_the_card_s_options(game):
    screen, mouse = visit(game, routes.DeckRoute(), beginner()), parse_card("neutral 0/1")
    choose_card(game, screen.browser.grid, mouse, button=Qt.MouseButton.RightButton)
    click(game, "Add to deck")
    assert mouse in deck(game).cards
    click(game, "Undo")
    assert mouse not in deck(game).cards


def test_fill_takes_only_what_the_filter_shows(game):
    visit(game, routes.DeckRoute(), beginner("fire 3/2", "fire 5/5 rare", "water 1/1 ultra"))
    click(game, "Clear")
    click(game, "Fire")
    click(game, "Fill")
    assert [card.elements for card in deck(game).cards] == [(Element.FIRE,)] * 2
    assert toast(game) == "No more of your cards match the filters."
    click(game, "All")
    click(game, "Fill")
    assert len(deck(game).cards) == 30
    assert parse_card("water 1/1") in deck(game).cards


def test_decks_are_made_named_chosen_and_deleted(game):
    visit(game, routes.DeckRoute(), beginner())
    first, name = deck(game), "<i>A&B</i> {0}"
    click(game, "Your decks")
    click(game, "New deck")
    type_text(game, first.name)
    press(game, Qt.Key.Key_Return)
    assert "This name is taken." in texts(game)
    click(game, "Cancel")

    option(game, "Duplicate")
    option(game, "Rename")
    type_text(game, name)
    press(game, Qt.Key.Key_Return)
    assert (deck(game).name, deck(game).cards) == (name, first.cards)

    option(game, "Delete")
    assert f"“{name}” is deleted." in texts(game)
    click(game, "Delete")
    assert game.profile.current.decks == (first,)
    click(game, "Undo")
    click(game, "Your decks")
    assert [button.text() for button in game.dialogs.top.buttons[:2]] == ["Deck (30)", f"{name} (30)"]
    click(game, "Deck (30)")
    assert deck(game) == first


def test_a_copied_deck_can_be_pasted_as_a_new_one(game):
    visit(game, routes.DeckRoute(), beginner())
    first = deck(game)
    option(game, "Copy as text")
    option(game, "Paste from text")
    click(game, "As new deck")
    assert (deck(game).name, set(deck(game).cards)) == ("Deck 2", set(first.cards))


def test_pasting_names_the_bad_lines_and_changes_nothing_until_confirmed(game):
    visit(game, routes.DeckRoute(), beginner())
    first = deck(game)
    QGuiApplication.clipboard().setText("My title\r\nNEUTRAL 3/2\r\n\r\n<b>3/2</b>\r\nfire 3/2\r\n")
    option(game, "Paste from text")
    assert "Line 4 is not a card: <b>3/2</b>" in texts(game)
    assert "Line 5 is a card that you do not own: fire 3/2" in texts(game)
    assert deck(game) == first
    click(game, "Replace deck")
    assert deck(game).cards == (parse_card("neutral 3/2"),)

    QGuiApplication.clipboard().setText("")
    option(game, "Paste from text")
    assert toast(game).startswith("The clipboard holds no deck.")


def test_the_keyboard_alone_edits_the_deck_and_the_prompt_says_what_enter_does(game):
    def prompt():
        return game.window.prompt_bar.prompts[0].label

    visit(game, routes.DeckRoute(), beginner())
    press(game, Qt.Key.Key_Right)
    assert prompt() == "Add"
    press(game, Qt.Key.Key_Return)
    assert (deck(game).cards[-1], prompt()) == (parse_card("neutral 0/2"), "Remove")
    press(game, Qt.Key.Key_E)
    assert prompt() == "Select"
    press(game, Qt.Key.Key_Z)
    assert (len(deck(game).cards), game.window.focusWidget().text()) == (30, "All")


def test_undo_outlasts_the_screen_and_passes_over_a_dismantled_card(game):
    visit(game, routes.DeckRoute(), beginner(stages_won=50))
    first = deck(game)
    click(game, "Clear")
    press(game, Qt.Key.Key_Escape)
    tile = find(game, "Deck")
    assert (tile.status, tile.inviting, tile.warns) == ("Draft: 0 cards", False, True)
    game.profile.update(dismantle(game.profile.current, first.cards[0]))
    click(game, tile)
    click(game, "Undo")
    assert (deck(game).cards, game.profile.current.former_decks) == (first.cards[1:], ())


def test_cleared_and_deleted_decks_are_brought_back_after_quitting(launch):
    game = launch()
    visit(game, routes.DeckRoute(), beginner())
    first = deck(game)
    option(game, "Duplicate")
    option(game, "Delete")
    click(game, "Delete")
    click(game, "Clear")

    game = launch()
    game.navigator.open(routes.DeckRoute())
    for name in ("Deck (30)", "Deck 2 (30)"):
        option(game, "Bring back")
        click(game, name)
    assert game.profile.current.decks == (first, Deck("Deck 2", first.cards))
    option(game, "Bring back")
    assert toast(game) == "No deck was cleared or deleted."


def test_the_search_ignores_accents_on_either_side(game):
    screen = visit(game, routes.DeckRoute(), beginner('fire 1/1 "Café"', 'fire 1/2 "Cafe noir"'))
    for typed in ("cafe", "CAFÉ"):
        screen.browser.filters.search.setText(typed)
        assert {card.name for card in cards_in(screen.browser.grid)} == {"Café", "Cafe noir"}
