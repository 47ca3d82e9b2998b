"""What must hold on each screen and dialog of the gallery, and that no screen is missing from it."""

import pkgutil
from importlib import import_module

import pytest
from shiboken6 import isValid

from cardsapp import screens
from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import focusable
from cardsapp.shell.navigator import Route
from cardsapp.shell.screen import Screen
from tests.gallery.scenes import all_scenes, set_stage
from tests.support.game import settle
from tests.support.inspection import clipped_text, describe, nameless_controls

SCENES = all_scenes()
every_scene = pytest.mark.parametrize("stage", SCENES.values(), ids=SCENES)


@every_scene
def test_german_text_is_whole_at_both_sizes_and_controls_have_names(launch, stage):
    game = launch(language="de")
    set_stage(game, stage)
    assert not clipped_text(game), clipped_text(game)
    assert not nameless_controls(game), nameless_controls(game)
    game.settings.update(text_scale=1.5)
    settle()
    assert not clipped_text(game), clipped_text(game)


@every_scene
def test_english_text_is_whole_and_a_pad_reaches_each_control_and_gets_out(game, pad, stage):
    set_stage(game, stage)
    assert not clipped_text(game), clipped_text(game)
    pad.press(PadButton.GUIDE)
    layer = game.dispatcher.layer
    for control in focusable(layer):
        if isValid(control) and control.isVisible():  # the focus itself may change what is shown
            pad.go_to(control)
            shows_focus = game.window.focus_ring.isVisible() or getattr(control, "draws_own_focus", False)
            assert shows_focus or control is layer, describe(control)
    pad.leave()
    assert game.navigator.shows(Route.MAIN_MENU)


def _subclasses(kind):
    return {each for direct in kind.__subclasses__() for each in (direct, *_subclasses(direct))}


def test_the_gallery_shows_every_screen_that_can_be_navigated_to(launch):
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    kinds = {kind for kind in _subclasses(Screen) if kind.__module__.startswith("cardsapp")}
    leaves = {kind for kind in kinds if not kinds & _subclasses(kind)}
    missing = {route.load() for route in Route} | leaves
    for stage in SCENES.values():
        game = launch()
        set_stage(game, stage)
        missing.discard(type(game.navigator.screen))
    assert missing == set()
