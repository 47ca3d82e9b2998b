"""What must hold on each screen and dialog of the gallery, and that no screen is missing from it."""

from difflib import get_close_matches
from typing import get_args

import pytest
from shiboken6 import isValid

from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import focusable
from cardsapp.shell import routes
from tests.gallery.scenes import all_scenes, show_scene
from tests.support.background_art import draw_background_art
from tests.support.game import settle, unpainted
from tests.support.inspection import clipped_text, describe, nameless_controls, spoken_markup

SCENES = all_scenes()
every_scene = pytest.mark.parametrize("arrange", SCENES.values(), ids=SCENES)


@every_scene
def test_german_text_is_whole_at_both_sizes_and_controls_have_names(launch, arrange):
    game = launch(language="de")
    draw_background_art()
    show_scene(game, arrange)
    assert not clipped_text(game), clipped_text(game)
    assert not nameless_controls(game), nameless_controls(game)
    assert not spoken_markup(game), spoken_markup(game)
    game.settings.update(text_scale=1.5)
    settle()
    assert not clipped_text(game), clipped_text(game)


@every_scene
def test_english_text_is_whole_and_a_pad_reaches_each_control_and_gets_out(game, pad, arrange):
    show_scene(game, arrange)
    assert not clipped_text(game), clipped_text(game)
    pad.press(PadButton.GUIDE)
    scope = game.dispatcher.scope
    for control in focusable(scope):
        if isValid(control) and control.isVisible():  # the focus itself may change what is shown
            pad.go_to(control)
            shows_focus = game.window.focus_ring.isVisible() or getattr(control, "draws_own_focus", False)
            assert shows_focus or control is scope, describe(control)
    with unpainted(game):
        pad.leave()
    assert game.navigator.shows(routes.MainMenuRoute)


def test_the_gallery_shows_every_screen_that_can_be_navigated_to(launch):
    missing = set(get_args(routes.Route))
    untried = dict(SCENES)
    while missing and untried:
        # The scene whose name is most like a missing screen's comes first, which saves trying them all.
        wanted = min(route.__name__.removesuffix("Route").lower() for route in missing)
        (name,) = get_close_matches(wanted, untried, n=1, cutoff=0)
        game = launch()
        show_scene(game, untried.pop(name))
        missing.discard(type(game.navigator.route))
    assert missing == set()
