from cardsapp.board.spots import ATTACK_ALL, WAITING
from cardsapp.input.actions import Action
from cardsapp.selftest.drivers import KeyboardDriver, MouseDriver
from cardsapp.storage.settings import HandOrder
from engine.duel.commands import parse_command
from tests.gallery.scenes import scene
from tests.support.duels import (
    creature,
    crowded_duel,
    enemy,
    hand,
    legend,
    many_cards,
    mid_duel,
    open_boss_duel,
    open_duel,
    position,
)


def _board(game, commands=()):
    return open_duel(game, mid_duel(commands), rewards_quick_turns=True, turn_seconds=[4.0])


@scene
def duel(game):
    _board(game)


@scene
def duel_aiming(game):
    _board(game)
    keys = KeyboardDriver(game)
    keys.go_to(creature(6))
    keys.press(Action.SELECT)
    keys.go_to(enemy(2))


@scene
def duel_fusion(game):
    _board(game)
    MouseDriver(game).drag(hand(4), creature(6))


@scene
def duel_card_menu(game):
    board = _board(game)
    MouseDriver(game).move(hand(2))
    board.handle_action(Action.OPTIONS)


@scene
def duel_hover(game):
    _board(game)
    MouseDriver(game).move(hand(5))


@scene
def duel_crowded(game):
    open_duel(game, crowded_duel())
    MouseDriver(game).move(creature(25))


@scene
def duel_log(game):
    moves = [
        "attack b7 e3",
        "play h1",
        "fuse h1 b1",
        "discard h1",
        "end",
        "attack b2 e2",
        "play h1 down",
        "end",
    ]
    _board(game, moves).handle_action(Action.LOG)


def _traits_duel():
    own = {"traits": ["overrun", "champion", "harvest"], "board": ["water 6/6"], "hand": ["air 2/2"]}
    traits = ["guardian", "ward", "thorns", "frenzy", "kinship"]
    other = {"traits": traits, "board": [{"card": "fire 2/4", "damage": 1}]}
    return position(own, other)


@scene
def duel_traits(game):
    open_duel(game, _traits_duel())
    keys = KeyboardDriver(game)
    keys.go_to(creature(0))
    keys.press(Action.SELECT)


@scene
def duel_attack_with_all(game):
    open_duel(game, position({"board": many_cards(60)[8::11], "hand": many_cards(3)}, {"life": 17}))
    MouseDriver(game).move(ATTACK_ALL)


@scene
def duel_piles(game):
    _board(game, ["attack b7 e3", "discard h1", "attack b3 e2"]).handle_action(Action.PILES)


@scene
def duel_effect_preview(game):
    own = {"hand": [legend("ashhorn"), "water 3/3"], "board": ["air 4/4"], "mana": 9}
    board = ["air 3/6", "water 5/5", "earth 2/4", "fire 6/7"]
    other = {"board": board, "hand": ["fire 3/3"] * 5, "waiting": {"card": legend("strawjack"), "round": 7}}
    open_duel(game, position(own, other, 1, ["play h1 down", "end"]))
    MouseDriver(game).move(hand(0))


@scene
def duel_waiting_legend(game):
    other = {"waiting": {"card": legend("ashhorn"), "round": 8, "held_board": True}, "hand": many_cards(9)}
    open_duel(game, position({"board": ["air 4/4"]}, other))
    keys = KeyboardDriver(game)
    keys.go_to(WAITING)
    keys.press(Action.INSPECT)


@scene
def duel_boss_speaks(game):
    board = open_boss_duel(game, mid_duel())
    board.controller.give(parse_command("fuse h1 h2"))


@scene
def duel_pause(game):
    _board(game).handle_action(Action.PAUSE)


@scene
def duel_sorted_hand(game):
    game.settings.update(hand_order=HandOrder.COST)
    open_duel(game, position({"hand": many_cards(60, 2)[::4]}))
