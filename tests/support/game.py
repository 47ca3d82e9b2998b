"""Starting the real window, and using it as a person would."""

from contextlib import contextmanager
from itertools import count

from attrs import evolve
from PySide6.QtCore import QEvent, QEventLoop, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from cardsapp.app.game import Game
from cardsapp.input.focus import area, scroll_into_view
from cardsapp.storage.settings import Speed
from cardsapp.system.language import install_language


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait(milliseconds):
    """Unlike QTest.qWait this lets Python's other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition, seconds=30):
    for _ in range(seconds * 100):
        if condition():
            return
        wait(10)
    raise TimeoutError("the game never got there")


@contextmanager
def unpainted(game):
    """Saves painting the screens that a test only passes through. The last one is painted afterwards."""
    game.window.setUpdatesEnabled(False)
    try:
        yield
    finally:
        game.window.setUpdatesEnabled(True)


def launch_game(folders, language="en", size=(1280, 720), first_start=False, speed=Speed.INSTANT):
    game = Game(folders, language, size and QSize(*size))
    game.settings.update(speed=speed)
    game.input.guard.clock = count(step=10).__next__  # a person would let time pass between two presses
    if not first_start and not game.profile.current.tutorial_offered:
        game.profile.update(evolve(game.profile.current, tutorial_offered=True))
    with unpainted(game):
        game.start()
        wait_until(game.window.isActiveWindow)
        settle()
    return game


def quit_game(game):
    game.close()
    settle()
    for part in (game.dispatcher, game.input, game.window):
        part.deleteLater()
    settle()
    install_language("en")


def controls(game, kind=QWidget):
    """Of the topmost screen or dialog."""
    return [widget for widget in game.dispatcher.scope.findChildren(kind) if widget.isVisible()]


def find(game, name, kind=QWidget):
    """The control with this accessible name or text, or else the only one whose name starts so."""
    candidates = [each for each in controls(game, kind) if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
    names = [(each.accessibleName() or getattr(each, "text", str)(), each) for each in candidates]
    found = [each for text, each in names if text == name] or [
        each for text, each in names if text.startswith(name)
    ]
    assert len(found) == 1, f"{len(found)} controls are called {name!r}: {[text for text, _ in names]}"
    return found[0]


def click(game, target, button=Qt.MouseButton.LeftButton):
    """Clicks a widget, or the button of that name, through the window."""
    widget = find(game, target, QAbstractButton) if isinstance(target, str) else target
    scroll_into_view(widget)
    QTest.mouseClick(game.window.windowHandle(), button, pos=area(widget).center())
    settle()


def press(game, *keys):
    for key in keys:
        QTest.keyClick(game.window.windowHandle(), key)
        settle()


def type_text(game, text):
    for character in text:
        key = Qt.Key(ord(character.upper()[0]))
        QTest.sendKeyEvent(
            QTest.KeyAction.Click, game.window.windowHandle(), key, character, Qt.KeyboardModifier.NoModifier
        )
    settle()


def texts(game):
    """All that the labels of the topmost screen or dialog say."""
    return "\n".join(label.text() for label in controls(game, QLabel))


def toast(game):
    return game.window.toast.label.text() if game.window.toast.isVisible() else None


def open_screen(game, kind):
    """Opens a screen that has no route. The class stands in for one."""
    build = game.navigator.build
    game.navigator.build = lambda route: kind(game.shell) if route is kind else build(route)
    game.navigator.open(kind)
