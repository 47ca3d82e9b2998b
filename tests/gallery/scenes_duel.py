from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Action
from tests.gallery.scenes import scene
from tests.support.duels import crowded_duel, mid_duel, open_duel


def _board(game, commands=()):
    return open_duel(game, mid_duel(commands), quick_bonus=True, turn_seconds=[4.0])


@scene
def duel(game):
    _board(game)


@scene
def duel_aiming(game):
    controller = _board(game).controller
    controller.use_mouse(False)
    controller.aim(Spot(Area.ROW, 6))
    controller.point_at(Spot(Area.ENEMY_ROW, 2))


@scene
def duel_fusion(game):
    controller = _board(game).controller
    controller.begin_drag(Spot(Area.HAND, 4))
    controller.drop(Spot(Area.ROW, 6))


@scene
def duel_card_menu(game):
    board = _board(game)
    board.controller.point_at(Spot(Area.HAND, 2))
    board.handle_action(Action.OPTIONS)


@scene
def duel_hover(game):
    _board(game).controller.point_at(Spot(Area.ROW, 2))


@scene
def duel_crowded(game):
    controller = open_duel(game, crowded_duel()).controller
    controller.use_mouse(False)
    controller.point_at(Spot(Area.HAND, 25))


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


@scene
def duel_pause(game):
    _board(game).handle_action(Action.PAUSE)
