"""The About screen."""

from cardsapp.shell import routes
from tests.gallery.scenes import scene


@scene
def about(game):
    game.navigator.open(routes.AboutRoute())
