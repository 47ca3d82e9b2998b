from cardsapp import __version__
from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from cardsapp.system.licences import bundled
from tests.support.game import settle, texts


def open_about(game):
    game.navigator.open(routes.AboutRoute())
    settle()
    return game.navigator.screen


def test_it_shows_the_version_and_qts_licence(game):
    open_about(game)
    assert f"Version {__version__}" in texts(game)
    assert "Licence: LGPL 3.0" in texts(game)


def test_the_pad_reaches_every_licence(game, pad):
    about, shown = open_about(game), []
    pad.go_to(about.components)
    for _ in bundled():
        shown.append(about.text.toPlainText().split())
        pad.press(PadButton.DOWN)
    assert shown == [licence.text.split() for licence in bundled()]


def test_the_pad_turns_the_pages_and_another_licence_starts_at_its_top(game, pad):
    about = open_about(game)
    bar = about.text.verticalScrollBar()
    pad.go_to(about.components)
    pad.press(PadButton.RIGHT_SHOULDER, PadButton.RIGHT_SHOULDER, PadButton.LEFT_SHOULDER)
    assert bar.pageStep() / 2 < bar.value() < bar.pageStep()
    pad.press(PadButton.DOWN, PadButton.UP)
    assert bar.value() == 0
