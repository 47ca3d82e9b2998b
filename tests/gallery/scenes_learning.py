from datetime import datetime

from attrs import evolve

from cardsapp.input.actions import Action
from cardsapp.input.bindings import PadButton
from cardsapp.models.puzzles import PuzzleMatch
from cardsapp.shell import routes
from cardsapp.storage.puzzles import shipped_puzzles
from cardsapp.system.language import translate
from engine.coaching.hints import plan_turn
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.simulation.deck_adviser import DUELS
from tests.gallery.scenes import scene
from tests.support.campaign import STAGES
from tests.support.duels import mid_duel, open_duel
from tests.support.game import click, settle
from tests.support.learning import file_replay, finished_review, lost_duel, missed_win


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


@scene
def hint(game):
    board = open_duel(game, mid_duel())
    board.hints.follow(next(plan_turn(board.session.view)))


@scene
def review(game):
    game.navigator.open(routes.Review(finished_review()))


@scene
def review_better_turn(game):
    review(game)
    game.dispatcher.dispatch(Action.HINT)


@scene
def puzzles(game):
    solved = tuple(puzzle.id for puzzle in shipped_puzzles()[:5])
    game.profile.update(evolve(game.profile.current, solved_puzzles=solved))
    game.navigator.open(routes.Puzzles())


@scene
def puzzles_with_legends(game):
    game.navigator.open(routes.Puzzles())
    settle()
    click(game, translate("Puzzles", "Legends"))


@scene
def puzzle_solution(game):
    game.navigator.open(routes.Puzzle(PuzzleMatch(shipped_puzzles()[-20], game.profile)))
    settle()
    game.dispatcher.dispatch(Action.PAUSE)
    click(game, translate("Puzzles", "Solution"))


@scene
def your_duels(game):
    quick = quick_encounter(game.profile.current, Difficulty.HARD)
    for number in range(1, 10):
        encounter = StageEncounter(STAGES[44 + number], Stars(1 + number % 3)) if number % 4 else quick
        record = lost_duel() if number % 2 else missed_win()
        file_replay(game, number, record, encounter, datetime(2025, 3, 10 + number))
    game.navigator.open(routes.Duels())


@scene
def deck_adviser(game):
    game.navigator.open(routes.Campaign())
    settle()
    click(game, translate("Adviser", "Advise"))
    dialog = game.dialogs.top
    dialog.worker.cancel()
    for column, trial in zip(
        dialog.columns, [(DUELS, 0.4), (DUELS, 0.7), (DUELS, 0.6), (17, 0)], strict=False
    ):
        column.gauge.show_trial(*trial)
