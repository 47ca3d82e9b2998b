import pytest

from cardsapp.art.icons import Glyph
from cardsapp.art.palette import GOLD, READY
from cardsapp.board.forecasts import SpotForecast, forecasts
from cardsapp.board.notes import area_notes
from cardsapp.board.signs import ButtonLook
from cardsapp.board.spots import ATTACK_ALL, DECK, Area, Spot
from cardsapp.board.sprite import Sprite
from cardsapp.input.actions import Action
from cardsapp.selftest.drivers import KeyboardDriver, MouseDriver
from engine.duel.all_out import all_out
from engine.duel.commands import Attack, Draw, PlayCard
from engine.duel.intent import is_legend_due
from engine.duel.view import view_of
from tests.support.duels import creature, enemy, given, hand, legend, open_duel, position
from tests.support.game import toast

ARMY = [{"card": "air 2/2", "face_down": True}, "fire 3/3", "fire 4/9", {"card": "water 9/9", "new": True}]


def view(own=(), other=()):
    return view_of(position(own, other).start, 0)


@pytest.mark.parametrize(
    ("other", "attackers", "damage", "wins"),
    [
        ({}, [1, 1, 2, 2, 0], 16, False),
        ({"life": 9}, [1, 1, 2], 10, True),
        ({"board": ["earth 1/1"]}, [], 0, False),
    ],
)
def test_all_out_uses_every_attack_and_stops_at_the_win(other, attackers, damage, wins):
    attack = all_out(view({"board": ARMY}, other))
    assert attack[:3] == (tuple(Attack(each, None) for each in attackers), damage, wins)


def test_attacking_with_all_by_mouse_and_by_focus(game):
    board = open_duel(game, position({"board": ARMY}))
    MouseDriver(game).click(ATTACK_ALL)
    assert (len(given(board)), board.session.view.other.life) == (5, 14)
    board.handle_action(Action.ATTACK_ALL)
    assert toast(game) == "None of your creatures can attack."
    board, keys = open_duel(game, position({"board": ARMY})), KeyboardDriver(game)
    keys.go_to(ATTACK_ALL)
    keys.press(Action.SELECT)
    assert board.session.view.other.life == 14


def test_a_card_dropped_on_the_button_is_played(game):
    board = open_duel(game, position({"board": ARMY, "hand": ["air 1/1"]}))
    MouseDriver(game).drag(hand(0), ATTACK_ALL)
    assert given(board) == ["play h1"]


def test_the_piles_list_what_is_left_by_cost_and_what_both_have_spent(game):
    own = {"deck": ["fire 9/9", "air 1/1", "earth 4/4"], "hand": ["water 2/2"], "board": ["water 5/5"]}
    open_duel(game, position(own, {"board": ["fire 1/3"]}, 0, ["discard h1", "attack b1 e1"]))
    MouseDriver(game).click(Spot(Area.PILES))
    listed = [[(shown.attack, shown.life) for shown in each.model().cards] for each in game.dialogs.top.lists]
    assert listed == [[(1, 1), (4, 4), (9, 9)], [(2, 2)], [(1, 3)]]
    keys = KeyboardDriver(game)
    keys.press(Action.PILES)
    keys.go_to(DECK)
    keys.press(Action.OPTIONS)
    assert game.dialogs.top.lists


def test_end_turn_turns_green_only_when_no_free_draw_is_left(game):
    game.settings.update(auto_draw=False)
    board = open_duel(game, position({"skills": {"free-draw": 1}, "mana": 0}))

    def halo():
        sprites = (item for item in board.board_scene.items() if isinstance(item, Sprite))
        looks = (each for sprite in sprites for each in sprite.details if isinstance(each, ButtonLook))
        return next(look.halo for look in looks if look.label == "End turn")

    assert halo() == GOLD
    assert "first 2 cards" in area_notes(Area.DECK, board.session.view)[0].text
    board.controller.give(Draw())
    assert halo() == READY


def test_an_effect_is_forecast_on_the_creatures_as_they_stand_now():
    other = {"board": ["air 1/6", {"card": "air 1/1", "face_down": True}, "water 1/3", "fire 1/4"]}
    own = {"hand": ["fire 2/2 quake=4+1"], "board": ["neutral 1/9"]}
    assert forecasts(view(own, other), PlayCard(0)) == {
        creature(0): SpotForecast("−4"),
        enemy(0): SpotForecast("−8", "×2", Glyph.SKULL),
        enemy(2): SpotForecast("−2", "½"),
        enemy(3): SpotForecast("−4", "", Glyph.SKULL),
    }
    assert forecasts(view(own, other), PlayCard(0, face_down=True)) == {}


@pytest.mark.parametrize(
    ("waiting", "board", "due"),
    [
        ({"round": 6}, ["air 1/1"], True),
        ({"round": 7}, [], False),
        ({"round": 7, "held_board": True}, [], True),
        ({"round": 7, "held_board": True}, ["air 1/1"], False),
    ],
)
def test_a_waiting_legend_is_due_when_the_rules_would_bring_it(waiting, board, due):
    other = {"waiting": {"card": legend("ashhorn"), **waiting}, "board": board}
    assert is_legend_due(view({"board": ["fire 1/1"]}, other)) is due
