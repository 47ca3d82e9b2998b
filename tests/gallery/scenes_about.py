"""The About screen."""

from cardsapp.shell.navigator import Route
from tests.gallery.scenes import scene


@scene
def about(game):
    game.navigator.open(Route.ABOUT)
