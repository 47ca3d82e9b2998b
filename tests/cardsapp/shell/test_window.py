import pytest
from PySide6.QtCore import QMargins, QRect

from cardsapp.shell import window
from tests.support.game import settle


@pytest.mark.parametrize("room", [QRect(0, 0, 1280, 720), QRect(0, 0, 1024, 560), QRect(60, 30, 1306, 738)])
@pytest.mark.parametrize("expected_frame", [window._LIKELY_FRAME, QMargins()], ids=["expected", "surprising"])
def test_the_first_window_fits_the_screen_with_its_frame(launch, monkeypatch, room, expected_frame):
    monkeypatch.setattr(window.Window, "_room", lambda _: room)
    monkeypatch.setattr(window, "_LIKELY_FRAME", expected_frame)
    shown = launch(size=None).window
    assert shown.frameGeometry() != shown.geometry()
    settle()  # the real frame is looked at after the first paint
    assert room.contains(shown.frameGeometry())
    assert shown.height() > 0.9 * room.height()


def test_size_and_place_are_remembered(launch):
    place = QRect(30, 120, 700, 600)
    launch(size=None).window.setGeometry(place)
    settle()
    assert launch(size=None).window.geometry() == place


def test_full_screen_from_the_window_manager_outlasts_a_change_of_settings(game):
    for show, full in (
        (game.window.windowHandle().showFullScreen, True),
        (game.window.windowHandle().showNormal, False),
    ):
        show()
        settle()
        game.settings.update(rumble=not full)
        assert (game.window.isFullScreen(), game.settings.current.full_screen) == (full, full)
