"""What Qt would tell a screen reader, without one."""

from contextlib import contextmanager

from PySide6.QtGui import QAccessible

from cardsapp.ui.announcements import announcements


def accessible_objects(widget):
    """The widget's object and all that show below it."""

    def walk(interface):
        if not interface.state().invisible:
            yield interface
            for index in range(interface.childCount()):
                if (child := interface.child(index)) is not None:
                    yield from walk(child)

    return list(walk(QAccessible.queryAccessibleInterface(widget)))


def accessible_texts(widget):
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description)
    return [text for each in accessible_objects(widget) for kind in kinds if (text := each.text(kind))]


def focused_name(game):
    """Of the focused control, or of its focused part."""
    control = QAccessible.queryAccessibleInterface(game.window.focusWidget())
    return (control.focusChild() or control).text(QAccessible.Text.Name)


@contextmanager
def announced():
    """A list that gathers the announcements."""
    heard = []

    def note(text):
        heard.append(text)

    announcements.made.connect(note)
    try:
        yield heard
    finally:
        announcements.made.disconnect(note)
