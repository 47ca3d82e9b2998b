"""Two people at one screen."""

from cardsapp.shell import routes
from engine.duel.record import Record
from engine.modes.two_players.duel import Entrant
from tests.gallery.scenes import scene
from tests.support.duels import mid_duel
from tests.support.profiles import WINNING_COMMANDS, short_duel
from tests.support.two_players import CONTESTANTS, open_curtain


@scene
def two_players(game):
    game.navigator.open(routes.TwoPlayersRoute())


@scene
def two_players_draft(game):
    game.navigator.open(routes.TwoPlayerDraftRoute(tuple(map(Entrant, CONTESTANTS)), even=True, seed=4))
    for place in (0, 1, 2, 0, 1):
        game.navigator.screen.bundles[place].click()


@scene
def two_players_curtain(game):
    record = mid_duel(["attack b3 e2", "play h1 down", "discard h3", "end"])
    open_curtain(game, record)


@scene
def two_players_result(game):
    match = open_curtain(game, Record(short_duel(), WINNING_COMMANDS))
    game.navigator.replace(routes.ResultRoute(match))


@scene
def two_players_computer(game):
    game.navigator.open(routes.TwoPlayersRoute())
    game.navigator.screen.sides[1].players.setCurrentIndex(4)
