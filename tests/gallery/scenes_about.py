"""The About screen."""

from cardsapp.navigation import Route
from tests.gallery.scenes import scene


@scene
def about(game):
    game.navigator.open(Route.ABOUT)
