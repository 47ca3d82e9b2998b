from cardsapp.input.actions import Action
from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from tests.gallery.scenes import scene
from tests.support.duels import mid_duel
from tests.support.game import settle


@scene
def tutorial(game):
    game.navigator.open(routes.Tutorial())


@scene
def tutorial_fusing(game):
    tutorial(game)
    screen = game.navigator.screen
    for _ in range(25):
        screen.board.session.play(screen.guide.next_command)
    settle()
    game.input.gamepads.pressed.emit(PadButton.GUIDE)


@scene
def replay(game):
    game.navigator.open(routes.Replay(mid_duel(["attack b7 e3", "play h1", "end", "attack b2 e2", "end"])))
    game.dispatcher.dispatch(Action.NEXT)
