"""Makes the sensible stand-in's choices in the window, with one device alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area
from engine.modes.expedition.offers import options
from engine.modes.expedition.run import Phase
from engine.modes.expedition.ways import here
from engine.simulation.sensible_picker import SensiblePicker
from tests.support.game import click, settle


class ByMouse:
    def __init__(self, game):
        self.game = game

    def choose(self, target):
        click(self.game, target)

    def pick(self, grid, row):
        index = grid.model().index(row, 0)
        grid.scrollTo(index)
        point = area(grid.viewport()).topLeft() + grid.visualRect(index).center()
        QTest.mouseClick(self.game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        settle()


class ByPad:
    def __init__(self, pad):
        self.pad, self.choose = pad, pad.choose

    def pick(self, grid, row):
        self.pad.go_to(grid)
        while (now := grid.currentIndex().row()) != row:
            if climb := row // grid.columns() - now // grid.columns():
                self.pad.press(PadButton.DOWN if climb > 0 else PadButton.UP)
            else:
                self.pad.press(PadButton.RIGHT if row > now else PadButton.LEFT)
        self.pad.press(PadButton.A)


def make_move(game, hands):
    """One pick, choice or step on the map. At a mage it ends on the board."""
    run, page = game.profile.current.expedition, game.navigator.screen.page
    if run.phase in (Phase.TRAVEL, Phase.DUEL):
        place = here(run) if run.phase is Phase.DUEL else SensiblePicker().place(run)
        hands.choose(page.land_map.waypoints[place])
        hands.choose(page.go_button)
        return
    chosen = SensiblePicker().option(run, options(run))
    if chosen is None:
        hands.choose(page.decline_button)
        hands.choose(game.dialogs.top.buttons[0])
        return
    option, picked = chosen
    hands.choose(next(tile for tile in page.tiles if tile.option == option))
    for card in picked:
        grid = game.dialogs.top.grid
        entries = grid.model().entries
        hands.pick(
            grid, next(row for row, each in enumerate(entries) if each.card == card and not each.group)
        )
    if picked:
        hands.choose(game.dialogs.top.buttons[0])
