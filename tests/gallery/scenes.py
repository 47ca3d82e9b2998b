"""Every screen and its important states. The screenshots and the checks of all screens run over these."""

from importlib import import_module
from pathlib import Path

from cardsapp.art.cache import pixmaps
from tests.support.background_art import draw_background_art
from tests.support.game import settle, unpainted, wait_until
from tests.support.profiles import veteran

_SCENES = {}


def scene(arrange):
    """Registers `arrange(game)`, which leads from a mid-game profile's main menu to what is to be seen."""
    _SCENES[arrange.__name__.replace("_", "-")] = arrange
    return arrange


def all_scenes():
    for module in sorted(Path(__file__).parent.glob("scenes_*.py")):
        import_module(f"{__package__}.{module.stem}")
    return dict(_SCENES)


def show_scene(game, arrange):
    with unpainted(game):
        game.profile.update(veteran())
        game.navigator.rebuild()
        settle()
    arrange(game)
    settle()


def finished_picture(game):
    """The window, once the art that is drawn in the background has arrived."""
    draw_background_art()
    game.window.grab()
    while pixmaps().busy:
        wait_until(lambda: not pixmaps().busy, 120)
        game.window.grab()
    return game.window.grab()
