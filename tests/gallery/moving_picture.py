"""The README's picture of a fusion and an attack: `python -m tests.gallery.moving_picture [FILE]`."""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PIL import Image
from PySide6.QtGui import QImage

from cardsapp.app.launch import application
from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import Speed
from engine.duel.commands import parse_command
from tests.gallery.scenes import finished_picture
from tests.support.animations import stop_clock
from tests.support.duels import many_cards, open_duel, position
from tests.support.game import launch_game, quit_game, settle

SIZE, FRAME_MS, QUALITY = (800, 450), 50, 50
# Each command, and the seconds for which its result is shown.
MOVES = (("fuse h2 b2", 0.3), ("play h4", 0.6), ("attack b3 e2", 1.2))


def duel():
    """The fusion forms a pair of air, which lets it attack at once, and its water beats fire."""
    own = {
        "turn": 9,
        "mana": 9,
        "life": 21,
        "hand": ["neutral 2/2", "water 9/8 rare", "earth 7/8 super", "fire 4/5"],
        "board": ["earth 3/10", {"card": "air 8/7", "damage": 5}, "air 3/6"],
    }
    other = {
        "turn": 9,
        "mana": 0,
        "life": 17,
        "hand": many_cards(4),
        "board": ["fire 1/4", "fire 9/10 rare", "fire 4/5"],
    }
    return position(own, other)


def film(game):
    board = open_duel(game, duel())
    stop_clock(board)
    pictures = []

    def roll(seconds):
        while board.animator.is_performing or (seconds := seconds - FRAME_MS / 1000) > 0:
            settle()
            image = finished_picture(game).toImage().convertToFormat(QImage.Format.Format_RGB888)
            picture = Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()))
            pictures.append(picture.resize(SIZE, Image.Resampling.LANCZOS))
            board.animator.advance(FRAME_MS / 1000)

    roll(0.6)
    for command, seconds in MOVES:
        board.controller.give(parse_command(command))
        roll(seconds)
    return pictures


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("docs/pictures/duel.webp"))
    path = parser.parse_args().file
    app = application()
    with tempfile.TemporaryDirectory() as folder:
        game = launch_game(Folders(Path(folder)), size=(1600, 900), speed=Speed.NORMAL)
        first, *rest = film(game)
        quit_game(game)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=QUALITY, kmax=0)
    print(f"{path}: {path.stat().st_size // 1024} KB")
