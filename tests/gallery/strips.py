"""A strip of frames for each animation: `python -m tests.gallery.strips FOLDER [NAME …]`."""

import math
import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QRectF

from cardsapp.app.launch import application
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import canvas
from cardsapp.storage.folders import Folders
from tests.gallery.scenes import finished_picture
from tests.support.animations import ANIMATIONS, frames, show_board
from tests.support.game import launch_game, quit_game, settle

COLUMNS, WIDTH = 5, 390


def strip(game, record, area, count):
    """The frames lie closer together at the start, where most happens."""
    board = show_board(game, record)
    length = len(list(frames(board, record)))
    board.deleteLater()
    board = show_board(game, record)
    wanted = {round((length - 1) * 0.85 * ((index + 1) / count) ** 1.25) for index in range(count)}
    height = WIDTH * area.height() / area.width()
    with canvas(COLUMNS * WIDTH, math.ceil(count / COLUMNS) * height) as (sheet, p):
        for number, now in enumerate(frames(board, record)):
            if number in wanted:
                row, column = divmod(sorted(wanted).index(number), COLUMNS)
                cell = QRectF(column * WIDTH, row * height, WIDTH - 3, height - 3)
                p.drawPixmap(cell, finished_picture(game), QRectF(board.mapFromScene(area).boundingRect()))
                draw_text(p, f"{now:.2f} s", cell.left() + 6, cell.top() + 14, 18, align=0, outline=4)
    board.deleteLater()
    settle()
    return sheet


def write_strips(folder, names=(), count=15):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        game = launch_game(Folders(Path(data)))
        for name, (record, area) in ANIMATIONS.items():
            if name.startswith(tuple(names or [""])):
                path = folder / f"animation-{name}.png"
                strip(game, record, area, count).save(str(path))
                print(path)
        quit_game(game)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only those whose names start so")
    parser.add_argument("--frames", type=int, default=15)
    arguments = parser.parse_args()
    app = application()
    write_strips(arguments.folder, arguments.names, arguments.frames)
