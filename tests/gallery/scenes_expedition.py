"""The expedition, from setting out to its end."""

from attrs import evolve

from cardsapp.input.actions import Action
from cardsapp.shell import routes
from engine.modes.expedition.lands import PlaceKind, RunEvent
from engine.modes.expedition.run import Phase
from tests.gallery.scenes import scene
from tests.support.expedition import on_expedition, run_at, run_at_altar, run_at_event, run_at_site, states
from tests.support.game import settle


def _show(game, run):
    game.profile.update(on_expedition(game.profile.current, run))
    game.navigator.open(routes.ExpeditionRoute())
    settle()
    return game.navigator.screen.page


@scene
def expedition_first(game):
    game.navigator.open(routes.ExpeditionRoute())


@scene
def expedition_start(game):
    past = (states("MOSS", 1, (3, 9, 11))[-1], states()[-1], evolve(states()[-1], level=2))
    game.profile.update(evolve(game.profile.current, past_runs=past, expedition_level_won=2))
    game.navigator.open(routes.ExpeditionRoute())


@scene
def expedition_calling(game):
    _show(game, states()[0])


@scene
def expedition_draft(game):
    _show(game, states()[5])


@scene
def expedition_event(game):
    _show(game, run_at_event(RunEvent.SLEEPING_DRAGON))


@scene
def expedition_map(game):
    _show(game, run_at(8, Phase.TRAVEL, lost_at=(7,)))


@scene
def expedition_map_in_fog(game):
    _show(game, run_at(13, Phase.TRAVEL, level=10, lost_at=(13,)))


@scene
def expedition_boss(game):
    _show(game, states(level=10, lost_at=(13,))[-2])


@scene
def expedition_shrine(game):
    _show(game, run_at_site(PlaceKind.SHRINE))


@scene
def expedition_forge(game):
    _show(game, run_at_site(PlaceKind.FORGE))


@scene
def expedition_fusing(game):
    _show(game, run_at_altar()).tiles[0].click()
    grid = game.dialogs.top.grid
    for place in (1, 3, 4):
        grid.setCurrentIndex(grid.model().index(place, 0))
        grid.handle_action(Action.SELECT)


@scene
def expedition_won(game):
    _show(game, states(lost_at=(7,))[-1])
