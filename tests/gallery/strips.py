"""A strip of frames for each animation of the board."""

import math
import tempfile
from pathlib import Path

from PySide6.QtCore import QRectF

from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import canvas
from cardsapp.storage.folders import Folders
from tests.gallery.scenes import finished_picture
from tests.support.animations import ANIMATIONS, frames, show_board
from tests.support.game import launch_game, quit_game, settle

FRAMES, COLUMNS, WIDTH = 15, 5, 390


def strip(game, record, area):
    """The frames lie closer together at the start, where most happens."""
    board = show_board(game, record)
    length = len(list(frames(board, record)))
    board.deleteLater()
    board = show_board(game, record)
    wanted = {round((length - 1) * 0.85 * ((index + 1) / FRAMES) ** 1.25) for index in range(FRAMES)}
    height = WIDTH * area.height() / area.width()
    with canvas(COLUMNS * WIDTH, math.ceil(FRAMES / COLUMNS) * height) as (sheet, p):
        for number, now in enumerate(frames(board, record)):
            if number in wanted:
                row, column = divmod(sorted(wanted).index(number), COLUMNS)
                cell = QRectF(column * WIDTH, row * height, WIDTH - 3, height - 3)
                p.drawPixmap(cell, finished_picture(game), QRectF(board.mapFromScene(area).boundingRect()))
                draw_text(p, f"{now:.2f} s", cell.left() + 6, cell.top() + 14, 18, align=0, outline=4)
    board.deleteLater()
    settle()
    return sheet


def write_strips(folder, names):
    """Those whose file names start with one of `names`, or all."""
    files = {f"animation-{name}.png": each for name, each in ANIMATIONS.items()}
    for file, (record, area) in files.items():
        if file.startswith(tuple(names or [""])):
            with tempfile.TemporaryDirectory() as data:
                game = launch_game(Folders(Path(data)))
                strip(game, record, area).save(str(folder / file))
                quit_game(game)
            print(folder / file)
