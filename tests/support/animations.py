"""A move for each of the board's animations, and a way to watch it frame by frame."""

from functools import partial

from PySide6.QtCore import QRectF, QTimer

from cardsapp.board.view import BoardView
from cardsapp.models.duel_session import moves_of
from cardsapp.storage.settings import Speed
from engine.duel.view import view_of
from tests.gallery.scenes import finished_picture
from tests.support.duels import CAST, IGNAR, foiled, legend, many_cards, position
from tests.support.game import settle

FRAME = 1 / 60
_FIGHT, _ALL = QRectF(560, 170, 800, 620), QRectF(0, 0, 1920, 1036)
_MIDDLE = QRectF(360, 0, 1200, 930)


def _move(commands, own=(), other=(), active=0, area=_MIDDLE):
    hand = {"hand": many_cards(40, 2)[::10], "mana": 9}
    return position({**hand, **dict(own)}, {**hand, **dict(other)}, active, commands.split(", ")), area


def _fight(attacker, target):
    own = {"board": ["neutral 2/4", attacker, "neutral 5/2"]}
    return _move("attack b2 e2", own, {"board": ["neutral 3/3", target, "neutral 1/5"]}, area=_FIGHT)


def _playing(card):
    return _move("play h1", {"hand": [card, "fire 6/6"], "board": ["water 4/4"], "mana": 12}, _FACING)


def _effect(effect):
    return _playing(f"water 4/6 {effect}+1")


_FUSING = {"hand": ["neutral 2/2", "fire 7/6", "air 1/3"], "board": ["earth 3/10", "water 8/6", "air 5/5"]}
_FULL = {"board": foiled(7, 2)}
_FACING = {"board": ["fire 1/4", "fire 7/2", "neutral 4/5"]}
_ARMY = {"board": ["fire 4/4", "water 6/3", "air 5/5", "earth 7/8"]}

# By name: a record, and the part of the scene in which its moves happen.
ANIMATIONS = {
    "attack-light": _fight("neutral 1/5", "neutral 1/9"),
    "attack-fire": _fight("fire 7/9", "neutral 2/10"),
    "attack-water": _fight("water 7/9", "neutral 2/10"),
    "attack-air": _fight("air 7/9", "neutral 2/10"),
    "attack-earth": _fight("earth 7/9", "neutral 2/10"),
    "attack-advantage": _fight("water 10/9 ultra", "fire 4/8"),
    "attack-resisted": _fight("fire 5/4", "water 3/9"),
    "attack-hero": _move("attack b4 hero", _ARMY),
    "attacked": _move("attack b1 hero", other=_ARMY, active=1, area=_ALL),
    "last-blow": _move("attack b1 hero", _ARMY, {"life": 3}),
    "fusion": _move("fuse h2 b2", _FUSING, _FACING),
    "fusion-crowded": _move("fuse h2 b2", {"hand": foiled(10, 1), **_FULL}, _FULL, area=_ALL),
    "fusion-hidden": _move("fuse h1 h2", _FUSING, _FACING, active=1),
    "legend-blaze": _playing(legend("ashhorn")),
    "legend-crowded": _move(
        "play h1", {"hand": [legend("ashhorn"), *foiled(9, 1)], **_FULL}, _FULL, area=_ALL
    ),
    "legend-brood": _playing(legend("strawjack")),
    "legend-arrives": _move("end", _ARMY, {"waiting": {"card": legend("ashhorn"), "round": 6}}, area=_ALL),
    "effect-flood": _effect("flood=9"),
    "effect-lure": _effect("lure=9"),
    "effect-devour": _effect("devour=1"),
    "effect-hunt": _effect("hunt"),
    "effect-prism": _effect("prism=2"),
    "boss-entrance": (position({"hand": many_cards(5)}, {"hand": many_cards(5)}), _ALL),
    "pair": _move("play h3", {**_FUSING, "board": ["air 5/5", "water 8/6"]}, _FACING),
    "enemy-play": _move("play h3", _FUSING, _FACING, active=1),
    "draw-and-discard": _move("draw, discard h1", area=_ALL),
    "reveal": _move("reveal b1", {"board": [{"card": "fire 4/4", "face_down": True}]}, area=_FIGHT),
    "turn": _move(
        "end", {"board": [{"card": "water 8/6", "damage": 3}, "water 2/2"]}, {"deck": []}, area=_ALL
    ),
}


def stop_clock(board):
    """From now on its animations move only when the animator is advanced."""
    board.animator.findChild(QTimer).blockSignals(True)


def show_board(game, record, cast=CAST):
    """A board that fills the window, with its clock stopped."""
    game.settings.update(speed=Speed.NORMAL)
    board = BoardView(game.shell, view_of(record.start, 0), cast)
    stop_clock(board)
    board.setParent(game.window)
    board.setGeometry(0, 0, game.window.width(), round(game.window.width() * 1036 / 1920))
    board.show()
    settle()
    finished_picture(game)
    return board


def frames(board, record, step=FRAME):
    """Plays the record's moves, or else a boss's entrance and the deal. Yields the time of each frame."""
    now = 0
    starts = [partial(board.perform, move) for move in moves_of(record, 0)]
    for start in starts or [partial(board.director.deal, IGNAR)]:
        start()
        while board.animator.is_performing:
            yield now
            board.animator.advance(step)
            now += step
    while not board.animator.is_still:
        yield now
        board.animator.advance(step)
        now += step
