"""Run on an X display: xdotool makes three moves in the real window, and the commands are printed."""

import subprocess
import sys
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from cardsapp.app.game import Game
from cardsapp.app.launch import application
from cardsapp.board.spots import Area, Spot
from cardsapp.selftest.drivers import MouseDriver, wait_for
from cardsapp.storage.folders import Folders
from tests.support.duels import creature, given, hand, open_duel, skirmish


def xdotool(*arguments):
    with subprocess.Popen(["xdotool", *map(str, arguments)]) as process:
        wait_for(lambda: process.poll() is not None, "xdotool")


def main(folder):
    game = Game(Folders(folder), "en", QSize(1280, 720))
    game.input.guard.clock = count(step=10).__next__
    game.start()
    wait_for(game.window.windowHandle().isExposed, "the window")
    xdotool("windowfocus", "--sync", game.window.winId())
    wait_for(game.window.isActiveWindow, "the focus")
    board, mouse = open_duel(game, skirmish()), MouseDriver(game)

    def over(spot):
        point = game.window.mapToGlobal(mouse.point(spot))
        return "mousemove", point.x(), point.y()

    xdotool(*over(hand(0)), "mousedown", 1, *over(Spot(Area.FIELD)), *over(creature(0)), "mouseup", 1)
    wait_for(lambda: board.controller.selection.partner, "the fusion's preview")
    xdotool(*over(Spot(Area.CONFIRM)), "click", 1)
    wait_for(lambda: given(board) and board.is_waiting, "the fusion")
    xdotool(*over(hand(0)), "click", 2)
    wait_for(lambda: given(board)[1:] and board.is_waiting, "the face-down card")
    xdotool(*over(hand(0)), "click", 3)
    wait_for(lambda: game.dialogs.top, "the card menu")
    entry = game.dialogs.top.buttons[3]
    middle = entry.mapToGlobal(entry.rect().center())
    xdotool("mousemove", middle.x(), middle.y(), "click", 1)
    wait_for(lambda: given(board)[2:], "the discard")
    print(QGuiApplication.platformName(), *given(board), sep="\n")
    game.close()


if __name__ == "__main__":
    app = application()
    main(Path(sys.argv[1]))
